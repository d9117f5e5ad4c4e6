//! Looks things up in the table of keys.

use super::key_table::{Binding, KEY_TABLE, Platforms, Row, Trigger};
use super::{Key, Meaning};

/// A key that has gone down, described in the same way on every platform.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyPress {
    /// The key's place on the keyboard, such as `KeyQ` or `ArrowUp`.
    pub place: String,
    /// The character that the user's layout puts on that key.
    pub character: Option<char>,
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
    /// Cmd on macOS, and the Windows key elsewhere.
    pub meta: bool,
}

impl KeyPress {
    /// Chords follow the letter on the key. A layout without Latin letters, such as Cyrillic, uses the US letters.
    fn chord_character(&self) -> Option<char> {
        let us_character =
            || self.place.strip_prefix("Key").or(self.place.strip_prefix("Digit"))?.chars().next();
        self.character.filter(char::is_ascii).or_else(us_character).map(|c| c.to_ascii_lowercase())
    }
}

/// The table of keys as it applies to one kind of computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyMap {
    /// macOS uses Cmd where other systems use Ctrl.
    pub is_mac: bool,
    pub is_browser: bool,
    /// Whether W and S have changed places with R and F. This changes only the labels: the simulator swaps the keys.
    pub is_forward_on_w: bool,
}

impl KeyMap {
    /// Returns `None` for a key that Triad leaves to the system.
    pub fn meaning_of(self, press: &KeyPress, is_presenting: bool) -> Option<Meaning> {
        let (chord_key, other_key) =
            if self.is_mac { (press.meta, press.ctrl) } else { (press.ctrl, press.meta) };
        // AltGr is Ctrl+Alt on Windows, and chords with Alt belong to the system anyway.
        if press.alt || (other_key && !chord_key) || (press.meta && !self.is_mac) {
            return None;
        }
        let character = press.chord_character().filter(|_| chord_key);
        let is_at = |place: &str| !chord_key && place == press.place;
        let is_special = |binding: &&Binding| match binding.trigger {
            Trigger::PlaceWhilePresenting(place) => is_presenting && is_at(place),
            Trigger::ShiftChord(c) => press.shift && character == Some(c),
            _ => false,
        };
        let is_ordinary = |binding: &&Binding| match binding.trigger {
            Trigger::Place(place) => is_at(place),
            Trigger::Chord(c) => character == Some(c),
            _ => false,
        };
        let available = || bindings().filter(|binding| self.has(binding));
        available().find(is_special).or_else(|| available().find(is_ordinary)).map(|binding| binding.meaning)
    }

    /// The label of the first key that has this meaning.
    pub fn label(self, meaning: Meaning) -> String {
        bindings()
            .find(|binding| binding.meaning == meaning && self.has(binding))
            .map(|binding| self.label_of(binding))
            .unwrap_or_default()
    }

    /// The labels of a row of the help page, such as "Q / E". Returns `None` if the row is for another platform.
    pub fn labels(self, row: &Row) -> Option<String> {
        let listed = row.bindings.iter().filter(|binding| !binding.label.is_empty() && self.has(binding));
        let labels: Vec<String> = listed.map(|binding| self.label_of(binding)).collect();
        (!labels.is_empty() || row.bindings.is_empty()).then(|| labels.join(" / "))
    }

    fn has(self, binding: &Binding) -> bool {
        match binding.platforms {
            Platforms::All => true,
            Platforms::Desktop => !self.is_browser,
            Platforms::Browser => self.is_browser,
        }
    }

    fn label_of(self, binding: &Binding) -> String {
        if let Meaning::World(key) = binding.meaning
            && key.swapped_if(self.is_forward_on_w) != key
        {
            return key.swapped_if(true).name().into();
        }
        if self.is_mac { binding.label.replace("Ctrl", "Cmd") } else { binding.label.into() }
    }
}

impl Key {
    /// The key at a place on the keyboard, whatever modifiers are held.
    pub fn at_place(place: &str) -> Option<Self> {
        world_bindings()
            .find(|(_, binding)| matches!(binding.trigger, Trigger::Place(at) if at == place))
            .map(|(key, _)| key)
    }

    /// The key's name in a flight file.
    pub fn name(self) -> &'static str {
        world_bindings().find(|&(key, _)| key == self).map_or("", |(_, binding)| binding.flight_word)
    }

    /// The key that a word in a flight file means. The label on the screen is accepted as well as the name.
    pub fn named(word: &str) -> Option<Self> {
        let is_meant = |binding: &Binding| {
            [binding.flight_word, binding.label].iter().any(|name| name.eq_ignore_ascii_case(word))
        };
        world_bindings().find(|(_, binding)| is_meant(binding)).map(|(key, _)| key)
    }
}

/// Whether `word` names the key of a [`Shortcut`](super::Shortcut).
pub fn is_shortcut_key(word: &str) -> bool {
    bindings().any(|binding| match binding.trigger {
        Trigger::Place(place) => {
            binding.flight_word.is_empty()
                && [place, binding.label].iter().any(|name| name.eq_ignore_ascii_case(word))
        }
        Trigger::Chord(c) => word.eq_ignore_ascii_case(&format!("ctrl+{c}")),
        _ => false,
    })
}

fn bindings() -> impl Iterator<Item = &'static Binding> {
    KEY_TABLE.iter().flat_map(|section| section.rows).flat_map(|row| row.bindings)
}

fn world_bindings() -> impl Iterator<Item = (Key, &'static Binding)> {
    bindings().filter_map(|binding| match binding.meaning {
        Meaning::World(key) => Some((key, binding)),
        _ => None,
    })
}
