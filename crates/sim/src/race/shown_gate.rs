//! What the renderer needs to know about a ring.

use triad_camera::camera::Pose;

/// A ring to draw. A round ring has equal half sizes, and a slot is a rectangle with round ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownGate {
    /// Its eye is the centre, and the rows of its matrix are right, up and the direction of flight.
    pub pose: Pose,
    pub half_width: f64,
    pub half_height: f64,
    pub state: GateState,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GateState {
    /// The first ring of a race, seen in free flight.
    Start,
    Next,
    Later,
    Passed {
        seconds_ago: f64,
    },
}
