//! The matrix camera as a student would write it, in four stages, with any of the catalogue's mistakes.
//! It is never repaired, so nothing hides them.

use super::Pose;
use crate::arithmetic::bounded;
use crate::attitude::Angles;
use crate::fault::{Fault, Faults};
use crate::rotation::{self, Axis, Mat3, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StagedCamera {
    pub faults: Faults,
    /// What it believes. The picture is [`StagedCamera::seen`].
    pub pose: Pose,
    pub target: Vec3,
    /// Kept only for [`Fault::SummedAngles`].
    pub angles: Angles,
}

impl StagedCamera {
    pub fn at(pose: Pose, distance: f64, faults: Faults) -> Self {
        Self { faults, pose, target: pose.target(distance), angles: Angles::of(&pose.m) }
    }

    /// Gives whether it has such a turn.
    pub fn turn(&mut self, axis: Axis, degrees: f64) -> bool {
        let has = |fault: Fault| self.faults.has(fault);
        if axis == Axis::Front && has(Fault::UnwantedRoll) {
            return false;
        }
        let reversed = [Fault::ReversedPitch, Fault::ReversedYaw, Fault::ReversedRoll][axis as usize];
        let degrees = if has(reversed) { -degrees } else { degrees };
        let angle = if has(Fault::DegreesAsRadians) { degrees } else { degrees.to_radians() };
        let r = if has(Fault::SmallAngle) {
            Mat3::identity() - axis.pivot().cross_matrix() * angle
        } else {
            axis.rotation(angle)
        };

        let m = if has(Fault::SummedAngles) {
            self.angles.add(axis, angle);
            self.angles.matrix()
        } else if has(Fault::WorldAxisTurn) {
            self.multiply(&r.transpose(), self.pose.m.transpose()).transpose()
        } else {
            self.multiply(&r, self.pose.m)
        };
        let distance = (self.target - self.pose.eye).norm();
        self.pose.m = bounded(m);
        self.target = self.pose.eye + Axis::Front.of(&rotation::repair(&self.pose.m)) * distance;
        true
    }

    fn multiply(&self, r: &Mat3, mut m: Mat3) -> Mat3 {
        if !self.faults.has(Fault::OverwrittenRow) {
            return r * m;
        }
        (0..3).for_each(|row| m.set_row(row, &(r.row(row) * m)));
        m
    }

    pub fn travel(&mut self, step: Vec3) {
        let shift = if self.faults.has(Fault::WorldAxisMove) { step } else { self.pose.m.tr_mul(&step) };
        self.pose.eye += shift;
        if !self.faults.has(Fault::TargetLeftBehind) {
            self.target += shift;
        } else if let Some(m) = rotation::try_aim_along(self.target - self.pose.eye, self.pose.up()) {
            self.pose.m = bounded(self.distortion() * m);
            self.angles = Angles::of(&m);
        }
    }

    /// What the turns have done to M besides rotating it.
    fn distortion(&self) -> Mat3 {
        self.pose.m * rotation::repair(&self.pose.m).transpose()
    }

    /// The three axes that its look-at builds.
    fn basis(&self) -> Mat3 {
        let has = |fault: Fault| self.faults.has(fault);
        let true_pose = Pose { m: rotation::repair(&self.pose.m), ..self.pose };
        // With level wings this is the (0, 1, 0) that tutorials pass. An up already square to front would hide two mistakes.
        let climb = true_pose.front().y;
        let leaning_up = true_pose.up() * (1.0 - climb * climb).max(1e-4).sqrt() + true_pose.front() * climb;
        let given_up = if has(Fault::FixedUp) { Vec3::y() } else { leaning_up };
        let aim =
            if has(Fault::DirectionAsTarget) { true_pose.front() - self.pose.eye } else { true_pose.front() };
        let proper = rotation::aim_along(if has(Fault::LooksBackwards) { -aim } else { aim }, given_up);

        let front = Axis::Front.of(&proper);
        let right =
            if has(Fault::RightNotNormalized) { given_up.cross(&front) } else { Axis::Right.of(&proper) };
        let right = if has(Fault::UpsideDown) { -right } else { right };
        let up = if has(Fault::UpNotRecomputed) { given_up } else { front.cross(&right) };
        let right = if has(Fault::Mirrored) { -right } else { right };
        self.distortion() * Mat3::from_columns(&[right, up, front]).transpose()
    }

    /// The pose that its view matrix really stands for.
    pub fn seen(&self) -> Pose {
        let (has, basis, eye) = (|fault: Fault| self.faults.has(fault), self.basis(), self.pose.eye);
        let shift = match () {
            () if has(Fault::CameraAsView) => eye,
            () if has(Fault::TranslationNotRotated) => -eye,
            () => -basis * eye,
        };
        let shift = if has(Fault::TranslationSign) { -shift } else { shift };
        let m = if has(Fault::CameraAsView) == has(Fault::TransposedRotation) {
            basis
        } else {
            basis.transpose()
        };
        let is_honest = m == basis && shift == -basis * eye;
        // A matrix that is all but singular would put the eye at infinity.
        let apparent_eye = m
            .try_inverse()
            .map(|inverse| -inverse * shift)
            .filter(|apparent| !is_honest && apparent.amax() < 1e4 * (1.0 + shift.amax()));
        Pose { eye: apparent_eye.unwrap_or(eye), m }
    }
}
