//! Coarser arithmetic than f64. Honest drift takes hours to show, so this is how it is taught.

use std::fmt;
use std::ops::RangeInclusive;

use crate::rotation::Mat3;

/// How precisely a turn is multiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arithmetic {
    /// Full precision.
    #[default]
    F64,
    /// Single precision, as most graphics programs use.
    F32,
    /// R and the product are each rounded to so many decimals.
    Decimals(u8),
}

impl Arithmetic {
    /// The numbers of decimals that can be chosen.
    pub const DECIMALS: RangeInclusive<u8> = 2..=9;

    /// The product `r × m`, rounded in this way.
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

/// As a flight file names it.
impl fmt::Display for Arithmetic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::F64 => write!(f, "f64"),
            Self::F32 => write!(f, "f32"),
            Self::Decimals(decimals) => write!(f, "{decimals} decimals"),
        }
    }
}

/// Keeps a matrix that is growing without end from overflowing. Scaling all of it leaves the picture as it is.
pub fn bounded(m: Mat3) -> Mat3 {
    const LARGEST_CELL: f64 = 100.0;
    m / (m.amax() / LARGEST_CELL).max(1.0)
}
