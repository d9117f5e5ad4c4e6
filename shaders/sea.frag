// Shades the open sea. Two copies of the noise map, one small and one large, give the slopes of its waves.
#include "look.glsl"
#include "dimming.glsl"

uniform sampler2D noise_map;
in vec3 v_ray;
flat in vec4 v_eye;
flat in vec4 v_origins; // where the eye is in the patterns of the small waves (xy) and the large waves (zw)
flat in float v_pixel_angle;
out vec4 pixel_colour;

void main() {
    vec2 from_eye = v_ray.xz * (1.0 / max(v_ray.y, 1e-15));
    float per_range = inversesqrt(dot(from_eye, from_eye) + v_eye.y * v_eye.y);
    float steepness = v_eye.y * per_range;
    // Waves that are too small to draw fade out, so that they do not shimmer.
    float pixels_per_metre = per_range * (steepness + 0.01) / v_pixel_angle;
    vec2 strengths = clamp(pixels_per_metre * vec2(0.6, 4.0) - 0.15, 0.0, 1.0);
    vec2 large = texture(noise_map, v_origins.zw + from_eye * (1.0 / SEA_TILE)).rg - 0.5;
    vec2 small = texture(noise_map, v_origins.xy + from_eye * (8.0 / SEA_TILE)).gr - 0.5;
    vec2 slope = 0.42 * strengths.x * small + 0.3 * strengths.y * large;

    vec2 level = from_eye * per_range;
    float grazing = clamp(1.0 - steepness - dot(level, slope), 0.0, 1.0);
    float reflected = grazing * grazing * grazing * grazing;
    vec3 colour = mix(vec3(0.05, 0.42, 0.67), vec3(0.40, 0.66, 0.87), reflected) - 0.3 * dot(slope, SUN.xz);
    // The sun glints where the slope is close to the one that would reflect it into the eye.
    vec2 miss = slope * (SUN.y + steepness) + SUN.xz - level;
    float glint = max(1.0 - 22.0 * dot(miss, miss), 0.0);
    colour += glint * glint * glint * vec3(0.75, 0.5, 0.25);

    colour = mix(colour, HAZE, 0.7 / (1.0 + v_eye.w * per_range));
    // The last pixel before the horizon fades into the sky, which antialiases the horizon.
    pixel_colour = vec4(dimmed(mix(HORIZON, colour, min(steepness / v_pixel_angle * 0.7, 1.0))), 1.0);
}
