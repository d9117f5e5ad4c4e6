//! How a faulty camera builds its three axes with a look-at, and puts them into a view matrix.

use triad_camera::camera::Pose;
use triad_camera::rotation::{self, Axis, Mat3, Mat4, Vec3};
use triad_camera::view_matrix::ViewMatrix;

use super::{FaultyCamera, Implementation, UpHint};
use crate::fault::{Fault, Faults};

impl FaultyCamera {
    /// Returns the pose that the picture is drawn from, after the mistakes in the look-at and the view are applied.
    pub fn rendered_pose(&self) -> Pose {
        self.view_matrix(&Implementation::default()).pose_or(self.pose.eye)
    }

    pub(crate) fn view(&self, implementation: &Implementation) -> Mat4 {
        self.view_matrix(implementation).to_homogeneous()
    }

    fn view_matrix(&self, implementation: &Implementation) -> ViewMatrix {
        let view_faults = self.faults & !implementation.faults_not_in_view;
        let basis = self.basis(view_faults, implementation);
        let inverted = implementation.inverts_transform.then(|| basis.transpose().try_inverse()).flatten();
        assemble(inverted.unwrap_or(basis), self.pose.eye, view_faults, implementation)
    }

    /// Returns the stored axes. If the camera has any of `faults`, it rebuilds the axes with those mistakes instead.
    pub(super) fn axes(&self, faults: Faults, implementation: &Implementation) -> Mat3 {
        let present = self.faults & faults;
        if present.is_empty() { self.pose.m } else { self.basis(present, implementation) }
    }

    /// Returns the axes that the camera's look-at builds from the stored pose, when it makes `faults`.
    fn basis(&self, faults: Faults, implementation: &Implementation) -> Mat3 {
        let Pose { eye, m } = self.pose;
        let repaired = Pose { eye, m: rotation::repair(&m) };
        let given_up = self.given_up;
        let sin_pitch = repaired.front().y;
        let up = match implementation.up_hint {
            _ if implementation.fixes_given_up && faults.contains(Fault::FixedUp) => given_up,
            UpHint::Tilted => {
                repaired.up() * (1.0 - sin_pitch * sin_pitch).max(1e-4).sqrt() + repaired.front() * sin_pitch
            }
            UpHint::Own => repaired.up(),
            UpHint::Carried => repaired.m.tr_mul(&(rotation::repair(&self.initial_axes) * given_up)),
            UpHint::Given => given_up,
        };
        let to_target = self.target - eye;
        let aims_at_old_target = implementation.only_view_aims && faults.contains(Fault::TargetLeftBehind);
        let front = if aims_at_old_target { to_target.normalize() } else { repaired.front() };
        let axes = basis(eye, front, to_target.norm(), up, faults, implementation);
        // Unless the view repairs the axes, any scale or skew in the stored matrix also appears in the view.
        if implementation.view_repairs { axes } else { m * repaired.m.transpose() * axes }
    }
}

/// Returns a look-at's right, up and front as rows, for a target that is `distance` metres along `front`.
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
    let [given_up, row_up] = implementation
        .normalizes_given_up
        .map(|normalizes| if normalizes { given_up.normalize() } else { given_up });
    let aim = if implementation.front_is_unnormalized { front * distance } else { front };
    let aim = if has(Fault::DirectionAsTarget) { aim - eye } else { aim };
    let aim = if has(Fault::LooksBackwards) { -aim } else { aim };
    let correct = rotation::aim_along(aim, given_up);

    let front = Axis::Front.of(&correct);
    let right = match (
        has(Fault::RightNotNormalized),
        implementation.front_is_unnormalized && !has(Fault::DirectionAsTarget),
    ) {
        (false, _) => Axis::Right.of(&correct),
        (true, false) => given_up.cross(&front),
        (true, true) => given_up.cross(&aim),
    };
    let right = if has(Fault::UpsideDown) { -right } else { right };
    let computed_up =
        if implementation.normalizes_made_up { front.cross(&right).normalize() } else { front.cross(&right) };
    let up = if has(Fault::UpNotRecomputed) { row_up } else { computed_up };
    let right = if has(Fault::Mirrored) { -right } else { right };
    Mat3::from_columns(&[right, up, front]).transpose()
}

/// Builds the view matrix from the axes in `basis` and the eye, making the view mistakes that are in `faults`.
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
    let shift = if has(Fault::CameraAsView) {
        eye
    } else if has(Fault::TranslationNotRotated) {
        -eye
    } else if implementation.translates_transposed {
        -m * eye
    } else {
        -basis * eye
    };
    let sign = |row: usize| {
        if has(Fault::TranslationSign) && !implementation.keeps_signs[row] { -1.0 } else { 1.0 }
    };
    ViewMatrix { m, shift: Vec3::from_fn(|row, _| sign(row) * shift[row]) }
}
