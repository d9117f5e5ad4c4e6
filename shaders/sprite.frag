// Outputs the colour and alpha of a sprite's texture.
uniform sampler2D picture;
in vec2 v_uv;
out vec4 pixel_colour;

void main() {
    pixel_colour = texture(picture, v_uv);
}
