// What surface.vert hands to surface.frag. Each one slows the set-up of every triangle, so a variant has only those
// that it needs.

layout(location = 0) VARYING vec3 v_normal;
layout(location = 1) flat VARYING int v_material;
