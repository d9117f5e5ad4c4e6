// The vertex shader for round shapes. See src/render/scenery/rounds.rs.
#include "view.glsl"

layout(location = 0) in vec3 offset; // from the eye
layout(location = 1) in vec3 place;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec3 light;
out vec3 v_place;
out vec4 v_colour;
out vec3 v_light;

void main() {
    float haze = haze_at(length(offset), haze_distance);
    v_place = place;
    v_colour = vec4(mix(paint.rgb, HAZE, haze), paint.a);
    v_light = light * (1.0 - haze);
    gl_Position = project_in_sky(vec4(offset, 1.0));
}
