// The walls and floor where no surface is in the way: above the waterline, or seen from under it.
#include "view.glsl"
#include "underwater.glsl"

in vec3 v_point;
out vec4 pixel_colour;

void main() {
    vec3 pixel = fwidth(v_point);
    vec3 light = mix(underwater_light(v_point, pixel.x + pixel.z), vec3(0.86, 0.88, 0.92), clamp(8.0 * v_point.y, 0.0, 1.0));
    pixel_colour = vec4(seen_directly(tile_colour(v_point, pixel) * light, v_point, distance(v_point, eye)), 1.0);
}
