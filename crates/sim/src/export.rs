//! Exports the camera as source code for other programs.

use triad_camera::rotation::{self, Axis, Health, Mat3, Mat4, Vec3};

use crate::world::Rig;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    GluLookAt,
    Glm,
    ThreeJs,
    NumPy,
    Latex,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::GluLookAt, Self::Glm, Self::ThreeJs, Self::NumPy, Self::Latex];

    /// Returns the name that the `--as` option uses for this format.
    pub fn name(self) -> &'static str {
        match self {
            Self::GluLookAt => "glulookat",
            Self::Glm => "glm",
            Self::ThreeJs => "threejs",
            Self::NumPy => "numpy",
            Self::Latex => "latex",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::GluLookAt => "gluLookAt",
            Self::Glm => "GLM",
            Self::ThreeJs => "three.js",
            Self::NumPy => "NumPy",
            Self::Latex => "LaTeX",
        }
    }

    /// Whether this format is a look-at call in a right-handed world, rather than Triad's own matrices.
    fn is_look_at(self) -> bool {
        matches!(self, Self::GluLookAt | Self::Glm | Self::ThreeJs)
    }

    /// Returns the code for the rig's camera.
    /// A look-at format fails if the matrix is not a rotation, because the look-at call would draw a different picture.
    pub fn code(self, rig: &Rig) -> Result<String, NotARotation> {
        let camera = rig.camera.rendered_pose();
        if self.is_look_at() && !is_nearly_a_rotation(&camera.m) {
            return Err(NotARotation);
        }
        // Negating z makes the world right-handed.
        // The target is at least 1 m away, because rounding a nearer target would change the direction too much.
        let [eye, target, up] = [camera.eye, camera.target(rig.distance.max(1.0)), camera.up()]
            .map(|v| list(&[v.x, v.y, -v.z], ", "));
        Ok(match self {
            Self::GluLookAt => format!("gluLookAt({eye},  {target},  {up});\n"),
            Self::Glm => format!(
                "// Right-handed: Triad's z is negated.\nglm::mat4 view = glm::lookAt(\n    glm::vec3({eye}),  // eye\n    \
                 glm::vec3({target}),  // target\n    glm::vec3({up}));  // up\n"
            ),
            Self::ThreeJs => format!(
                "// Right-handed: Triad's z is negated.\ncamera.position.set({eye});\ncamera.up.set({up});\ncamera.lookAt({target});\n"
            ),
            Self::NumPy => numpy(rig),
            Self::Latex => latex(rig),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the view is not a rotation, so no look-at draws this picture; fix the matrix, or export it as NumPy or LaTeX"
)]
pub struct NotARotation;

/// The tolerance is wide enough for a rotation that was typed with three decimals.
fn is_nearly_a_rotation(m: &Mat3) -> bool {
    Health::of(m).determinant > 0.0 && rotation::error(m) < 2e-3
}

fn numpy(rig: &Rig) -> String {
    let rows = Axis::ALL
        .map(|axis| {
            format!(
                "    [{}],  # {}\n",
                list(axis.of(&rig.camera.rendered_pose().m).as_slice(), ", "),
                axis.name()
            )
        })
        .concat();
    format!(
        "import numpy as np\n\n# Left-handed: x east, y up, z north.\nM = np.array([\n{rows}], dtype=float)\n\
         eye = np.array([{}], dtype=float)\ntarget = eye + M[2] * {}\nview = np.eye(4)\nview[:3, :3] = M\nview[:3, 3] = -M @ eye\n",
        list(rig.camera.rendered_pose().eye.as_slice(), ", "),
        list(&[rig.distance], ""),
    )
}

fn latex(rig: &Rig) -> String {
    let bracket = |rows: Vec<String>| format!("\\begin{{bmatrix}} {} \\end{{bmatrix}}", rows.join(" \\\\ "));
    let square = |m: Mat4, size: usize| {
        bracket(m.row_iter().take(size).map(|row| list(&row.transpose().as_slice()[..size], " & ")).collect())
    };
    let column = |v: Vec3| bracket(v.iter().map(|&part| list(&[part], "")).collect());
    let view = rig.camera.rendered_pose().view();
    format!(
        "% Left-handed, with rows right, up and front. Needs amsmath.\n\\begin{{gather*}}\nM = {}\n\\quad \\mathrm{{eye}} = {} \\\\\nV = {}\n\\end{{gather*}}\n",
        square(view, 3),
        column(rig.camera.rendered_pose().eye),
        square(view, 4),
    )
}

/// Formats `numbers` to six decimals, with no trailing zeros and never as negative zero.
pub fn list(numbers: &[f64], separator: &str) -> String {
    numbers
        .iter()
        .map(|number| ((number * 1e6).round() / 1e6 + 0.0).to_string())
        .collect::<Vec<_>>()
        .join(separator)
}
