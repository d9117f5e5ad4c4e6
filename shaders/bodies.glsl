// Ray-traces the sphere and the cube. The same code draws the bodies, their reflections and their submerged parts.
// Define SPHERE, CUBE or both to choose which bodies are tested.

// The bodies' texture has six faces in each row, in the order +x -x +y -y +z -z. The cube's row is above the sphere's.
uniform sampler2D body_faces;

struct Hit {
    float along;     // the distance to the hit, in multiples of the ray's direction vector
    float cover;     // the fraction of this pixel that the body covers, which is 0 for a miss
    float is_sphere;
    vec3 local;      // the hit point in the body's own coordinates, where the body spans -1 to 1
};

// Returns the fraction of the pixel that a body covers. `inside` is positive inside the body's outline and negative
// outside. The result is 0 if the body is behind the ray's origin, or if the origin is deep inside the body.
float cover_of(float inside, float entry, float exit) {
    return step(0.0, exit) * step(-0.2, entry) * clamp(0.5 + inside / (fwidth(inside) + 1e-6), 0.0, 1.0);
}

Hit meet_sphere(vec3 origin, vec3 direction) {
    vec3 from = vec4(origin, 1.0) * v_sphere;
    vec3 toward = direction * mat3(v_sphere);
    float scale = 1.0 / dot(toward, toward);
    float nearest = -dot(from, toward) * scale;
    float inside = (1.0 - dot(from, from)) * scale + nearest * nearest;
    float half_chord = sqrt(max(inside, 0.0));
    float entry = nearest - half_chord;
    return Hit(entry, cover_of(inside, entry, nearest + half_chord), 1.0, from + toward * entry);
}

Hit meet_cube(vec3 origin, vec3 direction) {
    vec3 from = vec4(origin, 1.0) * v_cube;
    vec3 toward = direction * mat3(v_cube);
    vec3 per_unit = 1.0 / (toward + 1e-7);
    vec3 entries = -from * per_unit - abs(per_unit);
    vec3 exits = -from * per_unit + abs(per_unit);
    float entry = max(max(entries.x, entries.y), entries.z);
    float exit = min(min(exits.x, exits.y), exits.z);
    return Hit(entry, cover_of(clamp(exit - entry, -0.5, 0.5), entry, exit), 0.0, from + toward * entry);
}

Hit meet_bodies(vec3 origin, vec3 direction) {
#if defined(SPHERE) && defined(CUBE)
    Hit sphere = meet_sphere(origin, direction);
    Hit cube = meet_cube(origin, direction);
    if (cube.cover <= 0.0 || (sphere.cover > 0.0 && sphere.along < cube.along)) {
        return sphere;
    }
    return cube;
#elif defined(SPHERE)
    return meet_sphere(origin, direction);
#else
    return meet_cube(origin, direction);
#endif
}

// Returns the coordinates of a hit in `body_faces`.
vec2 face_uv(Hit hit) {
    vec3 p = hit.local;
    vec3 size = abs(p);
    // x and y are the position on the face, and z is the coordinate along its normal. w is the column of the first of
    // the two faces on that axis.
    vec4 face = size.x > size.y && size.x > size.z ? vec4(p.z, p.y, p.x, 0.0)
              : size.y > size.z ? vec4(p.x, p.z, p.y, 2.0) : vec4(-p.x, p.y, p.z, 4.0);
    float scale = 0.47 / face.z;
    vec2 on_face = face.xy * vec2(scale, -abs(scale));
    return (on_face + vec2(face.w + (face.z > 0.0 ? 0.5 : 1.5), hit.is_sphere + 0.5)) * vec2(1.0 / 6.0, 0.5);
}
