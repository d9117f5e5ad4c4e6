//! The models that stand around the pool. Nearly all of them are surfaces of revolution, built by [`lathe`].

use std::f64::consts::FRAC_PI_2;

use nalgebra::{Point3, Similarity3, UnitQuaternion};
use triad_camera::rotation::Vec3;
use triad_sim::water::HALF_WIDTH;

use crate::render::constants::KERB_HEIGHT;
use crate::render::light::SUN;
use crate::render::shapes::{bearing, square, strips};

/// The distance from the pool's centre to the outer edge of its kerb.
pub const KERB_OUTSIDE: f64 = HALF_WIDTH + 0.5;
/// The distance from the pool's centre to each signboard.
pub const SIGN_DISTANCE: f64 = 36.0;
/// The height of a signboard's centre above the ground.
pub const SIGN_HEIGHT: f64 = 6.2;
pub const SIGN_HALF_WIDTH: f64 = 3.0;

const WHITE: Vec3 = Vec3::new(0.98, 0.97, 0.94);
const SLATE: Vec3 = Vec3::new(0.20, 0.25, 0.33);
const STONE: Vec3 = Vec3::new(0.86, 0.86, 0.85);
const WOOD: Vec3 = Vec3::new(0.48, 0.35, 0.25);
const CORAL: Vec3 = Vec3::new(0.93, 0.36, 0.29);
const GOLD: Vec3 = Vec3::new(1.0, 0.76, 0.22);
const VIOLET: Vec3 = Vec3::new(0.53, 0.38, 0.82);
const TEAL: Vec3 = Vec3::new(0.10, 0.62, 0.62);

/// A flat convex polygon of one colour.
pub struct Facet {
    pub corners: Vec<Vec3>,
    pub colour: Vec3,
}

impl Facet {
    pub fn normal(&self) -> Vec3 {
        (self.corners[1] - self.corners[0]).cross(&(self.corners[2] - self.corners[0])).normalize()
    }
}

pub struct Model {
    pub facets: Vec<Facet>,
    /// A few flat polygons that cast nearly the same shadow as the facets, and are cheaper to draw.
    pub shadow_casters: Vec<Vec<Vec3>>,
}

/// Builds a surface of revolution by rotating `profile` about the y axis in `sides` steps.
///
/// `profile` lists `(radius, height)` pairs from the bottom up. A band is the ring of facets between two neighbouring
/// pairs, and `colour(band, side)` returns the colour of each facet.
fn lathe(sides: usize, profile: &[(f64, f64)], colour: impl Fn(usize, usize) -> Vec3) -> Model {
    let point = |(radius, height): (f64, f64), side: usize| {
        bearing((side % sides) as f64 / sides as f64) * radius + Vec3::y() * height
    };
    let facet = |band: usize, side: usize| {
        let (low, high) = (profile[band], profile[band + 1]);
        let mut corners =
            vec![point(low, side), point(low, side + 1), point(high, side + 1), point(high, side)];
        corners.dedup();
        Facet { corners, colour: colour(band, side) }
    };
    let bands = (0..profile.len() - 1).flat_map(|band| (0..sides).map(move |side| (band, side)));
    // The shadow is cast by an upright cross-section that faces the sun.
    let across = Vec3::y().cross(&SUN).normalize();
    let edge = |(radius, height): (f64, f64), side: f64| across * side * radius + Vec3::y() * height;
    let shadow_casters = profile.windows(2).filter(|band| band[1].1 - band[0].1 > 0.15);
    Model {
        facets: bands.map(|(band, side)| facet(band, side)).collect(),
        shadow_casters: shadow_casters
            .map(|band| {
                vec![edge(band[0], -1.0), edge(band[0], 1.0), edge(band[1], 1.0), edge(band[1], -1.0)]
            })
            .collect(),
    }
}

/// Scales a model, rotates it by the axis-angle vector `rotation`, and moves it to `position`.
fn placed(mut model: Model, position: Vec3, rotation: Vec3, scale: f64) -> Model {
    let transform = Similarity3::new(position, rotation, scale);
    for corner in
        model.facets.iter_mut().map(|facet| &mut facet.corners).chain(&mut model.shadow_casters).flatten()
    {
        *corner = (transform * Point3::from(*corner)).coords;
    }
    model
}

fn kerb() -> Model {
    const SLABS: usize = 13;
    let foot = square(KERB_OUTSIDE, 0.0);
    let outer = square(KERB_OUTSIDE, KERB_HEIGHT);
    let inner = square(HALF_WIDTH, KERB_HEIGHT);
    let slabs = |[a, b, c, d]: [Vec3; 4]| {
        (0..SLABS).map(move |slab| {
            let [from, to] = [slab, slab + 1].map(|joint| joint as f64 / SLABS as f64);
            let corners = vec![a.lerp(&b, from), a.lerp(&b, to), d.lerp(&c, to), d.lerp(&c, from)];
            Facet { corners, colour: STONE * [1.0, 0.965][slab % 2] }
        })
    };
    let sides = strips(foot, outer).map(|corners| Facet { corners: corners.into(), colour: STONE });
    let shadow_casters =
        sides.iter().filter(|side| side.normal().dot(&SUN) < 0.0).map(|side| side.corners.clone()).collect();
    Model {
        facets: strips(outer, inner).into_iter().chain(strips(foot, outer)).flat_map(slabs).collect(),
        shadow_casters,
    }
}

fn tree(random: &mut fastrand::Rng) -> Model {
    let tint = random.f64();
    let (profile, leaves): (&[(f64, f64)], Vec3) = if random.bool() {
        let fir = &[(0.2, 0.0), (0.2, 1.0), (1.6, 0.9), (0.6, 3.2), (1.15, 3.1), (0.0, 6.0)];
        (fir, Vec3::new(0.17, 0.45, 0.33).lerp(&Vec3::new(0.27, 0.55, 0.33), tint))
    } else {
        let round = &[(0.22, 0.0), (0.16, 1.4), (1.35, 1.9), (1.7, 3.1), (1.05, 4.3), (0.0, 4.7)];
        (round, Vec3::new(0.36, 0.62, 0.27).lerp(&Vec3::new(0.66, 0.72, 0.27), tint))
    };
    lathe(5, profile, |band, _| if band == 0 { WOOD } else { leaves })
}

fn tower() -> Model {
    #[rustfmt::skip]
    let profile = [
        (2.6, 0.0), (2.35, 4.0), (2.1, 8.0), (1.85, 12.0), (1.6, 16.0), (2.4, 16.6), (1.2, 16.7), (1.2, 18.6), (1.8, 18.6), (0.0, 20.6),
    ];
    lathe(10, &profile, |band, _| [WHITE, CORAL, WHITE, CORAL, SLATE, SLATE, GOLD, SLATE, CORAL][band])
}

fn balloon(stripe: Vec3) -> Model {
    let envelope =
        [(0.0, -1.3), (0.2, -1.25), (0.68, -0.65), (0.98, -0.05), (0.92, 0.5), (0.55, 0.9), (0.0, 1.03)];
    let mut model =
        lathe(12, &envelope, |band, side| if band == 0 { SLATE } else { [stripe, WHITE][side % 2] });
    model
        .facets
        .extend(lathe(4, &[(0.0, -1.66), (0.13, -1.66), (0.16, -1.48), (0.0, -1.48)], |_, _| WOOD).facets);
    model
}

fn hoop() -> Model {
    let Model { facets, .. } =
        lathe(20, &[(1.07, 0.0), (0.95, 0.065), (0.95, -0.065), (1.07, 0.0)], |_, side| {
            [GOLD, WHITE][side % 5 / 4]
        });
    Model { shadow_casters: facets[..20].iter().map(|facet| facet.corners.clone()).collect(), facets }
}

fn post(radius: f64, height: f64) -> Model {
    lathe(4, &[(radius, 0.0), (radius, height), (0.0, height + radius)], |_, _| SLATE)
}

/// Builds the chase camera's player. Its visor, nose and backpack show which way it faces, even from above.
pub fn player(facing: &UnitQuaternion<f64>) -> Model {
    let profile = [
        (0.3, 0.0),
        (0.46, 0.3),
        (0.42, 0.9),
        (0.2, 1.15),
        (0.36, 1.32),
        (0.38, 1.58),
        (0.24, 1.78),
        (0.0, 1.84),
    ];
    let colour = |band: usize, side: usize| match (band, side) {
        (0, _) | (4, 0 | 1 | 8 | 9) => SLATE,
        (1 | 2, _) => VIOLET,
        _ => WHITE,
    };
    let mut model = lathe(10, &profile, colour);
    let nose = placed(
        lathe(4, &[(0.26, 0.0), (0.0, 0.62)], |_, _| GOLD),
        Vec3::new(0.0, 0.75, 0.32),
        Vec3::x() * FRAC_PI_2,
        1.0,
    );
    let pack = placed(
        lathe(6, &[(0.0, 0.0), (0.24, 0.0), (0.24, 0.6), (0.0, 0.7)], |_, _| CORAL),
        Vec3::new(0.0, 0.42, -0.48),
        Vec3::zeros(),
        1.0,
    );
    model.facets.extend(nose.facets.into_iter().chain(pack.facets));
    // The shadow casters must keep facing the sun, so they are not rotated with the model.
    let shadow_casters = std::mem::take(&mut model.shadow_casters);
    Model { shadow_casters, ..placed(model, Vec3::zeros(), facing.scaled_axis(), 1.0) }
}

/// Returns all the fixed models, in world coordinates.
pub fn landmarks() -> Vec<Model> {
    let upright = Vec3::zeros();
    let mut random = fastrand::Rng::with_seed(11);
    let mut models = vec![
        kerb(),
        placed(tower(), Vec3::new(-44.0, 0.0, 60.0), upright, 1.0),
        placed(tower(), Vec3::new(70.0, 0.0, -55.0), upright, 1.5),
        placed(balloon(CORAL), Vec3::new(-14.0, 27.0, 70.0), upright, 3.4),
        placed(balloon(VIOLET), Vec3::new(62.0, 33.0, 105.0), upright, 4.0),
        placed(balloon(TEAL), Vec3::new(-45.0, 16.0, -26.0), upright, 3.2),
        placed(balloon(GOLD), Vec3::new(12.0, 58.0, -20.0), upright, 4.0),
    ];
    for (x, y, z, facing) in
        [(17.0, 6.0, 30.0, 0.1), (40.0, 11.0, 16.0, 0.36), (24.0, 7.0, -26.0, 0.62), (-24.0, 9.0, 14.0, 0.05)]
    {
        let on_edge = Vec3::y().cross(&bearing(facing)) * FRAC_PI_2;
        models.push(placed(hoop(), Vec3::new(x, y, z), on_edge, 2.6));
    }
    for (quarter, side) in (0..4).flat_map(|quarter| [(f64::from(quarter), -1.0), (f64::from(quarter), 1.0)])
    {
        let foot =
            bearing(quarter / 4.0) * SIGN_DISTANCE + bearing((quarter + 1.0) / 4.0) * side * SIGN_HALF_WIDTH;
        models.push(placed(post(0.16, SIGN_HEIGHT + 1.6), foot, upright, 1.0));
    }
    // Stepping by the golden angle spreads the trees evenly, without forming rows.
    for number in 0..48 {
        let spot =
            bearing(f64::from(number) * 0.381_966) * (26.0 + 2.3 * f64::from(number) + 8.0 * random.f64());
        let scale = 0.8 + 0.5 * random.f64() + spot.norm() / 200.0;
        if spot.x.abs().min(spot.z.abs()) > 7.0 {
            models.push(placed(tree(&mut random), spot, upright, scale));
        }
    }
    models
}
