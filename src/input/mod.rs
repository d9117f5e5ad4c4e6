//! Everything that can change the world: keys that are held, and commands that act at once.

mod command;
mod keys;

pub use command::{Command, Placement, Seat, Speeds};
pub use keys::{Controls, Key, Keys};
