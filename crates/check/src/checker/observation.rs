//! What can be said of a wrong answer without knowing its cause.

use triad_camera::attitude::axis_and_angle;
use triad_camera::convention::Convention;
use triad_camera::rotation::{self, Axis, Mat4, Vec3, block};
use triad_text::listed;
use triad_text::numbers::short;

use super::Input;

/// Above what two decimals leave.
const ROUGHLY: f64 = 0.03;

/// `expected` and `actual` hold the view after each of `lines`.
pub(super) fn observe(
    lines: &[Input],
    expected: &[Mat4],
    actual: &[Mat4],
    convention: Convention,
) -> Option<String> {
    let ours = |views: &[Mat4]| views.iter().map(|view| convention.convert_view(view)).collect::<Vec<_>>();
    let (expected, actual) = (ours(expected), ours(actual));
    let (wanted, printed) = (expected.last()?, actual.last()?);
    if !printed.iter().all(|cell| cell.is_finite()) {
        return Some("It printed NaN or infinity. Look for a zero vector being normalised, or asin or acos of more than 1.".into());
    }
    if (printed.row(3) - wanted.row(3)).amax() > ROUGHLY {
        return Some(
            "Its last row is not 0 0 0 1. Is there a projection in it, or are its numbers run together?"
                .into(),
        );
    }
    match (lines.last()?, &actual[..]) {
        (Input::LookAt(_), [only]) if *only == Mat4::identity() => {
            Some("It printed the identity: is the camera written yet?".into())
        }
        (Input::LookAt(numbers), _)
            if (convention.convert_point(Vec3::from_row_slice(&numbers[3..6])).normalize()
                - Axis::Front.of(&block(printed)))
            .amax()
                < ROUGHLY =>
        {
            Some("It looks along the target as if that were a direction. Front is target - eye.".into())
        }
        (Input::LookAt(_), _) if ignores_up(wanted, printed) => Some(
            "Its horizon is level, so it seems to use (0, 1, 0) in place of the up that it is given.".into(),
        ),
        (Input::LookAt(_), _) => Some(compare_rows(wanted, printed)),
        (_, [.., before, after]) if before == after => Some("The last line changed nothing.".into()),
        (_, [.., before, after]) => Some(match motion(before, after) {
            Some(motion) => format!("On the last line it {motion}."),
            None => "After the last line its axes are no longer unit vectors at right angles.".into(),
        }),
        _ => None,
    }
}

fn ignores_up(wanted: &Mat4, printed: &Mat4) -> bool {
    let level = rotation::aim_along(Axis::Front.of(&block(wanted)), Vec3::y());
    (block(printed) - level).amax() < ROUGHLY && (block(wanted) - level).amax() > ROUGHLY
}

fn compare_rows(wanted: &Mat4, printed: &Mat4) -> String {
    let complaint = |axis: Axis| {
        let (wanted, printed) = (axis.of(&block(wanted)), axis.of(&block(printed)));
        let along = printed.dot(&wanted);
        let fault = match ((printed - wanted * along).norm() < ROUGHLY * along.abs().max(1.0), along) {
            (true, _) if (along - 1.0).abs() < ROUGHLY => return None,
            (true, _) if (along + 1.0).abs() < ROUGHLY => "is negated".into(),
            (true, _) => format!("is {} times what it should be", short(along, 2)),
            (false, _) => format!("points {}° astray", short(printed.angle(&wanted).to_degrees(), 0)),
        };
        Some(format!("the {} row {fault}", axis.name()))
    };
    let complaints: Vec<String> = Axis::ALL.into_iter().filter_map(complaint).collect();
    match complaints[..] {
        [] if (printed.column(3) - wanted.column(3)).amax() > ROUGHLY => {
            "The three axes are right, and the translation is not.".into()
        }
        [] => "It is only a little out. Is a constant too short, or a number rounded too soon?".into(),
        _ => format!("In its matrix {}.", listed(&complaints)),
    }
}

/// What a camera did between two views, in its own axes.
fn motion(before: &Mat4, after: &Mat4) -> Option<String> {
    let [from, to] = [before, after].map(block);
    if rotation::error(&from).max(rotation::error(&to)) > ROUGHLY {
        return None;
    }
    let eye = |view: &Mat4| -block(view).tr_mul(&view.column(3).xyz());
    let (pivot, angle) = axis_and_angle(&(to * from.transpose()));
    let turns = Vec3::from_fn(|axis, _| pivot.dot(&Axis::ALL[axis].pivot()) * angle.to_degrees());
    let parts = |amounts: Vec3, least: f64, words: &dyn Fn(Axis, String) -> String| -> Vec<String> {
        let part = |axis: Axis| {
            (amounts[axis as usize].abs() > least).then(|| words(axis, short(amounts[axis as usize], 2)))
        };
        Axis::ALL.into_iter().filter_map(part).collect()
    };
    let turned = parts(turns, 0.7, &|axis, amount| format!("{amount}° of {}", axis.turn_name()));
    let moved = parts(from * (eye(after) - eye(before)), 0.15, &|axis, amount| {
        format!("{amount} along {}", axis.name())
    });
    let clauses: Vec<String> = [("turned by", turned), ("moved", moved)]
        .into_iter()
        .filter(|(_, parts)| !parts.is_empty())
        .map(|(verb, parts)| format!("{verb} {}", listed(&parts)))
        .collect();
    Some(if clauses.is_empty() { "hardly turned or moved".into() } else { clauses.join(", and ") })
}
