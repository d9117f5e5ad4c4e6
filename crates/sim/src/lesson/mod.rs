//! Lessons: pages of reading, predicting and flying. `docs/lessons.md` gives their file format.

mod attempt;
mod course;
mod file;
mod goal;
mod learner;
mod measure;
mod progress;
mod read;
mod source;

use serde::Deserialize;
use triad_camera::rotation::Axis;

use crate::arrangement::Arrangement;
use crate::flight::Flight;
use crate::input::Command;

pub use attempt::{Attempt, Feedback};
pub use course::{COURSE, course};
pub use goal::{Condition, Goal, RING_RADIUS};
pub use learner::as_learner;
pub use progress::Progress;
pub use read::{LessonError, MAX_BYTES};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// What its progress is kept under.
    pub name: String,
    pub title: String,
    pub summary: String,
    /// At least one.
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Of its title in the file, counted from 1.
    pub line: usize,
    pub title: String,
    pub text: String,
    /// Takes the cameras from any state to where the page begins.
    pub setup: Vec<Command>,
    pub panels: Vec<PanelPart>,
    pub view: Arrangement,
    /// The degrees that one press turns by, if keys step and do not fly.
    pub step: Option<f64>,
    /// Those that a press may then make.
    pub turns: Vec<Axis>,
    pub task: PageTask,
    /// Shown once the task is done.
    pub after: String,
}

impl Page {
    /// Every text that the page can show.
    pub fn texts(&self) -> Vec<&str> {
        let mut texts = vec![self.title.as_str(), &self.text, &self.after];
        match &self.task {
            PageTask::Read => {}
            PageTask::Predict { choices, .. } => {
                texts.extend(choices.iter().flat_map(|choice| [choice.text.as_str(), &choice.reply]));
            }
            PageTask::Reach(exercise) => {
                texts.push(&exercise.hint);
                texts.extend(exercise.slips.iter().map(|(_, reply)| reply.as_str()));
            }
        }
        texts
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PageTask {
    Read,
    /// `reveal` is flown once the right answer has been chosen.
    Predict {
        choices: Vec<Choice>,
        reveal: Flight,
    },
    Reach(Box<Exercise>),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: String,
    /// To whoever picks it wrongly.
    #[serde(default)]
    pub reply: String,
    #[serde(default, rename = "right")]
    pub is_right: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub goal: Goal,
    pub hint: String,
    pub solution: Flight,
    /// Wrong places to end up, each with its reply.
    pub slips: Vec<(Goal, String)>,
}

/// A part of the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PanelPart {
    Matrix,
    Turn,
    Target,
    /// What another kind of camera stores.
    Camera,
    Mistakes,
    Angles,
    Lens,
    Pixel,
    Health,
    Code,
}
