//! Draws one camera in the outside view, as a paper aircraft.

use egui::{Color32, Stroke};
use nalgebra::{Unit, UnitQuaternion};
use triad_camera::attitude::axis_and_angle;
use triad_camera::camera::Pose;
use triad_camera::convention::Convention;
use triad_camera::projection::{Lens, Viewpoint};
use triad_camera::rotation::{Axis, Vec3};
use triad_sim::any_camera::Camera;
use triad_sim::input::RigId;
use triad_sim::water;
use triad_sim::world::{Rig, Trail, Turn};
use triad_text::numbers::fixed;

use super::{ARROW_METRES, gimbal};
use crate::ui::hud::highlight::Hovered;
use crate::ui::hud::labels::Importance;
use crate::ui::hud::scene_painter::ScenePainter;
use crate::ui::hud::underground;
use crate::ui::widgets::theme::{DARK, RIG_COLOURS};
use crate::ui::widgets::words::point_text;

const FRUSTUM_METRES: f64 = 1.7;
const TRAIL_COLOURS: [Color32; 2] = [Color32::from_rgb(150, 60, 200), Color32::from_rgb(235, 120, 20)];

pub struct Aircraft<'a> {
    pub scene_painter: &'a ScenePainter,
    pub rig: &'a Rig,
    pub pose: Pose,
    pub rig_id: RigId,
    pub convention: Convention,
}

impl Aircraft<'_> {
    /// Draws the aircraft with its axes. If there is a `turn`, the arcs that the axes swept are drawn too.
    pub fn draw_alone(&self, hovered_part: Option<Hovered>, turn: Option<Turn>) {
        let scene_painter = self.scene_painter;
        let ink = scene_painter.ink;
        let eye = self.pose.eye;
        scene_painter.dashed(eye, Vec3::new(eye.x, 0.0, eye.z), 1.0, ink.text.gamma_multiply(0.35));
        if let Some(turn) = &turn {
            self.draw_turn(turn);
        }
        match &self.rig.camera {
            Camera::Euler(euler) => gimbal::draw(scene_painter, euler),
            Camera::LookAt(_) => self.cross_product(),
            _ => {}
        }
        self.airframe();
        self.axes(hovered_part, turn.and_then(|turn| turn.about_one_axis()).map(|(axis, _)| axis));
        if let Some(Hovered::Cell(axis, column)) = hovered_part {
            self.component(axis, column);
        }
        let is_in_pool = eye.y < 0.0 && water::contains(eye.xz());
        let place = underground::place(eye).or(is_in_pool.then_some("under water"));
        if let Some(place) = place.filter(|_| !scene_painter.is_diagram) {
            scene_painter.label(self.rig.target(), eye - Vec3::y(), place, ink.text);
        }
    }

    /// Draws the target, front if it is not a row of M, and a small frustum from the viewpoint that is really used.
    /// A mistake may make that viewpoint differ from the camera's pose.
    pub fn draw_aim(&self, viewpoint: &Viewpoint) {
        let scene_painter = self.scene_painter;
        let ink = scene_painter.ink;
        lens_symbol(scene_painter, viewpoint);
        let (eye, target) = (self.pose.eye, self.rig.target());
        scene_painter.dashed(eye, target, 1.2, ink.text);
        scene_painter.dot(target, 4.0, DARK.target, ink.text);
        scene_painter.label(eye, target, "target", ink.target);
        if self.convention.looks_down_minus_z() {
            let (tip, colour) = (eye + self.pose.front() * ARROW_METRES, ink.axis(Axis::Front));
            scene_painter.arrow(eye, tip, 1.3, colour);
            scene_painter.label(
                eye,
                tip,
                if scene_painter.is_large() { "front = −back" } else { "front" },
                colour,
            );
        }
    }

    /// Draws the parallelogram formed by the world's up and the camera's front. Its area is the length of their cross
    /// product, and the camera's right is perpendicular to it.
    fn cross_product(&self) {
        let scene_painter = self.scene_painter;
        let eye = self.pose.eye;
        let up = Vec3::y() * 1.2 * ARROW_METRES;
        let front = self.tip(Axis::Front) - eye;
        let tint = scene_painter.ink.axis(Axis::Right);
        scene_painter.polygon(
            &[Vec3::zeros(), up, up + front, front].map(|corner| eye + corner * 0.5),
            tint.gamma_multiply(0.25),
            Stroke::new(1.0, tint),
        );
        scene_painter.arrow(eye, eye + up, 1.8, scene_painter.ink.faint);
        scene_painter.label(
            eye + front,
            eye + up,
            &point_text(self.convention.world_up()),
            scene_painter.ink.text,
        );
    }

    fn airframe(&self) {
        airframe(
            self.scene_painter,
            &self.pose,
            RIG_COLOURS[self.rig_id as usize],
            self.scene_painter.ink.faint,
        );
    }

    /// Draws only the aircraft, its axes and its name, because two compared cameras are often in the same place. Only
    /// the first camera's axes get labels.
    pub fn draw_beside_another(&self, name: &str) {
        self.airframe();
        if self.rig_id == RigId::First {
            self.axes(None, None);
        } else {
            for axis in Axis::ALL {
                let colour = self.scene_painter.ink.axis(axis).lerp_to_gamma(Color32::WHITE, 0.35);
                self.scene_painter.arrow(self.pose.eye, self.tip(axis), 1.6, colour);
            }
        }
        let name_colour = match self.rig_id {
            RigId::First => self.scene_painter.ink.text,
            RigId::Second => TRAIL_COLOURS[1],
        };
        self.scene_painter.label(
            self.pose.eye,
            self.world_point(Vec3::new(0.0, 0.3, -1.9)),
            name,
            name_colour,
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

    fn tip(&self, axis: Axis) -> Vec3 {
        row_tip(&self.pose, axis, self.convention)
    }

    /// Draws and labels the three rows of M. `fixed_axis` is the axis that the current turn leaves unchanged.
    fn axes(&self, hovered_part: Option<Hovered>, fixed_axis: Option<Axis>) {
        let scene_painter = self.scene_painter;
        let ink = scene_painter.ink;
        let eye = self.pose.eye;
        let highlighted = hovered_part.map(|(Hovered::Row(axis) | Hovered::Cell(axis, _))| axis);
        for axis in Axis::ALL {
            let (width, opacity) = match highlighted {
                None => (2.6, 1.0),
                Some(highlighted) if highlighted == axis => (3.8, 1.0),
                Some(_) => (2.2, 0.5),
            };
            scene_painter.arrow(eye, self.tip(axis), width, ink.axis(axis).gamma_multiply(opacity));
            if highlighted.is_none_or(|highlighted| highlighted == axis) {
                let remark = if fixed_axis == Some(axis) && scene_painter.is_large() { " stays" } else { "" };
                let name = self.convention.row_name(axis);
                scene_painter.label(eye, self.tip(axis), &format!("{name}{remark}"), ink.axis(axis));
            }
        }
    }

    /// Shows one cell of M, by projecting that row's arrow onto one of the world's axes.
    fn component(&self, axis: Axis, column: usize) {
        let scene_painter = self.scene_painter;
        let colour = scene_painter.ink.text;
        let eye = self.pose.eye;
        let value = self.convention.convert_axes(&self.pose.m)[(axis as usize, column)];
        let reach = self.convention.convert_point(Vec3::ith(column, ARROW_METRES));
        let foot = eye + reach * value;
        let name = ["x", "y", "z"][column];
        scene_painter.arrow(eye - reach * 1.2, eye + reach * 1.3, 1.4, colour);
        scene_painter.line(eye, foot, 6.5, colour);
        scene_painter.line(eye, foot, 4.5, DARK.target);
        scene_painter.dashed(foot, self.tip(axis), 1.4, colour);
        let text = format!("{}.{name} = {}", self.convention.row_name(axis), fixed(value, 3));
        scene_painter.label(self.tip(axis), foot, &text, colour);
        scene_painter.label(eye, eye + reach * 1.3, &format!("+{}", name.to_uppercase()), colour);
    }

    /// Draws the axis of a turn, and the arc that each other arrow has swept about it.
    fn draw_turn(&self, turn: &Turn) {
        let scene_painter = self.scene_painter;
        let eye = self.pose.eye;
        let m = self.pose.m;
        // The pivot and the angle are in the camera's own frame, so they depend on R alone and not on M.
        let (pivot, angle, colour) = match turn.about_one_axis() {
            Some((axis, degrees)) => {
                (axis.pivot(), degrees.clamp(-360.0, 360.0).to_radians(), self.scene_painter.ink.axis(axis))
            }
            None => {
                let (pivot, angle) = axis_and_angle(&turn.r);
                (pivot, angle, self.scene_painter.ink.text)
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
                self.world_point(
                    turn_back
                        * Vec3::ith(
                            axis as usize,
                            0.8 * ARROW_METRES * self.convention.camera_signs()[axis as usize],
                        ),
                )
            };
            let arc: Vec<Vec3> = (0..=pieces).map(swept).collect();
            let colour = self.scene_painter.ink.axis(axis);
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

/// Draws a small frustum, which shows the way that the camera faces and the shape of its picture.
pub fn lens_symbol(scene_painter: &ScenePainter, viewpoint: &Viewpoint) {
    let ink = scene_painter.ink;
    let symbol = Viewpoint {
        lens: Lens { ortho_height: viewpoint.lens.ortho_height.map(|_| 1.6), ..viewpoint.lens },
        ..*viewpoint
    };
    if let [Some(starts), Some(corners)] = [0.0, FRUSTUM_METRES].map(|depth| symbol.corners_at(depth)) {
        let edge_colour = ink.text.gamma_multiply(0.55);
        scene_painter.polygon(&corners, ink.background.gamma_multiply(0.24), Stroke::new(0.9, edge_colour));
        for (start, corner) in starts.into_iter().zip(corners) {
            scene_painter.line(start, corner, 0.9, edge_colour);
        }
    }
}

/// Returns the world position of the tip of the arrow for one row of M, as `convention` writes that row.
pub fn row_tip(pose: &Pose, axis: Axis, convention: Convention) -> Vec3 {
    pose.eye + axis.of(&pose.m) * ARROW_METRES * convention.camera_signs()[axis as usize]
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
        if let Some(middle) = scene_painter.place(face.iter().sum::<Vec3>() / 3.0) {
            scene_painter
                .avoid(egui::Rect::from_center_size(middle, egui::Vec2::splat(10.0)), Importance::Subject);
        }
        scene_painter.polygon(&face, fill * Color32::from_gray(grey), Stroke::new(1.0, outline));
    }
}
