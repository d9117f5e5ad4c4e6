//! The panel's section for each kind of camera: what the camera stores, and how its view follows from that.

mod chase;
mod euler;
mod look_at;
mod quaternion;
mod walker;

use egui::{Color32, Ui};
use triad_sim::any_camera::Camera;
use triad_text::numbers::fitted;

use super::Panel;
use crate::ui::widgets::code;

impl Panel<'_> {
    /// Shows the section for the current kind of camera.
    pub(super) fn camera_section(&mut self, ui: &mut Ui) {
        match self.rig.camera {
            Camera::Matrix(_) | Camera::Faulty(_) => {
                self.latest_turn(ui);
                ui.add_space(5.0);
                self.target(ui);
            }
            Camera::Quaternion(camera) => {
                self.quaternion(ui, &camera);
                ui.add_space(5.0);
                self.target(ui);
            }
            Camera::Euler(camera) => self.euler(ui, &camera),
            Camera::LookAt(camera) => self.look_at(ui, &camera),
            Camera::Walker(camera) => self.walker(ui, &camera),
            Camera::Chase(camera) => self.chase(ui, &camera),
        }
    }
}

/// Shows a name and its numbers, in columns that line up from one line to the next.
fn numbers_line(ui: &mut Ui, name: &str, numbers: &[f64], colour: Color32) {
    let width = if numbers.len() > 3 { 7 } else { 8 };
    let numbers: String =
        numbers.iter().map(|&number| format!("{:>width$}", fitted(number, 3, width - 1))).collect();
    let name_width = 43 - numbers.chars().count().max(24);
    code(ui, &format!("{name:<name_width$}{numbers}"), colour);
}
