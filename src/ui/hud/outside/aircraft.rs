//! Draws one camera in the outside view, as a paper aircraft.

use egui::{Color32, Rect, Stroke};
use nalgebra::{Unit, UnitQuaternion, Vector2};
use triad_camera::attitude::axis_and_angle;
use triad_camera::camera::Pose;
use triad_camera::rotation::{Axis, Vec3};
use triad_sim::input::RigId;
use triad_sim::water;
use triad_sim::world::{Rig, Trail, Turn};
use triad_text::numbers::fixed;

use super::{ARROW_METRES, LINE_COLOUR, construction};
use crate::ui::hud::highlight::Hovered;
use crate::ui::hud::scene_painter::ScenePainter;
use crate::ui::widgets::theme::{DARK, LIGHT, RIG_COLOURS};

const FRUSTUM_METRES: f64 = 1.7;
const TRAIL_COLOURS: [Color32; 2] = [Color32::from_rgb(150, 60, 200), Color32::from_rgb(235, 120, 20)];

pub struct Aircraft<'a> {
    pub scene_painter: &'a ScenePainter,
    pub rig: &'a Rig,
    pub pose: Pose,
    pub rig_id: RigId,
}

impl Aircraft<'_> {
    /// Draws the aircraft with its frustum, target and axes. If there is a `turn`, the arcs that the axes swept are
    /// drawn too. Labels avoid the rectangles in `occupied`.
    pub fn draw_alone(
        &self,
        aspect: f64,
        hovered_part: Option<Hovered>,
        turn: Option<Turn>,
        occupied: &mut Vec<Rect>,
    ) {
        let scene_painter = self.scene_painter;
        let eye = self.pose.eye;
        let target = self.rig.target();
        scene_painter.dashed(eye, Vec3::new(eye.x, 0.0, eye.z), 1.0, LINE_COLOUR.gamma_multiply(0.35));
        if let Some(turn) = &turn {
            self.draw_turn(turn);
        }
        self.frustum(aspect);
        scene_painter.dashed(eye, target, 1.2, LINE_COLOUR);
        if let Some(place) = scene_painter.place(target) {
            scene_painter.painter.circle(
                place,
                4.0 * scene_painter.stroke_scale,
                DARK.target,
                (1.2, LINE_COLOUR),
            );
            occupied.push(Rect::from_center_size(place, egui::Vec2::splat(8.0)));
        }
        construction::draw(scene_painter, &self.rig.camera, occupied);
        airframe(self.scene_painter, &self.pose, RIG_COLOURS[self.rig_id as usize], LINE_COLOUR);

        self.axes(hovered_part, turn.and_then(|turn| turn.about_one_axis()).map(|(axis, _)| axis), occupied);
        if let Some(Hovered::Cell(axis, column)) = hovered_part {
            self.component(axis, column, occupied);
        } else {
            scene_painter.label(eye, target, "target", LIGHT.target, occupied);
        }
        if eye.y < 0.0 {
            let place = if water::contains(eye.xz()) && eye.y > -water::DEPTH {
                "under water"
            } else {
                "under the ground"
            };
            scene_painter.label(target, eye - Vec3::y(), place, LINE_COLOUR, occupied);
        }
    }

    /// Draws only the aircraft, its axes and its name, because two compared cameras are often in the same place. Only
    /// the first camera's axes get labels.
    pub fn draw_beside_another(&self, name: &str, occupied: &mut Vec<Rect>) {
        airframe(self.scene_painter, &self.pose, RIG_COLOURS[self.rig_id as usize], LINE_COLOUR);
        if self.rig_id == RigId::First {
            self.axes(None, None, occupied);
        } else {
            for axis in Axis::ALL {
                let colour = LIGHT.axis(axis).lerp_to_gamma(Color32::WHITE, 0.35);
                self.scene_painter.arrow(self.pose.eye, self.tip(axis), 1.6, colour);
            }
        }
        let name_colour = match self.rig_id {
            RigId::First => LINE_COLOUR,
            RigId::Second => TRAIL_COLOURS[1],
        };
        self.scene_painter.label(
            self.pose.eye,
            self.world_point(Vec3::new(0.0, 0.3, -1.9)),
            name,
            name_colour,
            occupied,
        );
    }

    /// Converts an offset along right, up and front to a world point. A skewed matrix therefore skews the drawing too.
    fn world_point(&self, offset: Vec3) -> Vec3 {
        self.pose.eye + self.pose.m.tr_mul(&offset)
    }

    pub fn trail(&self, trail: &Trail) {
        let points: Vec<Vec3> = trail.points().collect();
        // While a move is being animated, the trail already holds the move's end point, which must not be drawn yet.
        let is_current = points.last().is_some_and(|last| (last - self.pose.eye).norm() < 0.3);
        let path: Vec<Vec3> = points[..points.len().saturating_sub(usize::from(!is_current))]
            .iter()
            .copied()
            .chain([self.pose.eye])
            .collect();
        self.scene_painter.path(&path, 2.0, TRAIL_COLOURS[self.rig_id as usize]);
    }

    /// Draws the frustum from the viewpoint that is really used. A mistake may make that differ from the camera's pose.
    fn frustum(&self, aspect: f64) {
        let viewpoint = self.rig.viewpoint(aspect);
        let eye = viewpoint.eye;
        let corner =
            |(x, y): (f64, f64)| Some(eye + viewpoint.ray_through(Vector2::new(x, y))? * FRUSTUM_METRES);
        let Some(corners) = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)]
            .into_iter()
            .map(corner)
            .collect::<Option<Vec<Vec3>>>()
        else {
            return;
        };
        let edge_colour = LINE_COLOUR.gamma_multiply(0.55);
        self.scene_painter.polygon(&corners, Color32::from_white_alpha(60), Stroke::new(0.9, edge_colour));
        for corner in corners {
            self.scene_painter.line(eye, corner, 0.9, edge_colour);
        }
    }

    /// Returns the world position of the tip of an axis's arrow.
    fn tip(&self, axis: Axis) -> Vec3 {
        self.world_point(Vec3::ith(axis as usize, ARROW_METRES))
    }

    /// Draws and labels the three axes. `fixed_axis` is the axis that the current turn leaves unchanged.
    fn axes(&self, hovered_part: Option<Hovered>, fixed_axis: Option<Axis>, occupied: &mut Vec<Rect>) {
        let eye = self.pose.eye;
        let highlighted = hovered_part.map(|(Hovered::Row(axis) | Hovered::Cell(axis, _))| axis);
        for axis in Axis::ALL {
            let (width, opacity) = match highlighted {
                None => (2.6, 1.0),
                Some(highlighted) if highlighted == axis => (3.8, 1.0),
                Some(_) => (2.2, 0.5),
            };
            self.scene_painter.arrow(eye, self.tip(axis), width, LIGHT.axis(axis).gamma_multiply(opacity));
        }
        for axis in
            Axis::ALL.into_iter().filter(|&axis| highlighted.is_none_or(|highlighted| highlighted == axis))
        {
            let name = if fixed_axis == Some(axis) && self.scene_painter.stroke_scale > 1.2 {
                format!("{} stays", axis.name())
            } else {
                axis.name().into()
            };
            self.scene_painter.label(eye, self.tip(axis), &name, LIGHT.axis(axis), occupied);
        }
    }

    /// Shows one cell of M, by projecting that row's arrow onto one of the world's axes.
    fn component(&self, axis: Axis, column: usize, occupied: &mut Vec<Rect>) {
        let scene_painter = self.scene_painter;
        let eye = self.pose.eye;
        let value = self.pose.m[(axis as usize, column)];
        let reach = Vec3::ith(column, ARROW_METRES);
        let foot = eye + reach * value;
        let name = ["x", "y", "z"][column];
        scene_painter.arrow(eye - reach * 1.2, eye + reach * 1.3, 1.4, LINE_COLOUR);
        scene_painter.line(eye, foot, 6.5, LINE_COLOUR);
        scene_painter.line(eye, foot, 4.5, DARK.target);
        scene_painter.dashed(foot, self.tip(axis), 1.4, LINE_COLOUR);
        scene_painter.label(
            self.tip(axis),
            foot,
            &format!("{}.{name} = {}", axis.name(), fixed(value, 3)),
            LINE_COLOUR,
            occupied,
        );
        scene_painter.label(
            eye,
            eye + reach * 1.3,
            &format!("+{}", name.to_uppercase()),
            LINE_COLOUR,
            occupied,
        );
    }

    /// Draws the axis of a turn, and the arc that each other arrow has swept about it.
    fn draw_turn(&self, turn: &Turn) {
        let scene_painter = self.scene_painter;
        let eye = self.pose.eye;
        let m = self.pose.m;
        // The pivot and the angle are in the camera's own frame, so they depend on R alone and not on M.
        let (pivot, angle, colour) = match turn.about_one_axis() {
            Some((axis, degrees)) => {
                (axis.pivot(), degrees.clamp(-360.0, 360.0).to_radians(), LIGHT.axis(axis))
            }
            None => {
                let (pivot, angle) = axis_and_angle(&turn.r);
                (pivot, angle, LINE_COLOUR)
            }
        };
        let reach = m.tr_mul(&pivot) * 1.45 * ARROW_METRES;
        scene_painter.dashed(eye - reach, eye + reach, 1.6, colour);

        let pieces = (angle.abs() / 0.2).ceil().max(1.0) as u32;
        for axis in Axis::ALL.into_iter().filter(|&axis| pivot[axis as usize].abs() < 0.999) {
            let swept = |piece: u32| {
                let turn_back = UnitQuaternion::from_axis_angle(
                    &Unit::new_unchecked(pivot),
                    -angle * f64::from(piece) / f64::from(pieces),
                );
                self.world_point(turn_back * Vec3::ith(axis as usize, 0.8 * ARROW_METRES))
            };
            let arc: Vec<Vec3> = (0..=pieces).map(swept).collect();
            let colour = LIGHT.axis(axis);
            if angle.abs() < 3.2 {
                scene_painter.polygon(
                    &[&[eye], arc.as_slice()].concat(),
                    colour.gamma_multiply(0.2),
                    Stroke::NONE,
                );
            }
            scene_painter.path(&arc, 1.8, colour);
            scene_painter.line(eye, arc[pieces as usize], 1.0, colour.gamma_multiply(0.6));
        }
    }
}

/// Draws the paper aircraft with its nose at the eye.
pub fn airframe(scene_painter: &ScenePainter, pose: &Pose, fill: Color32, outline: Color32) {
    let [nose, tail, left, right, keel, fin_foot, fin_tip] = [
        [0.0, 0.0, 0.0],
        [0.0, 0.0, -1.55],
        [-1.0, 0.14, -1.9],
        [1.0, 0.14, -1.9],
        [0.0, -0.32, -1.7],
        [0.0, 0.0, -0.95],
        [0.0, 0.6, -1.85],
    ]
    .map(|offset| pose.eye + pose.m.tr_mul(&Vec3::from(offset)));
    let mut faces = [
        ([nose, left, tail], 255),
        ([nose, tail, right], 240),
        ([nose, tail, keel], 200),
        ([fin_foot, fin_tip, tail], 220),
    ];
    // There is no depth test, so the farthest face is drawn first.
    let distance_to =
        |face: &[Vec3; 3]| (face.iter().sum::<Vec3>() / 3.0 - scene_painter.viewpoint.eye).norm();
    faces.sort_by(|a, b| distance_to(&b.0).total_cmp(&distance_to(&a.0)));
    for (face, grey) in faces {
        scene_painter.polygon(&face, fill * Color32::from_gray(grey), Stroke::new(1.0, outline));
    }
}
