//! Describes what is wrong with a program's output when no known mistake explains it.

use triad_camera::attitude::axis_and_angle;
use triad_camera::convention::Convention;
use triad_camera::rotation::{self, Axis, Mat4, Vec3, block};
use triad_text::listed;
use triad_text::numbers::short;

use super::Input;

/// A loose tolerance, larger than the error from printing only two decimals.
const TOLERANCE: f64 = 0.03;

/// Returns a description of what went wrong on the last of `lines`.
/// `expected` and `actual` hold the view matrix after each line.
pub(super) fn observe(
    lines: &[Input],
    expected: &[Mat4],
    actual: &[Mat4],
    convention: Convention,
) -> Option<String> {
    let to_triad_coordinates =
        |views: &[Mat4]| views.iter().map(|view| convention.convert_view(view)).collect::<Vec<_>>();
    let expected = to_triad_coordinates(expected);
    let actual = to_triad_coordinates(actual);
    let wanted = expected.last()?;
    let printed = actual.last()?;
    if !printed.iter().all(|cell| cell.is_finite()) {
        return Some("It printed NaN or infinity. Look for a zero vector being normalised, or asin or acos of more than 1.".into());
    }
    if (printed.row(3) - wanted.row(3)).amax() > TOLERANCE {
        return Some(
            "Its last row is not 0 0 0 1. Is there a projection in it, or are spaces missing between numbers?"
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
                < TOLERANCE =>
        {
            Some("It uses the target as a direction. Front is target - eye.".into())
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
    (block(printed) - level).amax() < TOLERANCE && (block(wanted) - level).amax() > TOLERANCE
}

/// Describes how each row of `printed` differs from the same row of `wanted`.
fn compare_rows(wanted: &Mat4, printed: &Mat4) -> String {
    let describe_row = |axis: Axis| {
        let (wanted, printed) = (axis.of(&block(wanted)), axis.of(&block(printed)));
        let along = printed.dot(&wanted);
        let fault = match ((printed - wanted * along).norm() < TOLERANCE * along.abs().max(1.0), along) {
            (true, _) if (along - 1.0).abs() < TOLERANCE => return None,
            (true, _) if (along + 1.0).abs() < TOLERANCE => "is negated".into(),
            (true, _) => format!("is {} times what it should be", short(along, 2)),
            (false, _) => format!("is off by {}°", short(printed.angle(&wanted).to_degrees(), 0)),
        };
        Some(format!("the {} row {fault}", axis.name()))
    };
    let wrong_rows: Vec<String> = Axis::ALL.into_iter().filter_map(describe_row).collect();
    match wrong_rows[..] {
        [] if (printed.column(3) - wanted.column(3)).amax() > TOLERANCE => {
            "The three axes are right, and the translation is not.".into()
        }
        [] => {
            "It is only slightly wrong. Does a constant have too few digits, or is a number rounded too soon?"
                .into()
        }
        _ => format!("In its matrix {}.", listed(&wrong_rows)),
    }
}

/// Describes how a camera turned and moved between two views, in terms of its own axes.
/// Returns `None` if the axes of either view are not perpendicular unit vectors.
fn motion(before: &Mat4, after: &Mat4) -> Option<String> {
    let [from, to] = [before, after].map(block);
    if rotation::error(&from).max(rotation::error(&to)) > TOLERANCE {
        return None;
    }
    let eye = |view: &Mat4| -block(view).tr_mul(&view.column(3).xyz());
    let (pivot, angle) = axis_and_angle(&(to * from.transpose()));
    let turns = Vec3::from_fn(|axis, _| pivot.dot(&Axis::ALL[axis].pivot()) * angle.to_degrees());
    let parts = |amounts: Vec3, threshold: f64, describe: &dyn Fn(Axis, String) -> String| -> Vec<String> {
        let part = |axis: Axis| {
            (amounts[axis as usize].abs() > threshold)
                .then(|| describe(axis, short(amounts[axis as usize], 2)))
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
