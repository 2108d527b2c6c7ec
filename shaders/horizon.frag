// Fog in front of the sky or the background.
#include "output.glsl"

void main() {
    // Even fog without end would hide all of the sky, so there it ends this far above the eye.
    const float EVEN_THICKNESS = 40.0;
    const float FARTHEST = 1e6;

    float rise = normalize(ray_through(gl_FragCoord.xy)).y;
    float span = lighting.fog_layer.x > 0.0 ? FARTHEST : EVEN_THICKNESS / max(rise, EVEN_THICKNESS / FARTHEST);
    float hidden = 1.0 - fog_transmittance(span, view.eye.y, view.eye.y + rise * span);
    out_color = vec4(to_screen(lighting.fog.rgb), 1.0) * hidden;
}
