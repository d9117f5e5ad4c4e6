//! Tests of the Step tab.

use egui_kittest::kittest::Queryable;
use triad::ui::Request;
use triad_sim::input::Key;

use crate::{Screen, after, assert_shows, click};

fn press(screen: &mut Screen, key: Key, seconds: f64) {
    let simulator = &mut screen.state_mut().simulator;
    simulator.press(key);
    simulator.release(key);
    wait(screen, seconds);
}

fn wait(screen: &mut Screen, seconds: f64) {
    (0..20).for_each(|_| screen.state_mut().simulator.advance(seconds / 20.0));
    screen.run();
}

fn worked_example() -> Screen {
    let mut screen = after("");
    click(&mut screen, "Step");
    press(&mut screen, Key::Up, 2.0);
    click(&mut screen, "90°");
    press(&mut screen, Key::Right, 0.6);
    screen
}

#[test]
fn the_product_is_worked_cell_by_cell() {
    let mut screen = worked_example();
    assert_shows(
        &screen,
        &[
            "R × M: 0.000 −0.500 −0.866; 0.000 ? ?; ? ? ?",
            "up.x = 0.000×1.000 + 1.000×0.000 + 0.000×0.000 = 0.000",
        ],
    );
    wait(&mut screen, 2.0);
    screen.get_by_label_contains("R × M:").hover();
    screen.run();
    assert_shows(
        &screen,
        &[
            "2. Yaw right 90° · M ← Ry(−90°) × M · up stays",
            "R × M: 0.000 −0.500 −0.866; 0.000 0.866 −0.500; 1.000 0.000 0.000",
            "up.y = 0.000×0.000 + 1.000×0.866 + 0.000×0.500 = 0.866",
            "M = Ry(−90°) × Rx(30°) × I",
        ],
    );
}

#[test]
fn reordering_changes_the_result() {
    let mut screen = worked_example();
    click(&mut screen, "Bring forward step 2");
    assert_shows(
        &screen,
        &["M = Rx(30°) × Ry(−90°) × I", "R × M: 0.000 0.000 −1.000; −0.500 0.866 0.000; 0.866 0.500 0.000"],
    );
    click(&mut screen, "Undo");
    assert_shows(&screen, &["M = Ry(−90°) × Rx(30°) × I"]);
    click(&mut screen, "Undo");
    assert_shows(&screen, &["M = Rx(30°) × I"]);
    click(&mut screen, "Redo");
    click(&mut screen, "Remove step 1");
    assert_shows(&screen, &["M = Ry(−90°) × I"]);
    click(&mut screen, "Save steps");
    assert_eq!(screen.state().requests, [Request::SaveSteps]);
}

#[test]
fn predict_hides_the_result_until_it_is_revealed() {
    let mut screen = after("roll 90");
    click(&mut screen, "Step");
    click(&mut screen, "Predict");
    press(&mut screen, Key::W, 2.0);
    assert_shows(&screen, &["eye after: ?; ?; ?", "predict it, then press Enter", "M = M₀"]);
    click(&mut screen, "Reveal");
    wait(&mut screen, 2.0);
    assert_shows(&screen, &["1. Rise 1 m", "eye after: 1.000; 2.500; −8.000"]);
}

#[test]
fn a_square_of_turns_is_explained() {
    let mut screen = after("");
    click(&mut screen, "Step");
    [Key::Up, Key::Right, Key::Down, Key::Left].into_iter().for_each(|key| press(&mut screen, key, 2.0));
    assert_shows(&screen, &["M = Ry(30°) × Rx(−30°) × Ry(−30°) × Rx(30°) × I", "a turn of 15.36° is left"]);
}

#[test]
fn an_edit_during_an_animation_does_not_freeze_a_half_made_turn() {
    let mut screen = worked_example();
    crate::type_into(&mut screen, "right.y", "0.5");
    assert_eq!(screen.state().simulator.own_steps().lines().len(), 2);
}

#[test]
fn the_list_keeps_the_present_step_in_view() {
    let mut screen = crate::sized_after([1280.0, 720.0], "");
    click(&mut screen, "Step");
    for (key, number) in [Key::Up, Key::Right, Key::Down, Key::Left].repeat(4).into_iter().zip(1..) {
        press(&mut screen, key, 2.0);
        let row = screen.get_by_label(&format!("Remove step {number}")).rect();
        assert!(row.bottom() <= screen.get_by_label("Scrub").rect().top(), "step {number}");
    }
}
