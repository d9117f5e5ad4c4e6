//! The More menu: saving, the water, the view and the settings.

use egui::Ui;
use triad_camera::convention::Convention;
use triad_sim::display::{Arrangement, DisplayChange};
use triad_sim::input::{Command, Speeds};
use triad_sim::simulator::Simulator;

use crate::ui::hud::space_bar;
use crate::ui::request::Request;
use crate::ui::settings::{Settings, Theme};
use crate::ui::widgets::fonts::plain;
use crate::ui::widgets::theme::Palette;
use crate::ui::widgets::{NumberBox, convention_buttons, note, rich, words};

/// The parts of the overlay's state that the menu shows and changes.
pub struct MoreMenu<'a> {
    pub settings: &'a mut Settings,
    pub convention: Convention,
    /// Where to put the convention that the user chooses.
    pub chosen_convention: &'a mut Option<Convention>,
    pub largest_scale: Option<f64>,
    pub can_copy_link: bool,
}

impl MoreMenu<'_> {
    pub fn show(
        mut self,
        ui: &mut Ui,
        palette: &Palette,
        simulator: &Simulator,
        requests: &mut Vec<Request>,
    ) {
        let (pool, display) = (simulator.world().pool(), simulator.world().display());
        let is_narrow = ui.ctx().content_rect().width() < 440.0;
        if is_narrow {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.spacing_mut().item_spacing.x = 3.0;
        }
        egui::Grid::new("more menu").spacing([if is_narrow { 4.0 } else { 14.0 }, 8.0]).show(ui, |ui| {
            let mut opening = vec![("Open a file…", Request::OpenFile)];
            if self.can_copy_link {
                opening.push(("Copy link", Request::CopyLink));
            }
            opening.push(("Full screen", Request::FullScreen));
            row(ui, palette, "Triad", |ui| buttons(ui, opening, requests));
            let saving = [
                ("The flight", Request::SaveFlight),
                ("A picture", Request::SavePicture),
                ("A backup", Request::SaveBackup),
            ];
            row(ui, palette, "Save", |ui| buttons(ui, saving, requests));
            let placing =
                [("Back to the start", Command::Home.into()), ("Level the wings", Command::Level.into())];
            row(ui, palette, "Camera", |ui| buttons(ui, placing, requests));
            row(ui, palette, "Water", |ui| {
                let (mut breeze, mut paused) = (pool.has_breeze(), pool.paused);
                if ui.checkbox(&mut breeze, "Breeze").changed() {
                    requests.push(Command::Breeze(breeze).into());
                }
                if ui.checkbox(&mut paused, "Paused").changed() {
                    requests.push(Command::Pause(paused).into());
                }
            });
            row(ui, palette, "View", |ui| {
                for choice in Arrangement::ALL {
                    let is_chosen = choice == display.arrangement_or_default();
                    if ui.selectable_label(is_chosen, words::capitalised(choice.name())).clicked() {
                        requests.push(DisplayChange::Arrangement(Some(choice)).into());
                    }
                }
            });
            row(ui, palette, "Figure", |ui| {
                requests.extend(space_bar::switches(ui, &simulator.render_state()).map(Request::from));
                buttons(ui, [("Save SVG", Request::SaveDiagram)], requests);
            });
            row(ui, palette, "Axes", |ui| {
                if simulator.lesson_session().is_some() {
                    ui.disable();
                }
                *self.chosen_convention = convention_buttons(ui, self.convention);
            });
            self.settings_rows(ui, palette);
        });
    }

    fn settings_rows(&mut self, ui: &mut Ui, palette: &Palette) {
        let settings = &mut *self.settings;
        row(ui, palette, "Theme", |ui| {
            ui.selectable_value(&mut settings.theme, Theme::Dark, "Dark");
            ui.selectable_value(&mut settings.theme, Theme::Light, "Light");
        });
        row(ui, palette, "Text size", |ui| {
            for (name, tenths) in [("Smaller", -1.0), ("Larger", 1.0)] {
                if ui.button(name).clicked() {
                    settings.zoom_by_tenths(tenths, self.largest_scale);
                }
            }
            ui.label(format!(
                "{:.0}%",
                100.0 * settings.scale.min(self.largest_scale.unwrap_or(f64::INFINITY))
            ));
        });
        row(ui, palette, "Pitch", |ui| {
            ui.checkbox(&mut settings.invert_pitch, "↑ pushes the nose down");
        });
        row(ui, palette, "Keys", |ui| {
            ui.checkbox(&mut settings.forward_on_w, "W and S fly forward and back");
        });
        speed_row(ui, palette, "Turning", &mut settings.degrees_per_second, "°/s");
        speed_row(ui, palette, "Moving", &mut settings.metres_per_second, "m/s");
    }
}

fn row(ui: &mut Ui, palette: &Palette, name: &str, controls: impl FnOnce(&mut Ui)) {
    ui.label(rich([(name, plain(14.0), palette.faint)]));
    ui.horizontal(controls);
    ui.end_row();
}

/// Each button makes its request and closes the menu.
fn buttons<'a>(
    ui: &mut Ui,
    choices: impl IntoIterator<Item = (&'a str, Request)>,
    requests: &mut Vec<Request>,
) {
    for (name, request) in choices {
        if ui.button(name).clicked() {
            requests.push(request);
            ui.close();
        }
    }
}

fn speed_row(ui: &mut Ui, palette: &Palette, name: &str, speed: &mut f64, unit: &str) {
    row(ui, palette, name, |ui| {
        let slider =
            egui::Slider::new(speed, Speeds::RANGE).logarithmic(true).max_decimals(1).show_value(false);
        let response = ui.add(slider);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
        if let Some(typed) =
            NumberBox::new(*speed, 1, 7, 0.1).within(Speeds::RANGE).show(unit, |widget| ui.add(widget))
        {
            *speed = typed;
        }
        note(ui, unit, palette.faint);
    });
}
