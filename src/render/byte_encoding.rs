//! Stores a field of numbers in a texture of bytes.

/// How numbers are stored in bytes.
#[derive(Clone, Copy)]
pub struct Encoding {
    /// The byte that stands for zero.
    zero: f32,
    /// From the number that 0 stands for to the one that 255 does.
    pub range: f32,
}

impl Encoding {
    pub const SPREAD: Self = Self { zero: 85.0, range: 12.0 };

    /// Fitted to the steepest slope, so that gentle waves get fine steps.
    pub fn for_slopes(steepest: f32) -> Self {
        Self { zero: 128.0, range: 2.02 * steepest.max(0.01) }
    }

    /// As a shader reads it.
    pub fn zero(self) -> f64 {
        f64::from(self.zero) / 255.0
    }

    /// Each texel gets its own value and its neighbours', as `read_pool_map` in `shaders/underwater.glsl` expects.
    pub fn pack<const SIDE: usize>(self, field: &[f32], texels: &mut Vec<u32>) {
        // Adding 2²³ leaves the rounded number in the lowest bits, and unlike a cast it vectorises.
        const ROUNDER: f32 = 8_388_608.0;
        let scale = 255.0 / self.range;
        let byte = |value: f32| ((value * scale + self.zero).clamp(0.0, 255.0) + ROUNDER).to_bits() & 0xff;
        let with_east = |row: &[f32; SIDE]| {
            let bytes = row.map(byte);
            let mut pairs = [bytes[SIDE - 1] * 0x101; SIDE];
            (0..SIDE - 1).for_each(|x| pairs[x] = bytes[x] | (bytes[x + 1] << 8));
            pairs
        };
        let rows = field.as_chunks::<SIDE>().0;
        texels.clear();
        let mut here = with_east(&rows[0]);
        for row in 0..SIDE {
            let north = with_east(&rows[(row + 1).min(SIDE - 1)]);
            texels.extend(here.iter().zip(&north).map(|(here, north)| (here | (north << 16)).to_le()));
            here = north;
        }
    }
}
