//! The state of the simulation: the cameras, their trails, the pool, any race, and how they are shown.
//! It changes in only two ways: by applying a command, or by running a tick with some keys held.

mod pool;
mod restore;
mod rig;
mod rigs;
mod trail;
mod turn;

use std::sync::Arc;

use crate::display::DisplayState;
use crate::input::{Command, Key, Keys, RigId, USUAL_CRUISE_SPEED};
use crate::race::{Course, Race};
use crate::water::Place;

pub use pool::{Pool, Splash};
pub use rig::{Rig, SHAKES_PER_TICK};
pub use rigs::Rigs;
pub use trail::Trail;
pub use turn::Turn;

pub const TICKS_PER_SECOND: u32 = 120;
/// The length of one tick, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// Setting the eye of an unrepaired camera continues its trail, if the eye moves fewer metres than this.
const MAX_SMALL_STEP: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    rigs: Rigs,
    /// The trail of each camera, indexed by [`RigId`].
    trails: [Trail; 2],
    pool: Pool,
    display: DisplayState,
    race: Option<Race>,
    races_started: u32,
}

impl Default for World {
    fn default() -> Self {
        let mut world = Self {
            rigs: Rigs::default(),
            trails: Default::default(),
            pool: Pool::default(),
            display: DisplayState::default(),
            race: None,
            races_started: 0,
        };
        world.apply(&Command::Home);
        world
    }
}

impl World {
    pub fn rigs(&self) -> &Rigs {
        &self.rigs
    }

    /// The rig that the user looks through.
    pub fn pilot(&self) -> &Rig {
        &self.rigs.first
    }

    pub fn trail(&self, rig_id: RigId) -> &Trail {
        &self.trails[rig_id as usize]
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn display(&self) -> &DisplayState {
        &self.display
    }

    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// The speed at which the cruise key starts the camera.
    pub fn pace(&self) -> f64 {
        self.race().map_or(USUAL_CRUISE_SPEED, |race| race.course.pace)
    }

    pub fn apply(&mut self, command: &Command) {
        match *command {
            Command::Dent { x, z } => self.pool.dent(Place::new(x, z)),
            Command::Calm => self.pool.calm(),
            Command::Breeze(blowing) => self.pool.set_breeze(blowing),
            Command::Pause(paused) => self.pool.paused = paused,
            Command::Display(_) => self.display.apply(command),
            Command::Race(Some(ref course)) => self.start_race(course.clone()),
            Command::Race(None) => self.race = None,
            _ => {
                let before = self.rigs;
                self.rigs.apply(command);
                let is_jump = matches!(
                    command.inner(),
                    Command::LookAt(_)
                        | Command::Eye(_)
                        | Command::Player(_)
                        | Command::Home
                        | Command::Camera(_)
                        | Command::Compare(Some(_))
                );
                let eyes_before =
                    [Some(before.first), before.second].map(|rig| rig.unwrap_or(before.first).pose().eye);
                for ((rig, trail), eye_before) in self.rigs.iter().zip(&mut self.trails).zip(eyes_before) {
                    // A student's program moves the eye by setting it, a little at a time.
                    let is_jump =
                        is_jump && (rig.repair || (rig.pose().eye - eye_before).norm() > MAX_SMALL_STEP);
                    if is_jump { trail.restart_at(rig.pose().eye) } else { trail.extend_to(rig.pose().eye) }
                }
                match &self.race {
                    // Until the clock starts, the user may still choose another camera.
                    Some(race)
                        if !race.has_started()
                            && !self.rigs.first.camera.is_same_kind_as(&before.first.camera) =>
                    {
                        self.start_race(race.course.clone())
                    }
                    _ => self.judge(|race, rigs| race.after_command(command, &before, rigs)),
                }
            }
        }
    }

    fn start_race(&mut self, course: Arc<Course>) {
        self.race = Some(Race::start(course, self.races_started, &mut self.rigs));
        self.races_started += 1;
        self.restart_trails();
    }

    /// Lets the race, if there is one, judge what has just happened. It may put the cameras back at a ring.
    fn judge(&mut self, judge: impl FnOnce(&mut Race, &mut Rigs)) {
        let Some(race) = &mut self.race else { return };
        let placing = race.placing;
        judge(race, &mut self.rigs);
        if race.placing != placing {
            self.restart_trails();
        }
    }

    fn restart_trails(&mut self) {
        for (rig, trail) in self.rigs.iter().zip(&mut self.trails) {
            trail.restart_at(rig.pose().eye);
        }
    }

    /// Runs `ticks` ticks with `keys` held. Keys that act only once are ignored here: see [`World::commands_for`].
    pub fn run(&mut self, keys: Keys, ticks: u32) {
        let controls = self.rigs.controls(keys);
        for _ in 0..ticks {
            let from = self.race.is_some().then(|| self.pilot().pose().eye);
            self.rigs.tick(&controls);
            if let Some(from) = from {
                self.judge(|race, rigs| race.after_tick(keys, from, rigs));
            }
            for (rig, trail) in self.rigs.iter().zip(&mut self.trails) {
                if !controls.is_idle() || rig.cruise > 0.0 {
                    trail.extend_to(rig.pose().eye);
                }
                trail.tick(rig);
            }
            self.pool.step();
        }
    }

    /// Returns the commands for those of `keys` that act once per press. Toggles depend on the current state.
    pub fn commands_for(&self, keys: Keys) -> Vec<Command> {
        let command = |key: Key| match key {
            Key::Space => Some(Command::Dent { x: 0.0, z: 0.0 }),
            Key::C => Some(Command::Calm),
            Key::B => Some(Command::Breeze(!self.pool.has_breeze())),
            Key::P => Some(Command::Pause(!self.pool.paused)),
            Key::L => Some(Command::Level),
            Key::Home => Some(Command::Home),
            Key::G => Some(Command::Cruise(if self.pilot().cruise > 0.0 { 0.0 } else { self.pace() })),
            _ => None,
        };
        keys.iter().filter_map(command).collect()
    }
}
