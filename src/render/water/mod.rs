//! Draws the pool: its surface, its basin, and the sphere and cube that float in it.

pub mod bodies;
mod maps;
mod mesh;
pub mod pool;
pub mod reach;
