//! One ring of a course, and the geometry of flying through it.

use triad_camera::attitude::Angles;
use triad_camera::camera::Pose;
use triad_camera::rotation::Vec3;

use super::{GateState, ShownGate};

/// A slot's height, as a share of its width.
const SLOT_SHAPE: f64 = 0.5;

/// A round ring or a slot. Users call both of them rings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    pub centre: Vec3,
    /// The yaw, pitch and roll of a camera that flies straight through it.
    pub degrees: Vec3,
    pub width: f64,
    /// A slot is passed only with the wings along its long side.
    pub is_slot: bool,
}

impl Gate {
    /// How far the wings may be from the long side of a slot.
    pub const MAX_WING_DEGREES: f64 = 25.0;

    pub fn pose(&self) -> Pose {
        Pose { eye: self.centre, m: Angles::from_degrees(self.degrees).matrix() }
    }

    pub fn half_height(&self) -> f64 {
        self.width / 2.0 * if self.is_slot { SLOT_SHAPE } else { 1.0 }
    }

    pub fn shown(&self, state: GateState) -> ShownGate {
        ShownGate { pose: self.pose(), half_width: self.width / 2.0, half_height: self.half_height(), state }
    }

    /// If a straight move crosses the gate's plane in the direction of flight, returns how many metres outside the
    /// opening it does so. That is zero or less for a move that goes through.
    pub fn missed_by(&self, from: Vec3, to: Vec3) -> Option<f64> {
        let m = self.pose().m;
        let [from, to] = [from, to].map(|point| m * (point - self.centre));
        (from.z < 0.0 && to.z >= 0.0).then(|| {
            let crossing = from.lerp(&to, from.z / (from.z - to.z));
            // The opening is every point within `radius` of a line along the gate's right axis.
            let radius = self.half_height();
            (crossing.x.abs() - (self.width / 2.0 - radius)).max(0.0).hypot(crossing.y) - radius
        })
    }

    /// Whether the wings of `camera` fit. They fit a slot upside down too.
    pub fn fits_wings(&self, camera: &Pose) -> bool {
        let wing = self.pose().m * camera.right();
        !self.is_slot || wing.y.abs().atan2(wing.x.abs()).to_degrees() <= Self::MAX_WING_DEGREES
    }
}
