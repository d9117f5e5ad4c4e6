//! Hints that tell a student what to look for in their own code.
//! The code samples in the catalogue are left-handed, but these hints follow the student's convention.

use triad_camera::convention::Convention;

use super::Rules;
use crate::fault::Fault;

/// Returns the hint for `fault`.
/// `faults` holds every mistake that was found, because two of them may come from a single error in the code.
pub fn hint(fault: Fault, faults: &[Fault], rules: Rules) -> &'static str {
    let by_convention =
        |opengl, directx| if rules.convention == Convention::OpenGl { opengl } else { directx };
    match fault {
        Fault::Mirrored if faults.contains(&Fault::LooksBackwards) => by_convention(
            "With looks-backwards, this negates only the third row, so it may be a single mistake: that row is -front.",
            "With looks-backwards, this negates only the third row, so it may be a single mistake: that row is +front.",
        ),
        Fault::Mirrored if faults.contains(&Fault::UpsideDown) => by_convention(
            "With upside-down, this negates only the second row, so it may be a single mistake: up = cross(right, front).",
            "With upside-down, this negates only the second row, so it may be a single mistake: up = cross(front, right).",
        ),
        Fault::ReversedPitch => {
            "A positive pitch lifts the nose, so front swings toward up. Negate the angle."
        }
        Fault::ReversedYaw => by_convention(
            "A positive yaw swings front toward right. In a right-handed world that is a negative turn about up.",
            "A positive yaw swings front toward right. Negate the angle.",
        ),
        Fault::ReversedRoll => {
            "A positive roll drops the right wing, so up swings toward right. Negate the angle."
        }
        Fault::DegreesAsRadians => {
            "Angles arrive in degrees, and sine and cosine take radians. Multiply by pi / 180."
        }
        Fault::WorldAxisTurn => {
            "Turn about the camera's own axis, and not the world's: swap the two sides of the product of rotations."
        }
        Fault::SummedAngles => {
            "Turns do not commute, so total angles cannot record their order. Store a matrix or a quaternion, and turn that each time."
        }
        Fault::UnwantedRoll => {
            "Yaw about the world's up, (0, 1, 0). The camera's own up has tilted with the pitch."
        }
        Fault::OverwrittenRow => {
            "The second vector is computed from the new first one. Compute both before storing either."
        }
        Fault::SmallAngle => "Taking cos a as 1 and sin a as a holds only for tiny turns. Call cos and sin.",
        Fault::WorldAxisMove => {
            "Move along the camera's own axis, as in eye += front * d, and not along x, y or z."
        }
        Fault::TargetLeftBehind => {
            "Add each step to the target as well as to the eye, or compute the target as eye + front when it is needed."
        }
        Fault::DirectionAsTarget => "A look-at takes a point to look at. Pass eye + front, and not front.",
        Fault::LooksBackwards => by_convention(
            "front = normalize(target - eye). The view looks down -z, so its third row is -front: negate it just once.",
            "front = normalize(target - eye), and the view's third row is +front.",
        ),
        Fault::FixedUp => {
            "Build the view with the camera's own up, which starts from the lookat's and turns with it."
        }
        Fault::UpsideDown => by_convention(
            "In a right-handed world, right = normalize(cross(front, up)). Swapping the two negates it.",
            "In a left-handed world, right = normalize(cross(up, front)). Swapping the two negates it.",
        ),
        Fault::Mirrored => {
            "The first row is -right. Remove the negation, or check whether the cross products are left- or right-handed."
        }
        Fault::RightNotNormalized => {
            "A cross product of unit vectors has length 1 only if they are at right angles. Normalise right."
        }
        Fault::UpNotRecomputed => by_convention(
            "The given up is only a hint. Once you have right, replace it: up = cross(right, front).",
            "The given up is only a hint. Once you have right, replace it: up = cross(front, right).",
        ),
        Fault::CameraAsView => "This matrix places the camera in the world. The view is its inverse.",
        Fault::TransposedRotation => {
            "The axes belong in the view's rows. In GLM, m[i][j] is column i and row j."
        }
        Fault::TranslationNotRotated => {
            "Each row's translation is -dot(row, eye), and not a component of -eye. As a product, the view is R * T(-eye)."
        }
        Fault::TranslationSign => {
            "The world moves the opposite way to the eye: each row's translation is -dot(row, eye)."
        }
    }
}
