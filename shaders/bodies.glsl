// The sphere and the cube, met exactly by a ray. The same code draws them, their reflections and their drowned halves.

// Six faces across, +x -x +y -y +z -z: the cube's above the sphere's.
uniform sampler2D body_faces;

struct Hit {
    float distance;
    float cover; // of this pixel, from 0 for a miss to 1
    float is_sphere;
    vec3 local;  // the point, on the unit shape
    vec3 normal;
};

// `inside` crosses zero at the outline.
float outline_cover(float inside) {
    return clamp(0.5 + inside / (fwidth(inside) + 1e-6), 0.0, 1.0);
}

Hit meet_sphere(vec3 origin, vec3 direction) {
    vec3 from = (sphere_from_world * vec4(origin, 1.0)).xyz;
    vec3 along = mat3(sphere_from_world) * direction * SPHERE_RADIUS;
    float nearest = -dot(from, along);
    float inside = 1.0 - dot(from, from) + nearest * nearest;
    float half_chord = sqrt(max(inside, 0.0));
    vec3 local = from + along * (nearest - half_chord);
    float cover = outline_cover(inside) * step(0.0, nearest + half_chord);
    return Hit((nearest - half_chord) * SPHERE_RADIUS, cover, 1.0, local, local * mat3(sphere_from_world) * SPHERE_RADIUS);
}

Hit meet_cube(vec3 origin, vec3 direction) {
    vec3 from = (cube_from_world * vec4(origin, 1.0)).xyz;
    vec3 along = mat3(cube_from_world) * direction;
    vec3 per_unit = 1.0 / (along + 1e-7);
    vec3 enter = -from * per_unit - abs(per_unit);
    vec3 leave = -from * per_unit + abs(per_unit);
    float entered = max(max(enter.x, enter.y), enter.z);
    float left = min(min(leave.x, leave.y), leave.z);
    vec3 local = clamp(from + along * entered, -1.0, 1.0);
    vec3 bevelled = local - clamp(local, -0.95, 0.95);
    float cover = outline_cover(clamp(left - entered, -0.5, 0.5)) * step(0.0, left);
    return Hit(entered, cover, 0.0, local, normalize(bevelled * mat3(cube_from_world) + 1e-9));
}

Hit meet_bodies(vec3 origin, vec3 direction) {
    Hit sphere = meet_sphere(origin, direction);
    Hit cube = meet_cube(origin, direction);
    if (cube.cover <= 0.0 || (sphere.cover > 0.0 && sphere.distance < cube.distance)) {
        return sphere;
    }
    return cube;
}

vec2 face_uv(Hit hit) {
    vec3 p = hit.local;
    vec3 size = abs(p);
    // Across, up, out, and the first face of the pair.
    vec4 face = size.x > max(size.y, size.z) ? vec4(p.z, p.y, p.x, 0.0)
              : size.y > size.z ? vec4(p.x, p.z, p.y, 2.0) : vec4(-p.x, p.y, p.z, 4.0);
    vec2 on_face = 0.47 * face.xy / vec2(face.z, -abs(face.z)) + 0.5;
    return (on_face + vec2(face.w + step(face.z, 0.0), hit.is_sphere)) * vec2(1.0 / 6.0, 0.5);
}
