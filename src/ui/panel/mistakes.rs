//! The menus that choose a camera and its mistakes, and the cards that explain those mistakes.

use egui::{Button, Ui};
use triad_check::fault::{CameraPart, Fault, Faults};
use triad_sim::any_camera::{Camera, CameraKind};
use triad_sim::input::Command;

use crate::ui::widgets::fonts::{mono, plain};
use crate::ui::widgets::theme::Palette;
use crate::ui::widgets::{card, heading, menu, note, rich, side_by_side_if};

/// The columns of the mistakes menu. Each has a title, and the parts of the camera whose mistakes it lists.
const GROUPS: [(&str, &[CameraPart]); 2] = [
    ("Turning and moving", &[CameraPart::Turn, CameraPart::Move]),
    ("Building the view", &[CameraPart::Basis, CameraPart::View]),
];

/// Says what a kind of camera stores.
fn stored_values(kind: CameraKind) -> &'static str {
    match kind {
        CameraKind::Matrix => "an eye and nine numbers",
        CameraKind::Quaternion => "an eye and four numbers",
        CameraKind::Euler => "an eye and three angles",
        CameraKind::LookAt => "an eye and a target",
        CameraKind::Walker => "a position and a heading",
        CameraKind::Chase => "a player to follow",
    }
}

/// Shows the menu of camera kinds, and returns a command if one was chosen. The menu's title starts with `prefix`.
pub fn camera_menu(ui: &mut Ui, palette: &Palette, prefix: &str, camera: &Camera) -> Option<Command> {
    let title =
        rich([(prefix, plain(14.0), palette.faint), (camera.kind().title(), plain(14.0), palette.text)]);
    let mut command = None;
    menu(ui, palette, title, true, |ui| {
        for kind in CameraKind::ALL {
            let is_current = kind == camera.kind();
            let colour = if is_current { palette.text } else { palette.faint };
            let button = Button::selectable(is_current, kind.title()).right_text(rich([(
                stored_values(kind),
                plain(13.0),
                colour,
            )]));
            if ui.add(button.min_size(egui::vec2(270.0, 26.0))).clicked() {
                command = Some(Command::Camera(kind));
            }
        }
    });
    command
}

/// Shows the menu of mistakes, and returns a command if one was switched on or off.
pub fn mistakes_menu(ui: &mut Ui, palette: &Palette, faults: Faults) -> Option<Command> {
    let (title, colour) = match faults.len() {
        0 => ("Mistakes".to_owned(), palette.faint),
        count => (format!("Mistakes: {count}"), palette.warning),
    };
    let mut command = None;
    menu(ui, palette, rich([(title.as_str(), plain(14.0), colour)]), false, |ui| {
        side_by_side_if(ui, ui.ctx().content_rect().width() >= 580.0, |ui| {
            for (title, parts) in GROUPS {
                ui.vertical(|ui| {
                    ui.set_width(256.0);
                    heading(ui, palette, title, "");
                    for entry in Fault::all().map(Fault::entry).filter(|entry| parts.contains(&entry.part)) {
                        let mut is_on = faults.contains(entry.fault);
                        if ui.checkbox(&mut is_on, entry.name).on_hover_text(entry.symptom).changed() {
                            command = Some(Command::Fault(entry.fault, is_on));
                        }
                    }
                });
            }
        });
        note(ui, "Mistakes apply to the matrix camera.", palette.faint);
    });
    command
}

/// Shows a card for each mistake that is on, with its symptom, its cause, the wrong code and the corrected code.
pub fn explain(ui: &mut Ui, palette: &Palette, faults: Faults) {
    for entry in faults.iter().map(Fault::entry) {
        card(ui, palette.warning, entry.name, |ui| {
            note(ui, entry.symptom, palette.text);
            note(ui, entry.cause, palette.faint);
            for (verdict, code, colour) in
                [("wrong ", entry.wrong_code, palette.axes[0]), ("fixed ", entry.right_code, palette.axes[1])]
            {
                ui.label(rich([
                    (verdict, mono(12.0), palette.faint),
                    (&code.replace('\n', "\n      "), mono(12.0), colour),
                ]));
            }
        });
    }
}
