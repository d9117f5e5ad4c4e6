//! The places and sizes of the towers, the balloons, the signs, the bridge and the rock arch.

use std::f64::consts::PI;

use triad_camera::rotation::Vec3;

use super::ground::{SEA_LEVEL, canyon_centre, canyon_slant};

/// The distance from the pool's centre to each signboard.
pub const SIGN_DISTANCE: f64 = 36.0;
/// The height of a signboard's centre above the ground.
pub const SIGN_HEIGHT: f64 = 6.2;
pub const SIGN_HALF_WIDTH: f64 = 3.0;

/// The foot and the height of each tower.
pub const TOWERS: [(Vec3, f64); 2] =
    [(Vec3::new(-44.0, 0.0, 60.0), 20.6), (Vec3::new(70.0, 0.0, -55.0), 31.0)];
/// The centre and the radius of each balloon.
pub const BALLOONS: [(Vec3, f64); 4] = [
    (Vec3::new(-14.0, 27.0, 70.0), 3.4),
    (Vec3::new(62.0, 33.0, 105.0), 4.0),
    (Vec3::new(-45.0, 16.0, -26.0), 3.2),
    (Vec3::new(12.0, 58.0, -20.0), 4.0),
];

/// A natural arch of rock. Its opening faces along x.
pub struct Arch {
    /// The point on the sea that is midway between its legs.
    pub foot: Vec3,
    pub half_span: f64,
    pub height: f64,
}

pub const ARCH: Arch = Arch { foot: Vec3::new(400.0, SEA_LEVEL, -120.0), half_span: 30.0, height: 46.0 };

impl Arch {
    /// Returns a point on the line through the middle of the rock, and the rock's radius there.
    /// `share` runs from 0 at the bottom of one leg to 1 at the bottom of the other.
    pub fn section(&self, share: f64) -> (Vec3, f64) {
        let (rise, run) = (share * PI).sin_cos();
        let centre =
            self.foot + Vec3::new(0.0, self.height * rise, self.half_span * run * (1.0 + 0.25 * rise));
        (centre, 12.0 - 6.0 * rise + 2.5 * run)
    }
}

/// A steel arch bridge across the canyon. Two ribs rise from the walls, and rods join them to the deck.
pub struct Bridge {
    /// The middle of the deck.
    pub centre: Vec3,
    /// The unit vector along the deck.
    pub along: Vec3,
}

pub fn bridge() -> Bridge {
    const Z: f64 = -190.0;
    Bridge {
        centre: Vec3::new(canyon_centre(Z), 59.0, Z),
        along: Vec3::new(1.0, 0.0, -canyon_slant(Z)).normalize(),
    }
}

impl Bridge {
    pub const HALF_LENGTH: f64 = 54.0;
    pub const HALF_WIDTH: f64 = 4.5;
    pub const RIB_RADIUS: f64 = 0.9;

    /// Returns a point on the deck. `share` runs from -1 to 1 along it, and `side` from -1 to 1 across it.
    pub fn deck_point(&self, share: f64, side: f64) -> Vec3 {
        let across = self.along.cross(&Vec3::y());
        self.centre + self.along * (share * Self::HALF_LENGTH) + across * (side * Self::HALF_WIDTH)
    }

    /// Returns the point of a rib that is above or below [`Bridge::deck_point`]. A rib ends inside the wall.
    pub fn rib_point(&self, share: f64, side: f64) -> Vec3 {
        self.deck_point(share, side) + Vec3::y() * (22.0 - 95.0 * share * share)
    }
}
