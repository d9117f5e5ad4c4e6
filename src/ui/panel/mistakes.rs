//! Choosing a camera and its mistakes, and reading about those.

use egui::{Button, Ui};
use triad_check::fault::{CameraPart, Fault, Faults};
use triad_sim::any_camera::{Camera, CameraKind};
use triad_sim::input::Command;

use crate::ui::widgets::fonts::{mono, plain};
use crate::ui::widgets::theme::Palette;
use crate::ui::widgets::{card, heading, menu, note, rich};

const GROUPS: [(&str, &[CameraPart]); 2] = [
    ("Turning and moving", &[CameraPart::Turn, CameraPart::Move]),
    ("Building the view", &[CameraPart::Basis, CameraPart::View]),
];

pub fn camera_menu(ui: &mut Ui, palette: &Palette, prefix: &str, camera: &Camera) -> Option<Command> {
    const STORES: [&str; 6] = [
        "an eye and nine numbers",
        "an eye and four numbers",
        "an eye and three angles",
        "an eye and a target",
        "a place and one heading",
        "a player to follow",
    ];
    let title =
        rich([(prefix, plain(14.0), palette.faint), (camera.kind().title(), plain(14.0), palette.text)]);
    let chosen = menu(ui, palette, title, true, |ui| {
        let row = |(kind, stores): (CameraKind, &str)| {
            let button = Button::selectable(kind == camera.kind(), kind.title()).right_text(rich([(
                stores,
                plain(13.0),
                if kind == camera.kind() { palette.text } else { palette.faint },
            )]));
            ui.add(button.min_size(egui::vec2(270.0, 26.0))).clicked().then_some(Command::Camera(kind))
        };
        CameraKind::ALL.into_iter().zip(STORES).filter_map(row).last()
    });
    chosen.flatten()
}

pub fn mistakes_menu(ui: &mut Ui, palette: &Palette, faults: Faults) -> Option<Command> {
    let (title, ink) = match faults.len() {
        0 => ("Mistakes".to_owned(), palette.faint),
        count => (format!("Mistakes: {count}"), palette.warning),
    };
    let mut command = None;
    menu(ui, palette, rich([(title.as_str(), plain(14.0), ink)]), false, |ui| {
        ui.horizontal_top(|ui| {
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
        note(ui, "Mistakes are made in the matrix camera.", palette.faint);
    });
    command
}

/// For each mistake that is on: what you see, why, and the wrong line beside the right one.
pub fn explain(ui: &mut Ui, palette: &Palette, faults: Faults) {
    for entry in faults.iter().map(Fault::entry) {
        card(ui, palette.warning, entry.name, |ui| {
            note(ui, entry.symptom, palette.text);
            note(ui, entry.cause, palette.faint);
            for (verdict, code, ink) in
                [("wrong ", entry.wrong_code, palette.axes[0]), ("fixed ", entry.right_code, palette.axes[1])]
            {
                ui.label(rich([
                    (verdict, mono(12.0), palette.faint),
                    (&code.replace('\n', "\n      "), mono(12.0), ink),
                ]));
            }
        });
    }
}
