//! The report of `triad run`: the state at the end of a flight, as text.

use triad_camera::rotation::{Axis, Health};
use triad_sim::world::{Rig, World};
use triad_text::numbers::{fixed, short};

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
    let seen = rig.camera.rendered_pose();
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
