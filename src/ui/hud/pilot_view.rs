//! Draws the camera's name, warnings and instruments over a pilot's view.

use egui::accesskit::Role;
use egui::{Align2, Color32, Pos2, Sense, Ui, vec2};
use triad_camera::rotation::Vec3;
use triad_sim::input::RigId;
use triad_sim::simulator::Simulator;
use triad_sim::world::Rig;

use super::scene_painter::ScenePainter;
use super::underground;
use super::{instruments, race_marks, speed};
use crate::ui::widgets::fonts::bold;
use crate::ui::widgets::theme::{DARK, RIG_COLOURS};
use crate::ui::widgets::{describe, tag};

/// A lower view has no attitude dial, and smaller text.
const MIN_LARGE_HEIGHT: f32 = 260.0;

/// `name_tag` says which camera this is and what to call it, and is `None` unless two cameras are being compared.
/// `point` is a world point to mark. `is_program_lens` is true if a student's program has made the projection.
pub fn draw(
    ui: &Ui,
    scene_painter: &ScenePainter,
    rig: &Rig,
    name_tag: Option<(RigId, &str)>,
    point: Option<Vec3>,
    shows_instruments: bool,
    is_program_lens: bool,
) {
    let rect = scene_painter.rect;
    let is_large = rect.height() > MIN_LARGE_HEIGHT;
    let rig_id = name_tag.map(|(rig_id, _)| rig_id);
    let draw_card = |at: Pos2, anchor: Align2, text: String, colour: Color32| {
        let galley = scene_painter.painter.layout(
            text.clone(),
            bold(if is_large { 15.0 } else { 11.0 }),
            colour,
            (rect.width() - 30.0).max(30.0),
        );
        let card_rect = anchor.anchor_size(at, galley.size() + vec2(14.0, 6.0));
        tag(&scene_painter.painter, card_rect, galley, DARK.background);
        describe(
            &ui.interact(card_rect, egui::Id::unique((&text, rig_id.map(RigId::name))), Sense::hover()),
            Role::Label,
            || text.clone(),
        );
    };
    if let Some((rig_id, name)) = name_tag {
        draw_card(
            rect.left_bottom() + vec2(8.0, -8.0),
            Align2::LEFT_BOTTOM,
            name.into(),
            RIG_COLOURS[rig_id as usize],
        );
    }
    if scene_painter.viewpoint.is_flat() {
        let advice = if rig_id.is_none() { " Press Home or Backspace to get it back." } else { "" };
        let text = if is_program_lens {
            "Your projection leaves nothing in the picture.".into()
        } else {
            format!("The determinant is 0, so the picture has no area.{advice}")
        };
        draw_card(rect.center(), Align2::CENTER_CENTER, text, DARK.warning);
        return;
    }
    if let Some(ignored) = rig.ignored {
        let text = format!("The {} camera ignores {ignored}", rig.camera.kind().title().to_lowercase());
        draw_card(rect.center() + vec2(0.0, 24.0), Align2::CENTER_TOP, text, DARK.warning);
    }
    if shows_instruments && !scene_painter.is_diagram {
        // With a mistake, the picture may be drawn from somewhere that the camera is not.
        let eye = scene_painter.viewpoint.eye;
        if let Some(text) = underground::message(eye, rig.camera.faults().is_empty()) {
            draw_card(rect.center() - vec2(0.0, 40.0), Align2::CENTER_BOTTOM, text, DARK.warning);
        }
        // A camera on the ground aims at something that the user wants to see, so the symbol must not cover it.
        if !rig.camera.kind().is_on_the_ground() {
            instruments::wings(
                &scene_painter.painter,
                rect.center(),
                (rect.width() / 10.0).min(36.0),
                Color32::WHITE,
            );
        }
        if is_large {
            instruments::attitude(
                ui,
                scene_painter,
                if rig_id == Some(RigId::Second) { Align2::RIGHT_TOP } else { Align2::LEFT_TOP },
            );
        }
    }
    let is_in_frustum = |point: &Vec3| {
        let clip = scene_painter.viewpoint.clip(*point);
        clip.xyz().amax() <= clip.w
    };
    if let Some(point) = point.filter(is_in_frustum) {
        let ink = scene_painter.ink;
        scene_painter.dot(point, 3.5, ink.background, ink.text);
        scene_painter.label(point, point, "p", ink.text);
    }
}

/// Draws what shows the way and the speed: in a race the next ring, and otherwise the pool and the races.
pub fn draw_navigation(
    ui: &Ui,
    scene_painter: &ScenePainter,
    simulator: &Simulator,
    rig_id: RigId,
    shows_instruments: bool,
) {
    if scene_painter.is_diagram || scene_painter.viewpoint.is_flat() {
        return;
    }
    let is_large = scene_painter.rect.height() > MIN_LARGE_HEIGHT;
    if simulator.cruise() > 0.0 && shows_instruments && rig_id == RigId::First {
        speed::read_out(ui, scene_painter, simulator.cruise(), is_large);
    }
    if let Some(race) = simulator.world().race() {
        return race_marks::guide(ui, scene_painter, race);
    }
    instruments::arrow_to_pool(ui, scene_painter);
    if shows_instruments && is_large && simulator.shows_start_rings() {
        race_marks::name_first_rings(scene_painter);
    }
}
