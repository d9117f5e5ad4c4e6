//! Step mode: keeps the world's camera at the list's pose, and shows each step being taken.

use triad_camera::rotation::Axis;

use super::animation::Animation;
use super::recorded_world::RecordedWorld;
use crate::any_camera::CameraKind;
use crate::flight::Line;
use crate::input::{Command, Controls, Key, Keys};
use crate::steps::{Steps, TooManySteps};

/// The turns that one press can make, in degrees.
pub const STEP_ANGLES: [f64; 5] = [5.0, 15.0, 30.0, 45.0, 90.0];

const MAX_EDITS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepAction {
    /// Reveals a hidden result, or else goes on to the next step.
    Next,
    Previous,
    /// Takes back an edit of the list, if that was the last thing done, or else a step.
    Undo,
    Seek(usize),
    /// With the step after it.
    Swap(usize),
    Remove(usize),
    /// Begins an empty list where the camera is.
    Clear,
    Angle(f64),
    Predict(bool),
}

#[derive(Debug)]
pub struct Stepper {
    pub steps: Steps,
    pub degrees: f64,
    pub predict: bool,
    /// Whether the next step is on show with its result hidden.
    pub is_asking: bool,
    pub(super) animation: Option<Animation>,
    /// Whether the animation is of the step just taken, and not of one being undone.
    is_advancing: bool,
    /// The list before and after each edit that lost or moved a step.
    edits: Vec<[Steps; 2]>,
}

impl Default for Stepper {
    fn default() -> Self {
        Self::new(Steps::default(), false)
    }
}

impl Stepper {
    pub(super) fn new(steps: Steps, predict: bool) -> Self {
        Self {
            steps,
            degrees: 30.0,
            predict,
            is_asking: false,
            animation: None,
            is_advancing: false,
            edits: Vec::new(),
        }
    }

    pub(super) fn advance(&mut self, seconds: f64) {
        self.animation.take_if(|animation| animation.advance(seconds).is_some());
    }

    /// Ends any animation, and any question about the next step.
    pub(super) fn stop(&mut self) {
        self.animation = None;
        self.is_asking = false;
    }

    /// The step whose arithmetic belongs on screen, and the share of that which has been worked.
    pub fn worked_step(&self) -> Option<(usize, f64)> {
        if self.is_asking {
            return Some((self.steps.done(), 0.0));
        }
        let progress = self.animation.as_ref().filter(|_| self.is_advancing).map_or(1.0, Animation::progress);
        Some((self.steps.done().checked_sub(1)?, progress))
    }

    pub fn can_undo(&self) -> bool {
        self.steps.done() > 0 || self.is_asking || self.has_just_been_edited()
    }

    fn has_just_been_edited(&self) -> bool {
        self.edits.last().is_some_and(|[_, after]| {
            self.steps.lines().starts_with(after.lines()) && after.done() >= self.steps.done()
        })
    }

    fn remember_edit(&mut self, before: Steps) {
        if self.edits.len() == MAX_EDITS {
            self.edits.remove(0);
        }
        self.edits.push([before, self.steps.clone()]);
    }

    pub(super) fn add(
        &mut self,
        command: &Command,
        recorded: &mut RecordedWorld,
    ) -> Result<(), TooManySteps> {
        let replaced = (self.steps.done() + usize::from(self.is_asking) < self.steps.lines().len())
            .then(|| self.steps.clone());
        self.steps.plan(Line::Do(command.clone()))?;
        self.is_asking = false;
        self.next(recorded);
        replaced.into_iter().for_each(|before| self.remember_edit(before));
        Ok(())
    }

    pub(super) fn apply(&mut self, action: StepAction, recorded: &mut RecordedWorld) {
        let edited = matches!(action, StepAction::Swap(_) | StepAction::Remove(_) | StepAction::Clear)
            .then(|| self.steps.clone());
        match action {
            StepAction::Next => return self.next(recorded),
            StepAction::Undo if self.has_just_been_edited() => {
                self.edits.pop().into_iter().for_each(|[before, _]| self.steps = before)
            }
            StepAction::Previous | StepAction::Undo => return self.previous(recorded),
            StepAction::Angle(degrees) => return self.degrees = degrees,
            StepAction::Predict(on) => {
                self.predict = on;
                return if self.is_asking {
                    self.next(recorded)
                };
            }
            StepAction::Seek(count) => self.steps.seek(count),
            StepAction::Swap(index) => self.steps.swap(index),
            StepAction::Remove(index) => self.steps.remove(index),
            StepAction::Clear => self.steps = Steps::starting_from(*recorded.world.rigs()),
        }
        edited.into_iter().for_each(|before| self.remember_edit(before));
        self.settle(recorded);
    }

    /// Brings the camera to the list's pose at once.
    pub(super) fn settle(&mut self, recorded: &mut RecordedWorld) {
        self.stop();
        recorded.jump_to(self.steps.rigs());
    }

    fn next(&mut self, recorded: &mut RecordedWorld) {
        let Some(line) = self.steps.lines().get(self.steps.done()).cloned() else { return };
        let has_a_result = matches!(&line, Line::Do(command) if matches!(command.unaddressed(), Command::Turn { .. } | Command::Move { .. }));
        let should_ask = self.predict && has_a_result && !self.is_asking;
        self.settle(recorded);
        if should_ask {
            self.is_asking = true;
            return;
        }
        (self.animation, self.is_advancing) = (Animation::of_step(*self.steps.rigs(), &line), true);
        self.steps.seek(self.steps.done() + 1);
        if let Line::Do(command) = &line {
            recorded.apply(command);
        }
        recorded.jump_to(self.steps.rigs());
    }

    fn previous(&mut self, recorded: &mut RecordedWorld) {
        let undone = self.steps.done().checked_sub(1).filter(|_| !self.is_asking);
        self.steps.seek(undone.unwrap_or(self.steps.done()));
        self.settle(recorded);
        self.animation =
            undone.and_then(|index| Animation::of_undoing(*self.steps.rigs(), &self.steps.lines()[index]));
        self.is_advancing = false;
    }
}

/// One turn of so many `degrees`, or one metre.
pub(super) fn command_for(key: Key, degrees: f64) -> Option<Command> {
    let controls = Controls::of(Keys::only(key), CameraKind::Matrix);
    Axis::ALL.into_iter().find_map(|axis| {
        match (controls.turn[axis as usize], controls.travel[axis as usize]) {
            (0.0, 0.0) => None,
            (0.0, metres) => Some(Command::Move { axis, metres }),
            (sign, _) => Some(Command::Turn { axis, degrees: sign * degrees }),
        }
    })
}
