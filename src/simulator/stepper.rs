//! Step mode: keeps the world's camera at the list's pose, and shows each step being taken.

use super::animation::Animation;
use super::log::LoggedWorld;
use crate::camera::CameraKind;
use crate::flight::Line;
use crate::input::{Command, Key, Keys};
use crate::rotation::Axis;
use crate::steps::{Steps, TooManySteps};

/// The turns that one press can make, in degrees.
pub const STEP_ANGLES: [f64; 5] = [5.0, 15.0, 30.0, 45.0, 90.0];

const MOST_EDITS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepOrder {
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
        Self {
            steps: Steps::default(),
            degrees: 30.0,
            predict: false,
            is_asking: false,
            animation: None,
            is_advancing: false,
            edits: Vec::new(),
        }
    }
}

impl Stepper {
    /// The step whose arithmetic belongs on screen, and the share of that which has been worked.
    pub fn working(&self) -> Option<(usize, f64)> {
        if self.is_asking {
            return Some((self.steps.done(), 0.0));
        }
        let progress = self.animation.as_ref().filter(|_| self.is_advancing).map_or(1.0, Animation::progress);
        Some((self.steps.done().checked_sub(1)?, progress))
    }

    pub fn is_animating(&self) -> bool {
        self.animation.is_some()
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
        if self.edits.len() == MOST_EDITS {
            self.edits.remove(0);
        }
        self.edits.push([before, self.steps.clone()]);
    }

    pub(super) fn add(&mut self, command: &Command, log: &mut LoggedWorld) -> Result<(), TooManySteps> {
        let replaced = (self.steps.done() + usize::from(self.is_asking) < self.steps.lines().len())
            .then(|| self.steps.clone());
        self.steps.plan(Line::Do(command.clone()))?;
        self.is_asking = false;
        self.next(log);
        replaced.into_iter().for_each(|before| self.remember_edit(before));
        Ok(())
    }

    pub(super) fn obey(&mut self, order: StepOrder, log: &mut LoggedWorld) {
        let edited = matches!(order, StepOrder::Swap(_) | StepOrder::Remove(_) | StepOrder::Clear)
            .then(|| self.steps.clone());
        match order {
            StepOrder::Next => return self.next(log),
            StepOrder::Undo if self.has_just_been_edited() => {
                self.edits.pop().into_iter().for_each(|[before, _]| self.steps = before)
            }
            StepOrder::Previous | StepOrder::Undo => return self.previous(log),
            StepOrder::Angle(degrees) => return self.degrees = degrees,
            StepOrder::Predict(on) => {
                self.predict = on;
                return if self.is_asking {
                    self.next(log)
                };
            }
            StepOrder::Seek(count) => self.steps.seek(count),
            StepOrder::Swap(index) => self.steps.swap(index),
            StepOrder::Remove(index) => self.steps.remove(index),
            StepOrder::Clear => self.steps = Steps::starting_from(*log.world.fleet()),
        }
        edited.into_iter().for_each(|before| self.remember_edit(before));
        self.settle(log);
    }

    /// Brings the camera to the list's pose at once.
    pub(super) fn settle(&mut self, log: &mut LoggedWorld) {
        (self.is_asking, self.animation) = (false, None);
        log.jump_to(self.steps.fleet());
    }

    fn next(&mut self, log: &mut LoggedWorld) {
        let Some(line) = self.steps.lines().get(self.steps.done()).cloned() else { return };
        let has_a_result = matches!(&line, Line::Do(command) if matches!(command.unaddressed(), Command::Turn { .. } | Command::Move { .. }));
        let should_ask = self.predict && has_a_result && !self.is_asking;
        self.settle(log);
        if should_ask {
            self.is_asking = true;
            return;
        }
        (self.animation, self.is_advancing) = (Animation::of_step(*self.steps.fleet(), &line), true);
        self.steps.seek(self.steps.done() + 1);
        if let Line::Do(command) = &line {
            log.apply(command);
        }
        log.jump_to(self.steps.fleet());
    }

    fn previous(&mut self, log: &mut LoggedWorld) {
        let undone = self.steps.done().checked_sub(1).filter(|_| !self.is_asking);
        self.steps.seek(undone.unwrap_or(self.steps.done()));
        self.settle(log);
        self.animation =
            undone.and_then(|index| Animation::of_undoing(*self.steps.fleet(), &self.steps.lines()[index]));
        self.is_advancing = false;
    }
}

/// One turn of so many `degrees`, or one metre.
pub(super) fn command_for(key: Key, degrees: f64) -> Option<Command> {
    let controls = Keys::NONE.with(key).controls(CameraKind::Matrix);
    Axis::ALL.into_iter().find_map(|axis| {
        match (controls.turn[axis as usize], controls.travel[axis as usize]) {
            (0.0, 0.0) => None,
            (0.0, metres) => Some(Command::Move { axis, metres }),
            (sign, _) => Some(Command::Turn { axis, degrees: sign * degrees }),
        }
    })
}
