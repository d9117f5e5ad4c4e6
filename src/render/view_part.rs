//! Works out what one view can see, before anything is drawn.

use triad_camera::projection::{Lens, Viewpoint};
use triad_sim::bodies::Body;
use triad_sim::landscape;
use triad_sim::simulator::RenderState;
use triad_sim::water::HALF_WIDTH;

use super::gl::{PixelRect, Uniform};
use super::scene::Detail;
use super::terrain::{ISLAND, VisibleGround};
use super::view::{EyeLocation, View};
use super::view_volume::ViewVolume;

/// The part of a view that lies inside the tile being drawn.
pub struct ViewPart<'a> {
    pub view: &'a View,
    pub in_tile: PixelRect,
    pub location: EyeLocation,
    pub volume: ViewVolume,
    /// The part of the island that is in view. It is `None` if the eye is too far away, or under the water.
    pub ground: Option<VisibleGround>,
    pub uniforms: Vec<(&'static str, Uniform)>,
}

impl<'a> ViewPart<'a> {
    /// Returns `None` if the view shows nothing in `tile`. `bodies` are the sphere and the cube as they are drawn.
    pub fn new(
        view: &'a View,
        tile: PixelRect,
        state: &RenderState,
        bodies: &[Body; 2],
        detail: Detail,
    ) -> Option<Self> {
        let rect = tile.overlap(&view.rect).filter(|_| !view.viewpoint.is_flat())?;
        let pool = state.world.pool();
        let location = EyeLocation::of(view, &pool.water);
        let mut this = Self {
            view,
            in_tile: PixelRect { left: rect.left - tile.left, top: rect.top - tile.top, ..rect },
            location,
            volume: ViewVolume::new(
                &Viewpoint { eye: location.eye, ..view.drawn_from() },
                view.pixel_angle(),
            ),
            ground: None,
            uniforms: view.uniforms(rect, &location, bodies, pool.seconds_awake() + state.seconds_ahead),
        };
        if this.sees_island() && !location.is_submerged {
            let tolerance_pixels = if detail == Detail::Full { 1.5 } else { 8.0 };
            let sees_through = location.is_underground || view.shows_cuts();
            this.ground =
                Some(VisibleGround::find(&ISLAND.heights, &mut this.volume, tolerance_pixels, sees_through));
        }
        Some(this)
    }

    /// Returns false if the eye is so far away that only the sky and the endless sea can be seen.
    pub fn sees_island(&self) -> bool {
        let reach = if self.view.viewpoint.lens.ortho_height.is_some() { 1e7 } else { 1e5 };
        self.location.pool_distance < self.view.drawn_from().lens.far.min(reach) + landscape::HALF_WIDTH
    }

    pub fn sees_pool(&self) -> bool {
        self.sees_island() && self.volume.sees(-self.volume.eye, 2.0 * HALF_WIDTH)
    }

    /// Returns false if the sun and the horizon's islands cannot be seen. They lie beyond a far plane that has been
    /// brought closer, and no ray of an orthographic lens spreads out to them.
    pub fn sees_horizon(&self) -> bool {
        let lens = self.view.viewpoint.lens;
        lens.ortho_height.is_none() && lens.far >= Lens::default().far
    }
}
