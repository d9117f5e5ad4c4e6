//! Which keys the user is holding.

use crate::input::{Key, Keys};

#[derive(Debug, Default)]
pub(super) struct Keyboard {
    pub down: Keys,
    /// Every key that has been down at any time during the present tick. So even the shortest tap lasts one tick,
    /// and motion that has been drawn ahead is never taken back.
    pub this_tick: Keys,
}

impl Keyboard {
    /// Returns false if the key was already down.
    pub(super) fn press(&mut self, key: Key) -> bool {
        self.this_tick.insert(key);
        self.down.insert(key)
    }

    pub(super) fn start_next_tick(&mut self) {
        self.this_tick = self.down;
    }

    /// Whether a key has been released, and still counts until this tick ends.
    pub(super) fn has_late_release(&self) -> bool {
        self.this_tick != self.down
    }
}
