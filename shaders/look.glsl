// Shared functions for lighting, haze and grid lines. All colours are sRGB and are never converted, so OpenGL and
// OpenGL ES draw the same picture.

// Returns the colour of the sky in a direction that is `height` above the horizon, where 1 is straight up.
vec3 sky_colour(float height) {
    float lowness = 1.0 / (1.0 + 7.0 * height);
    return mix(mix(vec3(0.36, 0.64, 0.97), vec3(0.08, 0.32, 0.78), height), HORIZON, lowness);
}

// Returns the fraction of a colour that haze replaces at the distance `range`. It is 0.5 at the distance `halfway`.
float haze_at(float range, float halfway) {
    return range / (range + halfway);
}

// Returns the light on a surface: warm sunlight, plus cool light from the sky and from behind so that no face is dark.
vec3 daylight(vec3 normal) {
    float sun = clamp(0.25 + dot(normal, SUN), 0.0, 1.0);
    float fill = 0.84 + dot(normal, vec3(0.07, 0.15, -0.16));
    return vec3(0.33, 0.27, 0.16) * sun + vec3(0.88, 0.90, 0.96) * fill;
}

// Returns the strength of grid lines that are `width` wide and lie at whole-number values of `place`. `pixel` is the
// size of a pixel in the same units. A line thinner than a pixel is drawn wider and fainter. It fades out before
// neighbouring lines get close enough to make a moiré pattern.
float grid_lines(vec2 place, vec2 pixel, float width) {
    vec2 sharpness = 0.75 / pixel;
    vec2 edge = (0.5 * width - abs(place - roundEven(place))) * sharpness + 0.5;
    vec2 lines = clamp(edge, 0.0, 1.0) * clamp(1.3 * width * sharpness - 2.0 * width, 0.0, 1.0);
    return min(lines.x + lines.y, 1.0);
}

// Returns how much of a pixel is covered by the deck around the pool, or by the path along an axis. A path is always
// at least one pixel wide. `from_pool` holds the absolute values of x and z.
float paving(vec2 from_pool, vec2 pixel) {
    const float DECK = 10.0;
    const float PATH = 1.0;
    vec2 per_pixel = 1.0 / pixel;
    vec2 on_path = clamp(1.0 + (PATH - from_pool) * per_pixel, 0.0, 1.0);
    vec2 on_deck = clamp(1.0 + (DECK - from_pool) * per_pixel, 0.0, 1.0);
    return min(on_path.x + on_path.y + on_deck.x * on_deck.y, 1.0);
}
