//! The order in which the views are drawn.

use triad_sim::bodies::Body;
use triad_sim::water::CELLS;
use triad_sim::world::Rigs;

use super::frame::Frame;
use super::gl::{Filter, Gl, PixelRect, Target, Uniform};
use super::light::HAZE;
use super::scenery::land::Land;
use super::scenery::sky::Sky;
use super::view::{EyeLocation, View};
use super::water::bodies::BodyRenderer;
use super::water::pool::PoolRenderer;

const SKY_MAP_TEXELS: u32 = 768;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// For a window that the CPU draws, where small triangles cost more than arithmetic.
    Lean,
    /// The water may have a vertex for every cell.
    Full,
}

/// Told the name of each pass as it is sent off, so that a benchmark can time them.
pub type PassLog<'a> = &'a mut dyn FnMut(&'static str);

pub struct Scene {
    gl: Gl,
    sky: Sky,
    land: Land,
    pool: PoolRenderer,
    bodies: BodyRenderer,
}

/// As much of a view as falls in the tile being drawn.
struct ViewPart<'a> {
    view: &'a View,
    in_tile: PixelRect,
    place: EyeLocation,
    uniforms: Vec<(&'static str, Uniform)>,
}

impl ViewPart<'_> {
    /// Whether anything but the endless ground and sky is near enough to show.
    fn sees_things(&self) -> bool {
        self.place.pool_distance < self.view.viewpoint.lens.far.min(1e5) + 200.0
    }
}

impl Scene {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        let sky = Sky::new(gl)?;
        let sky_map = Target::new(gl, [SKY_MAP_TEXELS; 2], false)?;
        sky_map.bind();
        gl.clear(Some(HAZE.cast().into()));
        gl.use_viewport(PixelRect::sized(sky_map.size()), SKY_MAP_TEXELS as i32, false);
        sky.draw(&[("drawing_sky_map", 1.0.into())]);
        let pool = PoolRenderer::new(
            gl,
            sky_map.into_texture(if gl.is_software() { Filter::Nearest } else { Filter::Linear }),
        )?;
        Ok(Self {
            gl: gl.clone(),
            land: Land::new(gl, &sky.sprite_program)?,
            sky,
            pool,
            bodies: BodyRenderer::new(gl)?,
        })
    }

    /// Draws whatever of the views falls in `tile`, the part of the screen that the bound target holds.
    pub fn draw(&mut self, frame: &Frame, tile: PixelRect, detail: Detail, passed: PassLog) {
        let Frame { render_state, views, .. } = frame;
        self.land.z_points_south = frame.z_points_south;
        let pool = render_state.world.pool();
        let bodies = [pool.sphere, pool.cube].map(|body| body.after(render_state.seconds_ahead));
        let parts = views.iter().filter(|view| !view.viewpoint.is_flat()).filter_map(|view| {
            let (part, place) = (tile.overlap(&view.rect)?, EyeLocation::of(&view.viewpoint, &pool.water));
            let in_tile = PixelRect { left: part.left - tile.left, top: part.top - tile.top, ..part };
            Some(ViewPart { view, in_tile, uniforms: view.uniforms(part, &place, &bodies), place })
        });
        let mut parts: Vec<ViewPart> = parts.collect();

        for part in parts.iter().filter(|part| !part.place.is_submerged) {
            self.aim(part, tile);
            self.draw_surroundings(part, &render_state.rigs, passed);
        }

        self.pool.update(&pool.water, render_state.seconds_ahead, &bodies);
        passed("wave maps");
        for part in parts.iter_mut().filter(|part| part.sees_things()) {
            part.uniforms.push(("slope_range", f64::from(self.pool.slope_range()).into()));
            self.aim(part, tile);
            self.draw_pool(part, &bodies, detail, passed);
        }
    }

    fn aim(&self, part: &ViewPart, tile: PixelRect) {
        self.gl.use_viewport(part.in_tile, tile.height, part.view.viewpoint.axes.determinant() < 0.0);
    }

    fn draw_surroundings(&mut self, part: &ViewPart, rigs: &Rigs, passed: PassLog) {
        let ViewPart { view, place, uniforms, .. } = part;
        self.land.cull(view);
        self.sky.draw(uniforms);
        passed("sky");
        if place.is_buried {
            self.sky.draw_underworld(uniforms);
            self.land.draw_bedrock(uniforms, place.eye);
        } else if place.eye.y > 0.0 {
            self.land.draw_ground(uniforms, part.sees_things());
        }
        self.land.draw_players(uniforms, rigs, place.eye);
        passed("ground");
        if part.sees_things() {
            self.land.draw_landmarks(uniforms);
        }
        passed("landmarks");
        if place.is_buried {
            self.land.draw_ceiling(uniforms);
        }
    }

    fn draw_pool(&mut self, part: &ViewPart, bodies: &[Body; 2], detail: Detail, passed: PassLog) {
        let ViewPart { view, place, uniforms, .. } = part;
        let may_be_under = place.wet_below.is_some();
        let (squares, pixels) = match detail {
            Detail::Full => (CELLS, 0.25),
            Detail::Lean if view.pixel_angle() * place.pool_distance > 0.025 => (CELLS / 4, 2.0),
            Detail::Lean => (CELLS / 2, 3.0),
        };
        let mesh = self.pool.shape_surface(bodies, place.eye, squares, pixels * view.pixel_angle());
        self.bodies.hide_what_is_behind(
            &self.land.mask_program,
            uniforms,
            bodies,
            place.eye,
            view.pixel_angle(),
        );
        let body_faces = self.bodies.faces(view.pixel_angle() * (place.eye.norm() + 2.0));
        self.pool.draw_surface(uniforms, mesh, body_faces, may_be_under);
        passed("water");
        self.pool.draw_basin(uniforms, may_be_under);
        passed("basin");
        self.bodies.draw(
            uniforms,
            bodies,
            place.eye,
            view.pixel_angle(),
            may_be_under.then_some(&self.pool.sunlight_map),
        );
        passed("bodies");
    }
}
