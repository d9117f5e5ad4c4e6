//! What the shaders need to know of the waves, worked out once a frame: slopes, caustics and shadows.

use nalgebra::Vector3;
use triad_camera::rotation::Vec3;
use triad_sim::bodies::{Body, Shape};
use triad_sim::water::{CELL_WIDTH, CELLS, HALF_WIDTH, Water};

use crate::render::constants::{KERB_HEIGHT, SUNLIGHT_TEXELS};
use crate::render::light::{self, SUN};

const TEXEL_WIDTH: f64 = CELL_WIDTH / 2.0;
/// How far a unit of slope moves a ray of sunlight by the time it reaches the floor, in metres.
/// The true figure is about 1. This stands in for the ripples, finer than a cell, that focus light in a real pool.
const CAUSTIC_LEVER: f32 = 3.2;
/// The width of a shadow's soft edge, in metres.
const PENUMBRA: f32 = 0.2;
/// A shadow is stored as light spread this thinly, so that one map holds both.
const SHADOW_SPREAD: f32 = 8.0;

/// Each field runs by rows from the south-west corner.
pub struct WaterMaps {
    /// Of each cell, at the moment drawn.
    pub heights: Vec<f32>,
    /// Of each cell, along x and along z.
    pub slopes: [Vec<f32>; 2],
    /// For the sunlight that enters at each texel, the factor by which its area has grown at the floor.
    pub sunlight: Vec<f32>,
    spreads: Vec<f32>,
    widened_spreads: Vec<f32>,
}

impl Default for WaterMaps {
    fn default() -> Self {
        let cells = || vec![0.0; CELLS * CELLS];
        Self {
            heights: cells(),
            slopes: [cells(), cells()],
            sunlight: vec![0.0; SUNLIGHT_TEXELS * SUNLIGHT_TEXELS],
            spreads: cells(),
            widened_spreads: vec![0.0; CELLS * SUNLIGHT_TEXELS],
        }
    }
}

impl WaterMaps {
    pub fn update(&mut self, water: &Water, seconds_ahead: f64, bodies: &[Body]) {
        self.heights.clear();
        self.heights.extend(water.heights_after(seconds_ahead as f32));
        self.differentiate();
        self.refine_spreads();
        self.cast_kerbs_shadow();
        bodies.iter().for_each(|body| self.cast_shadow(body));
    }

    /// The point of the surface where four cells meet. At a wall the water is kept from lapping over the kerb.
    pub fn corner(&self, column: usize, row: usize) -> [f32; 3] {
        let [[west, east], [south, north]] =
            [column, row].map(|line| [line.saturating_sub(1), line.min(CELLS - 1)]);
        let height = |x: usize, z: usize| self.heights[z * CELLS + x];
        let mean =
            0.25 * (height(west, south) + height(east, south) + height(west, north) + height(east, north));
        let [x, z] = [column, row].map(|line| line as i32 as f32 * CELL_WIDTH as f32 - HALF_WIDTH as f32);
        [x, mean.min((0.9 * KERB_HEIGHT + HALF_WIDTH) as f32 - x.abs().max(z.abs())), z]
    }

    fn differentiate(&mut self) {
        let (per_two_cells, bend) =
            (0.5 / CELL_WIDTH as f32, CAUSTIC_LEVER / (CELL_WIDTH * CELL_WIDTH) as f32);
        for row in 0..CELLS {
            let [south, here, north] = [-1, 0, 1].map(|step| padded(clamped_row(&self.heights, row, step)));
            let [slopes_x, slopes_z] =
                self.slopes.each_mut().map(|slopes| &mut slopes.as_chunks_mut::<CELLS>().0[row]);
            let spreads = &mut self.spreads.as_chunks_mut::<CELLS>().0[row];
            for cell in 0..CELLS {
                let x = cell + 2;
                slopes_x[cell] = (here[x + 1] - here[x - 1]) * per_two_cells;
                slopes_z[cell] = (north[x] - south[x]) * per_two_cells;
                // A crest is a lens. The determinant says how it scales a small patch of light.
                let along_x = 1.0 + bend * (here[x + 1] + here[x - 1] - 2.0 * here[x]);
                let along_z = 1.0 + bend * (north[x] + south[x] - 2.0 * here[x]);
                let shear = 0.25 * bend * (north[x + 1] - north[x - 1] - south[x + 1] + south[x - 1]);
                spreads[cell] = along_x * along_z - shear * shear;
            }
        }
    }

    /// Doubles the resolution along x and then along z.
    fn refine_spreads(&mut self) {
        for (spreads, widened) in
            self.spreads.as_chunks().0.iter().zip(self.widened_spreads.as_chunks_mut::<SUNLIGHT_TEXELS>().0)
        {
            let s = padded(spreads);
            for x in 0..CELLS {
                widened[2 * x] = quarter_way([s[x + 3], s[x + 2], s[x + 1], s[x]]);
                widened[2 * x + 1] = quarter_way([s[x + 1], s[x + 2], s[x + 3], s[x + 4]]);
            }
        }
        for (row, texels) in self.sunlight.as_chunks_mut::<SUNLIGHT_TEXELS>().0.iter_mut().enumerate() {
            let toward = if row % 2 == 0 { -1 } else { 1 };
            let [a, b, c, d] = [-1, 0, 1, 2]
                .map(|step| clamped_row::<SUNLIGHT_TEXELS>(&self.widened_spreads, row / 2, step * toward));
            (0..SUNLIGHT_TEXELS).for_each(|x| texels[x] = quarter_way([a[x], b[x], c[x], d[x]]));
        }
    }

    /// The sun is in the north-east. Reads beyond the map get its edge, so this is the walls' shadow too.
    fn cast_kerbs_shadow(&mut self) {
        let edge = |toward_sun: f64| HALF_WIDTH - toward_sun * KERB_HEIGHT / SUN.y;
        let first_column = texel_at(edge(SUN.x) - f64::from(PENUMBRA));
        for (row, texels) in self.sunlight.chunks_exact_mut(SUNLIGHT_TEXELS).enumerate() {
            let clearance = (edge(SUN.z) - texel_centre(row)) as f32;
            if clearance < PENUMBRA {
                texels.iter_mut().for_each(|texel| shade(texel, clearance));
            }
            (first_column..SUNLIGHT_TEXELS)
                .for_each(|column| shade(&mut texels[column], (edge(SUN.x) - texel_centre(column)) as f32));
        }
    }

    /// Light can be stopped on its way to the surface or on its way down from it.
    fn cast_shadow(&mut self, body: &Body) {
        let radius = body.shape.outer_radius() + f64::from(PENUMBRA);
        let unturn = body.attitude.inverse().to_rotation_matrix().cast::<f32>();
        for ray in [SUN, -light::in_water(SUN)] {
            // The places from which this ray can meet the body, out to where it clears its top or its bottom.
            let far_end = body.position - ray * ((body.position.y + radius.copysign(ray.y)) / ray.y);
            let (low, high) = body.position.inf_sup(&far_end);
            let [columns, rows] =
                [0, 2].map(|axis| texel_at(low[axis] - radius)..texel_at(high[axis] + radius));
            let (direction, step) = (unturn * ray.cast(), unturn * Vector3::x() * TEXEL_WIDTH as f32);
            for row in rows {
                let first = Vec3::new(texel_centre(columns.start), 0.0, texel_centre(row)) - body.position;
                shade_row(
                    &mut self.sunlight[row * SUNLIGHT_TEXELS..][columns.clone()],
                    body.shape,
                    unturn * first.cast(),
                    step,
                    direction,
                );
            }
        }
    }
}

/// For a ray that misses something by `clearance`, which is negative for a hit.
fn shade(spread: &mut f32, clearance: f32) {
    let dark = (0.5 - clearance * PENUMBRA.recip()).clamp(0.0, 1.0);
    *spread = if dark > 0.0 { spread.abs() + SHADOW_SPREAD * dark * dark } else { *spread };
}

/// Darkens texels whose rays meet `shape`. All is in the body's own frame, and the first ray starts at `first`.
fn shade_row(
    texels: &mut [f32],
    shape: Shape,
    first: Vector3<f32>,
    step: Vector3<f32>,
    direction: Vector3<f32>,
) {
    let size = shape.inner_radius() as f32;
    let per_metre = direction.map(|part| 1.0 / (part + 1e-7));
    let rays =
        texels.iter_mut().enumerate().map(|(column, texel)| (texel, first + step * column as i32 as f32));
    match shape {
        Shape::Sphere { .. } => rays.for_each(|(texel, start)| {
            let nearest = start - direction * start.dot(&direction).min(0.0);
            shade(texel, nearest.norm() - size);
        }),
        Shape::Cube { .. } => rays.for_each(|(texel, start)| {
            let (middle, half) = (-start.component_mul(&per_metre), per_metre.abs() * size);
            let (entry, exit) = (middle - half, middle + half);
            shade(texel, 0.5 * (entry.x.max(entry.y).max(entry.z).max(0.0) - exit.x.min(exit.y).min(exit.z)));
        }),
    }
}

fn texel_centre(texel: usize) -> f64 {
    (texel as f64 + 0.5) * TEXEL_WIDTH - HALF_WIDTH
}

fn texel_at(metres: f64) -> usize {
    (((metres + HALF_WIDTH) / TEXEL_WIDTH) as usize).min(SUNLIGHT_TEXELS)
}

fn clamped_row<const WIDTH: usize>(field: &[f32], row: usize, step: isize) -> &[f32; WIDTH] {
    &field.as_chunks().0[row.saturating_add_signed(step).min(CELLS - 1)]
}

/// With each end repeated twice.
fn padded(row: &[f32; CELLS]) -> [f32; CELLS + 4] {
    let mut padded = [row[0]; CELLS + 4];
    padded[2..CELLS + 2].copy_from_slice(row);
    padded[CELLS + 2..].fill(row[CELLS - 1]);
    padded
}

/// The Catmull-Rom curve through four evenly spaced values, a quarter of the way from the second to the third.
fn quarter_way([a, b, c, d]: [f32; 4]) -> f32 {
    (-9.0 * a + 111.0 * b + 29.0 * c - 3.0 * d) * (1.0 / 128.0)
}
