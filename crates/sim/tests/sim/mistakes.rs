//! Checks each mistake against the formula that a student who made it would have written.

use nalgebra::{Matrix4, matrix};
use triad_camera::rotation::{Mat3, Vec3, rx, ry, rz};
use triad_check::fault::Fault;

use crate::{fly, random_flight};

const PLACE: &str = "lookat 2 3 5  -1 0.5 1";
const EYE: Vec3 = Vec3::new(2.0, 3.0, 5.0);
const TARGET: Vec3 = Vec3::new(-1.0, 0.5, 1.0);

fn view_with(id: &str, lines: &str) -> Matrix4<f64> {
    fly(&format!("calm\nfault {id}\n{PLACE}\n{lines}")).pilot().camera.rendered_pose().view()
}

fn rows(right: Vec3, up: Vec3, front: Vec3) -> Mat3 {
    Mat3::from_rows(&[right.transpose(), up.transpose(), front.transpose()])
}

fn basis(aim: Vec3) -> Mat3 {
    let right = Vec3::y().cross(&aim).normalize();
    rows(right, aim.normalize().cross(&right), aim.normalize())
}

fn view(rotation: Mat3, translation: Vec3) -> Matrix4<f64> {
    let mut view = rotation.to_homogeneous();
    view.fixed_view_mut::<3, 1>(0, 3).copy_from(&translation);
    view
}

#[test]
fn each_mistake_gives_its_own_formula_and_not_the_right_view() {
    let m = basis(TARGET - EYE);
    let [right, up, front] = [0, 1, 2].map(|row| m.row(row).transpose());
    let (from_eye, a) = (|m: Mat3| view(m, -m * EYE), 20_f64.to_radians());
    let (bare, new_up) = (Vec3::y().cross(&front), up * a.cos() - front * a.sin());
    let slid = EYE + 2.0 * right;
    let circled = rows(up.cross(&(TARGET - slid).normalize()), up, (TARGET - slid).normalize());
    let cases = [
        ("camera-as-view", "", view(m.transpose(), EYE)),
        ("transposed-rotation", "", view(m.transpose(), -m * EYE)),
        ("translation-not-rotated", "", view(m, -EYE)),
        ("translation-sign", "", view(m, m * EYE)),
        ("looks-backwards", "", from_eye(basis(EYE - TARGET))),
        ("upside-down", "", from_eye(rows(-right, -up, front))),
        ("mirrored", "", from_eye(rows(-right, up, front))),
        ("right-not-normalized", "", from_eye(rows(bare, front.cross(&bare), front))),
        ("up-not-recomputed", "", from_eye(rows(right, Vec3::y(), front))),
        ("direction-as-target", "", from_eye(basis(front - EYE))),
        ("world-axis-turn", "pitch 20", from_eye(m * rx(a))),
        ("reversed-pitch", "pitch 20", from_eye(rx(-a) * m)),
        ("reversed-yaw", "yaw 20", from_eye(ry(a) * m)),
        ("reversed-roll", "roll 20", from_eye(rz(-a) * m)),
        ("degrees-as-radians", "pitch 20", from_eye(rx(20.0) * m)),
        ("world-axis-move", "forward 2", view(m, -m * (EYE + 2.0 * Vec3::z()))),
        ("target-left-behind", "right 2", view(circled, -circled * slid)),
        ("summed-angles", "roll 20\npitch 20", from_eye(rz(a) * rx(a) * m)),
        ("fixed-up", "roll 20", from_eye(m)),
        ("overwritten-row", "pitch 20", from_eye(rows(right, new_up, new_up * a.sin() + front * a.cos()))),
        ("small-angle", "pitch 20", from_eye(matrix![1.0, 0.0, 0.0; 0.0, 1.0, -a; 0.0, a, 1.0] * m)),
        ("unwanted-roll", "yaw 20\nroll 20", from_eye(ry(-a) * m)),
    ];
    assert_eq!(cases.len(), Fault::all().count());
    for (id, lines, expected) in cases {
        let actual = view_with(id, &format!("repair on\n{lines}"));
        assert!((actual - expected).amax() < 1e-9, "{id}: {actual} is not {expected}");
        assert!((actual - view_with("none", lines)).amax() > 0.01, "{id} has no symptom");
    }
}

#[test]
fn the_catalogue_is_in_order_and_clearing_gives_back_the_matrix_camera() {
    assert!(Fault::all().all(|fault| fault.entry().fault == fault));
    assert!(
        (view_with("mirrored", "fault fixed-up\nfault none\nroll 9") - view_with("none", "roll 9")).amax()
            < 1e-12
    );
}

#[test]
fn any_mixture_of_mistakes_stays_bounded() {
    let mut random = fastrand::Rng::with_seed(10);
    for seed in 0..300 {
        let faults: String = Fault::all()
            .filter(|_| random.u8(0..6) == 0)
            .map(|fault| format!("fault {}\n", fault.id()))
            .collect();
        let rig =
            *fly(&format!("calm\n{faults}pitch 90\n{}roll 1e9\nhold Up R Shift 2", random_flight(seed)))
                .pilot();
        assert!(
            rig.camera.rendered_pose().view().iter().all(|cell| cell.abs() < 1e12)
                && rig.pose().m.amax() <= 100.001,
            "{faults}"
        );
    }
}

#[test]
fn a_matrix_whose_inverse_overflows_still_has_an_eye() {
    let world = fly("fault transposed-rotation\neye 1e9 -7 5e7\nmatrix 180 30 3  0 0 -1e-300  1 -90 -1e-300");
    assert!(world.pilot().camera.rendered_pose().view().sum().is_finite());
}
