//! The world and its recording, which change together or not at all.

use crate::flight::Recording;
use crate::input::{Command, Key, Keys};
use crate::world::{Rigs, World};

#[derive(Debug, Default)]
pub(super) struct RecordedWorld {
    pub world: World,
    pub recording: Recording,
    /// Recordings that reached the limits of a flight file, until they are taken.
    pub full_recordings: Vec<Recording>,
}

impl RecordedWorld {
    pub(super) fn apply(&mut self, command: &Command) {
        self.make_room(false);
        self.world.apply(command);
        self.recording.add_command(command);
    }

    /// Water cannot run backwards, so going back in time is recorded as a jump of the camera.
    pub(super) fn jump_to(&mut self, rigs: &Rigs) {
        rigs.commands_from(self.world.rigs()).iter().for_each(|command| self.apply(command));
    }

    pub(super) fn tick(&mut self, keys: Keys) {
        self.make_room(true);
        self.world.run(keys, 1);
        self.recording.add_tick(keys - Key::ONE_SHOT);
    }

    /// Goes on in a new recording that opens alone. Waves cannot be written down,
    /// so the water starts afresh in the world as well.
    fn make_room(&mut self, adding_time: bool) {
        if !self.recording.is_full(adding_time) {
            return;
        }
        self.full_recordings.push(std::mem::take(&mut self.recording));
        let (rigs, pool) = (*self.world.rigs(), self.world.pool());
        let water = [Command::Calm, Command::Breeze(pool.has_breeze()), Command::Pause(pool.paused)];
        let camera = rigs.commands_from(&Rigs::default());
        for command in water.into_iter().chain(camera).chain([Command::Speeds(rigs.first.speeds)]) {
            self.apply(&command);
        }
    }
}
