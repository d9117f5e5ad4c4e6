//! The cameras, one to a file. Each is built as a well-known kind of tutorial builds it, flaws included.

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

/// Whatever a camera stores, it comes down to an eye and a matrix.
pub type Pose = MatrixCamera;
