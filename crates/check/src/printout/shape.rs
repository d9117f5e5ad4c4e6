//! Whether a printed matrix is a rotation, to within its digits, and what it is if not.

use triad_camera::rotation::{self, Mat3, Mat4, Vec3};

use super::precision::Precision;

/// What a run of f32 arithmetic leaves in a cell, however many digits are printed.
const F32_DRIFT: f64 = 5e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Mirrored,
    Scaled,
    Sheared,
    Projection,
    NotFinite,
}

impl Problem {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mirrored => "mirrored",
            Self::Scaled => "scaled",
            Self::Sheared => "sheared",
            Self::Projection => "projection",
            Self::NotFinite => "not-finite",
        }
    }
}

pub(super) fn slack(precision: Precision, value: f64) -> f64 {
    precision.slack(value) + F32_DRIFT * value.abs().max(1.0)
}

/// Whether the last row is 0 0 0 1. Those four are not worked out, so they are not rounded either.
pub(crate) fn is_affine(matrix: &Mat4, precision: Precision) -> bool {
    let wanted = [0.0, 0.0, 0.0, 1.0];
    matrix.row(3).iter().zip(wanted).all(|(&cell, wanted)| (cell - wanted).abs() <= slack(precision, wanted))
}

/// The three rows or the three columns of a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Axes {
    pub are_rows: bool,
    pub lengths: Vec3,
    are_unit: bool,
    /// The pair that is furthest from a right angle, and the degrees between them, unless the digits excuse it.
    pub skew: Option<([usize; 2], f64)>,
}

impl Axes {
    fn of_columns(block: &Mat3, are_rows: bool, precision: Precision) -> Self {
        let (sizes, slacks) = (block.abs(), block.map(|cell| slack(precision, cell)));
        // The most that rounding could add to each dot product.
        let excuse = sizes.tr_mul(&slacks) + slacks.tr_mul(&sizes) + slacks.tr_mul(&slacks);
        let dots = block.tr_mul(block);
        let degrees = |[a, b]: [usize; 2]| block.column(a).angle(&block.column(b)).to_degrees();
        let skews =
            [[0, 1], [1, 2], [0, 2]].into_iter().filter(|&[a, b]| dots[(a, b)].abs() > excuse[(a, b)]);
        Self {
            are_rows,
            lengths: dots.diagonal().map(f64::sqrt),
            are_unit: (0..3).all(|axis| (dots[(axis, axis)] - 1.0).abs() <= excuse[(axis, axis)].min(0.5)),
            skew: skews
                .map(|pair| (pair, degrees(pair)))
                .max_by(|a, b| (a.1 - 90.0).abs().total_cmp(&(b.1 - 90.0).abs())),
        }
    }
}

/// Of a matrix's 3×3 block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shape {
    /// The columns, unless the rows tell a simpler story: scaling after a turn leaves only the rows square.
    pub axes: Axes,
    pub determinant: f64,
    /// Whether it squashes the world to a plane or less.
    pub is_flat: bool,
    keeps_volume: bool,
}

impl Shape {
    pub(super) fn of(matrix: &Mat4, precision: Precision) -> Self {
        let block = rotation::block(matrix);
        let [columns, rows] = [(block, false), (block.transpose(), true)]
            .map(|(m, are_rows)| Axes::of_columns(&m, are_rows, precision));
        let oddness = |axes: Axes| (axes.skew.is_some(), !axes.are_unit);
        let determinant = block.determinant();
        Self {
            axes: if oddness(rows) < oddness(columns) { rows } else { columns },
            determinant,
            is_flat: determinant.abs() <= 1e-9 * columns.lengths.product(),
            keeps_volume: (determinant.abs() - 1.0).abs() <= 6.0 * slack(precision, 1.0),
        }
    }

    pub(super) fn is_orthogonal(&self) -> bool {
        self.axes.skew.is_none() && !self.is_flat
    }

    pub(super) fn problems(&self) -> Vec<Problem> {
        let is_sheared = self.axes.skew.is_some();
        // A shear lengthens an axis by itself.
        let is_scaled = !(self.axes.are_unit || is_sheared && self.keeps_volume);
        [
            (Problem::Mirrored, self.determinant < 0.0 && !self.is_flat),
            (Problem::Scaled, is_scaled),
            (Problem::Sheared, is_sheared),
        ]
        .into_iter()
        .filter_map(|(problem, is_present)| is_present.then_some(problem))
        .collect()
    }
}
