//! What the shaders need to know of the waves, worked out once a frame: slopes, caustics and shadows.

use nalgebra::Vector3;

use super::light::{self, SUN};
use super::models::KERB_HEIGHT;
use crate::bodies::{Body, Shape};
use crate::rotation::Vec3;
use crate::water::{CELL_WIDTH, CELLS, HALF_WIDTH, Water};

/// Caustics are thin lines, so their map has two texels to a cell.
pub const SUNLIGHT_TEXELS: usize = 2 * CELLS;
const TEXEL_WIDTH: f64 = CELL_WIDTH / 2.0;
/// How far a unit of slope moves a ray of sunlight by the time it reaches the floor, in metres.
const CAUSTIC_LEVER: f32 = 1.5;
/// The width of a shadow's soft edge, in metres.
const PENUMBRA: f32 = 0.16;

pub struct WaterMaps {
    /// Of each cell, at the moment drawn.
    pub heights: Vec<f32>,
    /// Of each cell, along x and z.
    pub slopes: Vec<[f32; 2]>,
    /// For the sunlight that enters at each texel: the factor by which its area has grown
    /// at the floor, and the share of it that no wall or body stops.
    pub sunlight: Vec<[f32; 2]>,
    spreads: Vec<f32>,
    widened_spreads: Vec<f32>,
}

impl Default for WaterMaps {
    fn default() -> Self {
        Self {
            heights: vec![0.0; CELLS * CELLS],
            slopes: vec![[0.0; 2]; CELLS * CELLS],
            sunlight: vec![[0.0; 2]; SUNLIGHT_TEXELS * SUNLIGHT_TEXELS],
            spreads: vec![0.0; CELLS * CELLS],
            widened_spreads: vec![0.0; CELLS * SUNLIGHT_TEXELS],
        }
    }
}

impl WaterMaps {
    pub fn update(&mut self, water: &Water, seconds_ahead: f64, bodies: &[Body]) {
        self.heights
            .iter_mut()
            .zip(water.heights_after(seconds_ahead as f32))
            .for_each(|(slot, height)| *slot = height);
        self.differentiate();
        self.refine_spreads();
        bodies.iter().for_each(|body| self.cast_shadow(body));
    }

    fn differentiate(&mut self) {
        let (per_two_cells, bend) =
            (0.5 / CELL_WIDTH as f32, CAUSTIC_LEVER / (CELL_WIDTH * CELL_WIDTH) as f32);
        let rows = self.slopes.chunks_exact_mut(CELLS).zip(self.spreads.chunks_exact_mut(CELLS));
        for (row, (slopes, spreads)) in rows.enumerate() {
            let [south, here, north] =
                [-1, 0, 1].map(|step| padded(clamped_row(&self.heights, CELLS, row, step)));
            for (x, (slope, spread)) in (2..CELLS + 2).zip(slopes.iter_mut().zip(spreads)) {
                *slope = [(here[x + 1] - here[x - 1]) * per_two_cells, (north[x] - south[x]) * per_two_cells];
                // A crest is a lens. The determinant says how it scales a small patch of light.
                let along_x = 1.0 + bend * (here[x + 1] + here[x - 1] - 2.0 * here[x]);
                let along_z = 1.0 + bend * (north[x] + south[x] - 2.0 * here[x]);
                let shear = 0.25 * bend * (north[x + 1] - north[x - 1] - south[x + 1] + south[x - 1]);
                *spread = along_x * along_z - shear * shear;
            }
        }
    }

    /// Doubles the resolution along x and then along z, and lays the kerb's shadow on the way.
    fn refine_spreads(&mut self) {
        for (spreads, widened) in
            self.spreads.chunks_exact(CELLS).zip(self.widened_spreads.chunks_exact_mut(SUNLIGHT_TEXELS))
        {
            let s = padded(spreads);
            for (x, pair) in widened.as_chunks_mut().0.iter_mut().take(CELLS).enumerate() {
                *pair = [
                    quarter_way([s[x + 3], s[x + 2], s[x + 1], s[x]]),
                    quarter_way([s[x + 1], s[x + 2], s[x + 3], s[x + 4]]),
                ];
            }
        }

        let past_kerb = |texel: usize, toward_sun: f64| {
            let room = HALF_WIDTH - texel_centre(texel) - toward_sun * KERB_HEIGHT / SUN.y;
            (0.5 + room as f32 / (2.0 * PENUMBRA)).clamp(0.0, 1.0)
        };
        let lit_across: [f32; SUNLIGHT_TEXELS] = std::array::from_fn(|column| past_kerb(column, SUN.x * 1.5));
        for (row, texels) in self.sunlight.chunks_exact_mut(SUNLIGHT_TEXELS).enumerate() {
            let toward = if row % 2 == 0 { -1 } else { 1 };
            let [a, b, c, d] = [-1, 0, 1, 2].map(|step| {
                &clamped_row(&self.widened_spreads, SUNLIGHT_TEXELS, row / 2, step * toward)
                    [..SUNLIGHT_TEXELS]
            });
            let lit = past_kerb(row, SUN.z);
            for (x, texel) in texels[..SUNLIGHT_TEXELS].iter_mut().enumerate() {
                *texel = [quarter_way([a[x], b[x], c[x], d[x]]), lit * lit_across[x]];
            }
        }
    }

    /// Light can be stopped on its way to the surface or on its way down from it.
    fn cast_shadow(&mut self, body: &Body) {
        let radius = body.shape.outer_radius() + f64::from(PENUMBRA);
        let unturn = body.attitude.inverse().to_rotation_matrix().cast::<f32>();
        for ray in [SUN, -light::in_water(SUN)] {
            // The places from which this ray can meet the body, out to where it clears its top or its bottom.
            let far_end = body.position - ray * ((body.position.y + radius.copysign(ray.y)) / ray.y);
            let span = |axis: usize| {
                let (low, high) =
                    (body.position[axis].min(far_end[axis]), body.position[axis].max(far_end[axis]));
                let texel =
                    |metres: f64| (((metres + HALF_WIDTH) / TEXEL_WIDTH) as usize).min(SUNLIGHT_TEXELS);
                texel(low - radius)..texel(high + radius)
            };
            let (direction, step) = (unturn * ray.cast(), unturn * Vector3::x() * TEXEL_WIDTH as f32);
            let columns = span(0);
            for row in span(2) {
                let first = unturn
                    * (Vec3::new(texel_centre(columns.start), 0.0, texel_centre(row)) - body.position).cast();
                let texels = &mut self.sunlight[row * SUNLIGHT_TEXELS..][columns.clone()];
                shade_row(texels, body.shape, first, step, direction);
            }
        }
    }
}

/// Darkens texels whose rays meet `shape`. All is in the body's own frame, and the first ray starts at `first`.
fn shade_row(
    texels: &mut [[f32; 2]],
    shape: Shape,
    first: Vector3<f32>,
    step: Vector3<f32>,
    direction: Vector3<f32>,
) {
    let size = shape.inner_radius() as f32;
    let per_metre = direction.map(|part| 1.0 / (part + 1e-7));
    let starts = (0_u16..).map(|column| first + step * f32::from(column));
    let shade =
        |texel: &mut [f32; 2], clearance: f32| texel[1] *= (0.5 + clearance / PENUMBRA).clamp(0.0, 1.0);
    match shape {
        Shape::Sphere { .. } => texels.iter_mut().zip(starts).for_each(|(texel, start)| {
            let nearest = start - direction * start.dot(&direction).min(0.0);
            shade(texel, nearest.norm() - size);
        }),
        Shape::Cube { .. } => texels.iter_mut().zip(starts).for_each(|(texel, start)| {
            let (middle, half) = (-start.component_mul(&per_metre), per_metre.abs() * size);
            let (enter, leave) = (middle - half, middle + half);
            shade(
                texel,
                0.5 * (enter.x.max(enter.y).max(enter.z).max(0.0) - leave.x.min(leave.y).min(leave.z)),
            );
        }),
    }
}

fn texel_centre(texel: usize) -> f64 {
    (texel as f64 + 0.5) * TEXEL_WIDTH - HALF_WIDTH
}

fn clamped_row(field: &[f32], width: usize, row: usize, step: isize) -> &[f32] {
    &field[row.saturating_add_signed(step).min(CELLS - 1) * width..][..width]
}

/// With each end repeated twice.
fn padded(row: &[f32]) -> [f32; CELLS + 4] {
    let mut padded = [row[0]; CELLS + 4];
    padded[2..CELLS + 2].copy_from_slice(row);
    padded[CELLS + 2..].fill(row[CELLS - 1]);
    padded
}

/// The Catmull-Rom curve through four evenly spaced values, a quarter of the way from the second to the third.
fn quarter_way([a, b, c, d]: [f32; 4]) -> f32 {
    (-9.0 * a + 111.0 * b + 29.0 * c - 3.0 * d) * (1.0 / 128.0)
}
