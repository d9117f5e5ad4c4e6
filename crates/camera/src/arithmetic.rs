//! Matrix multiplication with less precision than f64.
//! Rounding errors in f64 take hours to become visible, so lower precision is used to demonstrate drift.

use std::fmt;
use std::ops::RangeInclusive;

use crate::rotation::Mat3;

/// The precision with which a turn's rotation is multiplied into the camera's matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arithmetic {
    /// Full precision.
    #[default]
    F64,
    /// Single precision, as most graphics programs use.
    F32,
    /// The rotation `R` and the product are each rounded to this number of decimals.
    Decimals(u8),
}

impl Arithmetic {
    /// The allowed values of [`Arithmetic::Decimals`].
    pub const DECIMALS: RangeInclusive<u8> = 2..=9;

    /// Returns the product `r × m`, rounded to this precision.
    pub fn multiply(self, r: &Mat3, m: &Mat3) -> Mat3 {
        match self {
            Self::F64 => r * m,
            Self::F32 => (r.cast::<f32>() * m.cast::<f32>()).cast(),
            Self::Decimals(decimals) => {
                let scale = f64::from(10_u32.pow(decimals.into()));
                let rounded = |m: Mat3| m.map(|cell| (cell * scale).round() / scale);
                rounded(rounded(*r) * m)
            }
        }
    }
}

/// Writes the name that flight files use for this precision.
impl fmt::Display for Arithmetic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::F64 => write!(f, "f64"),
            Self::F32 => write!(f, "f32"),
            Self::Decimals(decimals) => write!(f, "{decimals} decimals"),
        }
    }
}

/// Scales `m` down if a cell is larger than 100, so that a matrix that keeps growing cannot overflow.
/// Scaling every cell by the same factor does not change the picture.
pub fn bounded(m: Mat3) -> Mat3 {
    const LARGEST_CELL: f64 = 100.0;
    m / (m.amax() / LARGEST_CELL).max(1.0)
}
