use egui::Ui;
use nalgebra::UnitQuaternion;
use triad_camera::attitude;
use triad_camera::camera::QuaternionCamera;

use super::{Panel, line};
use crate::ui::widgets::{code, heading, words};

impl Panel<'_> {
    pub(super) fn quaternion(&self, ui: &mut Ui, camera: &QuaternionCamera) {
        let (palette, turn) = (self.palette, self.rig.turn);
        let title = turn.map_or("Hold an arrow to turn".into(), |turn| words::any_turn(&turn));
        heading(ui, palette, &title, " · q ← q × turn");
        let step = turn.map_or_else(UnitQuaternion::identity, |turn| attitude::quaternion(&turn.r));
        code(ui, &format!("{:>21}{:>7}{:>7}{:>7}", "w", "x", "y", "z"), palette.faint);
        for (name, q, ink) in [
            ("q before", camera.q * step.inverse(), palette.faint),
            ("× turn", step, palette.text),
            ("= q, stored", camera.q, palette.accent),
        ] {
            line(ui, name, &[q.w, q.i, q.j, q.k], ink);
        }
    }
}
