//! An OpenGL flight sandbox that teaches rotation-matrix cameras.
//!
//! One convention holds everywhere: **left-handed, x east, y up, z north**; metres and seconds;
//! radians inside, and degrees wherever a person reads or types.
//! Start with [`camera::MatrixCamera`], which has an example of using it in a program of your own.

pub mod arithmetic;
pub mod attitude;
pub mod bodies;
pub mod camera;
pub mod check;
pub mod cli;
pub mod context;
pub mod convention;
pub mod demonstrations;
pub mod export;
pub mod fault;
mod files;
pub mod flight;
pub mod gl;
pub mod headless;
pub mod input;
pub mod lesson;
mod numbers;
pub mod printout;
pub mod projection;
pub mod render;
pub mod rotation;
pub mod settings;
pub mod simulator;
pub mod steps;
mod text;
pub mod ui;
pub mod water;
mod window;
pub mod world;
