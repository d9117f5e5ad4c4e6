//! Writes the headline and the remarks of an explanation.

use triad_camera::convention::Convention;
use triad_camera::rotation::{Mat3, Mat4};
use triad_text::listed;
use triad_text::numbers::short;

use super::shape::{Problem, Shape};
use super::{Explanation, Perspective, Printout};

/// Returns the headline, and a list of further remarks.
pub(super) fn describe(printout: &Printout, explanation: &Explanation) -> (String, Vec<String>) {
    let reading = explanation.readings[0];
    let problems = &explanation.problems[..];
    let names: Vec<&str> = problems.iter().map(|problem| problem.name()).collect();
    let (headline, mut remarks) = match (problems, explanation.perspective) {
        ([], _) if printout.is_quaternion() => ("A rotation, as a unit quaternion".into(), Vec::new()),
        ([], _) if reading.translation.is_some() => ("A rotation and a translation".into(), Vec::new()),
        ([], _) => ("A rotation".into(), Vec::new()),
        ([Problem::NotFinite], _) => (
            "Not a rotation: it holds NaN or infinity".into(),
            vec![
                "The usual cause is normalising a zero vector: the eye is on the target, or up is parallel to front."
                    .into(),
            ],
        ),
        (_, Some(lens)) => perspective(printout, explanation, &lens),
        ([Problem::Projection], None) if Perspective::is_an_inverse(&reading.matrix) => (
            "Not a rotation: the inverse of a perspective projection".into(),
            vec!["Paste the projection itself for its field of view, near and far.".into()],
        ),
        ([Problem::Projection], None) => (
            "Not a rotation: its last row is not 0 0 0 1".into(),
            vec!["Only a projection has such a row, but this is not a usual projection.".into()],
        ),
        _ if printout.is_quaternion() => (
            "Not a rotation: it is scaled".into(),
            vec![format!(
                "The quaternion's length is {}, not 1. Divide all four numbers by that.",
                short(printout.quaternion_length(), 6)
            )],
        ),
        _ => (format!("Not a rotation: it is {}", listed(&names)), distortions(printout, explanation)),
    };
    let eye = explanation.camera.and_then(|camera| camera.eye);
    if explanation.role_matters() && eye.is_some_and(|eye| explanation.convention.convert_point(eye).y < 0.0)
    {
        remarks.push("Read this way, the eye is under Triad's ground or water.".into());
    }
    if printout.has_decimal_commas {
        remarks.push("Commas between digits were read as decimal points.".into());
    }
    if explanation.convention == Convention::UnityView
        && explanation.camera.is_some_and(|camera| camera.m.determinant() < 0.0)
    {
        remarks.push(
            "Unity's view matrices have determinant −1, so as a Unity view this matrix mirrors the picture."
                .into(),
        );
    }
    (headline, remarks)
}

/// Returns remarks on how the matrix is mirrored, scaled, sheared or singular.
fn distortions(printout: &Printout, explanation: &Explanation) -> Vec<String> {
    let matrix = explanation.readings[0].matrix;
    let shape = Shape::of(&matrix, printout.precision);
    let mut remarks = Vec::new();
    let axes = if shape.axes.are_rows { "rows" } else { "columns" };
    if explanation.problems.contains(&Problem::Mirrored) {
        remarks.push(format!(
            "Its determinant is {}, so it swaps left- and right-handed. That is correct in a Unity view \
             matrix (the unity-view convention) or an orthographic projection. Anywhere else, one axis has been negated.",
            if shape.determinant > -0.001 { "negative".into() } else { short(shape.determinant, 3) }
        ));
    }
    if explanation.problems.contains(&Problem::Scaled) {
        let lengths: Vec<String> = shape.axes.lengths.iter().map(|&length| short(length, 5)).collect();
        remarks.push(format!("Its {axes} have lengths {}, where a rotation's are all 1.", listed(&lengths)));
        remarks.extend(orthographic(&matrix, explanation));
    }
    if let Some(([a, b], degrees)) = shape.axes.skew {
        remarks.push(format!(
            "Its {axes} {} and {} are {}° apart, not 90°.",
            a + 1,
            b + 1,
            short(degrees, 3)
        ));
    }
    if shape.is_flat {
        remarks.push("Its determinant is 0, so it squashes the world flat and cannot be undone.".into());
    }
    remarks
}

/// Describes the matrix as an orthographic projection, if it could be one.
/// The numbers alone cannot tell such a projection from a scale followed by a translation.
fn orthographic(matrix: &Mat4, explanation: &Explanation) -> Option<String> {
    let scales = matrix.diagonal().xyz();
    let is_diagonal = explanation.readings[0].rotation() == Mat3::from_diagonal(&scales);
    let depth_per_metre = scales.z * explanation.convention.camera_signs().z;
    let [near, far] =
        [explanation.min_depth(), 1.0].map(|depth| short((depth - matrix.m34) / depth_per_metre, 3));
    let [width, height] = [scales.x, scales.y].map(|scale| short(2.0 / scale.abs(), 3));
    (is_diagonal && explanation.size == [4, 4] && depth_per_metre > 0.0 && scales.x * scales.y != 0.0).then(|| {
        format!(
            "If it is an orthographic projection, it shows {width} by {height}, from {near} to {far} ahead."
        )
    })
}

/// Returns the headline and the remarks for a perspective projection.
fn perspective(printout: &Printout, explanation: &Explanation, lens: &Perspective) -> (String, Vec<String>) {
    let min_depth = explanation.min_depth();
    let mut remarks = vec![match (lens.is_reversed(), min_depth == 0.0) {
        (true, _) => "Its depth is reversed, and is taken to run from 1 at near to 0 at far.".into(),
        (false, true) => format!(
            "Depth is taken to run from 0 to 1, as in Direct3D. From −1 to 1, as in OpenGL, near would be {}.",
            short(lens.clip(-1.0)[0], 4)
        ),
        (false, false) => format!(
            "Depth is taken to run from −1 to 1, as in OpenGL. From 0 to 1, as in Vulkan, near would be {}.",
            short(lens.clip(0.0)[0], 4)
        ),
    }];
    let error = printout.precision.slack(1.0);
    let [nearest, farthest] = [error, -error].map(|error| lens.clip_if_off_by(min_depth, error)[1]);
    if !lens.is_reversed() && farthest > 1.1 * nearest {
        let upper_limit = if farthest.is_finite() { short(farthest, 0) } else { "infinity".into() };
        remarks.push(format!(
            "There are too few digits to find far exactly: it may be from {} to {upper_limit}.",
            short(nearest, 0)
        ));
    }
    if lens.is_off_centre {
        remarks.push("Its frustum is off centre, as for one eye of a headset.".into());
    }
    if !lens.has_a_view() && lens.axes.m22 < 0.0 {
        remarks.push("It flips y, as projections for Vulkan do.".into());
    }
    let rest = if lens.has_a_view() { ", multiplied by a view" } else { "" };
    (format!("Not a rotation: a perspective projection{rest}"), remarks)
}
