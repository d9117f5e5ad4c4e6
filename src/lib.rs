//! An OpenGL flight sandbox that teaches rotation-matrix cameras.
//!
//! One convention holds everywhere: **left-handed, x east, y up, z north**; metres and seconds;
//! radians inside, and degrees wherever a person reads or types.
//! Start with [`camera::MatrixCamera`].

pub mod attitude;
pub mod bodies;
pub mod camera;
pub mod flight;
pub mod input;
pub mod projection;
pub mod rotation;
pub mod simulator;
pub mod water;
pub mod world;
