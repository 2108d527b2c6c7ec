// Morphs and skinning. engine/assets/rig.h says what a pose holds.
#include "view.glsl"

layout(location = IN_JOINTS) in uvec4 in_joints;  // their first texels
layout(location = IN_WEIGHTS) in vec4 in_weights;
layout(location = IN_MORPHS) in uvec2 in_morphs;
layout(location = IN_POSE) in uint in_pose;

layout(binding = SLOT_POSES) uniform samplerBuffer poses;
layout(binding = SLOT_MORPHS) uniform samplerBuffer morphs;

void apply_pose(inout vec3 position, inout vec3 normal, inout vec3 tangent) {
    for (int i = int(in_morphs.x); i < int(in_morphs.x + in_morphs.y); ++i) {
        vec4 moved = texelFetch(morphs, 2 * i);
        float weight = texelFetch(poses, int(in_pose) + int(moved.w)).x;
        position += moved.xyz * weight;
        normal += texelFetch(morphs, 2 * i + 1).xyz * weight;
    }
    mat3x4 rows = mat3x4(0.0);
    for (int k = 0; k < 4; ++k) {
        for (int row = 0; row < 3; ++row) rows[row] += texelFetch(poses, int(in_pose + in_joints[k]) + row) * in_weights[k];
    }
    position = vec4(position, 1.0) * rows;
    normal = unit(transform_normal(mat3(rows), normal));
    tangent = tangent * mat3(rows);
}
