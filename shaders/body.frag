// Drawn on the far side of a box round the SPHERE or the cube, so outlines are smooth without multisampling.
#include "view.glsl"
#include "underwater.glsl"
#include "bodies.glsl"

in vec3 v_point;
out vec4 pixel_colour;

void main() {
    float to_box = distance(v_point, eye);
    vec3 direction = (v_point - eye) / to_box;
    float pixel = length(dFdy(v_point) - direction * dot(dFdy(v_point), direction));
    // The ray starts near the body and not at the eye, which may be kilometres away.
    float start = max(to_box - 4.0, 0.0);
    vec3 origin = v_point - direction * (to_box - start);
#ifdef SPHERE
    Hit hit = meet_sphere(origin, direction);
#else
    Hit hit = meet_cube(origin, direction);
#endif
    if (hit.cover <= 0.0 || hit.distance < 0.0) {
        discard;
    }

    float range = start + hit.distance;
    vec3 point = origin + direction * hit.distance;
    float facing = max(-dot(direction, hit.normal), 0.0);
    float texels = 200.0 * pixel * (range / to_box) / (0.3 + facing);
    vec3 paint = textureLod(body_faces, face_uv(hit), min(log2(texels), 5.0)).rgb;

    vec3 light = daylight(hit.normal);
    light *= mix(vec3(1.0), underwater_light(point, 0.04) * 1.1, step(point.y, min(wet_below, 0.0)));
    float glint = pow(max(dot(reflect(direction, hit.normal), SUN), 0.0), 40.0);
    float rim = pow(1.0 - min(facing, 1.0), 4.0);
    vec3 colour = mix(paint * light, HAZE, 0.3 * rim) + 0.45 * glint;
    pixel_colour = vec4(seen_directly(colour, point, range), hit.cover);

    vec4 clip = clip_from_offset * vec4(direction * range, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
}
