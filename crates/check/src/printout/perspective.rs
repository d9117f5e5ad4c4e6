//! Recovers the lens from a perspective matrix, which may already be multiplied by a view matrix.

use triad_camera::rotation::{Mat3, Mat4, Vec3};

/// The settings of a perspective projection, and the camera of any view that was multiplied into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective {
    /// The vertical field of view, in radians.
    pub field_of_view: f64,
    /// The picture's width divided by its height.
    pub aspect: f64,
    /// A point at distance `d` in front of the eye gets the depth `a + b / d`.
    a: f64,
    b: f64,
    /// Right, up and front as rows, in the matrix's own coordinates.
    pub(super) axes: Mat3,
    pub(super) eye: Vec3,
    pub(super) is_off_centre: bool,
}

impl Perspective {
    /// Returns `None` if `matrix` is not a perspective projection.
    pub(super) fn of(matrix: &Mat4) -> Option<Self> {
        // Any multiple of the matrix draws the same picture. Scale it so that w is the distance along front.
        let matrix = matrix / matrix.fixed_view::<1, 3>(3, 0).norm();
        let [x, y, z, front] = [0, 1, 2, 3].map(|row| matrix.fixed_view::<1, 3>(row, 0).transpose());
        let [right, up, depth_tilt] = [x, y, z].map(|row| row - front * row.dot(&front));
        let a = z.dot(&front);
        let y_offset = y.dot(&front);
        let eye = -Mat3::from_columns(&[x, y, front]).transpose().try_inverse()?
            * Vec3::new(matrix.m14, matrix.m24, matrix.m44);
        let lens = Self {
            field_of_view: ((1.0 - y_offset) / up.norm()).atan() + ((1.0 + y_offset) / up.norm()).atan(),
            aspect: up.norm() / right.norm(),
            a,
            b: matrix.m34 - a * matrix.m44,
            axes: Mat3::from_columns(&[right.normalize(), up.normalize(), front]).transpose(),
            eye,
            is_off_centre: y_offset.abs().max(x.dot(&front).abs()) > 0.02,
        };
        let is_perpendicular = lens.axes.row(0).dot(&lens.axes.row(1)).abs() < 0.03;
        (is_perpendicular && depth_tilt.norm() < 0.03 && lens.b != 0.0 && (lens.b + eye.sum()).is_finite())
            .then_some(lens)
    }

    /// Returns true if `matrix` is a perspective whose w is the unscaled distance, as in every library.
    pub(super) fn is_usual(matrix: &Mat4) -> bool {
        Self::of(matrix).is_some() && (matrix.fixed_view::<1, 3>(3, 0).norm() - 1.0).abs() < 0.01
    }

    /// Returns true if `matrix` is the inverse of a usual perspective, and is not a usual perspective itself.
    pub(super) fn is_an_inverse(matrix: &Mat4) -> bool {
        !Self::is_usual(matrix) && matrix.try_inverse().is_some_and(|inverse| Self::is_usual(&inverse))
    }

    /// Returns true if the projection has been multiplied by a view matrix.
    pub(super) fn has_a_view(&self) -> bool {
        self.eye.amax() > 1e-6 || (self.axes.abs() - Mat3::identity()).amax() > 1e-6
    }

    /// Returns true if depth decreases as distance increases.
    pub(super) fn is_reversed(&self) -> bool {
        self.b > 0.0
    }

    /// Returns the near and far distances, assuming that depth runs from `min_depth` to 1. Far may be infinite.
    pub fn clip(&self, min_depth: f64) -> [f64; 2] {
        self.clip_if_off_by(min_depth, 0.0)
    }

    /// Like [`Self::clip`], but with `error` added to `a`.
    /// The far distance is very sensitive to the last digits of `a`.
    pub(super) fn clip_if_off_by(&self, min_depth: f64, error: f64) -> [f64; 2] {
        let distance = |depth: f64| {
            Some(self.b / (depth - self.a - error)).filter(|&d| d > 0.0).unwrap_or(f64::INFINITY)
        };
        if self.is_reversed() { [1.0, min_depth] } else { [min_depth, 1.0] }.map(distance)
    }
}
