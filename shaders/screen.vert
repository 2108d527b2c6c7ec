// One triangle that covers the target, as far away as anything can be.

void main() { gl_Position = vec4(vec2(VERTEX_INDEX & 1, VERTEX_INDEX >> 1) * 4.0 - 1.0, 0.0, 1.0); }
