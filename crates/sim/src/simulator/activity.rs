//! What the user is doing. There is one activity at a time, and each holds the state that only it needs.

use super::lesson_session::LessonSession;
use super::playback::Playback;
use super::replay_player::ReplayPlayer;
use super::stepper::Stepper;
use crate::program::ProgramFlight;
use crate::steps::{Steps, TooManySteps};

#[derive(Debug, Default)]
pub enum Activity {
    /// The keys fly one camera, or two that are being compared.
    #[default]
    Flying,
    /// A flight file or a demonstration flies the camera, and the user's keys are ignored.
    Playing(Box<Playing>),
    /// Each key press adds one step to the user's own list.
    Stepping,
    /// A clicker goes through a list of steps. The other keys fly, and do not change the list.
    Presenting(Box<Presentation>),
    /// The list of lessons is shown, and the keys fly.
    ChoosingLesson,
    TakingLesson(Box<LessonSession>),
    /// A pasted matrix is explained, and the keys fly.
    Pasting,
    /// The output of a student's program is shown beside the right camera.
    Replaying(Box<ReplayPlayer>),
    /// The keys go to a student's program, and its answers are drawn.
    FlyingProgram(Box<ProgramFlight>),
}

#[derive(Debug)]
pub struct Playing {
    pub(super) playback: Playback,
    /// A demonstration's steps. They are presented only if the user starts presenting before it ends.
    pub(super) demonstration: Option<Result<Steps, TooManySteps>>,
}

#[derive(Debug)]
pub struct Presentation {
    pub stepper: Stepper,
    pub source: StepSource,
}

/// Where the steps of a presentation came from, and where their position is saved when it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepSource {
    OwnSteps,
    Talk,
    Demonstration,
}

/// A button in the top bar. The open tab is never stored: it follows from the activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Fly,
    Step,
    Compare,
    Lessons,
    Code,
    Paste,
    Present,
}

impl Tab {
    pub const ALL: [Self; 7] =
        [Self::Fly, Self::Step, Self::Compare, Self::Lessons, Self::Code, Self::Paste, Self::Present];

    pub fn title(self) -> &'static str {
        match self {
            Self::Fly => "Fly",
            Self::Step => "Step",
            Self::Compare => "Compare",
            Self::Lessons => "Lessons",
            Self::Code => "Code",
            Self::Paste => "Paste",
            Self::Present => "Present",
        }
    }
}

impl Activity {
    /// Whether the panel is about the user's own camera, and not about a lesson, a paste or a student's program.
    pub fn shows_own_camera(&self) -> bool {
        matches!(self, Self::Flying | Self::Playing(_) | Self::Stepping | Self::Presenting(_))
    }

    /// Whether the camera can race and cruise. The other activities need it to stay where it is put.
    pub fn can_race(&self) -> bool {
        matches!(self, Self::Flying | Self::Playing(_) | Self::FlyingProgram(_))
    }

    pub(super) fn tab(&self, has_two_cameras: bool) -> Tab {
        match self {
            Self::Flying | Self::Playing(_) if has_two_cameras => Tab::Compare,
            Self::Flying | Self::Playing(_) => Tab::Fly,
            Self::Stepping => Tab::Step,
            Self::Presenting(_) => Tab::Present,
            Self::TakingLesson(session) if session.is_presented => Tab::Present,
            Self::ChoosingLesson | Self::TakingLesson(_) => Tab::Lessons,
            Self::Pasting => Tab::Paste,
            Self::Replaying(_) => Tab::Compare,
            Self::FlyingProgram(_) => Tab::Code,
        }
    }

    pub(super) fn program(&self) -> Option<&ProgramFlight> {
        match self {
            Self::FlyingProgram(flight) => Some(flight),
            Self::TakingLesson(session) => session.program.as_ref(),
            _ => None,
        }
    }

    pub(super) fn program_mut(&mut self) -> Option<&mut ProgramFlight> {
        match self {
            Self::FlyingProgram(flight) => Some(flight),
            Self::TakingLesson(session) => session.program.as_mut(),
            _ => None,
        }
    }

    /// The flight that is flying the camera, if there is one.
    pub(super) fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Playing(playing) => Some(&playing.playback),
            Self::TakingLesson(session) => session.playback(),
            _ => None,
        }
    }
}
