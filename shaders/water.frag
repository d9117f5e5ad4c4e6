// Shades the water's surface. The ray from the eye splits in two there: the reflected ray goes to the sky, and the
// refracted ray goes to the basin. The Fresnel term sets how much each contributes.
// With BELOW defined, the eye is under water, so the reflected ray goes to the basin and the refracted ray to the sky.
//
// A software renderer runs both branches of every `if`, so this shader is compiled in several variants instead. Rays
// are tested against the SPHERE and the CUBE only if BODIES_IN_AIR or BODIES_IN_WATER is defined.
// src/render/water/reach.rs picks the cheapest variant that is enough for each patch of the mesh.
#include "look.glsl"
#include "dimming.glsl"
#include "pool_varyings.glsl"
#include "underwater.glsl"
#include "bodies.glsl"

uniform sampler2D slope_x_map;
uniform sampler2D slope_z_map;
out vec4 pixel_colour;

// Returns the colour seen along a ray that goes down into the water. For each metre of depth, the ray moves `lean`
// metres sideways and travels about `stretch` metres in total. The ray that is tested against the bodies uses
// `body_lean` instead.
vec3 seen_in_water(vec2 lean, float stretch, vec2 body_lean) {
#ifdef FLOOR_ONLY
    float sunk = v_point.y + DEPTH;
#else
    vec2 per_lean = 1.0 / lean;
    vec2 to_walls = HALF_WIDTH * abs(per_lean) - v_point.xz * per_lean;
    float sunk = min(min(to_walls.x, to_walls.y), v_point.y + DEPTH);
#endif
    vec3 ray = vec3(lean.x, -1.0, lean.y);
    vec3 colour = basin_colour(v_point + ray * sunk, 9.0);
#ifdef BODIES_IN_WATER
    Hit hit = meet_bodies(v_point, vec3(body_lean.x, -1.0, body_lean.y));
    colour = mix(colour, 0.95 * texture(body_faces, face_uv(hit)).rgb, hit.cover);
    sunk = mix(sunk, max(hit.along, 0.0), hit.cover);
#endif
#ifdef BELOW
    return through_water(colour, 0.6 * sunk * stretch);
#else
    // The path is made longer because the light also travelled down from the surface. The constant term tints even
    // shallow water.
    return through_water(colour, 0.9 + sunk * (stretch + 0.45));
#endif
}

// Reflects a direction off water that has the given slope, to first order in the slope.
vec3 mirrored(vec3 direction, vec2 slope) {
    float steepness = abs(direction.y);
    vec2 level = direction.xz - 2.0 * steepness * slope;
    return vec3(level.x, steepness + 2.0 * dot(direction.xz, slope), level.y);
}

void main() {
    vec3 offset = v_point - v_eye;
    vec3 direction = offset * inversesqrt(dot(offset, offset));
    vec2 stored = vec2(read_pool_map(slope_x_map, v_point.xz, CELLS), read_pool_map(slope_z_map, v_point.xz, CELLS));
    vec2 slope = (stored - SLOPE_ZERO) * (v_slope_range * v_detail);

#ifdef BELOW
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    float cosine = max(dot(direction, normal), 0.0);
    float air_cosine = sqrt(max(1.0 - (1.0 - cosine * cosine) * (REFRACTIVE_INDEX * REFRACTIVE_INDEX), 0.0));
    vec3 air_ray = REFRACTIVE_INDEX * direction + (air_cosine - REFRACTIVE_INDEX * cosine) * normal;
    air_ray.y = abs(air_ray.y);
    vec3 water_ray = direction - 2.0 * cosine * normal;
    float stretch = 1.0 / max(-water_ray.y, 0.02);
    vec2 lean = water_ray.xz * stretch;
    vec3 body_water_ray = mirrored(direction, -clamp(BODY_RIPPLE * slope, -BODY_SLOPE, BODY_SLOPE));
    vec2 body_lean = body_water_ray.xz * (1.0 / max(body_water_ray.y, 0.02));
    vec3 body_ray = air_ray;
    vec3 miss = air_ray - SUN;
    float glint = max(1.0 - 100.0 * dot(miss, miss), 0.0);
#else
    // These are Snell's law and the law of reflection, to first order in the slope. The square roots and divisions
    // all assume flat water, so they do not have to wait for the texture reads.
    float steepness = abs(direction.y);
    float per_sink = inversesqrt(REFRACTIVE_INDEX * REFRACTIVE_INDEX - 1.0 + steepness * steepness);
    float stretch = REFRACTIVE_INDEX * per_sink;
    vec2 lean = direction.xz * per_sink + (1.0 - steepness * per_sink) * slope;
    float body_per_sink = inversesqrt(BODY_INDEX * BODY_INDEX - 1.0 + steepness * steepness);
    vec2 body_slope = clamp(BODY_RIPPLE * slope, -BODY_SLOPE, BODY_SLOPE);
    vec2 body_lean = direction.xz * body_per_sink + body_slope;
    float air_cosine = clamp(steepness + dot(direction.xz, slope), 0.0, 1.0);
    vec3 air_ray = mirrored(direction, slope);
    air_ray.y = abs(air_ray.y);
    vec3 body_ray = mirrored(direction, body_slope);
    // The sun glints where the slope is close to the one that would reflect it into the eye.
    vec2 miss = slope + (SUN.xz - direction.xz) * (1.0 / (SUN.y + steepness));
    float glint = max(1.0 - 1700.0 * dot(miss, miss), 0.0) * v_detail;
#endif

    // This is Schlick's approximation of the Fresnel term. It uses a lower power because it is applied to sRGB colours.
    float grazing = 1.0 - air_cosine;
    float reflected = 0.04 + grazing * grazing * grazing * (0.36 + 0.6 * grazing);
    vec3 in_air = sky_colour(air_ray.y);
#ifdef BODIES_IN_AIR
    Hit hit = meet_bodies(v_point, body_ray);
    in_air = mix(in_air, 0.95 * texture(body_faces, face_uv(hit)).rgb, hit.cover);
    glint *= 1.0 - hit.cover;
#endif
    vec3 in_water = seen_in_water(lean + 1e-7, stretch, body_lean);

#ifdef BELOW
    vec3 colour = mix(in_air + glint, in_water, reflected);
    pixel_colour = vec4(through_water(colour, 0.3 * max(length(offset) - v_wetness.y, 0.0)), 1.0);
#else
#ifdef BODIES_IN_AIR
    // A body's reflection is strengthened. On real water it stands out because the body hides the bright sky.
    reflected += 0.22 * hit.cover * grazing * (1.0 - reflected);
#endif
    // Water that is tilted toward the sun receives more light, which makes a wave's shape visible from any side.
    float sunward = -dot(slope, SUN.xz);
    float sheen = clamp(sunward, -0.12, 0.4);
    float clear = 1.0 - v_haze;
    vec3 from_air = in_air * (reflected * clear) + HAZE * v_haze + (1.2 * glint * glint + 0.65 * sheen);
    pixel_colour = vec4(in_water * ((1.0 - reflected) * clear) + from_air, 1.0);
#endif
    pixel_colour.rgb = dimmed(pixel_colour.rgb);
}
