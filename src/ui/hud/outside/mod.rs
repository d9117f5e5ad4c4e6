//! The outside view. It draws each camera as a paper aircraft, with its axes, frustum, target and trail.

mod aircraft;
mod framing;
mod frustum;
mod gimbal;
mod look_at;
mod spaces;

use std::cell::OnceCell;

use egui::Color32;
use triad_camera::camera::Pose;
use triad_camera::convention::Convention;
use triad_camera::projection::Viewpoint;
use triad_camera::rotation::{Axis, Mat4, Vec3};
use triad_camera::spaces::Space;
use triad_sim::display::{Construction, PanelPart};
use triad_sim::input::RigId;
use triad_sim::simulator::RenderState;
use triad_sim::world::Rig;

use super::diagram::Diagram;
use super::pasted_scene::PastedScene;
use super::scene_painter::ScenePainter;
use crate::ui::hud::highlight::Hovered;
use aircraft::Aircraft;

pub use framing::Framing;
pub use frustum::{MAX_FRAMED_FAR, Plane};

const ARROW_METRES: f64 = 2.5;

/// What the outside view shows in one frame.
pub struct Outside<'a> {
    state: &'a RenderState<'a>,
    convention: Convention,
    /// The first camera's viewpoint, with the shape of its picture.
    pub pilot: Viewpoint,
    /// Whether the real frustum is drawn. Otherwise the aircraft has only a small symbol of it.
    pub shows_frustum: bool,
    /// The pasted camera's scene, if that is shown instead of Triad's own.
    pasted: Option<&'a PastedScene>,
    space_from_world: OnceCell<Mat4>,
}

/// The things in the outside view that depend on the open tab and on the pointer.
pub struct Details<'a> {
    pub names: [&'a str; 2],
    pub hovered_part: Option<Hovered>,
    /// Whether the arcs of a turn stay after the turn has ended.
    pub shows_finished_turn: bool,
    pub point: Option<Vec3>,
}

impl<'a> Outside<'a> {
    /// `aspect` is the shape of the pilot's picture. `is_large` is false for the small view above the panel.
    pub fn new(
        state: &'a RenderState<'a>,
        convention: Convention,
        aspect: f64,
        is_large: bool,
        pasted: Option<&'a PastedScene>,
    ) -> Self {
        let pilot = state.rigs.first.viewpoint(aspect);
        let display = &state.display;
        let is_about_the_lens = pasted.is_some_and(|pasted| pasted.has_lens)
            || !pilot.lens.has_default_planes()
            || pilot.lens.ortho_height.is_some()
            || [PanelPart::Lens, PanelPart::Projection, PanelPart::Spaces]
                .into_iter()
                .any(|part| display.shows(part));
        let has_room = is_large || pilot.lens.far <= MAX_FRAMED_FAR;
        let has_other_subject = state.rigs.second.is_some() || display.construction.is_some();
        let wants_frustum =
            display.space != Space::WORLD || (is_about_the_lens && has_room && !has_other_subject);
        let shows_frustum = wants_frustum && !pilot.is_flat();
        Self { state, convention, pilot, shows_frustum, pasted, space_from_world: OnceCell::new() }
    }

    pub fn is_diagram(&self) -> bool {
        self.state.display.has_outside_diagram()
    }

    /// Whether the near and far planes can be dragged. The projection puts both in fixed places.
    pub fn has_plane_handles(&self) -> bool {
        self.shows_frustum && self.state.display.space <= Space::CAMERA && self.pasted.is_none()
    }

    /// How many of the user's units are drawn as one metre.
    fn unit(&self) -> f64 {
        self.pasted.map_or(1.0, |pasted| pasted.unit)
    }

    fn rig(&self) -> &Rig {
        &self.state.rigs.first
    }

    fn construction(&self) -> Option<Construction> {
        self.state.display.construction.filter(|_| self.state.display.space == Space::WORLD)
    }

    /// Draws the view. `diagram` is needed only if [`Outside::is_diagram`] is true.
    pub fn draw(&self, scene_painter: &ScenePainter, diagram: Option<&Diagram>, details: &Details) {
        let diagram = diagram.filter(|_| self.is_diagram());
        if let Some(diagram) = diagram {
            self.draw_outside_frustum(scene_painter, diagram);
        }
        if self.shows_frustum {
            self.draw_frustum(scene_painter, diagram);
        }
        if diagram.is_some() && scene_painter.is_large() {
            self.draw_axes_of_space(scene_painter);
        }
        match self.construction() {
            Some(construction) => {
                look_at::draw(scene_painter, self.rig().equivalent_look_at(), construction, self.convention)
            }
            None if self.state.display.space == Space::WORLD && self.pasted.is_none() => {
                self.draw_cameras(scene_painter, details)
            }
            None => self.draw_carried_camera(scene_painter),
        }
        if self.pasted.is_some() && !self.shows_frustum {
            aircraft::lens_symbol(scene_painter, &self.pilot);
        }
        if let Some(point) = details.point {
            self.draw_point(scene_painter, point);
        }
    }

    fn draw_cameras(&self, scene_painter: &ScenePainter, details: &Details) {
        let aircraft: Vec<Aircraft> = RigId::BOTH
            .into_iter()
            .zip(self.state.rigs.iter())
            .map(|(rig_id, rig)| Aircraft {
                scene_painter,
                rig,
                pose: rig.pose(),
                rig_id,
                convention: self.convention,
            })
            .collect();
        for aircraft in &aircraft {
            aircraft.trail(self.state.world.trail(aircraft.rig_id));
        }
        if let [alone] = &aircraft[..] {
            if !self.shows_frustum {
                alone.draw_aim(&self.pilot);
            }
            let turn = alone.rig.turn.filter(|turn| details.shows_finished_turn || turn.is_under_way());
            return alone.draw_alone(details.hovered_part, turn);
        }
        for aircraft in aircraft.iter().rev() {
            aircraft.draw_beside_another(details.names[aircraft.rig_id as usize]);
        }
    }
}

/// Draws a translucent aircraft. It is larger than the real one, so that it is still visible when the two coincide.
pub fn ghost(scene_painter: &ScenePainter, pose: Pose, name: &str, colour: Color32) {
    plain_ghost(scene_painter, pose, name, colour);
    for axis in Axis::ALL {
        let tip = pose.eye + axis.of(&pose.m) * 1.25 * ARROW_METRES;
        let colour = scene_painter.ink.axis(axis);
        scene_painter.dashed(pose.eye, tip, 2.0, colour);
        scene_painter.arrow(pose.eye.lerp(&tip, 0.93), tip, 2.0, colour.gamma_multiply(0.6));
    }
}

/// Draws a [`ghost`] without the arrows of its axes.
pub fn plain_ghost(scene_painter: &ScenePainter, pose: Pose, name: &str, colour: Color32) {
    let larger = Pose { m: pose.m * 1.5, ..pose };
    aircraft::airframe(scene_painter, &larger, colour.gamma_multiply(0.25), colour);
    scene_painter.label(pose.eye, pose.eye - larger.front() * 1.9, name, colour);
}
