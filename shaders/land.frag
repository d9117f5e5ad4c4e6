// Shades the island from its colour map. It is compiled in several variants, so that each triangle pays only for what
// it shows:
//
// DETAIL adds small patterns and the layers of the rock, because the map has only one texel for every 4 m.
// SHORE draws the shallow water and the foam, and fades into the sea that is already drawn.
// FEATHERED fades out across the strip that antialiases an outline.
#include "look.glsl"
#include "dimming.glsl"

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

// Returns a wave of the same size and period as `zigzag`, with round crests. It is made of parabolas, which are much
// quicker to compute than a sine.
float ripple(float x) {
    float phase = fract(x) - 0.5;
    return phase * (2.0 - 4.0 * abs(phase));
}

vec4 ground_at(vec2 place) {
    return texture(colour_map, place * (1.0 / ISLAND_MAP_WIDTH) + 0.5);
}

void main() {
#ifdef DETAIL
    // A few waves that run in unrelated directions add up to an irregular pattern. A texture of noise would take longer
    // to read. The height shifts the waves, so that they are not stretched into streaks on a cliff.
    vec2 place = v_point.xz + 0.6 * v_point.y;
    float broad = ripple(dot(place, vec2(0.061, 0.023)));
    float crossing = ripple(dot(place, vec2(-0.047, 0.113)) + 0.5 * broad);
    float fine = ripple(dot(place, vec2(0.187, 0.149)) + 0.6 * crossing) * ripple(dot(place, vec2(0.173, -0.131)) - 0.7 * broad);
    float noise = 0.45 * (broad + crossing) + 3.5 * fine;
    vec4 ground = ground_at(v_point.xz);
    float height = v_point.y + 0.9 * noise;
    float layers = clamp(0.6 * (zigzag(0.14 * height) + zigzag(0.37 * height)), -0.08, 0.08);
    float patches = 0.085 * noise * v_detail;
    vec3 colour = ground.rgb * (1.0 + patches + layers * v_layers * ground.a);
#else
    float patches = 0.0;
    vec3 colour = ground_at(v_point.xz).rgb;
#endif
    float opacity = 1.0;
#ifdef SHORE
    float depth = SEA_LEVEL - v_point.y;
    float per_pixel = 1.0 / (fwidth(depth) + 0.01);
    float is_wet = clamp(depth * per_pixel, 0.0, 1.0);
    float foam = clamp((0.13 + 1.5 * patches - depth) * per_pixel, 0.0, 1.0);
    vec3 water = vec3(0.12, 0.66, 0.76) + vec3(0.5, 0.24, 0.08) * (1.0 / (1.0 + 1.2 * max(depth, 0.0))) + 0.5 * patches;
    colour = mix(colour, mix(water, vec3(1.0), 0.85 * foam), is_wet);
    opacity = smoothstep(-4.5, -1.5, -depth);
#endif
#ifdef FEATHERED
    opacity = v_opacity;
#endif
    pixel_colour = vec4(dimmed(mix(colour, HAZE, v_haze)), opacity);
}
