// The vertex shader for the lawn and the rest of the island.
#include "view.glsl"

layout(location = 0) in vec4 vertex; // the position on the ground or on the sea floor, and the opacity
out vec3 v_point;
out float v_opacity;
out float v_haze;
out float v_detail; // falls from 1 to 0 as the small patterns become too small to draw
out float v_layers; // does the same for the layers of the rock

void main() {
    vec3 point = vec3(vertex.x, max(vertex.y, SEA_LEVEL), vertex.z);
    float range = distance(point, eye);
    float pixel = pixel_angle * range;
    // Level ground that is seen from low down is squeezed into fewer pixels.
    float squeeze = range / (abs(eye.y - point.y) + 0.04 * range);
    float is_wild = clamp((max(abs(point.x), abs(point.z)) - LAWN_HALF_WIDTH) / 16.0, 0.0, 1.0);
    v_point = vertex.xyz;
    v_opacity = vertex.w;
    v_haze = haze_at(range, haze_distance);
    v_detail = is_wild / (1.0 + 0.5 * pixel * pixel * squeeze * squeeze);
    v_layers = 1.0 / (1.0 + 1.5 * pixel * pixel);
    gl_Position = position_of(point);
}
