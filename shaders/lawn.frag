// Shades the lawn: a grid of 1 m squares, a deck around the pool, and a path along each axis.
#include "look.glsl"
#include "dimming.glsl"

in vec3 v_point;
in float v_haze;
out vec4 pixel_colour;

const vec3 STONE = vec3(0.90, 0.85, 0.76);

void main() {
    vec2 pixel = fwidth(v_point.xz) + 1e-5;
    vec2 from_pool = abs(v_point.xz);
    float farther = max(from_pool.x, from_pool.y);
    // The grid and the paths fade out at the lawn's edge.
    float fade = clamp((LAWN_HALF_WIDTH - farther) * 0.08, 0.0, 1.0);
    float paved = paving(from_pool, pixel) * fade;
    float lines = grid_lines(v_point.xz, pixel, 0.035) * fade;
    vec3 colour = LAWN + (STONE - LAWN) * paved + lines * (0.13 - 0.27 * paved);
    pixel_colour = vec4(dimmed(mix(colour, HAZE, v_haze)), 1.0);
}
