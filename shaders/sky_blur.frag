// One face of a sky's cube, blurred by a GGX lobe. Each sample reads a level as coarse as the samples are sparse
// (Krivanek and Colbert, 2008), so that a small sun gives a glow and not sparkles.
#include "sky_source.glsl"

layout(location = 0) out vec4 out_light;

void main() {
    vec3 normal = face_direction();
    vec3 right = normalize(cross(abs(normal.y) < 0.99 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), normal));
    mat3 frame = mat3(right, cross(normal, right), normal);
    float alpha2 = pow(sky.face.z, 4.0);
    float side = float(textureSize(source, 0).x);
    float texel_angle = 4.0 * PI / (6.0 * side * side);

    vec4 sum = vec4(0.0);
    for (float i = 0.5; i < sky.face.w; ++i) {
        float share = i / sky.face.w;
        float cosine2 = (1.0 - share) / (1.0 + (alpha2 - 1.0) * share);
        float height = 2.0 * cosine2 - 1.0;
        if (height <= 0.0) break;
        float angle = 2.0 * PI * fract(i * 0.618034);
        float spread = cosine2 * (alpha2 - 1.0) + 1.0;
        float sample_angle = 4.0 * PI * spread * spread / (alpha2 * sky.face.w);
        vec3 direction = frame * vec3(vec2(cos(angle), sin(angle)) * sqrt(max(1.0 - height * height, 0.0)), height);
        sum += vec4(textureLod(source, direction, 0.5 * log2(sample_angle / texel_angle) + 0.5).rgb, 1.0) * height;
    }
    out_light = sum / sum.w;
}
