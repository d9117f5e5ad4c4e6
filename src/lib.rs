//! An OpenGL flight sandbox that teaches rotation-matrix cameras.
//!
//! [`camera`], [`rotation`], [`attitude`] and [`projection`] are for use in a program of your own.
//! Start with [`camera::MatrixCamera`], which has an example. They come from the `triad-camera` crate,
//! which you can depend on alone.
//!
//! The other modules are the program itself, and may change in any release. `docs/architecture.md` describes them.

pub use triad_camera::{attitude, camera, projection, rotation};

pub mod app;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
pub mod pictures;
pub mod platform;
pub mod render;
pub mod ui;
