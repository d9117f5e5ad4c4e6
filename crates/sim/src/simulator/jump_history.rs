//! In free flight, the poses that the camera jumped away from, so that Home or an edit can be undone.

use crate::input::Command;
use crate::world::Rigs;

const MAX_JUMPS: usize = 100;

#[derive(Debug, Default)]
pub(super) struct JumpHistory {
    left_behind: Vec<Rigs>,
    latest: Option<(Command, Rigs)>,
}

impl JumpHistory {
    /// Takes note of a command that has changed `before` into `after`.
    pub(super) fn note(&mut self, command: &Command, before: Rigs, after: Rigs) {
        let is_flying = matches!(command, Command::Drag { .. } | Command::Speeds(_));
        if is_flying || after.commands_from(&before).is_empty() {
            return;
        }
        let goes_on = |(last, rigs): &(Command, Rigs)| command.overwrites(last) && rigs.looks_like(&before);
        if !self.latest.as_ref().is_some_and(goes_on) {
            self.remember(before);
        }
        self.latest = Some((command.clone(), after));
    }

    pub(super) fn remember(&mut self, rigs: Rigs) {
        if self.left_behind.len() == MAX_JUMPS {
            self.left_behind.remove(0);
        }
        self.left_behind.push(rigs);
    }

    pub(super) fn undo(&mut self) -> Option<Rigs> {
        self.latest = None;
        self.left_behind.pop()
    }
}
