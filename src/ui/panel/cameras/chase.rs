use egui::Ui;
use triad_camera::camera::{ChaseCamera, Steering};
use triad_text::numbers::{fixed, short};

use super::{Panel, line};
use crate::ui::widgets::{code, heading, note};

impl Panel<'_> {
    pub(super) fn chase(&self, ui: &mut Ui, camera: &ChaseCamera) {
        let (palette, q, front) = (self.palette, camera.facing, camera.player_front());
        let stand = format!(
            " · camera at {}°, {} m back",
            fixed(camera.heading.to_degrees(), 0),
            short(camera.range, 1)
        );
        heading(ui, palette, "The player", &stand);
        line(ui, "position", camera.player.as_slice(), palette.target);
        line(ui, "q (w, x, y, z)", &[q.w, q.i, q.j, q.k], palette.accent);

        let steering = camera.steering.unwrap_or(Steering { from: front, toward: front, limit: 0.0 });
        let (from, toward, degrees) =
            (steering.from, steering.toward, |angle: f64| fixed(angle.to_degrees(), 2));
        ui.add_space(3.0);
        heading(ui, palette, "Turning toward travel", " · the latest tick");
        line(ui, "facing", from.as_slice(), palette.text);
        line(ui, "travel", toward.as_slice(), palette.text);
        line(ui, "facing × travel", from.cross(&toward).as_slice(), palette.axes[1]);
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
            "The cross product is the axis and the dot product gives the angle. In an about-turn the cross product is zero, and up is used.",
            palette.faint,
        );
    }
}
