//! Whether M is still a rotation, what is wrong if not, and the way back.

use egui::Ui;

use super::Panel;
use crate::input::Command;
use crate::rotation::{Axis, Health};
use crate::ui::numbers::fitted;
use crate::ui::widgets::{code, fold, heading, note};

impl Panel<'_> {
    /// Shows only while repair is off.
    pub(super) fn repair_warning(&mut self, ui: &mut Ui) {
        if self.rig.repair {
            return;
        }
        let palette = self.palette;
        ui.add_space(4.0);
        egui::Frame::new().stroke((1.5, palette.warning)).corner_radius(6).inner_margin(8).show(ui, |ui| {
            ui.horizontal(|ui| {
                heading(ui, palette, "Repair is off", "");
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if ui.button("Repair M").clicked() {
                        self.command(Command::Repair(true));
                    }
                });
            });
            note(ui, &complaints(&Health::of(&self.rig.camera.m)).join("\n"), palette.warning);
        });
    }

    pub(super) fn health(&self, ui: &mut Ui) {
        let (palette, health) = (self.palette, Health::of(&self.rig.camera.m));
        let (verdict, ink) =
            if health.is_rotation() { ("yes", palette.faint) } else { ("no", palette.warning) };
        let summary = format!("{verdict}, det{}", fitted(health.determinant, 3, 6));
        fold(ui, palette, "Is it still a rotation?", (&summary, ink), |ui| {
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
    for (axis, length) in
        Axis::ALL.into_iter().zip(health.lengths).filter(|(_, length)| (length - 1.0).abs() > VISIBLE)
    {
        complaints.push(format!("{} has length {}, not 1: it scales.", axis.name(), number(length)));
    }
    for ((a, b), dot) in
        Health::PAIRS.into_iter().zip(health.dot_products).filter(|(_, dot)| dot.abs() > VISIBLE)
    {
        complaints.push(format!("{} · {} is {}, not 0: it skews.", a.name(), b.name(), number(dot)));
    }
    if complaints.is_empty() {
        complaints.push("M is a rotation to three decimals, but nothing keeps it one.".into());
    }
    complaints
}
