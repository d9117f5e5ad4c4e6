//! The surface's triangles for one view, sorted by which rays might meet a body.

use std::ops::Range;

use super::light;
use super::models::KERB_HEIGHT;
use super::shapes::quad_indices;
use super::water_maps::WaterMaps;
use crate::bodies::Body;
use crate::rotation::Vec3;
use crate::water::{CELL_WIDTH, CELLS, HALF_WIDTH};

/// Bits of a variant's number.
pub const BODIES_IN_AIR: usize = 1;
pub const BODIES_IN_WATER: usize = 2;
pub const VARIANTS: usize = 4;
/// The surface is sorted in at most this many patches a side.
const MOST_PATCHES: usize = 32;

#[derive(Default)]
pub struct WaterMesh {
    pub vertices: Vec<[f32; 3]>,
    pub indices: Vec<u16>,
    /// The part of `indices` for each variant of the shader.
    pub variants: [Range<usize>; VARIANTS],
}

impl WaterMesh {
    /// `quads` a side must divide the number of cells.
    pub fn new(maps: &WaterMaps, bodies: &[Body], eye: Vec3, quads: usize) -> Self {
        let corners = (0..=quads).flat_map(|row| (0..=quads).map(move |column| (column, row)));
        let vertices =
            corners.map(|(column, row)| corner(maps, column * CELLS / quads, row * CELLS / quads)).collect();

        let patches = quads.min(MOST_PATCHES);
        let (quads_per_patch, mut sorted) = (quads / patches, [const { Vec::new() }; VARIANTS]);
        for (column, row) in (0..patches).flat_map(|row| (0..patches).map(move |column| (column, row))) {
            let variant = Patch::new(maps, column, row, CELLS / patches).variant(bodies, eye);
            for quad_row in row * quads_per_patch..(row + 1) * quads_per_patch {
                let first = quad_row * (quads + 1) + column * quads_per_patch;
                sorted[variant].extend(
                    (first..first + quads_per_patch).flat_map(|corner| quad_indices(corner, quads + 1)),
                );
            }
        }

        let mut indices = Vec::new();
        let variants = sorted.map(|part: Vec<u16>| {
            indices.extend(&part);
            indices.len() - part.len()..indices.len()
        });
        Self { vertices, indices, variants }
    }
}

/// The vertex where four cells meet. At a wall the water is kept from lapping over the kerb.
fn corner(maps: &WaterMaps, column: usize, row: usize) -> [f32; 3] {
    let either_side = |line: usize| [line.saturating_sub(1), line.min(CELLS - 1)];
    let sum: f32 =
        either_side(row).iter().flat_map(|z| either_side(column).map(|x| maps.heights[z * CELLS + x])).sum();
    let [x, z] = [column, row].map(|line| line as f64 * CELL_WIDTH - HALF_WIDTH);
    let ceiling = 0.9 * KERB_HEIGHT + HALF_WIDTH - x.abs().max(z.abs());
    [x as f32, (sum / 4.0).min(ceiling as f32), z as f32]
}

/// A square of cells, summed up generously enough that no ray from it is overlooked.
struct Patch {
    centre: Vec3,
    radius: f64,
    steepest: f64,
}

impl Patch {
    fn new(maps: &WaterMaps, column: usize, row: usize, cells: usize) -> Self {
        let slopes =
            (0..cells).flat_map(|z| &maps.slopes[(row * cells + z) * CELLS + column * cells..][..cells]);
        let steepest = f64::from(slopes.map(|[x, z]| x * x + z * z).fold(0.0, f32::max).sqrt());
        let centre =
            Vec3::from(corner(maps, column * cells + cells / 2, row * cells + cells / 2).map(f64::from));
        Self { centre, radius: 0.71 * cells as f64 * CELL_WIDTH * (1.0 + steepest), steepest }
    }

    /// Follows both rays off flat water, and widens each into a cone by what the slopes could add.
    fn variant(&self, bodies: &[Body], eye: Vec3) -> usize {
        let range = (self.centre - eye).norm().max(1e-9);
        let direction = (self.centre - eye) / range;
        let fan = self.radius / range;
        let meets = |ray: Vec3, spread: f64| {
            bodies.iter().any(|body| {
                let to_body = body.position - self.centre;
                let along = to_body.dot(&ray).max(0.0);
                let reach = body.shape.outer_radius() + self.radius + spread * along;
                (to_body - ray * along).norm_squared() < reach * reach
            })
        };
        let upward = Vec3::new(direction.x, direction.y.abs(), direction.z);
        let downward = Vec3::new(direction.x, -upward.y, direction.z);
        let in_air = meets(upward, fan + 2.0 * self.steepest);
        let in_water = meets(light::in_water(downward), fan + 0.7 * self.steepest);
        usize::from(in_air) * BODIES_IN_AIR + usize::from(in_water) * BODIES_IN_WATER
    }
}
