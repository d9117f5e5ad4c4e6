//! In free flight, the poses that the camera jumped away from, so that Home or an edit can be undone.

use crate::input::Command;
use crate::world::Fleet;

const MOST_JUMPS: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Jumps {
    left_behind: Vec<Fleet>,
    latest: Option<(Command, Fleet)>,
}

impl Jumps {
    /// Takes note of a command that has changed `before` into `after`.
    pub(super) fn note(&mut self, command: &Command, before: Fleet, after: Fleet) {
        let is_flying = matches!(command, Command::Drag { .. } | Command::Speeds(_));
        if is_flying || after.commands_from(&before).is_empty() {
            return;
        }
        let goes_on =
            |(last, fleet): &(Command, Fleet)| command.overwrites(last) && fleet.looks_like(&before);
        if !self.latest.as_ref().is_some_and(goes_on) {
            self.remember(before);
        }
        self.latest = Some((command.clone(), after));
    }

    pub(super) fn remember(&mut self, fleet: Fleet) {
        if self.left_behind.len() == MOST_JUMPS {
            self.left_behind.remove(0);
        }
        self.left_behind.push(fleet);
    }

    pub(super) fn undo(&mut self) -> Option<Fleet> {
        self.latest = None;
        self.left_behind.pop()
    }
}
