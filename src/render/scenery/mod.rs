//! Draws everything around the pool: the sky, the ground and the landmarks.

mod culling;
pub mod land;
mod models;
pub mod sky;
