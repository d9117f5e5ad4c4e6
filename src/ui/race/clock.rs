//! The clock of a race, with the count of rings and the gap to the ghost.

use egui::accesskit::Role;
use egui::{Align2, Rect, Sense, Ui, vec2};
use triad_sim::race::Race;
use triad_sim::simulator::Simulator;
use triad_text::numbers::fixed;

use crate::ui::widgets::describe;
use crate::ui::widgets::fonts::{bold, mono, plain};
use crate::ui::widgets::theme::DARK;

/// Draws the clock in the top right corner of `area`.
pub fn show(ui: &Ui, area: Rect, simulator: &Simulator, race: &Race) {
    let gap = simulator.ghosts().next().and_then(|(name, ghost)| Some((name, race.seconds_behind(ghost)?)));
    let size = vec2(122.0, if gap.is_some() { 76.0 } else { 58.0 });
    let rect = Align2::RIGHT_TOP.align_size_within_rect(size, area.shrink(10.0));
    let painter = ui.painter().with_clip_rect(area);
    painter.rect_filled(rect, 8.0, DARK.background);
    let write = |y: f32, text: &str, font, colour| {
        painter.text(rect.center_top() + vec2(0.0, y), Align2::CENTER_CENTER, text, font, colour);
    };

    let time = race.seconds().map_or("no time".into(), |seconds| fixed(seconds, 2));
    match race.seconds() {
        Some(_) => write(21.0, &time, mono(26.0), DARK.text),
        None => write(21.0, &time, bold(20.0), DARK.warning),
    }
    let rings = format!("{} of {} rings", race.rings_passed(), race.course.gates.len());
    write(45.0, &rings, plain(13.0), DARK.faint);
    if let Some((name, seconds)) = gap {
        let (sign, colour) = if seconds > 0.0 { ("+", DARK.warning) } else { ("−", DARK.axes[1]) };
        write(63.0, &format!("{name} {sign}{}", fixed(seconds.abs(), 2)), bold(13.0), colour);
    }
    let response = ui.interact(rect, egui::Id::unique("race clock"), Sense::hover());
    describe(&response, Role::Label, || format!("clock {time}, {rings}"));
}
