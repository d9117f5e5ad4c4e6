// The triangles say only which pixels are ground. Each pixel then finds its own place on it.
#include "view.glsl"

uniform float ground_hole; // 1 to leave the pool's square undrawn, else 0
uniform vec2 eye_from_pool; // the eye's x and z, even where `eye` is measured from elsewhere
uniform vec4 grid;         // see v_grid in ground.frag

layout(location = 0) in vec4 position; // w = 0 is a direction
layout(location = 1) in float shadow;
out vec3 v_ray;
flat out vec4 v_eye;
flat out vec4 v_grid;
flat out float v_shadow;

void main() {
    // Far from the pool its hole is too small to hold the corners apart, so they meet under the eye.
    vec3 near_corner = max(shadow, ground_hole) > 0.0 ? position.xyz - eye : vec3(0.0, -sign(eye.y), 0.0);
    vec3 ray = position.w == 0.0 ? position.xyz : near_corner;
    // From the very level of the ground its pattern would be one smear.
    v_ray = vec3(ray.x, -ray.y * sign(eye.y) / max(abs(eye.y), 0.2), ray.z);
    v_eye = vec4(eye_from_pool.x, eye.y, eye_from_pool.y, haze_distance);
    v_grid = grid;
    // Seen at a low angle, a far shadow would be a flickering sliver.
    v_shadow = shadow * (1.0 - smoothstep(0.6, 1.0, length(ray) / (SHADOW_REACH * sqrt(abs(eye.y) / pixel_angle))));
    gl_Position = backdrop_position(ray);
}
