//! Lays out a lesson's text. The markup is `code`, **bold**, and a blank line between paragraphs.

use egui::Ui;
use egui::text::LayoutJob;
use triad_camera::rotation::Axis;

use crate::ui::widgets::fonts::{bold, mono, plain};
use crate::ui::widgets::rich;
use crate::ui::widgets::theme::Palette;

pub fn show(ui: &mut Ui, palette: &Palette, text: &str, size: f32) {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    for paragraph in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        ui.label(line(palette, &paragraph.join(" "), size));
    }
}

/// Lays out one paragraph. Code such as `up` or `up.y`, which names a row of M, is drawn in that row's colour.
pub fn line(palette: &Palette, text: &str, size: f32) -> LayoutJob {
    // Every second piece is code. Its spaces become no-break spaces, so that it stays on one line.
    let pieces: Vec<String> = text
        .split('`')
        .enumerate()
        .map(|(index, piece)| if index % 2 == 1 { piece.replace(' ', "\u{a0}") } else { piece.into() })
        .collect();
    let mut parts = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        if index % 2 == 1 {
            let name = piece.split('.').next().unwrap_or_default();
            let axis_colour =
                Axis::ALL.into_iter().find(|axis| axis.name() == name).map(|axis| palette.axis(axis));
            let colour = axis_colour.unwrap_or(if name == "target" { palette.target } else { palette.text });
            parts.push((piece.as_str(), mono(size - 1.0), colour));
        } else {
            let font = |index: usize| if index % 2 == 1 { bold(size) } else { plain(size) };
            parts.extend(piece.split("**").enumerate().map(|(index, run)| (run, font(index), palette.text)));
        }
    }
    rich(parts)
}
