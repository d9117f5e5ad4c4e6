//! The strip of keys, which light while held.

use egui::accesskit::Role;
use egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use super::theme::{Palette, plain};
use super::widgets::describe;
use crate::camera::CameraKind;
use crate::input::{Key, Keys};
use crate::simulator::{Mode, Simulator};

/// A label, and the keys that light it.
type Cap = (&'static str, &'static [Key]);
type Group = (&'static [Cap], &'static str);

const PITCH: Group = (&[("↑", &[Key::Up]), ("↓", &[Key::Down])], "pitch");
const YAW: Group = (&[("←", &[Key::Left]), ("→", &[Key::Right])], "yaw");
const ROLL: Group = (&[("Q", &[Key::Q]), ("E", &[Key::E])], "roll");
const FLY: Group = (&[("PgUp", &[Key::PageUp, Key::R]), ("PgDn", &[Key::PageDown, Key::F])], "fly");
const RISE: Group = (&[("W", &[Key::W]), ("S", &[Key::S])], "rise");
const SLIDE: Group = (&[("A", &[Key::A]), ("D", &[Key::D])], "slide");
const SPLASH: Group = (&[("Space", &[Key::Space])], "splash");
const HOME: Group = (&[("Home", &[Key::Home])], "");
const HELP: Group = (&[("F1", &[])], "keys");

const CALM: Group = (&[("C", &[Key::C])], "calm");
const EITHER_HAND: Group = (
    &[
        ("W", &[Key::W, Key::Up]),
        ("A", &[Key::A, Key::Left]),
        ("S", &[Key::S, Key::Down]),
        ("D", &[Key::D, Key::Right]),
    ],
    "or arrows: move",
);

/// For when the cameras on show are not the user's to fly.
pub const WATCHING: [Group; 2] = [(&[("V", &[])], "see both from outside"), SPLASH];

/// For the keys that are in force.
pub fn groups(simulator: &Simulator) -> Vec<Group> {
    let mode = if simulator.is_presenting() { Mode::Present } else { simulator.mode() };
    let camera = if simulator.step_degrees().is_some() {
        CameraKind::Matrix
    } else {
        simulator.world().fleet().keys_of()
    };
    let fly = if mode == Mode::Present {
        (&[("R", &[Key::R] as &[Key]), ("F", &[Key::F])] as &[Cap], "fly")
    } else {
        FLY
    };
    let own: &[Group] = match camera {
        CameraKind::LookAt => &[EITHER_HAND, (&[("Drag", &[])], "turn")],
        CameraKind::Walker => {
            &[(PITCH.0, "advance"), (YAW.0, "sidestep"), (&[("Z", &[Key::Z]), ("X", &[Key::X])], "turn")]
        }
        CameraKind::Chase => &[EITHER_HAND, (ROLL.0, "or drag: swing"), (&[("Wheel", &[])], "closer")],
        _ => &[PITCH, YAW, ROLL, fly, RISE, SLIDE],
    };
    match mode {
        Mode::Fly if simulator.sitting().is_some() => [own, &[(&[("Enter", &[])], "next")]].concat(),
        Mode::Fly => [own, &[SPLASH, CALM]].concat(),
        Mode::Step => [own, &[(&[("Ctrl+Z", &[])], "undo"), (&[("Enter", &[])], "go on")]].concat(),
        Mode::Present => [
            &[
                (&[("PgDn", &[] as &[Key])] as &[Cap], "next"),
                (&[("PgUp", &[])], "previous"),
                (&[("F5", &[])], "leave"),
            ],
            own,
        ]
        .concat(),
    }
}

/// The two keys at the right end of the strip are also buttons.
pub enum Clicked {
    Home,
    Help,
}

/// Groups that do not fit are left out, but the two buttons never are.
pub fn show(ui: &Ui, rect: Rect, palette: &Palette, groups: &[Group], held: Keys) -> Option<Clicked> {
    let text_width =
        |text: &str| ui.painter().layout_no_wrap(text.into(), plain(13.0), palette.text).size().x.ceil();
    let cap_width = |label: &str| (text_width(&super::words::key_label(label)) + 12.0).max(22.0);
    let width = |(caps, action): &Group| {
        caps.iter().map(|cap| cap_width(cap.0) + 2.0).sum::<f32>() + text_width(action) + 3.0
    };
    let draw = |(caps, action): &Group, mut left: f32, tooltip: Option<&str>| {
        let mut is_clicked = false;
        for &(label, keys) in *caps {
            let cap = Rect::from_min_size(pos2(left, rect.center().y - 11.0), vec2(cap_width(label), 22.0));
            let is_lit = keys.iter().any(|&key| held.has(key));
            let (fill, ink) =
                if is_lit { (palette.accent, palette.background) } else { (palette.raised, palette.text) };
            ui.painter().rect_filled(cap, 4.0, fill);
            ui.painter().text(
                cap.center(),
                Align2::CENTER_CENTER,
                super::words::key_label(label),
                plain(13.0),
                ink,
            );
            let mut response = ui.interact(cap, egui::Id::unique(("key", label)), Sense::CLICK);
            if let Some(tooltip) = tooltip {
                let edge = if response.hovered() { palette.text } else { palette.accent };
                ui.painter().rect_stroke(cap, 4.0, (1.0, edge), egui::StrokeKind::Inside);
                response = response.on_hover_text(tooltip);
                is_clicked = response.clicked();
            }
            describe(&response, Role::Label, || format!("key {label}{}", if is_lit { ", held" } else { "" }));
            left = cap.right() + 2.0;
        }
        ui.painter().text(
            pos2(left + 3.0, rect.center().y),
            Align2::LEFT_CENTER,
            action,
            plain(13.0),
            palette.faint,
        );
        is_clicked
    };

    let help_left = rect.right() - width(&HELP);
    let home_left = help_left - width(&HOME) - 4.0;
    let help = draw(&HELP, help_left, Some("List every key")).then_some(Clicked::Help);
    let home =
        draw(&HOME, home_left, Some("Back to the start. Backspace does this too.")).then_some(Clicked::Home);
    let mut left = rect.left();
    for group in groups {
        let right = left + width(group);
        if right + 6.0 > home_left {
            break;
        }
        draw(group, left, None);
        left = right + 13.0;
    }
    home.or(help)
}
