//! Triad's simulation: the cameras in flight, the water, flight files, steps and lessons.
//! It has no window, no clock and no files, so the same input always gives the same result.
//!
//! [`world::World`] is everything that changes. [`simulator::Simulator`] runs it in real time.

pub mod any_camera;
pub mod bodies;
pub mod demonstrations;
pub mod display;
pub mod export;
pub mod flight;
pub mod input;
mod kerb;
pub mod landscape;
pub mod lesson;
pub mod paste;
pub mod program;
pub mod race;
pub mod simulator;
pub mod steps;
pub mod water;
pub mod world;
