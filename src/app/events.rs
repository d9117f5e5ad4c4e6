//! Decides whether a key goes to the flight, to a shortcut or to a text box.

use triad_sim::input::{Key, KeyPress, Meaning, Shortcut};
use triad_sim::simulator::{Action, StepAction};

use super::{App, Event, Platform};
use crate::ui::Request;

impl<P: Platform> App<P> {
    /// Returns whether egui should get the event too. Only a text box takes keys from the flight, and never a release.
    pub fn handle(&mut self, event: Event) -> bool {
        // The time up to this event passes with the keys as they were before it.
        self.catch_up();
        self.request_frame();
        match event {
            Event::KeyDown { press, is_repeat } => return self.key_down(&press, is_repeat),
            Event::KeyUp { place } => {
                if let Some(key) = Key::at_place(&place) {
                    self.simulator.release(key);
                }
            }
            Event::Shift(true) => self.simulator.press(Key::Shift),
            Event::Shift(false) => self.simulator.release(Key::Shift),
            Event::FocusLost => self.simulator.release_all(),
        }
        true
    }

    fn key_down(&mut self, press: &KeyPress, is_repeat: bool) -> bool {
        let meaning =
            self.overlay.key_map.meaning_of(press, self.simulator.is_presenting()).filter(|_| !is_repeat);
        if self.egui.text_edit_focused() && meaning != Some(Meaning::Shortcut(Shortcut::Quit)) {
            // A key that is still flying would fill the text box with its repeats.
            let is_flying = Key::at_place(&press.place).is_some_and(|key| self.simulator.is_down(key));
            return !(is_repeat && is_flying);
        }
        match meaning {
            Some(Meaning::World(key)) => self.simulator.press(key),
            // egui closes the help and the menus itself.
            Some(Meaning::Shortcut(Shortcut::Escape))
                if self.overlay.shows_help || self.egui.any_popup_open() =>
            {
                return true;
            }
            Some(Meaning::Shortcut(shortcut)) => self.use_shortcut(shortcut),
            _ => {}
        }
        false
    }

    fn use_shortcut(&mut self, shortcut: Shortcut) {
        let (overlay, simulator) = (&mut self.overlay, &mut self.simulator);
        match shortcut {
            Shortcut::Continue | Shortcut::Redo | Shortcut::ClickerNext => {
                simulator.apply_step_action(StepAction::Next)
            }
            Shortcut::ClickerPrevious => simulator.apply_step_action(StepAction::Previous),
            Shortcut::ClickerBlank => {}
            Shortcut::Undo => simulator.apply_step_action(StepAction::Undo),
            Shortcut::TogglePresenting => simulator.apply(Action::TogglePresenting),
            Shortcut::Escape => simulator.apply(Action::Escape),
            Shortcut::NextView => overlay.arrangement = overlay.arrangement.next(),
            Shortcut::ToggleOverlay => overlay.is_hidden = !overlay.is_hidden,
            Shortcut::Help => overlay.shows_help = !overlay.shows_help,
            Shortcut::LargerText => overlay.settings.zoom_by_tenths(1.0, overlay.largest_scale),
            Shortcut::SmallerText => overlay.settings.zoom_by_tenths(-1.0, overlay.largest_scale),
            Shortcut::UsualText => overlay.settings.scale = 1.0,
            Shortcut::SavePicture => self.carry_out(Request::SavePicture),
            Shortcut::SaveFlight => self.carry_out(Request::SaveFlight),
            Shortcut::Paste => self.carry_out(Request::Paste),
            Shortcut::FullScreen => self.platform.toggle_full_screen(),
            Shortcut::Quit => self.platform.quit(),
        }
    }
}
