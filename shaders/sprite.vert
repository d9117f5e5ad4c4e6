// The vertex shader for sprites, which are textured quads with soft edges: the sun and the signs.
#include "view.glsl"

layout(location = 0) in vec4 position; // w = 0 means a direction
layout(location = 1) in vec2 uv;
out vec2 v_uv;

void main() {
    v_uv = uv;
    gl_Position = position.w == 0.0 ? backdrop_position(position.xyz) : position_of(position.xyz);
}
