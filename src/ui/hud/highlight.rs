//! What the pointer is on in the panel, so that the views can show the same thing.

use triad_camera::rotation::{Axis, Vec3};

/// What the pointer is on, for the outside view to light up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointed {
    Row(Axis),
    /// A row's component along the world's x, y or z.
    Cell(Axis, usize),
}

/// What the panel wants pointed out in the views.
#[derive(Clone, Copy)]
pub struct Highlights {
    pub pointed: Option<Pointed>,
    pub point: Option<Vec3>,
}
