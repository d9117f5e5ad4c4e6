//! The report of `triad run`: the state at the end of a flight, as text or as JSON.

use serde_json::{Value, json};
use triad_camera::rotation::{Axis, Health};
use triad_check::fault::Fault;
use triad_sim::any_camera::Camera;
use triad_sim::water::Place;
use triad_sim::world::{Rig, World};
use triad_text::numbers::{fixed, short};

use super::json::{rows, triple};
use super::table::{angles_line, heading, row};

pub fn text(world: &World) -> String {
    let mut text: String = world.rigs().iter().map(camera_text).collect::<Vec<_>>().join("\n");
    if let Some(angle) = world.rigs().angle_between() {
        text += &format!("\nbetween  {} degrees\n", short(angle.to_degrees(), 3));
    }
    text += &match world.pool().water.tallest_wave() {
        0.0 => "water    flat\n".into(),
        tallest => format!("water    waves up to {} m\n", fixed(tallest.into(), 3)),
    };
    text
}

fn camera_text(rig: &Rig) -> String {
    let pose = rig.pose();
    let seen = rig.camera.seen();
    let name = rig.camera.with_fault_ids(rig.camera.kind().name());
    let mut text = format!("camera   {name}\n{}", heading());
    text.extend(Axis::ALL.map(|axis| row(axis.name(), axis.of(&pose.m).as_slice())));
    text.extend([row("eye", pose.eye.as_slice()), row("target", rig.target().as_slice())]);
    if !rig.camera.faults().is_empty() {
        text.extend(
            ["view", "", ""]
                .into_iter()
                .zip(seen.view().transpose().as_slice().chunks(4))
                .map(|(name, numbers)| row(name, numbers)),
        );
    }
    text + &angles_line(Health::of(&pose.m).is_rotation().then_some(&pose.m))
}

pub fn json(world: &World) -> String {
    let rigs = world.rigs();
    let pool = world.pool();
    let heights = || pool.water.heights().iter().copied().map(f64::from);
    let mut state = camera_json(&rigs.first);
    state["water"] = json!({
        "center": pool.water.height_at(Place::zeros()),
        "highest": heights().fold(f64::MIN, f64::max),
        "lowest": heights().fold(f64::MAX, f64::min),
        "mean": pool.water.mean_height(),
        "breeze": pool.has_breeze(),
    });
    state["sphere"] = json!({ "position": triple(pool.sphere.position) });
    state["cube"] = json!({ "position": triple(pool.cube.position), "up": triple(pool.cube.up()) });
    if let Some((second, angle)) = rigs.second.zip(rigs.angle_between()) {
        state["second"] = camera_json(&second);
        state["degrees_between"] = angle.to_degrees().into();
    }
    format!("{state}\n")
}

fn camera_json(rig: &Rig) -> Value {
    let pose = rig.pose();
    let mut state = json!({
        "camera": rig.camera.kind().name(),
        "faults": rig.camera.faults().iter().map(Fault::id).collect::<Value>(),
        "eye": triple(pose.eye),
        "target": triple(rig.target()),
        "right": triple(pose.right()),
        "up": triple(pose.up()),
        "front": triple(pose.front()),
        "view": rows(&rig.camera.seen().view()),
        "distance": rig.distance,
        "repair": rig.repair,
    });
    if let Camera::Chase(chase) = rig.camera {
        state["player"] = json!({ "position": triple(chase.player), "front": triple(chase.player_front()) });
    }
    state
}
