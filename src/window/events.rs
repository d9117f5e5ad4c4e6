//! Shares out the window's events between the flight and egui.

use std::time::{Duration, Instant};

use winit::event::{ElementState, KeyEvent, WindowEvent};

use super::app::App;
use super::keys::{self, Binding};
use crate::input::Key;
use crate::simulator::{LessonOrder, Mode};
use crate::ui::Request;

/// A press this soon after gaining focus is the one that gave it.
const FOCUSING_CLICK: Duration = Duration::from_millis(60);

impl App {
    pub(super) fn handle(&mut self, event: &WindowEvent) {
        // Whatever happened before this event happens without it.
        self.catch_up();
        let mut is_for_egui = true;
        match *event {
            WindowEvent::CloseRequested => self.is_done = true,
            WindowEvent::Resized(_) => self.context.fit_to_window(),
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            WindowEvent::Focused(has_focus) => {
                self.focused_since = has_focus.then(Instant::now);
                if !has_focus {
                    self.simulator.release_all();
                    self.down_before_focus.clear();
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                if self.modifiers.shift_key() {
                    self.simulator.press(Key::Shift)
                } else {
                    self.simulator.release(Key::Shift)
                }
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } => {
                is_for_egui = self.focused_since.is_some_and(|since| since.elapsed() > FOCUSING_CLICK);
                // With no window manager, focus never comes.
                self.focused_since.get_or_insert_with(Instant::now);
            }
            WindowEvent::KeyboardInput { ref event, is_synthetic, .. } => {
                is_for_egui = self.key(event, is_synthetic)
            }
            _ => {}
        }
        if !is_for_egui || self.egui.on_window_event(&self.context.window, event).repaint {
            self.want_frame_at(Instant::now());
        }
    }

    /// Gives whether egui should have it too. Only a text box takes keys from the flight, and never a release.
    fn key(&mut self, event: &KeyEvent, is_synthetic: bool) -> bool {
        // X11 repeats a key that was down when focus came, and winit takes the first repeat for a new press.
        let was_down = self.down_before_focus.contains(&event.physical_key);
        if is_synthetic && event.state.is_pressed() {
            self.down_before_focus.insert(event.physical_key);
        }
        if event.state == ElementState::Released {
            self.down_before_focus.remove(&event.physical_key);
            if let Some(key) = keys::world_key(event) {
                self.simulator.release(key);
            }
            return true;
        }
        let binding = keys::binding(event, self.modifiers, &self.simulator)
            .filter(|_| !is_synthetic && !event.repeat && !was_down);
        if self.egui.egui_ctx().text_edit_focused() && binding != Some(Binding::Request(Request::Quit)) {
            // A key that is still flying would fill the box with its repeats.
            return !keys::world_key(event).is_some_and(|key| event.repeat && self.simulator.is_down(key));
        }
        let overlay = &mut self.overlay;
        match binding {
            Some(Binding::World(key)) => self.simulator.press(key),
            Some(Binding::Request(request)) => self.obey(request),
            Some(Binding::NextView) => overlay.arrangement = overlay.arrangement.next(),
            Some(Binding::HideOverlay) => overlay.is_hidden ^= true,
            Some(Binding::Help) => overlay.shows_help ^= true,
            Some(Binding::Zoom(0.0)) => overlay.settings.scale = 1.0,
            Some(Binding::Zoom(tenths)) => overlay.settings.zoom_by_tenths(tenths, overlay.largest_scale),
            Some(Binding::Escape) if overlay.shows_help || self.egui.egui_ctx().any_popup_open() => {
                return true;
            }
            Some(Binding::Escape) if self.simulator.mode() != Mode::Step => {
                if self.simulator.sitting().is_some() {
                    self.simulator.study(LessonOrder::Present(false));
                }
                self.simulator.set_mode(Mode::Fly)
            }
            Some(Binding::Escape) | None => {}
        }
        false
    }
}
