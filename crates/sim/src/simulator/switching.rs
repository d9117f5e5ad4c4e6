//! Changing from one activity to another.

use triad_camera::spaces::Space;
use triad_check::checker::Replay;

use super::activity::{Activity, Playing, Presentation, StepSource, Tab};
use super::glide::Glide;
use super::playback::Playback;
use super::replay_player::ReplayPlayer;
use super::stepper::Stepper;
use super::{LessonAction, Simulator};
use crate::any_camera::CameraKind;
use crate::display::DisplayState;
use crate::flight::Flight;
use crate::input::{Command, Speeds};
use crate::steps::Steps;
use crate::world::Rigs;

impl Simulator {
    /// Ends the present activity, and saves or restores whatever it had borrowed.
    pub(super) fn switch_to(&mut self, next: Activity) {
        self.glide = None;
        self.leave_race();
        match std::mem::replace(&mut self.activity, next) {
            Activity::Stepping => self.own_stepper.stop(),
            Activity::Presenting(presentation) => {
                let Presentation { stepper, source } = *presentation;
                self.own_stepper.predict = stepper.predict;
                match source {
                    StepSource::OwnSteps => self.own_stepper.steps = stepper.steps,
                    StepSource::Talk => self.talk = Some(Ok(stepper.steps)),
                    StepSource::Demonstration => {}
                }
            }
            Activity::TakingLesson(session) if self.lesson_session().is_none() => {
                self.recorded.set_display(&session.display_before);
                self.glide_by(&session.rigs_before.commands_from(self.world().rigs()));
            }
            Activity::FlyingProgram(flight) => self.leave_program(&flight),
            _ => {}
        }
    }

    /// Does what a click on a tab does. Compare adds a second camera, and every other tab but Present removes it.
    pub fn open_tab(&mut self, tab: Tab) {
        if tab == Tab::Present {
            return self.start_presenting();
        }
        self.switch_to(Activity::Flying);
        self.put_talk_away();
        let rigs = self.world().rigs();
        if (tab == Tab::Compare) != rigs.second.is_some() {
            let is_euler = rigs.first.camera.kind() == CameraKind::Euler;
            let second = if is_euler { CameraKind::Matrix } else { CameraKind::Euler };
            self.command(&Command::Compare((tab == Tab::Compare).then_some(second)));
        }
        match tab {
            Tab::Fly | Tab::Compare | Tab::Present => {}
            Tab::Step => self.start_stepping(),
            Tab::Lessons => self.activity = Activity::ChoosingLesson,
            Tab::Code => self.fly_own_program(),
            Tab::Paste => self.activity = Activity::Pasting,
        }
    }

    /// Removes what a talk or the slider has put on the screen, because it would hide the usual panel.
    pub(super) fn put_talk_away(&mut self) {
        let shown = self.world().display();
        let mut display = DisplayState { convention: shown.convention, ..DisplayState::default() };
        if shown.caption.is_none() && shown.panels.is_none() {
            // Without a talk, it was the user who chose these.
            display = DisplayState { space: Space::WORLD, construction: None, figure: None, ..shown.clone() };
        }
        self.recorded.set_display(&display);
    }

    /// Gives the camera back to the user: it ends playing, stepping and presenting. An open lesson stays open.
    pub fn stop(&mut self) {
        self.glide = None;
        match &mut self.activity {
            // The user takes over any race that the flight has started.
            Activity::Playing(_) => self.activity = Activity::Flying,
            Activity::Stepping | Activity::Presenting(_) => self.switch_to(Activity::Flying),
            Activity::TakingLesson(session) => session.motion = None,
            Activity::Flying
            | Activity::ChoosingLesson
            | Activity::Pasting
            | Activity::Replaying(_)
            | Activity::FlyingProgram(_) => {}
        }
    }

    pub fn start_stepping(&mut self) {
        self.leave_for_steps();
        let mut stepper = std::mem::take(&mut self.own_stepper);
        self.go_to_pose_of(&mut stepper);
        self.own_stepper = stepper;
        self.activity = Activity::Stepping;
    }

    /// Presents the open lesson, the demonstration that is playing, the last flight file, or the user's own steps.
    /// It takes the first of those that exists.
    pub fn start_presenting(&mut self) {
        let (source, steps) = match (&self.activity, &self.talk) {
            (Activity::TakingLesson(_), _) => return self.apply_lesson_action(LessonAction::Present(true)),
            (Activity::Presenting(_), _) => return,
            (Activity::Playing(playing), _) if let Some(steps) = &playing.demonstration => {
                (StepSource::Demonstration, steps.clone())
            }
            (_, Some(steps)) => (StepSource::Talk, steps.clone()),
            (_, None) => (StepSource::OwnSteps, Ok(self.own_stepper.steps.clone())),
        };
        let mut stepper = match steps {
            Ok(steps) => Stepper::new(steps, self.own_stepper.predict),
            Err(refusal) => {
                self.refusal = Some(refusal);
                return;
            }
        };
        if stepper.steps.done() == stepper.steps.lines().len() {
            stepper.steps.seek(0);
        }
        self.leave_for_steps();
        self.go_to_pose_of(&mut stepper);
        self.activity = Activity::Presenting(Box::new(Presentation { stepper, source }));
    }

    /// The camera is about to jump to a list's pose, so leaving a lesson must not animate it towards another.
    fn leave_for_steps(&mut self) {
        self.switch_to(Activity::Flying);
        self.glide = None;
    }

    /// Moves the camera to where the list has got to. An empty list starts from where the camera is instead.
    fn go_to_pose_of(&mut self, stepper: &mut Stepper) {
        let rigs = *self.world().rigs();
        if stepper.steps.lines().is_empty() {
            stepper.steps = Steps::starting_from(rigs);
        }
        if !stepper.steps.rigs().looks_like(&rigs) {
            self.jumps.remember(rigs);
        }
        stepper.begin(&mut self.recorded);
    }

    /// Flies a flight file. From now on it is also what presenter mode shows.
    pub fn play(&mut self, flight: Flight) {
        self.switch_to(Activity::Flying);
        self.jump_by(&[]);
        self.talk = Some(Steps::of_flight(*self.world().rigs(), &flight));
        self.activity =
            Activity::Playing(Box::new(Playing { playback: Playback::new(flight), demonstration: None }));
    }

    /// Sets the steps that presenter mode shows.
    pub fn set_talk(&mut self, steps: Steps) {
        self.switch_to(Activity::Flying);
        self.talk = Some(Ok(steps));
    }

    /// Returns to free flight, with the camera, the display and the water's switches as they are when Triad starts.
    pub fn reset(&mut self) {
        self.switch_to(Activity::Flying);
        let mut commands = Rigs::default().commands_from(self.world().rigs());
        commands.extend([Command::Speeds(Speeds::default()), Command::Breeze(true), Command::Pause(false)]);
        self.jump_by(&commands);
        self.recorded.set_display(&DisplayState::default());
    }

    /// Applies `setup` at once, and then flies `flight`.
    pub fn play_demonstration(&mut self, setup: &[Command], flight: Flight) {
        self.switch_to(Activity::Flying);
        self.jump_by(setup);
        let demonstration = Some(Steps::of_flight(*self.world().rigs(), &flight));
        self.activity =
            Activity::Playing(Box::new(Playing { playback: Playback::new(flight), demonstration }));
    }

    /// Opens the Paste tab, and leaves the cameras as they are.
    pub fn start_pasting(&mut self) {
        self.switch_to(Activity::Pasting);
    }

    pub fn start_replay(&mut self, replay: Replay) {
        self.switch_to(Activity::Replaying(Box::new(ReplayPlayer::new(replay))));
    }

    /// Applies `commands` as one jump, which undo can take back, and animates the camera on its way there.
    pub(super) fn glide_by(&mut self, commands: &[Command]) {
        let from = self.render_state().rigs.first.camera.rendered_pose();
        self.jump_by(commands);
        self.glide = Some(Glide::starting_at(from));
    }

    /// Applies `commands` as one jump, with no animation.
    pub fn jump_by(&mut self, commands: &[Command]) {
        self.stop();
        self.jumps.remember(*self.world().rigs());
        for command in commands {
            self.recorded.apply(command);
        }
    }
}
