//! The panel's section for the quaternion camera: its latest turn as a product of quaternions.

use egui::Ui;
use nalgebra::UnitQuaternion;
use triad_camera::attitude;
use triad_camera::camera::QuaternionCamera;

use super::{Panel, numbers_line};
use crate::ui::widgets::{code, heading, words};

impl Panel<'_> {
    pub(super) fn quaternion(&self, ui: &mut Ui, camera: &QuaternionCamera) {
        let palette = self.palette;
        let turn = self.rig.turn;
        let title = turn.map_or("Hold an arrow to turn".into(), |turn| words::any_turn(&turn));
        heading(ui, palette, &title, " · q ← q × turn");
        let step = turn.map_or_else(UnitQuaternion::identity, |turn| attitude::quaternion(&turn.r));
        code(ui, &format!("{:>21}{:>7}{:>7}{:>7}", "w", "x", "y", "z"), palette.faint);
        for (name, q, colour) in [
            ("q before", camera.q * step.inverse(), palette.faint),
            ("× turn", step, palette.text),
            ("= q, stored", camera.q, palette.accent),
        ] {
            numbers_line(ui, name, &[q.w, q.i, q.j, q.k], colour);
        }
    }
}
