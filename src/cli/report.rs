//! Where a flight ends, for people and for programs.

use serde_json::{Value, json};

use crate::attitude::Angles;
use crate::rotation::{Axis, Health, Vec3};
use crate::ui::numbers::{fitted, fixed, short};
use crate::water::Place;
use crate::world::World;

pub fn text(world: &World) -> String {
    let (rig, pool) = (world.pilot(), world.pool());
    let row = |name: &str, v: Vec3| {
        format!(
            "{name:<7}{}\n",
            v.iter().map(|&part| format!(" {}", fitted(part, 3, 10))).collect::<String>()
        )
    };
    let Angles { yaw, pitch, roll } = Angles::of(&rig.camera.m);
    let [yaw, pitch, roll] = [yaw, pitch, roll].map(|angle| short(angle.to_degrees(), 3));
    let text = [
        format!("camera   {}\n{:>18}{:>11}{:>11}\n", rig.kind.name(), "x", "y", "z"),
        Axis::ALL.map(|axis| row(axis.name(), axis.of(&rig.camera.m))).concat(),
        row("eye", rig.camera.eye),
        row("target", rig.target()),
        if Health::of(&rig.camera.m).is_rotation() {
            format!("angles   yaw {yaw}, pitch {pitch}, roll {roll} degrees\n")
        } else {
            "angles   none: the matrix is not a rotation\n".into()
        },
        match pool.water.tallest_wave() {
            0.0 => "water    flat\n".into(),
            tallest => format!("water    waves up to {} m\n", fixed(tallest.into(), 3)),
        },
    ];
    // A terminal's reader may be a script.
    text.concat().replace('−', "-")
}

pub fn json(world: &World) -> String {
    let (rig, pool) = (world.pilot(), world.pool());
    // Adding zero turns a negative zero into a plain one.
    let list = |numbers: &[f64]| numbers.iter().map(|number| number + 0.0).collect::<Value>();
    let heights = || pool.water.heights().iter().copied().map(f64::from);
    let state = json!({
        "camera": rig.kind.name(),
        "eye": list(rig.camera.eye.as_slice()),
        "target": list(rig.target().as_slice()),
        "right": list(rig.camera.right().as_slice()),
        "up": list(rig.camera.up().as_slice()),
        "front": list(rig.camera.front().as_slice()),
        "view": rig.camera.view().transpose().as_slice().chunks(4).map(list).collect::<Value>(),
        "distance": rig.distance,
        "repair": rig.repair,
        "water": {
            "center": pool.water.height_at(Place::zeros()),
            "highest": heights().fold(f64::MIN, f64::max),
            "lowest": heights().fold(f64::MAX, f64::min),
            "mean": pool.water.mean_height(),
            "breeze": pool.has_breeze(),
        },
        "sphere": { "position": list(pool.sphere.position.as_slice()) },
        "cube": { "position": list(pool.cube.position.as_slice()), "up": list(pool.cube.up().as_slice()) },
    });
    format!("{state}\n")
}
