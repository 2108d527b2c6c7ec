#include "view.glsl"

layout(std140, binding = SLOT_OBJECT) uniform TerrainBlock { TerrainData terrain; };

#if !DEPTH_ONLY
layout(location = 0) VARYING vec3 v_position;
layout(location = 1) VARYING vec2 v_sample;
#endif
