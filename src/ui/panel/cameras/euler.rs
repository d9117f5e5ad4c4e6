use egui::Ui;
use triad_camera::camera::EulerCamera;
use triad_camera::rotation::{Axis, Vec3, rx, rz};
use triad_sim::input::Command;
use triad_text::numbers::fixed;

use super::{Panel, line};
use crate::ui::widgets::{code, heading, note};

/// Nearer than this, in degrees, the lock can be felt.
const NEARLY_LOCKED: f64 = 8.0;

impl Panel<'_> {
    pub(super) fn euler(&mut self, ui: &mut Ui, camera: &EulerCamera) {
        let palette = self.palette;
        heading(ui, palette, "Three angles", " · each turn adds to its own");
        egui::Grid::new("euler angles").min_col_width(10.0).show(ui, |ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            let edited =
                self.three_numbers(ui, ["yaw", "pitch", "roll"], camera.angles.degrees().into(), 1, 0.5);
            edited.into_iter().for_each(|degrees| self.command(Command::Angles(Box::new(degrees.into()))));
        });
        code(
            ui,
            if camera.swapped {
                "M = Rz(roll) × Ry(−yaw) × Rx(pitch)"
            } else {
                "M = Rz(roll) × Rx(pitch) × Ry(−yaw)"
            },
            palette.text,
        );
        let mut swapped = camera.swapped;
        if ui.checkbox(&mut swapped, "Swap the order: yaw the aim first").changed() {
            self.command(Command::Swap(swapped));
        }

        let (outer, gap) = camera.nearness_to_lock();
        let (name, gap) = (outer.turn_name(), gap.to_degrees());
        if gap < NEARLY_LOCKED {
            let lost = if outer == Axis::Up { "swing the nose sideways" } else { "raise the nose" };
            note(
                ui,
                &format!(
                    "Gimbal lock: the {name} and roll rings line up, so both spin the picture and nothing can {lost}."
                ),
                palette.warning,
            );
        } else if camera.swapped {
            note(
                ui,
                "Pitch is now about the world's x, so away from north the aim goes astray.",
                palette.warning,
            );
        } else {
            note(
                ui,
                &format!(
                    "The {name} and roll rings are {}° apart. At a pitch of ±90° they line up, and a freedom is lost.",
                    fixed(gap, 0)
                ),
                palette.faint,
            );
        }

        ui.add_space(3.0);
        let (yawing, pitching) = (rz(-camera.angles.yaw), rx(camera.angles.pitch));
        let (action, recipe, turn) = if camera.swapped {
            (" · about Z, then about X", "aim = Rx(pitch) × Rz(−yaw) × (0, 1, 0)", pitching * yawing)
        } else {
            (" · about X, then about Z", "aim = Rz(−yaw) × Rx(pitch) × (0, 1, 0)", yawing * pitching)
        };
        heading(ui, palette, "In a Z-up world", action);
        code(ui, recipe, palette.text);
        line(ui, "    =", (turn * Vec3::y()).as_slice(), palette.axis(Axis::Front));
    }
}
