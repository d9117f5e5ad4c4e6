//! The world in real time: turns key events and elapsed seconds into ticks, and records them.

mod animation;
mod log;
mod playback;

use log::LoggedWorld;
use playback::Playback;

use crate::flight::{Flight, Recording};
use crate::input::{Command, Key, Keys};
use crate::world::{Rig, TICK, World};

/// After a suspend or a dragged window, the world skips the lost time instead of racing through it.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

/// The world as it should be drawn, which is a little ahead of its last tick.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub world: &'a World,
    /// In place of the world's own pilot.
    pub pilot: Rig,
    /// How far the water and the bodies should coast on from their last tick.
    pub seconds_ahead: f64,
}

impl<'a> Moment<'a> {
    /// Exactly at the last tick.
    pub fn of(world: &'a World) -> Self {
        Self { world, pilot: *world.pilot(), seconds_ahead: 0.0 }
    }
}

#[derive(Debug, Default)]
pub struct Simulator {
    log: LoggedWorld,
    playback: Option<Playback>,
    down: Keys,
    /// Every key that has been down during the present tick. So the shortest tap lasts a tick,
    /// and what has been drawn ahead is never taken back.
    this_tick: Keys,
    seconds_into_tick: f64,
}

impl Simulator {
    pub fn world(&self) -> &World {
        &self.log.world
    }

    /// Everything that has happened, as a flight file.
    pub fn recording(&self) -> &Recording {
        &self.log.recording
    }

    /// Earlier parts of the recording that reached the limits of a flight file.
    pub fn take_full_recordings(&mut self) -> Vec<Recording> {
        std::mem::take(&mut self.log.full_recordings)
    }

    /// Flies `flight`, ignoring the user's keys and commands until it ends.
    pub fn play(&mut self, flight: Flight) {
        self.playback = Some(Playback::new(flight));
    }

    pub fn stop_playing(&mut self) {
        self.playback = None;
    }

    /// Lines begun and lines in all, while a flight is playing.
    pub fn playing(&self) -> Option<(usize, usize)> {
        self.playback.as_ref().map(Playback::position)
    }

    pub fn command(&mut self, command: &Command) {
        if self.playback.is_none() {
            self.log.apply(command);
        }
    }

    /// A key that is already down does nothing, so a repeating one splashes once.
    pub fn press(&mut self, key: Key) {
        if !self.down.has(key) {
            (self.down, self.this_tick) = (self.down.with(key), self.this_tick.with(key));
            self.world().commands_for(Keys::NONE.with(key)).iter().for_each(|command| self.command(command));
        }
    }

    pub fn release(&mut self, key: Key) {
        self.down = self.down.without(key);
    }

    pub fn release_all(&mut self) {
        self.down = Keys::NONE;
    }

    /// The keys that are acting, whether the user's or a flight's.
    pub fn keys(&self) -> Keys {
        self.playback.as_ref().map_or(self.this_tick, |playback| playback.keys)
    }

    /// Whether letting time pass would change what is shown.
    pub fn is_moving(&self) -> bool {
        let keys_act = !self.this_tick.controls().is_idle() || self.this_tick != self.down;
        keys_act || self.playback.is_some() || self.world().pool().is_moving()
    }

    pub fn advance(&mut self, seconds: f64) {
        self.seconds_into_tick += seconds.clamp(0.0, LONGEST_FRAME_SECONDS);
        if let Some(playback) = &mut self.playback {
            self.seconds_into_tick = playback.advance(&mut self.log, self.seconds_into_tick);
            self.this_tick = self.down;
            self.playback.take_if(|playback| playback.is_over());
            return;
        }
        // Frames that add up to a whole number of ticks may fall short of it by rounding.
        while self.seconds_into_tick > TICK - 1e-9 {
            self.seconds_into_tick = (self.seconds_into_tick - TICK).max(0.0);
            self.log.tick(self.this_tick);
            self.this_tick = self.down;
        }
    }

    pub fn moment(&self) -> Moment<'_> {
        let mut moment = Moment::of(self.world());
        if let Some(animation) = self.playback.as_ref().and_then(|playback| playback.animation.as_ref()) {
            moment.pilot = animation.rig();
        } else if self.seconds_into_tick > 0.0 {
            moment.pilot.fly(&self.keys().controls(), self.seconds_into_tick);
            moment.seconds_ahead = if self.world().pool().is_moving() { self.seconds_into_tick } else { 0.0 };
        }
        moment
    }
}
