// Shades the ground from underneath, as dark glass with a grid. It is a level plane, unless HILLS is defined.
#include "look.glsl"
#include "dimming.glsl"

#ifdef HILLS
in vec3 v_point;
in float v_haze;
#else
in vec3 v_ray;
flat in vec4 v_eye;
flat in vec4 v_grid; // xy is the eye's position in grid squares, z is squares per metre, w is the lines' strength
#endif
out vec4 pixel_colour;

void main() {
#ifdef HILLS
    vec2 on_grid = 0.25 * v_point.xz;
    float lines = grid_lines(on_grid, fwidth(on_grid) + 1e-5, 0.035);
    float paved = 0.0;
    float haze = min(4.0 * v_haze, 1.0);
#else
    vec2 from_eye = v_ray.xz * (1.0 / max(v_ray.y, 1e-15));
    vec2 pixel = fwidth(from_eye) + 1e-5;
    float lines = v_grid.w * grid_lines(v_grid.xy + from_eye * v_grid.z, pixel * v_grid.z, 0.035);
    // Here the paths never end, so they show the way back to the pool from any distance.
    float paved = paving(abs(v_eye.xz + from_eye), pixel);
    float haze = haze_at(15.0 * sqrt(dot(from_eye, from_eye) + v_eye.y * v_eye.y), v_eye.w);
#endif
    vec3 glass = mix(vec3(0.09, 0.15, 0.22), vec3(0.17, 0.25, 0.33), paved) + vec3(0.25, 0.45, 0.5) * lines;
    pixel_colour = vec4(dimmed(mix(glass, UNDERGROUND_HAZE, haze)), mix(0.72, 1.0, haze));
}
