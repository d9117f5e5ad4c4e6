// At the surface the eye's ray splits in two. One goes to the sky and one to the basin, and Fresnel's law shares them out.
// From BELOW the reflected and the refracted ray swap jobs.
//
// Without a GPU both sides of every `if` are paid for. So rays look for bodies only with
// BODIES_IN_AIR or BODIES_IN_WATER, and each part of the mesh gets the cheapest variant that will do.
#include "view.glsl"
#include "underwater.glsl"
#include "bodies.glsl"

uniform sampler2D slope_map;
uniform sampler2D sky_map;
in vec3 v_point;
out vec4 pixel_colour;

vec3 body_colour(Hit hit) {
    return texture(body_faces, face_uv(hit)).rgb * daylight(hit.normal);
}

vec3 seen_in_water(vec3 direction) {
    vec3 to_sides = (sign(direction) * vec3(HALF_WIDTH, DEPTH, HALF_WIDTH) - v_point) / direction;
    float metres = min(min(to_sides.x, to_sides.z), to_sides.y);
    vec3 point = v_point + direction * metres;
    vec3 pixel = fwidth(point);
    vec3 colour = tile_colour(point, pixel) * underwater_light(point, 0.5 * (pixel.x + pixel.z));
    float depth = -point.y;
#ifdef BODIES_IN_WATER
    Hit hit = meet_bodies(v_point, direction);
    colour = mix(colour, body_colour(hit) * 0.9, hit.cover);
    metres = mix(metres, max(hit.distance, 0.0) + 0.5, hit.cover);
    depth *= 1.0 - hit.cover;
#endif
    // The light came down before it came back.
    return through_water(colour, metres + 0.5 * max(depth, 0.0));
}

void main() {
    vec3 to_point = v_point - eye;
    float range = length(to_point);
    vec3 direction = to_point / range;

    // Waves smaller than a pixel would shimmer, so they flatten out.
    vec2 pixel = fwidth(v_point.xz);
    float blur = pixel.x + pixel.y;
    vec2 slope = texture(slope_map, pool_uv(v_point.xz)).xy / (1.0 + 9.0 * blur * blur);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

#ifdef BELOW
    float cosine = max(dot(direction, normal), 0.0);
    float air_cosine = sqrt(max(1.0 - (1.0 - cosine * cosine) * (REFRACTIVE_INDEX * REFRACTIVE_INDEX), 0.0));
    vec3 air_ray = REFRACTIVE_INDEX * direction + (air_cosine - REFRACTIVE_INDEX * cosine) * normal;
    air_ray = normalize(air_ray);
    vec3 water_ray = direction - 2.0 * cosine * normal;
#else
    float air_cosine = max(-dot(direction, normal), 0.0);
    float cosine = sqrt(1.0 - (1.0 - air_cosine * air_cosine) / (REFRACTIVE_INDEX * REFRACTIVE_INDEX));
    vec3 air_ray = direction + 2.0 * air_cosine * normal;
    vec3 water_ray = (direction + air_cosine * normal) / REFRACTIVE_INDEX - cosine * normal;
#endif
    // A steep wave would throw a ray back across the surface. Bend it to the side where it belongs.
    air_ray.y = abs(air_ray.y);
    water_ray = vec3(water_ray.x + 1e-7, min(water_ray.y, -0.01), water_ray.z + 1e-7);

    // Schlick's curve with a lower power, since it is applied to sRGB colours.
    float grazing = 1.0 - air_cosine;
    float reflected = 0.04 + 0.96 * grazing * grazing * grazing * (0.35 + 0.65 * grazing);

    vec3 in_air = texture(sky_map, 0.5 + 0.5 * sky_map_place(air_ray)).rgb;
    float glint = clamp(1.0 + (dot(air_ray, SUN) - 1.0) / (0.0022 + 0.02 * blur), 0.0, 1.0);
    glint *= glint / (1.0 + 12.0 * blur);
#ifdef BODIES_IN_AIR
    Hit hit = meet_bodies(v_point, air_ray);
    in_air = mix(in_air, body_colour(hit), hit.cover);
    glint *= 1.0 - hit.cover;
#endif
    vec3 in_water = seen_in_water(water_ray);

#ifdef BELOW
    vec3 colour = mix(in_air + glint, in_water, reflected);
    pixel_colour = vec4(through_water(colour, max(range - dry_distance, 0.0) * 0.7), 1.0);
#else
#ifdef BODIES_IN_AIR
    // A body hides the bright sky, which is what makes its reflection stand out on real water.
    reflected += 0.22 * hit.cover * grazing * (1.0 - reflected);
#endif
    vec3 colour = mix(in_water, in_air, reflected) + vec3(1.5, 1.35, 1.1) * glint;
    pixel_colour = vec4(hazed(colour, range), 1.0);
#endif
}
