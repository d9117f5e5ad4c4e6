//! The one table of keys. The key bindings, the help page, the labels in the key strip and the key names
//! in flight files all come from it.

use super::Key;

/// An action of the program that does not act on the world, so a flight file cannot press its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Continue,
    Undo,
    Redo,
    TogglePresenting,
    ClickerNext,
    ClickerPrevious,
    /// Clickers have a button that blanks the screen. It sends B, which would otherwise switch the breeze.
    ClickerBlank,
    NextView,
    ToggleOverlay,
    LargerText,
    SmallerText,
    UsualText,
    FullScreen,
    SavePicture,
    SaveFlight,
    OpenFile,
    CopyLink,
    Paste,
    Escape,
    Help,
    Quit,
}

/// What a key or a mouse action does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    World(Key),
    Shortcut(Shortcut),
    Click,
    Drag,
    Wheel,
}

/// What the user presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trigger {
    /// A key by its place on the keyboard, with the name that browsers and winit give it.
    Place(&'static str),
    /// The same, but only in presenter mode, where it wins over any other binding of that key.
    PlaceWhilePresenting(&'static str),
    /// A character with Ctrl held, or with Cmd on macOS.
    Chord(char),
    /// The same with Shift held too. It wins over the plain chord.
    ShiftChord(char),
    /// Shift and the mouse, which arrive as events of their own.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Platforms {
    All,
    /// A browser keeps this key for itself.
    Desktop,
    /// This key stands in for one that the browser keeps.
    Browser,
}

pub(super) struct Binding {
    pub platforms: Platforms,
    pub meaning: Meaning,
    pub trigger: Trigger,
    /// How the screen names the key. It is empty for a second key that the help does not list.
    pub label: &'static str,
    /// How a flight file names the key. It is empty for a key that does not act on the world.
    pub flight_word: &'static str,
}

/// One line of the help page.
pub struct Row {
    pub(super) bindings: &'static [Binding],
    pub help: &'static str,
}

pub struct Section {
    pub title: &'static str,
    pub rows: &'static [Row],
}

const fn world(key: Key, place: &'static str, label: &'static str, flight_word: &'static str) -> Binding {
    Binding {
        platforms: Platforms::All,
        meaning: Meaning::World(key),
        trigger: Trigger::Place(place),
        label,
        flight_word,
    }
}

const fn shortcut(shortcut: Shortcut, trigger: Trigger, label: &'static str) -> Binding {
    Binding {
        platforms: Platforms::All,
        meaning: Meaning::Shortcut(shortcut),
        trigger,
        label,
        flight_word: "",
    }
}

const fn mouse(meaning: Meaning, label: &'static str) -> Binding {
    Binding { platforms: Platforms::All, meaning, trigger: Trigger::Other, label, flight_word: "" }
}

const fn desktop(action: Shortcut, trigger: Trigger, label: &'static str) -> Binding {
    Binding { platforms: Platforms::Desktop, ..shortcut(action, trigger, label) }
}

const fn browser(action: Shortcut, trigger: Trigger, label: &'static str) -> Binding {
    Binding { platforms: Platforms::Browser, ..shortcut(action, trigger, label) }
}

const SHIFT: Binding = Binding {
    platforms: Platforms::All,
    meaning: Meaning::World(Key::Shift),
    trigger: Trigger::Other,
    label: "Shift",
    flight_word: "Shift",
};

#[rustfmt::skip]
pub static KEY_TABLE: [Section; 5] = {
    use Shortcut::*;
    use Trigger::{Chord, Place, PlaceWhilePresenting, ShiftChord};
    [
    Section { title: "Fly", rows: &[
        Row { help: "pitch: nose up / down",
              bindings: &[world(Key::Up, "ArrowUp", "↑", "Up"), world(Key::Down, "ArrowDown", "↓", "Down")] },
        Row { help: "yaw: nose left / right",
              bindings: &[world(Key::Left, "ArrowLeft", "←", "Left"), world(Key::Right, "ArrowRight", "→", "Right")] },
        Row { help: "roll left / right",
              bindings: &[world(Key::Q, "KeyQ", "Q", "Q"), world(Key::E, "KeyE", "E", "E")] },
        Row { help: "move forward / back",
              bindings: &[world(Key::PageUp, "PageUp", "PgUp", "PageUp"), world(Key::PageDown, "PageDown", "PgDn", "PageDown")] },
        Row { help: "also forward / back",
              bindings: &[world(Key::R, "KeyR", "R", "R"), world(Key::F, "KeyF", "F", "F")] },
        Row { help: "move up / down",
              bindings: &[world(Key::W, "KeyW", "W", "W"), world(Key::S, "KeyS", "S", "S")] },
        Row { help: "move left / right",
              bindings: &[world(Key::A, "KeyA", "A", "A"), world(Key::D, "KeyD", "D", "D")] },
        Row { help: "cruise; forward / back set its speed", bindings: &[world(Key::G, "KeyG", "G", "G")] },
        Row { help: "three times as fast", bindings: &[SHIFT] },
        Row { help: "level the wings", bindings: &[world(Key::L, "KeyL", "L", "L")] },
        Row { help: "go back to the start",
              bindings: &[world(Key::Home, "Home", "Home", "Home"), world(Key::Home, "Backspace", "Backspace", "Home")] },
        Row { help: "turn the view under the pointer", bindings: &[mouse(Meaning::Drag, "Drag")] },
        Row { help: "zoom the outside or chase view", bindings: &[mouse(Meaning::Wheel, "Wheel")] },
    ] },
    Section { title: "Other cameras", rows: &[
        Row { help: "turn the walker", bindings: &[world(Key::Z, "KeyZ", "Z", "Z"), world(Key::X, "KeyX", "X", "X")] },
        Row { help: "the bottom strip shows their keys", bindings: &[] },
    ] },
    Section { title: "Water", rows: &[
        Row { help: "splash in the centre / anywhere",
              bindings: &[world(Key::Space, "Space", "Space", "Space"), mouse(Meaning::Click, "Click")] },
        Row { help: "make the water flat and still", bindings: &[world(Key::C, "KeyC", "C", "C")] },
        Row { help: "breeze on or off / pause",
              bindings: &[world(Key::B, "KeyB", "B", "B"), world(Key::P, "KeyP", "P", "P")] },
    ] },
    Section { title: "Steps", rows: &[
        Row { help: "show the result, or continue",
              bindings: &[shortcut(Continue, Place("Enter"), "Enter"), shortcut(Continue, Place("NumpadEnter"), "")] },
        Row { help: "undo a step, Home or an edit", bindings: &[shortcut(Undo, Chord('z'), "Ctrl+Z")] },
        Row { help: "redo a step",
              bindings: &[desktop(Redo, Chord('y'), "Ctrl+Y"), desktop(Redo, ShiftChord('z'), ""),
                          browser(Redo, ShiftChord('z'), "Ctrl+Shift+Z")] },
        Row { help: "start or stop presenting",
              bindings: &[desktop(TogglePresenting, Place("F5"), "F5"), browser(TogglePresenting, Place("KeyT"), "T")] },
        Row { help: "next / previous, when presenting",
              bindings: &[shortcut(ClickerNext, PlaceWhilePresenting("PageDown"), "PgDn"),
                          shortcut(ClickerPrevious, PlaceWhilePresenting("PageUp"), "PgUp"),
                          shortcut(ClickerBlank, PlaceWhilePresenting("KeyB"), "")] },
    ] },
    Section { title: "Window", rows: &[
        Row { help: "outside view: inset, large, split", bindings: &[shortcut(NextView, Place("KeyV"), "V")] },
        Row { help: "hide the overlay", bindings: &[shortcut(ToggleOverlay, Place("KeyH"), "H")] },
        Row { help: "larger / smaller / usual text",
              bindings: &[desktop(LargerText, Chord('+'), "Ctrl +"), desktop(LargerText, Chord('='), ""),
                          desktop(SmallerText, Chord('-'), "−"), desktop(UsualText, Chord('0'), "0"),
                          browser(LargerText, Place("Equal"), "+"), browser(SmallerText, Place("Minus"), "−"),
                          browser(UsualText, Place("Digit0"), "0")] },
        Row { help: "full screen",
              bindings: &[desktop(FullScreen, Place("F11"), "F11"), browser(FullScreen, Place("KeyM"), "M")] },
        Row { help: "save a picture",
              bindings: &[desktop(SavePicture, Place("F12"), "F12"), browser(SavePicture, Place("KeyI"), "I")] },
        Row { help: "save the flight so far",
              bindings: &[desktop(SaveFlight, Chord('s'), "Ctrl+S"), browser(SaveFlight, Place("KeyK"), "K")] },
        Row { help: "open a flight or a lesson",
              bindings: &[desktop(OpenFile, Chord('o'), "Ctrl+O"), browser(OpenFile, Place("KeyO"), "O")] },
        Row { help: "copy a link to this view", bindings: &[browser(CopyLink, Place("KeyU"), "U")] },
        Row { help: "explain a copied matrix", bindings: &[shortcut(Paste, Chord('v'), "Ctrl+V")] },
        Row { help: "stop playing, presenting or racing", bindings: &[shortcut(Escape, Place("Escape"), "Esc")] },
        Row { help: "show this list",
              bindings: &[browser(Help, Place("Slash"), "?"), shortcut(Help, Place("F1"), "F1")] },
        Row { help: "quit", bindings: &[desktop(Quit, Chord('q'), "Ctrl+Q")] },
    ] },
    ]
};
