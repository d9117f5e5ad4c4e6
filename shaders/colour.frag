// For whatever is shaded at its vertices.

in vec3 v_colour;
out vec4 pixel_colour;

void main() {
    pixel_colour = vec4(v_colour, 1.0);
}
