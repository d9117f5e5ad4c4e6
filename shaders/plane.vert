// The vertex shader for a level plane that reaches the horizon. The triangles only mark which pixels show the plane.
// The fragment shader then finds each pixel's position by intersecting its ray with the plane.
#include "view.glsl"

uniform float plane_height; // the eye's height above the plane, which is negative below it
uniform float has_hole;     // 1 to leave out the part that the island covers, else 0
uniform vec4 grid;          // see v_grid in glass.frag
uniform vec4 sea_origins;   // see v_origins in sea.frag

layout(location = 0) in vec3 corner; // x, z and w. A w of 0 means a direction.
out vec3 v_ray;                      // the ray from the eye; its y is divided by the eye's height
flat out vec4 v_eye;                 // the eye's x, its height above the plane, its z, and haze_distance
flat out vec4 v_grid;
flat out vec4 v_origins;
flat out float v_pixel_angle;

void main() {
    // To close the hole, its corners meet on the vertical line through the eye.
    vec4 under_eye = vec4(0.0, -sign(plane_height), 0.0, 1.0 / abs(plane_height));
    vec4 on_hole = has_hole > 0.0 ? vec4(corner.x - eye.x, -plane_height, corner.y - eye.z, 1.0) : under_eye;
    vec4 offset = corner.z == 0.0 ? vec4(corner.x, 0.0, corner.y, 0.0) : on_hole;
    // The eye is treated as at least 0.2 m from the plane. Any closer, the pattern would blur into streaks.
    float height = max(abs(plane_height), 0.2);
    v_ray = vec3(offset.x, abs(offset.y) / height, offset.z);
    v_eye = vec4(eye.x, height, eye.z, haze_distance);
    v_grid = grid;
    v_origins = sea_origins;
    v_pixel_angle = pixel_angle;
    gl_Position = project(offset);
    gl_Position.z *= shows_cuts;
}
