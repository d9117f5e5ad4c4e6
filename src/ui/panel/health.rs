//! Whether M is still a rotation, what is wrong if not, and the way back.

use egui::Ui;
use triad_camera::rotation::{Axis, Health};
use triad_sim::any_camera::Camera;
use triad_sim::input::Command;
use triad_sim::world::Trail;
use triad_text::numbers::fitted;

use super::Panel;
use crate::ui::widgets::fonts::bold;
use crate::ui::widgets::{code, fold, is_unfolded, note, rich};

const TITLE: &str = "Is it still a rotation?";

impl Panel<'_> {
    /// Stands in for M's heading while repair is off.
    pub(super) fn repair_heading(&mut self, ui: &mut Ui) {
        let palette = self.palette;
        let title = ui
            .label(rich([("M", bold(14.0), palette.text), (" · repair is off", bold(14.0), palette.warning)]))
            .rect;
        let place = egui::Rect::from_min_max(
            egui::pos2(ui.max_rect().right() - 86.0, title.top() - 2.0),
            egui::pos2(ui.max_rect().right(), title.bottom() + 2.0),
        );
        let button = egui::Button::new(rich([("Repair M", bold(13.0), palette.background)]))
            .small()
            .fill(palette.warning);
        if ui.place(place, button).clicked() {
            self.command(Command::Repair(true));
        }
    }

    /// Shows only while repair is off. So that nothing moves under the pointer, it has always
    /// so many lines, and it leaves the matter to the fold with the drift controls while that is open.
    pub(super) fn repair_warning(&self, ui: &mut Ui) {
        if !self.rig.repair && !is_unfolded(ui, TITLE) {
            let mut lines = complaints(&Health::of(&self.rig.pose().m));
            lines.resize(3, " ".into());
            note(ui, &lines.join("\n"), self.palette.warning);
        }
    }

    pub(super) fn health(&mut self, ui: &mut Ui, trail: &Trail) {
        let (palette, health) = (self.palette, Health::of(&self.rig.pose().m));
        let (verdict, ink) =
            if health.is_rotation() { ("yes", palette.faint) } else { ("no", palette.warning) };
        let summary = format!("{verdict}, det{}", fitted(health.determinant, 3, 6));
        fold(ui, palette, self.is_in_lesson, TITLE, (&summary, ink), |ui| {
            if matches!(self.rig.camera, Camera::Matrix(_)) {
                self.drift(ui, trail);
                ui.add_space(4.0);
            }
            let mut line = |name: String, value: f64, wanted: f64| {
                let ink =
                    if (value - wanted).abs() < Health::TOLERANCE { palette.text } else { palette.warning };
                code(ui, &format!("{name:<14}={}   should be {wanted}", fitted(value, 6, 10)), ink);
            };
            for (axis, length) in Axis::ALL.into_iter().zip(health.lengths) {
                line(format!("|{}|", axis.name()), length, 1.0);
            }
            for ((a, b), dot) in Health::PAIRS.into_iter().zip(health.dot_products) {
                line(format!("{} · {}", a.name(), b.name()), dot, 0.0);
            }
            line("det M".into(), health.determinant, 1.0);
        });
    }
}

/// Each way in which the matrix is not a rotation, with what that does to the picture.
fn complaints(health: &Health) -> Vec<String> {
    const VISIBLE: f64 = 5e-4;
    let number = |value: f64| fitted(value, 3, 8).trim_start().to_owned();
    let mut complaints = Vec::new();
    if health.determinant.abs() < Health::TOLERANCE {
        complaints.push("det M is 0: the picture is flattened.".into());
    } else if health.determinant < 0.0 {
        complaints.push("det M is negative: the picture is mirrored.".into());
    }
    let scales = Axis::ALL.into_iter().zip(health.lengths).map(|(axis, length)| {
        (length - 1.0, format!("{} has length {}, not 1: it scales.", axis.name(), number(length)))
    });
    let skews = Health::PAIRS.into_iter().zip(health.dot_products).map(|((a, b), dot)| {
        (dot, format!("{} · {} is {}, not 0: it skews.", a.name(), b.name(), number(dot)))
    });
    let mut worst_first: Vec<(f64, String)> =
        scales.chain(skews).filter(|(error, _)| error.abs() > VISIBLE).collect();
    worst_first.sort_by(|a, b| b.0.abs().total_cmp(&a.0.abs()));
    complaints.extend(worst_first.into_iter().map(|(_, complaint)| complaint));
    if complaints.is_empty() {
        complaints.push("M is a rotation, to three decimals, for now.".into());
    }
    complaints
}
