//! Where each part of the screen goes. It is designed at 1280×720 points and scaled to the window.

use egui::{Rect, pos2, vec2};

use super::working;

const PANEL_WIDTH: f32 = 360.0;
const BAR_HEIGHT: f32 = 44.0;
const MARGIN: f32 = 16.0;

/// Which view gets the large area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    #[default]
    Pilot,
    Outside,
    Split,
}

impl Arrangement {
    pub const ALL: [Self; 3] = [Self::Pilot, Self::Outside, Self::Split];

    pub fn name(self) -> &'static str {
        ["pilot", "outside", "split"][self as usize]
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// The zoom at which the design just fits `size`, in steps so that resizing seldom redraws the font.
pub fn fitting_zoom(size: egui::Vec2) -> f32 {
    ((size.x / 1280.0).min(size.y / 720.0) * 20.0 + 0.01).floor() / 20.0
}

pub struct Chrome {
    pub top_bar: Rect,
    pub key_strip: Rect,
    pub working: Option<Rect>,
    pub panel: Rect,
    pub inset: Option<Rect>,
}

pub struct Layout {
    /// The large area, which holds one view or two.
    pub stage: Rect,
    pub pilot: Option<Rect>,
    pub outside: Option<Rect>,
    pub chrome: Option<Chrome>,
}

impl Layout {
    /// A screen too small for the bars and the panel does without them.
    pub fn new(screen: Rect, arrangement: Arrangement, wants_chrome: bool, has_working: bool) -> Self {
        let mut stage = screen;
        let chrome = (wants_chrome && screen.width() >= 600.0 && screen.height() >= 340.0).then(|| {
            let (left, side) = screen.split_left_right_at_x(screen.right() - PANEL_WIDTH);
            let (top_bar, rest) = left.split_top_bottom_at_y(left.top() + BAR_HEIGHT);
            let (rest, key_strip) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
            let (rest, working) =
                rest.split_top_bottom_at_y(rest.bottom() - if has_working { working::HEIGHT } else { 0.0 });
            stage = rest;

            let inset_height = (0.24 * screen.height()).min(204.0).round();
            let inset = Rect::from_min_size(
                side.min + vec2(MARGIN, 12.0),
                vec2(PANEL_WIDTH - 2.0 * MARGIN, inset_height),
            );
            let inset = Some(inset).filter(|_| arrangement != Arrangement::Split);
            let top = inset.map_or(side.top() + 12.0, |inset| inset.bottom() + 8.0);
            Chrome {
                top_bar: top_bar.shrink2(vec2(MARGIN, 0.0)),
                key_strip: key_strip.shrink2(vec2(MARGIN - 2.0, 0.0)),
                working: has_working.then(|| working.shrink2(vec2(MARGIN, 10.0))),
                // It runs to the screen's edge, where its scroll bar goes.
                panel: Rect::from_min_max(pos2(side.left() + MARGIN, top), side.max),
                inset,
            }
        });
        let inset = chrome.as_ref().and_then(|chrome| chrome.inset);
        let (pilot, outside) = match arrangement {
            Arrangement::Pilot => (Some(stage), inset),
            Arrangement::Outside => (inset, Some(stage)),
            Arrangement::Split => {
                let (left, right) = stage.split_left_right_at_x(stage.center().x.round());
                (Some(left.with_max_x(left.right() - 1.0)), Some(right.with_min_x(right.left() + 1.0)))
            }
        };
        let usable = |rect: &Rect| rect.is_positive();
        Self { stage, pilot: pilot.filter(usable), outside: outside.filter(usable), chrome }
    }
}

impl Chrome {
    pub const PANEL_CONTENT_WIDTH: f32 = PANEL_WIDTH - 2.0 * MARGIN;
}
