//! Translates winit's events for the app and for egui.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use triad_sim::input::KeyPress;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::keyboard::{Key, ModifiersState, PhysicalKey};

use super::desktop::Desktop;
use super::file_chooser;
use crate::app::{App, Event, TouchPhase};

/// A mouse press this soon after the window gains focus is the click that gave it focus.
const FOCUSING_CLICK: Duration = Duration::from_millis(60);

/// What has to be remembered from one event to the next.
#[derive(Default)]
pub struct EventState {
    modifiers: ModifiersState,
    /// X11 repeats a key that was down when focus arrived, and winit reports the first repeat as a new press.
    down_before_focus: HashSet<PhysicalKey>,
    focused_since: Option<Instant>,
    is_covered: bool,
}

impl EventState {
    pub fn handle(&mut self, app: &mut App<Desktop>, event: &WindowEvent) {
        app.catch_up();
        let mut is_for_egui = true;
        match *event {
            WindowEvent::CloseRequested => app.platform.wants_to_quit = true,
            WindowEvent::Resized(_) => app.platform.context.fit_to_window(),
            WindowEvent::Occluded(is_covered) => self.is_covered = is_covered,
            WindowEvent::Focused(true) => self.focused_since = Some(Instant::now()),
            WindowEvent::Focused(false) => {
                self.focused_since = None;
                self.down_before_focus.clear();
                app.handle(Event::FocusLost);
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                app.handle(Event::Shift(self.modifiers.shift_key()));
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } => {
                is_for_egui = self.focused_since.is_some_and(|since| since.elapsed() > FOCUSING_CLICK);
                // With no window manager, the focus event never comes.
                self.focused_since.get_or_insert_with(Instant::now);
            }
            WindowEvent::KeyboardInput { ref event, is_synthetic, .. } => {
                is_for_egui = app.handle(self.key_event(event, is_synthetic));
            }
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    winit::event::TouchPhase::Started => TouchPhase::Start,
                    winit::event::TouchPhase::Moved => TouchPhase::Move,
                    winit::event::TouchPhase::Ended | winit::event::TouchPhase::Cancelled => TouchPhase::End,
                };
                let position = egui::pos2(touch.location.x as f32, touch.location.y as f32);
                is_for_egui = app.handle(Event::Pointer { id: touch.id, phase, position, is_finger: true });
            }
            WindowEvent::DroppedFile(ref path) => {
                app.handle(file_chooser::read(path));
            }
            _ => {}
        }
        let Desktop { egui, context, .. } = &mut app.platform;
        if is_for_egui && egui.on_window_event(&context.window, event).repaint {
            app.request_frame();
        }
    }

    /// winit makes up a synthetic press for each key that is already down when focus arrives.
    fn key_event(&mut self, event: &KeyEvent, is_synthetic: bool) -> Event {
        // winit names its key codes as browsers do, and the table of keys uses those names.
        let place = match event.physical_key {
            PhysicalKey::Code(code) => format!("{code:?}"),
            PhysicalKey::Unidentified(_) => String::new(),
        };
        if event.state == ElementState::Released {
            self.down_before_focus.remove(&event.physical_key);
            return Event::KeyUp { place };
        }
        if is_synthetic {
            self.down_before_focus.insert(event.physical_key);
        }
        let press = KeyPress {
            place,
            character: if let Key::Character(text) = &event.logical_key { text.chars().next() } else { None },
            shift: self.modifiers.shift_key(),
            ctrl: self.modifiers.control_key(),
            alt: self.modifiers.alt_key(),
            meta: self.modifiers.super_key(),
        };
        Event::KeyDown {
            press,
            is_repeat: event.repeat || self.down_before_focus.contains(&event.physical_key),
        }
    }

    pub fn is_visible(&self, window: &winit::window::Window) -> bool {
        let size = window.inner_size();
        // X11 sends no event for minimising, but a minimised window has at least lost the focus.
        let is_minimised = self.focused_since.is_none() && window.is_minimized() == Some(true);
        !self.is_covered && !is_minimised && size.width > 0 && size.height > 0
    }
}
