//! Does what the user asks for in the overlay.

use triad_check::printout::Choices;

use super::{App, Opening, Platform};
use crate::ui::Request;

impl<P: Platform> App<P> {
    pub(super) fn carry_out(&mut self, request: Request) {
        self.request_frame();
        match request {
            Request::Action(action) => self.simulator.apply(action),
            Request::Paste => match self.platform.paste().filter(|text| !text.trim().is_empty()) {
                Some(text) => self.open(Opening::Paste(text, Choices::default())),
                None => self.overlay.notices.inform("There is no text on the clipboard"),
            },
            Request::Copy { what, code } => {
                self.platform.copy(code);
                self.overlay.notices.inform(format!("Copied as {what}"));
            }
            Request::SaveFlight => {
                self.save_new_file("flight", "triad", self.simulator.recording().text().as_bytes())
            }
            Request::SaveSteps => {
                self.save_new_file(
                    "steps",
                    "triad",
                    self.simulator.stepper().steps.flight().text().as_bytes(),
                );
            }
            Request::SavePicture => {
                // The picture is taken from the next frame, which should not show the notice of an earlier save.
                self.overlay.notices.clear_information();
                self.wants_picture = true;
            }
        }
    }

    pub(super) fn save_new_file(&mut self, stem: &str, extension: &str, contents: &[u8]) {
        match self.platform.save_new_file(stem, extension, contents) {
            Ok(name) => {
                self.platform.log(&format!("saved {name}"));
                self.overlay.notices.inform(format!("Saved {name}"));
                self.request_frame();
            }
            Err(problem) => self.report_problem(&format!("{problem:#}")),
        }
    }
}
