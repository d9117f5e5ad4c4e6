//! The undo history for free flight: the states that the cameras jumped away from, as after Home or an edit.

use crate::input::Command;
use crate::world::Rigs;

const MAX_JUMPS: usize = 100;

#[derive(Debug, Default)]
pub(super) struct JumpHistory {
    undo_stack: Vec<Rigs>,
    /// The latest command that made a jump, and the state that it produced.
    latest: Option<(Command, Rigs)>,
}

impl JumpHistory {
    /// Records that `command` changed `before` into `after`. Ordinary flying is not a jump, so it is ignored.
    pub(super) fn note(&mut self, command: &Command, before: Rigs, after: Rigs) {
        let is_flying = matches!(command, Command::Drag { .. } | Command::Speeds(_));
        if is_flying || after.commands_from(&before).is_empty() {
            return;
        }
        // Dragging a number sends a command in every frame, and one undo should take back the whole drag.
        let continues = |(last, rigs): &(Command, Rigs)| command.overwrites(last) && rigs.looks_like(&before);
        if !self.latest.as_ref().is_some_and(continues) {
            self.remember(before);
        }
        self.latest = Some((command.clone(), after));
    }

    pub(super) fn remember(&mut self, rigs: Rigs) {
        if self.undo_stack.len() == MAX_JUMPS {
            self.undo_stack.remove(0);
        }
        self.undo_stack.push(rigs);
    }

    pub(super) fn undo(&mut self) -> Option<Rigs> {
        self.latest = None;
        self.undo_stack.pop()
    }
}
