//! The state of the world as JSON, for `triad run --json` and `window.triad.state()`.
//! JSON has no NaN or infinity, so those become null.

use nalgebra::SMatrix;
use serde_json::{Value, json};
use triad_camera::convention::Convention;
use triad_camera::rotation::Vec3;
use triad_check::fault::Fault;
use triad_sim::any_camera::Camera;
use triad_sim::water::Place;
use triad_sim::world::{Rig, World};

/// The size of a picture, in pixels, unless another is asked for.
pub const USUAL_SIZE: [u32; 2] = [1280, 720];

/// The projection matrices are those for a picture of `width` × `height` pixels.
pub fn state(world: &World, [width, height]: [u32; 2]) -> String {
    let convention = world.display().convention_of_lines();
    let triple = |vector: Vec3| triple(convention.convert_point(vector));
    let camera_json = |rig: &Rig| camera_json(rig, convention, f64::from(width) / f64::from(height));
    let rigs = world.rigs();
    let pool = world.pool();
    let heights = || pool.water.heights().iter().copied().map(f64::from);
    let mut state = camera_json(&rigs.first);
    state["convention"] = convention.name().into();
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
    state["cruise"] = rigs.first.cruise.into();
    if let Some(race) = world.race() {
        state["race"] = json!({
            "name": race.course.name.as_str(),
            "rings": race.rings_passed(),
            "of": race.course.gates.len(),
            "seconds": race.seconds(),
            "finished": race.is_finished(),
            "setbacks": race.placing.setbacks,
            "void": race.void_reason,
        });
    }
    format!("{state}\n")
}

fn camera_json(rig: &Rig, convention: Convention, aspect: f64) -> Value {
    let triple = |vector: Vec3| triple(convention.convert_point(vector));
    let pose = rig.pose();
    let mut state = json!({
        "camera": rig.camera.kind().name(),
        "faults": rig.camera.faults().iter().map(Fault::id).collect::<Value>(),
        "eye": triple(pose.eye),
        "target": triple(rig.target()),
        "right": triple(pose.right()),
        "up": triple(pose.up()),
        "front": triple(pose.front()),
        "view": rows(&convention.convert_view(&rig.camera.rendered_pose().view())),
        "projection": rows(&convention.projection(&rig.lens, aspect)),
        "distance": rig.distance,
        "repair": rig.repair,
    });
    if let Camera::Chase(chase) = rig.camera {
        state["player"] = json!({ "position": triple(chase.player), "front": triple(chase.player_front()) });
    }
    state
}

pub fn triple(vector: Vec3) -> Value {
    list(vector.as_slice())
}

pub fn rows<const N: usize>(matrix: &SMatrix<f64, N, N>) -> Value {
    matrix.transpose().as_slice().chunks(N).map(list).collect()
}

fn list(numbers: &[f64]) -> Value {
    // Adding zero turns -0.0 into 0.0.
    numbers.iter().map(|number| number + 0.0).collect()
}
