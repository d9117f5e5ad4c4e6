//! Where each part of the screen goes. It is designed at 1280×720 points and scaled to the window.

use egui::{Rect, pos2, vec2};
use triad_sim::arrangement::Arrangement;

const PANEL_WIDTH: f32 = 360.0;
const BAR_HEIGHT: f32 = 44.0;
const MARGIN: f32 = 16.0;
/// On a narrower screen, the bars and the board run under the panel too, so that they keep their room.
const NARROW_WIDTH: f32 = 1270.0;
/// A shorter side column has no room for the inset view above the matrix.
const MIN_HEIGHT_FOR_INSET: f32 = 400.0;

/// The zoom at which the design just fits `size`, in steps so that resizing seldom redraws the font.
pub fn fitting_zoom(size: egui::Vec2) -> f32 {
    ((size.x / 1280.0).min(size.y / 720.0) * 20.0 + 0.01).floor() / 20.0
}

/// The fitting zoom times the user's `scale`, but never so small as to be illegible, nor so large that parts fall off.
pub fn window_zoom(size: egui::Vec2, scale: f32) -> f32 {
    usual_zoom(size) * scale.min(largest_scale(size))
}

/// The largest scale that leaves the overlay 800×420 points, which every control needs to fit.
pub fn largest_scale(size: egui::Vec2) -> f32 {
    ((size.x / 800.0).min(size.y / 420.0) / usual_zoom(size)).max(1.0)
}

fn usual_zoom(size: egui::Vec2) -> f32 {
    fitting_zoom(size).max(0.7)
}

pub struct Regions {
    pub top_bar: Rect,
    pub key_strip: Rect,
    /// Under the stage, for what is too wide for the panel.
    pub board: Option<Rect>,
    pub panel: Rect,
    pub inset: Option<Rect>,
}

pub struct Layout {
    /// The large area, which holds up to three views.
    pub main_area: Rect,
    /// One for each seat.
    pub pilots: [Option<Rect>; 2],
    pub outside: Option<Rect>,
    pub regions: Option<Regions>,
}

impl Layout {
    /// A screen too small for the bars and the panel does without them.
    pub fn new(
        screen: Rect,
        arrangement: Arrangement,
        shows_overlay: bool,
        board_height: f32,
        is_comparing: bool,
    ) -> Self {
        let mut main_area = screen;
        let regions = (shows_overlay && screen.width() >= 600.0 && screen.height() >= 340.0).then(|| {
            let panel_left = screen.right() - PANEL_WIDTH;
            let is_narrow = screen.width() < NARROW_WIDTH;
            let bars_area = if is_narrow { screen } else { screen.with_max_x(panel_left) };
            let (top_bar, rest) = bars_area.split_top_bottom_at_y(bars_area.top() + BAR_HEIGHT);
            let (rest, key_strip) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
            let (rest, board) = rest.split_top_bottom_at_y(rest.bottom() - board_height);
            main_area = rest.with_max_x(panel_left);
            let side =
                if is_narrow { rest.with_min_y(rest.top() - 12.0) } else { screen }.with_min_x(panel_left);

            let inset_height = (if is_comparing { 0.32 } else { 0.24 } * screen.height()).min(260.0).round();
            let inset = Rect::from_min_size(
                side.min + vec2(MARGIN, 12.0),
                vec2(PANEL_WIDTH - 2.0 * MARGIN, inset_height),
            );
            let inset = Some(inset)
                .filter(|_| arrangement != Arrangement::Split && side.height() >= MIN_HEIGHT_FOR_INSET);
            let top = inset.map_or(side.top() + 12.0, |inset| inset.bottom() + 8.0);
            Regions {
                top_bar: top_bar.shrink2(vec2(MARGIN, 0.0)),
                key_strip: key_strip.shrink2(vec2(MARGIN - 2.0, 0.0)),
                board: (board_height > 0.0).then(|| board.shrink2(vec2(MARGIN, 10.0))),
                // It runs to the screen's edge, where its scroll bar goes.
                panel: Rect::from_min_max(pos2(side.left() + MARGIN, top), side.max),
                inset,
            }
        });
        let inset = regions.as_ref().and_then(|regions| regions.inset);
        let (pilot, outside) = match arrangement {
            Arrangement::Pilot => (Some(main_area), inset),
            Arrangement::Outside => (inset, Some(main_area)),
            Arrangement::Split => halves(main_area, !is_comparing).map(Some).into(),
        };
        let pilots = match pilot {
            Some(rect) if is_comparing => halves(rect, true).map(Some),
            _ => [pilot, None],
        };
        let usable = |rect: Option<Rect>| rect.filter(Rect::is_positive);
        Self { main_area, pilots: pilots.map(usable), outside: usable(outside), regions }
    }
}

/// With a thin gap between.
fn halves(rect: Rect, side_by_side: bool) -> [Rect; 2] {
    let middle = rect.center().round();
    if side_by_side {
        [rect.with_max_x(middle.x - 1.0), rect.with_min_x(middle.x + 1.0)]
    } else {
        [rect.with_max_y(middle.y - 1.0), rect.with_min_y(middle.y + 1.0)]
    }
}

impl Regions {
    pub const PANEL_CONTENT_WIDTH: f32 = PANEL_WIDTH - 2.0 * MARGIN;
}
