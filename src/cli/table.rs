//! Formats rows of labelled numbers in aligned columns, for a terminal.

use triad_camera::attitude::Angles;
use triad_camera::rotation::Mat3;
use triad_text::numbers::{fitted, short};

pub fn heading() -> String {
    format!("{:>18}{:>11}{:>11}\n", "x", "y", "z")
}

pub fn row(name: &str, numbers: &[f64]) -> String {
    format!(
        "{name:<7}{}\n",
        numbers.iter().map(|&part| format!(" {}", fitted(part, 3, 10))).collect::<String>()
    )
}

/// Formats yaw, pitch and roll. Pass `None` for a matrix that is not a rotation, and so has no angles.
pub fn angles_line(rotation: Option<&Mat3>) -> String {
    let Some(m) = rotation else { return "angles   none: the matrix is not a rotation\n".into() };
    let [yaw, pitch, roll] = <[f64; 3]>::from(Angles::of(m).degrees()).map(|angle| short(angle, 3));
    format!("angles   yaw {yaw}, pitch {pitch}, roll {roll} degrees\n")
}
