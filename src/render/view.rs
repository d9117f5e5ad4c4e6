//! One viewport: where its eye is relative to the pool and the ground, and the uniforms for drawing it.

use nalgebra::{Similarity3, Vector2, matrix};
use triad_camera::projection::{Lens, Viewpoint};
use triad_camera::rotation::{Health, Mat4, Vec3};
use triad_sim::bodies::Body;
use triad_sim::water::{DEPTH, HALF_WIDTH, Water};

use super::gl::{PixelRect, Uniform};

/// A viewpoint, and the part of the screen that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub rect: PixelRect,
    pub viewpoint: Viewpoint,
}

/// Where the eye is relative to the ground and the water.
#[derive(Clone, Copy)]
pub(super) struct EyeLocation {
    /// The eye's position, adjusted for drawing. It is never exactly at ground level, where the ground would be seen as
    /// a line. It is also never so far away that a squared distance overflows an `f32`.
    pub eye: Vec3,
    /// The distance from the eye to the nearest point of the water, ignoring waves.
    pub pool_distance: f64,
    /// Whether the eye is below the ground and outside the pool.
    pub is_underground: bool,
    /// Whether the eye is so deep in the pool that nothing outside the pool needs to be drawn.
    pub is_submerged: bool,
    /// Points below this height are seen through water. It is `None` if the eye is clearly in the air.
    pub wet_below: Option<f64>,
}

impl EyeLocation {
    pub(super) fn of(viewpoint: &Viewpoint, water: &Water) -> Self {
        let mut eye = viewpoint.eye.map(|metres| metres.clamp(-1e12, 1e12));
        eye.y = eye.y.abs().max(1e-3).copysign(eye.y);
        let nearest = eye
            .sup(&Vec3::new(-HALF_WIDTH, -DEPTH, -HALF_WIDTH))
            .inf(&Vec3::new(HALF_WIDTH, 0.0, HALF_WIDTH));
        let is_underground = eye.y < 0.0 && nearest != eye;
        // The near plane can cut through the surface, so that the picture is partly in the air and partly in the water.
        // The extra 0.25 m allows for the difference between the simulated surface and its coarser mesh.
        let margin = 2.0 * viewpoint.lens.near + 0.25;
        let water_level = water.height_at(eye.xz());
        let is_under = eye.y < water_level - margin;
        let may_touch_water = eye.xz().amax() < HALF_WIDTH + margin && eye.y < water_level + margin;
        let is_clear_of_walls = eye.xz().amax() < HALF_WIDTH - margin && eye.y > margin - DEPTH;
        Self {
            eye,
            pool_distance: (eye - nearest).norm(),
            is_underground,
            is_submerged: is_under && is_clear_of_walls && viewpoint.lens.far > 3.0 * HALF_WIDTH,
            wet_below: if is_underground || is_under {
                Some(f32::MAX.into())
            } else {
                may_touch_water.then_some(water_level)
            },
        }
    }
}

impl View {
    /// Returns true if drawing this view is certain to cover every pixel of `tile`. A matrix that is not a rotation, or
    /// an unusual lens, may leave gaps.
    pub(super) fn fills(&self, tile: PixelRect) -> bool {
        let Viewpoint { eye, axes, lens, .. } = self.viewpoint;
        self.rect.overlap(&tile) == Some(tile)
            && Health::of(&axes).is_rotation()
            && lens == Lens::default()
            && eye.y > 1.0
    }

    /// Returns the angle that one pixel spans at the centre of the picture, in radians.
    pub(super) fn pixel_angle(&self) -> f64 {
        2.0 * self.viewpoint.lens.half_height() / f64::from(self.rect.height)
    }

    /// Returns the uniforms for drawing `part` of this view. The projection is cropped to that part. The shaders
    /// explain what each uniform means.
    pub(super) fn uniforms(
        &self,
        part: PixelRect,
        location: &EyeLocation,
        bodies: &[Body; 2],
    ) -> Vec<(&'static str, Uniform)> {
        let EyeLocation { eye, pool_distance, .. } = *location;
        let Lens { near, far, .. } = self.viewpoint.lens;
        // The ground's grid has 1 m squares until the eye is 40 m high. They grow tenfold each time the height does.
        let decades = (eye.y.abs() / 4.0).log10().max(0.0);
        let grid_spacing = 10_f64.powf(decades.floor());
        let on_grid = eye.xz().map(|metres| (metres / grid_spacing).rem_euclid(20.0));
        let sees_whole_pool =
            !location.is_underground && near < 0.5 && pool_distance + 3.0 * HALF_WIDTH < far.min(500.0);
        let [sphere_from_world, cube_from_world] = bodies.map(|body| {
            Similarity3::from_parts(body.position.into(), body.attitude, body.shape.inner_radius())
                .inverse()
                .to_homogeneous()
        });
        vec![
            ("clip_from_offset", (self.crop_to(part) * self.viewpoint.clip_from_offset()).into()),
            ("eye", eye.into()),
            ("eye_from_pool", eye.xz().into()),
            ("pixel_angle", self.pixel_angle().into()),
            ("haze_distance", (420.0 + 9.0 * eye.y.abs()).into()),
            ("drawing_sky_map", 0.0.into()),
            ("ground_hole", f64::from(sees_whole_pool).into()),
            (
                "grid",
                on_grid.push(grid_spacing.recip()).push((2.5 * (1.0 - decades.fract())).min(1.0)).into(),
            ),
            ("wetness", Vector2::new(location.wet_below.unwrap_or(f32::MIN.into()), pool_distance).into()),
            ("sphere_from_world", sphere_from_world.into()),
            ("cube_from_world", cube_from_world.into()),
            ("depth_from_range", (Vector2::new(1.0, -near) * far / (far - near)).into()),
        ]
    }

    /// Returns the clip-space matrix that makes `part` of this view fill the viewport.
    fn crop_to(&self, part: PixelRect) -> Mat4 {
        let whole = self.rect;
        let (width, height) = (f64::from(part.width), f64::from(part.height));
        let (zoom_x, zoom_y) = (f64::from(whole.width) / width, f64::from(whole.height) / height);
        let shift_x = f64::from(2 * (whole.left - part.left) + whole.width - part.width) / width;
        let shift_y = -f64::from(2 * (whole.top - part.top) + whole.height - part.height) / height;
        matrix![zoom_x,    0.0, 0.0, shift_x;
                   0.0, zoom_y, 0.0, shift_y;
                   0.0,    0.0, 1.0,     0.0;
                   0.0,    0.0, 0.0,     1.0]
    }
}
