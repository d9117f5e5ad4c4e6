// What pool.vert hands on. The linker drops whatever a fragment shader does not use.
#ifndef VARYING
#define VARYING in
#endif

VARYING vec3 v_point;
VARYING float v_detail;               // waves smaller than a pixel would shimmer, so they flatten as this falls from 1
flat VARYING float v_haze;            // the same for the whole pool
flat VARYING vec3 v_eye;
flat VARYING float v_slope_range;
flat VARYING vec2 v_wetness;          // the height under which things are seen through water; the eye's distance from it
flat VARYING vec2 v_depth_from_range; // a point's depth is x + y / its distance along the camera's front
flat VARYING mat3x4 v_sphere;         // point * v_sphere is on a sphere of radius 1
flat VARYING mat3x4 v_cube;           // point * v_cube is on a cube from -1 to 1
