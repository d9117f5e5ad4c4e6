//! Turning a view matrix back into a camera.

use crate::camera::Pose;
use crate::rotation::{self, Mat3, Mat4, Vec3};

/// The top three rows of a view matrix, `[m | shift]`. For a correct camera, `shift` is `-m × eye`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewMatrix {
    /// Right, up and front, as rows. It need not be a rotation.
    pub m: Mat3,
    /// The last column.
    pub shift: Vec3,
}

impl From<Mat4> for ViewMatrix {
    fn from(view: Mat4) -> Self {
        Self { m: rotation::block(&view), shift: view.column(3).xyz() }
    }
}

impl ViewMatrix {
    /// The whole 4×4 matrix.
    pub fn to_homogeneous(&self) -> Mat4 {
        self.m.to_homogeneous().append_translation(&self.shift)
    }

    /// The point that this matrix moves to the origin. A singular matrix has no such point.
    pub fn eye(&self) -> Option<Vec3> {
        self.m.try_inverse().map(|inverse| -inverse * self.shift)
    }

    /// The camera that has this view. It stands at `usual_eye` if that fits the matrix exactly,
    /// or if the matrix is so nearly singular that the real eye is too far away to draw from.
    pub fn pose_or(&self, usual_eye: Vec3) -> Pose {
        if self.shift == -self.m * usual_eye {
            return Pose { eye: usual_eye, m: self.m };
        }
        Pose { eye: rotation::eye_of_view(&self.m, self.shift).unwrap_or(usual_eye), m: self.m }
    }
}
