//! The geometry of the two things that float.

use std::f64::consts::PI;

use nalgebra::UnitQuaternion;
use triad_camera::rotation::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Sphere { radius: f64 },
    Cube { half_side: f64 },
}

/// The part of a body that is under water.
pub(super) struct Submerged {
    /// Of the whole volume, from 0 to 1.
    pub share: f64,
    /// Its centroid, from the body's centre. Buoyancy acts here.
    pub centroid: Vec3,
}

impl Shape {
    /// From the centre to the nearest point of the surface.
    pub fn inner_radius(self) -> f64 {
        match self {
            Self::Sphere { radius } => radius,
            Self::Cube { half_side } => half_side,
        }
    }

    /// From the centre to the farthest point of the surface.
    pub fn outer_radius(self) -> f64 {
        match self {
            Self::Sphere { radius } => radius,
            Self::Cube { half_side } => half_side * 3_f64.sqrt(),
        }
    }

    /// Moment of inertia per unit of mass. For both shapes it is the same about every axis.
    pub(super) fn inertia(self) -> f64 {
        match self {
            Self::Sphere { radius } => 0.4 * radius * radius,
            Self::Cube { half_side } => 2.0 / 3.0 * half_side * half_side,
        }
    }

    /// What lies below a plane with the unit normal `up`, which passes `depth` above the centre.
    pub(super) fn submerged(self, attitude: &UnitQuaternion<f64>, up: Vec3, depth: f64) -> Submerged {
        match self {
            Self::Sphere { radius } => {
                let cap = (radius + depth).clamp(0.0, 2.0 * radius);
                let volume = PI * cap * cap * (3.0 * radius - cap) / 3.0;
                let below_centre = 0.75 * (2.0 * radius - cap).powi(2) / (3.0 * radius - cap);
                Submerged { share: volume / (4.0 / 3.0 * PI * radius.powi(3)), centroid: -up * below_centre }
            }
            Self::Cube { half_side } => {
                // As 4×4×4 small blocks, each of which fills as the plane rises through it.
                const CENTRES: [f64; 4] = [-0.75, -0.25, 0.25, 0.75];
                let up = attitude.inverse_transform_vector(&up);
                let (mut share, mut moment) = (0.0, Vec3::zeros());
                for block in 0..64 {
                    let centre = Vec3::new(CENTRES[block % 4], CENTRES[block / 4 % 4], CENTRES[block / 16])
                        * half_side;
                    let filled = (0.5 + (depth - centre.dot(&up)) * (2.0 / half_side)).clamp(0.0, 1.0) / 64.0;
                    share += filled;
                    moment += centre * filled;
                }
                Submerged { share, centroid: attitude * moment / share.max(1e-12) }
            }
        }
    }
}
