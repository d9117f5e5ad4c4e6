//! Shows the camera as source code, and copies that code to the clipboard.

use egui::Ui;
use triad_sim::export::Format;

use super::Panel;
use crate::ui::request::Request;
use crate::ui::widgets::fonts::mono;
use crate::ui::widgets::{fold, note, rich};

impl Panel<'_> {
    pub(super) fn copy_as_code(&mut self, ui: &mut Ui) {
        let palette = self.palette;
        fold(ui, palette, self.is_in_lesson, "Copy as code", ("GLM, three.js…", palette.faint), |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().button_padding.x = 6.0;
                ui.spacing_mut().item_spacing.x = 4.0;
                for format in Format::ALL {
                    if ui
                        .add(egui::Button::new(format.title()).selected(self.state.format == format))
                        .clicked()
                    {
                        self.state.format = format;
                        // If the format cannot describe this camera, the note below says why.
                        if let Ok(code) = format.code(&self.rig) {
                            self.requests.push(Request::Copy { what: format.title(), code });
                        }
                    }
                }
            });
            match self.state.format.code(&self.rig) {
                Ok(code) => {
                    ui.label(rich([(code.trim_end(), mono(11.5), palette.faint)]));
                }
                Err(refusal) => note(ui, &format!("{refusal}."), palette.warning),
            }
        });
    }
}
