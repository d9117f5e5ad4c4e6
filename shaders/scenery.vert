// Lights the landmarks and the players at each vertex, and adds haze.
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;
out vec3 v_colour;

void main() {
    v_colour = mix(min(paint * daylight(normal), 1.0), HAZE, haze_at(distance(position, eye), haze_distance));
    gl_Position = position_of(position);
}
