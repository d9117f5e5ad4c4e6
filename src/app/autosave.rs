//! Saves what should outlast the window: the recording, the settings, the steps, the progress, the best runs
//! and the code.

use std::time::Duration;

use triad_sim::lesson::Progress;
use triad_sim::race::BestRuns;
use triad_sim::simulator::Simulator;
use triad_sim::steps::Steps;

use super::code::CodeFiles;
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
    best_runs: Stored<BestRuns>,
    code: Stored<CodeFiles>,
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
    /// Loads the stored values into the arguments. Also returns a message for each file that cannot be read.
    pub fn load(
        storage: &dyn Storage,
        simulator: &mut Simulator,
        settings: &mut Settings,
        code: &mut CodeFiles,
    ) -> (Self, Vec<String>) {
        let mut problems = Vec::new();
        let autosave = Self {
            settings: Stored::load(storage, &mut problems),
            steps: Stored::load(storage, &mut problems),
            progress: Stored::load(storage, &mut problems),
            best_runs: Stored::load(storage, &mut problems),
            code: Stored::load(storage, &mut problems),
            due: None,
            failures: Vec::new(),
            recording_failure: None,
        };
        *settings = autosave.settings.value;
        simulator.load_steps(autosave.steps.value.clone());
        simulator.progress = autosave.progress.value.clone();
        simulator.best_runs = autosave.best_runs.value.clone();
        *code = autosave.code.value.clone();
        (autosave, problems)
    }

    /// Reads the stored code again, unless this window has changes that are not saved. The window keeps its own choices.
    /// Returns whether `code` has changed.
    pub fn reload_code(&mut self, storage: &dyn Storage, code: &mut CodeFiles) -> bool {
        let stored =
            CodeFiles { choice: code.choice.clone(), ..Stored::load(storage, &mut Vec::new()).value };
        // Files are never deleted, so a missing one means that the storage has been cleared or damaged.
        let is_whole = code.files.keys().all(|key| stored.files.contains_key(key))
            && stored.look_up(&mut code.choice.clone()).is_ok();
        let is_newer = is_whole && *code == self.code.value && *code != stored;
        if is_newer {
            self.code.value = stored.clone();
            *code = stored;
        }
        is_newer
    }

    pub fn has_saved(&self, code: &CodeFiles) -> bool {
        code.files == self.code.value.files && code.versions == self.code.value.versions
    }

    pub fn expect_changes(&mut self, now: Duration) {
        self.due = Some(self.due.map_or(now + DELAY, |due| due.min(now + DELAY)));
    }

    pub fn save(
        &mut self,
        platform: &mut impl Platform,
        simulator: &mut Simulator,
        settings: &Settings,
        code: &CodeFiles,
    ) -> SaveReport {
        let (mut report, mut failures) = (SaveReport::default(), Vec::new());
        let storage = platform.storage();
        for saved in [
            self.settings.save(storage, settings),
            self.steps.save(storage, simulator.own_steps()),
            self.progress.save(storage, &simulator.progress),
            self.code.save(storage, code),
            self.best_runs.save(storage, &simulator.best_runs),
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
