//! Tests flying two cameras together, the demonstrations, and restoring one state of the cameras from another.

use triad_camera::rotation::Health;
use triad_sim::any_camera::CameraKind;
use triad_sim::demonstrations::Demonstration;
use triad_sim::flight::{Flight, Line};
use triad_sim::world::Rigs;

use crate::{fly, random_flight};

fn degrees_between(rigs: &Rigs) -> f64 {
    rigs.angle_between().unwrap().to_degrees()
}

#[test]
fn both_obey_the_flight_keys_and_say_what_they_ignore() {
    let rigs = *fly("camera walker\ncompare lookat\nhold Right 0.5\nhold E 0.5").rigs();
    assert!(rigs.iter().all(|rig| (rig.pose().right().z + 0.5).abs() < 1e-9 && rig.ignored == Some("roll")));
    assert!(
        fly("camera walker\ncompare euler\nroll 9\nyaw 9").rigs().iter().all(|rig| rig.ignored.is_none())
    );
}

#[test]
fn each_has_its_own_mistakes() {
    let rigs = *fly("compare matrix\nfault reversed-roll\nroll 20").rigs();
    assert!((degrees_between(&rigs) - 40.0).abs() < 1e-9);
    let rigs = *fly("compare matrix\nfault reversed-roll\nsecond fault reversed-roll\nroll 20").rigs();
    assert!(degrees_between(&rigs) < 1e-6);
}

#[test]
fn each_demonstration_ends_as_its_conclusion_says() {
    let [over_the_top, square, order, axes, blends] = Demonstration::ALL.map(|demonstration| {
        let (setup, flight) = demonstration.setup_and_flight();
        *Flight::from([setup.into_iter().map(Line::Do).collect(), flight.lines].concat())
            .replay(|_| {})
            .rigs()
    });
    assert!(
        over_the_top.first.pose().m.is_identity(1e-12) && over_the_top.second.unwrap().pose().front().y > 0.8
    );
    assert!(
        (degrees_between(&square) - 15.36).abs() < 0.005
            && square.second.unwrap().pose().m.is_identity(1e-12)
    );
    assert!(degrees_between(&order) > 30.0);
    assert!(axes.first.pose().front().y > 0.6 && axes.second.unwrap().pose().front().x > 0.999);
    assert!(degrees_between(&blends) < 1e-6);
}

#[test]
fn halfway_the_three_blends_differ_as_theory_says() {
    let halfway = |camera: &str| fly(&format!("camera {camera}\nblend 0 0 120 0.5")).pilot().pose().m;
    assert!((halfway("quaternion") - fly("roll 60").pilot().pose().m).amax() < 1e-12);
    assert!((Health::of(&halfway("matrix")).lengths[0] - 0.5).abs() < 1e-12);
    // The shortest turn from 170° to -170° passes south. Interpolating the angles passes north instead.
    let front = |camera: &str| {
        fly(&format!("camera {camera}\nangles 170 0 0\nblend -170 0 0 0.5")).pilot().pose().front().z
    };
    assert!(front("quaternion") < -0.999 && front("euler") > 0.999);
}

/// Undo, saved steps and long recordings all depend on this.
#[test]
fn any_state_can_be_written_down_and_reached_from_any_other() {
    let mut random = fastrand::Rng::with_seed(11);
    let extras = [
        "",
        "swap on",
        "range 3",
        "fault target-left-behind",
        "fault summed-angles",
        "fault small-angle",
        "repair off\narithmetic 3",
        "distance 2\nfov 45",
    ];
    let mut random_rigs = || {
        let [first, second] = [(); 2].map(|()| CameraKind::ALL[random.usize(..6)].name());
        let compare = if random.bool() { format!("compare {second}") } else { String::new() };
        let extra = extras[random.usize(..extras.len())];
        *fly(&format!("calm\ncamera {first}\n{compare}\n{extra}\n{}", random_flight(random.u64(..)))).rigs()
    };
    for _ in 0..300 {
        let (mut reached, mut wanted) = (random_rigs(), random_rigs());
        let comparing = reached.second.map_or("", |_| "compare matrix\n");
        let list =
            Flight::from(wanted.commands_from(&reached).into_iter().map(Line::Do).collect::<Vec<_>>()).text();
        for line in &Flight::parse(&format!("{comparing}{list}")).unwrap().lines[comparing.lines().count()..]
        {
            let Line::Do(command) = line else { panic!("{line}") };
            reached.apply(command);
        }
        // Keep flying, because a difference in a camera's hidden state shows only in later moves.
        for line in Flight::parse("pitch 7\nright 1\nroll 11\nyaw 13").unwrap().lines {
            let Line::Do(command) = line else { panic!("{line}") };
            [&mut reached, &mut wanted].into_iter().for_each(|rigs| rigs.apply(&command));
            let gap = reached.iter().zip(wanted.iter()).map(|(a, b)| {
                (a.camera.rendered_pose().view() - b.camera.rendered_pose().view()).amax()
                    / b.camera.rendered_pose().view().amax()
            });
            assert!(
                reached.second.is_some() == wanted.second.is_some() && gap.fold(0.0, f64::max) < 1e-7,
                "{list}"
            );
        }
    }
}
