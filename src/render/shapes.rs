//! Helpers that build triangles for a mesh. The front of a triangle `a b c` faces along `(b - a) × (c - a)`.

use triad_camera::rotation::Vec3;

use super::gl::{Gl, Mesh};

pub struct Triangles<const FLOATS: usize> {
    pub vertices: Vec<[f32; FLOATS]>,
    pub indices: Vec<u32>,
}

impl<const FLOATS: usize> Default for Triangles<FLOATS> {
    fn default() -> Self {
        Self { vertices: Vec::new(), indices: Vec::new() }
    }
}

impl<const FLOATS: usize> Triangles<FLOATS> {
    /// Adds a convex polygon, as a fan of triangles.
    pub fn add_polygon(&mut self, corners: impl IntoIterator<Item = [f64; FLOATS]>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.into_iter().map(|corner| corner.map(|number| number as f32)));
        self.indices.extend((first + 2..self.vertices.len() as u32).flat_map(|last| [first, last - 1, last]));
    }

    /// Adds a grid of `columns` by `rows` quads that share their vertices. `corner(column, row)` returns each vertex.
    pub fn add_sheet(&mut self, columns: usize, rows: usize, corner: impl Fn(usize, usize) -> [f64; FLOATS]) {
        let first = self.vertices.len();
        for row in 0..=rows {
            self.vertices.extend((0..=columns).map(|column| corner(column, row).map(|number| number as f32)));
        }
        for row in 0..rows {
            self.indices.extend(
                (0..columns)
                    .flat_map(|column| quad_indices(first + row * (columns + 1) + column, columns + 1)),
            );
        }
    }

    pub fn mesh(&self, gl: &Gl, attributes: &[usize]) -> anyhow::Result<Mesh<FLOATS>> {
        Ok(Mesh::new(gl, attributes)?.with(&self.vertices, &self.indices))
    }
}

/// Returns the two triangles of the quad that starts at index `corner`, in a grid with `stride` vertices in each row.
/// The quad faces up if the column number increases along x and the row number along z.
fn quad_indices(corner: usize, stride: usize) -> [u32; 6] {
    [0, stride, 1, 1, stride, stride + 1].map(|offset| (corner + offset) as u32)
}

/// Returns the horizontal unit vector that is `turns` full turns clockwise from north. For example, 0.25 is east.
pub fn bearing(turns: f64) -> Vec3 {
    let (east, north) = (turns * std::f64::consts::TAU).sin_cos();
    Vec3::new(east, 0.0, north)
}

/// Returns the corners of a horizontal square that is centred on the y axis. They run clockwise from the north-east,
/// and the first is repeated at the end.
pub fn square(half_width: f64, height: f64) -> [Vec3; 5] {
    [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .map(|(x, z)| Vec3::new(x * half_width, height, z * half_width))
}

/// Returns the four quads that join the sides of two squares. They face outward if `upper` is above `lower`.
pub fn strips(lower: [Vec3; 5], upper: [Vec3; 5]) -> [[Vec3; 4]; 4] {
    [0, 1, 2, 3].map(|side| [lower[side], lower[side + 1], upper[side + 1], upper[side]])
}

/// Builds a box with four walls, no top and an optional floor, all facing outward. `transform` is applied to each
/// corner.
pub fn open_box(
    half_width: f64,
    bottom: f64,
    top: f64,
    with_floor: bool,
    transform: impl Fn(Vec3) -> Vec3,
) -> Triangles<3> {
    let floor = square(half_width, bottom);
    let floor_face = with_floor.then_some([floor[3], floor[2], floor[1], floor[0]]);
    let mut triangles = Triangles::default();
    for face in strips(floor, square(half_width, top)).into_iter().chain(floor_face) {
        triangles.add_polygon(face.map(|corner| transform(corner).into()));
    }
    triangles
}
