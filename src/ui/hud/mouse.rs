//! The commands that a click, a drag or the wheel gives in a view.

use egui::Pos2;
use nalgebra::Vector2;
use triad_camera::camera::ChaseCamera;
use triad_sim::any_camera::Camera;
use triad_sim::input::Command;
use triad_sim::world::{Pool, Rigs};

use super::scene_painter::ScenePainter;

pub fn dent_under(at: Pos2, scene: &ScenePainter, pool: &Pool) -> Option<Command> {
    let offset = (at - scene.rect.center()) / scene.rect.size() * 2.0;
    let ray = scene.viewpoint.ray_through(Vector2::new(offset.x, -offset.y).cast())?;
    let place = pool.place_hit_by(scene.viewpoint.eye, ray)?.map(hundredths);
    Some(Command::Dent { x: place.x, z: place.y })
}

/// The scene follows the pointer, as if held by the hand. No hand is steady enough to ask a walker for yaw alone.
pub fn drag(moved: egui::Vec2, scene: &ScenePainter, rigs: &Rigs) -> Command {
    let degrees_per_point =
        (2.0 * scene.viewpoint.lens.half_height() / f64::from(scene.rect.height())).to_degrees();
    let [yaw, pitch] = [-moved.x, moved.y].map(|points| hundredths(f64::from(points) * degrees_per_point));
    Command::Drag { pitch: if rigs.keys_of().is_on_the_ground() { 0.0 } else { pitch }, yaw }
}

pub fn come_closer(camera: &Camera, scroll: f32) -> Option<Command> {
    let Camera::Chase(chase) = camera else { return None };
    let (nearest, farthest) = ChaseCamera::RANGES.into_inner();
    Some(Command::Range(hundredths(chase.range - 0.025 * f64::from(scroll)).clamp(nearest, farthest)))
}

/// Finer than a pixel, and short in a recording.
fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}
