// The tiled basin, and what water does to light.

// For the sunlight that enters at each place, how much the waves have spread it by the floor.
uniform sampler2D sunlight_map;

const float TILE = 0.5;

// Reads a map of the pool that is `texels` wide. Each texel holds its own value and those of its neighbours to the
// east, north and north-east. So one read does the work of four, which matters with no GPU, and the blend is in floats.
float read_pool_map(sampler2D map, vec2 place, float texels) {
    vec2 at = place * (0.5 * texels / HALF_WIDTH) + (0.5 * texels - 0.5);
    vec2 share = fract(max(at, 0.0));
    // Some GPUs round a sample's position before they choose the nearest texel. Near the edge of a texel they would
    // then disagree with `fract`, so the sample is taken at the texel's centre.
    vec4 corners = texture(map, (floor(at) + 0.5) * (1.0 / texels));
    vec2 west_east = corners.xy + (corners.zw - corners.xy) * share.y;
    return west_east.x + (west_east.y - west_east.x) * share.x;
}

// Caustics and shadows at a point under the surface, drawn with pixels about `pixel` metres wide. About 1 in plain sunlight.
float sunlight_at(vec3 point, float pixel) {
    vec2 entry = point.xz - point.y * (SUN_IN_WATER.xz / SUN_IN_WATER.y);
    float spread = (read_pool_map(sunlight_map, entry, SUNLIGHT_TEXELS) - SPREAD_ZERO) * SPREAD_RANGE;
    // Where the spread passes zero the light folds onto a line. Taking this step for each pixel keeps the line sharp.
    float blur = 0.36 + 12.0 * pixel;
    return (1.0 + blur) / (blur + abs(spread));
}

// A point on the floor or a wall, in the light that reaches it.
vec3 basin_colour(vec3 point, float brightness_cap) {
#ifdef FLOOR_ONLY
    vec2 place = point.xz * (1.0 / TILE);
#else
    // The walls fold down flat, so that one grid covers all.
    vec2 on_wall = step(HALF_WIDTH - 1e-3, abs(point.xz));
    vec2 place = point.xz * (1.0 / TILE + on_wall * ((point.y + DEPTH) / (TILE * HALF_WIDTH)));
#endif
    vec2 pixel = fwidth(place) + 1e-5;
    float sunlight = min(sunlight_at(point, 0.25 * (pixel.x + pixel.y)), brightness_cap);

    float paint = 1.0 - 0.22 * grid_lines(place, pixel, 0.055);
    return (vec3(0.46, 0.66, 0.76) + vec3(0.36, 0.19, 0.13) * sunlight) * paint;
}

// Red goes first, so the colour deepens with the length of the path.
vec3 through_water(vec3 colour, float metres) {
    const vec3 DEEP = vec3(0.02, 0.42, 0.66);
    float blue = 1.0 / (1.0 + 0.085 * metres);
    float green = blue * (0.5 + 0.5 * blue);
    return DEEP + (colour - DEEP) * vec3(green * green * green, green, blue);
}

// For a point that the eye sees without the surface in between. A `murk` of 1 would be true to the view from above.
vec3 seen_directly(vec3 colour, vec3 point, float range, float murk) {
#ifdef WET
    if (point.y < v_wetness.x) {
        return through_water(colour, murk * (max(range - v_wetness.y, 0.0) - min(point.y, 0.0)));
    }
#endif
    return mix(colour, HAZE, v_haze);
}
