//! Opens a file that the user has chosen or dropped on the window: a flight, a lesson, a backup or code.

use std::sync::Arc;

use anyhow::{anyhow, ensure};
use triad_sim::flight::{self, Flight};
use triad_sim::lesson::{self, Lesson};

use super::backup::Backup;
use super::{App, Opening, Platform};

impl<P: Platform> App<P> {
    pub(super) fn open_file(&mut self, name: &str, text: &str) -> anyhow::Result<()> {
        let has_pages = text.lines().any(|line| line.trim().eq_ignore_ascii_case("[[page]]"));
        if Backup::is_one(text) {
            self.restore(Backup::parse(text).map_err(|error| anyhow!("{name}: {error:#}"))?)?;
            self.inform(&format!("Your work and settings are restored from {name}"));
        } else if self.overlay.key_map.is_browser && !has_pages && self.open_code_file(name, text)? {
            self.inform(&format!("{name} is open in the Code tab"));
        } else if has_pages || name.to_lowercase().ends_with(".toml") {
            let lesson = parse_lesson(name, text)?;
            self.lesson_file = text.into();
            self.open(Opening::Lesson { lesson, present: false });
        } else {
            self.play_text(name, text, false)?;
        }
        Ok(())
    }

    /// Plays a flight from the usual start, so that it ends where `triad run` says it does. `name` is for messages.
    pub fn play_text(&mut self, name: &str, text: &str, present: bool) -> anyhow::Result<()> {
        let flight = parse_flight(name, text, |warning| self.inform(warning))?;
        self.catch_up();
        self.simulator.reset();
        self.open(Opening::Flight { flight, present });
        Ok(())
    }

    /// Finished lessons stay finished, and faster runs stay. A different list of steps is kept in a file before it is
    /// replaced.
    fn restore(&mut self, mut backup: Backup) -> anyhow::Result<()> {
        let own_steps = self.simulator.own_steps();
        if !backup.steps.lines().is_empty() {
            if !own_steps.lines().is_empty() && own_steps.flight() != backup.steps.flight() {
                let place = self.platform.storage().keep_old_steps(&own_steps.flight().text())?;
                self.report_problem(&format!("The steps that you had before are kept in {place}"));
            }
            self.simulator.load_steps(backup.steps);
        }
        if backup.code != Default::default() {
            self.code.restore_backup(backup.code);
        }
        self.overlay.settings = backup.settings;
        backup.progress.merge_from(self.simulator.progress.clone());
        self.simulator.progress = backup.progress;
        self.simulator.best_runs.merge_from(&backup.best_runs);
        Ok(())
    }
}

/// Parses a flight, and puts `name` in its messages. `warn` is called if it is a recording that was cut off.
pub fn parse_flight(name: &str, text: &str, warn: impl FnOnce(&str)) -> anyhow::Result<Flight> {
    ensure!(text.len() <= flight::MAX_BYTES, "{name} is over the limit of {} MiB", flight::MAX_BYTES >> 20);
    let flight = Flight::parse(text).map_err(|error| anyhow!("{name}:{error}"))?;
    if let Some(warning) = flight.cut_off_warning() {
        warn(&format!("{name}:{warning}"));
    }
    Ok(flight)
}

/// Parses a lesson, and puts `name` in its messages.
pub fn parse_lesson(name: &str, text: &str) -> anyhow::Result<Arc<Lesson>> {
    ensure!(
        text.len() <= lesson::MAX_BYTES,
        "{name} is over the limit of {} KiB for a lesson",
        lesson::MAX_BYTES >> 10
    );
    Ok(Arc::new(Lesson::parse(text).map_err(|error| anyhow!("{name}:{error}"))?))
}
