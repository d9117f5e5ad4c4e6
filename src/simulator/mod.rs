//! The world in real time: turns key events and elapsed seconds into ticks, and records them.

mod animation;
mod glide;
mod jumps;
mod log;
mod playback;
mod sitting;
mod stepper;
mod verify;

use glide::Glide;
use jumps::Jumps;
use log::LoggedWorld;
use playback::Playback;
pub use sitting::{LessonOrder, Sitting};
pub use stepper::{STEP_ANGLES, StepOrder, Stepper};
pub use verify::verify;

use crate::flight::{Flight, Recording};
use crate::input::{Command, Key, Keys};
use crate::lesson::Progress;
use crate::steps::{Steps, TooManySteps};
use crate::world::{Fleet, TICK, World};

/// After a suspend or a dragged window, the world skips the lost time instead of racing through it.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

/// The world as it should be drawn, which is a little ahead of its last tick.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub world: &'a World,
    /// In place of the world's own.
    pub fleet: Fleet,
    /// How far the water and the bodies should coast on from their last tick.
    pub seconds_ahead: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Fly,
    /// One press is one step.
    Step,
    /// A clicker walks through the steps, and the keys fly without changing them.
    Present,
}

#[derive(Debug, Default)]
pub struct Simulator {
    log: LoggedWorld,
    mode: Mode,
    playback: Option<Playback>,
    stepper: Stepper,
    /// The steps of the flight file that was played.
    talk: Option<Result<Steps, TooManySteps>>,
    /// The steps of the demonstration that is playing or being presented.
    demonstration: Option<Result<Steps, TooManySteps>>,
    /// The user's own steps, while other steps are being presented.
    own_steps: Option<Steps>,
    /// Whether ↑ pushes the nose down.
    pub inverts_pitch: bool,
    jumps: Jumps,
    glide: Option<Glide>,
    sitting: Option<Sitting>,
    pub progress: Progress,
    refusal: Option<TooManySteps>,
    down: Keys,
    /// Every key that has been down during the present tick. So the shortest tap lasts a tick,
    /// and what has been drawn ahead is never taken back.
    this_tick: Keys,
    seconds_into_tick: f64,
}

/// For showing a world that has been flown already. The recording does not hold how it got there.
impl From<World> for Simulator {
    fn from(world: World) -> Self {
        Self { log: LoggedWorld { world, ..LoggedWorld::default() }, ..Self::default() }
    }
}

impl Simulator {
    pub fn with_steps(steps: Steps) -> Self {
        let mut simulator = Self::default();
        simulator.stepper.steps = steps;
        simulator
    }

    pub fn world(&self) -> &World {
        &self.log.world
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    /// The list that the user made, even while a flight is being presented in its place.
    pub fn own_steps(&self) -> &Steps {
        self.own_steps.as_ref().unwrap_or(&self.stepper.steps)
    }

    pub fn presents_demonstration(&self) -> bool {
        self.mode == Mode::Present && self.demonstration.is_some()
    }

    /// Everything that has happened, as a flight file.
    pub fn recording(&self) -> &Recording {
        &self.log.recording
    }

    /// Earlier parts of the recording that reached the limits of a flight file.
    pub fn take_full_recordings(&mut self) -> Vec<Recording> {
        std::mem::take(&mut self.log.full_recordings)
    }

    /// Why something that the user asked for was not done.
    pub fn take_refusal(&mut self) -> Option<TooManySteps> {
        self.refusal.take()
    }

    /// Flies `flight`, ignoring the user's keys and commands until it ends. It is also what [`Mode::Present`] shows.
    pub fn play(&mut self, flight: Flight) {
        self.jump_by(&[]);
        self.talk = Some(Steps::of_flight(*self.world().fleet(), &flight));
        self.playback = Some(Playback::new(flight));
    }

    /// Applies `setup` and then flies `flight`. [`Mode::Present`] shows it only if that begins while it is playing.
    pub fn play_demonstration(&mut self, setup: &[Command], flight: Flight) {
        self.jump_by(setup);
        self.demonstration = Some(Steps::of_flight(*self.world().fleet(), &flight));
        self.playback = Some(Playback::new(flight));
    }

    /// Obeys `commands` as one jump, which undo takes back, and shows it as a short flight.
    pub fn fly_to(&mut self, commands: &[Command]) {
        let from = self.moment().fleet.first.camera.seen();
        self.jump_by(commands);
        self.glide = Some(Glide::leaving(from));
    }

    fn jump_by(&mut self, commands: &[Command]) {
        self.set_mode(Mode::Fly);
        self.jumps.remember(*self.world().fleet());
        commands.iter().for_each(|command| self.log.apply(command));
    }

    /// Lines begun and lines in all, while a flight is playing.
    pub fn playing(&self) -> Option<(usize, usize)> {
        self.playback.as_ref().map(Playback::position)
    }

    /// Also stops a flight that is playing.
    pub fn set_mode(&mut self, mode: Mode) {
        if let (Mode::Present, Some(Err(refusal))) =
            (mode, self.demonstration.as_ref().or(self.talk.as_ref()))
        {
            self.refusal = Some(*refusal);
            return;
        }
        if mode != Mode::Fly {
            self.leave_lesson();
        }
        (self.playback, self.glide) = (None, None);
        let before = std::mem::replace(&mut self.mode, mode);
        if mode != Mode::Present {
            let was_demonstration = self.demonstration.take().is_some();
            if let Some(own) = self.own_steps.take() {
                let presented = std::mem::replace(&mut self.stepper.steps, own);
                if !was_demonstration {
                    self.talk = Some(Ok(presented));
                }
            }
        } else if before != Mode::Present
            && let Some(Ok(steps)) = self.demonstration.as_ref().or(self.talk.as_ref())
        {
            self.own_steps = Some(std::mem::replace(&mut self.stepper.steps, steps.clone()));
        }
        (self.stepper.animation, self.stepper.is_asking) = (None, false);
        if mode == Mode::Fly || mode == before {
            return;
        }
        let (steps, fleet) = (&mut self.stepper.steps, *self.log.world.fleet());
        if steps.lines().is_empty() {
            *steps = Steps::starting_from(fleet);
        } else if mode == Mode::Present && steps.done() == steps.lines().len() {
            steps.seek(0);
        }
        if before == Mode::Fly && !steps.fleet().looks_like(&fleet) {
            self.jumps.remember(fleet);
        }
        self.stepper.settle(&mut self.log);
    }

    pub fn command(&mut self, command: &Command) {
        if self.playback.is_some() && (self.sitting.is_none() || *command != Command::Home)
            || self.obey_in_lesson(command)
        {
            return;
        }
        if self.mode != Mode::Step || command.is_for_the_water() || matches!(command, Command::Speeds(_)) {
            let before = *self.world().fleet();
            self.log.apply(command);
            self.jumps.note(command, before, *self.log.world.fleet());
        } else if !matches!(command, Command::Drag { .. }) {
            self.refusal = self.stepper.add(command, &mut self.log).err();
        }
    }

    /// In free flight there are no steps, and undo goes to the pose before the last jump.
    pub fn order(&mut self, order: StepOrder) {
        if let Some(sitting) = &self.sitting {
            match order {
                StepOrder::Next if sitting.is_presented || sitting.attempt.is_done => {
                    self.study(LessonOrder::GoOn)
                }
                StepOrder::Previous => self.study(LessonOrder::Previous),
                StepOrder::Undo => self.study(LessonOrder::Restart),
                _ => {}
            }
        } else if self.mode == Mode::Present && order == StepOrder::Undo {
            // The edits that Undo knows of are to the user's own list, which may not be the one on show.
            self.stepper.obey(StepOrder::Previous, &mut self.log);
        } else if self.mode != Mode::Fly {
            self.stepper.obey(order, &mut self.log);
        } else if order == StepOrder::Undo && self.playback.is_none() {
            self.jumps.undo().iter().for_each(|fleet| self.log.jump_to(fleet));
        }
    }

    /// A key that is already down does nothing, so a repeating one splashes once.
    pub fn press(&mut self, key: Key) {
        if self.down.has(key) {
            return;
        }
        (self.down, self.this_tick) = (self.down.with(key), self.this_tick.with(key));
        let step =
            self.step_degrees().and_then(|degrees| stepper::command_for(self.invert_if_set(key), degrees));
        for command in self.world().commands_for(Keys::NONE.with(key)).into_iter().chain(step) {
            self.command(&command);
        }
    }

    pub fn release(&mut self, key: Key) {
        self.down = self.down.without(key);
    }

    pub fn release_all(&mut self) {
        self.down = Keys::NONE;
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.down.has(key)
    }

    /// The keys that act on the world now, whether the user's or a flight's.
    pub fn keys(&self) -> Keys {
        match &self.playback {
            Some(playback) => playback.keys,
            None => self.this_tick.iter().map(|key| self.invert_if_set(key)).collect(),
        }
    }

    /// The keys on the user's keyboard that do what [`Simulator::keys`] do.
    pub fn keyboard_keys(&self) -> Keys {
        self.keys().iter().map(|key| self.invert_if_set(key)).collect()
    }

    /// Swaps ↑ and ↓ if pitch is inverted. Held keys are stored as pressed, so each release matches its press.
    fn invert_if_set(&self, key: Key) -> Key {
        match key {
            Key::Up if self.inverts_pitch && self.arrows_pitch() => Key::Down,
            Key::Down if self.inverts_pitch && self.arrows_pitch() => Key::Up,
            _ => key,
        }
    }

    /// What one press turns by, where keys step and do not fly.
    pub fn step_degrees(&self) -> Option<f64> {
        if self.mode == Mode::Step { Some(self.stepper.degrees) } else { self.lesson_step() }
    }

    /// Whether a clicker's keys turn pages or take steps.
    pub fn is_presenting(&self) -> bool {
        self.mode == Mode::Present || self.sitting.as_ref().is_some_and(|sitting| sitting.is_presented)
    }

    fn flying_keys(&self) -> Keys {
        if self.step_degrees().is_some() && self.playback.is_none() { Keys::NONE } else { self.keys() }
    }

    /// Whether ↑ and ↓ pitch just now. For some cameras they move.
    fn arrows_pitch(&self) -> bool {
        self.step_degrees().is_some() || self.world().fleet().controls(Keys::NONE.with(Key::Up)).turn.x != 0.0
    }

    /// Whether letting time pass would change what is shown.
    pub fn is_moving(&self) -> bool {
        let fleet = self.world().fleet();
        let keys_act = !fleet.controls(self.flying_keys()).is_idle() || self.this_tick != self.down;
        let is_turning =
            fleet.rigs().any(|rig| rig.shaken.is_some() || rig.turn.is_some_and(|turn| turn.is_under_way()));
        keys_act
            || is_turning
            || self.playback.is_some()
            || self.glide.is_some()
            || self.stepper.animation.is_some()
            || self.world().pool().is_moving()
    }

    pub fn advance(&mut self, seconds: f64) {
        self.pass(seconds.clamp(0.0, LONGEST_FRAME_SECONDS));
        // Time that a long run of lines has used up is not owed to the world afterwards.
        if self.playback.as_ref().is_some_and(Playback::is_behind) {
            self.seconds_into_tick = 0.0;
        }
        self.watch_goal();
    }

    /// For filming a flight: however many of its lines take no time, all that are due are obeyed.
    pub fn advance_in_full(&mut self, seconds: f64) {
        self.pass(seconds);
        while self.playback.as_ref().is_some_and(Playback::is_behind) {
            self.pass(0.0);
        }
    }

    fn pass(&mut self, seconds: f64) {
        self.seconds_into_tick += seconds;
        self.stepper.animation.take_if(|animation| animation.advance(seconds).is_some());
        self.glide.take_if(|glide| glide.advance(seconds));
        if let Some(playback) = &mut self.playback {
            self.seconds_into_tick = playback.advance(&mut self.log, self.seconds_into_tick);
            self.this_tick = self.down;
            if playback.is_over() {
                self.playback = None;
                self.demonstration = None;
            }
            return;
        }
        // Frames that add up to a whole number of ticks may fall short of it by rounding.
        while self.seconds_into_tick > TICK - 1e-9 {
            self.seconds_into_tick = (self.seconds_into_tick - TICK).max(0.0);
            self.log.tick(self.flying_keys());
            self.this_tick = self.down;
        }
    }

    pub fn moment(&self) -> Moment<'_> {
        let world = self.world();
        let mut fleet = *world.fleet();
        let played = self.playback.as_ref().and_then(|playback| playback.animation.as_ref());
        if let Some(animation) = played.or(self.stepper.animation.as_ref()) {
            fleet = animation.fleet();
        } else if self.mode != Mode::Fly && self.stepper.steps.fleet().looks_like(&fleet) {
            // The list remembers the turn of a step that was reached by a jump.
            fleet
                .rigs_mut()
                .zip(self.stepper.steps.fleet().rigs())
                .for_each(|(rig, listed)| rig.turn = listed.turn);
        } else {
            fleet.look_ahead(self.flying_keys(), self.seconds_into_tick);
        }
        self.glide.iter().for_each(|glide| glide.hold_back(&mut fleet.first.camera));
        Moment {
            world,
            fleet,
            seconds_ahead: if world.pool().is_moving() { self.seconds_into_tick } else { 0.0 },
        }
    }
}
