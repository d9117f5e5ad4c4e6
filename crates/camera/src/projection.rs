//! From a point in the world to a place in the picture, and back.

use nalgebra::{Vector2, Vector4, matrix};

use crate::rotation::{Mat3, Mat4, Vec3};

/// What a camera can see: its vertical field of view in radians, and its depths in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// From the bottom of the picture to the top.
    pub field_of_view: f64,
    /// Whatever is nearer is cut away.
    pub near: f64,
    /// Whatever is farther is cut away.
    pub far: f64,
}

impl Default for Lens {
    fn default() -> Self {
        Self { field_of_view: 60_f64.to_radians(), near: 0.1, far: 20_000.0 }
    }
}

impl Lens {
    /// Half the height of the picture, one metre in front of the eye.
    pub fn half_height(&self) -> f64 {
        (self.field_of_view / 2.0).tan()
    }

    /// A left-handed perspective matrix with OpenGL's depths: -1 at `near` and 1 at `far`.
    /// `aspect` is width over height.
    pub fn clip_from_view(&self, aspect: f64) -> Mat4 {
        let Self { near, far, .. } = *self;
        let f = 1.0 / self.half_height();
        let a = (far + near) / (far - near);
        let b = -2.0 * far * near / (far - near);
        matrix![f / aspect, 0.0, 0.0, 0.0;
                       0.0,   f, 0.0, 0.0;
                       0.0, 0.0,   a,   b;
                       0.0, 0.0, 1.0, 0.0]
    }
}

/// Everything that decides a picture. `axes` may be any matrix: skewed, mirrored or singular.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// Where the picture is taken from.
    pub eye: Vec3,
    /// Right, up and front, as rows.
    pub axes: Mat3,
    /// How wide and how deep it sees.
    pub lens: Lens,
    /// Width over height.
    pub aspect: f64,
}

impl Viewpoint {
    /// For points given as offsets from the eye. Subtracting the eye first, in f64,
    /// keeps the picture steady however far away it is.
    pub fn clip_from_offset(&self) -> Mat4 {
        self.lens.clip_from_view(self.aspect) * self.axes.to_homogeneous()
    }

    /// Whether the matrix is singular, so that it squashes the world into a picture with no area.
    pub fn is_flat(&self) -> bool {
        self.axes.determinant().abs() <= 1e-9 * self.axes.row_iter().map(|row| row.norm()).product::<f64>()
    }

    /// A world point's clip coordinates, before the division by w.
    pub fn clip(&self, point: Vec3) -> Vector4<f64> {
        self.clip_from_offset() * (point - self.eye).push(1.0)
    }

    /// Where `point` shows, from (-1, -1) at the bottom left to (1, 1), unless it is behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Vector2<f64>> {
        let clip = self.clip(point);
        (clip.w > 1e-9).then(|| clip.xy() / clip.w)
    }

    /// The direction in which a place in the picture looks, scaled to reach a depth of one.
    /// A singular matrix has none.
    pub fn ray_through(&self, place: Vector2<f64>) -> Option<Vec3> {
        let half_height = self.lens.half_height();
        let in_view = Vec3::new(place.x * half_height * self.aspect, place.y * half_height, 1.0);
        Some(self.axes.try_inverse()? * in_view)
    }
}
