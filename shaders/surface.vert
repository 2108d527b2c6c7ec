#include "view.glsl"

layout(location = IN_POSITION) in vec3 in_position;
layout(location = IN_NORMAL) in vec3 in_normal;
layout(location = IN_ROW) in vec4 in_row0;
layout(location = IN_ROW + 1) in vec4 in_row1;
layout(location = IN_ROW + 2) in vec4 in_row2;
layout(location = IN_MATERIAL) in uint in_material;

#define VARYING out
#include "varyings.glsl"

// By the cofactor matrix, which unlike the inverse exists when a scale is zero.
vec3 transform_normal(mat3 rows, vec3 normal) {
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    return (dot(rows[0], cofactors[0]) < 0.0 ? -normal : normal) * cofactors;
}

void main() {
    mat3x4 rows = mat3x4(in_row0, in_row1, in_row2);
    gl_Position = view.view_projection * vec4(vec4(in_position, 1.0) * rows, 1.0);
    v_normal = transform_normal(mat3(rows), in_normal);
    v_material = int(in_material) * MATERIAL_TEXELS;
}
