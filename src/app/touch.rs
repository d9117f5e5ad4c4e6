//! Turns fingers on the touch controls into held keys.

use std::collections::HashMap;

use triad_sim::input::Key;

use super::{App, Platform, TouchPhase};

/// Each finger that came down on a control, by its ID, with the key that it is on now.
pub(super) type Fingers = HashMap<u64, Option<Key>>;

impl<P: Platform> App<P> {
    /// `position` is in pixels. Returns false if the finger belongs to the controls, so that egui must not see it.
    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, position: egui::Pos2) -> bool {
        let is_covered = self.overlay.shows_help || self.egui.any_popup_open();
        let key = self.overlay.touch_key_at(position / self.egui.pixels_per_point()).filter(|_| !is_covered);
        let old_key = match phase {
            TouchPhase::Start if key.is_some() => self.fingers.insert(id, key),
            TouchPhase::Move if self.fingers.contains_key(&id) => self.fingers.insert(id, key),
            TouchPhase::End if self.fingers.contains_key(&id) => self.fingers.remove(&id),
            _ => return true,
        };
        if let Some(old_key) = old_key.flatten()
            && !self.fingers.values().any(|&held| held == Some(old_key))
        {
            self.simulator.release(old_key);
        }
        if let Some(key) = key.filter(|_| phase != TouchPhase::End) {
            self.simulator.press(key);
        }
        false
    }
}
