//! Labels in several fonts and colours.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Color32, FontId, Galley, Rect, Response, TextFormat, Ui, WidgetInfo};
use triad_camera::rotation::Vec3;
use triad_text::numbers::{fitted, fixed};

use super::fonts::{bold, mono, plain};
use super::theme::Palette;

/// Joins pieces of text, each with its own font and colour, into one layout job.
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

/// Shows a bold title and a faint subtitle on one line, which is cut off if it is too long.
pub fn heading(ui: &mut Ui, palette: &Palette, title: &str, subtitle: &str) {
    ui.add(
        egui::Label::new(rich([(title, bold(14.0), palette.text), (subtitle, plain(14.0), palette.faint)]))
            .truncate(),
    );
}

pub fn note(ui: &mut Ui, text: &str, colour: Color32) {
    ui.label(rich([(text, plain(13.0), colour)]));
}

pub fn code(ui: &mut Ui, text: &str, colour: Color32) {
    ui.label(rich([(text, mono(12.5), colour)]));
}

/// Gives a name to something that was painted directly, so that screen readers and tests can find it.
pub fn describe(response: &Response, role: Role, label: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(role, true, label()));
}

/// Paints a rounded rectangle with `text` in its centre.
pub fn tag(painter: &egui::Painter, rect: Rect, text: Arc<Galley>, fill: Color32) {
    painter.rect_filled(rect, 4.0, fill);
    painter.galley(rect.center() - text.size() / 2.0, text, Color32::PLACEHOLDER);
}

/// Formats numbers like `(1.00, 2.00, 3.00)`.
pub fn tuple(numbers: &[f64], decimals: usize) -> String {
    format!(
        "({})",
        numbers.iter().map(|&number| fitted(number, decimals, decimals + 3)).collect::<Vec<_>>().join(", ")
    )
}

/// Formats a dot product like `a×b + c×d + e×f`, with negative factors in brackets.
pub fn sum_of_products(left: Vec3, right: Vec3) -> String {
    let factor = |value: f64| {
        let text = fixed(value, 3);
        if text.starts_with('−') { format!("({text})") } else { text }
    };
    left.iter()
        .zip(&right)
        .map(|(&a, &b)| format!("{}×{}", factor(a), factor(b)))
        .collect::<Vec<_>>()
        .join(" + ")
}
