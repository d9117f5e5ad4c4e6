//! Saves what should outlast the window: the recording, the settings, the steps and the lesson progress.

use std::time::Duration;

use triad_sim::lesson::Progress;
use triad_sim::simulator::Simulator;
use triad_sim::steps::Steps;

use super::platform::{Platform, Storage};
use super::stored::Stored;
use crate::ui::settings::Settings;

/// How soon a change is saved. A program that is killed loses no more than this.
const DELAY: Duration = Duration::from_millis(400);
/// How soon a save that failed is tried again, if nothing else changes.
const RETRY_DELAY: Duration = Duration::from_secs(3);

pub struct Autosave {
    settings: Stored<Settings>,
    steps: Stored<Steps>,
    progress: Stored<Progress>,
    /// When the next save should happen.
    pub due: Option<Duration>,
    /// The failures of the last save. The user is not told of the same failure twice in a row.
    failures: Vec<String>,
    /// Why the saved recording is incomplete, until a later save succeeds.
    pub recording_failure: Option<anyhow::Error>,
}

/// What to tell the user after a save.
#[derive(Default)]
pub struct SaveReport {
    pub messages: Vec<String>,
    pub new_problems: Vec<String>,
}

impl Autosave {
    /// Loads the stored values into `simulator` and `settings`. Also returns a message for each file that cannot be read.
    pub fn load(
        storage: &dyn Storage,
        simulator: &mut Simulator,
        settings: &mut Settings,
    ) -> (Self, Vec<String>) {
        let mut problems = Vec::new();
        let autosave = Self {
            settings: Stored::load(storage, &mut problems),
            steps: Stored::load(storage, &mut problems),
            progress: Stored::load(storage, &mut problems),
            due: None,
            failures: Vec::new(),
            recording_failure: None,
        };
        *settings = autosave.settings.value;
        simulator.load_steps(autosave.steps.value.clone());
        simulator.progress = autosave.progress.value.clone();
        (autosave, problems)
    }

    pub fn expect_changes(&mut self, now: Duration) {
        self.due = Some(self.due.map_or(now + DELAY, |due| due.min(now + DELAY)));
    }

    pub fn save(
        &mut self,
        platform: &mut impl Platform,
        simulator: &mut Simulator,
        settings: &Settings,
    ) -> SaveReport {
        let (mut report, mut failures) = (SaveReport::default(), Vec::new());
        let storage = platform.storage();
        for saved in [
            self.settings.save(storage, settings),
            self.steps.save(storage, simulator.own_steps()),
            self.progress.save(storage, &simulator.progress),
        ] {
            match saved {
                Ok(message) => report.messages.extend(message),
                Err(failure) => failures.push(format!("{failure:#}")),
            }
        }

        let (full_parts, mut saved_parts) = (simulator.take_full_recordings(), Vec::new());
        self.recording_failure =
            platform.save_recording(full_parts, simulator.recording(), &mut saved_parts).err();
        failures.extend(self.recording_failure.as_ref().map(|failure| format!("{failure:#}")));
        for name in saved_parts {
            report.messages.push(format!("The flight has filled {name}, and continues in a new part"));
        }

        report.new_problems =
            failures.iter().filter(|failure| !self.failures.contains(failure)).cloned().collect();
        self.due = (!failures.is_empty()).then(|| platform.now() + RETRY_DELAY);
        self.failures = failures;
        report
    }
}
