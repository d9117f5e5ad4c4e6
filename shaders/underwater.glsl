// Shared functions that shade the tiled basin, and that model how water changes light.

// For the sunlight that enters at each point of the surface, this holds how much the waves have spread it when it
// reaches the floor. See src/render/water/maps.rs.
uniform sampler2D sunlight_map;

const float TILE = 0.5;

// Reads a map of the pool that is `texels` wide, with bilinear interpolation. Each texel holds its own value and those
// of its east, north and north-east neighbours. So one texture read replaces four, which matters in a software
// renderer, and the interpolation has full float precision.
float read_pool_map(sampler2D map, vec2 place, float texels) {
    vec2 at = place * (0.5 * texels / HALF_WIDTH) + (0.5 * texels - 0.5);
    vec2 share = fract(max(at, 0.0));
    // Some GPUs round a sample's position before they choose the nearest texel. Near the edge of a texel they would
    // then disagree with `fract`, so the sample is taken at the texel's centre.
    vec4 corners = texture(map, (floor(at) + 0.5) * (1.0 / texels));
    vec2 west_east = corners.xy + (corners.zw - corners.xy) * share.y;
    return west_east.x + (west_east.y - west_east.x) * share.x;
}

// Returns the brightness of the sunlight at a point under water, including caustics and shadows. Normal sunlight is
// about 1. `pixel` is the approximate width of a pixel at that point, in metres.
float sunlight_at(vec3 point, float pixel) {
    vec2 entry = point.xz - point.y * (SUN_IN_WATER.xz / SUN_IN_WATER.y);
    float spread = (read_pool_map(sunlight_map, entry, SUNLIGHT_TEXELS) - SPREAD_ZERO) * SPREAD_RANGE;
    // A caustic is the bright line where the spread crosses zero. Converting spread to brightness here, after the
    // interpolation, keeps that line sharp.
    float blur = 0.36 + 12.0 * pixel;
    return (1.0 + blur) / (blur + abs(spread));
}

// Returns the lit colour of a point on the floor or a wall.
vec3 basin_colour(vec3 point, float brightness_cap) {
#ifdef FLOOR_ONLY
    vec2 place = point.xz * (1.0 / TILE);
#else
    // The walls are unfolded into the plane of the floor, so that one grid of tiles covers them all.
    vec2 on_wall = step(HALF_WIDTH - 1e-3, abs(point.xz));
    vec2 place = point.xz * (1.0 / TILE + on_wall * ((point.y + DEPTH) / (TILE * HALF_WIDTH)));
#endif
    vec2 pixel = fwidth(place) + 1e-5;
    float sunlight = min(sunlight_at(point, 0.25 * (pixel.x + pixel.y)), brightness_cap);

    float paint = 1.0 - 0.22 * grid_lines(place, pixel, 0.055);
    return (vec3(0.46, 0.66, 0.76) + vec3(0.36, 0.19, 0.13) * sunlight) * paint;
}

// Returns a colour after it has passed through `metres` of water. Red is absorbed first, so a longer path looks bluer.
vec3 through_water(vec3 colour, float metres) {
    const vec3 DEEP = vec3(0.02, 0.42, 0.66);
    float blue = 1.0 / (1.0 + 0.085 * metres);
    float green = blue * (0.5 + 0.5 * blue);
    return DEEP + (colour - DEEP) * vec3(green * green * green, green, blue);
}

// Adds the water's tint or the air's haze to a point that the eye sees directly, not through the surface. `murk` scales
// the tint. A value of 1 would match how the water looks from above.
vec3 seen_directly(vec3 colour, vec3 point, float range, float murk) {
#ifdef WET
    if (point.y < v_wetness.x) {
        return through_water(colour, murk * (max(range - v_wetness.y, 0.0) - min(point.y, 0.0)));
    }
#endif
    return mix(colour, HAZE, v_haze);
}
