// Outputs the interpolated colour, for meshes that are shaded in the vertex shader.
#include "dimming.glsl"

in vec4 v_colour;
out vec4 pixel_colour;

void main() {
    pixel_colour = vec4(dimmed(v_colour.rgb), v_colour.a);
}
