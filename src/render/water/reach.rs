//! What the rays from each part of the surface might meet, so that each part can get the cheapest shader that will do.

use std::ops::Range;

use triad_camera::rotation::Vec3;
use triad_sim::bodies::{Body, Shape};
use triad_sim::water::{CELL_WIDTH, CELLS, DEPTH, HALF_WIDTH};

use super::maps::WaterMaps;
use crate::render::constants::{BODY_INDEX, BODY_RIPPLE, BODY_SLOPE};
use crate::render::light::REFRACTIVE_INDEX;

/// A set of the bits below.
pub type Reach = u8;
const WALLS: Reach = 1;
const SPHERE_IN_AIR: Reach = 2;
const SPHERE_IN_WATER: Reach = 4;
const CUBE_IN_AIR: Reach = 8;
const CUBE_IN_WATER: Reach = 16;
pub const BODIES: Reach = SPHERE_IN_AIR | SPHERE_IN_WATER | CUBE_IN_AIR | CUBE_IN_WATER;

/// What each variant of `shaders/water.frag` can see, and its switches. The cheapest is first.
pub const VARIANTS: [(Reach, &[&str]); 7] = [
    (0, &["FLOOR_ONLY"]),
    (WALLS, &[]),
    (WALLS | SPHERE_IN_AIR, &["SPHERE", "BODIES_IN_AIR"]),
    (WALLS | CUBE_IN_AIR, &["CUBE", "BODIES_IN_AIR"]),
    (WALLS | SPHERE_IN_AIR | SPHERE_IN_WATER, &["SPHERE", "BODIES_IN_AIR", "BODIES_IN_WATER"]),
    (WALLS | CUBE_IN_AIR | CUBE_IN_WATER, &["CUBE", "BODIES_IN_AIR", "BODIES_IN_WATER"]),
    (WALLS | BODIES, &["SPHERE", "CUBE", "BODIES_IN_AIR", "BODIES_IN_WATER"]),
];

/// Along each side of the pool.
pub const PATCHES: usize = 32;
const PATCH_CELLS: usize = CELLS / PATCHES;

pub fn cheapest_variant(reach: Reach) -> usize {
    VARIANTS.iter().take_while(|(sees, _)| reach & !sees != 0).count()
}

/// A square of cells, summed up generously enough that no ray from it is overlooked.
pub struct Patch {
    centre: Vec3,
    radius: f64,
    steepest: f64,
}

impl Patch {
    /// By rows from the south-west corner.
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

    /// Follows both rays off flat water, and widens each into a cone by what the slopes could add.
    fn reach(&self, [sphere, cube]: &[Body; 2], eye: Vec3) -> Reach {
        let per_range = (self.centre - eye).norm().max(1e-9).recip();
        let direction = (self.centre - eye) * per_range;
        let (steepness, fan) = (direction.y.abs(), self.radius * per_range);
        // Metres sideways for each metre sunk, as in the shader.
        let lean = |index: f64| direction.xz() / (index * index - 1.0 + steepness * steepness).sqrt();
        let (floor_lean, body_lean) = (lean(REFRACTIVE_INDEX), lean(BODY_INDEX));
        let body_slope = (BODY_RIPPLE * self.steepest).min(std::f64::consts::SQRT_2 * BODY_SLOPE);
        let in_air = (Vec3::new(direction.x, steepness, direction.z), fan + 2.0 * body_slope);
        let in_water = (Vec3::new(body_lean.x, -1.0, body_lean.y).normalize(), fan + body_slope);

        let (depth, stray) =
            (self.centre.y + DEPTH, 1.2 * fan + (1.0 - steepness / REFRACTIVE_INDEX) * self.steepest);
        let meets_wall =
            (self.centre.xz() + floor_lean * depth).amax() + self.radius + stray * depth > HALF_WIDTH;
        let rays = [
            (SPHERE_IN_AIR, sphere, in_air),
            (SPHERE_IN_WATER, sphere, in_water),
            (CUBE_IN_AIR, cube, in_air),
            (CUBE_IN_WATER, cube, in_water),
        ];
        let met = rays.into_iter().filter(|&(_, body, (ray, spread))| self.might_meet(body, ray, spread));
        met.fold(if meets_wall { WALLS } else { 0 }, |reach, (bit, ..)| reach | bit)
    }

    fn might_meet(&self, body: &Body, ray: Vec3, spread: f64) -> bool {
        let to_body = body.position - self.centre;
        let along = to_body.dot(&ray).max(0.0);
        let miss = ray * along - to_body;
        let slack = self.radius + spread * (along + 0.5 * body.shape.inner_radius());
        let is_near = miss.norm_squared() < (body.shape.outer_radius() + slack).powi(2);
        let Shape::Cube { half_side } = body.shape else { return is_near };
        // How far the cube reaches toward the ray, times the miss.
        is_near
            && miss.norm() * (miss.norm() - slack)
                <= half_side * body.attitude.inverse_transform_vector(&miss).abs().sum()
    }
}

/// The reach of every patch, for one eye.
pub struct Reaches(Vec<Reach>);

impl Reaches {
    /// `bodies` are the sphere and the cube.
    pub fn new(patches: &[Patch], bodies: &[Body; 2], eye: Vec3) -> Self {
        Self(patches.iter().map(|patch| patch.reach(bodies, eye)).collect())
    }

    pub fn within(&self, columns: Range<usize>, rows: Range<usize>) -> impl Iterator<Item = Reach> {
        rows.flat_map(move |row| &self.0[row * PATCHES..][columns.clone()]).copied()
    }
}
