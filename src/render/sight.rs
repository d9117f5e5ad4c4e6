//! What the code that builds triangles needs to know about a view: what is in it, and how large a pixel is.

use triad_camera::projection::Viewpoint;
use triad_camera::rotation::{Axis, Vec3};

/// Points that are passed to these methods are offsets from the eye.
pub struct Sight {
    pub eye: Vec3,
    /// The angle that one pixel spans at the centre of the picture, in radians.
    pub pixel_angle: f64,
    front: Vec3,
    /// The unit normals of the frustum's four side planes. They point inward.
    side_normals: [Vec3; 4],
}

impl Sight {
    pub fn new(viewpoint: &Viewpoint, pixel_angle: f64) -> Self {
        let clip = viewpoint.clip_from_offset().fixed_columns::<3>(0).transpose();
        let side_normals = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)]
            .map(|(axis, sign)| (clip.column(3) + clip.column(axis) * sign).normalize());
        Self {
            eye: viewpoint.eye,
            pixel_angle,
            front: Axis::Front.of(&viewpoint.axes).normalize(),
            side_normals,
        }
    }

    /// Returns a view of every direction from the pool's centre.
    pub fn all_around(pixel_angle: f64) -> Self {
        Self { eye: Vec3::zeros(), pixel_angle, front: Vec3::y(), side_normals: [Vec3::zeros(); 4] }
    }

    /// Returns false if a sphere is certainly outside the view. This test is called frustum culling.
    pub fn sees(&self, centre: Vec3, radius: f64) -> bool {
        self.side_normals.iter().all(|normal| normal.dot(&centre) > -radius)
    }

    /// Returns the offsets that move each end of an edge by one pixel on the screen, away from the point `inside`.
    ///
    /// A software renderer is too slow for multisampling. So an outline is antialiased by a strip that is one pixel
    /// wide, and fades from the surface's colour to nothing. This is called feathering.
    pub fn feather(&self, ends: [Vec3; 2], inside: Vec3) -> [Vec3; 2] {
        let across = ends[0].cross(&ends[1]).try_normalize(0.0).unwrap_or_default();
        let outward = across * -across.dot(&inside).signum();
        ends.map(|end| outward * (self.pixel_angle * end.dot(&self.front)))
    }
}
