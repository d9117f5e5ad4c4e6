//! Recovers a camera's pose from a view matrix.

use crate::camera::Pose;
use crate::rotation::{self, Mat3, Mat4, Vec3};

/// The top three rows of a view matrix, `[m | shift]`. For a correct camera, `shift` is `-m × eye`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewMatrix {
    /// The camera's right, up and front, as rows. The matrix does not have to be a rotation.
    pub m: Mat3,
    /// The translation, which is the last column of the view matrix.
    pub shift: Vec3,
}

impl From<Mat4> for ViewMatrix {
    fn from(view: Mat4) -> Self {
        Self { m: rotation::block(&view), shift: view.column(3).xyz() }
    }
}

impl ViewMatrix {
    /// Returns the whole 4×4 matrix.
    pub fn to_homogeneous(&self) -> Mat4 {
        self.m.to_homogeneous().append_translation(&self.shift)
    }

    /// Returns the eye, which is the point that this matrix moves to the origin. Returns `None` if `m` is singular.
    pub fn eye(&self) -> Option<Vec3> {
        self.m.try_inverse().map(|inverse| -inverse * self.shift)
    }

    /// Returns the pose of the camera that has this view.
    ///
    /// The pose uses `usual_eye` as its eye in two cases: if that point fits the matrix exactly, or if the matrix is so
    /// nearly singular that the real eye is too far away to draw from.
    pub fn pose_or(&self, usual_eye: Vec3) -> Pose {
        if self.shift == -self.m * usual_eye {
            return Pose { eye: usual_eye, m: self.m };
        }
        Pose { eye: rotation::eye_of_view(&self.m, self.shift).unwrap_or(usual_eye), m: self.m }
    }
}
