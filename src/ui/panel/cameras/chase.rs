//! The panel's section for the chase camera: the player, and how it turns toward its direction of travel.

use egui::Ui;
use triad_camera::camera::{ChaseCamera, Steering};
use triad_text::numbers::{fixed, short};

use super::{Panel, numbers_line};
use crate::ui::widgets::{code, heading, note};

impl Panel<'_> {
    pub(super) fn chase(&self, ui: &mut Ui, camera: &ChaseCamera) {
        let palette = self.palette;
        // A quaternion's axis is reversed, as well as converted, when the handedness changes.
        let axis = self.convert(camera.facing.imag()) * self.convention.world_axes().determinant();
        let front = camera.player_front();
        let subtitle = format!(
            " · camera at {}°, {} m back",
            fixed(camera.heading.to_degrees(), 0),
            short(camera.range, 1)
        );
        heading(ui, palette, "The player", &subtitle);
        numbers_line(ui, "position", self.convert(camera.player).as_slice(), palette.target);
        numbers_line(ui, "q (w, x, y, z)", &[camera.facing.w, axis.x, axis.y, axis.z], palette.accent);

        let steering = camera.steering.unwrap_or(Steering { from: front, toward: front, limit: 0.0 });
        let [from, toward] = [steering.from, steering.toward].map(|direction| self.convert(direction));
        let degrees = |angle: f64| fixed(angle.to_degrees(), 2);
        ui.add_space(3.0);
        heading(ui, palette, "Turning toward travel", " · in one tick of 1/120 s");
        numbers_line(ui, "facing", from.as_slice(), palette.text);
        numbers_line(ui, "travel", toward.as_slice(), palette.text);
        numbers_line(ui, "facing × travel", from.cross(&toward).as_slice(), palette.axes[1]);
        code(
            ui,
            &format!(
                "facing · travel = {} = cos {}°",
                fixed(from.dot(&toward), 3),
                degrees(steering.angle())
            ),
            palette.text,
        );
        code(
            ui,
            &format!(
                "limit {}°, so it turns {}°",
                degrees(steering.limit),
                degrees(steering.angle().min(steering.limit))
            ),
            palette.text,
        );
        if self.is_in_lesson {
            return;
        }
        note(
            ui,
            "The cross product is the axis and the dot product gives the angle. In a 180° turn the cross product is zero, so up is the axis.",
            palette.faint,
        );
    }
}
