//! Builds the rings of the races.

use std::f64::consts::TAU;

use triad_camera::rotation::Vec3;
use triad_sim::race::{GateState, ShownGate};

use super::rounds::{Paint, Rounds};

const GOLD: Vec3 = Vec3::new(1.0, 0.72, 0.1);
const WHITE: Vec3 = Vec3::new(0.95, 0.95, 0.95);
const GREEN: Vec3 = Vec3::new(0.3, 0.9, 0.45);
/// A ring that has been passed grows and fades for this long.
const FADE_SECONDS: f64 = 0.6;

pub fn add(rounds: &mut Rounds, gate: &ShownGate) {
    let (colour, opacity, scale) = match gate.state {
        GateState::Start | GateState::Next => (GOLD, 1.0, 1.0),
        GateState::Later => (WHITE, 0.7, 1.0),
        GateState::Passed { seconds_ago } => (GREEN, 1.0 - seconds_ago / FADE_SECONDS, 1.0 + seconds_ago),
    };
    let longer = gate.half_width.max(gate.half_height);
    let thickness = 0.12 + 0.04 * longer;
    let pixels = rounds.pixels(gate.pose.eye, (longer + 2.0 * thickness) * scale);
    if opacity <= 0.0 || pixels < 2.0 {
        return;
    }
    // With this many pieces, no piece is more than a fifth of a pixel from the true circle.
    let pieces = 4 * (1.25 * pixels.sqrt()).clamp(3.0, 48.0) as u32;
    // A slot is a ring whose two halves have been moved apart.
    let radius = gate.half_width.min(gate.half_height);
    let straight = Vec3::new(gate.half_width - radius, gate.half_height - radius, 0.0);
    let point = |piece: u32| {
        let (y, x) = (TAU * (f64::from(piece % pieces) + 0.5) / f64::from(pieces)).sin_cos();
        let outward = Vec3::new(x, y, 0.0);
        let local = outward * (radius + thickness) + straight.component_mul(&outward.map(f64::signum));
        gate.pose.eye + gate.pose.m.tr_mul(&local) * scale
    };
    let points: Vec<Vec3> = (0..=pieces).map(point).collect();
    let thickness = if gate.state == GateState::Later { 0.6 * thickness } else { thickness };
    rounds.add_tube(&points, thickness, Paint { opacity, contrast: 0.26, ..Paint::solid(colour) });
}
