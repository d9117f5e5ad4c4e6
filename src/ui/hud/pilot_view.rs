//! What is drawn over a pilot's view.

use egui::accesskit::Role;
use egui::{Align2, Color32, Pos2, Sense, Ui, vec2};
use triad_sim::input::RigId;
use triad_sim::world::Rig;

use super::highlight::Highlights;
use super::instruments;
use super::scene_painter::ScenePainter;
use crate::ui::widgets::fonts::bold;
use crate::ui::widgets::theme::{DARK, LIGHT, RIG_COLOURS};
use crate::ui::widgets::{describe, tag};

/// It is `named` in a comparison. Without `highlights` there are no instruments.
pub fn draw(
    ui: &Ui,
    scene: &ScenePainter,
    rig: &Rig,
    named: Option<(RigId, &str)>,
    highlights: Option<Highlights>,
) {
    let (rect, is_large) = (scene.rect, scene.rect.height() > 260.0);
    let rig_id = named.map(|(rig_id, _)| rig_id);
    let card = |at: Pos2, anchor: Align2, text: String, ink: Color32| {
        let galley = scene.painter.layout(
            text.clone(),
            bold(if is_large { 15.0 } else { 11.0 }),
            ink,
            (rect.width() - 30.0).max(30.0),
        );
        let card = anchor.anchor_size(at, galley.size() + vec2(14.0, 6.0));
        tag(&scene.painter, card, galley, DARK.background);
        describe(
            &ui.interact(card, egui::Id::unique((&text, rig_id.map(RigId::name))), Sense::hover()),
            Role::Label,
            || text.clone(),
        );
    };
    if let Some((rig_id, name)) = named {
        card(
            rect.left_bottom() + vec2(8.0, -8.0),
            Align2::LEFT_BOTTOM,
            name.into(),
            RIG_COLOURS[rig_id as usize],
        );
    }
    if scene.viewpoint.is_flat() {
        return card(
            rect.center(),
            Align2::CENTER_CENTER,
            "The determinant is 0, so the picture has no area.".to_owned()
                + if rig_id.is_none() { " Home or Backspace brings it back." } else { "" },
            DARK.warning,
        );
    }
    if let Some(ignored) = rig.ignored {
        let text = format!("The {} camera ignores {ignored}", rig.camera.kind().title().to_lowercase());
        card(rect.center() + vec2(0.0, 24.0), Align2::CENTER_TOP, text, DARK.warning);
    }
    if let Some(highlights) = highlights {
        // The target of a camera on the ground is a thing to be seen, not covered.
        if !rig.camera.kind().is_on_the_ground() {
            instruments::wings(
                &scene.painter,
                rect.center(),
                (rect.width() / 10.0).min(36.0),
                Color32::WHITE,
            );
        }
        if is_large {
            instruments::attitude(
                ui,
                scene,
                if rig_id == Some(RigId::Second) { Align2::RIGHT_TOP } else { Align2::LEFT_TOP },
            );
        }
        if let Some((point, place)) = highlights.point.and_then(|point| Some((point, scene.place(point)?))) {
            scene.painter.circle(place, 5.0, Color32::WHITE, (2.0, LIGHT.text));
            scene.label(point, point, "p", LIGHT.text, &mut Vec::new());
        }
    }
    instruments::way_to_pool(ui, scene);
}
