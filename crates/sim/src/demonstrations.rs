//! The built-in demonstrations. Each is a flight file that starts with two comment lines: its title and its conclusion.

use crate::flight::{Flight, Line};
use crate::input::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Demonstration(&'static str);

impl Demonstration {
    pub const SQUARE: Self = Self(include_str!("../demonstrations/square.triad"));
    pub const ALL: [Self; 5] = [
        Self(include_str!("../demonstrations/loop.triad")),
        Self::SQUARE,
        Self(include_str!("../demonstrations/order.triad")),
        Self(include_str!("../demonstrations/axes.triad")),
        Self(include_str!("../demonstrations/blends.triad")),
    ];

    /// The text of its flight file.
    pub const fn text(self) -> &'static str {
        self.0
    }

    pub fn title(self) -> &'static str {
        self.comment(0)
    }

    pub fn conclusion(self) -> &'static str {
        self.comment(1)
    }

    /// Splits the file at its first line that takes time to show.
    /// Returns the set-up commands before that line, and the flight from that line on.
    pub fn setup_and_flight(self) -> (Vec<Command>, Flight) {
        let lines = Flight::parse(self.0).expect("the tests parse every demonstration").lines;
        let instant = |line: &Line| {
            if let Line::Do(command) = line
                && command.part(0.0).is_none()
            {
                Some(command.clone())
            } else {
                None
            }
        };
        let setup: Vec<Command> = lines.iter().map_while(instant).collect();
        let flight = lines[setup.len()..].to_vec().into();
        ([Command::fresh_start(), setup].concat(), flight)
    }

    fn comment(self, line: usize) -> &'static str {
        self.0.lines().nth(line).unwrap_or_default().trim_start_matches("# ")
    }
}
