// Lights the landmarks and the players at each vertex, and adds haze.
#include "view.glsl"

layout(location = 0) in vec3 offset; // from the eye
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint;  // the colour and the opacity
out vec4 v_colour;

void main() {
    vec3 lit = min(paint.rgb * daylight(normal), 1.0);
    v_colour = vec4(mix(lit, HAZE, haze_at(length(offset), haze_distance)), paint.a);
    gl_Position = project(vec4(offset, 1.0));
}
