//! The shapes of the landmarks and of the player. Most are surfaces of revolution, built by [`lathe`].

use std::f64::consts::FRAC_PI_2;

use nalgebra::{Point3, Similarity3, UnitQuaternion, vector};
use triad_camera::rotation::Vec3;
use triad_sim::landscape::landmarks::{ARCH, BALLOONS, Bridge, TOWERS, bridge};
use triad_sim::landscape::noise::{noise, random_fractions};
use triad_sim::water::HALF_WIDTH;

use super::solid::{Facet, Solid};
use crate::render::constants::KERB_HEIGHT;
use crate::render::shapes::{bearing, square, strips};

pub const SLATE: Vec3 = Vec3::new(0.20, 0.25, 0.33);
const WHITE: Vec3 = Vec3::new(0.98, 0.97, 0.94);
const STONE: Vec3 = Vec3::new(0.86, 0.86, 0.85);
const WOOD: Vec3 = Vec3::new(0.48, 0.35, 0.25);
const CORAL: Vec3 = Vec3::new(0.93, 0.36, 0.29);
const GOLD: Vec3 = Vec3::new(1.0, 0.76, 0.22);
const VIOLET: Vec3 = Vec3::new(0.53, 0.38, 0.82);
const TEAL: Vec3 = Vec3::new(0.10, 0.62, 0.62);

/// Joins `bands + 1` loops of `sides` points each into a closed surface. `point(loop, side)` returns each point, and
/// `colour(band, side)` the colour of each facet. A band is the ring of facets between two neighbouring loops.
fn loft(
    bands: usize,
    sides: usize,
    point: impl Fn(usize, usize) -> Vec3,
    colour: impl Fn(usize, usize) -> Vec3,
) -> Vec<Facet> {
    let facet = |band: usize, side: usize| {
        let next = (side + 1) % sides;
        let mut corners =
            vec![point(band, side), point(band, next), point(band + 1, next), point(band + 1, side)];
        corners.dedup();
        Facet { corners, colour: colour(band, side) }
    };
    (0..bands).flat_map(|band| (0..sides).map(move |side| facet(band, side))).collect()
}

/// Builds a surface of revolution by rotating `profile` about the y axis in `sides` steps.
/// `profile` lists `(radius, height)` pairs from the bottom up.
fn lathe(sides: usize, profile: &[(f64, f64)], colour: impl Fn(usize, usize) -> Vec3) -> Vec<Facet> {
    let point = |level: usize, side: usize| {
        let (radius, height) = profile[level];
        bearing(side as f64 / sides as f64) * radius + Vec3::y() * height
    };
    loft(profile.len() - 1, sides, point, colour)
}

/// Scales a model, rotates it by the axis-angle vector `rotation`, and moves it to `position`.
fn placed(mut facets: Vec<Facet>, position: Vec3, rotation: Vec3, scale: f64) -> Vec<Facet> {
    let transform = Similarity3::new(position, rotation, scale);
    for corner in facets.iter_mut().flat_map(|facet| &mut facet.corners) {
        *corner = (transform * Point3::from(*corner)).coords;
    }
    facets
}

/// Splits each quad into two triangles, for a surface whose quads are not flat.
fn triangulated(quads: Vec<Facet>) -> Vec<Facet> {
    let halves = |Facet { corners, colour }: Facet| {
        (2..corners.len())
            .map(move |last| Facet { corners: vec![corners[0], corners[last - 1], corners[last]], colour })
    };
    quads.into_iter().flat_map(halves).collect()
}

fn kerb() -> Vec<Facet> {
    let foot = square(HALF_WIDTH + 0.5, 0.0);
    let outer = square(HALF_WIDTH + 0.5, KERB_HEIGHT);
    let inner = square(HALF_WIDTH, KERB_HEIGHT);
    let faces = strips(outer, inner).into_iter().chain(strips(foot, outer));
    faces.map(|corners| Facet { corners: corners.into(), colour: STONE }).collect()
}

/// Builds a tower that is 20.6 m high.
fn tower() -> Vec<Facet> {
    #[rustfmt::skip]
    let profile = [
        (2.6, 0.0), (2.35, 4.0), (2.1, 8.0), (1.85, 12.0), (1.6, 16.0), (2.4, 16.6), (1.2, 16.7), (1.2, 18.6), (1.8, 18.6), (0.0, 20.6),
    ];
    lathe(12, &profile, |band, _| [WHITE, CORAL, WHITE, CORAL, SLATE, SLATE, GOLD, SLATE, CORAL][band])
}

fn balloon(stripe: Vec3) -> Vec<Facet> {
    #[rustfmt::skip]
    let envelope = [
        (0.0, -1.3), (0.2, -1.25), (0.74, -0.6), (0.97, -0.15), (0.97, 0.3), (0.77, 0.69), (0.42, 0.94), (0.0, 1.03),
    ];
    let mut facets =
        lathe(12, &envelope, |band, side| if band == 0 { SLATE } else { [stripe, WHITE][side % 2] });
    facets.extend(lathe(4, &[(0.0, -1.66), (0.13, -1.66), (0.16, -1.48), (0.0, -1.48)], |_, _| WOOD));
    facets
}

fn rock_arch() -> Vec<Facet> {
    const BANDS: usize = 26;
    const SIDES: usize = 9;
    let point = |level: usize, side: usize| {
        // The ends are under the sand.
        let share = 1.04 * level as f64 / BANDS as f64 - 0.02;
        let (centre, radius) = ARCH.section(share);
        let outward = (ARCH.section(share + 0.01).0 - centre).cross(&Vec3::x()).normalize();
        let around = bearing(side as f64 / SIDES as f64);
        let [roughness, ..] = random_fractions(level as i32, side as i32, 60);
        centre + (Vec3::x() * around.x * 1.15 - outward * around.z) * radius * (0.82 + 0.34 * roughness)
    };
    let mut facets = triangulated(loft(BANDS, SIDES, point, |_, _| Vec3::zeros()));
    for facet in &mut facets {
        let height = facet.corners.iter().map(|corner| corner.y).sum::<f64>() / 3.0;
        let paleness = 0.25 + 0.2 * (height / 3.0).sin() + height / 90.0;
        facet.colour = Vec3::new(0.74, 0.42, 0.29).lerp(&Vec3::new(0.90, 0.70, 0.50), paleness);
    }
    facets
}

/// Builds the deck of the bridge. Its ribs and rods are round shapes.
fn bridge_deck(bridge: &Bridge) -> Vec<Facet> {
    const EDGE: [(f64, f64); 6] =
        [(-1.0, -1.0), (-1.0, 0.6), (-0.8, 0.3), (0.8, 0.3), (1.0, 0.6), (1.0, -1.0)];
    let point = |end: usize, corner: usize| {
        let (side, height) = EDGE[corner];
        bridge.deck_point([-1.0, 1.0][end], side) + Vec3::y() * height
    };
    loft(1, EDGE.len(), point, |_, side| if side == 2 { STONE * 0.55 } else { STONE })
}

/// Builds the chase camera's player. Its visor, nose and backpack show which way it faces, even from above.
pub fn player(facing: &UnitQuaternion<f64>) -> Solid {
    #[rustfmt::skip]
    let profile = [
        (0.3, 0.0), (0.46, 0.3), (0.42, 0.9), (0.2, 1.15), (0.36, 1.32), (0.38, 1.58), (0.24, 1.78), (0.0, 1.84),
    ];
    let colour = |band: usize, side: usize| match (band, side) {
        (0, _) | (4, 0 | 1 | 8 | 9) => SLATE,
        (1 | 2, _) => VIOLET,
        _ => WHITE,
    };
    let mut facets = lathe(10, &profile, colour);
    let nose = lathe(4, &[(0.26, 0.0), (0.0, 0.62)], |_, _| GOLD);
    facets.extend(placed(nose, Vec3::new(0.0, 0.75, 0.32), Vec3::x() * FRAC_PI_2, 1.0));
    let pack = lathe(6, &[(0.0, 0.0), (0.24, 0.0), (0.24, 0.6), (0.0, 0.7)], |_, _| CORAL);
    facets.extend(placed(pack, Vec3::new(0.0, 0.42, -0.48), Vec3::zeros(), 1.0));
    Solid::new(&placed(facets, Vec3::zeros(), facing.scaled_axis(), 1.0))
}

/// Returns all the fixed models, in world coordinates.
pub fn landmarks() -> Vec<Solid> {
    let upright = Vec3::zeros();
    let towers = TOWERS.map(|(foot, height)| placed(tower(), foot, upright, height / 20.6));
    let balloons = (BALLOONS.into_iter().zip([CORAL, VIOLET, TEAL, GOLD]))
        .map(|((centre, radius), stripe)| placed(balloon(stripe), centre, upright, radius));
    let others = [kerb(), rock_arch(), bridge_deck(&bridge())];
    others.into_iter().chain(towers).chain(balloons).map(|facets| Solid::new(&facets)).collect()
}

/// Returns the islands on the horizon. They are always drawn around the eye, so they show a turn from anywhere.
pub fn far_islands() -> Vec<Solid> {
    /// This distance only sets how hazy they are.
    const DISTANCE: f64 = 4000.0;
    const COLUMNS: usize = 14;
    // Each has a bearing, a half-width and a height, in degrees.
    #[rustfmt::skip]
    let islands = [
        (14.0, 13.0, 3.0), (58.0, 7.0, 1.4), (97.0, 16.0, 3.4), (141.0, 6.0, 1.6),
        (180.0, 14.0, 2.2), (226.0, 9.0, 3.2), (272.0, 17.0, 2.0), (322.0, 8.0, 2.6),
    ];
    let island = |(middle, half_width, height): (f64, f64, f64)| {
        let point = |column: usize, is_ridge: bool| {
            let across = 2.0 * column as f64 / COLUMNS as f64 - 1.0;
            let degrees = middle + across * half_width;
            let outline = (1.0 - across.abs()) * (0.85 + 0.5 * noise(vector![degrees, 0.5], 4.3, 61));
            let ridge = bearing(degrees / 360.0) * 1.05 + Vec3::y() * (height * outline).to_radians();
            (if is_ridge { ridge } else { bearing(degrees / 360.0) - Vec3::y() * 0.001 }) * DISTANCE
        };
        let slope = |column: usize| Facet {
            corners: vec![
                point(column, false),
                point(column, true),
                point(column + 1, true),
                point(column + 1, false),
            ],
            colour: Vec3::new(0.25, 0.38, 0.5),
        };
        Solid::new(&triangulated((0..COLUMNS).map(slope).collect()))
    };
    islands.into_iter().map(island).collect()
}
