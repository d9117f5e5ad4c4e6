//! The order in which a view is drawn.

use super::land::Land;
use super::light::HAZE;
use super::pool::PoolRenderer;
use super::sky::Sky;
use super::view::{Uniforms, View, Whereabouts};
use crate::bodies::Body;
use crate::gl::{Gl, PixelRect, Target, UniformBlock};
use crate::simulator::Moment;
use crate::water::CELLS;

const SKY_MAP_TEXELS: u32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// For a window that the CPU draws, where small triangles cost more than arithmetic.
    Lean,
    /// A vertex for every cell of the water.
    Full,
}

/// Told the name of each pass as it is sent off, so that a benchmark can time them.
pub type PassLog<'a> = &'a mut dyn FnMut(&'static str);

pub struct Scene {
    gl: Gl,
    uniforms: UniformBlock,
    sky: Sky,
    land: Land,
    pool: PoolRenderer,
}

impl Scene {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        let (uniforms, sky) = (UniformBlock::new(gl)?, Sky::new(gl)?);
        let sky_map = Target::new(gl, [SKY_MAP_TEXELS; 2], false)?;
        sky_map.bind();
        gl.clear(HAZE.cast().into());
        gl.use_viewport(PixelRect::sized(sky_map.size()), SKY_MAP_TEXELS as i32, false);
        uniforms.set(&Uniforms::for_sky_map());
        sky.draw();
        let pool = PoolRenderer::new(gl, sky_map.into_texture())?;
        Ok(Self { gl: gl.clone(), uniforms, sky, land: Land::new(gl)?, pool })
    }

    /// Comes before the views of each new moment.
    pub fn update(&mut self, moment: &Moment) {
        self.pool.update(&moment.world.pool().water, moment.seconds_ahead, &bodies(moment));
    }

    /// Draws whatever of `view` falls in `tile`, the part of the screen that the bound target holds.
    pub fn draw(&mut self, moment: &Moment, view: &View, tile: PixelRect, detail: Detail, passed: PassLog) {
        let Some(part) = view.rect.overlap(&tile) else { return };
        let (place, bodies) = (Whereabouts::of(&view.viewpoint, &moment.world.pool().water), bodies(moment));
        let in_tile = PixelRect { left: part.left - tile.left, top: part.top - tile.top, ..part };
        self.gl.use_viewport(in_tile, tile.height, view.viewpoint.axes.determinant() < 0.0);
        self.uniforms.set(&view.uniforms(part, &place, &bodies));
        let sees_things = place.pool_distance < view.viewpoint.lens.far.min(1e5) + 200.0;

        self.sky.draw();
        passed("sky");
        if place.is_buried {
            self.sky.draw_underworld();
        } else if place.eye.y > 0.0 {
            self.land.draw_ground(sees_things);
        }
        passed("ground");
        if sees_things {
            self.land.draw_landmarks();
            self.land.draw_signs();
        }
        passed("landmarks");
        if place.is_buried {
            self.land.draw_ceiling();
        }
        if sees_things {
            let may_be_under = place.may_be_under_water();
            self.pool.draw_surface(&bodies, place.eye, water_quads(view, &place, detail), may_be_under);
            passed("water");
            self.pool.draw_basin(may_be_under);
            passed("basin");
            self.pool.draw_bodies(&bodies, place.eye);
            passed("bodies");
        }
    }
}

fn bodies(moment: &Moment) -> [Body; 2] {
    let pool = moment.world.pool();
    [pool.sphere, pool.cube].map(|body| body.after(moment.seconds_ahead))
}

/// The mesh gives only the surface's outline. Its shading comes from every cell, however coarse this is.
fn water_quads(view: &View, place: &Whereabouts, detail: Detail) -> usize {
    let pixels_per_metre = f64::from(view.rect.height)
        / (2.0 * view.viewpoint.lens.half_height() * place.pool_distance.max(1.0));
    match detail {
        _ if pixels_per_metre < 6.0 => CELLS / 16,
        Detail::Full => CELLS,
        Detail::Lean if pixels_per_metre < 40.0 => CELLS / 8,
        Detail::Lean => CELLS / 4,
    }
}
