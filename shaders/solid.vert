// For whatever is shaded pixel by pixel from its place in the world.
#include "view.glsl"

layout(location = 0) in vec3 position;
out vec3 v_point;

void main() {
    v_point = position;
    gl_Position = clip_from_offset * vec4(position - eye, 1.0);
}
