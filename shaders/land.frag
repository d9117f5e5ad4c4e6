// Shades the island. The colour map has one texel for every 4 m, so noise and layers of rock add the finer detail.
// With SHORE defined, it also draws the shallow water and the foam, and fades into the sea that is already drawn.
#include "look.glsl"
#include "dimming.glsl"

uniform sampler2D noise_map;
uniform sampler2D colour_map;
in vec3 v_point;
in float v_opacity;
in float v_haze;
in float v_detail;
in float v_layers;
out vec4 pixel_colour;

// Returns a wave that runs in straight lines between -0.25 and 0.25, and repeats each time `x` grows by 1.
float zigzag(float x) {
    return abs(fract(x) - 0.5) - 0.25;
}

void main() {
    vec4 ground = texture(colour_map, v_point.xz * (1.0 / ISLAND_MAP_WIDTH) + 0.5);
    // The height shifts the noise, so that it is not stretched into streaks on a cliff.
    float noise = texture(noise_map, v_point.xz * (1.0 / 40.0) + v_point.y * vec2(0.021, 0.013)).r - 0.5;
    float height = v_point.y + 1.6 * noise;
    float layers = clamp(5.0 * (zigzag(0.14 * height) + zigzag(0.37 * height)), -0.7, 0.7);
    float patches = clamp(3.0 * noise, -0.45, 0.45);
    vec3 colour = ground.rgb * (1.0 + 0.11 * patches * v_detail + 0.12 * layers * ground.a * v_layers);
    float opacity = 1.0;
#ifdef SHORE
    float depth = SEA_LEVEL - v_point.y + 0.5 * noise * v_detail;
    float per_pixel = 1.0 / (fwidth(depth) + 0.01);
    float is_wet = clamp(depth * per_pixel, 0.0, 1.0);
    float foam = clamp((0.13 - depth) * per_pixel, 0.0, 1.0);
    vec3 water = vec3(0.12, 0.66, 0.76) + vec3(0.5, 0.24, 0.08) * (1.0 / (1.0 + 1.2 * max(depth, 0.0)));
    colour = mix(colour, mix(water * (1.0 + 0.07 * patches * v_detail), vec3(1.0), 0.85 * foam), is_wet);
    opacity = v_opacity * smoothstep(-7.5, -1.8, v_point.y - SEA_LEVEL);
#endif
    pixel_colour = vec4(dimmed(mix(colour, HAZE, v_haze)), opacity);
}
