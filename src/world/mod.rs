//! Everything that changes, and the only two ways to change it: a command, or a tick with keys held.

mod pool;
mod rig;
mod trail;
mod turn;

pub use pool::Pool;
pub use rig::Rig;
pub use trail::Trail;
pub use turn::Turn;

use crate::input::{Command, Key, Keys};
use crate::water::Place;

pub const TICKS_PER_SECOND: u32 = 120;
/// In seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// A rig, and the path that it has flown.
#[derive(Clone, Debug, PartialEq)]
pub struct Aircraft {
    pub rig: Rig,
    pub trail: Trail,
}

impl Default for Aircraft {
    fn default() -> Self {
        let (rig, mut trail) = (Rig::default(), Trail::default());
        trail.restart_at(rig.camera.eye);
        Self { rig, trail }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    /// Never empty. All obey the same commands, and the user looks through the first.
    fleet: Vec<Aircraft>,
    pool: Pool,
}

impl Default for World {
    fn default() -> Self {
        Self { fleet: vec![Aircraft::default()], pool: Pool::default() }
    }
}

impl World {
    /// The rig that the user looks through.
    pub fn pilot(&self) -> &Rig {
        &self.fleet[0].rig
    }

    pub fn trail(&self) -> &Trail {
        &self.fleet[0].trail
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn apply(&mut self, command: &Command) {
        match *command {
            Command::Dent { x, z } => self.pool.dent(Place::new(x, z)),
            Command::Calm => self.pool.calm(),
            Command::Breeze(blowing) => self.pool.set_breeze(blowing),
            Command::Pause(paused) => self.pool.paused = paused,
            _ => {
                for Aircraft { rig, trail } in &mut self.fleet {
                    rig.apply(command);
                    match command {
                        Command::LookAt(_) | Command::Eye(_) | Command::Home => {
                            trail.restart_at(rig.camera.eye)
                        }
                        _ => trail.extend_to(rig.camera.eye),
                    }
                }
            }
        }
    }

    /// Lets `ticks` pass with `keys` held. Keys that act once are for [`World::commands_for`].
    pub fn run(&mut self, keys: Keys, ticks: u32) {
        let controls = keys.controls();
        for _ in 0..ticks {
            for Aircraft { rig, trail } in &mut self.fleet {
                rig.fly(&controls, TICK);
                trail.extend_to(rig.camera.eye);
            }
            self.pool.step();
        }
    }

    /// What pressing `keys` does just now, for those that act once.
    pub fn commands_for(&self, keys: Keys) -> Vec<Command> {
        let command = |key: Key| match key {
            Key::Space => Some(Command::Dent { x: 0.0, z: 0.0 }),
            Key::C => Some(Command::Calm),
            Key::B => Some(Command::Breeze(!self.pool.has_breeze())),
            Key::P => Some(Command::Pause(!self.pool.paused)),
            Key::L => Some(Command::Level),
            Key::Home => Some(Command::Home),
            _ => None,
        };
        keys.iter().filter_map(command).collect()
    }
}
