//! The six cameras, one in each file. Each follows a common tutorial design, and keeps the flaws of that design.

mod chase;
mod euler;
mod look_at;
mod matrix;
mod quaternion;
mod walker;

pub use chase::{ChaseCamera, Steering};
pub use euler::EulerCamera;
pub use look_at::LookAtCamera;
pub use matrix::MatrixCamera;
pub use quaternion::QuaternionCamera;
pub use walker::Walker;

/// An eye position and a matrix of axes. Every kind of camera can be converted to a pose, whatever it stores.
pub type Pose = MatrixCamera;
