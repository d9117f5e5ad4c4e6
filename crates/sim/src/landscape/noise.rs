//! Gradient noise, and other small functions that shape the landscape.

use nalgebra::Vector2;

/// Returns 32 bits that look random, and are always the same for the same arguments.
fn hash(column: i32, row: i32, seed: u32) -> u32 {
    let mixed = column.cast_unsigned().wrapping_mul(0x9E37_79B1)
        ^ row.cast_unsigned().wrapping_mul(0x85EB_CA77)
        ^ seed.wrapping_mul(0xC2B2_AE3D);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D);
    mixed ^ (mixed >> 13)
}

/// Returns four numbers from 0 to 1 that look random, and are always the same for the same arguments.
pub fn random_fractions(column: i32, row: i32, seed: u32) -> [f64; 4] {
    hash(column, row, seed).to_le_bytes().map(|byte| f64::from(byte) / 255.0)
}

/// Returns a value between about -1 and 1 that changes smoothly. Its bumps are about `size` apart.
pub fn noise(place: Vector2<f64>, size: f64, seed: u32) -> f64 {
    repeating_noise(place.x / size, place.y / size, 1 << 16, seed)
}

/// Returns noise whose bumps are about 1 apart, and which repeats after `period`. That must be a power of two.
pub fn repeating_noise(x: f64, y: f64, period: i32, seed: u32) -> f64 {
    // A cast rounds toward zero, so the offset makes it round down. `floor` is much slower on some processors.
    const OFFSET: f64 = 65_536.0;
    let (column, row) = ((x + OFFSET) as i32, (y + OFFSET) as i32);
    let (across, along) = (x + OFFSET - f64::from(column), y + OFFSET - f64::from(row));
    // Each corner of the square has a random slope. This is the height of that slope at the point.
    let corner = |right: i32, up: i32| {
        let bits = hash(column.wrapping_add(right) & (period - 1), row.wrapping_add(up) & (period - 1), seed);
        f64::from(bits as i8) * (across - f64::from(right))
            + f64::from((bits >> 8) as i8) * (along - f64::from(up))
    };
    let share = ease(across);
    mix(mix(corner(0, 0), corner(1, 0), share), mix(corner(0, 1), corner(1, 1), share), ease(along)) / 64.0
}

/// Rises smoothly from 0, when `value` is at `from`, to 1, when it is at `to`.
pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    ease(((value - from) / (to - from)).clamp(0.0, 1.0))
}

/// Returns the smaller of two values, with the corner rounded where they are within `width` of each other.
pub fn smooth_min(first: f64, second: f64, width: f64) -> f64 {
    let overlap = (width - (first - second).abs()).max(0.0);
    first.min(second) - overlap * overlap / (4.0 * width)
}

pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

fn ease(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}
