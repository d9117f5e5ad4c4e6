//! Tests how rounding errors make the matrix drift, and how repair corrects it.

use triad_camera::rotation::{self, Axis, Health};
use triad_sim::input::RigId;

use crate::{assert_rotation, fly};

fn error_after(lines: &str) -> f64 {
    rotation::error(&fly(&format!("calm\n{lines}")).pilot().pose().m)
}

#[test]
fn drift_grows_with_coarser_arithmetic_and_only_without_repair() {
    let errors = ["f64", "f32", "4", "3"]
        .map(|arithmetic| error_after(&format!("arithmetic {arithmetic}\nrepair off\nshake on\nwait 10")));
    assert!(
        errors[0] < 1e-11 && (1e-7..1e-2).contains(&errors[1]) && errors[2] > 5e-3 && errors[3] > 0.1,
        "{errors:?}"
    );
    assert!(error_after("arithmetic 3\nshake on\nwait 10") < 1e-12);
}

#[test]
fn exact_shaking_goes_nowhere() {
    assert!(
        (fly("calm\nyaw 20\nshake on\nwait 2").pilot().pose().m - fly("yaw 20").pilot().pose().m).amax()
            < 1e-10
    );
}

#[test]
fn coarse_arithmetic_rounds_r_and_the_product() {
    let m = fly("repair off\narithmetic 2 decimals\npitch 30\npitch 30").pilot().pose().m;
    // With cos 30° rounded to 0.87, the cells are 0.87 × 0.87 - 0.5 × 0.5 and 2 × 0.87 × 0.5.
    assert_eq!([m.m22, m.m32], [0.51, 0.87]);
}

#[test]
fn the_plot_has_the_error_growing() {
    let world = fly("calm\narithmetic 3\nrepair off\nshake on\nwait 10");
    let errors: Vec<f64> = world.trail(RigId::First).errors().collect();
    assert!(errors.len() == 100 && errors[99] > 3.0 * errors[0]);
}

#[test]
fn gram_schmidt_repairs_one_row_at_a_time() {
    let skewed = "matrix 1 0.5 0  0.2 2 0.4  0 0.6 0.8";
    let after = |rows: &str| fly(&format!("{skewed}\n{rows}")).pilot().pose().m;
    let two_rows = after("repair front\nrepair up");
    let health = Health::of(&two_rows);
    assert!(
        (health.lengths[1] - 1.0).abs() < 1e-12
            && health.dot_products[1].abs() < 1e-12
            && !health.is_rotation()
    );
    assert_eq!(Axis::Right.of(&two_rows), Axis::Right.of(&after("")));
    assert_rotation(&after("repair front\nrepair up\nrepair right"));
}
