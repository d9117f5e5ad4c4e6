//! A mesh of many things, of which only those in view are drawn.

use triad_camera::projection::Viewpoint;
use triad_camera::rotation::Vec3;

use crate::render::gl::{Gl, Mesh};
use crate::render::shapes::Triangles;

struct Thing {
    centre: Vec3,
    radius: f64,
    indices: Vec<u16>,
}

pub struct CulledMesh<const FLOATS: usize> {
    pub mesh: Mesh<FLOATS>,
    things: Vec<Thing>,
}

impl<const FLOATS: usize> CulledMesh<FLOATS> {
    /// Each vertex starts with its position.
    pub fn new(
        gl: &Gl,
        attributes: &[usize],
        parts: impl Iterator<Item = Triangles<FLOATS>>,
    ) -> anyhow::Result<Self> {
        let (mut vertices, mut things) = (Vec::new(), Vec::new());
        for part in parts {
            let points = part.vertices.iter().map(|vertex| Vec3::from_fn(|axis, _| vertex[axis].into()));
            let centre = points.clone().sum::<Vec3>() / part.vertices.len() as f64;
            let radius = points.map(|point| (point - centre).norm()).fold(0.0, f64::max);
            things.push(Thing {
                centre,
                radius,
                indices: part.indices.iter().map(|index| index + vertices.len() as u16).collect(),
            });
            vertices.extend(part.vertices);
        }
        Ok(Self { mesh: Mesh::new(gl, attributes)?.with(&vertices, &[]), things })
    }

    /// Keeps the things that reach into the four sides of the frustum, and to within `range` of the eye.
    pub fn cull(&mut self, viewpoint: &Viewpoint, range: f64) {
        let clip = viewpoint.clip_from_offset().fixed_columns::<3>(0).transpose();
        let sides = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)]
            .map(|(axis, sign)| clip.column(3) + clip.column(axis) * sign);
        let is_seen = |thing: &&Thing| {
            let offset = thing.centre - viewpoint.eye;
            offset.norm() - thing.radius < range
                && sides.iter().all(|inward| inward.dot(&offset) > -thing.radius * inward.norm())
        };
        let seen: Vec<&[u16]> =
            self.things.iter().filter(is_seen).map(|thing| thing.indices.as_slice()).collect();
        self.mesh.replace_indices(&seen.concat());
    }
}
