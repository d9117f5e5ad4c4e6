//! The head-up display (HUD): what is drawn over the views of the scene, and what the mouse does in them.

mod click_or_drag;
mod diagram;
mod goal_marks;
pub mod highlight;
mod instruments;
mod labels;
mod mouse;
mod outside;
mod pasted_scene;
mod pilot_view;
mod race_marks;
mod scene_painter;
pub mod space_bar;
mod speed;
mod underground;

use egui::{Color32, Rect, Ui};
use triad_camera::convention::Convention;
use triad_camera::projection::Viewpoint;
use triad_check::checker::Task;
use triad_sim::display::{DisplayChange, Style};
use triad_sim::input::{Command, RigId};
use triad_sim::lesson::PageTask;
use triad_sim::simulator::{Activity, RenderState, Simulator};
use triad_sim::world::Rig;

use super::layout::Layout;
use super::widgets::theme::Palette;
use super::widgets::words;
use crate::render::View;
use crate::render::gl::PixelRect;
use click_or_drag::{Gesture, Gestures};
use diagram::Diagram;
use highlight::Highlights;
use mouse::{chase_range_command, dent_command, drag_command};
pub use outside::MAX_FRAMED_FAR;
use outside::{Details, Framing, Outside, Plane};
pub use pasted_scene::PastedScene;
use scene_painter::ScenePainter;
pub use scene_painter::fan;

/// The index of the outside view. The two cameras' views have indices 0 and 1.
const OUTSIDE: usize = 2;

/// Returns a view that fills `rect`. `viewpoint` is called with the view's aspect ratio.
fn view_in(rect: Rect, pixels_per_point: f32, viewpoint: impl FnOnce(f64) -> Viewpoint) -> View {
    let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()]
        .map(|edge| (edge * pixels_per_point).round() as i32);
    let rect = PixelRect { left, top, width: (right - left).max(1), height: (bottom - top).max(1) };
    View { rect, viewpoint: viewpoint(f64::from(rect.width) / f64::from(rect.height)), pilot: None }
}

/// What the views show in one frame.
pub struct Views<'a> {
    pub layout: &'a Layout,
    pub state: &'a RenderState<'a>,
    pub convention: Convention,
    pub pixels_per_point: f32,
    pub pasted: Option<&'a PastedScene>,
}

impl Views<'_> {
    /// The first camera's view at the size for which its projection matrix is shown.
    pub fn picture(&self) -> View {
        self.view_of(&self.state.rigs.first, self.layout.picture)
    }

    fn view_of(&self, rig: &Rig, rect: Rect) -> View {
        view_in(rect, self.pixels_per_point, |aspect| {
            rig.viewpoint(self.pasted.map_or(aspect, |pasted| pasted.aspect))
        })
    }

    fn outside(&self) -> Outside<'_> {
        Outside::new(
            self.state,
            self.convention,
            self.picture().viewpoint.aspect,
            self.layout.has_large_outside(),
            self.pasted,
        )
    }

    fn is_diagram(&self, view: usize) -> bool {
        let display = &self.state.display;
        if view == OUTSIDE { display.has_outside_diagram() } else { display.style == Style::Diagram }
    }
}

#[derive(Default)]
pub struct Hud {
    gestures: Gestures,
    /// The outside view stands still while a plane is dragged, or else the plane would move away from the pointer.
    held_framing: Option<Framing>,
}

impl Hud {
    /// Returns the views that the renderer has to draw. A diagram is not among them, because the overlay draws it.
    pub(super) fn scene_views(&self, views: &Views) -> Vec<View> {
        let all = self.all_views(views, &views.outside()).into_iter().enumerate();
        all.filter(|&(index, _)| !views.is_diagram(index)).filter_map(|(_, view)| view).collect()
    }

    /// Returns the first camera's view, the second camera's view and the outside view. A hidden view is `None`.
    fn all_views(&self, views: &Views, outside: &Outside) -> [Option<View>; 3] {
        let pilot = |index: usize| {
            let rig = views.state.rigs.iter().nth(index)?;
            Some(views.view_of(rig, views.layout.pilots[index]?))
        };
        let outside_view = views.layout.outside.map(|rect| View {
            pilot: outside.shows_frustum.then_some(outside.pilot),
            ..view_in(rect, views.pixels_per_point, |aspect| {
                outside.viewpoint(self.framing(outside, aspect), aspect)
            })
        });
        [pilot(0), pilot(1), outside_view]
    }

    fn framing(&self, outside: &Outside, aspect: f64) -> Framing {
        self.held_framing.unwrap_or_else(|| outside.framing(aspect))
    }

    /// Draws over every view, and returns the commands that the mouse gave.
    ///
    /// `highlights` is `None` when the overlay is hidden. The views then have no instruments and no handles.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        views: &Views,
        simulator: &Simulator,
        highlights: Option<Highlights>,
        palette: &'static Palette,
    ) -> Vec<Command> {
        let state = views.state;
        let outside = views.outside();
        let all_views = self.all_views(views, &outside);
        let painters: [Option<ScenePainter>; 3] = std::array::from_fn(|index| {
            Some(ScenePainter::new(
                ui.painter(),
                &all_views[index]?,
                views.is_diagram(index).then_some(palette),
            ))
        });
        let diagram = outside.is_diagram().then(|| match views.pasted {
            Some(pasted) => Diagram::of_one_cube(pasted.cube, palette),
            None => Diagram::new(state, palette),
        });
        let Highlights { hovered_part, follows_point } = highlights.unwrap_or_default();
        let point = state.display.point.or(follows_point.then(|| state.display.followed_point()));

        let own_names = match simulator.activity() {
            Activity::Replaying(_) => Some(words::REPLAY_NAMES),
            _ => simulator.program().map(|_| words::PROGRAM_NAMES),
        };
        let names = own_names.unwrap_or(RigId::BOTH.map(RigId::name));
        let is_program_lens = simulator.program().is_some_and(|flight| flight.assignment.task == Task::Lens);
        for ((rig_id, rig), scene_painter) in RigId::BOTH.into_iter().zip(state.rigs.iter()).zip(&painters) {
            let Some(scene_painter) = scene_painter else { continue };
            let name = if own_names.is_some() {
                words::capitalised(names[rig_id as usize])
            } else {
                words::rig_title(rig_id, &rig.camera)
            };
            if let Some(diagram) = diagram.as_ref().filter(|_| scene_painter.is_diagram) {
                diagram::paint_picture(scene_painter, diagram);
            }
            if simulator.cruise() > 0.0 && !scene_painter.is_diagram {
                speed::streaks(scene_painter, simulator.cruise());
            }
            let name_tag = state.rigs.second.is_some().then_some((rig_id, name.as_str()));
            pilot_view::draw(ui, scene_painter, rig, name_tag, point, highlights.is_some(), is_program_lens);
            pilot_view::draw_navigation(ui, scene_painter, simulator, rig_id, highlights.is_some());
        }

        let (mut commands, mut handles) = (Vec::new(), Vec::new());
        if let Some(scene_painter) = &painters[OUTSIDE] {
            let is_stepping =
                matches!(simulator.activity(), Activity::Presenting(_)) || simulator.step_degrees().is_some();
            let details = Details { names, hovered_part, shows_finished_turn: is_stepping, point };
            outside.draw(scene_painter, diagram.as_ref(), &details);
            if highlights.is_some() && outside.has_plane_handles() && views.layout.has_large_outside() {
                for (area, command) in
                    Plane::BOTH.into_iter().filter_map(|plane| outside.plane_handle(ui, scene_painter, plane))
                {
                    handles.push(area);
                    commands.extend(command);
                }
            }
            let is_dragging =
                Plane::BOTH.into_iter().any(|plane| ui.ctx().is_being_dragged(egui::Id::unique(plane)));
            if is_dragging != self.held_framing.is_some() {
                self.held_framing = is_dragging.then(|| outside.framing(scene_painter.viewpoint.aspect));
                ui.ctx().request_repaint();
            }
        }
        commands.extend(self.handle_mouse(ui, &painters, &handles, simulator, &outside));
        if let Some(pasted) = views.pasted {
            // The pasted camera cannot be turned or moved.
            commands.retain(Command::is_for_the_display);
            pasted.draw_titles(ui, views.layout, palette);
        }

        for (view, scene_painter) in painters.into_iter().enumerate() {
            let Some(scene_painter) = scene_painter else { continue };
            if let Some(session) = simulator.lesson_session()
                && let PageTask::Reach(exercise) = &session.page().task
            {
                let eye = state.rigs.first.pose().eye;
                goal_marks::draw(&scene_painter, &exercise.goal, eye, session.attempt.rings, view == OUTSIDE);
            }
            if let Some(ghost) = simulator.program().and_then(|flight| flight.ghost()) {
                goal_marks::draw_ghost(&scene_painter, ghost, "correct", view == OUTSIDE);
            }
            if let Some(race) = state.world.race() {
                race_marks::ghosts(&scene_painter, simulator, race, state.seconds_into_tick);
            }
            scene_painter.finish();
        }
        if let Some(inset) = views.layout.inset.filter(|_| state.display.style == Style::Scene) {
            round_corners(ui, inset, palette.background);
        }
        commands
    }

    /// Turns clicks, drags and the wheel into commands. Presses on `handles` are left to those handles.
    fn handle_mouse(
        &mut self,
        ui: &Ui,
        painters: &[Option<ScenePainter>; 3],
        handles: &[Rect],
        simulator: &Simulator,
        outside: &Outside,
    ) -> Vec<Command> {
        let rects = painters.each_ref().map(|scene_painter| {
            scene_painter.as_ref().map_or(Rect::NOTHING, |scene_painter| scene_painter.rect)
        });
        let world = simulator.world();
        let mut commands = Vec::new();
        let (mut outside_drag, mut outside_scroll) = (egui::Vec2::ZERO, 0.0);
        for (view, gesture) in self.gestures.read(ui, &rects, handles) {
            match (gesture, &painters[view]) {
                (Gesture::Click(at), Some(scene_painter)) if !scene_painter.is_diagram => {
                    commands.extend(dent_command(at, scene_painter, world.pool()))
                }
                (Gesture::Drag(moved), _) if view == OUTSIDE => outside_drag += moved,
                (Gesture::Drag(moved), Some(scene_painter)) => {
                    commands.push(drag_command(moved, scene_painter, world.rigs()))
                }
                _ => {}
            }
        }
        let scroll = ui.input(|input| input.smooth_scroll_delta.y);
        match rects.iter().position(|&rect| scroll != 0.0 && ui.rect_contains_pointer(rect)) {
            Some(OUTSIDE) => outside_scroll = scroll,
            Some(view) => {
                if let Some(rig) = world.rigs().iter().nth(view) {
                    commands.extend(chase_range_command(&rig.camera, scroll));
                }
            }
            None => {}
        }
        if let Some(scene_painter) = &painters[OUTSIDE]
            && (outside_drag != egui::Vec2::ZERO || outside_scroll != 0.0)
        {
            let framing = outside.framing(scene_painter.viewpoint.aspect);
            let view =
                framing.moved(world.display().outside.unwrap_or_default(), outside_drag, outside_scroll);
            commands.push(DisplayChange::Outside(Some(view)).into());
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
