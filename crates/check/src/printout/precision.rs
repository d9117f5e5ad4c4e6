//! How far printed numbers may be from the ones that were meant.

/// The most digits that any number of a printout has. Trailing zeros are often dropped, so one number cannot say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Precision {
    pub decimals: i32,
    significant: i32,
}

impl Precision {
    /// Of numbers written like `-0.25` or `2.5e-1`.
    pub fn of(numbers: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        numbers.into_iter().fold(Self { decimals: 0, significant: 0 }, |most, number| {
            let (mantissa, exponent) =
                number.as_ref().split_once(['e', 'E']).unwrap_or((number.as_ref(), "0"));
            let after_point = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len() as i32);
            let significant = mantissa.bytes().filter(u8::is_ascii_digit).skip_while(|&digit| digit == b'0');
            Self {
                decimals: most.decimals.max(after_point.saturating_sub(exponent.parse().unwrap_or(0))),
                significant: most.significant.max(significant.count() as i32),
            }
        })
    }

    /// Shorter numbers than this, such as `1` and `0.5`, were typed and not rounded.
    #[must_use]
    pub fn at_least(self, decimals: i32) -> Self {
        Self { decimals: self.decimals.max(decimals), significant: self.significant.max(decimals + 1) }
    }

    /// Half a unit in the last place that `value` was printed to.
    pub fn slack(self, value: f64) -> f64 {
        let last_significant = value.abs().log10().floor() + 1.0 - f64::from(self.significant);
        0.5 * 10_f64.powf(last_significant.max(-f64::from(self.decimals)))
    }
}
