//! What the user asks for, by a key or in the overlay, and the overlay cannot do itself.

use crate::demonstrations::Demonstration;
use crate::input::Command;
use crate::simulator::{LessonOrder, Mode, Simulator, StepOrder};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Command(Command),
    Order(StepOrder),
    Mode(Mode),
    Demonstrate(Demonstration),
    /// Commands that place the camera, shown as one short flight.
    FlyTo(Vec<Command>),
    Study(LessonOrder),

    Copy {
        what: &'static str,
        code: String,
    },
    Paste,
    SaveFlight,
    SaveSteps,
    Screenshot,
    FullScreen,
    Quit,
}

impl Request {
    /// Gives back a request that only a window can carry out.
    pub fn offer_to(self, simulator: &mut Simulator) -> Option<Self> {
        match self {
            Self::Command(command) => simulator.command(&command),
            Self::Order(order) => simulator.order(order),
            Self::Mode(mode) => simulator.set_mode(mode),
            Self::Demonstrate(demonstration) => {
                let (setup, flight) = demonstration.setup_and_flight().ok()?;
                simulator.play_demonstration(&setup, flight);
            }
            Self::FlyTo(commands) => simulator.fly_to(&commands),
            Self::Study(order) => simulator.study(order),
            other => return Some(other),
        }
        None
    }
}
