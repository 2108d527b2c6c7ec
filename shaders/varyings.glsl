// What surface.vert hands to surface.frag. Each one slows the set-up of every triangle, so a variant has only those
// that it needs.

#define HAS_MAP(map) ((MAP_MASK >> map & 1) == 1)
#define IS_SHADED (!DEPTH_ONLY || ALPHA == ALPHA_CUTOUT)
#define HAS_POSITION (CUSTOM || (!DEPTH_ONLY && (LAMPS || SUN_SHADOWS || FOG)))

#if IS_SHADED
layout(location = 0) VARYING vec3 v_normal;
layout(location = 1) flat VARYING int v_material;
#endif
#if HAS_POSITION
layout(location = 2) VARYING vec3 v_position;
#endif
#if COLORED
layout(location = 3) VARYING vec4 v_color;
#endif
#if CUSTOM
layout(location = 4) VARYING vec2 v_uv;
#endif

// Coordinates, layer and texture group.
#if HAS_MAP(MAP_COLOR)
layout(location = 5) VARYING vec4 v_color_map;
#endif
#if HAS_MAP(MAP_FINISH)
layout(location = 6) VARYING vec4 v_finish_map;
#endif
#if HAS_MAP(MAP_NORMAL)
layout(location = 7) VARYING vec4 v_normal_map;
layout(location = 8) VARYING vec4 v_tangent;
#endif
#if HAS_MAP(MAP_OCCLUSION)
layout(location = 9) VARYING vec4 v_occlusion_map;
#endif
#if HAS_MAP(MAP_EMISSIVE)
layout(location = 10) VARYING vec4 v_emissive_map;
#endif
