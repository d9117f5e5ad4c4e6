//! Collapsible sections, menus and titled boxes.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Align2, Color32, PopupCloseBehavior, Sense, Stroke, TextFormat, Ui, vec2};

use super::fonts::{bold, mono, plain};
use super::text::{describe, rich};
use super::theme::Palette;

/// Returns whether the user has opened the collapsible section with this title.
pub fn is_unfolded(ui: &Ui, title: &str) -> bool {
    ui.data(|data| data.get_temp(egui::Id::unique(title))).unwrap_or(false)
}

/// Shows a collapsible section, which starts closed. `summary` is shown beside the title whether it is open or not.
pub fn fold(
    ui: &mut Ui,
    palette: &Palette,
    is_held_open: bool,
    title: &str,
    summary: (&str, Color32),
    body: impl FnOnce(&mut Ui),
) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::click());
    let mut is_open = is_unfolded(ui, title);
    if response.clicked() && !is_held_open {
        is_open = !is_open;
    }
    ui.data_mut(|data| data.insert_temp(egui::Id::unique(title), is_open));
    let is_open = is_open || is_held_open;
    let colour = if response.hovered() { palette.accent } else { palette.text };
    let painter = ui.painter();
    painter.hline(rect.x_range(), rect.top() - 2.0, Stroke::new(1.0, palette.line));
    painter.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        if is_open { "▼" } else { "▶" },
        plain(8.0),
        palette.faint,
    );
    painter.text(rect.left_center() + vec2(14.0, 0.0), Align2::LEFT_CENTER, title, plain(14.0), colour);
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

/// Shows a flat button with a menu. The menu opens down and to the left, so that it does not cover the panel.
/// Returns what `content` returns, or `None` while the menu is closed.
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
    let close_behavior = if closes_on_click {
        PopupCloseBehavior::CloseOnClick
    } else {
        PopupCloseBehavior::CloseOnClickOutside
    };
    let shown = egui::Popup::menu(&button)
        .align(egui::RectAlign::BOTTOM_END)
        .close_behavior(close_behavior)
        .show(|ui| {
            ui.reset_style();
            let max_height = ui.ctx().content_rect().height() - button.rect.bottom() - 40.0;
            egui::ScrollArea::vertical()
                .max_height(max_height)
                .min_scrolled_height(max_height)
                .show(ui, content)
                .inner
        });
    shown.map(|shown| shown.inner)
}

/// Shows a box with a title. The border and the title are drawn in `colour`.
pub fn card(ui: &mut Ui, colour: Color32, title: &str, body: impl FnOnce(&mut Ui)) {
    egui::Frame::new().stroke((1.5, colour)).corner_radius(6).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(rich([(title, bold(14.0), colour)]));
        body(ui);
    });
    ui.add_space(3.0);
}

/// Lays out `contents` from left to right if there is room for that, and otherwise from top to bottom.
pub fn side_by_side_if(ui: &mut Ui, has_room: bool, contents: impl FnOnce(&mut Ui)) {
    if has_room {
        ui.horizontal_top(contents);
    } else {
        ui.vertical(contents);
    }
}
