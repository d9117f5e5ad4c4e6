//! For each camera, what it stores and how its view follows from that.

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
    pub(super) fn workings(&mut self, ui: &mut Ui) {
        match self.rig.camera {
            Camera::Matrix(_) | Camera::Faulty(_) => self.latest_turn(ui),
            Camera::Quaternion(camera) => self.quaternion(ui, &camera),
            Camera::Euler(camera) => return self.euler(ui, &camera),
            Camera::LookAt(camera) => return self.look_at(ui, &camera),
            Camera::Walker(camera) => return self.walker(ui, &camera),
            Camera::Chase(camera) => return self.chase(ui, &camera),
        }
        ui.add_space(5.0);
        self.target(ui);
    }
}

/// A name and its numbers, in columns that line up from one line to the next.
fn line(ui: &mut Ui, name: &str, numbers: &[f64], ink: Color32) {
    let width = if numbers.len() > 3 { 7 } else { 8 };
    let numbers: String =
        numbers.iter().map(|&number| format!("{:>width$}", fitted(number, 3, width - 1))).collect();
    code(ui, &format!("{name:<0$}{numbers}", 43 - numbers.chars().count().max(24)), ink);
}
