//! Converts vectors and matrices to JSON. JSON has no NaN or infinity, so those become null.

use nalgebra::SMatrix;
use serde_json::Value;
use triad_camera::rotation::Vec3;

pub fn triple(vector: Vec3) -> Value {
    list(vector.as_slice())
}

pub fn rows<const N: usize>(matrix: &SMatrix<f64, N, N>) -> Value {
    matrix.transpose().as_slice().chunks(N).map(list).collect()
}

fn list(numbers: &[f64]) -> Value {
    // Adding zero turns -0.0 into 0.0.
    numbers.iter().map(|number| number + 0.0).collect()
}
