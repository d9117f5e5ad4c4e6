//! Frustum culling: a mesh that holds many objects, and draws only those that are in view.

use triad_camera::projection::Viewpoint;
use triad_camera::rotation::Vec3;

use crate::render::gl::{Gl, Mesh};
use crate::render::shapes::Triangles;

/// One object's bounding sphere and triangles.
struct Object {
    centre: Vec3,
    radius: f64,
    indices: Vec<u16>,
}

pub struct CulledMesh<const FLOATS: usize> {
    pub mesh: Mesh<FLOATS>,
    objects: Vec<Object>,
}

impl<const FLOATS: usize> CulledMesh<FLOATS> {
    /// Combines `parts` into one mesh, with one object for each part. The first three numbers of each vertex must be
    /// its position.
    pub fn new(
        gl: &Gl,
        attributes: &[usize],
        parts: impl Iterator<Item = Triangles<FLOATS>>,
    ) -> anyhow::Result<Self> {
        let mut vertices = Vec::new();
        let mut objects = Vec::new();
        for part in parts {
            let points = part.vertices.iter().map(|vertex| Vec3::from_fn(|axis, _| vertex[axis].into()));
            let centre = points.clone().sum::<Vec3>() / part.vertices.len() as f64;
            let radius = points.map(|point| (point - centre).norm()).fold(0.0, f64::max);
            objects.push(Object {
                centre,
                radius,
                indices: part.indices.iter().map(|index| index + vertices.len() as u16).collect(),
            });
            vertices.extend(part.vertices);
        }
        Ok(Self { mesh: Mesh::new(gl, attributes)?.with(&vertices, &[]), objects })
    }

    /// Selects the objects to draw. An object is kept if its bounding sphere is at least partly inside the four side
    /// planes of the view frustum, and comes within `range` of the eye.
    pub fn cull(&mut self, viewpoint: &Viewpoint, range: f64) {
        let clip = viewpoint.clip_from_offset().fixed_columns::<3>(0).transpose();
        let side_normals = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)]
            .map(|(axis, sign)| clip.column(3) + clip.column(axis) * sign);
        let is_visible = |object: &&Object| {
            let offset = object.centre - viewpoint.eye;
            offset.norm() - object.radius < range
                && side_normals.iter().all(|normal| normal.dot(&offset) > -object.radius * normal.norm())
        };
        let visible: Vec<&[u16]> =
            self.objects.iter().filter(is_visible).map(|object| object.indices.as_slice()).collect();
        self.mesh.replace_indices(&visible.concat());
    }
}
