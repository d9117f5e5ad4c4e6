//! Two cameras side by side: which they are, how far apart they have turned, and the classic demonstrations.

use egui::Ui;

use super::Panel;
use crate::demonstrations::Demonstration;
use crate::input::Seat;
use crate::numbers::fitted;
use crate::ui::theme::{SEAT_COLOURS, bold, mono};
use crate::ui::widgets::{Grid, heading, rich};
use crate::ui::{Request, mistakes, words};
use crate::world::Fleet;

impl Panel<'_> {
    pub(super) fn comparison(&mut self, ui: &mut Ui, fleet: &Fleet) {
        let palette = self.palette;
        ui.columns(2, |columns| {
            for ((ui, seat), rig) in columns.iter_mut().zip(Seat::BOTH).zip(fleet.rigs()) {
                ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                    ui.spacing_mut().button_padding.x = 3.0;
                    let camera = ui.horizontal(|ui| {
                        let (swatch, _) =
                            ui.allocate_exact_size(egui::vec2(12.0, 12.0), egui::Sense::hover());
                        ui.painter().circle(
                            swatch.center(),
                            5.5,
                            SEAT_COLOURS[seat as usize],
                            (1.0, palette.faint),
                        );
                        if self.is_in_lesson {
                            heading(
                                ui,
                                palette,
                                &words::capitalised(seat.name()),
                                &format!(": {}", rig.camera.kind().title()),
                            );
                            return None;
                        }
                        mistakes::camera_menu(
                            ui,
                            palette,
                            &format!("{}: ", words::capitalised(seat.name())),
                            &rig.camera,
                        )
                    });
                    let commands = [
                        camera.inner,
                        (!self.is_in_lesson)
                            .then(|| mistakes::mistakes_menu(ui, palette, rig.camera.faults()))
                            .flatten(),
                    ];
                    for command in commands.into_iter().flatten() {
                        self.state.demonstration = None;
                        self.command(command.only_for(seat));
                    }
                    Grid::matrix(&format!("{} M", seat.name()), &rig.camera.seen().m, 2, &palette.axes)
                        .show(ui, palette);
                });
            }
        });
        let degrees = fitted(fleet.angle_between().unwrap_or_default().to_degrees(), 2, 7) + "°";
        ui.add_space(2.0);
        ui.label(rich([
            ("Angle between them", bold(15.0), palette.text),
            (&degrees, mono(19.0), palette.target),
        ]));
    }

    pub(super) fn demonstrations(&mut self, ui: &mut Ui) {
        heading(ui, self.palette, "Demonstrations", " · one click plays each");
        for demonstration in Demonstration::ALL {
            let is_latest = self.state.demonstration == Some(demonstration);
            let button = egui::Button::new(demonstration.title()).selected(is_latest).right_text("▶");
            if ui.add_sized([ui.available_width(), 25.0], button).clicked() {
                self.state.demonstration = Some(demonstration);
                self.requests.push(Request::Demonstrate(demonstration));
            }
        }
        let moral =
            self.state.demonstration.map_or("Or fly: both cameras get the same keys.", Demonstration::moral);
        ui.add_space(2.0);
        ui.label(moral);
        ui.add_space(6.0);
    }
}
