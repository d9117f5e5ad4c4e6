//! The last two stages: building three axes with a look-at, and putting them into a view matrix.

use triad_camera::camera::Pose;
use triad_camera::rotation::{self, Axis, Mat3, Mat4, Vec3};
use triad_camera::view_matrix::ViewMatrix;

use super::{FaultyCamera, Implementation, UpHint};
use crate::fault::{Fault, Faults};

impl FaultyCamera {
    /// Where the window takes its picture from.
    pub fn seen(&self) -> Pose {
        self.assembled(&Implementation::default()).pose_or(self.pose.eye)
    }

    pub(crate) fn view(&self, implementation: &Implementation) -> Mat4 {
        self.assembled(implementation).to_homogeneous()
    }

    fn assembled(&self, implementation: &Implementation) -> ViewMatrix {
        let shown = self.faults & !implementation.unseen;
        let basis = self.basis(shown, implementation);
        let inverted = implementation.inverts_transform.then(|| basis.transpose().try_inverse()).flatten();
        assemble(inverted.unwrap_or(basis), self.pose.eye, shown, implementation)
    }

    /// Those that it stores, unless it works them out afresh with some of these `faults`.
    pub(super) fn axes(&self, faults: Faults, implementation: &Implementation) -> Mat3 {
        let made = self.faults & faults;
        if made.is_empty() { self.pose.m } else { self.basis(made, implementation) }
    }

    /// The axes that its look-at builds from what it stores.
    fn basis(&self, faults: Faults, implementation: &Implementation) -> Mat3 {
        let Pose { eye, m } = self.pose;
        let (square, (placed, given_up)) = (Pose { eye, m: rotation::repair(&m) }, self.placed);
        let climb = square.front().y;
        let up = match implementation.up_hint {
            _ if implementation.fixes_given_up && faults.contains(Fault::FixedUp) => given_up,
            UpHint::Leaning => square.up() * (1.0 - climb * climb).max(1e-4).sqrt() + square.front() * climb,
            UpHint::Own => square.up(),
            UpHint::Carried => square.m.tr_mul(&(rotation::repair(&placed) * given_up)),
            UpHint::Given => given_up,
        };
        let to_target = self.target - eye;
        let is_held = implementation.only_view_aims && faults.contains(Fault::TargetLeftBehind);
        let front = if is_held { to_target.normalize() } else { square.front() };
        let axes = basis(eye, front, to_target.norm(), up, faults, implementation);
        // What the turns have done to M besides rotating it shows too.
        if implementation.view_repairs { axes } else { m * square.m.transpose() * axes }
    }
}

/// A look-at's three axes, as rows, for a target that is `distance` along `front`.
pub(super) fn basis(
    eye: Vec3,
    front: Vec3,
    distance: f64,
    up: Vec3,
    faults: Faults,
    implementation: &Implementation,
) -> Mat3 {
    let has = |fault: Fault| faults.contains(fault);
    let given_up = if has(Fault::FixedUp) && !implementation.fixes_given_up { Vec3::y() } else { up };
    let [given_up, row_up] =
        implementation.normalizes_given_up.map(|does| if does { given_up.normalize() } else { given_up });
    let aim = if implementation.has_long_aim { front * distance } else { front };
    let aim = if has(Fault::DirectionAsTarget) { aim - eye } else { aim };
    let aim = if has(Fault::LooksBackwards) { -aim } else { aim };
    let proper = rotation::aim_along(aim, given_up);

    let front = Axis::Front.of(&proper);
    let right =
        match (has(Fault::RightNotNormalized), implementation.has_long_aim && !has(Fault::DirectionAsTarget))
        {
            (false, _) => Axis::Right.of(&proper),
            (true, false) => given_up.cross(&front),
            (true, true) => given_up.cross(&aim),
        };
    let right = if has(Fault::UpsideDown) { -right } else { right };
    let made_up =
        if implementation.normalizes_made_up { front.cross(&right).normalize() } else { front.cross(&right) };
    let up = if has(Fault::UpNotRecomputed) { row_up } else { made_up };
    let right = if has(Fault::Mirrored) { -right } else { right };
    Mat3::from_columns(&[right, up, front]).transpose()
}

pub(super) fn assemble(
    basis: Mat3,
    eye: Vec3,
    faults: Faults,
    implementation: &Implementation,
) -> ViewMatrix {
    let has = |fault: Fault| faults.contains(fault);
    let m = match (has(Fault::CameraAsView), implementation.inverts_view) {
        (false, _) => basis,
        (true, false) => basis.transpose(),
        (true, true) => basis.try_inverse().unwrap_or(basis),
    };
    let m = if has(Fault::TransposedRotation) { m.transpose() } else { m };
    let shift = match () {
        () if has(Fault::CameraAsView) => eye,
        () if has(Fault::TranslationNotRotated) => -eye,
        () if implementation.translates_transposed => -m * eye,
        () => -basis * eye,
    };
    let sign = |part: usize| {
        if has(Fault::TranslationSign) && !implementation.keeps_signs[part] { -1.0 } else { 1.0 }
    };
    ViewMatrix { m, shift: Vec3::from_fn(|part, _| sign(part) * shift[part]) }
}
