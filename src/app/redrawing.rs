//! Decides how much of the screen a frame draws. With no GPU, it leaves alone as much as it can.

use std::time::Duration;

use crate::render::{Frame, OverlayChanges, OverlayMesh, View};

/// While the world moves, the panel and its small view are drawn only in every second frame, if frames come more often
/// than this. Their numbers cannot be read that fast, and the time is better spent on the main view.
const MAX_PANEL_DELAY: Duration = Duration::from_millis(60);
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
    /// When the previous frame was drawn, if it included the panel.
    panel_drawn_at: Option<Duration>,
}

impl Redrawing {
    /// `may_keep_pixels` must be false unless the window still holds the previous frame when the next one is drawn.
    pub fn new(may_keep_pixels: bool) -> Self {
        Self { changes: may_keep_pixels.then(OverlayChanges::default), panel_drawn_at: None }
    }

    /// Chooses how much to draw, and removes from `frame` the views that are left out.
    pub fn plan(&mut self, frame: &mut Frame, now: Duration, is_moving: bool) -> Extent {
        let Some(changes) = self.changes.as_ref().filter(|_| frame.views_are_filled()) else {
            self.forget_last_frame();
            return Extent::Everything;
        };
        let is_panel_fresh = self.panel_drawn_at.take().is_some_and(|time| now < time + MAX_PANEL_DELAY);
        if is_moving && is_panel_fresh && changes.has_same_views(frame) {
            let screen = i64::from(frame.size[0]) * i64::from(frame.size[1]);
            let is_large = |view: &View| i64::from(view.rect.width * view.rect.height) * SMALL_VIEW > screen;
            if frame.views.iter().any(is_large) {
                frame.views.retain(is_large);
                return Extent::LargeViews;
            }
        }
        self.panel_drawn_at = Some(now);
        Extent::Changes
    }

    /// Makes the next frame draw all of the overlay. Call this when a texture of the overlay has been replaced.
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
