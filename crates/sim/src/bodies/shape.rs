//! The geometry of the floating sphere and cube.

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
    /// The submerged fraction of the body's volume, from 0 to 1.
    pub fraction: f64,
    /// The centroid of the submerged part, relative to the body's centre. Buoyancy acts here.
    pub centroid: Vec3,
}

impl Shape {
    /// Returns the distance from the centre to the nearest point of the surface.
    pub fn inner_radius(self) -> f64 {
        match self {
            Self::Sphere { radius } => radius,
            Self::Cube { half_side } => half_side,
        }
    }

    /// Returns the distance from the centre to the farthest point of the surface.
    pub fn outer_radius(self) -> f64 {
        match self {
            Self::Sphere { radius } => radius,
            Self::Cube { half_side } => half_side * 3_f64.sqrt(),
        }
    }

    /// Returns the moment of inertia per unit of mass. For both shapes it is the same about every axis.
    pub(super) fn inertia(self) -> f64 {
        match self {
            Self::Sphere { radius } => 0.4 * radius * radius,
            Self::Cube { half_side } => 2.0 / 3.0 * half_side * half_side,
        }
    }

    /// Returns the part of the shape below a plane.
    /// The plane has the unit normal `up`, and is `depth` above the centre.
    pub(super) fn submerged(self, attitude: &UnitQuaternion<f64>, up: Vec3, depth: f64) -> Submerged {
        match self {
            Self::Sphere { radius } => {
                let cap = (radius + depth).clamp(0.0, 2.0 * radius);
                let volume = PI * cap * cap * (3.0 * radius - cap) / 3.0;
                let below_centre = 0.75 * (2.0 * radius - cap).powi(2) / (3.0 * radius - cap);
                Submerged {
                    fraction: volume / (4.0 / 3.0 * PI * radius.powi(3)),
                    centroid: -up * below_centre,
                }
            }
            Self::Cube { half_side } => {
                // Treat the cube as 4×4×4 small blocks. Each block fills gradually as the plane rises through it.
                const CENTRES: [f64; 4] = [-0.75, -0.25, 0.25, 0.75];
                let up = attitude.inverse_transform_vector(&up);
                let (mut fraction, mut moment) = (0.0, Vec3::zeros());
                for block in 0..64 {
                    let centre = Vec3::new(CENTRES[block % 4], CENTRES[block / 4 % 4], CENTRES[block / 16])
                        * half_side;
                    let filled = (0.5 + (depth - centre.dot(&up)) * (2.0 / half_side)).clamp(0.0, 1.0) / 64.0;
                    fraction += filled;
                    moment += centre * filled;
                }
                Submerged { fraction, centroid: attitude * moment / fraction.max(1e-12) }
            }
        }
    }
}
