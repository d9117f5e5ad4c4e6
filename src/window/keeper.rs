//! Saves what should outlast the window: the recording, the settings, the steps and the lesson progress.

use std::time::{Duration, Instant};

use crate::files::{self, Recorder, Storable, Stored};
use crate::lesson::Progress;
use crate::settings::Settings;
use crate::simulator::Simulator;
use crate::steps::Steps;
use crate::text::escape_controls;
use crate::ui::{Notices, Overlay};

/// How soon a change is saved. A program that is killed loses no more than this.
const DELAY: Duration = Duration::from_millis(400);
/// How soon a save that failed is tried again, if nothing else changes.
const RETRY_DELAY: Duration = Duration::from_secs(3);

pub struct Keeper {
    pub recorder: Recorder,
    pub settings: Stored<Settings>,
    pub steps: Stored<Steps>,
    pub progress: Stored<Progress>,
    /// When the next save should happen.
    pub due: Option<Instant>,
    /// The failures of the last save. The user is not told of the same failure twice in a row.
    failures: Vec<String>,
    /// Why the recording on disk is incomplete, until a later save succeeds.
    pub recording_failure: Option<anyhow::Error>,
}

impl Keeper {
    pub fn open(notices: &mut Notices) -> Self {
        fn open<T: Storable>(notices: &mut Notices) -> Stored<T> {
            let (stored, problem) = Stored::open(T::path());
            if let Some(problem) = problem {
                complain(notices, &format!("{problem:#}"));
            }
            stored
        }
        Self {
            recorder: Recorder::default(),
            settings: open(notices),
            steps: open(notices),
            progress: open(notices),
            due: None,
            failures: Vec::new(),
            recording_failure: None,
        }
    }

    pub fn expect_changes(&mut self) {
        let soon = Instant::now() + DELAY;
        self.due = Some(self.due.map_or(soon, |due| due.min(soon)));
    }

    /// Saves whatever has changed. Returns whether the screen has something new to show.
    pub fn write(&mut self, simulator: &mut Simulator, overlay: &mut Overlay) -> bool {
        let (mut news, mut failures) = (Vec::new(), Vec::new());
        for saved in [
            self.settings.save(&overlay.settings),
            self.steps.save(simulator.own_steps()),
            self.progress.save(&simulator.progress),
        ] {
            match saved {
                Ok(message) => news.extend(message),
                Err(failure) => failures.push(format!("{failure:#}")),
            }
        }
        let full_parts = simulator.take_full_recordings();
        let recorded = self.recorder.save(full_parts, simulator.recording(), |path| {
            news.push(format!(
                "The flight has filled {}, and continues in a new part",
                files::name_of(&path)
            ));
        });
        self.recording_failure = recorded.err();
        failures.extend(self.recording_failure.as_ref().map(|failure| format!("{failure:#}")));
        overlay.is_recording = self.recorder.has_file() && self.recording_failure.is_none();

        for message in &news {
            inform(&mut overlay.notices, message);
        }
        for failure in failures.iter().filter(|failure| !self.failures.contains(failure)) {
            complain(&mut overlay.notices, failure);
        }
        let has_changed = !news.is_empty() || failures != self.failures;
        self.due = (!failures.is_empty()).then(|| Instant::now() + RETRY_DELAY);
        self.failures = failures;
        has_changed
    }
}

/// Shows a message on standard error, and in the window for a few seconds.
pub fn inform(notices: &mut Notices, message: &str) {
    files::report(message);
    notices.news(message);
}

/// Shows a problem on standard error, and in the window until it is clicked.
pub fn complain(notices: &mut Notices, message: &str) {
    files::report(message.trim_end());
    notices.problem(escape_controls(message.trim_end()));
}
