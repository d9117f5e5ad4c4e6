//! Finds what a moving point hits.

use std::sync::LazyLock;

use triad_camera::rotation::Vec3;

use super::ground::{HALF_WIDTH, SEA_LEVEL, ground_height};
use super::landmarks::{ARCH, BALLOONS, Bridge, SIGN_DISTANCE, SIGN_HALF_WIDTH, SIGN_HEIGHT, TOWERS, bridge};
use super::trees;

/// Nothing on the island is higher than this.
const TOP: f64 = 300.0;
/// The distance between the points that are tested along a path. It is less than the width of a tree's trunk.
const STEP: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Ground,
    Water,
    Tree,
    Tower,
    Balloon,
    Sign,
    Bridge,
    Arch,
}

impl Obstacle {
    /// Returns words that complete the sentence "You hit …".
    pub fn name(self) -> &'static str {
        match self {
            Self::Ground => "the ground",
            Self::Water => "the water",
            Self::Tree => "a tree",
            Self::Tower => "a tower",
            Self::Balloon => "a balloon",
            Self::Sign => "a sign",
            Self::Bridge => "the bridge",
            Self::Arch => "the arch",
        }
    }
}

/// Returns the first thing that a point hits as it moves in a straight line.
pub fn collision(from: Vec3, to: Vec3) -> Option<Obstacle> {
    // Only the part of the path that is near the island is tested, however long the path is.
    let reach = HALF_WIDTH + TOP;
    let direction = (to - from).try_normalize(0.0).unwrap_or_default();
    let start = (-from.dot(&direction) - reach).max(0.0);
    let length = ((to - from).norm() - start).min(2.0 * reach);
    let on_the_way =
        (1..=(length / STEP) as u32).map(|step| from + direction * (start + f64::from(step) * STEP));
    on_the_way.chain([to]).find_map(obstacle_at)
}

fn obstacle_at(point: Vec3) -> Option<Obstacle> {
    if point.y > TOP {
        return None;
    }
    let ground = ground_height(point.xz());
    if point.y < ground.max(SEA_LEVEL) {
        let is_water = ground < SEA_LEVEL || crate::water::contains(point.xz());
        return Some(if is_water { Obstacle::Water } else { Obstacle::Ground });
    }
    if trees::near(point.xz()).is_some_and(|tree| tree.contains(point)) {
        return Some(Obstacle::Tree);
    }
    LANDMARKS.iter().find(|capsule| capsule.contains(point)).map(|capsule| capsule.obstacle)
}

/// All the points that are within `radius` of a line segment.
struct Capsule {
    obstacle: Obstacle,
    from: Vec3,
    to: Vec3,
    radius: f64,
}

impl Capsule {
    fn contains(&self, point: Vec3) -> bool {
        let axis = self.to - self.from;
        let share = ((point - self.from).dot(&axis) / axis.norm_squared()).clamp(0.0, 1.0);
        (point - self.from - axis * share).norm_squared() < self.radius * self.radius
    }
}

/// Simple shapes that stand for the landmarks. Thin posts and rods are left out.
static LANDMARKS: LazyLock<Vec<Capsule>> = LazyLock::new(|| {
    let mut capsules = Vec::new();
    let mut add = |obstacle, from, to, radius| capsules.push(Capsule { obstacle, from, to, radius });
    for (foot, height) in TOWERS {
        add(Obstacle::Tower, foot, foot + Vec3::y() * 0.9 * height, 0.1 * height);
    }
    for (centre, radius) in BALLOONS {
        add(Obstacle::Balloon, centre, centre - Vec3::y() * 0.3 * radius, 0.95 * radius);
    }
    for outward in [Vec3::x(), Vec3::z(), -Vec3::x(), -Vec3::z()] {
        let centre = outward * SIGN_DISTANCE + Vec3::y() * SIGN_HEIGHT;
        let across = outward.cross(&Vec3::y()) * (SIGN_HALF_WIDTH / 2.0);
        add(Obstacle::Sign, centre - across, centre + across, SIGN_HALF_WIDTH / 2.0);
    }
    let bridge = bridge();
    for side in [-0.75, -0.25, 0.25, 0.75] {
        add(Obstacle::Bridge, bridge.deck_point(-1.0, side), bridge.deck_point(1.0, side), 1.2);
    }
    const PIECES: u8 = 10;
    for piece in 0..PIECES {
        let [from, to] = [piece, piece + 1].map(|joint| f64::from(joint) / f64::from(PIECES));
        let radius = ARCH.section(f64::midpoint(from, to)).1;
        add(Obstacle::Arch, ARCH.section(from).0, ARCH.section(to).0, radius);
        for side in [-1.0, 1.0] {
            let [from, to] = [from, to].map(|share| bridge.rib_point(1.6 * share - 0.8, side));
            add(Obstacle::Bridge, from, to, Bridge::RIB_RADIUS);
        }
    }
    capsules
});
