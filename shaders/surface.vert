#include "view.glsl"
#define VARYING out
#include "varyings.glsl"

layout(location = IN_POSITION) in vec3 in_position;
layout(location = IN_NORMAL) in vec3 in_normal;
layout(location = IN_ROW) in vec4 in_row0;
layout(location = IN_ROW + 1) in vec4 in_row1;
layout(location = IN_ROW + 2) in vec4 in_row2;
layout(location = IN_MATERIAL) in uint in_material;
#if SLOTTED
layout(location = IN_SLOT) in uint in_slot;
#endif
#if MAP_MASK || COLORED || CUSTOM
layout(location = IN_UVS) in vec4 in_uvs;
layout(location = IN_TANGENT) in vec4 in_tangent;
layout(location = IN_COLOR) in vec4 in_color;
#endif
#if POSED
#include "pose.glsl"
#endif

invariant gl_Position;  // a cut-out's two steps must agree on it

#if MAP_MASK
layout(binding = SLOT_MAP_PLACES) uniform samplerBuffer map_places;

vec4 place_map(int material, int map) {
    vec4 first = texelFetch(map_places, 2 * (material * MAPS + map));
    vec4 second = texelFetch(map_places, 2 * (material * MAPS + map) + 1);
    vec3 uv = vec3((int(second.w) & 1) == 0 ? in_uvs.xy : in_uvs.zw, 1.0);
    return vec4(dot(first.xyz, uv), dot(second.xyz, uv), first.w, int(second.w) >> 1);
}
#endif

void main() {
    vec3 position = in_position;
    vec3 normal = in_normal;
    vec3 tangent = vec3(0.0);
    int material = int(in_material);
#if HAS_MAP(MAP_NORMAL)
    tangent = in_tangent.xyz;
#endif
#if POSED
    apply_pose(position, normal, tangent);
#endif
#if SLOTTED
    material += int(in_slot);
#endif

    mat3x4 rows = mat3x4(in_row0, in_row1, in_row2);
    position = vec4(position, 1.0) * rows;
    gl_Position = view.view_projection * vec4(position, 1.0);
#if POINTS
    gl_PointSize = 3.0;
#endif

#if IS_SHADED
    v_normal = transform_normal(mat3(rows), normal);
    v_material = material * MATERIAL_TEXELS;
#endif
#if HAS_POSITION
    v_position = position;
#endif
#if COLORED
    v_color = in_color;
#endif
#if CUSTOM
    v_uv = in_uvs.xy;
#endif
#if HAS_MAP(MAP_COLOR)
    v_color_map = place_map(material, MAP_COLOR);
#endif
#if HAS_MAP(MAP_FINISH)
    v_finish_map = place_map(material, MAP_FINISH);
#endif
#if HAS_MAP(MAP_NORMAL)
    v_normal_map = place_map(material, MAP_NORMAL);
    v_tangent = vec4(unit(tangent * mat3(rows)), determinant(mat3(rows)) < 0.0 ? -in_tangent.w : in_tangent.w);
#endif
#if HAS_MAP(MAP_OCCLUSION)
    v_occlusion_map = place_map(material, MAP_OCCLUSION);
#endif
#if HAS_MAP(MAP_EMISSIVE)
    v_emissive_map = place_map(material, MAP_EMISSIVE);
#endif
}
