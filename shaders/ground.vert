// The triangles say only which pixels are ground. Each pixel then finds its own place on it.
#include "view.glsl"

layout(location = 0) in vec4 position; // w = 0 is a direction
layout(location = 1) in float shadow;
out vec3 v_ray;
flat out vec3 v_light;

void main() {
    // Far from the pool its hole is too small to hold the corners apart, so they meet under the eye.
    vec3 near_corner = max(shadow, ground_hole) > 0.0 ? position.xyz - eye : vec3(0.0, -sign(eye.y), 0.0);
    v_ray = position.w == 0.0 ? position.xyz : near_corner;
    v_light = mix(vec3(1.0), vec3(0.72, 0.78, 0.86), shadow);
    gl_Position = backdrop_position(v_ray);
}
