//! The two views: what is drawn over them, and what the mouse does in them.

use egui::{Color32, Pos2, Ui};
use nalgebra::Vector2;

use super::gesture::Gesture;
use super::layout::Layout;
use super::outside::Outside;
use super::panel::Pointed;
use super::sketch::Sketch;
use super::theme::LIGHT;
use super::{Overlay, Request, Shown, aspect, in_pixels, instruments};
use crate::input::Command;
use crate::render::View;
use crate::rotation::Vec3;
use crate::simulator::{Mode, Simulator};
use crate::world::Pool;

/// What the panel wants pointed out in the views.
#[derive(Clone, Copy)]
pub struct Marks {
    pub pointed: Option<Pointed>,
    pub point: Option<Vec3>,
}

impl Overlay {
    /// Without `marks` there is no panel, and the pilot's view has no instruments.
    pub(super) fn stage(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        simulator: &Simulator,
        marks: Option<Marks>,
        shown: &mut Shown,
    ) {
        let (moment, pilot_aspect) =
            (simulator.moment(), aspect(in_pixels(ui, layout.pilot.unwrap_or(layout.stage))));
        let rig = &moment.pilot;
        let pilot = layout.pilot.map(|rect| Sketch::new(ui.painter(), rect, rig.viewpoint(pilot_aspect)));
        let outside = layout.outside.map(|rect| {
            Sketch::new(ui.painter(), rect, self.orbit.viewpoint(rig.camera.eye, aspect(in_pixels(ui, rect))))
        });
        let sketches: Vec<&Sketch> = pilot.iter().chain(&outside).collect();
        shown.views = sketches
            .iter()
            .map(|sketch| View { rect: in_pixels(ui, sketch.rect), viewpoint: sketch.viewpoint })
            .collect();

        let orbit_before = self.orbit;
        for (view, gesture) in
            self.gestures.read(ui, &sketches.iter().map(|sketch| sketch.rect).collect::<Vec<_>>())
        {
            match (gesture, sketches.get(view)) {
                (_, None) => {}
                (Gesture::Click(at), Some(sketch)) => {
                    shown.requests.extend(dent_under(at, sketch, moment.world.pool()).map(Request::Command))
                }
                (Gesture::Drag(moved), Some(sketch)) if view == 0 && pilot.is_some() => {
                    shown.requests.push(Request::Command(drag(moved, sketch)))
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
            Outside { sketch, rig, aspect: pilot_aspect, pointed: marks.and_then(|marks| marks.pointed) }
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
