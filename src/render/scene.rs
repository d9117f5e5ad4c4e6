//! The order in which the views are drawn.

use super::Frame;
use super::bodies::BodyRenderer;
use super::land::Land;
use super::light::HAZE;
use super::pool::PoolRenderer;
use super::sky::Sky;
use super::view::{View, Whereabouts};
use crate::bodies::Body;
use crate::gl::{Filter, Gl, PixelRect, Target, Uniform};
use crate::water::CELLS;
use crate::world::Fleet;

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
struct Shot<'a> {
    view: &'a View,
    in_tile: PixelRect,
    place: Whereabouts,
    uniforms: Vec<(&'static str, Uniform)>,
}

impl Shot<'_> {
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
        let Frame { moment, views, .. } = frame;
        self.land.z_points_south = frame.z_points_south;
        let pool = moment.world.pool();
        let bodies = [pool.sphere, pool.cube].map(|body| body.after(moment.seconds_ahead));
        let shots = views.iter().filter(|view| !view.viewpoint.is_flat()).filter_map(|view| {
            let (part, place) = (tile.overlap(&view.rect)?, Whereabouts::of(&view.viewpoint, &pool.water));
            let in_tile = PixelRect { left: part.left - tile.left, top: part.top - tile.top, ..part };
            Some(Shot { view, in_tile, uniforms: view.uniforms(part, &place, &bodies), place })
        });
        let mut shots: Vec<Shot> = shots.collect();

        for shot in shots.iter().filter(|shot| !shot.place.is_submerged) {
            self.aim(shot, tile);
            self.draw_surroundings(shot, &moment.fleet, passed);
        }

        self.pool.update(&pool.water, moment.seconds_ahead, &bodies);
        passed("wave maps");
        for shot in shots.iter_mut().filter(|shot| shot.sees_things()) {
            shot.uniforms.push(("slope_range", f64::from(self.pool.slope_range()).into()));
            self.aim(shot, tile);
            self.draw_pool(shot, &bodies, detail, passed);
        }
    }

    fn aim(&self, shot: &Shot, tile: PixelRect) {
        self.gl.use_viewport(shot.in_tile, tile.height, shot.view.viewpoint.axes.determinant() < 0.0);
    }

    fn draw_surroundings(&mut self, shot: &Shot, fleet: &Fleet, passed: PassLog) {
        let Shot { view, place, uniforms, .. } = shot;
        self.land.cull(view);
        self.sky.draw(uniforms);
        passed("sky");
        if place.is_buried {
            self.sky.draw_underworld(uniforms);
            self.land.draw_bedrock(uniforms, place.eye);
        } else if place.eye.y > 0.0 {
            self.land.draw_ground(uniforms, shot.sees_things());
        }
        self.land.draw_players(uniforms, fleet, place.eye);
        passed("ground");
        if shot.sees_things() {
            self.land.draw_landmarks(uniforms);
        }
        passed("landmarks");
        if place.is_buried {
            self.land.draw_ceiling(uniforms);
        }
    }

    fn draw_pool(&mut self, shot: &Shot, bodies: &[Body; 2], detail: Detail, passed: PassLog) {
        let Shot { view, place, uniforms, .. } = shot;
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
