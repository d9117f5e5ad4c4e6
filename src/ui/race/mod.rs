//! The controls of a race that float over the scene: the menu of races, the clock, and a card that says what to do.

mod card;
mod clock;

use egui::{Align2, Button, Rect, Ui, vec2};
use triad_sim::input::Command;
use triad_sim::simulator::Simulator;
use triad_text::numbers::fixed;

use super::request::Request;
use super::widgets::fonts::{bold, plain};
use super::widgets::theme::Palette;
use super::widgets::{menu, note, rich};

pub use card::show as show_card;
pub use clock::show as show_clock;

fn seconds_text(seconds: f64) -> String {
    format!("{} s", fixed(seconds, 2))
}

/// Shows the button that lists the races, in the top right corner of `area`.
pub fn show_menu(ui: &Ui, area: Rect, palette: &Palette, simulator: &Simulator, requests: &mut Vec<Request>) {
    let rect = Align2::RIGHT_TOP.align_size_within_rect(vec2(82.0, 30.0), area.shrink(10.0));
    // An area of its own keeps a click on the button from also reaching the scene.
    egui::Area::new(egui::Id::unique("races")).fixed_pos(rect.min).fade_in(false).show(ui.ctx(), |ui| {
        egui::Frame::new().fill(palette.background).corner_radius(8).inner_margin(3).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            menu(ui, palette, rich([("Races", bold(14.0), palette.target)]), true, |ui| {
                ui.set_width((ui.ctx().content_rect().width() - 60.0).min(320.0));
                // A menu's own layout would stretch each line of text to the full width.
                ui.vertical(|ui| list(ui, palette, simulator, requests));
            });
        });
    });
}

fn list(ui: &mut Ui, palette: &Palette, simulator: &Simulator, requests: &mut Vec<Request>) {
    for course in simulator.courses() {
        let best = simulator.best_runs.0.get(&course.key());
        let best = best.map_or_else(String::new, |best| format!("  best {}", seconds_text(best.seconds)));
        let title = rich([(&*course.title, bold(15.0), palette.accent), (&best, plain(13.0), palette.text)]);
        if ui.add(Button::new(title).min_size(vec2(ui.available_width(), 28.0))).clicked() {
            requests.push(Command::Race(Some(course.clone())).into());
        }
        note(ui, &course.teaches, palette.faint);
        ui.add_space(6.0);
    }
    if ui.button("Open a course or a run…").clicked() {
        requests.push(Request::OpenFile);
    }
}
