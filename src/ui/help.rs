//! F1: every key.

use egui::Ui;

use super::theme::{Palette, bold, plain};
use super::widgets::{note, rich};

type Section = (&'static str, &'static [(&'static str, &'static str)]);

const COLUMNS: [&[Section]; 2] = [
    &[
        (
            "Fly",
            &[
                ("↑ / ↓", "pitch: nose up / down"),
                ("← / →", "yaw: nose left / right"),
                ("Q / E", "roll left / right"),
                ("PgUp / PgDn", "forward / back, also R / F"),
                ("W / S", "rise / sink along up"),
                ("A / D", "slide along right"),
                ("Shift", "three times as fast"),
                ("L", "level the wings"),
                ("Home / Backspace", "back to the start"),
                ("Drag", "turn the view under the pointer"),
                ("Wheel", "zoom: outside view, chase camera"),
            ],
        ),
        ("Other cameras", &[("Z / X", "turn the walker"), ("", "the strip shows each one's keys")]),
        (
            "Water",
            &[
                ("Space / click", "dent the centre / anywhere"),
                ("C", "calm: flat, still, no breeze"),
                ("B / P", "breeze on or off / pause"),
            ],
        ),
    ],
    &[
        (
            "Steps",
            &[
                ("Enter", "reveal, or go on"),
                ("Ctrl+Z", "undo a step, Home or an edit"),
                ("Ctrl+Y", "redo a step"),
                ("F5", "presenter mode, for clickers:"),
                ("", "PgDn is next and PgUp previous"),
            ],
        ),
        (
            "Window",
            &[
                ("V", "outside view: inset, large, split"),
                ("H", "hide the overlay"),
                ("Ctrl + / − / 0", "larger, smaller or usual text"),
                ("F11", "full screen"),
                ("F12", "save a screenshot"),
                ("Ctrl+S", "save the flight so far"),
                ("Ctrl+V", "explain a copied matrix"),
                ("Esc", "stop playing or presenting"),
                ("F1", "this list"),
                ("Ctrl+Q", "quit"),
            ],
        ),
    ],
];

/// Gives whether it should stay open.
pub fn show(context: &egui::Context, stage: egui::Rect, palette: &Palette) -> bool {
    let id = egui::Id::unique("help");
    let area = egui::Modal::default_area(id)
        .anchor(egui::Align2::CENTER_CENTER, stage.center() - context.content_rect().center());
    let frame = egui::Frame::window(&context.global_style()).inner_margin(22).corner_radius(10);
    let room = context.content_rect().size() - egui::vec2(60.0, 60.0);
    let modal = egui::Modal::new(id).area(area).frame(frame).backdrop_color(egui::Color32::TRANSPARENT).show(context, |ui| {
        egui::ScrollArea::both().max_width(room.x).max_height(room.y).min_scrolled_height(room.y).min_scrolled_width(room.x).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                for (index, sections) in COLUMNS.into_iter().enumerate() {
                    egui::Grid::new(index).spacing([16.0, 6.0]).show(ui, |ui| sections.iter().for_each(|section| rows(ui, palette, section)));
                    ui.add_space(16.0);
                }
            });
            ui.add_space(10.0);
            note(ui, "Letters are places on a US keyboard, so every layout flies with the same fingers. F1 or Esc closes this.", palette.faint);
        });
    });
    !modal.should_close()
}

fn rows(ui: &mut Ui, palette: &Palette, (title, keys): &Section) {
    ui.label(rich([(*title, bold(17.0), palette.accent)]));
    ui.end_row();
    for (key, action) in *keys {
        ui.label(rich([(super::words::key_label(key).as_str(), bold(14.0), palette.text)]));
        ui.label(rich([(*action, plain(14.0), palette.faint)]));
        ui.end_row();
    }
}
