//! Step mode: keeps the world's camera at the current step of a list, and animates each step.

use std::ops::Range;

use triad_camera::projection::Lens;
use triad_camera::rotation::Axis;

use super::animation::Animation;
use super::recorded_world::RecordedWorld;
use super::transition::Transition;
use crate::any_camera::CameraKind;
use crate::display::DisplayState;
use crate::flight::Line;
use crate::input::{Command, Controls, Key, Keys};
use crate::steps::{Steps, TooManySteps};

/// The angles, in degrees, that the user can choose for one key press.
pub const STEP_ANGLES: [f64; 5] = [5.0, 15.0, 30.0, 45.0, 90.0];

const MAX_EDITS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepAction {
    /// Reveals a hidden result, or else goes on to the next step.
    Next,
    Previous,
    /// Undoes the last edit of the list, if that was the last thing done. Otherwise it goes back one step.
    Undo,
    /// Goes to the state after this many steps.
    Seek(usize),
    /// Swaps the step at this index with the step after it.
    Swap(usize),
    Remove(usize),
    /// Starts an empty list from the camera's current pose.
    Clear,
    /// Sets how many degrees one key press turns.
    Angle(f64),
    Predict(bool),
}

#[derive(Debug)]
pub struct Stepper {
    pub steps: Steps,
    /// How far one key press turns.
    pub degrees: f64,
    /// Whether each turn or move is first shown without its result, so that the user can predict it.
    pub predict: bool,
    /// Whether the next step is being shown with its result hidden.
    pub is_result_hidden: bool,
    pub(super) animation: Option<Animation>,
    pub(super) transition: Option<Transition>,
    /// What the steps that have been taken set the display to. The user may have changed the display since.
    display: DisplayState,
    /// Whether the animation shows a step being taken, rather than undone.
    is_advancing: bool,
    /// The list as it was before and after each edit that removed or moved a step.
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
            is_result_hidden: false,
            animation: None,
            transition: None,
            display: DisplayState::default(),
            is_advancing: false,
            edits: Vec::new(),
        }
    }

    pub(super) fn advance(&mut self, seconds: f64) {
        self.animation.take_if(|animation| animation.advance(seconds).is_some());
        self.transition.take_if(|transition| transition.advance(seconds).is_some());
    }

    /// Ends any animation, and any question about the next step.
    pub(super) fn stop(&mut self) {
        self.animation = None;
        self.transition = None;
        self.is_result_hidden = false;
    }

    /// Returns the steps that the next click takes. The range is empty at the end of the list.
    fn next_click(&self) -> Range<usize> {
        let done = self.steps.done();
        done..self.steps.stops().into_iter().find(|&stop| stop > done).unwrap_or(done)
    }

    /// Returns the steps that the latest click took. The range is empty at the start of the list.
    fn latest_click(&self) -> Range<usize> {
        let done = self.steps.done();
        self.steps.stops().into_iter().rfind(|&stop| stop < done).unwrap_or(done)..done
    }

    /// Returns the index of the step whose arithmetic should be shown, and the fraction of that arithmetic to reveal.
    pub fn shown_step(&self) -> Option<(usize, f64)> {
        if self.is_result_hidden {
            return Some((self.steps.main_step(self.next_click())?, 0.0));
        }
        let progress = self.animation.as_ref().filter(|_| self.is_advancing).map_or(1.0, Animation::progress);
        Some((self.steps.main_step(self.latest_click())?, progress))
    }

    pub fn can_undo(&self) -> bool {
        !self.latest_click().is_empty() || self.is_result_hidden || self.has_just_been_edited()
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

    /// Adds `command` as the next step and starts it. Any steps that could have been redone are dropped.
    pub(super) fn add(
        &mut self,
        command: &Command,
        recorded: &mut RecordedWorld,
    ) -> Result<(), TooManySteps> {
        let drops_steps = self.steps.done() + usize::from(self.is_result_hidden) < self.steps.lines().len();
        let before_edit = drops_steps.then(|| self.steps.clone());
        self.steps.set_next(Line::Do(command.clone()))?;
        self.is_result_hidden = false;
        self.next(recorded);
        if let Some(before) = before_edit {
            self.remember_edit(before);
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, action: StepAction, recorded: &mut RecordedWorld) {
        let before_edit = matches!(action, StepAction::Swap(_) | StepAction::Remove(_) | StepAction::Clear)
            .then(|| self.steps.clone());
        match action {
            StepAction::Next => {
                self.next(recorded);
                return;
            }
            StepAction::Undo if self.has_just_been_edited() => {
                if let Some([before, _]) = self.edits.pop() {
                    self.steps = before;
                }
            }
            StepAction::Previous | StepAction::Undo => {
                self.previous(recorded);
                return;
            }
            StepAction::Angle(degrees) => {
                self.degrees = degrees;
                return;
            }
            StepAction::Predict(on) => {
                self.predict = on;
                if self.is_result_hidden {
                    self.next(recorded);
                }
                return;
            }
            StepAction::Seek(count) => self.steps.seek(count),
            StepAction::Swap(index) => self.steps.swap(index),
            StepAction::Remove(index) => self.steps.remove(index),
            StepAction::Clear => self.steps = Steps::starting_from(*recorded.world.rigs()),
        }
        if let Some(before) = before_edit {
            self.remember_edit(before);
        }
        self.jump_to_current_step(recorded);
    }

    /// Goes to the list's current step from whatever the world shows. A list that sets the display sets all of it.
    pub(super) fn begin(&mut self, recorded: &mut RecordedWorld) {
        self.steps.seek(self.steps.done().max(self.steps.stops()[0]));
        self.display = self.steps.display_after(self.steps.done());
        if self.steps.sets_the_display() {
            recorded.set_display(&self.display);
        }
        self.jump_to_current_step(recorded);
    }

    /// Moves the world's cameras to the list's current state, with no animation.
    /// The display changes only where the steps change it, so a viewpoint that the user has dragged stays.
    fn jump_to_current_step(&mut self, recorded: &mut RecordedWorld) {
        self.stop();
        recorded.jump_to(self.steps.rigs());
        let display = self.steps.display_after(self.steps.done());
        for command in display.commands_from(&self.display) {
            recorded.apply(&command);
        }
        self.display = display;
    }

    fn next(&mut self, recorded: &mut RecordedWorld) {
        let click = self.next_click();
        if click.is_empty() {
            return;
        }
        let main_step = self.steps.main_step(click.clone());
        let has_a_result = main_step.is_some_and(|index| match &self.steps.lines()[index] {
            Line::Do(command) => matches!(command.inner(), Command::Turn { .. } | Command::Move { .. }),
            Line::Hold { .. } => false,
        });
        let should_ask = self.predict && has_a_result && !self.is_result_hidden;
        self.jump_to_current_step(recorded);
        if should_ask {
            self.is_result_hidden = true;
            return;
        }
        let before = (recorded.world.display().clone(), recorded.world.pilot().lens);
        for line in &self.steps.lines()[click.clone()] {
            // Only the list's own cameras cruise. The world's camera has to wait for the next click.
            if let Line::Do(command) = line
                && !matches!(command, Command::Cruise(_))
            {
                recorded.apply(command);
            }
        }
        self.steps.seek(click.end);
        self.jump_to_current_step(recorded);
        self.animation = main_step
            .and_then(|index| Animation::of_step(*self.steps.rigs_after(index), &self.steps.lines()[index]));
        self.start_transition(before, recorded);
        self.is_advancing = true;
    }

    fn previous(&mut self, recorded: &mut RecordedWorld) {
        let done = self.steps.done();
        let undone = if self.is_result_hidden { done..done } else { self.latest_click() };
        let before = (recorded.world.display().clone(), recorded.world.pilot().lens);
        self.steps.seek(undone.start);
        self.jump_to_current_step(recorded);
        self.animation = self.steps.main_step(undone).and_then(|index| {
            Animation::of_undoing(*self.steps.rigs_after(index), &self.steps.lines()[index])
        });
        self.start_transition(before, recorded);
        self.is_advancing = false;
    }

    /// Only a talk is animated. In the user's own steps, the lens has to follow a dragged number at once.
    fn start_transition(&mut self, (display, lens): (DisplayState, Lens), recorded: &RecordedWorld) {
        if self.steps.sets_the_display() {
            self.transition = Transition::new(display, lens, &recorded.world);
        }
    }
}

/// Returns the step that `key` takes: a turn of `degrees`, or a move of one metre.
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
