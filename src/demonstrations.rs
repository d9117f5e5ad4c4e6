//! The classic comparisons. Each is a flight file whose first two lines, both comments, are its title and its moral.

use crate::flight::{Flight, FlightError, Line};
use crate::input::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Demonstration(&'static str);

impl Demonstration {
    pub const ALL: [Self; 5] = [
        Self(include_str!("../assets/demonstrations/loop.triad")),
        Self(include_str!("../assets/demonstrations/square.triad")),
        Self(include_str!("../assets/demonstrations/order.triad")),
        Self(include_str!("../assets/demonstrations/axes.triad")),
        Self(include_str!("../assets/demonstrations/blends.triad")),
    ];

    pub fn title(self) -> &'static str {
        self.comment(0)
    }

    pub fn moral(self) -> &'static str {
        self.comment(1)
    }

    /// The commands that set the scene, and the flight from the first thing that there is to watch.
    pub fn setup_and_flight(self) -> Result<(Vec<Command>, Flight), FlightError> {
        let lines = Flight::parse(self.0)?.lines;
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
        Ok(([Command::fresh_start(), setup].concat(), flight))
    }

    fn comment(self, line: usize) -> &'static str {
        self.0.lines().nth(line).unwrap_or_default().trim_start_matches("# ")
    }
}
