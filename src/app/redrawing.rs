//! Decides how much of the screen a frame draws. With no GPU, it leaves alone as much as it can.

use std::time::Duration;

use crate::render::{Frame, OverlayChanges, OverlayMesh, View};

/// While the world moves, the panel and its small view are not drawn again sooner than this. Their numbers cannot be
/// read any faster, and the time is better spent on the main view.
const PANEL_PERIOD: Duration = Duration::from_millis(30);
/// A view is small if the screen is more than this many times its area.
const SMALL_VIEW: i64 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Everything,
    /// All the views, and the parts of the overlay that have changed.
    Changes,
    /// Only the large views. Another frame must follow, to bring the rest up to date.
    LargeViews,
}

pub struct Redrawing {
    /// This is `None` if every frame draws everything.
    changes: Option<OverlayChanges>,
    panel_drawn_at: Duration,
}

impl Redrawing {
    /// `may_keep_pixels` must be false unless the window still holds the previous frame when the next one is drawn.
    pub fn new(may_keep_pixels: bool) -> Self {
        Self { changes: may_keep_pixels.then(OverlayChanges::default), panel_drawn_at: Duration::ZERO }
    }

    /// Chooses how much to draw, and removes from `frame` the views that are left out.
    pub fn plan(&mut self, frame: &mut Frame, now: Duration, is_moving: bool) -> Extent {
        let Some(changes) = self.changes.as_ref().filter(|_| frame.views_are_filled()) else {
            self.forget_last_frame();
            return Extent::Everything;
        };
        if is_moving && now < self.panel_drawn_at + PANEL_PERIOD && changes.has_same_views(frame) {
            let screen = i64::from(frame.size[0]) * i64::from(frame.size[1]);
            let is_large = |view: &View| i64::from(view.rect.width * view.rect.height) * SMALL_VIEW > screen;
            if frame.views.iter().any(is_large) {
                frame.views.retain(is_large);
                return Extent::LargeViews;
            }
        }
        self.panel_drawn_at = now;
        Extent::Changes
    }

    /// Makes the next frame draw all of the overlay. Call this when a texture of the overlay has changed.
    pub fn forget_last_frame(&mut self) {
        if let Some(changes) = &mut self.changes {
            changes.forget_last_frame();
        }
    }

    /// Returns the part of the overlay to draw, or `None` for all of it.
    pub fn part_of(&mut self, overlay: &OverlayMesh, frame: &Frame, extent: Extent) -> Option<OverlayMesh> {
        match extent {
            Extent::Everything => None,
            Extent::Changes => Some(self.changes.as_mut()?.since_last_frame(overlay, frame)),
            Extent::LargeViews => Some(overlay.over_views(frame)),
        }
    }
}
