//! The panel's section for the look-at camera: how its axes follow from the eye and the target.

use egui::Ui;
use triad_camera::camera::LookAtCamera;
use triad_camera::rotation::Vec3;

use super::{Panel, numbers_line};
use crate::ui::widgets::{heading, note};

impl Panel<'_> {
    pub(super) fn look_at(&self, ui: &mut Ui, camera: &LookAtCamera) {
        let palette = self.palette;
        let pose = camera.pose();
        let [right, up, front] = self.palette.axes;
        let cross = Vec3::y().cross(&pose.front());
        heading(ui, palette, "Two points", " · a move shifts both");
        for (name, vector, colour) in [
            ("eye", camera.eye, palette.text),
            ("target", camera.target, palette.target),
            ("target − eye", camera.target - camera.eye, palette.faint),
            ("front = normalised", pose.front(), front),
            ("(0, 1, 0) × front", cross, palette.faint),
            ("right = normalised", pose.right(), right),
            ("up = front × right", pose.up(), up),
        ] {
            numbers_line(ui, name, vector.as_slice(), colour);
        }
        let (opening, colour) = if cross.norm() < 0.25 {
            ("You are near the pole. There", palette.warning)
        } else {
            ("Drag to look straight up. There", palette.faint)
        };
        note(
            ui,
            &format!(
                "{opening} front lies along the world's up, so the cross product shrinks to zero and comes out reversed: the picture flips."
            ),
            colour,
        );
    }
}
