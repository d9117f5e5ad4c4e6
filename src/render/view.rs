//! One viewport: where its eye is among the pool and the ground, and the uniforms that follow from that.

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

/// Where an eye is.
#[derive(Clone, Copy)]
pub(super) struct EyeLocation {
    /// Never exactly on the ground, where that would be a line, nor so far off that squares overflow an f32.
    pub eye: Vec3,
    /// To the nearest point of the water at rest.
    pub pool_distance: f64,
    /// Under the ground and outside the pool.
    pub is_buried: bool,
    /// Deep enough in the pool to see nothing else.
    pub is_submerged: bool,
    /// The height under which things are seen through water, if any are.
    pub wet_below: Option<f64>,
}

impl EyeLocation {
    pub(super) fn of(viewpoint: &Viewpoint, water: &Water) -> Self {
        let mut eye = viewpoint.eye.map(|metres| metres.clamp(-1e12, 1e12));
        eye.y = eye.y.abs().max(1e-3).copysign(eye.y);
        let nearest = eye
            .sup(&Vec3::new(-HALF_WIDTH, -DEPTH, -HALF_WIDTH))
            .inf(&Vec3::new(HALF_WIDTH, 0.0, HALF_WIDTH));
        let is_buried = eye.y < 0.0 && nearest != eye;
        // The near plane can cut the surface, and then one picture is partly in the air and partly in the water.
        // The slack covers the difference between the cells and the coarser mesh.
        let (reach, level) = (2.0 * viewpoint.lens.near + 0.25, water.height_at(eye.xz()));
        let is_under = eye.y < level - reach;
        let is_awash = eye.xz().amax() < HALF_WIDTH + reach && eye.y < level + reach;
        let is_clear_of_walls = eye.xz().amax() < HALF_WIDTH - reach && eye.y > reach - DEPTH;
        Self {
            eye,
            pool_distance: (eye - nearest).norm(),
            is_buried,
            is_submerged: is_under && is_clear_of_walls && viewpoint.lens.far > 3.0 * HALF_WIDTH,
            wet_below: if is_buried || is_under { Some(f32::MAX.into()) } else { is_awash.then_some(level) },
        }
    }
}

impl View {
    /// Whether drawing it is sure to paint every pixel of `tile`. A broken matrix or an odd lens may leave gaps.
    pub(super) fn fills(&self, tile: PixelRect) -> bool {
        let Viewpoint { eye, axes, lens, .. } = self.viewpoint;
        self.rect.overlap(&tile) == Some(tile)
            && Health::of(&axes).is_rotation()
            && lens == Lens::default()
            && eye.y > 1.0
    }

    /// The angle that a pixel spans at the centre of the picture.
    pub(super) fn pixel_angle(&self) -> f64 {
        2.0 * self.viewpoint.lens.half_height() / f64::from(self.rect.height)
    }

    /// For drawing `part` of this view; the projection crops off the rest. The shaders explain each name.
    pub(super) fn uniforms(
        &self,
        part: PixelRect,
        place: &EyeLocation,
        bodies: &[Body; 2],
    ) -> Vec<(&'static str, Uniform)> {
        let (EyeLocation { eye, pool_distance, .. }, Lens { near, far, .. }) = (*place, self.viewpoint.lens);
        // The grid steps up tenfold as the eye climbs, with one-metre squares up to 40 m.
        let decades = (eye.y.abs() / 4.0).log10().max(0.0);
        let grid_spacing = 10_f64.powf(decades.floor());
        let on_grid = eye.xz().map(|metres| (metres / grid_spacing).rem_euclid(20.0));
        let sees_whole_pool =
            !place.is_buried && near < 0.5 && pool_distance + 3.0 * HALF_WIDTH < far.min(500.0);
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
            ("wetness", Vector2::new(place.wet_below.unwrap_or(f32::MIN.into()), pool_distance).into()),
            ("sphere_from_world", sphere_from_world.into()),
            ("cube_from_world", cube_from_world.into()),
            ("depth_from_range", (Vector2::new(1.0, -near) * far / (far - near)).into()),
        ]
    }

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
