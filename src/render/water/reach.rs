//! Finds what the reflected and refracted rays from each patch of the surface might hit. This is called the patch's
//! "reach". It lets each patch be drawn with the cheapest shader variant that gives the right picture.

use std::ops::Range;

use triad_camera::rotation::Vec3;
use triad_sim::bodies::{Body, Shape};
use triad_sim::water::{CELL_WIDTH, CELLS, DEPTH, HALF_WIDTH};

use super::maps::WaterMaps;
use crate::render::constants::{BODY_INDEX, BODY_RIPPLE, BODY_SLOPE};
use crate::render::light::REFRACTIVE_INDEX;

/// A bit set of the things that rays might hit. The bits are the constants below.
pub type Reach = u8;
const WALLS: Reach = 1;
const SPHERE_IN_AIR: Reach = 2;
const SPHERE_IN_WATER: Reach = 4;
const CUBE_IN_AIR: Reach = 8;
const CUBE_IN_WATER: Reach = 16;
pub const BODIES: Reach = SPHERE_IN_AIR | SPHERE_IN_WATER | CUBE_IN_AIR | CUBE_IN_WATER;

/// The variants of `shaders/water.frag`, cheapest first. Each has the things that it can show, and the `#define`s that
/// select it.
pub const VARIANTS: [(Reach, &[&str]); 7] = [
    (0, &["FLOOR_ONLY"]),
    (WALLS, &[]),
    (WALLS | SPHERE_IN_AIR, &["SPHERE", "BODIES_IN_AIR"]),
    (WALLS | CUBE_IN_AIR, &["CUBE", "BODIES_IN_AIR"]),
    (WALLS | SPHERE_IN_AIR | SPHERE_IN_WATER, &["SPHERE", "BODIES_IN_AIR", "BODIES_IN_WATER"]),
    (WALLS | CUBE_IN_AIR | CUBE_IN_WATER, &["CUBE", "BODIES_IN_AIR", "BODIES_IN_WATER"]),
    (WALLS | BODIES, &["SPHERE", "CUBE", "BODIES_IN_AIR", "BODIES_IN_WATER"]),
];

/// The number of patches along each side of the pool.
pub const PATCHES: usize = 32;
const PATCH_CELLS: usize = CELLS / PATCHES;

/// Returns the index of the first of the [`VARIANTS`] that can show everything in `reach`.
pub fn cheapest_variant(reach: Reach) -> usize {
    VARIANTS.iter().take_while(|(can_show, _)| reach & !can_show != 0).count()
}

/// The side of the surface that the eye sees.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Above,
    Below,
}

/// Where the rays come from, and what they might hit.
#[derive(Clone, Copy)]
pub struct Rays<'a> {
    pub eye: Vec3,
    pub side: Side,
    /// The sphere and then the cube.
    pub bodies: &'a [Body; 2],
}

/// The unit vector along a ray, and how much the cone around it widens for each metre.
type Cone = (Vec3, f64);

/// A square of cells, described by a bounding sphere and its steepest slope. The bounds are generous, so that no hit is
/// missed.
pub struct Patch {
    centre: Vec3,
    radius: f64,
    steepest: f64,
}

impl Patch {
    /// Returns all the patches, row by row from the south-west corner.
    pub fn all(maps: &WaterMaps) -> Vec<Self> {
        let patch = |column: usize, row: usize| {
            let mut steepest = 0.0_f32;
            for first in (0..PATCH_CELLS).map(|z| (row * PATCH_CELLS + z) * CELLS + column * PATCH_CELLS) {
                let [along_x, along_z] = maps.slopes.each_ref().map(|slopes| &slopes[first..][..PATCH_CELLS]);
                steepest = along_x.iter().zip(along_z).map(|(x, z)| x * x + z * z).fold(steepest, f32::max);
            }
            let steepest = f64::from(steepest.sqrt());
            let centre =
                maps.corner(column * PATCH_CELLS + PATCH_CELLS / 2, row * PATCH_CELLS + PATCH_CELLS / 2);
            Self {
                centre: Vec3::from(centre.map(f64::from)),
                radius: 0.72 * PATCH_CELLS as f64 * CELL_WIDTH * (1.0 + steepest),
                steepest,
            }
        };
        (0..PATCHES * PATCHES).map(|index| patch(index % PATCHES, index / PATCHES)).collect()
    }

    /// Returns what this patch's rays might hit. It finds the reflected and the refracted ray for flat water, and
    /// widens each into a cone that allows for the patch's size and slopes.
    fn reach(&self, Rays { eye, side, bodies: [sphere, cube] }: Rays) -> Reach {
        let inverse_distance = (self.centre - eye).norm().max(1e-9).recip();
        let direction = (self.centre - eye) * inverse_distance;
        let angular_radius = self.radius * inverse_distance;
        let (in_air, in_water, might_hit_wall) = match side {
            Side::Above => self.rays_from_above(direction, angular_radius),
            Side::Below => self.rays_from_below(direction, angular_radius),
        };
        let rays = [
            (SPHERE_IN_AIR, sphere, in_air),
            (SPHERE_IN_WATER, sphere, Some(in_water)),
            (CUBE_IN_AIR, cube, in_air),
            (CUBE_IN_WATER, cube, Some(in_water)),
        ];
        let hits =
            rays.into_iter().filter(|&(_, body, cone)| cone.is_some_and(|cone| self.might_hit(body, cone)));
        hits.fold(if might_hit_wall { WALLS } else { 0 }, |reach, (bit, ..)| reach | bit)
    }

    /// Returns the rays in the air and in the water, and whether the latter might hit a wall.
    fn rays_from_above(&self, direction: Vec3, angular_radius: f64) -> (Option<Cone>, Cone, bool) {
        let steepness = direction.y.abs();
        // A refracted ray's "lean" is how far it moves sideways for each metre of depth, as in the shader.
        let lean = |index: f64| direction.xz() / (index * index - 1.0 + steepness * steepness).sqrt();
        let floor_lean = lean(REFRACTIVE_INDEX);
        let body_lean = lean(BODY_INDEX);
        let body_slope = self.body_slope();
        let in_air = (Vec3::new(direction.x, steepness, direction.z), angular_radius + 2.0 * body_slope);
        let in_water = (Vec3::new(body_lean.x, -1.0, body_lean.y).normalize(), angular_radius + body_slope);

        let depth = self.centre.y + DEPTH;
        let lean_margin = 1.2 * angular_radius + (1.0 - steepness / REFRACTIVE_INDEX) * self.steepest;
        let might_hit_wall =
            (self.centre.xz() + floor_lean * depth).amax() + self.radius + lean_margin * depth > HALF_WIDTH;
        (Some(in_air), in_water, might_hit_wall)
    }

    /// Does the same for an eye under the water. A shallow ray is reflected completely, and has no part in the air.
    fn rays_from_below(&self, direction: Vec3, angular_radius: f64) -> (Option<Cone>, Cone, bool) {
        let body_slope = self.body_slope();
        let in_water =
            (Vec3::new(direction.x, -direction.y.abs(), direction.z), angular_radius + 2.0 * body_slope);
        let may_leave = (direction.xz().norm() - angular_radius - self.steepest) * REFRACTIVE_INDEX < 1.0;
        // Rays that leave the water fan out very widely.
        (may_leave.then_some((direction, 1.0)), in_water, true)
    }

    /// Returns the steepest slope that distorts the images of the bodies.
    fn body_slope(&self) -> f64 {
        (BODY_RIPPLE * self.steepest).min(std::f64::consts::SQRT_2 * BODY_SLOPE)
    }

    /// Returns true if a cone that starts on this patch might hit `body`.
    fn might_hit(&self, body: &Body, (ray, spread): Cone) -> bool {
        let to_body = body.position - self.centre;
        let along = to_body.dot(&ray).max(0.0);
        let miss = ray * along - to_body;
        let margin = self.radius + spread * (along + 0.5 * body.shape.inner_radius());
        let is_near = miss.norm_squared() < (body.shape.outer_radius() + margin).powi(2);
        let Shape::Cube { half_side } = body.shape else { return is_near };
        // Compare the gap with how far the cube extends toward the ray. Both sides are multiplied by the length of
        // `miss`, which avoids a division.
        is_near
            && miss.norm() * (miss.norm() - margin)
                <= half_side * body.attitude.inverse_transform_vector(&miss).abs().sum()
    }
}

/// The reach of every patch, as seen from one eye position.
pub struct Reaches(Vec<Reach>);

impl Reaches {
    pub fn new(patches: &[Patch], rays: Rays) -> Self {
        Self(patches.iter().map(|patch| patch.reach(rays)).collect())
    }

    pub fn within(&self, columns: Range<usize>, rows: Range<usize>) -> impl Iterator<Item = Reach> {
        rows.flat_map(move |row| &self.0[row * PATCHES..][columns.clone()]).copied()
    }
}
