//! Stores a grid of floats in an RGBA texture, using one byte for each value.

/// A linear mapping between numbers and bytes.
#[derive(Clone, Copy)]
pub struct Encoding {
    /// The byte value that represents zero.
    zero: f32,
    /// The difference between the numbers that the bytes 255 and 0 represent.
    pub range: f32,
}

impl Encoding {
    /// The encoding of the sunlight map.
    pub const SPREAD: Self = Self { zero: 85.0, range: 12.0 };

    /// Returns an encoding that just covers slopes up to `steepest`, so that gentle waves are stored more precisely.
    pub fn for_slopes(steepest: f32) -> Self {
        Self { zero: 128.0, range: 2.02 * steepest.max(0.01) }
    }

    /// Returns the value, from 0 to 1, that a shader reads where zero is stored.
    pub fn zero(self) -> f64 {
        f64::from(self.zero) / 255.0
    }

    /// Encodes the square grid `field` into `texels`. The four channels of a texel hold its own value and those of its
    /// east, north and north-east neighbours, as `read_pool_map` in `shaders/underwater.glsl` expects.
    pub fn pack<const SIDE: usize>(self, field: &[f32], texels: &mut Vec<u32>) {
        // Adding 2²³ to an f32 leaves the rounded value in its lowest bits. The compiler can vectorise this, but not a
        // cast.
        const ROUNDER: f32 = 8_388_608.0;
        let scale = 255.0 / self.range;
        let byte = |value: f32| ((value * scale + self.zero).clamp(0.0, 255.0) + ROUNDER).to_bits() & 0xff;
        let with_east = |row: &[f32; SIDE]| {
            let bytes = row.map(byte);
            let mut pairs = [bytes[SIDE - 1] * 0x101; SIDE];
            for x in 0..SIDE - 1 {
                pairs[x] = bytes[x] | (bytes[x + 1] << 8);
            }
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
