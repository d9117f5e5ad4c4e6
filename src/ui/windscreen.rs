//! What is drawn over a pilot's view.

use egui::accesskit::Role;
use egui::{Align2, Color32, Pos2, Sense, Ui, vec2};

use super::instruments;
use super::sketch::Sketch;
use super::stage::Marks;
use super::theme::{DARK, LIGHT, SEAT_COLOURS, bold};
use super::widgets::{describe, tag};
use crate::input::Seat;
use crate::world::Rig;

/// It is `named` in a comparison. Without `marks` there are no instruments.
pub fn draw(ui: &Ui, sketch: &Sketch, rig: &Rig, named: Option<(Seat, &str)>, marks: Option<Marks>) {
    let (rect, is_large) = (sketch.rect, sketch.rect.height() > 260.0);
    let seat = named.map(|(seat, _)| seat);
    let card = |at: Pos2, anchor: Align2, text: String, ink: Color32| {
        let galley = sketch.painter.layout(
            text.clone(),
            bold(if is_large { 15.0 } else { 11.0 }),
            ink,
            (rect.width() - 30.0).max(30.0),
        );
        let card = anchor.anchor_size(at, galley.size() + vec2(14.0, 6.0));
        tag(&sketch.painter, card, galley, DARK.background);
        describe(
            &ui.interact(card, egui::Id::unique((&text, seat.map(Seat::name))), Sense::hover()),
            Role::Label,
            || text.clone(),
        );
    };
    if let Some((seat, name)) = named {
        card(
            rect.left_bottom() + vec2(8.0, -8.0),
            Align2::LEFT_BOTTOM,
            name.into(),
            SEAT_COLOURS[seat as usize],
        );
    }
    if sketch.viewpoint.is_flat() {
        return card(
            rect.center(),
            Align2::CENTER_CENTER,
            "The determinant is 0, so the picture has no area.".to_owned()
                + if seat.is_none() { " Home or Backspace brings it back." } else { "" },
            DARK.warning,
        );
    }
    if let Some(ignored) = rig.ignored {
        let text = format!("The {} camera ignores {ignored}", rig.camera.kind().title().to_lowercase());
        card(rect.center() + vec2(0.0, 24.0), Align2::CENTER_TOP, text, DARK.warning);
    }
    if let Some(marks) = marks {
        // The target of a camera on the ground is a thing to be seen, not covered.
        if !rig.camera.kind().is_on_the_ground() {
            instruments::wings(
                &sketch.painter,
                rect.center(),
                (rect.width() / 10.0).min(36.0),
                Color32::WHITE,
            );
        }
        if is_large {
            instruments::attitude(
                ui,
                sketch,
                if seat == Some(Seat::Second) { Align2::RIGHT_TOP } else { Align2::LEFT_TOP },
            );
        }
        if let Some((point, place)) = marks.point.and_then(|point| Some((point, sketch.place(point)?))) {
            sketch.painter.circle(place, 5.0, Color32::WHITE, (2.0, LIGHT.text));
            sketch.label(point, point, "p", LIGHT.text, &mut Vec::new());
        }
    }
    instruments::way_to_pool(ui, sketch);
}
