// Outputs the interpolated colour, for meshes that are shaded in the vertex shader.
#include "dimming.glsl"

in vec4 v_colour;
out vec4 pixel_colour;

void main() {
#ifdef FEATHERED
    pixel_colour = vec4(dimmed(v_colour.rgb), v_colour.a);
#else
    pixel_colour = vec4(dimmed(v_colour.rgb), 1.0);
#endif
}
