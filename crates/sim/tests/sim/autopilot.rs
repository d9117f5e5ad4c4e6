//! A pilot that flies a race by pressing keys, as a user does.

use std::collections::VecDeque;

use triad_sim::input::{Command, Key, Keys};
use triad_sim::race::Course;
use triad_sim::simulator::Simulator;

pub struct Autopilot {
    /// The keys that it has decided on, and has not pressed yet.
    delayed: VecDeque<Keys>,
    /// It ignores an error of fewer degrees than this.
    tolerance: f64,
    /// The chance that it does not look in a frame, and keeps the keys as they were.
    inattention: f64,
    random: fastrand::Rng,
}

impl Autopilot {
    pub fn exact() -> Self {
        let random = fastrand::Rng::with_seed(0);
        Self { delayed: [Keys::empty()].into(), tolerance: 3.0, inattention: 0.0, random }
    }

    /// At 30 frames a second it reacts after 0.2 s, looks about ten times a second, and aims only roughly.
    pub fn beginner(seed: u64) -> Self {
        let random = fastrand::Rng::with_seed(seed);
        Self { delayed: [Keys::empty(); 6].into(), tolerance: 11.0, inattention: 0.65, random }
    }

    /// Presses and releases keys for one frame.
    pub fn steer(&mut self, simulator: &mut Simulator) {
        let Some(gate) = simulator.world().race().unwrap().next_gate().copied() else {
            return simulator.release_all();
        };
        let pose = simulator.world().pilot().pose();
        let (aim, wing) = (pose.m * (gate.centre - pose.eye), pose.m * gate.pose().right());
        let roll_error = if gate.is_slot { (-wing.y / wing.x).atan() } else { 0.0 };
        let mut keys = Keys::empty();
        for (error, plus, minus) in [
            (aim.x.atan2(aim.z), Key::Right, Key::Left),
            (aim.y.atan2(aim.z), Key::Up, Key::Down),
            (roll_error, Key::E, Key::Q),
        ] {
            if error.abs().to_degrees() > self.tolerance {
                keys.insert(if error > 0.0 { plus } else { minus });
            }
        }
        let is_looking = self.random.f64() >= self.inattention;
        self.delayed.push_back(if is_looking { keys } else { *self.delayed.back().unwrap() });
        let mut keys = self.delayed.pop_front().unwrap();
        if simulator.cruise() == 0.0 && !simulator.is_down(Key::G) {
            keys.insert(Key::G);
        }
        for key in Keys::all() {
            if keys.contains(key) { simulator.press(key) } else { simulator.release(key) }
        }
    }

    /// Starts the race, and flies it for up to two minutes.
    pub fn race(mut self, simulator: &mut Simulator, name: &str) {
        simulator.command(&Command::Race(Course::named(name).ok()));
        self.finish(simulator);
    }

    pub fn finish(&mut self, simulator: &mut Simulator) {
        simulator.command(&Command::Calm);
        for _ in 0..30 * 120 {
            self.steer(simulator);
            simulator.advance(1.0 / 30.0);
        }
    }
}
