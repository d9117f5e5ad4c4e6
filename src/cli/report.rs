//! The report of `triad run`: the state at the end of a flight, as text.

use triad_camera::convention::Convention;
use triad_camera::rotation::{Axis, Health};
use triad_sim::race::Race;
use triad_sim::world::{Rig, World};
use triad_text::numbers::{fixed, short};

use super::table::{angles_line, heading, row};

pub fn text(world: &World) -> String {
    let convention = world.display().convention_of_lines();
    let mut text: String =
        world.rigs().iter().map(|rig| camera_text(rig, convention)).collect::<Vec<_>>().join("\n");
    if let Some(angle) = world.rigs().angle_between() {
        text += &format!("\nbetween  {} degrees\n", short(angle.to_degrees(), 3));
    }
    text += &match world.pool().water.tallest_wave() {
        0.0 => "water    flat\n".into(),
        tallest => format!("water    waves up to {} m\n", fixed(tallest.into(), 3)),
    };
    text.extend(world.race().map(race_text));
    text
}

fn race_text(race: &Race) -> String {
    let time = match race.seconds() {
        Some(seconds) if race.is_finished() => format!("finished in {} s", fixed(seconds, 2)),
        Some(seconds) => format!("{} s so far", fixed(seconds, 2)),
        None => format!("no time, because {}", race.void_reason.unwrap_or_default()),
    };
    let (name, rings) = (&race.course.name, race.course.gates.len());
    let mut text = format!("race     {name}, {} of {rings} rings, {time}\n", race.rings_passed());
    if let Some(setback) = race.setback {
        let sentences = format!("{}. {}", setback.what_happened(), setback.explanation().unwrap_or_default());
        let options = textwrap::Options::new(100).initial_indent("setback  ").subsequent_indent("         ");
        text += &(textwrap::fill(sentences.trim_end(), options) + "\n");
    }
    text
}

fn camera_text(rig: &Rig, convention: Convention) -> String {
    let pose = rig.pose();
    let seen = convention.convert_view(&rig.camera.rendered_pose().view());
    let name = rig.camera.with_fault_ids(rig.camera.kind().name());
    let mut text = format!("camera   {name}\n{}", heading());
    text.extend(
        Axis::ALL.map(|axis| {
            row(convention.row_name(axis), axis.of(&convention.convert_axes(&pose.m)).as_slice())
        }),
    );
    text.extend(
        [("eye", pose.eye), ("target", rig.target())]
            .map(|(name, point)| row(name, convention.convert_point(point).as_slice())),
    );
    if !rig.camera.faults().is_empty() {
        text.extend(
            ["view", "", ""]
                .into_iter()
                .zip(seen.transpose().as_slice().chunks(4))
                .map(|(name, numbers)| row(name, numbers)),
        );
    }
    text + &angles_line(Health::of(&pose.m).is_rotation().then_some(&pose.m))
}
