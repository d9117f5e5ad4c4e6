//! Round patterns that are added to the surface. Each sums to zero, so none adds or removes water.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::{CELL_WIDTH, CELLS, Place, WAVE_SPEED, cells_from_edge};

/// About how deep a dent is at its centre.
pub(super) const DENT_DEPTH: f64 = 0.8;

/// A square grid of values, with `side` cells along each edge.
pub(super) struct Stamp {
    side: usize,
    values: Vec<f32>,
}

impl Stamp {
    /// Returns the two stamps of a dent: one for the heights and one for the speeds.
    /// A dent is a broad hollow, which rocks the bodies, surrounded by ridges that are already moving outward.
    pub(super) fn dent() -> &'static [Self; 2] {
        static DENT: LazyLock<[Stamp; 2]> = LazyLock::new(|| {
            const WAVENUMBER: f64 = TAU / 0.85;
            let hollow = |r: f64| -1.3 * DENT_DEPTH * bell(r / 1.1);
            let ridge_height = |r: f64| 0.15 * bell((r - 1.45) / 0.95);
            [
                Stamp::new(3.2, |r| hollow(r) + ridge_height(r) * (WAVENUMBER * r).cos()),
                Stamp::new(3.2, |r| WAVE_SPEED * WAVENUMBER * ridge_height(r) * (WAVENUMBER * r).sin()),
            ]
        });
        &DENT
    }

    /// Returns the stamp that one small puff of wind adds to the speeds.
    pub(super) fn puff() -> &'static Self {
        static PUFF: LazyLock<Stamp> = LazyLock::new(|| Stamp::new(0.66, |r| bell(r / 0.24)));
        &PUFF
    }

    /// Makes a stamp from `profile`, which returns the value at each distance from the centre, up to `radius` metres.
    fn new(radius: f64, profile: impl Fn(f64) -> f64) -> Self {
        let side = 2 * (radius / CELL_WIDTH).ceil() as usize;
        let from_centre = |cell: usize| (cell as f64 + 0.5 - side as f64 / 2.0) * CELL_WIDTH;
        let distances =
            (0..side * side).map(|index| from_centre(index % side).hypot(from_centre(index / side)));
        let taper = |r: f64| (1.0 - (r / radius).powi(2)).max(0.0).powi(2);
        let volume: f64 = distances.clone().map(|r| profile(r) * taper(r)).sum();
        let surplus = volume / distances.clone().map(taper).sum::<f64>();
        Self { side, values: distances.map(|r| ((profile(r) - surplus) * taper(r)) as f32).collect() }
    }

    /// Adds the stamp to `field`, centred on the cell corner nearest to `place`.
    /// Any part that lies beyond a wall is reflected back into the pool.
    pub(super) fn add_to(&self, field: &mut [f32], place: Place, strength: f32) {
        let first = place.map(|metres| {
            cells_from_edge(metres).round().clamp(0.0, CELLS as f64) as isize - self.side as isize / 2
        });
        let reflect = |cell: isize| cell.max(-1 - cell).min(2 * CELLS as isize - 1 - cell) as usize;
        for (row, values) in (first.y..).zip(self.values.chunks(self.side)) {
            let cells = &mut field[reflect(row) * CELLS..][..CELLS];
            for (column, value) in (first.x..).zip(values) {
                cells[reflect(column)] += strength * value;
            }
        }
    }
}

fn bell(x: f64) -> f64 {
    (-x * x).exp()
}
