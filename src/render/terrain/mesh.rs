//! Builds the island's mesh for one view. Triangles are small where the shape of the ground can be seen.
//!
//! The mesh starts as two right triangles. A triangle is split at the middle of its hypotenuse if leaving that point
//! out would be visible. The test depends only on the point, so both triangles on a hypotenuse agree, and there are no
//! cracks. A new point rises to its height gradually as the eye comes closer, so the shape never changes suddenly.

use std::ops::Range;

use triad_camera::rotation::Vec3;
use triad_sim::landscape::SEA_LEVEL;

use super::heights::{self, Heights, POINTS, SPACING, SQUARES};
use crate::render::constants::LAWN_HALF_WIDTH;
use crate::render::shapes::Triangles;
use crate::render::sight::Sight;

/// `shaders/land.frag` has faded the sea floor out at this height.
const DEEPEST_SHOWN: f64 = SEA_LEVEL - 7.5;
/// The shader draws no shore above this height.
const SHORE_TOP: f64 = SEA_LEVEL + 0.3;
/// No hill is higher than this.
const HIGHEST: f64 = 240.0;
/// Haze is computed at the vertices, so even flat ground counts as having this error for each metre of hypotenuse.
const MIN_ERROR_PER_METRE: f64 = 0.003;

/// A vertex holds its position and its opacity. The height is that of the ground, even under the sea.
pub struct TerrainMesh {
    pub triangles: Triangles<4>,
    /// The range of indices for the ground that is opaque. It is in order from near to far, so that the depth test
    /// saves the work of shading what is hidden.
    pub inland: Range<usize>,
    /// The range of indices that need blending: the shore, and the feathering of the outlines.
    pub blended: Range<usize>,
}

#[derive(Clone, Copy)]
struct Corner {
    point: usize,
    position: Vec3,
}

pub struct MeshBuilder<'a> {
    heights: &'a Heights,
    sight: &'a Sight,
    /// The largest error that is left out, as an angle in radians.
    tolerance: f64,
    /// The triangles that face the eye.
    front: Vec<[Corner; 3]>,
    /// The triangles that face away.
    back: Vec<[Corner; 3]>,
}

impl<'a> MeshBuilder<'a> {
    pub fn new(heights: &'a Heights, sight: &'a Sight, tolerance: f64) -> Self {
        let mut this = Self { heights, sight, tolerance, front: Vec::new(), back: Vec::new() };
        let [south_west, south_east, north_west, north_east] =
            [0, SQUARES, SQUARES * POINTS, POINTS * POINTS - 1].map(|point| this.corner(point));
        this.add_pair([south_west, north_east, south_east], [north_east, south_west, north_west]);
        this
    }

    fn corner(&self, point: usize) -> Corner {
        let place = heights::place(point);
        Corner { point, position: Vec3::new(place.x, self.heights.heights[point].into(), place.y) }
    }

    /// Adds two neighbouring triangles, the nearer one first.
    fn add_pair(&mut self, first: [Corner; 3], second: [Corner; 3]) {
        let distance = |corners: &[Corner; 3]| {
            let sum: Vec3 = corners.iter().map(|corner| corner.position).sum();
            (sum / 3.0 - self.sight.eye).xz().norm_squared()
        };
        let pair = if distance(&first) < distance(&second) { [first, second] } else { [second, first] };
        for triangle in pair {
            self.add(triangle);
        }
    }

    /// Adds a triangle, or its two halves. Its hypotenuse runs from `a` to `b`.
    fn add(&mut self, [a, b, apex]: [Corner; 3]) {
        let middle = a.position.lerp(&b.position, 0.5);
        let length = (a.position - b.position).xz().norm();
        let from_pool = [a, b, apex].map(|corner| corner.position.xz().amax());
        if from_pool.iter().all(|&distance| distance <= LAWN_HALF_WIDTH) {
            return;
        }
        if length < 1.5 * SPACING {
            return self.add_unsplit([a, b, apex]);
        }
        let mut corner = self.corner(usize::midpoint(a.point, b.point));
        let error = f64::from(self.heights.errors[corner.point]).max(MIN_ERROR_PER_METRE * length);
        let offset = middle - self.sight.eye;
        let rise = (a.position.y - middle.y).abs().max((apex.position.y - middle.y).abs());
        if !self.sight.sees(offset, 0.5 * length + rise + 2.0 * error) {
            return;
        }
        // This is the distance to the nearest of all the finer points that need this one.
        // So a point is never wanted unless the points that it needs are wanted too.
        let distance =
            (offset.xz().norm() - 1.21 * length).max(0.0).hypot((self.sight.eye.y - HIGHEST).max(0.0));
        let visibility = error / (self.tolerance * distance);
        // A triangle that reaches into the lawn is always split, so that the lawn's edge is made of edges of the mesh.
        let is_on_lawn = middle.xz().amax() == 0.0 || from_pool.contains(&0.0);
        if visibility > 1.0 || is_on_lawn {
            corner.position.y =
                middle.y + (corner.position.y - middle.y) * (2.0 * (visibility - 1.0)).clamp(0.0, 1.0);
            self.add_pair([apex, a, corner], [b, apex, corner]);
        } else {
            self.add_unsplit([a, b, apex]);
        }
    }

    fn add_unsplit(&mut self, corners: [Corner; 3]) {
        if corners.iter().all(|corner| corner.position.y <= DEEPEST_SHOWN) {
            return;
        }
        let [a, b, c] = corners.map(|corner| self.offset_as_drawn(corner));
        if (b - a).cross(&(c - a)).dot(&a) < 0.0 { &mut self.front } else { &mut self.back }.push(corners);
    }

    /// Returns a corner's offset from the eye. The shader lifts the sea floor to the surface.
    fn offset_as_drawn(&self, corner: Corner) -> Vec3 {
        Vec3::new(corner.position.x, corner.position.y.max(SEA_LEVEL), corner.position.z) - self.sight.eye
    }

    /// Returns the mesh for an eye that is above the ground.
    pub fn seen_from_above(&self) -> TerrainMesh {
        let is_inland = |corners: &&[Corner; 3]| corners.iter().all(|corner| corner.position.y > SHORE_TOP);
        let mut triangles = Triangles::default();
        add_triangles(&mut triangles, self.front.iter().filter(is_inland));
        let inland = 0..triangles.indices.len();
        add_triangles(&mut triangles, self.front.iter().filter(|corners| !is_inland(corners)));
        self.feather_outlines(&mut triangles);
        TerrainMesh { blended: inland.end..triangles.indices.len(), inland, triangles }
    }

    /// Returns both sides of all the ground that is higher than the lawn.
    pub fn hills(&self) -> Triangles<4> {
        let is_hill = |corners: &&[Corner; 3]| corners.iter().any(|corner| corner.position.y > 0.01);
        let mut triangles = Triangles::default();
        add_triangles(&mut triangles, self.front.iter().chain(&self.back).filter(is_hill));
        triangles
    }

    /// An edge is on an outline if one of its triangles faces the eye and the other faces away.
    fn feather_outlines(&self, triangles: &mut Triangles<4>) {
        let edges = |&[a, b, c]: &[Corner; 3]| [[a, b, c], [b, c, a], [c, a, b]];
        let mut back_edges: Vec<usize> =
            self.back.iter().flat_map(edges).map(|[from, to, _]| edge_number(from, to)).collect();
        back_edges.sort_unstable();
        for [from, to, inside] in self.front.iter().flat_map(edges) {
            if back_edges.binary_search(&edge_number(from, to)).is_ok() {
                let ends = [from, to].map(|corner| self.offset_as_drawn(corner));
                let [from_step, to_step] = self.sight.feather(ends, self.offset_as_drawn(inside));
                let (from, to) = (from.position, to.position);
                let corners =
                    [from.push(1.0), to.push(1.0), (to + to_step).push(0.0), (from + from_step).push(0.0)];
                triangles.add_polygon(corners.map(Into::into));
            }
        }
    }
}

/// Returns a number that no other edge of the mesh has. No two edges have the same middle.
fn edge_number(from: Corner, to: Corner) -> usize {
    (from.point / POINTS + to.point / POINTS) * 2 * POINTS + from.point % POINTS + to.point % POINTS
}

fn add_triangles<'a>(mesh: &mut Triangles<4>, triangles: impl Iterator<Item = &'a [Corner; 3]>) {
    // Neighbouring triangles are close together in the list, so a small table finds most of the vertices they share.
    let mut recent = [(usize::MAX, 0); 1021];
    for corner in triangles.flatten() {
        let slot = &mut recent[corner.point % 1021];
        if slot.0 != corner.point {
            *slot = (corner.point, mesh.vertices.len() as u32);
            mesh.vertices.push(corner.position.push(1.0).cast().into());
        }
        mesh.indices.push(slot.1);
    }
}
