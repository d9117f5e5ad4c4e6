//! One viewport: where its eye is among the pool and the ground, and the uniforms that follow from that.

use bytemuck::{Pod, Zeroable};
use nalgebra::{Similarity3, matrix};

use crate::bodies::Body;
use crate::gl::PixelRect;
use crate::projection::Viewpoint;
use crate::rotation::{Mat4, Vec3};
use crate::water::{self, DEPTH, HALF_WIDTH, Water};

/// A viewpoint, and the part of the screen that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub rect: PixelRect,
    pub viewpoint: Viewpoint,
}

/// The `View` block of `shaders/view.glsl`, which explains each field.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Uniforms {
    clip_from_offset: [[f32; 4]; 4],
    bodies_from_world: [[[f32; 4]; 4]; 2],
    eye: [f32; 3],
    haze_distance: f32,
    eye_on_grid: [f32; 2],
    grid_spacing: f32,
    fine_grid_share: f32,
    ground_hole: f32,
    wet_below: f32,
    dry_distance: f32,
    drawing_sky_map: f32,
}

impl Uniforms {
    pub(super) fn for_sky_map() -> Self {
        Self { drawing_sky_map: 1.0, ..Self::zeroed() }
    }
}

/// Where an eye is.
pub(super) struct Whereabouts {
    /// Never exactly on the ground, where that would be a line, nor so far off that squares overflow an f32.
    pub eye: Vec3,
    /// To the nearest point of the water at rest.
    pub pool_distance: f64,
    /// Under the ground and outside the pool.
    pub is_buried: bool,
    /// See `wet_below` in `shaders/view.glsl`.
    wet_below: f64,
}

impl Whereabouts {
    pub(super) fn of(viewpoint: &Viewpoint, water: &Water) -> Self {
        let mut eye = viewpoint.eye.map(|metres| metres.clamp(-1e12, 1e12));
        eye.y = eye.y.abs().max(1e-3).copysign(eye.y);
        let nearest = eye
            .sup(&Vec3::new(-HALF_WIDTH, -DEPTH, -HALF_WIDTH))
            .inf(&Vec3::new(HALF_WIDTH, 0.0, HALF_WIDTH));
        let is_buried = eye.y < 0.0 && nearest != eye;
        // The near plane can cut the surface, and then one picture is partly in the air and partly in the water.
        // The slack covers the difference between the cells and the coarser mesh.
        let reach = 2.0 * viewpoint.lens.near + 0.25;
        let above_water = eye.y - water.height_at(eye.xz());
        let wet_below = match (water::contains(eye.xz()) || pool_is_within(eye, nearest, reach), is_buried) {
            (_, true) => f64::from(f32::MAX),
            (true, _) if above_water < -reach => f64::from(f32::MAX),
            (true, _) if above_water < reach => eye.y - above_water,
            _ => f64::from(f32::MIN),
        };
        Self { eye, pool_distance: (eye - nearest).norm(), is_buried, wet_below }
    }

    pub(super) fn may_be_under_water(&self) -> bool {
        self.wet_below > f64::from(f32::MIN)
    }
}

fn pool_is_within(eye: Vec3, nearest: Vec3, reach: f64) -> bool {
    (eye - nearest).norm() < reach
}

impl View {
    /// For drawing `part` of this view. The rest is cropped off by the projection.
    pub(super) fn uniforms(&self, part: PixelRect, place: &Whereabouts, bodies: &[Body; 2]) -> Uniforms {
        let Whereabouts { eye, pool_distance, .. } = *place;
        let lens = self.viewpoint.lens;
        // The grid steps up tenfold as the eye climbs, with one-metre squares up to 40 m.
        let decades = (eye.y.abs() / 4.0).log10().max(0.0);
        let grid_spacing = 10_f64.powf(decades.floor());
        let sees_whole_pool = lens.near < 0.5 && pool_distance + 3.0 * HALF_WIDTH < lens.far.min(500.0);
        Uniforms {
            clip_from_offset: (self.crop_to(part) * self.viewpoint.clip_from_offset()).cast().into(),
            bodies_from_world: bodies.map(|body| {
                let world_from_body =
                    Similarity3::from_parts(body.position.into(), body.attitude, body.shape.inner_radius());
                world_from_body.inverse().to_homogeneous().cast().into()
            }),
            eye: eye.cast().into(),
            haze_distance: (420.0 + 9.0 * eye.y.abs()) as f32,
            eye_on_grid: eye.xz().map(|metres| metres.rem_euclid(20.0 * grid_spacing)).cast().into(),
            grid_spacing: grid_spacing as f32,
            fine_grid_share: (2.5 * (1.0 - decades.fract())).min(1.0) as f32,
            ground_hole: sees_whole_pool.into(),
            wet_below: place.wet_below as f32,
            dry_distance: pool_distance as f32,
            drawing_sky_map: 0.0,
        }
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
