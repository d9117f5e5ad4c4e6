//! An OpenGL flight sandbox that teaches rotation-matrix cameras.
//!
//! One convention holds everywhere: **left-handed, x east, y up, z north**; metres and seconds;
//! radians inside, and degrees wherever a person reads or types.
//! Start with [`camera::MatrixCamera`], which has an example of using it in a program of your own.

#![warn(missing_docs)]

pub mod attitude;
pub mod camera;
pub mod projection;
pub mod rotation;

// The program. These are public only for its binary, tests and benchmarks, and may change in any release.
#[doc(hidden)]
pub mod bodies;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod context;
#[doc(hidden)]
pub mod convention;
#[doc(hidden)]
pub mod demonstrations;
#[doc(hidden)]
pub mod fault;
#[doc(hidden)]
pub mod flight;
#[doc(hidden)]
pub mod gl;
#[doc(hidden)]
pub mod headless;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod printout;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod simulator;
#[doc(hidden)]
pub mod steps;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod water;
#[doc(hidden)]
pub mod world;

mod arithmetic;
mod export;
mod files;
mod interrupt;
mod numbers;
mod text;
mod window;
