// Light, air and lines. Colours are sRGB from first to last and nothing converts them, so GL and GLES agree.

// Where a direction falls on the sky map: the zenith at 0, and the horizon on the unit circle.
vec2 sky_map_place(vec3 direction) {
    return direction.xz * (1.0 / (1.01 + direction.y));
}

float haze_at(float range, float halfway) {
    return range / (range + halfway);
}

// Warm sun, and enough cool light from the sky and from behind that no face is dull.
vec3 daylight(vec3 normal) {
    float sun = clamp(0.25 + dot(normal, SUN), 0.0, 1.0);
    float fill = 0.84 + dot(normal, vec3(0.07, 0.15, -0.16));
    return vec3(0.33, 0.27, 0.16) * sun + vec3(0.88, 0.90, 0.96) * fill;
}

// The strength of lines at the whole numbers of `place`, each `width` wide. A line thinner than
// the `pixel` widens and pales, and it is gone before its neighbours crowd in, so there is no moiré.
float grid_lines(vec2 place, vec2 pixel, float width) {
    vec2 sharpness = 0.75 / pixel;
    vec2 edge = (0.5 * width - abs(place - roundEven(place))) * sharpness + 0.5;
    vec2 lines = clamp(edge, 0.0, 1.0) * clamp(1.3 * width * sharpness - 2.0 * width, 0.0, 1.0);
    return min(lines.x + lines.y, 1.0);
}
