//! A light wind, made of many small puffs. Their ring-shaped waves overlap into even ripples.

use super::{HALF_WIDTH, Place, Stamp, Water};

/// The largest change that one puff makes to the water's vertical speed, in metres per second.
const PUFF_SPEED: f32 = 0.45;
/// In a steady breeze, the water carries the ripples of about this many puffs.
const STEADY_STATE_PUFFS: usize = 300;

/// The breeze has a fixed random seed, so a flight gets the same puffs every time that it is run.
#[derive(Clone, Debug, PartialEq)]
pub struct Breeze(fastrand::Rng);

impl Default for Breeze {
    fn default() -> Self {
        Self(fastrand::Rng::with_seed(3))
    }
}

impl Breeze {
    /// Adds one puff at a random place. It is called once in each tick.
    pub fn blow(&mut self, water: &mut Water) {
        let place = Place::new(self.random_signed(), self.random_signed()) * HALF_WIDTH;
        let strength = PUFF_SPEED * self.random_signed() as f32;
        Stamp::puff().add_to(&mut water.speeds, place, strength);
    }

    /// Returns water that looks as if this breeze has been blowing on it for some time.
    pub fn rippled_water(&mut self, tick_seconds: f32) -> Water {
        const TICKS: usize = 60;
        let mut water = Water::default();
        for _ in 0..TICKS {
            for _ in 0..STEADY_STATE_PUFFS / TICKS {
                self.blow(&mut water);
            }
            water.step(tick_seconds);
        }
        water
    }

    /// Returns a random number between -1 and 1.
    fn random_signed(&mut self) -> f64 {
        2.0 * self.0.f64() - 1.0
    }
}
