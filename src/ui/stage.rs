//! The two views: what is drawn over them, and what the mouse does in them.

use egui::{Color32, Pos2, Ui};
use nalgebra::Vector2;

use super::gesture::Gesture;
use super::layout::Layout;
use super::outside::Outside;
use super::panel::Pointed;
use super::sketch::Sketch;
use super::theme::{DARK, LIGHT, bold};
use super::widgets::tag;
use super::{Overlay, Request, instruments};
use crate::gl::PixelRect;
use crate::input::Command;
use crate::projection::Viewpoint;
use crate::render::View;
use crate::rotation::Vec3;
use crate::simulator::{Mode, Simulator};
use crate::world::{Pool, Rig};

/// What the panel wants pointed out in the views.
#[derive(Clone, Copy)]
pub struct Marks {
    pub pointed: Option<Pointed>,
    pub point: Option<Vec3>,
}

/// A view that fills `rect`, with the viewpoint that suits its shape.
pub fn view_in(rect: egui::Rect, pixels_per_point: f32, viewpoint: impl Fn(f64) -> Viewpoint) -> View {
    let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()]
        .map(|edge| (edge * pixels_per_point).round() as i32);
    let rect = PixelRect { left, top, width: (right - left).max(1), height: (bottom - top).max(1) };
    View { rect, viewpoint: viewpoint(f64::from(rect.width) / f64::from(rect.height)) }
}

impl Overlay {
    /// The pilot's and the outside one.
    pub(super) fn views(&self, layout: &Layout, rig: &Rig, pixels_per_point: f32) -> [Option<View>; 2] {
        [
            layout.pilot.map(|rect| view_in(rect, pixels_per_point, |aspect| rig.viewpoint(aspect))),
            layout.outside.map(|rect| {
                view_in(rect, pixels_per_point, |aspect| self.orbit.viewpoint(rig.camera.eye, aspect))
            }),
        ]
    }

    /// Without `marks` there is no panel, and the pilot's view has no instruments.
    pub(super) fn stage(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        simulator: &Simulator,
        marks: Option<Marks>,
        requests: &mut Vec<Request>,
    ) {
        let moment = simulator.moment();
        let (rig, stage_aspect) = (&moment.pilot, layout.pilot.unwrap_or(layout.stage).aspect_ratio().into());
        let [pilot, outside] = self
            .views(layout, rig, ui.pixels_per_point())
            .map(|view| view.map(|view| Sketch::new(ui.painter(), &view)));
        let sketches: Vec<&Sketch> = pilot.iter().chain(&outside).collect();

        let orbit_before = self.orbit;
        for (view, gesture) in
            self.gestures.read(ui, &sketches.iter().map(|sketch| sketch.rect).collect::<Vec<_>>())
        {
            match (gesture, sketches.get(view)) {
                (_, None) => {}
                (Gesture::Click(at), Some(sketch)) => {
                    requests.extend(dent_under(at, sketch, moment.world.pool()).map(Request::Command))
                }
                (Gesture::Drag(moved), Some(sketch)) if view == 0 && pilot.is_some() => {
                    requests.push(Request::Command(drag(moved, sketch)))
                }
                (Gesture::Drag(moved), _) => self.orbit.swing(moved),
            }
        }
        if layout.outside.is_some_and(|rect| ui.rect_contains_pointer(rect)) {
            self.orbit.zoom(ui.input(|input| input.smooth_scroll_delta.y));
        }
        if self.orbit != orbit_before {
            ui.ctx().request_repaint();
        }

        pilot.iter().for_each(|sketch| draw_over_pilot(ui, sketch, marks));
        if let Some(sketch) = outside {
            let turn = rig.turn.filter(|turn| turn.is_under_way() || simulator.mode() != Mode::Fly);
            Outside { sketch, rig, aspect: stage_aspect, pointed: marks.and_then(|marks| marks.pointed) }
                .draw(moment.world.trail(), turn);
        }
        if let Some(inset) = layout.chrome.as_ref().and_then(|chrome| chrome.inset) {
            round_off(ui, inset, self.palette().background);
        }
    }
}

/// Paints over the corners of a view.
fn round_off(ui: &Ui, rect: egui::Rect, colour: Color32) {
    const RADIUS: f32 = 8.0;
    let centres = rect.shrink(RADIUS);
    for (quarter, centre) in
        (0_u8..).zip([centres.right_bottom(), centres.left_bottom(), centres.left_top(), centres.right_top()])
    {
        let point = |step: u8| {
            centre
                + egui::Vec2::angled(std::f32::consts::FRAC_PI_8 * f32::from(4 * quarter + step))
                    * (RADIUS + 2.0)
        };
        ui.painter().line((0..=4).map(point).collect(), (4.0, colour));
    }
}

fn draw_over_pilot(ui: &Ui, sketch: &Sketch, marks: Option<Marks>) {
    if sketch.viewpoint.is_flat() {
        let words = "det M is 0, so the picture has no area.\nRepair M, or press Home.";
        let galley = sketch.painter.layout_no_wrap(words.into(), bold(15.0), DARK.warning);
        let card = egui::Rect::from_center_size(sketch.rect.center(), galley.size() + egui::vec2(24.0, 20.0));
        return tag(&sketch.painter, card, galley, DARK.raised);
    }
    if let Some(marks) = marks {
        instruments::wings(
            &sketch.painter,
            sketch.rect.center(),
            (sketch.rect.width() / 10.0).min(36.0),
            Color32::WHITE,
        );
        if sketch.rect.height() > 260.0 {
            instruments::attitude(ui, sketch);
        }
        if let Some((point, place)) = marks.point.and_then(|point| Some((point, sketch.place(point)?))) {
            sketch.painter.circle(place, 5.0, Color32::WHITE, (2.0, LIGHT.text));
            sketch.label(point, point, "p", LIGHT.text, &mut Vec::new());
        }
    }
    instruments::way_to_pool(ui, sketch);
}

fn dent_under(at: Pos2, sketch: &Sketch, pool: &Pool) -> Option<Command> {
    let offset = (at - sketch.rect.center()) / sketch.rect.size() * 2.0;
    let ray = sketch.viewpoint.ray_through(Vector2::new(offset.x, -offset.y).cast())?;
    let place = pool.place_hit_by(sketch.viewpoint.eye, ray)?.map(hundredths);
    Some(Command::Dent { x: place.x, z: place.y })
}

/// The scene follows the pointer, as if held by the hand.
fn drag(moved: egui::Vec2, sketch: &Sketch) -> Command {
    let degrees_per_point =
        (2.0 * sketch.viewpoint.lens.half_height() / f64::from(sketch.rect.height())).to_degrees();
    let [yaw, pitch] = [-moved.x, moved.y].map(|points| hundredths(f64::from(points) * degrees_per_point));
    Command::Drag { pitch, yaw }
}

/// Finer than a pixel, and short in a recording.
fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}
