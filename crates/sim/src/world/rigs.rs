//! The camera that the user flies and, in a comparison, a second one that gets the same commands.

use triad_camera::attitude::angle_between;
use triad_camera::camera::Pose;
use triad_check::fault::Faults;

use super::Rig;
use crate::any_camera::{Camera, CameraKind};
use crate::input::{Command, Controls, Keys, RigId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rigs {
    pub first: Rig,
    pub second: Option<Rig>,
}

impl Rigs {
    pub fn iter(&self) -> impl Iterator<Item = &Rig> {
        std::iter::once(&self.first).chain(&self.second)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Rig> {
        std::iter::once(&mut self.first).chain(&mut self.second)
    }

    /// Returns the kind of camera whose key bindings are active. In a comparison, both use the matrix camera's.
    pub fn camera_for_keys(&self) -> CameraKind {
        if self.second.is_some() { CameraKind::Matrix } else { self.first.camera.kind() }
    }

    pub fn controls(&self, keys: Keys) -> Controls {
        Controls::of(keys, self.camera_for_keys())
    }

    /// Whether the cameras stay where they are while `keys` are held.
    pub fn is_still(&self, keys: Keys) -> bool {
        self.controls(keys).is_idle() && self.iter().all(|rig| rig.cruise == 0.0)
    }

    /// Puts the cameras at `pose`, as far as each can store it, and stops them cruising.
    pub(crate) fn stop_at(&mut self, pose: Pose) {
        for rig in self.iter_mut() {
            rig.place(pose);
            rig.cruise = 0.0;
            rig.turn = None;
        }
    }

    /// Applies `command` to the camera or cameras that it is meant for. Water and display commands are ignored.
    pub fn apply(&mut self, command: &Command) {
        match *command {
            Command::Compare(kind) => {
                self.second = kind.map(|kind| {
                    let mut second = self.first;
                    second.rebuild(kind, Faults::empty());
                    second
                });
            }
            Command::Only(RigId::First, ref command) => self.first.apply(command),
            Command::Only(RigId::Second, ref command) => {
                if let Some(second) = &mut self.second {
                    second.apply(command);
                }
            }
            _ if command.configures_camera() => self.first.apply(command),
            _ if command.is_for_the_water() || command.is_for_the_display() => {}
            _ => {
                for rig in self.iter_mut() {
                    rig.apply(command);
                }
            }
        }
    }

    /// Flies the cameras with `keys` held for a whole number of ticks.
    pub fn hold(&mut self, keys: Keys, ticks: u32) {
        let controls = self.controls(keys);
        for _ in 0..ticks {
            self.tick(&controls);
        }
    }

    /// Flies the cameras with `keys` held for part of a tick. Use it on a copy that is only for drawing.
    pub fn look_ahead(&mut self, keys: Keys, seconds: f64) {
        let controls = self.controls(keys);
        if !self.is_still(keys) && seconds > 0.0 {
            for rig in self.iter_mut() {
                let before = rig.camera;
                rig.fly(&controls, seconds);
                // The panel explains the steering of a whole tick, so keep that instead of this partial tick's.
                if let (Camera::Chase(ahead), Camera::Chase(before)) = (&mut rig.camera, before) {
                    ahead.steering = before.steering;
                }
            }
        }
    }

    pub(super) fn tick(&mut self, controls: &Controls) {
        for rig in self.iter_mut() {
            rig.tick(controls);
        }
    }

    /// Returns the angle, in radians, of the single rotation from the first camera's view to the second's.
    /// It returns `None` if there is no second camera.
    pub fn angle_between(&self) -> Option<f64> {
        Some(angle_between(&self.first.camera.rendered_pose().m, &self.second?.camera.rendered_pose().m))
    }

    /// Whether `other` has the same kinds of camera with the same views, apart from rounding errors.
    pub fn looks_like(&self, other: &Self) -> bool {
        let same = |(a, b): (&Rig, &Rig)| {
            a.camera.kind() == b.camera.kind()
                && (a.camera.rendered_pose().view() - b.camera.rendered_pose().view()).amax() < 1e-9
        };
        self.second.is_some() == other.second.is_some() && self.iter().zip(other.iter()).all(same)
    }
}
