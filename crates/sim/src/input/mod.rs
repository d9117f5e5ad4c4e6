//! Everything that the user can do: hold keys, give commands that act at once, and use shortcuts.

mod command;
mod key_map;
mod key_table;
mod keys;

pub use command::{Command, RigId, Speeds};
pub use key_map::{KeyMap, KeyPress, is_shortcut_key};
pub use key_table::{KEY_TABLE, Meaning, Row, Section, Shortcut};
pub use keys::{CRUISE_SPEEDS, Controls, Key, Keys, USUAL_CRUISE_SPEED};
