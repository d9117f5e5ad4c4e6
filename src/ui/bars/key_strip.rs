//! The strip at the bottom, which shows the keys that work now and lights them while they are held.

use egui::accesskit::Role;
use egui::{Align2, Rect, Response, Sense, Ui, pos2, vec2};
use triad_camera::rotation::Axis;
use triad_check::checker::Command;
use triad_sim::any_camera::CameraKind;
use triad_sim::input::{Controls, Key, KeyMap, Keys, Meaning, Shortcut};
use triad_sim::simulator::{Activity, Simulator};

use crate::ui::widgets::describe;
use crate::ui::widgets::fonts::plain;
use crate::ui::widgets::theme::Palette;

const KEY_HEIGHT: f32 = 22.0;

/// Some keys, and a word or two for what they do.
type Group = (Vec<Meaning>, &'static str);

/// The two keys at the right end of the strip are also buttons.
pub enum Clicked {
    Home,
    Help,
}

fn keys(keys: &[Key], action: &'static str) -> Group {
    (keys.iter().copied().map(Meaning::World).collect(), action)
}

fn shortcut(shortcut: Shortcut, action: &'static str) -> Group {
    (vec![Meaning::Shortcut(shortcut)], action)
}

fn camera_groups(camera: CameraKind, is_presenting: bool) -> Vec<Group> {
    use Key::{A, D, Down, E, F, Left, PageDown, PageUp, Q, R, Right, S, Up, W, X, Z};
    let moving = keys(&[W, A, S, D], "or arrows: move");
    match camera {
        CameraKind::LookAt => vec![moving, (vec![Meaning::Drag], "turn")],
        CameraKind::Walker => {
            vec![keys(&[Up, Down], "advance"), keys(&[Left, Right], "sidestep"), keys(&[Z, X], "turn")]
        }
        CameraKind::Chase => vec![moving, keys(&[Q, E], "or drag: swing"), (vec![Meaning::Wheel], "closer")],
        CameraKind::Matrix | CameraKind::Quaternion | CameraKind::Euler => vec![
            keys(&[Up, Down], "pitch"),
            keys(&[Left, Right], "yaw"),
            keys(&[Q, E], "roll"),
            // A clicker uses PageUp and PageDown.
            keys(if is_presenting { &[R, F] } else { &[PageUp, PageDown] }, "fly"),
            keys(&[W, S], "rise"),
            keys(&[A, D], "slide"),
        ],
    }
}

fn groups(simulator: &Simulator, camera: CameraKind) -> Vec<Group> {
    let mut for_camera = if simulator.is_camera_locked() {
        Vec::new()
    } else {
        camera_groups(camera, simulator.is_presenting())
    };
    if let Some(flight) = simulator.program() {
        // The matrix camera has one group of keys for each of these commands.
        let commands = [
            Command::PITCH,
            Command::YAW,
            Command::ROLL,
            Command::FORWARD,
            Command::Move(Axis::Up),
            Command::Move(Axis::Right),
        ];
        let groups = for_camera.into_iter().zip(commands);
        for_camera =
            groups.filter(|&(_, command)| flight.has_key_for(command)).map(|(group, _)| group).collect();
    }
    if simulator.is_forward_on_w() || simulator.cruise() > 0.0 {
        for (meanings, action) in for_camera.iter_mut().filter(|(_, action)| *action == "fly") {
            if simulator.is_forward_on_w() {
                *meanings = keys(&[Key::R, Key::F], "").0;
            }
            if simulator.cruise() > 0.0 {
                *action = "speed";
            }
        }
    }
    if simulator.activity().can_race() {
        for_camera.insert(for_camera.len().min(4), keys(&[Key::G], "cruise"));
    }
    let splash = keys(&[Key::Space], "splash");
    match simulator.activity() {
        Activity::Replaying(_) => vec![shortcut(Shortcut::NextView, "see both from outside"), splash],
        _ if simulator.is_presenting() => {
            let clicker = vec![
                shortcut(Shortcut::ClickerNext, "next"),
                shortcut(Shortcut::ClickerPrevious, "previous"),
                shortcut(Shortcut::TogglePresenting, "leave"),
            ];
            [clicker, for_camera].concat()
        }
        Activity::TakingLesson(_) => [for_camera, vec![shortcut(Shortcut::Continue, "next")]].concat(),
        Activity::Stepping => {
            [for_camera, vec![shortcut(Shortcut::Undo, "undo"), shortcut(Shortcut::Continue, "next")]]
                .concat()
        }
        _ => [for_camera, vec![splash, keys(&[Key::C], "calm")]].concat(),
    }
}

/// Returns the keys to highlight. If the user has swapped W and S with R and F, their labels are swapped too.
/// So these four are returned as the world receives them, and not as they were pressed.
pub(super) fn lit_keys(simulator: &Simulator) -> Keys {
    let held = simulator.keyboard_keys().iter().map(|key| key.swapped_if(simulator.is_forward_on_w()));
    held.chain((simulator.cruise() > 0.0).then_some(Key::G)).collect()
}

/// Groups that do not fit are left out, but the two buttons never are.
pub fn show(ui: &Ui, palette: &Palette, key_map: KeyMap, simulator: &Simulator) -> Option<Clicked> {
    let camera = simulator.camera_for_keys();
    let strip = Strip { ui, palette, key_map, camera, held: lit_keys(simulator) };
    let (home, help) = (keys(&[Key::Home], ""), shortcut(Shortcut::Help, "keys"));
    let help_left = ui.max_rect().right() - strip.width(&help);
    let home_left = help_left - strip.width(&home) - 4.0;
    let help_clicked = strip.draw(&help, help_left, Some("List every key"));
    let home_clicked = strip.draw(&home, home_left, Some("Back to the start. Backspace does this too."));

    let mut left = ui.max_rect().left();
    for group in groups(simulator, camera) {
        let right = left + strip.width(&group);
        if right + 6.0 > home_left {
            break;
        }
        strip.draw(&group, left, None);
        left = right + 13.0;
    }
    home_clicked.then_some(Clicked::Home).or(help_clicked.then_some(Clicked::Help))
}

struct Strip<'a> {
    ui: &'a Ui,
    palette: &'a Palette,
    key_map: KeyMap,
    /// The camera whose keys work now.
    camera: CameraKind,
    held: Keys,
}

impl Strip<'_> {
    fn text_width(&self, text: &str) -> f32 {
        self.ui.painter().layout_no_wrap(text.into(), plain(13.0), self.palette.text).size().x.ceil()
    }

    fn key_width(&self, meaning: Meaning) -> f32 {
        (self.text_width(&self.key_map.label(meaning)) + 12.0).max(KEY_HEIGHT)
    }

    fn width(&self, (meanings, action): &Group) -> f32 {
        meanings.iter().map(|&meaning| self.key_width(meaning) + 2.0).sum::<f32>()
            + self.text_width(action)
            + 3.0
    }

    /// A key lights while it is held, and also while another key that does the same is held.
    fn is_lit(&self, meaning: Meaning) -> bool {
        let Meaning::World(shown) = meaning else { return false };
        let controls = |key: Key| Controls::of(Keys::only(key), self.camera);
        self.held
            .iter()
            .any(|key| key == shown || (!controls(key).is_idle() && controls(key) == controls(shown)))
    }

    /// A group that has a `tooltip` is a button. Returns whether it was clicked.
    fn draw(&self, (meanings, action): &Group, mut left: f32, tooltip: Option<&str>) -> bool {
        let (painter, middle) = (self.ui.painter(), self.ui.max_rect().center().y);
        let mut is_clicked = false;
        for &meaning in meanings {
            let rect = Rect::from_min_size(
                pos2(left, middle - KEY_HEIGHT / 2.0),
                vec2(self.key_width(meaning), KEY_HEIGHT),
            );
            let response = self.draw_key(meaning, rect);
            if let Some(tooltip) = tooltip {
                let edge = if response.hovered() { self.palette.text } else { self.palette.accent };
                painter.rect_stroke(rect, 4.0, (1.0, edge), egui::StrokeKind::Inside);
                is_clicked = response.on_hover_text(tooltip).clicked();
            }
            left = rect.right() + 2.0;
        }
        painter.text(pos2(left + 3.0, middle), Align2::LEFT_CENTER, action, plain(13.0), self.palette.faint);
        is_clicked
    }

    fn draw_key(&self, meaning: Meaning, rect: Rect) -> Response {
        let (palette, label, is_lit) = (self.palette, self.key_map.label(meaning), self.is_lit(meaning));
        let (fill, colour) =
            if is_lit { (palette.accent, palette.background) } else { (palette.raised, palette.text) };
        self.ui.painter().rect_filled(rect, 4.0, fill);
        self.ui.painter().text(rect.center(), Align2::CENTER_CENTER, &label, plain(13.0), colour);
        let response = self.ui.interact(rect, egui::Id::unique(("key", &label)), Sense::CLICK);
        describe(&response, Role::Label, || format!("key {label}{}", if is_lit { ", held" } else { "" }));
        response
    }
}
