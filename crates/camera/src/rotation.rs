//! The three elementary rotations, and how to keep a matrix a rotation.

use nalgebra::{Matrix3, Matrix4, Vector3, matrix};

/// A point or a direction.
pub type Vec3 = Vector3<f64>;
/// A rotation, or a camera's three axes.
pub type Mat3 = Matrix3<f64>;
/// A view or a projection, which multiplies column vectors.
pub type Mat4 = Matrix4<f64>;

/// A turn of `angle` radians about x.
pub fn rx(angle: f64) -> Mat3 {
    let (s, c) = angle.sin_cos();
    matrix![1.0, 0.0, 0.0;
            0.0,   c,  -s;
            0.0,   s,   c]
}

/// A turn of `angle` radians about y.
pub fn ry(angle: f64) -> Mat3 {
    let (s, c) = angle.sin_cos();
    matrix![  c, 0.0,   s;
            0.0, 1.0, 0.0;
             -s, 0.0,   c]
}

/// A turn of `angle` radians about z.
pub fn rz(angle: f64) -> Mat3 {
    let (s, c) = angle.sin_cos();
    matrix![  c,  -s, 0.0;
              s,   c, 0.0;
            0.0, 0.0, 1.0]
}

/// One of the camera's own axes, and so one row of its matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// The first row, and the axis of a pitch.
    Right,
    /// The second row, and the axis of a yaw.
    Up,
    /// The third row, and the axis of a roll.
    Front,
}

impl Axis {
    /// In the order of the rows, which is also the order of pitch, yaw and roll.
    pub const ALL: [Self; 3] = [Self::Right, Self::Up, Self::Front];

    /// In lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Up => "up",
            Self::Front => "front",
        }
    }

    /// What a pilot calls a turn about this axis.
    pub fn turn_name(self) -> &'static str {
        match self {
            Self::Right => "pitch",
            Self::Up => "yaw",
            Self::Front => "roll",
        }
    }

    /// This axis in world coordinates: a row of `m`.
    pub fn of(self, m: &Mat3) -> Vec3 {
        m.row(self as usize).transpose()
    }

    /// The same turn's axis in the camera's own frame, signed as a quaternion wants it.
    pub fn pivot(self) -> Vec3 {
        match self {
            Self::Right => -Vec3::x(),
            Self::Up => Vec3::y(),
            Self::Front => -Vec3::z(),
        }
    }

    /// The `R` of `M ← R × M` for a turn about this axis.
    /// Positive radians are nose up, nose right and right wing down.
    pub fn rotation(self, angle: f64) -> Mat3 {
        match self {
            Self::Right => rx(angle),
            Self::Up => ry(-angle),
            Self::Front => rz(angle),
        }
    }
}

/// The rotation whose front points along `aim` and whose up is as near to `up` as it can be.
/// Gives `None` where the two are parallel, or either is zero.
pub fn try_aim_along(aim: Vec3, up: Vec3) -> Option<Mat3> {
    let front = unit(aim)?;
    let sideways = unit(up)?.cross(&front).try_normalize(1e-9)?;
    // Near the pole the first cross product is mostly rounding, so square it up once more.
    let up = front.cross(&sideways).normalize();
    let right = up.cross(&front);
    Some(Mat3::from_columns(&[right, up, front]).transpose())
}

/// Like [`try_aim_along`], but always a rotation. With no aim it faces north, and with no
/// usable up it takes the one that pitching from the start would give.
pub fn aim_along(aim: Vec3, up: Vec3) -> Mat3 {
    let front = unit(aim).unwrap_or_else(Vec3::z);
    [up, front.cross(&Vec3::x()), Vec3::y()]
        .into_iter()
        .find_map(|up| try_aim_along(front, up))
        .unwrap_or_else(Mat3::identity)
}

/// Makes any matrix a rotation again, by Gram-Schmidt. Front keeps its direction, so the aim holds.
pub fn repair(m: &Mat3) -> Mat3 {
    aim_along(Axis::Front.of(m), Axis::Up.of(m))
}

/// How far `m` has drifted: the largest cell of `M × transpose(M) - I`.
pub fn error(m: &Mat3) -> f64 {
    (m * m.transpose() - Mat3::identity()).amax()
}

/// The view matrix `[M | -M·eye]`, which takes world points to the camera's coordinates.
pub fn view_from_world(eye: Vec3, m: &Mat3) -> Mat4 {
    m.to_homogeneous().append_translation(&-(m * eye))
}

/// The 3×3 at the top left, which turns directions.
pub fn block(matrix: &Mat4) -> Mat3 {
    matrix.fixed_view::<3, 3>(0, 0).into()
}

/// The eye of the view `[M | shift]`, unless `m` is so nearly singular that it would be at infinity.
pub fn eye_of_view(m: &Mat3, shift: Vec3) -> Option<Vec3> {
    m.try_inverse()
        .map(|inverse| -inverse * shift)
        .filter(|eye| eye.iter().all(|part| part.abs() < 1e4 * (1.0 + shift.amax())))
}

/// The ways in which a matrix can fail to be a rotation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    /// Of right, up and front. Each should be 1.
    pub lengths: [f64; 3],
    /// Of the [`Health::PAIRS`]. Each should be 0.
    pub dot_products: [f64; 3],
    /// Should be 1. A mirror has -1.
    pub determinant: f64,
}

impl Health {
    /// Each two rows.
    pub const PAIRS: [(Axis, Axis); 3] =
        [(Axis::Right, Axis::Up), (Axis::Up, Axis::Front), (Axis::Front, Axis::Right)];
    /// Far above the rounding of f64, and far below anything that shows.
    pub const TOLERANCE: f64 = 1e-9;

    /// Measures any matrix.
    pub fn of(m: &Mat3) -> Self {
        Self {
            lengths: Axis::ALL.map(|axis| axis.of(m).norm()),
            dot_products: Self::PAIRS.map(|(a, b)| a.of(m).dot(&b.of(m))),
            determinant: m.determinant(),
        }
    }

    /// To within [`Health::TOLERANCE`].
    pub fn is_rotation(&self) -> bool {
        let small = |error: f64| error.abs() < Self::TOLERANCE;
        self.lengths.iter().all(|length| small(length - 1.0))
            && self.dot_products.into_iter().all(small)
            && self.determinant > 0.0
    }
}

/// Dividing by the largest part first keeps the squares of tiny vectors from vanishing.
fn unit(v: Vec3) -> Option<Vec3> {
    let scaled = v / v.amax();
    scaled.sum().is_finite().then(|| scaled.normalize())
}
