//! The tabs, the switches and the settings.

use egui::{Align, Button, Layout, Ui, vec2};

use super::theme::{Palette, bold, plain};
use super::widgets::{Editable, menu, note, rich};
use super::{Arrangement, Desk, Overlay, Request, mistakes, words};
use crate::camera::CameraKind;
use crate::input::{Command, Speeds};
use crate::settings::Theme;
use crate::simulator::{LessonOrder, Mode, Simulator};
use crate::world::Pool;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Fly,
    Step,
    Compare,
    Lessons,
    Paste,
    Present,
}

impl Tab {
    const ALL: [(Self, &str); 6] = [
        (Self::Fly, "Fly"),
        (Self::Step, "Step"),
        (Self::Compare, "Compare"),
        (Self::Lessons, "Lessons"),
        (Self::Paste, "Paste"),
        (Self::Present, "Present"),
    ];
}

impl Overlay {
    pub(super) fn top_bar(&mut self, ui: &mut Ui, simulator: &Simulator, requests: &mut Vec<Request>) {
        let palette = self.palette();
        // A narrow bar drops its name and some padding, but never a control.
        let is_roomy = ui.available_width() >= 880.0;
        ui.spacing_mut().button_padding = vec2(if is_roomy { 10.0 } else { 7.0 }, 5.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        if is_roomy {
            ui.label(rich([("Triad", bold(19.0), palette.text)]));
            ui.add_space(18.0);
        }
        let fleet = simulator.world().fleet();
        let is_comparing = fleet.second.is_some();
        let open = match (&self.desk, simulator.mode()) {
            _ if simulator.is_presenting() => Tab::Present,
            (Desk::Lessons, _) => Tab::Lessons,
            (Desk::Paste, _) => Tab::Paste,
            (Desk::Exhibit(_), _) => Tab::Compare,
            (Desk::Maths, Mode::Step) => Tab::Step,
            (Desk::Maths, Mode::Present) => Tab::Present,
            (Desk::Maths, Mode::Fly) if is_comparing => Tab::Compare,
            (Desk::Maths, Mode::Fly) => Tab::Fly,
        };
        for (tab, name) in Tab::ALL {
            if flat_button(ui, palette, name, tab == open) {
                self.open(tab, simulator, requests);
            }
        }
        let has_one_camera = !is_comparing && matches!(self.desk, Desk::Maths);

        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            menu(ui, palette, rich([("More", plain(14.0), palette.faint)]), false, |ui| {
                self.more_menu(ui, simulator.world().pool(), requests)
            });
            if has_one_camera {
                let camera = &fleet.first.camera;
                let commands = [
                    mistakes::mistakes_menu(ui, palette, camera.faults()),
                    mistakes::camera_menu(ui, palette, if is_roomy { "Camera: " } else { "" }, camera),
                ];
                requests.extend(commands.into_iter().flatten().map(Request::Command));
            }
            if self.is_recording {
                note(ui, if ui.available_width() > 85.0 { "• Recording " } else { "• " }, palette.axes[0]);
            }
        });
    }

    fn open(&mut self, tab: Tab, simulator: &Simulator, requests: &mut Vec<Request>) {
        let fleet = match simulator.sitting() {
            Some(_) if tab == Tab::Present => {
                return requests.push(Request::Study(LessonOrder::Present(true)));
            }
            Some(sitting) => {
                requests.push(Request::Study(LessonOrder::Leave));
                &sitting.before
            }
            None => simulator.world().fleet(),
        };
        let rival = if fleet.first.camera.kind() == CameraKind::Euler {
            CameraKind::Matrix
        } else {
            CameraKind::Euler
        };
        let second = (tab == Tab::Compare).then_some(rival);
        // Free flight comes first, so that starting or ending the comparison is not taken for a step.
        if tab != Tab::Present && second.is_some() != fleet.second.is_some() {
            requests.extend([Request::Mode(Mode::Fly), Request::Command(Command::Compare(second))]);
        }
        requests.push(Request::Mode(match tab {
            Tab::Step => Mode::Step,
            Tab::Present => Mode::Present,
            _ => Mode::Fly,
        }));
        self.desk = match tab {
            Tab::Lessons => Desk::Lessons,
            Tab::Paste => Desk::Paste,
            _ => Desk::Maths,
        };
    }

    fn more_menu(&mut self, ui: &mut Ui, pool: &Pool, requests: &mut Vec<Request>) {
        let (palette, Self { settings, arrangement, largest_scale, .. }) = (self.palette(), self);

        egui::Grid::new("settings").spacing([14.0, 10.0]).show(ui, |ui| {
            let mut row = |name: &str, control: &mut dyn FnMut(&mut Ui)| {
                ui.label(rich([(name, plain(14.0), palette.faint)]));
                ui.horizontal(control);
                ui.end_row();
            };
            row("Save", &mut |ui| {
                for (name, request) in
                    [("The flight so far", Request::SaveFlight), ("A picture", Request::Screenshot)]
                {
                    if ui.button(name).clicked() {
                        requests.push(request);
                        ui.close();
                    }
                }
            });
            row("Camera", &mut |ui| {
                for (name, command) in
                    [("Back to the start", Command::Home), ("Level the wings", Command::Level)]
                {
                    if ui.button(name).clicked() {
                        requests.push(Request::Command(command));
                        ui.close();
                    }
                }
            });
            row("Water", &mut |ui| {
                let (mut breeze, mut paused) = (pool.has_breeze(), pool.paused);
                requests.extend(
                    ui.checkbox(&mut breeze, "Breeze")
                        .changed()
                        .then_some(Request::Command(Command::Breeze(breeze))),
                );
                requests.extend(
                    ui.checkbox(&mut paused, "Paused")
                        .changed()
                        .then_some(Request::Command(Command::Pause(paused))),
                );
            });
            row("View", &mut |ui| {
                Arrangement::ALL.into_iter().for_each(|choice| {
                    _ = ui.selectable_value(arrangement, choice, words::capitalised(choice.name()))
                });
            });
            row("Theme", &mut |ui| {
                ui.selectable_value(&mut settings.theme, Theme::Dark, "Dark");
                ui.selectable_value(&mut settings.theme, Theme::Light, "Light");
            });
            row("Text size", &mut |ui| {
                for (name, tenths) in [("Smaller", -1.0), ("Larger", 1.0)] {
                    if ui.button(name).clicked() {
                        settings.zoom_by_tenths(tenths, *largest_scale);
                    }
                }
                ui.label(format!(
                    "{:.0}%",
                    100.0 * settings.scale.min(largest_scale.unwrap_or(f64::INFINITY))
                ));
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
}

fn flat_button(ui: &mut Ui, palette: &Palette, name: &str, is_on: bool) -> bool {
    let text = rich([(name, plain(14.0), if is_on { palette.text } else { palette.faint })]);
    ui.add(Button::new(text).frame_when_inactive(is_on)).clicked()
}
