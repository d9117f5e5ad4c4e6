//! What each key means. Plain keys go by their place on the keyboard, and chords by their letter.

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersState, PhysicalKey};

use crate::input::Key;
use crate::simulator::{LessonOrder, Mode, Simulator, StepOrder};
use crate::ui::Request;

#[derive(Debug, PartialEq)]
pub enum Binding {
    World(Key),
    Request(Request),
    NextView,
    HideOverlay,
    Help,
    Escape,
    /// By so many tenths, where 0 goes back to the usual size.
    Zoom(f64),
}

pub fn world_key(event: &KeyEvent) -> Option<Key> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    Some(match code {
        KeyCode::ArrowUp => Key::Up,
        KeyCode::ArrowDown => Key::Down,
        KeyCode::ArrowLeft => Key::Left,
        KeyCode::ArrowRight => Key::Right,
        KeyCode::KeyQ => Key::Q,
        KeyCode::KeyE => Key::E,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::KeyR => Key::R,
        KeyCode::KeyF => Key::F,
        KeyCode::KeyW => Key::W,
        KeyCode::KeyS => Key::S,
        KeyCode::KeyA => Key::A,
        KeyCode::KeyD => Key::D,
        KeyCode::KeyZ => Key::Z,
        KeyCode::KeyX => Key::X,
        KeyCode::Space => Key::Space,
        KeyCode::KeyC => Key::C,
        KeyCode::KeyB => Key::B,
        KeyCode::KeyP => Key::P,
        KeyCode::KeyL => Key::L,
        KeyCode::Home | KeyCode::Backspace => Key::Home,
        _ => return None,
    })
}

pub fn binding(event: &KeyEvent, modifiers: ModifiersState, simulator: &Simulator) -> Option<Binding> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    // AltGr is Ctrl+Alt on Windows, and chords with Alt belong to the system anyway.
    if modifiers.alt_key() {
        return None;
    }
    if modifiers.control_key() || modifiers.super_key() {
        let is_ours = if cfg!(target_os = "macos") { modifiers.super_key() } else { !modifiers.super_key() };
        return chord(event, code, modifiers.shift_key()).filter(|_| is_ours);
    }
    let (order, presenting) =
        (|order: StepOrder| Binding::Request(Request::Order(order)), simulator.is_presenting());
    Some(match code {
        KeyCode::PageDown if presenting => order(StepOrder::Next),
        KeyCode::PageUp if presenting => order(StepOrder::Previous),
        KeyCode::KeyB if presenting => return None,
        KeyCode::Enter | KeyCode::NumpadEnter => order(StepOrder::Next),
        KeyCode::F5 if simulator.sitting().is_some() => {
            Binding::Request(Request::Study(LessonOrder::Present(!presenting)))
        }
        KeyCode::F5 => Binding::Request(Request::Mode(if presenting { Mode::Fly } else { Mode::Present })),
        KeyCode::F11 => Binding::Request(Request::FullScreen),
        KeyCode::F12 => Binding::Request(Request::Screenshot),
        KeyCode::KeyV => Binding::NextView,
        KeyCode::KeyH => Binding::HideOverlay,
        KeyCode::F1 => Binding::Help,
        KeyCode::Escape => Binding::Escape,
        _ => Binding::World(world_key(event)?),
    })
}

fn chord(event: &KeyEvent, code: KeyCode, shift: bool) -> Option<Binding> {
    let letter = match (&event.logical_key, code) {
        (keyboard::Key::Character(text), _) if text.is_ascii() => text.chars().next()?.to_ascii_lowercase(),
        // A layout without Latin letters, such as Cyrillic, uses the US places.
        (_, KeyCode::KeyQ) => 'q',
        (_, KeyCode::KeyS) => 's',
        (_, KeyCode::KeyV) => 'v',
        (_, KeyCode::KeyY) => 'y',
        (_, KeyCode::KeyZ) => 'z',
        (_, KeyCode::Digit0) => '0',
        _ => return None,
    };
    Some(match letter {
        'q' => Binding::Request(Request::Quit),
        's' => Binding::Request(Request::SaveFlight),
        'v' => Binding::Request(Request::Paste),
        'z' if !shift => Binding::Request(Request::Order(StepOrder::Undo)),
        'z' | 'y' => Binding::Request(Request::Order(StepOrder::Next)),
        '+' | '=' => Binding::Zoom(1.0),
        '-' => Binding::Zoom(-1.0),
        '0' => Binding::Zoom(0.0),
        _ => return None,
    })
}
