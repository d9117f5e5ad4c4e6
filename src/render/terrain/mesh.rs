//! Builds the island's mesh for one view. Triangles are small where the shape of the ground can be seen.
//!
//! The mesh starts as two right triangles. A triangle is split at the middle of its hypotenuse if leaving that point
//! out would be visible. The test depends only on the point, so both triangles on a hypotenuse agree, and there are no
//! cracks. A new point rises to its height gradually as the eye comes closer, so the shape never changes suddenly.

use std::ops::Range;

use triad_camera::rotation::Vec3;
use triad_sim::landscape::SEA_LEVEL;

use super::heights::{self, Heights, POINTS, SPACING, SQUARES};
use crate::render::constants::{LAWN_HALF_WIDTH, MAX_DETAIL_PIXEL};
use crate::render::shapes::Triangles;
use crate::render::view_volume::ViewVolume;

/// `shaders/land.frag` has faded the sea floor out at this height.
const DEEPEST_SHOWN: f64 = SEA_LEVEL - 4.5;
/// The shader draws no shore above this height.
const SHORE_TOP: f64 = SEA_LEVEL + 0.3;
/// No hill is higher than this.
const HIGHEST: f64 = 240.0;
/// A larger error is never allowed, at any distance. It could put water where the sea has a hole for the island.
const MAX_ERROR: f64 = 12.0;
/// Haze is computed at the vertices, so even flat ground counts as having this error for each metre of hypotenuse.
const MIN_ERROR_PER_METRE: f64 = 0.002;

/// The `#define`s of each variant of `shaders/land.frag`, and whether it is blended.
pub const VARIANTS: [(&[&str], bool); 5] = [
    (&["DETAIL"], false),
    (&[], false),
    (&["DETAIL", "SHORE"], true),
    (&["SHORE"], true),
    (&["FEATHERED"], true),
];

/// A vertex holds its position and its opacity. The height is that of the ground, even under the sea.
pub struct TerrainMesh {
    pub triangles: Triangles<4>,
    /// The range of indices to draw with each of the [`VARIANTS`]. Each is in order from near to far, so that the depth
    /// test saves the work of shading what is hidden.
    pub variants: [Range<usize>; VARIANTS.len()],
}

#[derive(Clone, Copy)]
struct Corner {
    point: usize,
    position: Vec3,
}

impl Corner {
    /// Returns the corner's offset from `eye` as it is drawn. The shader lifts the sea floor to the surface.
    fn offset_from(self, eye: Vec3) -> Vec3 {
        Vec3::new(self.position.x, self.position.y.max(SEA_LEVEL), self.position.z) - eye
    }
}

/// The triangles of the island that can be seen in one view, from near to far.
pub struct VisibleGround {
    triangles: Vec<[Corner; 3]>,
}

struct Search<'a> {
    heights: &'a Heights,
    volume: &'a mut ViewVolume,
    /// The largest error that is left out, as an angle in radians.
    tolerance: f64,
    /// Whether triangles are kept even if they face away from the eye, or are behind other ground.
    sees_through: bool,
    found: Vec<[Corner; 3]>,
}

impl Search<'_> {
    fn corner(&self, point: usize) -> Corner {
        let place = heights::place(point);
        Corner { point, position: Vec3::new(place.x, self.heights.heights[point].into(), place.y) }
    }

    /// Adds two neighbouring triangles, the nearer one first.
    fn add_pair(&mut self, first: [Corner; 3], second: [Corner; 3]) {
        let distance = |corners: &[Corner; 3]| {
            let sum: Vec3 = corners.iter().map(|corner| corner.position).sum();
            (sum / 3.0 - self.volume.eye).xz().norm_squared()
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
        if [a, b, apex].iter().all(|corner| corner.position.xz().amax() <= LAWN_HALF_WIDTH) {
            return;
        }
        if length < 1.5 * SPACING {
            return self.add_unsplit([a, b, apex]);
        }
        let mut corner = self.corner(usize::midpoint(a.point, b.point));
        let error = f64::from(self.heights.errors[corner.point]).max(MIN_ERROR_PER_METRE * length);
        let offset = middle - self.volume.eye;
        let rise = (a.position.y - middle.y).abs().max((apex.position.y - middle.y).abs());
        let margin = 1.5 * f64::from(self.heights.errors[corner.point]);
        let top = [a, b, apex].map(|corner| corner.offset_from(self.volume.eye) + Vec3::y() * margin);
        if !self.volume.is_in_frustum(offset, 0.5 * length + rise + margin + 8.0)
            || self.volume.skyline.hides(top)
        {
            return;
        }
        // This is the distance to the nearest of all the finer points that need this one.
        // So a point is never wanted unless the points that it needs are wanted too.
        let distance =
            (offset.xz().norm() - 1.21 * length).max(0.0).hypot((self.volume.eye.y - HIGHEST).max(0.0));
        let visibility = error / (self.tolerance * distance).min(MAX_ERROR);
        if visibility > 1.0 {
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
        let [a, b, c] = corners.map(|corner| corner.offset_from(self.volume.eye));
        if self.sees_through {
            self.found.push(corners);
        } else if (b - a).cross(&(c - a)).dot(&a) < 0.0 && !self.volume.skyline.hides([a, b, c]) {
            self.found.push(corners);
            for edge in [[a, b], [b, c], [c, a]].into_iter().filter(|&edge| is_far_edge(edge)) {
                self.volume.skyline.raise(edge);
            }
        }
    }
}

impl VisibleGround {
    /// Chooses the triangles, allowing an error of `tolerance_pixels` in the ground's shape. Unless the eye
    /// `sees_through` the ground, they are added to the skyline of `volume`.
    pub fn find(
        heights: &Heights,
        volume: &mut ViewVolume,
        tolerance_pixels: f64,
        sees_through: bool,
    ) -> Self {
        let tolerance = tolerance_pixels * volume.pixel_angle;
        let mut search = Search { heights, volume, tolerance, sees_through, found: Vec::new() };
        let [south_west, south_east, north_west, north_east] =
            [0, SQUARES, SQUARES * POINTS, POINTS * POINTS - 1].map(|point| search.corner(point));
        search.add_pair([south_west, north_east, south_east], [north_east, south_west, north_west]);
        Self { triangles: search.found }
    }

    pub fn mesh(&self, volume: &ViewVolume) -> TerrainMesh {
        let variant_of = |corners: &[Corner; 3]| {
            let is_near = |corner: &Corner| {
                corner.offset_from(volume.eye).norm() * volume.pixel_angle < MAX_DETAIL_PIXEL
            };
            let is_shore = corners.iter().any(|corner| corner.position.y < SHORE_TOP);
            2 * usize::from(is_shore) + usize::from(!corners.iter().any(is_near))
        };
        let chosen: Vec<usize> = self.triangles.iter().map(variant_of).collect();
        let mut triangles = Triangles::default();
        let variants = std::array::from_fn(|variant| {
            let first = triangles.indices.len();
            if variant == VARIANTS.len() - 1 {
                self.feather_outlines(&mut triangles, volume);
            } else {
                let of_variant = self.triangles.iter().zip(&chosen).filter(|&(_, &chosen)| chosen == variant);
                add_triangles(&mut triangles, of_variant.map(|(corners, _)| corners));
            }
            first..triangles.indices.len()
        });
        TerrainMesh { triangles, variants }
    }

    /// Returns the ground that is higher than the lawn.
    pub fn hills(&self) -> Triangles<4> {
        let is_hill = |corners: &&[Corner; 3]| corners.iter().any(|corner| corner.position.y > 0.01);
        let mut triangles = Triangles::default();
        add_triangles(&mut triangles, self.triangles.iter().filter(is_hill));
        triangles
    }

    /// A triangle's far edge is on an outline if no visible triangle continues the ground beyond it.
    fn feather_outlines(&self, triangles: &mut Triangles<4>, volume: &ViewVolume) {
        let edges = self.triangles.iter().flat_map(|&[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]]);
        let ends = |[from, to, _]: &[Corner; 3]| [from, to].map(|corner| corner.offset_from(volume.eye));
        let mut near_edges: Vec<usize> = edges
            .clone()
            .filter(|edge| !is_far_edge(ends(edge)))
            .map(|[from, to, _]| edge_number(from, to))
            .collect();
        near_edges.sort_unstable();
        for edge @ [from, to, inside] in edges.filter(|edge| is_far_edge(ends(edge))) {
            let is_above_sea = from.position.y.min(to.position.y) > SEA_LEVEL;
            if is_above_sea && near_edges.binary_search(&edge_number(from, to)).is_err() {
                let [from_step, to_step] = volume.feather(ends(&edge), inside.offset_from(volume.eye));
                let (from, to) = (from.position, to.position);
                let corners =
                    [from.push(1.0), to.push(1.0), (to + to_step).push(0.0), (from + from_step).push(0.0)];
                triangles.add_polygon(corners.map(Into::into));
            }
        }
    }
}

/// Returns true if an edge is on the side of its triangle that is away from the eye, as seen from above.
fn is_far_edge([from, to]: [Vec3; 2]) -> bool {
    from.cross(&to).y > 0.0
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
