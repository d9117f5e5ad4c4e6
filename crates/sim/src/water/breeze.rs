//! A light wind: many small puffs, whose rings overlap into an even ripple.

use super::{HALF_WIDTH, Place, Stamp, Water};

/// The most that one puff adds to the water's speed, in metres a second.
const PUFF_SPEED: f32 = 0.45;
/// The breeze keeps about this many puffs' worth of ripples on the water.
const PUFFS_ALIVE: usize = 300;

/// The puffs follow a fixed sequence, so a flight always meets the same breeze.
#[derive(Clone, Debug, PartialEq)]
pub struct Breeze(fastrand::Rng);

impl Default for Breeze {
    fn default() -> Self {
        Self(fastrand::Rng::with_seed(3))
    }
}

impl Breeze {
    /// One tick's worth of wind.
    pub fn blow(&mut self, water: &mut Water) {
        let place = Place::new(self.either_way(), self.either_way()) * HALF_WIDTH;
        let strength = PUFF_SPEED * self.either_way() as f32;
        Stamp::puff().add_to(&mut water.speeds, place, strength);
    }

    /// Water on which this breeze has been blowing for some time.
    pub fn ruffled_water(&mut self, tick_seconds: f32) -> Water {
        const TICKS: usize = 60;
        let mut water = Water::default();
        for _ in 0..TICKS {
            (0..PUFFS_ALIVE / TICKS).for_each(|_| self.blow(&mut water));
            water.step(tick_seconds);
        }
        water
    }

    fn either_way(&mut self) -> f64 {
        2.0 * self.0.f64() - 1.0
    }
}
