//! What is drawn over the views of the scene, and what the mouse does in them.

mod gesture;
mod goal_marks;
pub mod highlight;
mod instruments;
mod mouse;
mod outside;
mod pilot_view;
mod scene_painter;

use egui::{Color32, Rect, Ui};
use triad_camera::projection::Viewpoint;
use triad_sim::input::{Command, RigId};
use triad_sim::lesson::PageTask;
use triad_sim::simulator::{Activity, RenderState, Simulator};
use triad_sim::world::Rigs;

use super::layout::Layout;
use super::widgets::theme::Palette;
use super::widgets::words;
use crate::render::View;
use crate::render::gl::PixelRect;
use gesture::{Gesture, Gestures};
use highlight::Highlights;
use mouse::{come_closer, dent_under, drag};
use outside::Orbit;
use scene_painter::ScenePainter;

/// The index of the outside view, after one for each seat.
const OUTSIDE: usize = 2;

/// A view that fills `rect`, with the viewpoint that suits its shape.
pub fn view_in(rect: Rect, pixels_per_point: f32, viewpoint: impl Fn(f64) -> Viewpoint) -> View {
    let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()]
        .map(|edge| (edge * pixels_per_point).round() as i32);
    let rect = PixelRect { left, top, width: (right - left).max(1), height: (bottom - top).max(1) };
    View { rect, viewpoint: viewpoint(f64::from(rect.width) / f64::from(rect.height)) }
}

#[derive(Default)]
pub struct Hud {
    orbit: Orbit,
    gestures: Gestures,
}

impl Hud {
    pub fn reset_outside_view(&mut self) {
        self.orbit = Orbit::default();
    }

    /// The first camera's, the second's and the outside one.
    pub(super) fn views(&self, layout: &Layout, rigs: &Rigs, pixels_per_point: f32) -> [Option<View>; 3] {
        let pilot = |rig_id: usize| {
            let rig = rigs.iter().nth(rig_id)?;
            Some(view_in(layout.pilots[rig_id]?, pixels_per_point, |aspect| rig.viewpoint(aspect)))
        };
        [
            pilot(0),
            pilot(1),
            layout
                .outside
                .map(|rect| view_in(rect, pixels_per_point, |aspect| self.orbit.viewpoint(rigs, aspect))),
        ]
    }

    /// Without `highlights` there is no panel, and the pilots' views have no instruments.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        simulator: &Simulator,
        render_state: &RenderState,
        highlights: Option<Highlights>,
        palette: &Palette,
    ) -> Vec<Command> {
        let painters = self
            .views(layout, &render_state.rigs, ui.pixels_per_point())
            .map(|view| view.map(|view| ScenePainter::new(ui.painter(), &view)));
        let commands = self.follow_the_mouse(ui, &painters, simulator);

        let is_replay = matches!(simulator.activity(), Activity::Replaying(_));
        let names = if is_replay { words::REPLAY_NAMES } else { RigId::BOTH.map(RigId::name) };
        for ((rig_id, rig), scene) in RigId::BOTH.into_iter().zip(render_state.rigs.iter()).zip(&painters) {
            let name = if is_replay {
                words::capitalised(names[rig_id as usize])
            } else {
                words::rig_title(rig_id, &rig.camera)
            };
            let rig_id = render_state.rigs.second.map(|_| (rig_id, name.as_str()));
            scene.iter().for_each(|scene| pilot_view::draw(ui, scene, rig, rig_id, highlights));
        }
        let mut taken: [Vec<Rect>; 3] = Default::default();
        if let Some(session) = simulator.lesson_session()
            && let PageTask::Reach(exercise) = &session.page().task
        {
            for (view, scene) in
                painters.iter().enumerate().filter_map(|(view, scene)| Some((view, scene.as_ref()?)))
            {
                goal_marks::draw(
                    scene,
                    &exercise.goal,
                    render_state.rigs.first.pose().eye,
                    session.attempt.rings,
                    view == OUTSIDE,
                    &mut taken[view],
                );
            }
        }
        if let Some(scene) = &painters[OUTSIDE] {
            let aspect = layout.pilots[0].unwrap_or(layout.main_area).aspect_ratio().into();
            outside::draw(
                scene,
                render_state,
                names,
                aspect,
                highlights.and_then(|highlights| highlights.pointed),
                matches!(simulator.activity(), Activity::Presenting(_)) || simulator.step_degrees().is_some(),
                &mut taken[OUTSIDE],
            );
        }
        if let Some(inset) = layout.regions.as_ref().and_then(|regions| regions.inset) {
            round_off(ui, inset, palette.background);
        }
        commands
    }

    fn follow_the_mouse(
        &mut self,
        ui: &Ui,
        painters: &[Option<ScenePainter>; 3],
        simulator: &Simulator,
    ) -> Vec<Command> {
        let rects = painters.each_ref().map(|scene| scene.as_ref().map_or(Rect::NOTHING, |scene| scene.rect));
        let (orbit_before, world, mut commands) = (self.orbit, simulator.world(), Vec::new());
        for (view, gesture) in self.gestures.read(ui, &rects) {
            match (gesture, &painters[view]) {
                (_, None) => {}
                (Gesture::Click(at), Some(scene)) => commands.extend(dent_under(at, scene, world.pool())),
                (Gesture::Drag(moved), _) if view == OUTSIDE => self.orbit.swing(moved),
                (Gesture::Drag(moved), Some(scene)) => commands.push(drag(moved, scene, world.rigs())),
            }
        }
        let scroll = ui.input(|input| input.smooth_scroll_delta.y);
        match rects.iter().position(|&rect| scroll != 0.0 && ui.rect_contains_pointer(rect)) {
            Some(OUTSIDE) => self.orbit.zoom(scroll),
            Some(rig_id) => commands
                .extend(world.rigs().iter().nth(rig_id).and_then(|rig| come_closer(&rig.camera, scroll))),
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
