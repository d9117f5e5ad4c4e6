// Shades a flat strip or quad so that it looks like a tube or a ball, with a smooth outline.
#include "dimming.glsl"

in vec3 v_place;  // xy is 0 in the middle and has length 1 on the outline; z is how sharp the outline is
in vec4 v_colour;
in vec3 v_light;  // the change in brightness for a normal along x, along y and toward the eye
out vec4 pixel_colour;

void main() {
    float inside = 1.0 - dot(v_place.xy, v_place.xy);
    // The normal's true z is the square root of `inside`. Leaving the root out looks almost the same, and is faster.
    float light = dot(vec3(v_place.xy, inside), v_light);
    vec3 colour = v_colour.rgb + light * vec3(1.0, 0.95, 0.62);
    pixel_colour = vec4(dimmed(colour), v_colour.a * clamp(0.5 + inside * v_place.z, 0.0, 1.0));
}
