//! The views: what is drawn over them, and what the mouse does in them.

use egui::{Color32, Pos2, Rect, Ui};
use nalgebra::Vector2;

use super::gesture::Gesture;
use super::layout::Layout;
use super::panel::Pointed;
use super::sketch::Sketch;
use super::{Desk, Overlay, Request, exhibit, lesson, outside, windscreen, words};
use crate::camera::{Camera, ChaseCamera};
use crate::gl::PixelRect;
use crate::input::{Command, Seat};
use crate::lesson::Task;
use crate::projection::Viewpoint;
use crate::render::View;
use crate::rotation::Vec3;
use crate::simulator::{Mode, Moment, Simulator};
use crate::world::{Fleet, Pool};

/// The index of the outside view, after one for each seat.
const OUTSIDE: usize = 2;

/// What the panel wants pointed out in the views.
#[derive(Clone, Copy)]
pub struct Marks {
    pub pointed: Option<Pointed>,
    pub point: Option<Vec3>,
}

/// A view that fills `rect`, with the viewpoint that suits its shape.
pub fn view_in(rect: Rect, pixels_per_point: f32, viewpoint: impl Fn(f64) -> Viewpoint) -> View {
    let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()]
        .map(|edge| (edge * pixels_per_point).round() as i32);
    let rect = PixelRect { left, top, width: (right - left).max(1), height: (bottom - top).max(1) };
    View { rect, viewpoint: viewpoint(f64::from(rect.width) / f64::from(rect.height)) }
}

impl Overlay {
    /// The first camera's, the second's and the outside one.
    pub(super) fn views(&self, layout: &Layout, fleet: &Fleet, pixels_per_point: f32) -> [Option<View>; 3] {
        let pilot = |seat: usize| {
            let rig = fleet.rigs().nth(seat)?;
            Some(view_in(layout.pilots[seat]?, pixels_per_point, |aspect| rig.viewpoint(aspect)))
        };
        [
            pilot(0),
            pilot(1),
            layout
                .outside
                .map(|rect| view_in(rect, pixels_per_point, |aspect| self.orbit.viewpoint(fleet, aspect))),
        ]
    }

    /// Without `marks` there is no panel, and the pilots' views have no instruments.
    pub(super) fn stage(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        simulator: &Simulator,
        moment: &Moment,
        marks: Option<Marks>,
        requests: &mut Vec<Request>,
    ) {
        let sketches = self
            .views(layout, &moment.fleet, ui.pixels_per_point())
            .map(|view| view.map(|view| Sketch::new(ui.painter(), &view)));
        requests.extend(self.follow_the_mouse(ui, &sketches, simulator).into_iter().map(Request::Command));

        let is_exhibit = matches!(self.desk, Desk::Exhibit(_));
        let names = if is_exhibit { exhibit::NAMES } else { Seat::BOTH.map(Seat::name) };
        for ((seat, rig), sketch) in Seat::BOTH.into_iter().zip(moment.fleet.rigs()).zip(&sketches) {
            let name = if is_exhibit {
                words::capitalised(names[seat as usize])
            } else {
                words::seat_and_camera(seat, &rig.camera)
            };
            let seat = moment.fleet.second.map(|_| (seat, name.as_str()));
            sketch.iter().for_each(|sketch| windscreen::draw(ui, sketch, rig, seat, marks));
        }
        let mut taken: [Vec<Rect>; 3] = Default::default();
        if let Some(sitting) = simulator.sitting()
            && let Task::Reach(exercise) = &sitting.page().task
        {
            for (view, sketch) in
                sketches.iter().enumerate().filter_map(|(view, sketch)| Some((view, sketch.as_ref()?)))
            {
                lesson::marks::draw(
                    sketch,
                    &exercise.goal,
                    moment.fleet.first.pose().eye,
                    sitting.attempt.rings,
                    view == OUTSIDE,
                    &mut taken[view],
                );
            }
        }
        if let Some(sketch) = &sketches[OUTSIDE] {
            let aspect = layout.pilots[0].unwrap_or(layout.stage).aspect_ratio().into();
            outside::draw(
                sketch,
                moment,
                names,
                aspect,
                marks.and_then(|marks| marks.pointed),
                simulator.mode() != Mode::Fly || simulator.step_degrees().is_some(),
                &mut taken[OUTSIDE],
            );
        }
        if let Some(inset) = layout.chrome.as_ref().and_then(|chrome| chrome.inset) {
            round_off(ui, inset, self.palette().background);
        }
    }

    fn follow_the_mouse(
        &mut self,
        ui: &Ui,
        sketches: &[Option<Sketch>; 3],
        simulator: &Simulator,
    ) -> Vec<Command> {
        let rects =
            sketches.each_ref().map(|sketch| sketch.as_ref().map_or(Rect::NOTHING, |sketch| sketch.rect));
        let (orbit_before, world, mut commands) = (self.orbit, simulator.world(), Vec::new());
        for (view, gesture) in self.gestures.read(ui, &rects) {
            match (gesture, &sketches[view]) {
                (_, None) => {}
                (Gesture::Click(at), Some(sketch)) => commands.extend(dent_under(at, sketch, world.pool())),
                (Gesture::Drag(moved), _) if view == OUTSIDE => self.orbit.swing(moved),
                (Gesture::Drag(moved), Some(sketch)) => commands.push(drag(moved, sketch, world.fleet())),
            }
        }
        let scroll = ui.input(|input| input.smooth_scroll_delta.y);
        match rects.iter().position(|&rect| scroll != 0.0 && ui.rect_contains_pointer(rect)) {
            Some(OUTSIDE) => self.orbit.zoom(scroll),
            Some(seat) => commands
                .extend(world.fleet().rigs().nth(seat).and_then(|rig| come_closer(&rig.camera, scroll))),
            None => {}
        }
        if self.orbit != orbit_before {
            ui.ctx().request_repaint();
        }
        commands
    }
}

/// Paints over the corners of a view.
fn round_off(ui: &Ui, rect: Rect, colour: Color32) {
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

fn dent_under(at: Pos2, sketch: &Sketch, pool: &Pool) -> Option<Command> {
    let offset = (at - sketch.rect.center()) / sketch.rect.size() * 2.0;
    let ray = sketch.viewpoint.ray_through(Vector2::new(offset.x, -offset.y).cast())?;
    let place = pool.place_hit_by(sketch.viewpoint.eye, ray)?.map(hundredths);
    Some(Command::Dent { x: place.x, z: place.y })
}

/// The scene follows the pointer, as if held by the hand. No hand is steady enough to ask a walker for yaw alone.
fn drag(moved: egui::Vec2, sketch: &Sketch, fleet: &Fleet) -> Command {
    let degrees_per_point =
        (2.0 * sketch.viewpoint.lens.half_height() / f64::from(sketch.rect.height())).to_degrees();
    let [yaw, pitch] = [-moved.x, moved.y].map(|points| hundredths(f64::from(points) * degrees_per_point));
    Command::Drag { pitch: if fleet.keys_of().is_on_the_ground() { 0.0 } else { pitch }, yaw }
}

fn come_closer(camera: &Camera, scroll: f32) -> Option<Command> {
    let Camera::Chase(chase) = camera else { return None };
    let (nearest, farthest) = ChaseCamera::RANGES.into_inner();
    Some(Command::Range(hundredths(chase.range - 0.025 * f64::from(scroll)).clamp(nearest, farthest)))
}

/// Finer than a pixel, and short in a recording.
fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}
