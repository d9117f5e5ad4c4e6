// What every vertex shader knows. The constants in capitals come from src/render/shaders.rs.
//
// Positions reach the projection as offsets from the eye, which keeps distant views steady.
// Fragment shaders have no uniforms but textures. Mesa's software renderer fetches a uniform anew for every pixel,
// so what they need is handed on in flat variables, which cost a tenth as much.

uniform mat4 clip_from_offset;
uniform vec3 eye;
uniform float pixel_angle;     // in radians
uniform float haze_distance;   // at which half of a thing's colour is haze
uniform float drawing_sky_map; // 1 while the sky is being drawn for the water to reflect

#include "look.glsl"

vec4 position_of(vec3 point) {
    return clip_from_offset * vec4(point - eye, 1.0);
}

// For things at infinity, which have no depth.
vec4 backdrop_position(vec3 direction) {
    if (drawing_sky_map > 0.0) {
        return vec4(sky_map_place(normalize(direction)), 0.0, 1.0);
    }
    vec4 clip = clip_from_offset * vec4(direction, 0.0);
    return vec4(clip.xy, 0.0, clip.w);
}
