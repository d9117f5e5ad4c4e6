//! Keeps on disk what should outlast the window: the recording, the settings, the steps and the progress.

use std::time::{Duration, Instant};

use crate::files::{self, RecordingFile, Stored};
use crate::lesson::Progress;
use crate::settings::Settings;
use crate::simulator::Simulator;
use crate::steps::Steps;
use crate::ui::{Notices, Overlay};

/// A program that is killed loses no more than this.
const PERIOD: Duration = Duration::from_millis(400);

pub struct Keeper {
    pub recording: Option<RecordingFile>,
    pub settings: Stored<Settings>,
    pub steps: Stored<Steps>,
    pub progress: Stored<Progress>,
    /// When changes that have not been written yet should be.
    pub due: Option<Instant>,
    /// Why the recording on disk is behind, until a later write succeeds.
    pub recording_failure: Option<anyhow::Error>,
}

impl Keeper {
    pub fn open(notices: &mut Notices) -> Self {
        let ((settings, settings_problem), (steps, steps_problem)) = (Stored::open(), Stored::open());
        let (progress, progress_problem) = Stored::open();
        [settings_problem, steps_problem, progress_problem]
            .iter()
            .flatten()
            .for_each(|problem| complain(notices, problem));
        Self { recording: None, settings, steps, progress, due: None, recording_failure: None }
    }

    pub fn expect_changes(&mut self) {
        self.due.get_or_insert_with(|| Instant::now() + PERIOD);
    }

    /// Gives whether it left a notice.
    pub fn write(&mut self, simulator: &mut Simulator, overlay: &mut Overlay) -> bool {
        self.due = None;
        let notices = &mut overlay.notices;
        let full_recordings = simulator.take_full_recordings();
        let mut problems: Vec<anyhow::Error> = [
            self.settings.keep(&overlay.settings),
            self.steps.keep(simulator.own_steps()),
            self.progress.keep(&simulator.progress),
        ]
        .into_iter()
        .filter_map(Result::err)
        .collect();
        for full in &full_recordings {
            let kept = match &mut self.recording {
                Some(file) => {
                    let path = file.path.clone();
                    file.catch_up(full).and_then(|()| file.begin_next_part()).map(|()| path)
                }
                None => files::save_new_flight("flight", &full.text()),
            };
            match kept {
                Ok(path) => notices
                    .news(format!("The flight has filled {} and goes on in a new part", path.display())),
                Err(problem) => {
                    self.recording = None;
                    problems.push(problem);
                }
            }
        }
        problems.iter().for_each(|problem| complain(notices, problem));

        let failure = self.recording.as_mut().and_then(|file| file.catch_up(simulator.recording()).err());
        let new_failure = failure
            .as_ref()
            .filter(|_| self.recording_failure.is_none())
            .map(|problem| complain(notices, problem));
        self.recording_failure = failure;
        overlay.is_recording = self.recording.is_some() && self.recording_failure.is_none();
        new_failure.is_some() || !problems.is_empty() || !full_recordings.is_empty()
    }
}

pub fn complain(notices: &mut Notices, problem: &anyhow::Error) {
    let message = format!("{problem:#}");
    files::report(message.trim_end());
    notices.problem(message.trim_end());
}
