//! The world in real time. The simulator turns key presses, actions and elapsed seconds into commands and ticks,
//! and records all of them.
//!
//! This file holds its state. `actions.rs` says what each action does, `switching.rs` changes from one activity
//! to another, `time.rs` lets time pass, `taking_lessons.rs` runs a lesson, and `racing.rs` keeps the best runs.

mod actions;
mod activity;
mod animation;
mod flying_programs;
mod glide;
mod jump_history;
mod keyboard;
mod lesson_session;
mod playback;
mod racing;
mod recorded_world;
mod replay_player;
mod stepper;
mod switching;
mod taking_lessons;
mod time;
mod transition;
mod verify;
mod verify_code;

use triad_check::checker::Assignment;

use crate::any_camera::CameraKind;
use crate::flight::Recording;
use crate::lesson::Progress;
use crate::program::{CheckSettings, RunList};
use crate::race::BestRuns;
use crate::steps::{Steps, TooManySteps};
use crate::world::World;
use glide::Glide;
use jump_history::JumpHistory;
use keyboard::Keyboard;
use racing::Racing;
use recorded_world::RecordedWorld;
use transition::Transition;

pub use actions::Action;
pub use activity::{Activity, Playing, Presentation, StepSource, Tab};
pub use lesson_session::LessonSession;
pub use racing::RaceAttempt;
pub use replay_player::{ReplayAction, ReplayPlayer};
pub use stepper::{STEP_ANGLES, StepAction, Stepper};
pub use taking_lessons::LessonAction;
pub use time::RenderState;
pub use verify::verify;

#[derive(Debug, Default)]
pub struct Simulator {
    recorded: RecordedWorld,
    activity: Activity,
    /// The user's own list of steps. It is kept during every other activity.
    own_stepper: Stepper,
    /// The last flight file that was played, as steps for presenter mode. It remembers how far it has been presented.
    talk: Option<Result<Steps, TooManySteps>>,
    /// How far the user has got in each lesson.
    pub progress: Progress,
    pub best_runs: BestRuns,
    racing: Racing,
    /// Chooses the numbers of a varied question. It goes up each time that one is opened.
    pub question_count: usize,
    /// Whether the user is dragging something. A lesson's goal is judged only when they let go.
    pub is_dragging: bool,
    /// Whether ↑ pushes the nose down.
    pub inverts_pitch: bool,
    /// Whether W and S fly forward and back, and R and F rise and sink.
    pub has_forward_on_w: bool,
    /// What the program in the Code tab is asked to do.
    pub own_assignment: Assignment,
    pub check_settings: CheckSettings,
    runs: RunList,
    page_visits: usize,
    keyboard: Keyboard,
    jumps: JumpHistory,
    /// The animation of the latest jump, while it lasts. Any activity can make the camera jump.
    glide: Option<Glide>,
    /// The animation of a change to the display that the user asked for, while it lasts.
    transition: Option<Transition>,
    /// Why the last action was refused, until the user has been told.
    refusal: Option<TooManySteps>,
    seconds_into_tick: f64,
}

/// Shows a world that has already been flown. The recording does not hold how the world got there.
impl From<World> for Simulator {
    fn from(world: World) -> Self {
        Self { recorded: RecordedWorld { world, ..RecordedWorld::default() }, ..Self::default() }
    }
}

impl Simulator {
    pub fn world(&self) -> &World {
        &self.recorded.world
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// The tab that the present activity belongs to.
    pub fn tab(&self) -> Tab {
        self.activity.tab(self.world().rigs().second.is_some())
    }

    /// The steps that are being presented, or else the user's own.
    pub fn stepper(&self) -> &Stepper {
        match &self.activity {
            Activity::Presenting(presentation) => &presentation.stepper,
            _ => &self.own_stepper,
        }
    }

    /// The list that the user made, even while other steps are being presented.
    pub fn own_steps(&self) -> &Steps {
        match &self.activity {
            Activity::Presenting(presentation) if presentation.source == StepSource::OwnSteps => {
                &presentation.stepper.steps
            }
            _ => &self.own_stepper.steps,
        }
    }

    /// Replaces the user's list with one that was stored.
    pub fn load_steps(&mut self, steps: Steps) {
        self.stop();
        self.own_stepper.steps = steps;
    }

    pub fn lesson_session(&self) -> Option<&LessonSession> {
        match &self.activity {
            Activity::TakingLesson(session) => Some(session),
            _ => None,
        }
    }

    /// While a flight or a lesson's solution is playing: how many lines have begun, and how many there are.
    pub fn playing(&self) -> Option<(usize, usize)> {
        self.activity.playback().map(|playback| playback.position())
    }

    /// Whether a clicker's keys turn pages or take steps.
    pub fn is_presenting(&self) -> bool {
        self.tab() == Tab::Present
    }

    /// How far one key press turns, if keys take steps now. `None` means that they fly while held.
    pub fn step_degrees(&self) -> Option<f64> {
        match &self.activity {
            Activity::Stepping => Some(self.own_stepper.degrees),
            Activity::TakingLesson(session) => session.page().step,
            _ => None,
        }
    }

    /// Whether the user cannot fly, because a lesson shows a figure or is waiting for a typed answer.
    pub fn is_camera_locked(&self) -> bool {
        self.lesson_session().is_some_and(LessonSession::locks_camera)
    }

    /// The kind of camera whose keys work now. Steps always use the matrix camera's keys.
    pub fn camera_for_keys(&self) -> CameraKind {
        if self.step_degrees().is_some() { CameraKind::Matrix } else { self.world().rigs().camera_for_keys() }
    }

    /// Everything that has happened, as a flight file.
    pub fn recording(&self) -> &Recording {
        &self.recorded.recording
    }

    /// Earlier parts of the recording, which reached the limits of a flight file.
    pub fn take_full_recordings(&mut self) -> Vec<Recording> {
        std::mem::take(&mut self.recorded.full_recordings)
    }

    /// Why something that the user asked for was not done.
    pub fn take_refusal(&mut self) -> Option<TooManySteps> {
        self.refusal.take()
    }
}
