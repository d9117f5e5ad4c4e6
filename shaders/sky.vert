// Computes the sky's colour at the vertices of a dome. The colour changes slowly, so it need not be computed per pixel.
#include "view.glsl"

layout(location = 0) in vec3 direction;
layout(location = 1) in float is_lower_half;
out vec4 v_colour;

void main() {
    float height = abs(direction.y);
    vec3 blue = mix(vec3(0.47, 0.69, 0.94), vec3(0.17, 0.39, 0.80), smoothstep(0.1, 0.95, height));
    vec3 sky = mix(blue, HORIZON, exp(-6.0 * height));
    sky = mix(sky, vec3(1.0, 0.98, 0.92), 0.5 * exp(11.0 * (dot(direction, SUN) - 1.0)));
    vec3 underworld = mix(vec3(0.04, 0.06, 0.11), UNDERGROUND_HAZE, exp(-3.0 * height));
    // A plain grey shows where the near and far planes have cut the ground away.
    v_colour = vec4(mix(sky, mix(underworld, vec3(0.74, 0.76, 0.80), shows_cuts), is_lower_half), 1.0);
    gl_Position = backdrop_position(direction);
}
