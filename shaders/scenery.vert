#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;
out vec3 v_colour;

void main() {
    vec3 offset = position - eye;
    v_colour = hazed(min(paint * daylight(normal), 1.0), length(offset));
    gl_Position = clip_from_offset * vec4(offset, 1.0);
}
