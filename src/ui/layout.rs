//! Where each part of the screen goes.
//!
//! The overlay is designed for 1280×720 points, and is zoomed to fit the window. On an upright phone or tablet,
//! the panel goes under the scene instead of beside it.

use egui::{Rect, Vec2, pos2, vec2};
use triad_sim::display::Arrangement;

use super::hud::space_bar;

const PANEL_WIDTH: f32 = 360.0;
const BAR_HEIGHT: f32 = 44.0;
const MARGIN: f32 = 16.0;
/// The height of one row of touch controls.
const TOUCH_ROW_HEIGHT: f32 = 48.0;
/// The least room, in points, in which every control fits with the panel beside the scene.
const MIN_SIZE_BESIDE: Vec2 = vec2(800.0, 420.0);
/// On a narrower screen, the bars and the board run under the panel too, so that they keep their room.
const NARROW_WIDTH: f32 = 1270.0;
/// A shorter side column has no room for the inset view above the matrix.
const MIN_HEIGHT_FOR_INSET: f32 = 400.0;
/// A shorter touch screen, such as a phone on its side, has no room for a board or for two rows of controls.
const MIN_TOUCH_HEIGHT: f32 = 560.0;

/// The part of the scene's area that the code editor takes.
const EDITOR_SHARE: f32 = 0.55;
const FOLDED_EDITOR_SIZE: f32 = 34.0;

/// Captions get the same height, so that the scene does not jump during a talk.
const CAPTION_HEIGHT: f32 = 124.0;
/// Under a board there is less room, so a caption of one line gets only this height.
const SHORT_CAPTION_HEIGHT: f32 = 48.0;
/// If a caption and a board would leave the scene less height than this, the board goes into the panel.
const MIN_SCENE_HEIGHT: f32 = 260.0;

/// The zoom at which the design just fits `size`. It changes in steps, so that resizing seldom redraws the fonts.
pub fn fitting_zoom(size: Vec2) -> f32 {
    ((size.x / 1280.0).min(size.y / 720.0) * 20.0 + 0.01).floor() / 20.0
}

/// The zoom for a window of `size` logical pixels, with the user's `scale` applied as far as there is room.
pub fn window_zoom(size: Vec2, scale: f32, is_touch: bool) -> f32 {
    usual_zoom(size, is_touch) * scale.min(largest_scale(size, is_touch))
}

/// The largest scale at which every control still fits.
pub fn largest_scale(size: Vec2, is_touch: bool) -> f32 {
    let needed = if is_upright_window(size, is_touch) { vec2(PANEL_WIDTH, 520.0) } else { MIN_SIZE_BESIDE };
    ((size / needed).min_elem() / usual_zoom(size, is_touch)).max(1.0)
}

/// The fitting zoom, but never so small that text cannot be read or a finger cannot hit a button.
fn usual_zoom(size: Vec2, is_touch: bool) -> f32 {
    if is_upright_window(size, is_touch) {
        (size.x / PANEL_WIDTH).min(1.0).max(size.x / 640.0).max(0.7)
    } else if is_touch {
        fitting_zoom(size).max((size.x / 800.0).min(size.y / 380.0).clamp(0.7, 1.0))
    } else {
        fitting_zoom(size).max(0.7)
    }
}

fn is_upright_window(size: Vec2, is_touch: bool) -> bool {
    size.x < size.y && (is_touch || size.x < 560.0)
}

/// How much room the browser's code editor gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EditorSize {
    #[default]
    Open,
    /// Only the button that opens it is shown.
    Folded,
}

/// What the screen has to hold.
#[derive(Clone, Copy)]
pub struct Contents<'a> {
    pub arrangement: Arrangement,
    pub shows_overlay: bool,
    pub has_top_bar: bool,
    /// Whether touch controls take the place of the key strip.
    pub is_touch: bool,
    /// Zero if there is no board.
    pub board_height: f32,
    pub has_two_cameras: bool,
    /// A race gets more of an upright screen, and leaves the panel only enough room for M.
    pub is_racing: bool,
    pub has_panel: bool,
    /// Whether a figure takes the place of every view.
    pub has_figure: bool,
    /// The shape that the pilot's view must have. Such a view is put in a small frame beside the outside view.
    pub picture_aspect: Option<f32>,
    pub caption: Option<&'a str>,
    /// Whether a large outside view has the slider of spaces under it.
    pub has_space_bar: bool,
    pub editor: Option<EditorSize>,
}

/// The parts of the screen that are not the scene.
pub struct Regions {
    pub top_bar: Option<Rect>,
    /// The key strip, or the touch controls.
    pub key_strip: Rect,
    /// An area under the scene, for what is too wide for the panel.
    pub board: Option<Rect>,
    /// Whether the board's contents go at the top of the panel, because the screen has no room for a board.
    pub is_board_in_panel: bool,
    /// It runs to the screen's right edge, where its scroll bar goes.
    pub panel: Option<Rect>,
}

pub struct Layout {
    /// The large area, which holds up to three views.
    pub main_area: Rect,
    /// The pilot's view of the first camera and of the second.
    pub pilots: [Option<Rect>; 2],
    pub outside: Option<Rect>,
    /// The size for which the projection matrix and the frustum are shown. It is that of the pilot's view. If that view
    /// is small or hidden, it is the size of the whole screen, and the small view gets the same shape.
    pub picture: Rect,
    /// The small view above the panel.
    pub inset: Option<Rect>,
    pub space_bar: Option<Rect>,
    pub caption: Option<Rect>,
    /// The page puts its code editor here.
    pub editor: Option<Rect>,
    /// `None` if the overlay is hidden, or the screen is too small for it.
    pub regions: Option<Regions>,
}

/// The parts that depend on whether the panel is beside the scene, under it, or hidden.
struct Areas {
    main_area: Rect,
    caption: Option<Rect>,
    inset: Option<Rect>,
    regions: Option<Regions>,
}

impl Layout {
    pub fn new(screen: Rect, contents: Contents) -> Self {
        let size = screen.size();
        let is_upright = size.x < size.y && size.x < MIN_SIZE_BESIDE.x - 1.0;
        let has_room = if is_upright { size.x >= 320.0 } else { size.x >= 600.0 && size.y >= 340.0 };
        let Areas { main_area, caption, mut inset, regions } =
            match (contents.shows_overlay && has_room, is_upright) {
                (false, _) => {
                    let (main_area, caption) = cut_caption(screen, contents);
                    Areas { main_area, caption, inset: None, regions: None }
                }
                (true, true) => panel_under_scene(screen, contents),
                (true, false) => panel_beside_scene(screen, contents),
            };
        let (main_area, editor) =
            cut_editor(main_area, contents.editor.filter(|_| regions.is_some()), is_upright);
        let whole_picture = if is_upright { main_area } else { screen };
        if contents.arrangement == Arrangement::Outside && !contents.has_two_cameras {
            inset = inset.map(|inset| shrunk_to_shape(inset, whole_picture.aspect_ratio()));
        }
        let (pilot, mut outside) = match contents.arrangement {
            _ if contents.has_figure => (None, None),
            _ if let Some(aspect) = contents.picture_aspect => {
                let (outside, beside) =
                    main_area.split_left_right_at_x((main_area.left() + 0.64 * main_area.width()).round());
                // The margins above and below are for the picture's titles.
                let frame = beside.shrink2(vec2(8.0, 48.0).min(beside.size() / 4.0));
                (Some(shrunk_to_shape(frame, aspect.clamp(0.1, 10.0))), Some(outside))
            }
            Arrangement::Pilot => (Some(main_area), inset),
            Arrangement::Outside => (inset, Some(main_area)),
            Arrangement::Split => halves(main_area, !contents.has_two_cameras).map(Some).into(),
        };
        let mut space_bar = None;
        if let Some(view) =
            outside.filter(|_| contents.has_space_bar && regions.is_some() && outside != inset)
        {
            (outside, space_bar) =
                <[Rect; 2]>::from(view.split_top_bottom_at_y(view.bottom() - space_bar::HEIGHT))
                    .map(Some)
                    .into();
        }
        let pilots = match pilot {
            Some(rect) if contents.has_two_cameras => halves(rect, true).map(Some),
            _ => [pilot, None],
        };
        let usable = |rect: Option<Rect>| rect.filter(Rect::is_positive);
        let picture = usable(pilots[0]).filter(|_| pilot != inset).unwrap_or(whole_picture);
        Self {
            main_area,
            pilots: pilots.map(usable),
            outside: usable(outside),
            picture,
            inset,
            space_bar,
            caption,
            editor,
            regions,
        }
    }

    pub fn has_large_outside(&self) -> bool {
        self.outside != self.inset
    }
}

/// Returns the largest rectangle with this aspect ratio that fits in the middle of `rect`.
fn shrunk_to_shape(rect: Rect, aspect: f32) -> Rect {
    Rect::from_center_size(
        rect.center(),
        rect.size().min(vec2(rect.height() * aspect, rect.width() / aspect)),
    )
}

/// Returns `area` without its caption, and the caption's place at the bottom of it.
fn cut_caption(area: Rect, contents: Contents) -> (Rect, Option<Rect>) {
    let Some(text) = contents.caption else { return (area, None) };
    let is_short = text.len() < 70 && !["\n", "$$", "\\begin", "frac"].iter().any(|tall| text.contains(tall));
    let height = if is_short && contents.board_height > 0.0 { SHORT_CAPTION_HEIGHT } else { CAPTION_HEIGHT };
    let (rest, caption) = area.split_top_bottom_at_y(area.bottom() - height.min(0.4 * area.height()).round());
    (rest, Some(caption.shrink2(vec2(MARGIN, 5.0).min(caption.size() / 2.0))))
}

/// Returns `area` without the editor, and the editor's place: left of the scene, or under it on an upright screen.
fn cut_editor(area: Rect, size: Option<EditorSize>, is_upright: bool) -> (Rect, Option<Rect>) {
    let Some(size) = size else { return (area, None) };
    let length = |whole: f32| match size {
        EditorSize::Open => (EDITOR_SHARE * whole).round(),
        EditorSize::Folded => FOLDED_EDITOR_SIZE,
    };
    if is_upright {
        let (scene, editor) = area.split_top_bottom_at_y(area.bottom() - length(area.height()));
        (scene, Some(editor))
    } else {
        let (editor, scene) = area.split_left_right_at_x(area.left() + length(area.width()));
        (scene, Some(editor))
    }
}

fn panel_beside_scene(screen: Rect, contents: Contents) -> Areas {
    let panel_left = screen.right() - if contents.has_panel { PANEL_WIDTH } else { 0.0 };
    let is_narrow = screen.width() < NARROW_WIDTH || contents.is_touch;
    let is_short_touch_screen = contents.is_touch && screen.height() < MIN_TOUCH_HEIGHT;
    let bars_area = if is_narrow { screen } else { screen.with_max_x(panel_left) };
    let (top_bar, key_strip, rest) =
        cut_bars(bars_area, contents, if is_short_touch_screen { 1.0 } else { 2.0 });
    let (rest, caption) = cut_caption(rest, contents);
    let is_crowded = caption.is_some() && rest.height() - contents.board_height < MIN_SCENE_HEIGHT;
    let is_board_in_panel =
        (is_short_touch_screen || is_crowded) && contents.board_height > 0.0 && contents.has_panel;
    let board_height = if is_board_in_panel { 0.0 } else { contents.board_height };
    let (rest, board) = rest.split_top_bottom_at_y(rest.bottom() - board_height);
    let side = if is_narrow { rest.with_min_y((rest.top() - 12.0).max(screen.top())) } else { screen }
        .with_min_x(panel_left);

    let inset_height =
        (if contents.has_two_cameras { 0.32 } else { 0.24 } * screen.height()).min(260.0).round();
    let inset =
        Rect::from_min_size(side.min + vec2(MARGIN, 12.0), vec2(PANEL_WIDTH - 2.0 * MARGIN, inset_height));
    let has_inset = contents.arrangement != Arrangement::Split
        && contents.has_panel
        && !contents.has_figure
        && side.height() >= MIN_HEIGHT_FOR_INSET
        && !is_short_touch_screen;
    let panel_top = if has_inset { inset.bottom() + 8.0 } else { side.top() + 12.0 };
    let regions = Regions {
        top_bar,
        key_strip,
        board: (board_height > 0.0).then(|| board.shrink2(vec2(MARGIN, 10.0))),
        is_board_in_panel,
        panel: contents
            .has_panel
            .then(|| Rect::from_min_max(pos2(side.left() + MARGIN, panel_top), side.max)),
    };
    Areas {
        main_area: rest.with_max_x(panel_left),
        caption,
        inset: has_inset.then_some(inset),
        regions: Some(regions),
    }
}

fn panel_under_scene(screen: Rect, contents: Contents) -> Areas {
    let (top_bar, key_strip, rest) = cut_bars(screen, contents, 2.0);
    let (rest, caption) = cut_caption(rest, contents);
    let has_board = contents.board_height > 0.0;
    let scene_share = match (has_board, contents.has_panel) {
        _ if contents.editor == Some(EditorSize::Open) => 0.68,
        (true, _) => 0.38,
        (false, true) if contents.is_racing => 0.72,
        (false, true) => 0.52,
        (false, false) => 1.0,
    };
    let (main_area, panel) = rest.split_top_bottom_at_y((rest.top() + scene_share * rest.height()).round());
    let regions = Regions {
        top_bar,
        key_strip,
        board: None,
        is_board_in_panel: has_board,
        panel: Some(Rect::from_min_max(panel.min + vec2(MARGIN, 8.0), panel.max)).filter(Rect::is_positive),
    };
    Areas { main_area, caption, inset: None, regions: Some(regions) }
}

/// Returns the top bar, the key strip, and the area between them.
fn cut_bars(area: Rect, contents: Contents, touch_rows: f32) -> (Option<Rect>, Rect, Rect) {
    let top_height = if contents.has_top_bar { BAR_HEIGHT } else { 0.0 };
    let (bottom_height, bottom_margin) = if contents.is_touch {
        (touch_rows * TOUCH_ROW_HEIGHT + 8.0, vec2(6.0, 4.0))
    } else {
        (BAR_HEIGHT, vec2(MARGIN - 2.0, 0.0))
    };
    let (top_bar, rest) = area.split_top_bottom_at_y(area.top() + top_height);
    let (rest, key_strip) = rest.split_top_bottom_at_y(rest.bottom() - bottom_height);
    let top_margin = if area.width() < 420.0 { 6.0 } else { MARGIN };
    (
        contents.has_top_bar.then(|| top_bar.shrink2(vec2(top_margin, 0.0))),
        key_strip.shrink2(bottom_margin),
        rest,
    )
}

/// Splits `rect` in two, with a thin gap between the halves.
fn halves(rect: Rect, side_by_side: bool) -> [Rect; 2] {
    let middle = rect.center().round();
    if side_by_side {
        [rect.with_max_x(middle.x - 1.0), rect.with_min_x(middle.x + 1.0)]
    } else {
        [rect.with_max_y(middle.y - 1.0), rect.with_min_y(middle.y + 1.0)]
    }
}

/// How wide the contents of a panel are, given the width that it has up to the screen's edge.
pub fn panel_content_width(available: f32) -> f32 {
    available - MARGIN
}
