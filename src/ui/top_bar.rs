//! The tabs, the switches and the settings.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align, Button, Layout, Ui, vec2};

use super::theme::{Palette, bold, plain};
use super::widgets::{Editable, note, rich};
use super::{Overlay, Request};
use crate::input::{Command, Speeds};
use crate::settings::{Settings, Theme};
use crate::simulator::{Mode, Simulator};

impl Overlay {
    pub(super) fn top_bar(&mut self, ui: &mut Ui, simulator: &Simulator, requests: &mut Vec<Request>) {
        let palette = self.palette();
        ui.spacing_mut().button_padding = vec2(11.0, 5.0);
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.label(rich([("Triad", bold(19.0), palette.text)]));
        ui.add_space(18.0);
        for (mode, name) in [(Mode::Fly, "Fly"), (Mode::Step, "Step"), (Mode::Present, "Present")] {
            requests.extend(
                flat_button(ui, palette, name, simulator.mode() == mode).then_some(Request::Mode(mode)),
            );
        }

        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let settings =
                Button::new(rich([("Settings", plain(14.0), palette.faint)])).frame_when_inactive(false);
            let stay_open = MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
            if ui.available_width() > 80.0 {
                MenuButton::from_button(settings)
                    .config(stay_open)
                    .ui(ui, |ui| settings_menu(ui, palette, &mut self.settings));
            }
            let pool = simulator.world().pool();
            let mut button = |name: &str, is_on: bool| {
                ui.available_width() > 100.0 && flat_button(ui, palette, name, is_on)
            };
            requests.extend(button("Save flight", false).then_some(Request::SaveFlight));
            if button("View", false) {
                self.arrangement = self.arrangement.next();
            }
            requests.extend(
                button("Pause water", pool.paused).then_some(Request::Command(Command::Pause(!pool.paused))),
            );
            requests.extend(
                button("Breeze", pool.has_breeze())
                    .then_some(Request::Command(Command::Breeze(!pool.has_breeze()))),
            );
            if self.is_recording && ui.available_width() > 90.0 {
                ui.add_space(10.0);
                note(ui, "• Recording", palette.axes[0]);
            }
        });
    }
}

fn flat_button(ui: &mut Ui, palette: &Palette, name: &str, is_on: bool) -> bool {
    let text = rich([(name, plain(14.0), if is_on { palette.text } else { palette.faint })]);
    ui.add(Button::new(text).frame_when_inactive(is_on)).clicked()
}

fn settings_menu(ui: &mut Ui, palette: &Palette, settings: &mut Settings) {
    ui.reset_style();
    egui::Grid::new("settings").spacing([14.0, 10.0]).show(ui, |ui| {
        let mut row = |name: &str, control: &mut dyn FnMut(&mut Ui)| {
            ui.label(rich([(name, plain(14.0), palette.faint)]));
            ui.horizontal(control);
            ui.end_row();
        };
        row("Theme", &mut |ui| {
            ui.selectable_value(&mut settings.theme, Theme::Dark, "Dark");
            ui.selectable_value(&mut settings.theme, Theme::Light, "Light");
        });
        row("Text size", &mut |ui| {
            for (name, tenths) in [("Smaller", -1.0), ("Larger", 1.0)] {
                if ui.button(name).clicked() {
                    settings.zoom_by_tenths(tenths);
                }
            }
            ui.label(format!("{:.0}%", 100.0 * settings.scale));
        });
        row("Pitch", &mut |ui| drop(ui.checkbox(&mut settings.invert_pitch, "↑ pushes the nose down")));
        for (name, speed, unit) in [
            ("Turning", &mut settings.degrees_per_second, "°/s"),
            ("Moving", &mut settings.metres_per_second, "m/s"),
        ] {
            row(name, &mut |ui| {
                let slider = egui::Slider::new(speed, Speeds::RANGE)
                    .logarithmic(true)
                    .max_decimals(1)
                    .show_value(false);
                let response = ui.add(slider);
                ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
                let typed = Editable::any(*speed, 1, 7, 0.1)
                    .within(Speeds::RANGE)
                    .show(unit, |widget| ui.add(widget));
                *speed = typed.unwrap_or(*speed);
                note(ui, unit, palette.faint);
            });
        }
    });
}
