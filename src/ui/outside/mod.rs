//! The outside view: the camera as a paper aircraft, with its axes, frustum, target and trail.

mod orbit;

use egui::{Color32, Rect, Stroke};
use nalgebra::{Unit, UnitQuaternion, Vector2};
pub use orbit::Orbit;

use super::numbers::fixed;
use super::panel::Pointed;
use super::sketch::Sketch;
use super::theme::{DARK, LIGHT};
use crate::attitude::axis_and_angle;
use crate::rotation::{Axis, Vec3};
use crate::world::{Rig, Trail, Turn};

const ARROW_METRES: f64 = 2.5;
const FRUSTUM_METRES: f64 = 1.7;
const INK: Color32 = LIGHT.text;

pub struct Outside<'a> {
    pub sketch: Sketch,
    pub rig: &'a Rig,
    /// Of the pilot's view.
    pub aspect: f64,
    pub pointed: Option<Pointed>,
}

impl Outside<'_> {
    /// `turn` is one to draw the sweep of.
    pub fn draw(&self, trail: &Trail, turn: Option<Turn>) {
        let (sketch, eye, target) = (&self.sketch, self.rig.camera.eye, self.rig.target());
        self.trail(trail);
        sketch.dashed(eye, Vec3::new(eye.x, 0.0, eye.z), 1.0, INK.gamma_multiply(0.35));
        turn.iter().for_each(|turn| self.sweep(turn));
        self.frustum();
        sketch.dashed(eye, target, 1.2, INK);
        if let Some(place) = sketch.place(target) {
            sketch.painter.circle(place, 4.0 * sketch.weight, DARK.target, (1.2, INK));
        }
        self.aircraft();

        // Labels keep off the target's dot and off each other.
        let mut taken: Vec<Rect> = sketch
            .place(target)
            .map(|place| Rect::from_center_size(place, egui::Vec2::splat(8.0)))
            .into_iter()
            .collect();
        self.axes(turn.and_then(|turn| turn.about_one_axis()).map(|(axis, _)| axis), &mut taken);
        if let Some(Pointed::Cell(axis, column)) = self.pointed {
            self.component(axis, column, &mut taken);
        } else {
            sketch.label(eye, target, "target", LIGHT.target, &mut taken);
        }
    }

    /// A point given along right, up and front, so that a skewed matrix skews the aircraft too.
    fn local(&self, offset: Vec3) -> Vec3 {
        self.rig.camera.eye + self.rig.camera.m.tr_mul(&offset)
    }

    fn trail(&self, trail: &Trail) {
        let points: Vec<Vec3> = trail.points().collect();
        // While a move is being shown, the trail already holds its end.
        let is_current = points.last().is_some_and(|last| (last - self.rig.camera.eye).norm() < 0.3);
        let path: Vec<Vec3> = points[..points.len() - usize::from(!is_current)]
            .iter()
            .copied()
            .chain([self.rig.camera.eye])
            .collect();
        self.sketch.path(&path, 2.0, Color32::from_rgb(150, 60, 200));
    }

    fn frustum(&self) {
        let (viewpoint, eye) = (self.rig.viewpoint(self.aspect), self.rig.camera.eye);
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
        self.sketch.polygon(&corners, Color32::from_white_alpha(60), Stroke::new(0.9, thin));
        corners.iter().for_each(|&corner| self.sketch.line(eye, corner, 0.9, thin));
    }

    /// Its nose is the eye.
    fn aircraft(&self) {
        let [nose, tail, left, right, keel, fin_foot, fin_tip] = [
            [0.0, 0.0, 0.0],
            [0.0, 0.0, -1.55],
            [-1.0, 0.14, -1.9],
            [1.0, 0.14, -1.9],
            [0.0, -0.32, -1.7],
            [0.0, 0.0, -0.95],
            [0.0, 0.6, -1.85],
        ]
        .map(|offset| self.local(offset.into()));
        let mut faces = [
            ([nose, left, tail], 255),
            ([nose, tail, right], 240),
            ([nose, tail, keel], 200),
            ([fin_foot, fin_tip, tail], 220),
        ];
        let range = |face: &[Vec3; 3]| (face.iter().sum::<Vec3>() / 3.0 - self.sketch.viewpoint.eye).norm();
        faces.sort_by(|a, b| range(&b.0).total_cmp(&range(&a.0)));
        for (face, grey) in faces {
            self.sketch.polygon(&face, Color32::from_gray(grey), Stroke::new(1.0, INK));
        }
    }

    fn tip(&self, axis: Axis) -> Vec3 {
        self.local(Vec3::ith(axis as usize, ARROW_METRES))
    }

    fn axes(&self, stays: Option<Axis>, taken: &mut Vec<Rect>) {
        let eye = self.rig.camera.eye;
        let lit = self.pointed.map(|(Pointed::Row(axis) | Pointed::Cell(axis, _))| axis);
        for axis in Axis::ALL {
            let (width, opacity) =
                lit.map_or((2.6, 1.0), |lit| if lit == axis { (3.8, 1.0) } else { (2.2, 0.5) });
            self.sketch.arrow(eye, self.tip(axis), width, LIGHT.axis(axis).gamma_multiply(opacity));
        }
        for axis in Axis::ALL.into_iter().filter(|&axis| lit.is_none_or(|lit| lit == axis)) {
            let name = if stays == Some(axis) && self.sketch.weight > 1.2 {
                format!("{} stays", axis.name())
            } else {
                axis.name().into()
            };
            self.sketch.label(eye, self.tip(axis), &name, LIGHT.axis(axis), taken);
        }
    }

    /// One cell of M: how far its arrow reaches along one of the world's axes.
    fn component(&self, axis: Axis, column: usize, taken: &mut Vec<Rect>) {
        let (sketch, eye) = (&self.sketch, self.rig.camera.eye);
        let (value, reach) = (self.rig.camera.m[(axis as usize, column)], Vec3::ith(column, ARROW_METRES));
        let (foot, name) = (eye + reach * value, ["x", "y", "z"][column]);
        sketch.arrow(eye - reach * 1.2, eye + reach * 1.3, 1.4, INK);
        sketch.line(eye, foot, 6.5, INK);
        sketch.line(eye, foot, 4.5, DARK.target);
        sketch.dashed(foot, self.tip(axis), 1.4, INK);
        sketch.label(
            self.tip(axis),
            foot,
            &format!("{}.{name} = {}", axis.name(), fixed(value, 3)),
            INK,
            taken,
        );
        sketch.label(eye, eye + reach * 1.3, &format!("+{}", name.to_uppercase()), INK, taken);
    }

    /// The axis that stays, and the arc that each other arrow has swept about it.
    fn sweep(&self, turn: &Turn) {
        let (sketch, eye, m) = (&self.sketch, self.rig.camera.eye, self.rig.camera.m);
        // Both are in the camera's own frame, where R is the same turn whatever M is.
        let (pivot, angle, colour) = match turn.about_one_axis() {
            Some((axis, degrees)) => {
                let sign = if axis == Axis::Up { 1.0 } else { -1.0 };
                (
                    Vec3::ith(axis as usize, 1.0),
                    sign * degrees.clamp(-360.0, 360.0).to_radians(),
                    LIGHT.axis(axis),
                )
            }
            None => {
                let (pivot, angle) = axis_and_angle(&turn.r);
                (pivot, angle, INK)
            }
        };
        let reach = m.tr_mul(&pivot) * 1.45 * ARROW_METRES;
        sketch.dashed(eye - reach, eye + reach, 1.6, colour);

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
                sketch.polygon(&[&[eye], arc.as_slice()].concat(), colour.gamma_multiply(0.2), Stroke::NONE);
            }
            sketch.path(&arc, 1.8, colour);
            sketch.line(eye, arc[pieces as usize], 1.0, colour.gamma_multiply(0.6));
        }
    }
}
