// The uniforms and functions that every vertex shader includes. The constants in capitals come from
// src/render/shaders.rs.
//
// Positions are made relative to the eye before they are projected, so that views far from the origin do not jitter.
//
// Fragment shaders have no uniforms except textures, because Mesa's software renderer fetches a uniform again for every
// pixel. The vertex shaders pass those values on as `flat` variables, which cost a tenth as much.

uniform mat4 clip_from_offset;
uniform vec3 eye;
uniform float pixel_angle;     // the angle that one pixel spans, in radians
uniform float haze_distance;   // the distance at which haze makes up half of an object's colour
uniform float drawing_sky_map; // 1 while the sky is being drawn for the water to reflect
uniform float shows_cuts;      // 1 if the lens has near and far planes of its own; else the sea is endless

#ifdef DIMMED
uniform mat4 pilot_clip_from_offset;
out vec4 v_pilot_clip;
#endif

#include "look.glsl"

// Projects an offset from the eye. A w of 0 means a direction.
vec4 project(vec4 offset) {
#ifdef DIMMED
    v_pilot_clip = pilot_clip_from_offset * offset;
#endif
    return clip_from_offset * offset;
}

// Does the same for something that is also drawn into the sky map.
vec4 project_in_sky(vec4 offset) {
    return drawing_sky_map > 0.0 ? vec4(sky_map_place(normalize(offset.xyz)), 0.0, 1.0) : project(offset);
}

vec4 position_of(vec3 point) {
    return project(vec4(point - eye, 1.0));
}

// Projects a direction, for things that are infinitely far away and have no depth.
vec4 backdrop_position(vec3 direction) {
    vec4 clip = project_in_sky(vec4(direction, 0.0));
    return vec4(clip.xy, 0.0, clip.w);
}
