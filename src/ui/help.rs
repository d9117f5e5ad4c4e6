//! The help page, which lists every key.

use egui::Ui;
use triad_sim::input::{KEY_TABLE, KeyMap, Section};

use super::widgets::fonts::{bold, plain};
use super::widgets::theme::Palette;
use super::widgets::{note, rich, side_by_side_if};

/// How many sections of the table go in the left column.
const LEFT_SECTIONS: usize = 3;

/// Shows the page, and returns whether it should stay open.
pub fn show(context: &egui::Context, main_area: egui::Rect, palette: &Palette, key_map: KeyMap) -> bool {
    let id = egui::Id::unique("help");
    let area = egui::Modal::default_area(id)
        .anchor(egui::Align2::CENTER_CENTER, main_area.center() - context.content_rect().center());
    let frame = egui::Frame::window(&context.global_style()).inner_margin(22).corner_radius(10);
    let room = context.content_rect().size() - egui::vec2(60.0, 60.0);
    let modal = egui::Modal::new(id).area(area).frame(frame).backdrop_color(egui::Color32::TRANSPARENT);
    let scroll = egui::ScrollArea::both().max_width(room.x).max_height(room.y);
    let scroll = scroll.min_scrolled_width(room.x).min_scrolled_height(room.y);
    !modal.show(context, |ui| scroll.show(ui, |ui| contents(ui, palette, key_map))).should_close()
}

fn contents(ui: &mut Ui, palette: &Palette, key_map: KeyMap) {
    let (left, right) = KEY_TABLE.split_at(LEFT_SECTIONS);
    side_by_side_if(ui, ui.ctx().content_rect().width() >= 700.0, |ui| {
        for (name, sections) in [("left", left), ("right", right)] {
            egui::Grid::new(name).spacing([16.0, 6.0]).show(ui, |ui| {
                for section in sections {
                    rows(ui, palette, key_map, section);
                }
            });
            ui.add_space(16.0);
        }
    });
    ui.add_space(10.0);
    let footnote = "Letters mean positions on a US keyboard, so the keys are in the same place on every layout. Press Esc to close this.";
    note(ui, footnote, palette.faint);
}

fn rows(ui: &mut Ui, palette: &Palette, key_map: KeyMap, section: &Section) {
    ui.label(rich([(section.title, bold(17.0), palette.accent)]));
    ui.end_row();
    for row in section.rows {
        let Some(labels) = key_map.labels(row) else { continue };
        ui.label(rich([(labels.as_str(), bold(14.0), palette.text)]));
        ui.label(rich([(row.help, plain(14.0), palette.faint)]));
        ui.end_row();
    }
}
