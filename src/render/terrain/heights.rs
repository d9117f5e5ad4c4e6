//! The island's heights, sampled on a square grid.

use nalgebra::{Vector2, vector};
use triad_sim::landscape::{HALF_WIDTH, SEA_LEVEL, ground_height};

use crate::render::constants::LAWN_HALF_WIDTH;

/// The number of squares along each side of the grid. It must be a power of two.
pub const SQUARES: usize = 512;
/// The number of points along each side.
pub const POINTS: usize = SQUARES + 1;
/// The width of one square, in metres.
pub const SPACING: f64 = 2.0 * HALF_WIDTH / SQUARES as f64;

/// Points are numbered row by row from the south-west corner. So the point that is midway between two others has the
/// mean of their numbers.
pub struct Heights {
    pub heights: Vec<f32>,
    /// For each point, how wrong the ground can be if the mesh leaves out that point and all the finer points that
    /// need it. The unit is metres.
    pub errors: Vec<f32>,
}

/// Returns the x and z of a point of the grid.
pub fn place(point: usize) -> Vector2<f64> {
    vector![(point % POINTS) as f64, (point / POINTS) as f64].map(|line| line * SPACING - HALF_WIDTH)
}

impl Heights {
    pub fn sample() -> Self {
        let heights: Vec<f32> =
            (0..POINTS * POINTS).map(|point| ground_height(place(point)) as f32).collect();
        let mut this = Self { errors: vec![0.0; heights.len()], heights };
        // The mesh must always have the middle of each side of the lawn. Then it has the lawn's whole edge.
        let (centre, to_side) = (POINTS * POINTS / 2, (LAWN_HALF_WIDTH / SPACING) as usize);
        for step in [to_side, to_side * POINTS] {
            this.errors[centre - step] = 1e6;
            this.errors[centre + step] = 1e6;
        }
        // A point's error includes those of the finer points that need it, so the finest points go first.
        for half in (0..SQUARES.ilog2()).map(|level| 1 << level) {
            let on_corners = || (0..=SQUARES).step_by(2 * half);
            let between_corners = || (half..SQUARES).step_by(2 * half);
            let step = half as isize;
            for (corner_line, middle_line) in
                on_corners().flat_map(|a| between_corners().map(move |b| (a, b)))
            {
                this.add_error([middle_line, corner_line], [step, 0]);
                this.add_error([corner_line, middle_line], [0, step]);
            }
            for (z, x) in between_corners().flat_map(|z| between_corners().map(move |x| (z, x))) {
                // The diagonals of neighbouring squares run in opposite directions.
                this.add_error([x, z], [step, if (x ^ z) & (2 * half) == 0 { step } else { -step }]);
            }
        }
        this
    }

    /// Measures the error of the point in the middle of a hypotenuse, whose ends are `to_end` and minus that away.
    /// The error is passed on to the right-angle corners of the two triangles that share the hypotenuse.
    fn add_error(&mut self, [x, z]: [usize; 2], [along_x, along_z]: [isize; 2]) {
        let neighbour = |step_x: isize, step_z: isize| {
            let (x, z) = (x.wrapping_add_signed(step_x), z.wrapping_add_signed(step_z));
            (x < POINTS && z < POINTS).then(|| z * POINTS + x)
        };
        // A small error in height moves the shoreline a long way, so heights near it count for more.
        let weighted = |point: usize| {
            let height = self.heights[point];
            height + 8.0 * (height - SEA_LEVEL as f32).clamp(-1.0, 1.0)
        };
        let point = z * POINTS + x;
        let ends = [neighbour(along_x, along_z), neighbour(-along_x, -along_z)];
        let on_hypotenuse = ends.into_iter().flatten().map(weighted).sum::<f32>() / 2.0;
        let error = self.errors[point].max((weighted(point) - on_hypotenuse).abs());
        self.errors[point] = error;
        for corner in [neighbour(-along_z, along_x), neighbour(along_z, -along_x)].into_iter().flatten() {
            self.errors[corner] = self.errors[corner].max(error);
        }
    }
}
