//! One camera, seen from outside.

use egui::{Color32, Rect, Stroke};
use nalgebra::{Unit, UnitQuaternion, Vector2};
use triad_camera::attitude::axis_and_angle;
use triad_camera::camera::Pose;
use triad_camera::rotation::{Axis, Vec3};
use triad_sim::input::RigId;
use triad_sim::water;
use triad_sim::world::{Rig, Trail, Turn};
use triad_text::numbers::fixed;

use super::{ARROW_METRES, INK, construction};
use crate::ui::hud::highlight::Pointed;
use crate::ui::hud::scene_painter::ScenePainter;
use crate::ui::widgets::theme::{DARK, LIGHT, RIG_COLOURS};

const FRUSTUM_METRES: f64 = 1.7;
const TRAIL_COLOURS: [Color32; 2] = [Color32::from_rgb(150, 60, 200), Color32::from_rgb(235, 120, 20)];

pub struct Aircraft<'a> {
    pub scene: &'a ScenePainter,
    pub rig: &'a Rig,
    pub pose: Pose,
    pub rig_id: RigId,
}

impl Aircraft<'_> {
    /// `turn` is one to draw the sweep of. Labels keep clear of what is `taken`.
    pub fn draw_in_full(
        &self,
        aspect: f64,
        pointed: Option<Pointed>,
        turn: Option<Turn>,
        taken: &mut Vec<Rect>,
    ) {
        let (scene, eye, target) = (self.scene, self.pose.eye, self.rig.target());
        scene.dashed(eye, Vec3::new(eye.x, 0.0, eye.z), 1.0, INK.gamma_multiply(0.35));
        turn.iter().for_each(|turn| self.sweep(turn));
        self.frustum(aspect);
        scene.dashed(eye, target, 1.2, INK);
        if let Some(place) = scene.place(target) {
            scene.painter.circle(place, 4.0 * scene.weight, DARK.target, (1.2, INK));
            taken.push(Rect::from_center_size(place, egui::Vec2::splat(8.0)));
        }
        construction::draw(scene, &self.rig.camera, taken);
        airframe(self.scene, &self.pose, RIG_COLOURS[self.rig_id as usize], INK);

        self.axes(pointed, turn.and_then(|turn| turn.about_one_axis()).map(|(axis, _)| axis), taken);
        if let Some(Pointed::Cell(axis, column)) = pointed {
            self.component(axis, column, taken);
        } else {
            scene.label(eye, target, "target", LIGHT.target, taken);
        }
        if eye.y < 0.0 {
            let place = if water::contains(eye.xz()) && eye.y > -water::DEPTH {
                "under water"
            } else {
                "under the ground"
            };
            scene.label(target, eye - Vec3::y(), place, INK, taken);
        }
    }

    /// Two often stand on one spot, so each has only its shape and its arrows, and the first names those.
    pub fn draw_beside_another(&self, name: &str, taken: &mut Vec<Rect>) {
        airframe(self.scene, &self.pose, RIG_COLOURS[self.rig_id as usize], INK);
        if self.rig_id == RigId::First {
            self.axes(None, None, taken);
        } else {
            Axis::ALL.into_iter().for_each(|axis| {
                self.scene.arrow(
                    self.pose.eye,
                    self.tip(axis),
                    1.6,
                    LIGHT.axis(axis).lerp_to_gamma(Color32::WHITE, 0.35),
                )
            });
        }
        self.scene.label(
            self.pose.eye,
            self.local(Vec3::new(0.0, 0.3, -1.9)),
            name,
            [INK, TRAIL_COLOURS[1]][self.rig_id as usize],
            taken,
        );
    }

    /// A point given along right, up and front, so that a skewed matrix skews the aircraft too.
    fn local(&self, offset: Vec3) -> Vec3 {
        self.pose.eye + self.pose.m.tr_mul(&offset)
    }

    pub fn trail(&self, trail: &Trail) {
        let points: Vec<Vec3> = trail.points().collect();
        // While a move is being shown, the trail already holds its end.
        let is_current = points.last().is_some_and(|last| (last - self.pose.eye).norm() < 0.3);
        let path: Vec<Vec3> = points[..points.len().saturating_sub(usize::from(!is_current))]
            .iter()
            .copied()
            .chain([self.pose.eye])
            .collect();
        self.scene.path(&path, 2.0, TRAIL_COLOURS[self.rig_id as usize]);
    }

    /// From where the picture is really taken, which a mistake may put somewhere else.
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
        let thin = INK.gamma_multiply(0.55);
        self.scene.polygon(&corners, Color32::from_white_alpha(60), Stroke::new(0.9, thin));
        corners.iter().for_each(|&corner| self.scene.line(eye, corner, 0.9, thin));
    }

    fn tip(&self, axis: Axis) -> Vec3 {
        self.local(Vec3::ith(axis as usize, ARROW_METRES))
    }

    fn axes(&self, pointed: Option<Pointed>, stays: Option<Axis>, taken: &mut Vec<Rect>) {
        let eye = self.pose.eye;
        let lit = pointed.map(|(Pointed::Row(axis) | Pointed::Cell(axis, _))| axis);
        for axis in Axis::ALL {
            let (width, opacity) =
                lit.map_or((2.6, 1.0), |lit| if lit == axis { (3.8, 1.0) } else { (2.2, 0.5) });
            self.scene.arrow(eye, self.tip(axis), width, LIGHT.axis(axis).gamma_multiply(opacity));
        }
        for axis in Axis::ALL.into_iter().filter(|&axis| lit.is_none_or(|lit| lit == axis)) {
            let name = if stays == Some(axis) && self.scene.weight > 1.2 {
                format!("{} stays", axis.name())
            } else {
                axis.name().into()
            };
            self.scene.label(eye, self.tip(axis), &name, LIGHT.axis(axis), taken);
        }
    }

    /// One cell of M: how far its arrow reaches along one of the world's axes.
    fn component(&self, axis: Axis, column: usize, taken: &mut Vec<Rect>) {
        let (scene, eye) = (self.scene, self.pose.eye);
        let (value, reach) = (self.pose.m[(axis as usize, column)], Vec3::ith(column, ARROW_METRES));
        let (foot, name) = (eye + reach * value, ["x", "y", "z"][column]);
        scene.arrow(eye - reach * 1.2, eye + reach * 1.3, 1.4, INK);
        scene.line(eye, foot, 6.5, INK);
        scene.line(eye, foot, 4.5, DARK.target);
        scene.dashed(foot, self.tip(axis), 1.4, INK);
        scene.label(
            self.tip(axis),
            foot,
            &format!("{}.{name} = {}", axis.name(), fixed(value, 3)),
            INK,
            taken,
        );
        scene.label(eye, eye + reach * 1.3, &format!("+{}", name.to_uppercase()), INK, taken);
    }

    /// The axis that stays, and the arc that each other arrow has swept about it.
    fn sweep(&self, turn: &Turn) {
        let (scene, eye, m) = (self.scene, self.pose.eye, self.pose.m);
        // Both are in the camera's own frame, where R is the same turn whatever M is.
        let (pivot, angle, colour) = match turn.about_one_axis() {
            Some((axis, degrees)) => {
                (axis.pivot(), degrees.clamp(-360.0, 360.0).to_radians(), LIGHT.axis(axis))
            }
            None => {
                let (pivot, angle) = axis_and_angle(&turn.r);
                (pivot, angle, INK)
            }
        };
        let reach = m.tr_mul(&pivot) * 1.45 * ARROW_METRES;
        scene.dashed(eye - reach, eye + reach, 1.6, colour);

        let pieces = (angle.abs() / 0.2).ceil().max(1.0) as u32;
        for axis in Axis::ALL.into_iter().filter(|&axis| pivot[axis as usize].abs() < 0.999) {
            let swept = |piece: u32| {
                let back = UnitQuaternion::from_axis_angle(
                    &Unit::new_unchecked(pivot),
                    -angle * f64::from(piece) / f64::from(pieces),
                );
                self.local(back * Vec3::ith(axis as usize, 0.8 * ARROW_METRES))
            };
            let arc: Vec<Vec3> = (0..=pieces).map(swept).collect();
            let colour = LIGHT.axis(axis);
            if angle.abs() < 3.2 {
                scene.polygon(&[&[eye], arc.as_slice()].concat(), colour.gamma_multiply(0.2), Stroke::NONE);
            }
            scene.path(&arc, 1.8, colour);
            scene.line(eye, arc[pieces as usize], 1.0, colour.gamma_multiply(0.6));
        }
    }
}

/// Its nose is the eye.
pub fn airframe(scene: &ScenePainter, pose: &Pose, paint: Color32, edge: Color32) {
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
    let range = |face: &[Vec3; 3]| (face.iter().sum::<Vec3>() / 3.0 - scene.viewpoint.eye).norm();
    faces.sort_by(|a, b| range(&b.0).total_cmp(&range(&a.0)));
    for (face, grey) in faces {
        scene.polygon(&face, paint * Color32::from_gray(grey), Stroke::new(1.0, edge));
    }
}
