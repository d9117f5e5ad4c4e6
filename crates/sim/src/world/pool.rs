//! The pool: its water, the breeze and the floating bodies. The pool sleeps once all of them are still.

use triad_camera::rotation::Vec3;

use super::TICK;
use crate::bodies::{self, Body};
use crate::water::{self, Breeze, Place, Water};

/// Motion of less than a millimetre, or a millimetre per second, cannot be seen.
const STILLNESS_THRESHOLD: f32 = 1e-3;
/// Scanning every cell takes a third as long as a step, so it is done only once in this many steps.
const STEPS_PER_SCAN: u32 = 12;

/// Only this many splashes throw spray at one time.
const MAX_SPLASHES: usize = 6;

/// A dent that is recent enough for its spray to be in the air. The spray is only drawn, and moves no water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Splash {
    pub place: Place,
    pub seconds_ago: f64,
    /// A number that differs from one splash to the next, so that their drops differ too.
    pub seed: u32,
}

impl Splash {
    /// Every drop has landed after this time.
    pub const SECONDS: f64 = 1.4;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub water: Water,
    pub sphere: Body,
    pub cube: Body,
    pub paused: bool,
    breeze: Option<Breeze>,
    /// The latest splashes, oldest first.
    splashes: Vec<Splash>,
    /// The number of steps since the pool woke up.
    /// `None` means that it is asleep: the water is exactly flat, the bodies are at rest, and a step costs nothing.
    steps_awake: Option<u32>,
}

impl Default for Pool {
    /// Returns a pool that already has ripples from the breeze.
    fn default() -> Self {
        let mut breeze = Breeze::default();
        let water = breeze.rippled_water(TICK as f32);
        Self {
            water,
            sphere: Body::sphere(),
            cube: Body::cube(),
            paused: false,
            breeze: Some(breeze),
            splashes: Vec::new(),
            steps_awake: Some(0),
        }
    }
}

impl Pool {
    pub fn has_breeze(&self) -> bool {
        self.breeze.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.steps_awake.is_some() && !self.paused
    }

    pub fn set_breeze(&mut self, blowing: bool) {
        if blowing {
            self.breeze.get_or_insert_default();
            self.steps_awake.get_or_insert(0);
        } else {
            self.breeze = None;
        }
    }

    /// Presses a hollow into the water at `place`, and wakes the pool up.
    pub fn dent(&mut self, place: Place) {
        self.water.dent(place);
        let seed = *self.steps_awake.get_or_insert(0);
        if self.splashes.len() == MAX_SPLASHES {
            self.splashes.remove(0);
        }
        self.splashes.push(Splash { place, seconds_ago: 0.0, seed });
    }

    pub fn splashes(&self) -> &[Splash] {
        &self.splashes
    }

    /// Returns how long the water has been moving. The sea's waves use this clock, so they stop when the pool does.
    pub fn seconds_awake(&self) -> f64 {
        f64::from(self.steps_awake.unwrap_or(0)) * TICK
    }

    /// Flattens the water at once, switches the breeze off and puts the bodies back at rest.
    pub fn calm(&mut self) {
        if self.steps_awake.take().is_some() {
            self.water = Water::default();
            self.sphere = Body::sphere();
            self.cube = Body::cube();
            self.breeze = None;
            self.splashes.clear();
        }
    }

    pub fn step(&mut self) {
        let Some(steps) = self.steps_awake.filter(|_| !self.paused) else { return };
        self.steps_awake = Some(steps.wrapping_add(1));
        if let Some(breeze) = &mut self.breeze {
            breeze.blow(&mut self.water);
        }
        self.splashes.retain_mut(|splash| {
            splash.seconds_ago += TICK;
            splash.seconds_ago < Splash::SECONDS
        });
        self.sphere.float(&mut self.water, TICK);
        self.cube.float(&mut self.water, TICK);
        bodies::keep_apart(&mut self.sphere, &mut self.cube);
        self.water.step(TICK as f32);
        if steps % STEPS_PER_SCAN == 0 {
            self.water.limit_wave_height();
            if self.has_settled() {
                self.calm();
            }
        }
    }

    fn has_settled(&self) -> bool {
        !self.has_breeze()
            && [self.sphere, self.cube].iter().all(|body| body.is_settled(STILLNESS_THRESHOLD.into()))
            && self.water.tallest_wave().max(self.water.fastest_cell()) < STILLNESS_THRESHOLD
    }

    /// Returns where a ray first crosses the water's surface, from above or from below.
    pub fn place_hit_by(&self, origin: Vec3, direction: Vec3) -> Option<Place> {
        const SAMPLE_SPACING: f64 = water::CELL_WIDTH / 2.0;
        let direction = direction.try_normalize(0.0)?;
        // Search only the part of the ray that is near the pool, however far away the ray starts.
        let reach = 1.5 * water::HALF_WIDTH;
        let start = (-origin.dot(&direction) - reach).max(0.0);
        let points = (0..(2.0 * reach / SAMPLE_SPACING) as u32)
            .map(|n| origin + direction * (start + f64::from(n) * SAMPLE_SPACING));
        let mut sides = points
            .filter(|point| water::contains(point.xz()))
            .map(|point| (point.xz(), point.y > self.water.height_at(point.xz())));
        let (_, started_above) = sides.next()?;
        // A ray that hits the ground before it reaches the pool cannot hit the water.
        let is_blocked = origin.y > 0.0 && !started_above && !water::contains(origin.xz());
        sides.find(|&(_, above)| above != started_above && !is_blocked).map(|(place, _)| place)
    }
}
