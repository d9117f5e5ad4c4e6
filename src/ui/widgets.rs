//! Small pieces that the panels share.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{
    Align2, Color32, FontId, Galley, PopupCloseBehavior, Rect, Response, Sense, Stroke, TextFormat, Ui,
    WidgetInfo, pos2, vec2,
};

use super::notices;
use super::theme::{Palette, bold, mono, plain};
use crate::flight;
use crate::numbers::{fitted, fixed};
use crate::rotation::{Mat3, Vec3};

/// One run of text in several fonts and colours.
pub fn rich<'a>(parts: impl IntoIterator<Item = (&'a str, FontId, Color32)>) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (text, font, colour) in parts {
        for (run, font) in super::fonts::runs(text, font) {
            job.append(
                run,
                0.0,
                TextFormat { valign: egui::Align::Center, ..TextFormat::simple(font, colour) },
            );
        }
    }
    job
}

pub fn heading(ui: &mut Ui, palette: &Palette, title: &str, rest: &str) {
    ui.add(
        egui::Label::new(rich([(title, bold(14.0), palette.text), (rest, plain(14.0), palette.faint)]))
            .truncate(),
    );
}

pub fn note(ui: &mut Ui, text: &str, colour: Color32) {
    ui.label(rich([(text, plain(13.0), colour)]));
}

pub fn code(ui: &mut Ui, text: &str, colour: Color32) {
    ui.label(rich([(text, mono(12.5), colour)]));
}

/// Names something painted, for screen readers and tests.
pub fn describe(response: &Response, role: Role, label: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(role, true, label()));
}

/// A small card with text in its middle.
pub fn tag(painter: &egui::Painter, rect: Rect, text: Arc<Galley>, fill: Color32) {
    painter.rect_filled(rect, 4.0, fill);
    painter.galley(rect.center() - text.size() / 2.0, text, Color32::PLACEHOLDER);
}

/// A number that can be dragged, or clicked and typed. Gives the new value, if any.
pub struct Editable {
    pub value: f64,
    pub decimals: usize,
    /// In characters.
    pub width: usize,
    /// Per point dragged.
    pub speed: f64,
    pub range: RangeInclusive<f64>,
}

impl Editable {
    pub fn any(value: f64, decimals: usize, width: usize, speed: f64) -> Self {
        let largest = crate::input::Command::LARGEST_NUMBER;
        Self { value, decimals, width, speed, range: -largest..=largest }
    }

    #[must_use]
    pub fn within(self, range: RangeInclusive<f64>) -> Self {
        Self { range, ..self }
    }

    /// `add` puts the widget into the layout.
    pub fn show(self, name: &str, add: impl FnOnce(egui::DragValue) -> Response) -> Option<f64> {
        let Self { value, decimals, width, speed, range } = self;
        let (mut edited, shown) = (value, fitted(value, decimals, width));
        // The box hands back its rounded text when it closes, and that is no edit.
        let mistake = Cell::new(None);
        let parse = |text: &str| {
            let edit = Some(text).filter(|text| text.trim() != shown.trim())?;
            flight::typed_number(edit, range.clone()).map_err(|cause| mistake.set(Some(cause))).ok()
        };
        let widget = egui::DragValue::new(&mut edited)
            .speed(speed)
            .range(range.clone())
            .clamp_existing_to_range(false)
            .max_decimals(decimals)
            .update_while_editing(false)
            .clip_text(true)
            .custom_formatter(|number, _| fitted(number, decimals, width))
            .custom_parser(parse);
        let response = add(widget);
        response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
        if let Some(cause) = mistake.take() {
            notices::leave_news(&response.ctx, format!("{name} is unchanged: {cause}"));
        }
        (edited != value).then_some(edited)
    }
}

/// A matrix or a column in brackets.
pub struct Grid<'a> {
    pub name: &'a str,
    /// By rows, each already as wide as the rest.
    pub cells: Vec<String>,
    pub row_colours: &'a [Color32],
    pub font_size: f32,
}

impl<'a> Grid<'a> {
    pub fn new(
        name: &'a str,
        by_rows: &[f64],
        decimals: usize,
        width: usize,
        row_colours: &'a [Color32],
    ) -> Self {
        Self {
            name,
            cells: by_rows.iter().map(|&value| fitted(value, decimals, width)).collect(),
            row_colours,
            font_size: 13.0,
        }
    }

    pub fn matrix(name: &'a str, m: &Mat3, decimals: usize, row_colours: &'a [Color32]) -> Self {
        Self::new(name, m.transpose().as_slice(), decimals, decimals + 3, row_colours)
    }

    pub fn column(name: &'a str, v: Vec3, decimals: usize, row_colours: &'a [Color32]) -> Self {
        Self::new(name, v.as_slice(), decimals, 7, row_colours)
    }

    #[must_use]
    pub fn sized(self, font_size: f32) -> Self {
        Self { font_size, ..self }
    }

    /// Gives the response and the area that the cells share evenly.
    pub fn show(self, ui: &mut Ui, palette: &Palette) -> (Response, Rect) {
        let rows: Vec<String> =
            self.cells.chunks(self.cells.len() / self.row_colours.len()).map(|row| row.join(" ")).collect();
        // A monospaced glyph is 0.6 of its size wide.
        let (row_height, width) =
            ((1.28 * self.font_size).round(), 0.6 * self.font_size * rows[0].chars().count() as f32);
        let (rect, response) = ui.allocate_exact_size(
            vec2(width.round() + 10.0, row_height * rows.len() as f32 + 2.0),
            Sense::hover(),
        );
        let inside = rect.shrink2(vec2(4.0, 1.0));
        for (index, (row, &colour)) in rows.iter().zip(self.row_colours).enumerate() {
            let at = pos2(inside.left(), inside.top() + row_height * (index as f32 + 0.5));
            ui.painter().text(at, Align2::LEFT_CENTER, row, mono(self.font_size), colour);
        }
        let stroke = Stroke::new(1.0, palette.faint);
        for (x, tip) in [(rect.left(), 4.0), (rect.right(), -4.0)] {
            ui.painter().vline(x, rect.y_range(), stroke);
            for y in [rect.top(), rect.bottom()] {
                ui.painter().hline(egui::Rangef::new(x, x + tip).as_positive(), y, stroke);
            }
        }
        describe(&response, Role::Label, || {
            let rows = rows.iter().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
            format!("{}: {}", self.name, rows.collect::<Vec<_>>().join("; "))
        });
        (response, inside)
    }
}

/// A row of grids and operators, `height` high, centred on one line.
pub fn equation(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        egui::Layout::left_to_right(egui::Align::Center),
        add,
    );
}

pub fn operator(ui: &mut Ui, palette: &Palette, sign: &str) {
    ui.label(rich([(sign, plain(15.0), palette.text)]));
}

pub fn is_unfolded(ui: &Ui, title: &str) -> bool {
    ui.data(|data| data.get_temp(egui::Id::unique(title))).unwrap_or(false)
}

/// A section that is folded away until asked for, with a summary that shows either way.
pub fn fold(
    ui: &mut Ui,
    palette: &Palette,
    is_held_open: bool,
    title: &str,
    summary: (&str, Color32),
    body: impl FnOnce(&mut Ui),
) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::click());
    let is_open = is_unfolded(ui, title) != (response.clicked() && !is_held_open);
    ui.data_mut(|data| data.insert_temp(egui::Id::unique(title), is_open));
    let is_open = is_open || is_held_open;
    let ink = if response.hovered() { palette.accent } else { palette.text };
    let painter = ui.painter();
    painter.hline(rect.x_range(), rect.top() - 2.0, Stroke::new(1.0, palette.line));
    painter.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        if is_open { "▼" } else { "▶" },
        plain(8.0),
        palette.faint,
    );
    painter.text(rect.left_center() + vec2(14.0, 0.0), Align2::LEFT_CENTER, title, plain(14.0), ink);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, summary.0, mono(12.0), summary.1);
    describe(&response, Role::Button, || format!("{title}: {}", summary.0));
    if is_open {
        let shown = ui.scope(body).response.rect;
        ui.add_space(6.0);
        if response.clicked() {
            ui.scroll_to_rect(shown.union(rect), None);
        }
    }
}

/// `(1.00, 2.00, 3.00)`.
pub fn tuple(numbers: &[f64], decimals: usize) -> String {
    format!(
        "({})",
        numbers.iter().map(|&number| fitted(number, decimals, decimals + 3)).collect::<Vec<_>>().join(", ")
    )
}

/// `a×b + c×d + e×f`, with negative factors in brackets.
pub fn sum_of_products(left: Vec3, right: Vec3) -> String {
    let factor = |value: f64| {
        Some(fixed(value, 3))
            .filter(|text| !text.starts_with('−'))
            .unwrap_or_else(|| format!("({})", fixed(value, 3)))
    };
    left.iter()
        .zip(&right)
        .map(|(&a, &b)| format!("{}×{}", factor(a), factor(b)))
        .collect::<Vec<_>>()
        .join(" + ")
}

/// A flat button with a menu that opens down and to the left, clear of the panel.
pub fn menu<R>(
    ui: &mut Ui,
    palette: &Palette,
    mut title: LayoutJob,
    closes_on_click: bool,
    content: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    title.append(
        " ▼",
        0.0,
        TextFormat { valign: egui::Align::Center, ..TextFormat::simple(plain(8.0), palette.faint) },
    );
    let button = ui.add(egui::Button::new(title).frame_when_inactive(false));
    let closing = if closes_on_click {
        PopupCloseBehavior::CloseOnClick
    } else {
        PopupCloseBehavior::CloseOnClickOutside
    };
    let shown =
        egui::Popup::menu(&button).align(egui::RectAlign::BOTTOM_END).close_behavior(closing).show(|ui| {
            ui.reset_style();
            let room = ui.ctx().content_rect().height() - button.rect.bottom() - 40.0;
            egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, content).inner
        });
    shown.map(|shown| shown.inner)
}

/// A titled box in a colour that says how things stand.
pub fn card(ui: &mut Ui, ink: Color32, title: &str, body: impl FnOnce(&mut Ui)) {
    egui::Frame::new().stroke((1.5, ink)).corner_radius(6).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(rich([(title, bold(14.0), ink)]));
        body(ui);
    });
    ui.add_space(3.0);
}
