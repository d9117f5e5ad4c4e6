// The tiled basin, and what water does to light.

// For the ray of sunlight that enters at each place: how much the waves spread it, and whether it gets in at all.
uniform sampler2D sunlight_map;
uniform sampler2D tiles;

const float TILE = 0.5;

vec2 pool_uv(vec2 place) {
    return place * (0.5 / HALF_WIDTH) + 0.5;
}

// Caustics and shadows at a point under the surface, drawn with pixels `pixel` metres wide.
vec3 underwater_light(vec3 point, float pixel) {
    vec2 entry = point.xz - point.y * (SUN_IN_WATER.xz / SUN_IN_WATER.y);
    vec2 ray = texture(sunlight_map, pool_uv(entry)).xy;
    // Where the spread passes zero the light folds onto a line. Taking this step for each pixel keeps the line sharp.
    float fold = 1.0 / (0.16 + 3.0 * pixel + abs(ray.x));
    float caustic = mix(0.85, fold, clamp(1.2 - 5.0 * pixel, 0.0, 1.0));
    return vec3(0.60, 0.66, 0.72) + vec3(0.30, 0.25, 0.19) * (caustic * ray.y);
}

// The walls and the floor lie midway between joints, so one set of lines in space serves all five.
vec3 tile_colour(vec3 point, vec3 pixel) {
    vec3 lines = grid_lines(point / TILE + 0.5, pixel / TILE + 1e-4, 0.06);
    vec3 tile = texture(tiles, point.xz * (vec2(1.0, -1.0) / (2.0 * HALF_WIDTH + TILE)) + 0.5).rgb;
    tile = mix(tile, vec3(0.76, 0.87, 0.93), clamp(1.5 * (pixel.x + pixel.z) - 0.15, 0.0, 1.0));
    return tile * (1.0 - 0.36 * max(max(lines.x, lines.y), lines.z));
}

// Red goes first, so the colour deepens with the length of the path.
vec3 through_water(vec3 colour, float metres) {
    vec3 kept = 1.0 / (1.0 + vec3(0.27, 0.062, 0.04) * metres);
    return mix(vec3(0.01, 0.36, 0.58), colour, kept * kept);
}

// For a point that the eye sees without the surface in between.
vec3 seen_directly(vec3 colour, vec3 point, float distance) {
    return point.y < wet_below ? through_water(colour, max(distance - dry_distance, 0.0) * 0.7 - 0.5 * min(point.y, 0.0)) : hazed(colour, distance);
}
