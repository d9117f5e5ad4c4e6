//! One viewport: where its eye is relative to the pool and the ground, and the uniforms for drawing it.

use nalgebra::{Similarity3, Vector2, matrix, vector};
use triad_camera::projection::{Lens, Viewpoint};
use triad_camera::rotation::{Health, Mat4, Vec3};
use triad_sim::bodies::Body;
use triad_sim::landscape::{self, FLAT_RADIUS};
use triad_sim::water::{DEPTH, HALF_WIDTH, Water};

use super::constants::SEA_TILE;
use super::gl::{DIMMING_UNIFORM, PixelRect, Uniform};

/// The distance at which haze makes up half of an object's colour, seen from the ground.
const HAZE_DISTANCE: f64 = 2200.0;

/// A viewpoint, and the part of the screen that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub rect: PixelRect,
    pub viewpoint: Viewpoint,
    /// The pilot whose frustum this view shows. Whatever is outside that frustum is dimmed, and the pilot's picture is
    /// drawn on its near plane.
    pub pilot: Option<Viewpoint>,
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
    /// Whether the eye is so close to the ground that it may be under the ground's mesh, or the near plane may cut it.
    pub is_at_ground: bool,
    /// Whether the eye is so deep in the pool that nothing outside the pool needs to be drawn.
    pub is_submerged: bool,
    /// Points below this height are seen through water. It is `None` if the eye is clearly in the air.
    pub wet_below: Option<f64>,
}

impl EyeLocation {
    pub(super) fn of(view: &View, water: &Water) -> Self {
        let real = Self::of_eye(&view.viewpoint, water);
        if view.viewpoint.lens.ortho_height.is_none() {
            return real;
        }
        Self { is_submerged: false, wet_below: real.wet_below, ..Self::of_eye(&view.drawn_from(), water) }
    }

    fn of_eye(viewpoint: &Viewpoint, water: &Water) -> Self {
        let mut eye = viewpoint.eye.map(|metres| metres.clamp(-1e12, 1e12));
        eye.y = eye.y.abs().max(1e-3).copysign(eye.y);
        let nearest = eye
            .sup(&Vec3::new(-HALF_WIDTH, -DEPTH, -HALF_WIDTH))
            .inf(&Vec3::new(HALF_WIDTH, 0.0, HALF_WIDTH));
        let clearance = eye.y - landscape::surface_height(eye.xz());
        let is_underground = landscape::depth_under_surface(eye).is_some();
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
            is_at_ground: clearance < if eye.xz().norm() < FLAT_RADIUS { 0.3 } else { 4.0 },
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
    /// Returns the perspective viewpoint from which the scene is drawn.
    ///
    /// The shaders trace rays from one eye. So an orthographic view is drawn from very far behind its eye, through so
    /// narrow a lens that the rays are parallel to within about a pixel.
    pub(super) fn drawn_from(&self) -> Viewpoint {
        let Viewpoint { eye, axes, lens, .. } = self.viewpoint;
        let (Some(height), Some(front)) = (lens.ortho_height, self.viewpoint.ray_through(Vector2::zeros()))
        else {
            return self.viewpoint;
        };
        let deepest = eye.norm() + landscape::HALF_WIDTH + 30.0 * height;
        let far = lens.far.min(deepest.max(2.0 * lens.near));
        let behind = (500.0 * height).max(10.0 * far);
        // The scale is exact at the pool's depth.
        let exact_depth = behind + (axes * -eye).z.clamp(lens.near, far);
        let field_of_view = 2.0 * (0.5 * height / exact_depth).atan();
        let lens =
            Lens { field_of_view, ortho_height: None, near: behind + lens.near, far: behind + far, ..lens };
        Viewpoint { eye: eye - front * behind, lens, ..self.viewpoint }
    }

    /// Whether the near and far planes cut the ground. With the default planes, the sea reaches the horizon.
    pub(super) fn shows_cuts(&self) -> bool {
        !self.viewpoint.lens.has_default_planes() || self.viewpoint.lens.ortho_height.is_some()
    }

    /// Returns true if drawing this view is certain to cover every pixel of `tile`. A matrix that is not a rotation, or
    /// an unusual lens, may leave gaps.
    pub(super) fn fills(&self, tile: PixelRect) -> bool {
        let Viewpoint { axes, lens, .. } = self.viewpoint;
        self.rect.overlap(&tile) == Some(tile)
            && Health::of(&axes).is_rotation()
            && Lens { field_of_view: lens.field_of_view, ..Lens::default() } == lens
            && (10.0..=120.0).contains(&lens.field_of_view.to_degrees())
    }

    /// Returns the angle that one pixel spans at the centre of the picture, in radians.
    pub(super) fn pixel_angle(&self) -> f64 {
        2.0 * self.drawn_from().lens.half_height() / f64::from(self.rect.height)
    }

    /// Returns the uniforms for drawing `part` of this view. The projection is cropped to that part. The shaders
    /// explain what each uniform means.
    pub(super) fn uniforms(
        &self,
        part: PixelRect,
        location: &EyeLocation,
        bodies: &[Body; 2],
        sea_seconds: f64,
    ) -> Vec<(&'static str, Uniform)> {
        let EyeLocation { eye, pool_distance, .. } = *location;
        let viewpoint = self.drawn_from();
        let Lens { near, far, .. } = viewpoint.lens;
        let ortho_height = self.viewpoint.lens.ortho_height;
        // The underground grid has 1 m squares until the eye is 40 m deep. They grow tenfold each time the depth does.
        let decades = (ortho_height.unwrap_or(eye.y.abs()) / 4.0).log10().max(0.0);
        let grid_spacing = 10_f64.powf(decades.floor());
        let on_grid = eye.xz().map(|metres| (metres / grid_spacing).rem_euclid(20.0));
        // The sea's small and large waves drift in different directions.
        let [small, large] =
            [(SEA_TILE / 8.0, vector![0.5, 0.3]), (SEA_TILE, vector![-0.8, 1.3])].map(|(tile, velocity)| {
                (eye.xz() + velocity * sea_seconds).map(|metres| (metres / tile).rem_euclid(1.0))
            });
        let [sphere_from_world, cube_from_world] = bodies.map(|body| {
            Similarity3::from_parts(body.position.into(), body.attitude, body.shape.inner_radius())
                .inverse()
                .to_homogeneous()
        });
        // Nothing looks far away through an orthographic lens, so it has no haze.
        let haze_distance = if ortho_height.is_some() { 1e15 } else { HAZE_DISTANCE + 5.0 * eye.y.abs() };
        let mut uniforms = vec![
            ("clip_from_offset", (self.crop_to(part) * viewpoint.clip_from_offset()).into()),
            ("eye", eye.into()),
            ("sea_origins", vector![small.x, small.y, large.x, large.y].into()),
            ("pixel_angle", self.pixel_angle().into()),
            ("haze_distance", haze_distance.into()),
            ("shows_cuts", f64::from(self.shows_cuts()).into()),
            (
                "grid",
                on_grid.push(grid_spacing.recip()).push((2.5 * (1.0 - decades.fract())).min(1.0)).into(),
            ),
            ("wetness", Vector2::new(location.wet_below.unwrap_or(f32::MIN.into()), pool_distance).into()),
            ("sphere_from_world", sphere_from_world.into()),
            ("cube_from_world", cube_from_world.into()),
            ("depth_from_range", (Vector2::new(1.0, -near) * far / (far - near)).into()),
        ];
        if let Some(pilot) = self.pilot {
            uniforms.push((
                DIMMING_UNIFORM,
                pilot.clip_from_offset().prepend_translation(&(eye - pilot.eye)).into(),
            ));
        }
        uniforms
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
