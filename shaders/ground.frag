// An endless gridded lawn, with a deck round the pool and a path along each axis.
// With BELOW it is a dark glass ceiling.
#include "view.glsl"

in vec3 v_ray;
flat in vec3 v_light;
out vec4 pixel_colour;

const float DECK = 10.0;
const float PATH = 1.0;
const float FIELD = 10.0;

float grid(vec2 place, vec2 pixel, float spacing, float width) {
    vec3 lines = grid_lines(vec3(place / spacing, 0.0), vec3(pixel / spacing, 1.0), width);
    return max(lines.x, lines.y);
}

void main() {
    vec2 from_eye = v_ray.xz * (abs(eye.y) / max(abs(v_ray.y), 1e-9));
    vec2 pixel = fwidth(from_eye) + 1e-5;
    vec2 on_grid = eye_on_grid + from_eye;
    float lines = max(
        fine_grid_share * grid(on_grid, pixel, grid_spacing, 0.03),
        grid(on_grid, pixel, 10.0 * grid_spacing, 0.012));

    // A path is never thinner than a pixel, so it leads home from any distance.
    vec2 from_pool = abs(eye.xz + from_eye);
    vec2 on_path = clamp(0.5 + (max(pixel, PATH) - from_pool) / pixel, 0.0, 1.0);
    vec2 on_deck = clamp(0.5 + (DECK - from_pool) / pixel, 0.0, 1.0);
    float paved = max(max(on_path.x, on_path.y), on_deck.x * on_deck.y);
    float distance = length(vec3(from_eye, eye.y));

#ifdef BELOW
    vec3 glass = mix(vec3(0.09, 0.15, 0.22), vec3(0.17, 0.25, 0.33), paved) + vec3(0.25, 0.45, 0.5) * lines;
    float far_off = distance / (distance + 0.2 * haze_distance);
    pixel_colour = vec4(mix(glass, UNDERGROUND_HAZE, far_off), mix(0.72, 1.0, far_off));
#else
    // Squares mown in two directions: square waves whose steps are a pixel wide.
    vec2 zigzag = abs(fract(on_grid / (2.0 * FIELD) + 0.25) - 0.5) - 0.25;
    vec2 stripes = clamp(4.0 * FIELD * zigzag / pixel, -1.0, 1.0) * max(1.0 - pixel / FIELD, 0.0);
    vec3 lawn = vec3(0.49, 0.67, 0.37) + vec3(0.028, 0.026, 0.014) * (stripes.x * stripes.y) + vec3(0.17, 0.15, 0.19) * lines;
    vec3 stone = vec3(0.90, 0.85, 0.76) - 0.17 * lines;
    pixel_colour = vec4(hazed(mix(lawn, stone, paved) * v_light, distance), 1.0);
#endif
}
