#include "view.glsl"

// Undoes the sky's rotation about Y.
vec3 into_sky(vec3 direction) {
    direction.xz = mat2(lighting.sky.z, lighting.sky.w, -lighting.sky.w, lighting.sky.z) * direction.xz;
    return direction;
}
