//! The lens inside a perspective matrix, alone or already multiplied by a view.

use triad_camera::rotation::{Mat3, Mat4, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective {
    /// Vertical, in radians.
    pub field_of_view: f64,
    /// Width over height.
    pub aspect: f64,
    /// A point `d` in front of the eye gets the depth `a + b / d`.
    a: f64,
    b: f64,
    /// Right, up and front as rows, in the matrix's own coordinates.
    pub(super) axes: Mat3,
    pub(super) eye: Vec3,
    pub(super) is_off_centre: bool,
}

impl Perspective {
    pub(super) fn of(matrix: &Mat4) -> Option<Self> {
        // The last row makes w the distance along front, and any multiple of the matrix draws the same.
        let matrix = matrix / matrix.fixed_view::<1, 3>(3, 0).norm();
        let [x, y, z, front] = [0, 1, 2, 3].map(|row| matrix.fixed_view::<1, 3>(row, 0).transpose());
        let [right, up, stray] = [x, y, z].map(|row| row - front * row.dot(&front));
        let (a, lean) = (z.dot(&front), y.dot(&front));
        let eye = -Mat3::from_columns(&[x, y, front]).transpose().try_inverse()?
            * Vec3::new(matrix.m14, matrix.m24, matrix.m44);
        let lens = Self {
            field_of_view: ((1.0 - lean) / up.norm()).atan() + ((1.0 + lean) / up.norm()).atan(),
            aspect: up.norm() / right.norm(),
            a,
            b: matrix.m34 - a * matrix.m44,
            axes: Mat3::from_columns(&[right.normalize(), up.normalize(), front]).transpose(),
            eye,
            is_off_centre: lean.abs().max(x.dot(&front).abs()) > 0.02,
        };
        let is_square = lens.axes.row(0).dot(&lens.axes.row(1)).abs() < 0.03;
        (is_square && stray.norm() < 0.03 && lens.b != 0.0 && (lens.b + eye.sum()).is_finite())
            .then_some(lens)
    }

    /// Whether it is a perspective whose w is in metres, as every library's is.
    pub(super) fn is_usual(matrix: &Mat4) -> bool {
        Self::of(matrix).is_some() && (matrix.fixed_view::<1, 3>(3, 0).norm() - 1.0).abs() < 0.01
    }

    /// Whether it undoes a usual perspective, and is not one itself.
    pub(super) fn is_an_inverse(matrix: &Mat4) -> bool {
        !Self::is_usual(matrix) && matrix.try_inverse().is_some_and(|inverse| Self::is_usual(&inverse))
    }

    /// Whether a view has been multiplied in.
    pub(super) fn has_a_view(&self) -> bool {
        self.eye.amax() > 1e-6 || (self.axes.abs() - Mat3::identity()).amax() > 1e-6
    }

    /// Whether depth falls with distance.
    pub(super) fn is_reversed(&self) -> bool {
        self.b > 0.0
    }

    /// Near and far, if depths run from `least` to 1. Far may be infinite.
    pub fn clip(&self, least: f64) -> [f64; 2] {
        self.clip_if_off_by(least, 0.0)
    }

    /// Far hangs on the last digits of `a`.
    pub(super) fn clip_if_off_by(&self, least: f64, error: f64) -> [f64; 2] {
        let distance = |depth: f64| {
            Some(self.b / (depth - self.a - error)).filter(|&d| d > 0.0).unwrap_or(f64::INFINITY)
        };
        if self.is_reversed() { [1.0, least] } else { [least, 1.0] }.map(distance)
    }
}
