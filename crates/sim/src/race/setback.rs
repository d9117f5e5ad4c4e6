//! Why a racer was put back at the last ring, and what the camera had to do with it.

use triad_camera::attitude::Angles;
use triad_check::fault::Fault;

use super::Gate;
use crate::any_camera::{Camera, CameraKind};
use crate::landscape::Obstacle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetbackCause {
    Hit(Obstacle),
    Missed,
    /// The camera went through a slot with its wings across it.
    Wings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setback {
    pub cause: SetbackCause,
    /// The number of the ring that was next, counted from 1.
    pub(super) number: usize,
    pub(super) gate: Gate,
    /// The camera as it was just before it was put back.
    pub(super) camera: Camera,
}

impl Setback {
    pub fn what_happened(&self) -> String {
        match self.cause {
            SetbackCause::Hit(obstacle) => format!("You hit {}", obstacle.name()),
            SetbackCause::Missed => format!("You missed ring {}", self.number),
            SetbackCause::Wings => format!("Your wings did not fit slot {}", self.number),
        }
    }

    /// Says why this camera makes the ring hard or impossible. Returns `None` if the camera is not to blame.
    pub fn explanation(&self) -> Option<String> {
        let (camera, pose) = (&self.camera, self.camera.pose());
        let (kind, faults) = (camera.kind(), camera.faults());
        let name = kind.title().to_lowercase();
        let is_tilted = |angles: Angles| angles.roll.abs() > 0.25 || angles.pitch.abs() > 0.8;
        let is_out_of_reach = (self.gate.centre.y - pose.eye.y).abs() > self.gate.half_height();
        let needs_roll = self.cause == SetbackCause::Wings;
        Some(match kind {
            _ if kind.is_on_the_ground() && is_out_of_reach => format!(
                "The {name} camera stores a place on the ground and a heading. It cannot pitch or climb, so it \
                cannot reach this ring. Try the slalom, or the matrix camera."
            ),
            CameraKind::LookAt | CameraKind::Walker | CameraKind::Chase if needs_roll => format!(
                "The {name} camera builds its axes from the world's up, so its wings are always level. It cannot \
                roll. Try the matrix camera."
            ),
            CameraKind::Euler if !needs_roll && [pose, self.gate.pose()].iter().any(|pose| is_tilted(Angles::of(&pose.m))) => {
                "The Euler camera adds each turn to one of three angles. So it pitches about a level line and yaws \
                about the world's up, however you have rolled. The matrix camera turns about its own axes, so it \
                can follow these rings."
                    .into()
            }
            _ if needs_roll && faults.contains(Fault::UnwantedRoll) => {
                "This camera has no roll command, so it cannot line up with a slot.".into()
            }
            _ => {
                let fault = faults.iter().next()?;
                format!("This camera has a mistake: {}. The panel explains it.", fault.entry().name)
            }
        })
    }
}
