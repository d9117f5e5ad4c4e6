//! The world together with its recording, so that every change to the world is also recorded.

use crate::display::DisplayState;
use crate::flight::Recording;
use crate::input::{CRUISE_SPEEDS, Command, Key, Keys};
use crate::world::{Rigs, World};

#[derive(Debug, Default)]
pub(super) struct RecordedWorld {
    pub world: World,
    pub recording: Recording,
    /// Earlier recordings that reached the limits of a flight file. They stay here until the caller takes them.
    pub full_recordings: Vec<Recording>,
}

impl RecordedWorld {
    pub(super) fn apply(&mut self, command: &Command) {
        self.start_new_recording_if_full(false);
        self.world.apply(command);
        self.recording.add_command(&command.clone().converted(self.world.display().convention_of_lines()));
    }

    /// Puts the cameras into the state `rigs`. The water cannot run backwards, so undo is recorded as such a jump.
    pub(super) fn jump_to(&mut self, rigs: &Rigs) {
        for command in rigs.commands_from(self.world.rigs()) {
            self.apply(&command);
        }
    }

    pub(super) fn set_display(&mut self, display: &DisplayState) {
        for command in display.commands_from(self.world.display()) {
            self.apply(&command);
        }
    }

    pub(super) fn tick(&mut self, keys: Keys) {
        self.start_new_recording_if_full(true);
        self.world.run(keys, 1);
        self.recording.add_tick(keys - Key::ONE_SHOT);
    }

    /// If the recording is full, starts a new one that can be replayed without the earlier parts.
    /// No command can restore waves, so the world's water is reset too, to match the new recording.
    fn start_new_recording_if_full(&mut self, adding_time: bool) {
        if !self.recording.is_full(adding_time) {
            return;
        }
        self.full_recordings.push(std::mem::take(&mut self.recording));
        // The new recording cannot hold the part of a race that has already been flown.
        self.world.apply(&Command::Race(None));
        let rigs = *self.world.rigs();
        // A camera that is slowing down after a race may be slower than a flight file allows.
        let cruise = if CRUISE_SPEEDS.contains(&rigs.first.cruise) { rigs.first.cruise } else { 0.0 };
        let pool = self.world.pool();
        let water = [Command::Calm, Command::Breeze(pool.has_breeze()), Command::Pause(pool.paused)];
        let camera = rigs.commands_from(&Rigs::default());
        let speeds = [Command::Speeds(rigs.first.speeds), Command::Cruise(cruise)];
        // The convention comes first, because the other lines are written in it.
        let display = self.world.display().commands_from(&DisplayState::default());
        for command in display.into_iter().chain(water).chain(camera).chain(speeds) {
            self.apply(&command);
        }
    }
}
