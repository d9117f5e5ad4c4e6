//! Models that are made of flat polygons, and the triangles that show one in a view.

use triad_camera::rotation::Vec3;

use crate::render::shapes::Triangles;
use crate::render::view_volume::ViewVolume;

/// The number of floats in each attribute of `shaders/scenery.vert`.
pub const ATTRIBUTES: [usize; 3] = [3, 3, 4];
/// Two facets are shaded as one curved surface if the cosine of the angle between them is more than this.
const SMOOTH_COSINE: f64 = 0.8;

/// A flat convex polygon of one colour.
pub struct Facet {
    pub corners: Vec<Vec3>,
    pub colour: Vec3,
}

struct Face {
    colour: Vec3,
    normal: Vec3,
    corners: Vec<Corner>,
}

struct Corner {
    position: Vec3,
    /// The normal for shading.
    normal: Vec3,
    /// The face on the other side of the edge that runs from this corner to the next.
    neighbour: Option<usize>,
}

pub struct Solid {
    faces: Vec<Face>,
    centre: Vec3,
    radius: f64,
}

/// The triangles of the solids in one view. The feathering is blended, so it is drawn after all the faces.
#[derive(Default)]
pub struct SolidTriangles {
    pub faces: Triangles<10>,
    pub feathering: Triangles<10>,
}

impl Solid {
    /// Finds which facets touch. Facets that touch must have exactly the same corners there.
    pub fn new(facets: &[Facet]) -> Self {
        let normals: Vec<Vec3> = facets.iter().map(|facet| normal_of(&facet.corners)).collect();
        let key = |point: &Vec3| -> [i64; 3] { point.map(|metres| (metres * 1e4).round() as i64).into() };
        let mut facets_by_corner: Vec<([i64; 3], usize)> = (facets.iter().enumerate())
            .flat_map(|(index, facet)| facet.corners.iter().map(move |corner| (key(corner), index)))
            .collect();
        facets_by_corner.sort_unstable();
        let facets_at = |point: &Vec3| {
            let wanted = key(point);
            let first = facets_by_corner.partition_point(|entry| entry.0 < wanted);
            facets_by_corner[first..].iter().take_while(move |entry| entry.0 == wanted).map(|entry| entry.1)
        };
        let face = |(index, facet): (usize, &Facet)| {
            let next_corners = facet.corners.iter().cycle().skip(1);
            let corners = facet.corners.iter().zip(next_corners).map(|(position, next)| {
                let touching = facets_at(position).map(|other| normals[other]);
                let smooth: Vec3 =
                    touching.filter(|normal| normal.dot(&normals[index]) > SMOOTH_COSINE).sum();
                let shares_edge =
                    |&other: &usize| other != index && facets_at(next).any(|facet| facet == other);
                Corner {
                    position: *position,
                    normal: smooth.normalize(),
                    neighbour: facets_at(position).find(shares_edge),
                }
            });
            Face { colour: facet.colour, normal: normals[index], corners: corners.collect() }
        };
        let points = || facets.iter().flat_map(|facet| &facet.corners);
        let centre = points().sum::<Vec3>() / points().count() as f64;
        let radius = points().map(|point| (point - centre).norm()).fold(0.0, f64::max);
        Self { faces: facets.iter().enumerate().map(face).collect(), centre, radius }
    }

    /// Adds the faces that the eye sees, and feathers their sharp edges. `eye` is in the model's own coordinates.
    pub fn add_to(&self, triangles: &mut SolidTriangles, volume: &ViewVolume, eye: Vec3) {
        let pixels = self.radius / (volume.pixel_angle * (self.centre - eye).norm());
        if pixels < 1.0 || !volume.sees(self.centre - eye, self.radius) {
            return;
        }
        let is_seen = |face: &Face| face.normal.dot(&(face.corners[0].position - eye)) < 0.0;
        for (index, face) in self.faces.iter().enumerate().filter(|(_, face)| is_seen(face)) {
            let vertex = |corner: &Corner, offset: Vec3, opacity: f64| {
                let (normal, colour) = (corner.normal, face.colour);
                [
                    offset.x, offset.y, offset.z, normal.x, normal.y, normal.z, colour.x, colour.y, colour.z,
                    opacity,
                ]
            };
            triangles
                .faces
                .add_polygon(face.corners.iter().map(|corner| vertex(corner, corner.position - eye, 1.0)));
            for (side, from) in face.corners.iter().enumerate() {
                // An edge between two visible faces is feathered from one side only.
                let is_sharp = |other: usize| {
                    let neighbour = &self.faces[other];
                    !is_seen(neighbour) || (pixels > 10.0 && other > index && face.looks_unlike(neighbour))
                };
                if from.neighbour.is_none_or(is_sharp) {
                    let [to, inside] = [1, 2].map(|step| &face.corners[(side + step) % face.corners.len()]);
                    // The strip is brought closer to the eye, so that the neighbouring face does not hide it.
                    let ends =
                        [from, to].map(|corner| (corner.position - eye) * (1.0 - 3.0 * volume.pixel_angle));
                    let steps = volume.feather(ends, inside.position - eye);
                    triangles.feathering.add_polygon([
                        vertex(from, ends[0], 1.0),
                        vertex(to, ends[1], 1.0),
                        vertex(to, ends[1] + steps[1], 0.0),
                        vertex(from, ends[0] + steps[0], 0.0),
                    ]);
                }
            }
        }
    }
}

impl Face {
    fn looks_unlike(&self, other: &Self) -> bool {
        (self.colour - other.colour).amax() > 0.1 || self.normal.dot(&other.normal) <= SMOOTH_COSINE
    }
}

fn normal_of(corners: &[Vec3]) -> Vec3 {
    (corners[1] - corners[0]).cross(&(corners[2] - corners[0])).normalize()
}
