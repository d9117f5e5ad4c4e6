//! What the code that builds triangles needs to know about a view: what is in it, and how large a pixel is.

use triad_camera::projection::Viewpoint;
use triad_camera::rotation::{Axis, Vec3};

use super::skyline::Skyline;

/// Points that are passed to these methods are offsets from the eye.
pub struct ViewVolume {
    pub eye: Vec3,
    /// The angle that one pixel spans at the centre of the picture, in radians.
    pub pixel_angle: f64,
    /// What the hills hide. It is empty until the island's mesh has been built.
    pub skyline: Skyline,
    front: Vec3,
    /// The distance to the far plane, along `front`.
    far: f64,
    /// The unit normals of the frustum's four side planes. They point inward.
    side_normals: [Vec3; 4],
}

impl ViewVolume {
    pub fn new(viewpoint: &Viewpoint, pixel_angle: f64) -> Self {
        let clip = viewpoint.clip_from_offset().fixed_columns::<3>(0).transpose();
        let side_normals = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)]
            .map(|(axis, sign)| (clip.column(3) + clip.column(axis) * sign).normalize());
        let front = Axis::Front.of(&viewpoint.axes);
        let (front, far) = (front.normalize(), viewpoint.lens.far / front.norm());
        Self { eye: viewpoint.eye, pixel_angle, skyline: Skyline::new(front), front, far, side_normals }
    }

    /// Returns false if a sphere is certainly outside the view. This test is called frustum culling.
    pub fn is_in_frustum(&self, centre: Vec3, radius: f64) -> bool {
        self.front.dot(&centre) - radius < self.far
            && self.side_normals.iter().all(|normal| normal.dot(&centre) > -radius)
    }

    /// Returns false if a sphere is certainly outside the view, or behind a hill.
    pub fn sees(&self, centre: Vec3, radius: f64) -> bool {
        self.is_in_frustum(centre, radius) && !self.skyline.hides_sphere(centre, radius)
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
