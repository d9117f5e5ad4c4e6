//! What each key press, command and action does in each activity.

use super::activity::{Activity, Tab};
use super::replay_player::ReplayAction;
use super::stepper::{self, StepAction};
use super::transition::Transition;
use super::{LessonAction, RenderState, Simulator};
use crate::demonstrations::Demonstration;
use crate::input::{Command, Controls, Key, Keys};
use crate::program::ProgramAction;

/// Something that the user asks of the simulator, with a shortcut or in the overlay.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Command(Command),
    /// Commands that place the camera, shown as one short flight.
    FlyTo(Vec<Command>),
    /// Commands that change the display or the lens, shown as one smooth change.
    ChangeSmoothly(Vec<Command>),
    OpenTab(Tab),
    TogglePresenting,
    /// Stops playing, presenting, racing or cruising, and removes a talk's caption and panels.
    Escape,
    Demonstrate(Demonstration),
    Step(StepAction),
    Lesson(LessonAction),
    Replay(ReplayAction),
    Program(ProgramAction),
}

impl Simulator {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Command(command) => self.command(&command),
            Action::FlyTo(commands) => self.glide_by(&commands),
            Action::ChangeSmoothly(commands) => {
                let RenderState { display, rigs, .. } = self.render_state();
                for command in &commands {
                    self.command(command);
                }
                self.transition = Transition::new(display, rigs.first.lens, self.world());
            }
            Action::OpenTab(tab) => self.open_tab(tab),
            Action::TogglePresenting => match &mut self.activity {
                Activity::TakingLesson(session) if session.is_presented => session.is_presented = false,
                Activity::Presenting(_) => self.apply(Action::Escape),
                _ => self.start_presenting(),
            },
            Action::Escape => match &mut self.activity {
                Activity::Stepping => {}
                Activity::TakingLesson(session) => {
                    session.is_presented = false;
                    self.stop();
                }
                activity => {
                    if !matches!(activity, Activity::Playing(_)) {
                        self.leave_race();
                    }
                    self.stop();
                    self.put_talk_away();
                }
            },
            Action::Demonstrate(demonstration) => {
                let (setup, flight) = demonstration.setup_and_flight();
                self.play_demonstration(&setup, flight);
            }
            Action::Step(action) => self.apply_step_action(action),
            Action::Lesson(action) => self.apply_lesson_action(action),
            Action::Program(action) => self.apply_program_action(action),
            Action::Replay(action) => {
                if let Activity::Replaying(player) = &mut self.activity {
                    player.apply(action);
                }
            }
        }
    }

    /// Applies a command from the user, as far as the present activity allows.
    pub fn command(&mut self, command: &Command) {
        self.transition = None;
        let race = self.world().race().filter(|_| self.playing().is_none());
        match (command, race) {
            (Command::Race(Some(course)), _) => return self.start_race(course.clone()),
            (Command::Race(None), _) => return self.leave_race(),
            (Command::Home, Some(race)) if self.activity.can_race() => {
                return self.start_race(race.course.clone());
            }
            // Everyone races at the same speeds, so the user's settings wait until the race is left.
            (Command::Speeds(_), Some(_)) => return,
            (&Command::Cruise(speed), _) if speed > 0.0 && !self.activity.can_race() => return,
            _ => {}
        }
        let is_step = !command.is_for_the_water() && !matches!(command, Command::Speeds(_));
        if is_step && !command.is_for_the_display() && self.steer_program(command) {
            return;
        }
        match &mut self.activity {
            _ if command.is_for_the_display() => return self.recorded.apply(command),
            Activity::Playing(_) => return,
            Activity::TakingLesson(_) if *command == Command::Home => {
                return self.apply_lesson_action(LessonAction::Restart);
            }
            Activity::TakingLesson(session) => {
                let is_handled = session.handle_command(command, &mut self.recorded);
                if session.animation().is_some() {
                    self.glide = None;
                }
                if is_handled {
                    return;
                }
            }
            Activity::Stepping if matches!(command, Command::Drag { .. }) => return,
            Activity::Stepping if is_step => {
                self.refusal = self.own_stepper.add(command, &mut self.recorded).err();
                return;
            }
            _ => {}
        }
        let before = *self.world().rigs();
        self.recorded.apply(command);
        self.jumps.note(command, before, *self.recorded.world.rigs());
        self.watch_race();
    }

    /// Outside the Step and Present tabs, the same keys turn a lesson's pages, start a race or undo the last jump.
    pub fn apply_step_action(&mut self, action: StepAction) {
        match (&mut self.activity, action) {
            (Activity::Stepping, _) => self.own_stepper.apply(action, &mut self.recorded),
            (Activity::Presenting(presentation), _) => presentation.stepper.apply(action, &mut self.recorded),
            (Activity::TakingLesson(session), StepAction::Next)
                if session.is_presented || session.attempt.is_done =>
            {
                self.apply_lesson_action(LessonAction::Continue);
            }
            (Activity::TakingLesson(_), StepAction::Previous) => {
                self.apply_lesson_action(LessonAction::Previous)
            }
            (Activity::TakingLesson(_), StepAction::Undo) => self.apply_lesson_action(LessonAction::Restart),
            (Activity::Flying | Activity::FlyingProgram(_), StepAction::Next) => self.accept_race(),
            (Activity::Playing(_) | Activity::FlyingProgram(_), _) => {}
            (_, StepAction::Undo) => {
                if let Some(rigs) = self.jumps.undo() {
                    self.recorded.jump_to(&rigs);
                }
            }
            _ => {}
        }
    }

    /// A key that is already down does nothing, so a repeating Space key splashes only once.
    pub fn press(&mut self, key: Key) {
        if !self.keyboard.press(key) {
            return;
        }
        let mut key = self.swapped_by_settings(key);
        let step = self.step_degrees().and_then(|degrees| stepper::command_for(key, degrees));
        // The usual speed is too slow for a race, so the forward key starts cruising at the course's pace.
        let is_waiting_to_race =
            self.world().race().is_some_and(|race| !race.is_finished()) && self.cruise() == 0.0;
        if is_waiting_to_race && self.world().rigs().controls(Keys::only(key)).travel.z > 0.0 {
            key = Key::G;
        }
        for command in self.world().commands_for(Keys::only(key)).into_iter().chain(step) {
            self.command(&command);
        }
    }

    pub fn release(&mut self, key: Key) {
        self.keyboard.down.remove(key);
    }

    pub fn release_all(&mut self) {
        self.keyboard.down.clear();
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.keyboard.down.contains(key)
    }

    /// The keys that act on the world now, whether they are the user's or a flight's.
    pub fn keys(&self) -> Keys {
        match self.activity.playback() {
            Some(playback) => playback.keys,
            None => self.keyboard.this_tick.iter().map(|key| self.swapped_by_settings(key)).collect(),
        }
    }

    /// The keys on the user's keyboard that do what [`Simulator::keys`] do.
    pub fn keyboard_keys(&self) -> Keys {
        self.keys().iter().map(|key| self.swapped_by_settings(key)).collect()
    }

    /// Whether W and S have changed places with R and F. A lesson keeps the usual keys, because its pages name them.
    pub fn is_forward_on_w(&self) -> bool {
        let rises_with_w = Controls::of(Keys::only(Key::W), self.camera_for_keys()).travel.y != 0.0;
        self.has_forward_on_w && rises_with_w && self.lesson_session().is_none()
    }

    /// Turns a key on the keyboard into the key that the world gets, or back again. So a recording does not depend on
    /// the settings. Held keys are stored as pressed, so each release matches its press.
    fn swapped_by_settings(&self, key: Key) -> Key {
        // Some cameras move with these keys, and that is never inverted.
        let arrows_pitch = || {
            self.step_degrees().is_some() || self.world().rigs().controls(Keys::only(Key::Up)).turn.x != 0.0
        };
        match key {
            Key::Up if self.inverts_pitch && arrows_pitch() => Key::Down,
            Key::Down if self.inverts_pitch && arrows_pitch() => Key::Up,
            _ => key.swapped_if(self.is_forward_on_w()),
        }
    }
}
