//! On-screen keys for a touch screen. They take the place of the key strip.

use egui::accesskit::Role;
use egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use triad_sim::any_camera::CameraKind;
use triad_sim::input::{Controls, Key, KeyMap, Keys, Meaning};
use triad_sim::simulator::Simulator;

use crate::ui::widgets::describe;
use crate::ui::widgets::fonts::{bold, plain};
use crate::ui::widgets::theme::Palette;

const GAP: f32 = 4.0;
const MAX_KEY_WIDTH: f32 = 64.0;
/// A lower strip has one row of keys instead of two.
const MIN_HEIGHT_FOR_TWO_ROWS: f32 = 80.0;

/// Draws the keys, and returns where each one is. The left thumb turns, and the right thumb moves.
pub fn show(ui: &Ui, palette: &Palette, key_map: KeyMap, simulator: &Simulator) -> Vec<(Rect, Key)> {
    use Key::{A, D, Down, E, F, G, Left, Q, R, Right, S, Up, W, X, Z};
    let (area, camera) = (ui.max_rect(), simulator.camera_for_keys());
    let (turn_left, turn_right) = if camera == CameraKind::Walker { (Z, X) } else { (Q, E) };
    let (left_pad, right_pad, columns) = if area.height() >= MIN_HEIGHT_FOR_TWO_ROWS {
        ([turn_left, Up, turn_right, Left, Down, Right], [W, R, S, A, F, D], 3)
    } else {
        ([turn_left, Left, Up, Down, Right, turn_right], [A, W, S, D, F, R], 6)
    };
    // Home and the cruise key stand between the two pads, one above the other if there are two rows.
    let middle_columns = columns / 3;
    let cell = vec2(
        (area.width() / (2 * columns + middle_columns) as f32).min(MAX_KEY_WIDTH),
        area.height() / (6 / columns) as f32,
    );
    let apart = if middle_columns == 1 { vec2(0.0, cell.y) } else { vec2(cell.x, 0.0) } / 2.0;
    let mut keys = vec![(Rect::from_center_size(area.center() + apart, cell), Key::Home)];
    if simulator.activity().can_race() {
        keys.push((Rect::from_center_size(area.center() - apart, cell), G));
    }
    for (pad, left) in [(left_pad, area.left()), (right_pad, area.right() - cell.x * columns as f32)] {
        for (index, key) in pad.into_iter().enumerate() {
            let corner =
                pos2(left, area.top()) + vec2((index % columns) as f32, (index / columns) as f32) * cell;
            keys.push((Rect::from_min_size(corner, cell), key));
        }
    }
    keys.retain(|&(_, key)| action_of(key, camera).is_some());

    let lit_keys = super::key_strip::lit_keys(simulator);
    for &(cell, key) in &keys {
        let (rect, is_held) = (cell.shrink(GAP / 2.0), lit_keys.contains(key));
        let (fill, colour) =
            if is_held { (palette.accent, palette.background) } else { (palette.raised, palette.text) };
        let (label, action) =
            (key_map.label(Meaning::World(key)), action_of(key, camera).unwrap_or_default());
        let painter = ui.painter();
        painter.rect_filled(rect, 7.0, fill);
        let size = if key == Key::Home { 13.0 } else { 16.0 };
        painter.text(rect.center() + vec2(0.0, 3.0), Align2::CENTER_BOTTOM, &label, bold(size), colour);
        let action_colour = if is_held { colour } else { palette.faint };
        painter.text(rect.center() + vec2(0.0, 3.0), Align2::CENTER_TOP, action, plain(11.0), action_colour);
        let response = ui.interact(rect, egui::Id::unique(("touch key", &label)), Sense::hover());
        describe(&response, Role::Button, || format!("{label}: {action}"));
    }
    keys.into_iter().map(|(rect, key)| (rect, key.swapped_if(simulator.is_forward_on_w()))).collect()
}

/// One word for what the key does to this camera, or `None` if it does nothing.
fn action_of(key: Key, camera: CameraKind) -> Option<&'static str> {
    let Controls { turn, travel, .. } = Controls::of(Keys::only(key), camera);
    let actions = [
        (key == Key::Home, "restart"),
        (key == Key::G, "cruise"),
        (turn.x != 0.0, "pitch"),
        (turn.y != 0.0, "yaw"),
        (turn.z != 0.0, "roll"),
        (travel.x > 0.0, "right"),
        (travel.x < 0.0, "left"),
        (travel.y > 0.0, "rise"),
        (travel.y < 0.0, "sink"),
        (travel.z > 0.0, "forward"),
        (travel.z < 0.0, "back"),
    ];
    actions.into_iter().find(|&(applies, _)| applies).map(|(_, word)| word)
}
