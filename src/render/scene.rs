//! Draws the 3D scene for each view, by running the render passes in order.

use triad_camera::projection::Lens;
use triad_sim::bodies::Body;
use triad_sim::simulator::RenderState;
use triad_sim::water::{CELLS, HALF_WIDTH};

use super::frame::Frame;
use super::gl::{Gl, PixelRect};
use super::light::HAZE;
use super::near_plane::NearPlane;
use super::scenery::Scenery;
use super::scenery::signs::{self, Signs};
use super::scenery::sky::Sky;
use super::terrain::Terrain;
use super::view::View;
use super::view_part::ViewPart;
use super::water::bodies::BodyRenderer;
use super::water::pool::PoolRenderer;
use super::water::reach::{Rays, Side};

/// How fine the meshes of the water and the island may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Coarser meshes, for a window that a software renderer draws. There, small triangles cost more than shader
    /// arithmetic.
    Coarse,
    /// The water's mesh may have up to one vertex for every cell of the water.
    Full,
}

/// A callback that receives the name of each pass after it has been sent to OpenGL, so that a benchmark can time it.
pub type PassLog<'a> = &'a mut dyn FnMut(&'static str);

pub struct Scene {
    gl: Gl,
    sky: Sky,
    terrain: Terrain,
    scenery: Scenery,
    signs: Signs,
    pool: PoolRenderer,
    bodies: BodyRenderer,
    near_plane: NearPlane,
}

impl Scene {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        let sky = Sky::new(gl)?;
        Ok(Self {
            gl: gl.clone(),
            scenery: Scenery::new(gl)?,
            signs: Signs::new(gl, &sky.sprite_program)?,
            near_plane: NearPlane::new(gl, &sky.sprite_program)?,
            sky,
            pool: PoolRenderer::new(gl)?,
            bodies: BodyRenderer::new(gl)?,
            // This comes last, because it may have to wait for `prepare_island`.
            terrain: Terrain::new(gl)?,
        })
    }

    /// Uploads the water's textures. This must come before any drawing in the frame:
    /// with no GPU, a browser is a tenth slower if an upload comes between two draws.
    pub fn update_water(&mut self, render_state: &RenderState) {
        self.pool.update(
            &render_state.world.pool().water,
            render_state.seconds_ahead,
            &floating_bodies(render_state),
        );
    }

    /// Draws the pilot's picture off screen, if some view shows it on the near plane. This binds another target.
    pub fn draw_near_plane_picture(&mut self, frame: &Frame, detail: Detail) {
        let Some((target, view)) = self.near_plane.take_target(&frame.views) else { return };
        target.bind();
        self.gl.clear(Some(HAZE.cast().into()));
        self.draw_views(frame, &[view], view.rect, detail, &mut |_| {});
        self.near_plane.set_picture(target);
    }

    /// Draws the parts of the views that lie inside `tile`, which is the part of the screen that the bound target
    /// represents.
    pub fn draw(&mut self, frame: &Frame, tile: PixelRect, detail: Detail, log_pass: PassLog) {
        self.draw_views(frame, &frame.views, tile, detail, log_pass);
    }

    fn draw_views(
        &mut self,
        frame: &Frame,
        views: &[View],
        tile: PixelRect,
        detail: Detail,
        log_pass: PassLog,
    ) {
        let render_state = &frame.render_state;
        self.signs.z_axis = frame.z_axis;
        let bodies = floating_bodies(render_state);
        for view in views {
            let Some(mut part) = ViewPart::new(view, tile, render_state, &bodies, detail) else { continue };
            part.uniforms.push(("slope_range", f64::from(self.pool.slope_range()).into()));
            log_pass("culling");
            self.set_viewport(&part, tile);
            self.draw_view(&part, render_state, &bodies, detail, log_pass);
        }
    }

    fn draw_view(
        &mut self,
        part: &ViewPart,
        render_state: &RenderState,
        bodies: &[Body; 2],
        detail: Detail,
        log_pass: PassLog,
    ) {
        let ViewPart { view, location, volume, uniforms, .. } = part;
        if location.is_submerged {
            self.draw_water(part, bodies, detail, log_pass);
            self.draw_bodies(part, bodies);
            log_pass("bodies");
        } else if location.is_underground {
            self.draw_sky(part, log_pass);
            self.terrain.draw_glass_floor(uniforms, location.eye);
            self.scenery.draw_solids(uniforms, volume, &render_state.rigs);
            self.scenery.draw_feathering(uniforms);
            self.draw_blended(part, render_state, None, log_pass);
            self.terrain.draw_glass_ceiling(uniforms, part.ground.as_ref(), location.eye);
            log_pass("island");
            self.draw_water(part, bodies, detail, log_pass);
            self.draw_bodies(part, bodies);
        } else {
            self.draw_sky(part, log_pass);
            self.draw_ground(part, log_pass);
            self.scenery.draw_solids(uniforms, volume, &render_state.rigs);
            log_pass("landmarks");
            self.draw_water(part, bodies, detail, log_pass);
            self.scenery.draw_feathering(uniforms);
            log_pass("landmarks");
            self.draw_blended(part, render_state, Some(bodies), log_pass);
        }
        if let Some(pilot) = &view.pilot {
            self.near_plane.draw(pilot, location.eye, uniforms);
        }
    }

    fn set_viewport(&self, part: &ViewPart, tile: PixelRect) {
        self.gl.use_viewport(part.in_tile, tile.height, part.view.viewpoint.axes.determinant() < 0.0);
    }

    fn draw_sky(&mut self, part: &ViewPart, log_pass: PassLog) {
        let ViewPart { view, location, volume, uniforms, .. } = part;
        self.sky.draw_dome(uniforms, &volume.skyline);
        if part.sees_horizon() {
            self.sky.draw_sun(uniforms);
        }
        if location.is_at_ground || view.shows_cuts() {
            self.sky.draw_lower_dome(uniforms);
        }
        log_pass("sky");
    }

    fn draw_ground(&mut self, part: &ViewPart, log_pass: PassLog) {
        let ViewPart { view, location, volume, uniforms, .. } = part;
        // From far away, the far plane may cut the island. The sea must then be there behind it.
        let has_hole = part.sees_island() && (view.shows_cuts() || location.pool_distance < 4000.0);
        self.terrain.draw_sea(uniforms, location.eye, has_hole);
        if part.sees_horizon() {
            self.scenery.draw_far_islands(uniforms, volume);
        }
        log_pass("sea");
        let Some(ground) = &part.ground else { return };
        if location.eye.y > 0.0 {
            self.terrain.draw_lawn(uniforms);
            self.signs.draw_labels(uniforms);
        }
        log_pass("lawn");
        self.terrain.draw_island(uniforms, ground, volume);
        log_pass("island");
    }

    /// Draws everything that has soft edges, from back to front. The signboards and the bodies have shaders of their
    /// own, so each is drawn between the round shapes that are behind it and those that are in front.
    fn draw_blended(
        &mut self,
        part: &ViewPart,
        state: &RenderState,
        bodies: Option<&[Body; 2]>,
        log_pass: PassLog,
    ) {
        enum Item<'a> {
            Signboard(usize),
            Bodies(&'a [Body; 2]),
        }
        let ViewPart { volume, uniforms, .. } = part;
        self.scenery.build_rounds(volume, state, part.view.viewpoint.lens.ortho_height.is_none());
        let boards = signs::DIRECTIONS.into_iter().enumerate().filter_map(|(index, turns)| {
            let offset = signs::board_centre(turns) - volume.eye;
            volume.sees(offset, 4.0).then(|| (offset.norm(), Item::Signboard(index)))
        });
        let bodies = bodies.map(|bodies| {
            // The bodies write their depth, so it is safe to draw them before something that is a little behind them.
            (volume.eye.norm() + 2.0 * HALF_WIDTH, Item::Bodies(bodies))
        });
        let mut items: Vec<(f64, Item)> = boards.chain(bodies).collect();
        items.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (distance, item) in items {
            self.scenery.draw_rounds_beyond(uniforms, distance);
            log_pass("rounds");
            match item {
                Item::Signboard(index) => self.signs.draw_board(uniforms, index),
                Item::Bodies(bodies) => {
                    self.draw_bodies(part, bodies);
                    log_pass("bodies");
                }
            }
        }
        self.scenery.draw_rounds_beyond(uniforms, 0.0);
        log_pass("rounds");
    }

    fn draw_water(&mut self, part: &ViewPart, bodies: &[Body; 2], detail: Detail, log_pass: PassLog) {
        let ViewPart { view, location, uniforms, .. } = part;
        if !part.sees_pool() {
            return;
        }
        let may_be_under = location.wet_below.is_some();
        let (squares, tolerance_pixels) = match detail {
            Detail::Full => (CELLS, 0.25),
            Detail::Coarse if view.pixel_angle() * location.pool_distance > 0.025 => (CELLS / 4, 2.0),
            Detail::Coarse => (CELLS / 2, 3.0),
        };
        // A body that has been cut open hides less than its mask would.
        if view.drawn_from().lens.near <= Lens::default().near {
            self.bodies.draw_depth_masks(
                &self.scenery.mask_program,
                uniforms,
                bodies,
                location.eye,
                view.pixel_angle(),
            );
        }
        let body_faces = self.bodies.faces(view.pixel_angle() * (location.eye.norm() + 2.0));
        for (side, is_seen) in [(Side::Above, !location.is_submerged), (Side::Below, may_be_under)] {
            if is_seen {
                let rays = Rays { eye: location.eye, side, bodies };
                self.pool.draw_surface(
                    uniforms,
                    rays,
                    squares,
                    tolerance_pixels * view.pixel_angle(),
                    body_faces,
                );
            }
        }
        log_pass("water");
        self.pool.draw_basin(uniforms, may_be_under);
        log_pass("basin");
    }

    fn draw_bodies(&mut self, part: &ViewPart, bodies: &[Body; 2]) {
        let ViewPart { view, location, uniforms, .. } = part;
        if !part.sees_pool() {
            return;
        }
        self.bodies.draw(
            uniforms,
            bodies,
            location.eye,
            view.pixel_angle(),
            location.wet_below.is_some().then_some(&self.pool.sunlight_map),
        );
    }
}

/// The sphere and the cube, where they are at the time that is drawn.
fn floating_bodies(render_state: &RenderState) -> [Body; 2] {
    let pool = render_state.world.pool();
    [pool.sphere, pool.cube].map(|body| body.after(render_state.seconds_ahead))
}
