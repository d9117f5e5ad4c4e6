//! Builds the drops that a splash throws. Each follows a parabola, so its position depends only on the time.

use triad_camera::rotation::Vec3;
use triad_sim::landscape::noise::mix;
use triad_sim::world::Splash;

use super::rounds::{Ball, Paint, Rounds};
use crate::render::shapes::bearing;

const DROPS: usize = 70;
const GRAVITY: Vec3 = Vec3::new(0.0, -9.81, 0.0);
const WATER: Paint =
    Paint { colour: Vec3::new(0.87, 0.96, 1.0), opacity: 0.85, contrast: 0.2, softness: 0.15 };

pub fn add(rounds: &mut Rounds, splash: &Splash, seconds_ahead: f64) {
    let mut random = fastrand::Rng::with_seed(splash.seed.into());
    let centre = Vec3::new(splash.place.x, 0.0, splash.place.y);
    for _ in 0..DROPS {
        let [turns, energy, spread, delay] = [(); 4].map(|()| random.f64());
        let seconds = splash.seconds_ago + seconds_ahead - 0.12 * delay;
        let launch = bearing(turns) * mix(0.5, 2.0, spread) + Vec3::y() * mix(2.2, 5.8, energy * energy);
        let position = centre + bearing(turns) * 0.45 + (launch + GRAVITY * (seconds / 2.0)) * seconds;
        if seconds > 0.0 && position.y > 0.0 {
            let radius = mix(0.05, 0.018, energy);
            // A fast drop looks longer.
            let velocity = launch + GRAVITY * seconds;
            let to_pole = velocity.normalize() * (radius + 0.012 * velocity.norm());
            rounds.add_ball(Ball { centre: position, radius, to_pole }, WATER);
        }
    }
}
