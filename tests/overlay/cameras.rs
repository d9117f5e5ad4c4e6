//! Tests of choosing cameras and mistakes, of the drift controls, and of the Compare tab.

use egui_kittest::kittest::Queryable;
use triad_camera::rotation::Health;
use triad_check::fault::Fault;
use triad_sim::any_camera::CameraKind;
use triad_sim::demonstrations::Demonstration;

use crate::{Screen, after, assert_shows, click, labels, sized_after, unfold};

fn click_containing(screen: &mut Screen, part: &str) {
    screen.get_by_label_contains(part).click();
    screen.run();
}

fn wait(screen: &mut Screen, seconds: u32) {
    (0..4 * seconds).for_each(|_| screen.state_mut().simulator.advance(0.25));
    screen.run();
}

#[test]
fn the_top_bar_switches_the_camera_and_its_keys() {
    let mut screen = after("");
    click_containing(&mut screen, "Camera: Matrix");
    click_containing(&mut screen, "Walker");
    assert_shows(&screen, &["Camera: Walker", "key Z", "key X"]);
    assert!(screen.query_by_label("key Q").is_none());
}

#[test]
fn each_panel_shows_what_its_camera_stores() {
    for (flight, expected) in [
        (
            "camera quaternion\nyaw 90\npitch 60",
            &[
                "q before 0.707 0.000 0.707 0.000",
                "× turn 0.866 −0.500 0.000 0.000",
                "stored 0.612 −0.354 0.612 0.354",
            ][..],
        ),
        ("camera euler\nyaw 90\npitch 30", &["rings are 60° apart", "= 0.866 0.000 0.500"]),
        ("camera euler\npitch 90", &["Gimbal lock", "swing the nose sideways"]),
        ("camera euler\nswap on\nyaw -90", &["Rz(roll) × Ry(−yaw) × Rx(pitch)", "raise the nose"]),
        (
            "camera lookat\nlookat 1 1 1  1 5 4",
            &["target − eye 0.000 4.000 3.000", "(0, 1, 0) × front 0.600 0.000 0.000"],
        ),
        ("camera lookat\npitch 85\nroll 1", &["near the pole", "The look-at camera ignores roll"]),
        ("camera walker\nyaw 30", &["h = 30.0°", "ahead (sin, cos) 0.500 0.866", "5 cos h = 4.330"]),
        (
            "camera chase\npress D",
            &[
                "facing × travel 0.000 1.000 0.000",
                "facing · travel = 0.000 = cos 90.00°",
                "limit 4.77°, so it turns 4.77°",
            ],
        ),
    ] {
        assert_shows(&after(flight), expected);
    }
}

#[test]
fn each_mistake_is_switched_on_explained_and_cleared_with_one_click() {
    for entry in Fault::all().map(Fault::entry) {
        let mut screen = after("");
        click(&mut screen, "Mistakes ▼");
        click(&mut screen, entry.name);
        let wrong = entry.wrong_code.replace('\n', " ");
        assert_shows(&screen, &[entry.symptom, entry.cause, &wrong]);
        click_containing(&mut screen, "Mistakes: 1");
        click_containing(&mut screen, &format!("Mistakes on: {}", entry.name));
        assert_eq!(screen.state().simulator.world().pilot().camera.faults().iter().count(), 0);
    }
}

#[test]
fn drift_is_fast_forwarded_and_then_repaired_row_by_row() {
    let mut screen = after("calm");
    unfold(&mut screen, "Is it still a rotation?");
    for label in ["3 decimals", "Repair each turn", "Fast-forward"] {
        click(&mut screen, label);
    }
    wait(&mut screen, 5);
    assert_shows(&screen, &["Turns are rounded to 3 decimals", "after 72000 turns", "rotation?: no"]);
    for row in ["1. front", "2. up", "3. right"] {
        assert!(!Health::of(&screen.state().simulator.world().pilot().pose().m).is_rotation());
        click_containing(&mut screen, row);
        wait(&mut screen, 1);
    }
    assert_shows(&screen, &["rotation?: yes"]);
}

#[test]
fn compare_shows_two_views_and_plays_each_demonstration() {
    let mut screen = after("");
    click(&mut screen, "Compare");
    assert_shows(&screen, &["First: Matrix", "Second: Euler", "Angle between them 0.00°"]);
    assert_eq!(screen.state().overlay.frame(&screen.state().simulator, [1280, 720], 1.0).views.len(), 3);
    for (demonstration, angle) in
        Demonstration::ALL.into_iter().zip(["", "15.36°", "42.18°", "55.98°", "0.00°"])
    {
        click_containing(&mut screen, demonstration.title());
        wait(&mut screen, 20);
        assert_shows(
            &screen,
            &[demonstration.conclusion(), format!("Angle between them {angle}").trim_end()],
        );
    }
    click_containing(&mut screen, "A square of turns");
    click(&mut screen, "Present");
    assert_shows(&screen, &["1 Pitch up 30°", "15.36°", "Second: Euler"]);
    click(&mut screen, "Fly");
    assert!(screen.state().simulator.world().rigs().second.is_none());
}

#[test]
fn no_camera_or_mistake_shows_a_nan_at_the_pole() {
    let cameras = CameraKind::ALL.map(|kind| format!("camera {}", kind.name()));
    for setup in cameras.into_iter().chain(Fault::all().map(|fault| format!("fault {}", fault.id()))) {
        for comparing in ["", "compare chase"] {
            let screen = sized_after(
                [1024.0, 600.0],
                &format!("{setup}\n{comparing}\npitch 90\nforward 5\nyaw 90\nroll 90"),
            );
            assert!(
                !labels(&screen).iter().any(|label| label.contains("NaN") || label.contains("big")),
                "{setup}"
            );
        }
    }
}
