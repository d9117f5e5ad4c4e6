//! Does what the user asks for in the overlay.

use triad_sim::display::{Arrangement, DisplayState};
use triad_sim::flight::Line;

use super::backup::Backup;
use super::{App, Platform, state_json};
use crate::ui::{Overlay, Request, diagram_svg};

impl<P: Platform> App<P> {
    pub(super) fn carry_out(&mut self, request: Request) {
        self.request_frame();
        match request {
            Request::Action(action) => self.simulator.apply(action),
            Request::Paste => self.platform.request_paste(),
            Request::Copy { what, code } => self.platform.copy(code, format!("Copied as {what}")),
            Request::CopyLink => match self.link().fragment() {
                Ok(fragment) => {
                    let link = format!("{}#{fragment}", self.platform.address().unwrap_or_default());
                    let advice = match self.simulator.world().race() {
                        Some(_) => "Send it to a friend, who can then race you.",
                        None => "Add &embed to it for a figure in a page.",
                    };
                    self.platform.copy(link, format!("The link is copied. {advice}"));
                }
                Err(problem) => self.report_problem(&format!("No link was copied, because {problem:#}")),
            },
            Request::ShowGlossary => self.overlay.shows_glossary = true,
            Request::OpenFormulas => {
                if !self.platform.open_formulas() {
                    self.save_new_file("triad-formulas", "html", super::FORMULAS.as_bytes());
                }
            }
            Request::OpenFile => self.platform.choose_file(),
            Request::PresentExampleTalk => {
                if let Err(problem) = self.play_text("talk", super::EXAMPLE_TALK, true) {
                    self.report_problem(&format!("{problem:#}"));
                }
            }
            Request::FullScreen => self.platform.toggle_full_screen(),
            Request::SaveBackup => {
                let (steps, progress) = (self.simulator.own_steps().clone(), self.simulator.progress.clone());
                let (best_runs, code) = (self.simulator.best_runs.clone(), self.code.stored.clone());
                match (Backup { settings: self.overlay.settings, steps, progress, best_runs, code }).text() {
                    Ok(text) => self.save_new_file("triad-backup", "toml", text.as_bytes()),
                    Err(problem) => self.report_problem(&format!("cannot make a backup: {problem:#}")),
                }
            }
            Request::SaveFlight => {
                self.save_new_file("flight", "triad", self.simulator.recording().text().as_bytes())
            }
            Request::SaveRun => {
                if let Some(race) = self.simulator.world().race() {
                    self.save_new_file("run", "triad", race.flight_text().as_bytes());
                }
            }
            Request::SaveSteps => {
                let mut flight = self.simulator.stepper().steps.flight();
                let display = self.simulator.world().display().commands_from(&DisplayState::default());
                flight.lines.splice(..0, display.into_iter().map(Line::Do));
                self.save_new_file("steps", "triad", flight.text().as_bytes());
            }
            Request::SaveDiagram => {
                let mut overlay = Overlay::default();
                overlay.settings = self.overlay.settings;
                overlay.convention_flag = Some(self.overlay.convention(&self.simulator));
                let is_split = self.simulator.world().display().arrangement == Some(Arrangement::Split);
                overlay.fixed_arrangement = (!is_split).then_some(Arrangement::Outside);
                let svg = diagram_svg(overlay, &self.simulator, state_json::USUAL_SIZE);
                self.save_new_file("diagram", "svg", svg.as_bytes());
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
