//! The head-up display (HUD): what is drawn over the views of the scene, and what the mouse does in them.

mod click_or_drag;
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
use click_or_drag::{Gesture, Gestures};
use highlight::Highlights;
use mouse::{chase_range_command, dent_command, drag_command};
pub use outside::Orbit;
use scene_painter::ScenePainter;

/// The index of the outside view. The two cameras' views have indices 0 and 1.
const OUTSIDE: usize = 2;

/// Returns a view that fills `rect`. `viewpoint` is called with the view's aspect ratio.
pub fn view_in(rect: Rect, pixels_per_point: f32, viewpoint: impl Fn(f64) -> Viewpoint) -> View {
    let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()]
        .map(|edge| (edge * pixels_per_point).round() as i32);
    let rect = PixelRect { left, top, width: (right - left).max(1), height: (bottom - top).max(1) };
    View { rect, viewpoint: viewpoint(f64::from(rect.width) / f64::from(rect.height)) }
}

#[derive(Default)]
pub struct Hud {
    pub orbit: Orbit,
    gestures: Gestures,
}

impl Hud {
    /// Returns the first camera's view, the second camera's view and the outside view. A hidden view is `None`.
    pub(super) fn views(&self, layout: &Layout, rigs: &Rigs, pixels_per_point: f32) -> [Option<View>; 3] {
        let pilot = |index: usize| {
            let rig = rigs.iter().nth(index)?;
            Some(view_in(layout.pilots[index]?, pixels_per_point, |aspect| rig.viewpoint(aspect)))
        };
        [
            pilot(0),
            pilot(1),
            layout
                .outside
                .map(|rect| view_in(rect, pixels_per_point, |aspect| self.orbit.viewpoint(rigs, aspect))),
        ]
    }

    /// Draws over every view, and returns the commands that the mouse gave.
    ///
    /// `highlights` is `None` when the panel is hidden. The pilots' views then have no instruments.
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
        let commands = self.handle_mouse(ui, &painters, simulator);

        let is_replay = matches!(simulator.activity(), Activity::Replaying(_));
        let names = if is_replay { words::REPLAY_NAMES } else { RigId::BOTH.map(RigId::name) };
        for ((rig_id, rig), scene_painter) in
            RigId::BOTH.into_iter().zip(render_state.rigs.iter()).zip(&painters)
        {
            let name = if is_replay {
                words::capitalised(names[rig_id as usize])
            } else {
                words::rig_title(rig_id, &rig.camera)
            };
            let name_tag = render_state.rigs.second.is_some().then_some((rig_id, name.as_str()));
            if let Some(scene_painter) = scene_painter {
                pilot_view::draw(ui, scene_painter, rig, name_tag, highlights);
            }
        }
        let mut occupied: [Vec<Rect>; 3] = Default::default();
        if let Some(session) = simulator.lesson_session()
            && let PageTask::Reach(exercise) = &session.page().task
        {
            for (view, scene_painter) in painters.iter().enumerate() {
                let Some(scene_painter) = scene_painter else { continue };
                goal_marks::draw(
                    scene_painter,
                    &exercise.goal,
                    render_state.rigs.first.pose().eye,
                    session.attempt.rings,
                    view == OUTSIDE,
                    &mut occupied[view],
                );
            }
        }
        if let Some(scene_painter) = &painters[OUTSIDE] {
            let aspect = layout.pilots[0].unwrap_or(layout.main_area).aspect_ratio().into();
            outside::draw(
                scene_painter,
                render_state,
                names,
                aspect,
                highlights.and_then(|highlights| highlights.hovered_part),
                matches!(simulator.activity(), Activity::Presenting(_)) || simulator.step_degrees().is_some(),
                &mut occupied[OUTSIDE],
            );
        }
        if let Some(inset) = layout.regions.as_ref().and_then(|regions| regions.inset) {
            round_corners(ui, inset, palette.background);
        }
        commands
    }

    /// Handles clicks, drags and the wheel. It moves the outside view itself, and returns commands for the rest.
    fn handle_mouse(
        &mut self,
        ui: &Ui,
        painters: &[Option<ScenePainter>; 3],
        simulator: &Simulator,
    ) -> Vec<Command> {
        let rects = painters.each_ref().map(|scene_painter| {
            scene_painter.as_ref().map_or(Rect::NOTHING, |scene_painter| scene_painter.rect)
        });
        let orbit_before = self.orbit;
        let world = simulator.world();
        let mut commands = Vec::new();
        for (view, gesture) in self.gestures.read(ui, &rects) {
            match (gesture, &painters[view]) {
                (_, None) => {}
                (Gesture::Click(at), Some(scene_painter)) => {
                    commands.extend(dent_command(at, scene_painter, world.pool()))
                }
                (Gesture::Drag(moved), _) if view == OUTSIDE => self.orbit.rotate(moved),
                (Gesture::Drag(moved), Some(scene_painter)) => {
                    commands.push(drag_command(moved, scene_painter, world.rigs()))
                }
            }
        }
        let scroll = ui.input(|input| input.smooth_scroll_delta.y);
        match rects.iter().position(|&rect| scroll != 0.0 && ui.rect_contains_pointer(rect)) {
            Some(OUTSIDE) => self.orbit.zoom(scroll),
            Some(view) => {
                if let Some(rig) = world.rigs().iter().nth(view) {
                    commands.extend(chase_range_command(&rig.camera, scroll));
                }
            }
            None => {}
        }
        if self.orbit != orbit_before {
            ui.ctx().request_repaint();
        }
        commands
    }
}

/// Makes a view's corners look rounded, by painting over them in `colour`.
fn round_corners(ui: &Ui, rect: Rect, colour: Color32) {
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
