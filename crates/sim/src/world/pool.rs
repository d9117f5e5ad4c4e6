//! The water with its breeze and its bodies, and when all of that may sleep.

use triad_camera::rotation::Vec3;

use super::TICK;
use crate::bodies::{self, Body};
use crate::water::{self, Breeze, Place, Water};

/// Motion below a millimetre, or a millimetre a second, cannot be seen.
const STILL: f32 = 1e-3;
/// Scanning every cell costs a third of a step, so it is done only every so many.
const STEPS_PER_SCAN: u32 = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub water: Water,
    pub sphere: Body,
    pub cube: Body,
    pub paused: bool,
    breeze: Option<Breeze>,
    /// Steps since it woke. `None` is asleep: exactly flat, at rest, and free to run.
    awake_for: Option<u32>,
}

impl Default for Pool {
    /// Already alive with the breeze.
    fn default() -> Self {
        let mut breeze = Breeze::default();
        let water = breeze.ruffled_water(TICK as f32);
        Self {
            water,
            sphere: Body::sphere(),
            cube: Body::cube(),
            paused: false,
            breeze: Some(breeze),
            awake_for: Some(0),
        }
    }
}

impl Pool {
    pub fn has_breeze(&self) -> bool {
        self.breeze.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.awake_for.is_some() && !self.paused
    }

    pub fn set_breeze(&mut self, blowing: bool) {
        if blowing {
            self.breeze.get_or_insert_default();
            self.awake_for.get_or_insert(0);
        } else {
            self.breeze = None;
        }
    }

    pub fn dent(&mut self, place: Place) {
        self.water.dent(place);
        self.awake_for.get_or_insert(0);
    }

    /// Flat at once, with the breeze off and the bodies at rest.
    pub fn calm(&mut self) {
        if self.awake_for.take().is_some() {
            (self.water, self.sphere, self.cube) = (Water::default(), Body::sphere(), Body::cube());
            self.breeze = None;
        }
    }

    pub fn step(&mut self) {
        let Some(steps) = self.awake_for.filter(|_| !self.paused) else { return };
        self.awake_for = Some(steps.wrapping_add(1));
        if let Some(breeze) = &mut self.breeze {
            breeze.blow(&mut self.water);
        }
        self.sphere.float(&mut self.water, TICK);
        self.cube.float(&mut self.water, TICK);
        bodies::keep_apart(&mut self.sphere, &mut self.cube);
        self.water.step(TICK as f32);
        if steps % STEPS_PER_SCAN == 0 {
            self.water.break_tall_waves();
            if self.has_settled() {
                self.calm();
            }
        }
    }

    fn has_settled(&self) -> bool {
        !self.has_breeze()
            && [self.sphere, self.cube].iter().all(|body| body.is_settled(STILL.into()))
            && self.water.tallest_wave().max(self.water.fastest_cell()) < STILL
    }

    /// Where a ray meets the surface, from above or from below.
    pub fn place_hit_by(&self, origin: Vec3, direction: Vec3) -> Option<Place> {
        const STRIDE: f64 = water::CELL_WIDTH / 2.0;
        let direction = direction.try_normalize(0.0)?;
        // Only the stretch that passes the pool is searched, however far off the ray starts.
        let reach = 1.5 * water::HALF_WIDTH;
        let start = (-origin.dot(&direction) - reach).max(0.0);
        let points =
            (0..(2.0 * reach / STRIDE) as u32).map(|n| origin + direction * (start + f64::from(n) * STRIDE));
        let mut sides = points
            .filter(|point| water::contains(point.xz()))
            .map(|point| (point.xz(), point.y > self.water.height_at(point.xz())));
        let (_, started_above) = sides.next()?;
        // A ray that has gone into the ground short of the pool cannot come back up.
        let is_blocked = origin.y > 0.0 && !started_above && !water::contains(origin.xz());
        sides.find(|&(_, above)| above != started_above && !is_blocked).map(|(place, _)| place)
    }
}
