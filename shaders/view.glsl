// What every shader knows. The constants in capitals come from src/render/shaders.rs.
//
// Colours are sRGB from first to last and nothing converts them, so GL and GLES agree.
// Positions reach the projection as offsets from the eye, which keeps distant views steady.

layout(std140) uniform View {
    mat4 clip_from_offset;
    mat4 sphere_from_world; // onto a sphere of radius 1
    mat4 cube_from_world;   // onto a cube from -1 to 1
    vec3 eye;
    float haze_distance;    // at which half of a thing's colour is haze
    vec2 eye_on_grid;       // the eye's x and z, less whole grid squares
    float grid_spacing;
    float fine_grid_share;  // fades as the eye climbs toward the next spacing
    float ground_hole;      // 1 to leave the pool's square undrawn, else 0
    float wet_below;        // what lies under this height is seen through water
    float dry_distance;     // from the eye to the nearest water
    float drawing_sky_map;  // 1 while the sky is being drawn for the water to reflect
};

// Where a direction falls on the sky map: the zenith at 0, and the horizon on the unit circle.
vec2 sky_map_place(vec3 direction) {
    return direction.xz / (1.01 + direction.y);
}

// For things at infinity, which have no depth.
vec4 backdrop_position(vec3 direction) {
    if (drawing_sky_map > 0.0) {
        return vec4(sky_map_place(normalize(direction)), 0.0, 1.0);
    }
    vec4 clip = clip_from_offset * vec4(direction, 0.0);
    return vec4(clip.xy, 0.0, clip.w);
}

vec3 hazed(vec3 colour, float distance) {
    return mix(colour, HAZE, distance / (distance + haze_distance));
}

// Warm sun, and enough cool light from the sky and from behind that no face is dull.
vec3 daylight(vec3 normal) {
    float sun = clamp(0.25 + dot(normal, SUN), 0.0, 1.0);
    float fill = 0.84 + dot(normal, vec3(0.07, 0.15, -0.16));
    return vec3(0.33, 0.27, 0.16) * sun + vec3(0.88, 0.90, 0.96) * fill;
}

// The share of a pixel covered by lines at the whole numbers of `place`, each `width` wide.
// Lines thinner than the `pixel` fade and do not break up, which is what prevents moiré.
vec3 grid_lines(vec3 place, vec3 pixel, float width) {
    vec3 gap = abs(place - roundEven(place));
    vec3 drawn = max(pixel, width);
    vec3 cover = clamp(0.5 + (0.5 * drawn - gap) / pixel, 0.0, 1.0) * (width / drawn);
    return mix(cover, vec3(width), clamp(3.0 * pixel - 0.5, 0.0, 1.0));
}
