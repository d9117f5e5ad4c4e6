//! The pool's surface: a height field that obeys the wave equation.
//!
//! Each cell is a column of water. A tall column presses on its neighbours, and
//! `acceleration = ∇² pressure` moves water between them. Whatever one cell loses another
//! gains, so the volume never changes.

mod breeze;
mod stamp;

use nalgebra::Vector2;

use stamp::Stamp;

pub use breeze::Breeze;

/// The pool runs from -6 to 6 in both x and z.
pub const HALF_WIDTH: f64 = 6.0;
/// From the resting surface down to the floor.
pub const DEPTH: f64 = 2.0;
/// Along each side.
pub const CELLS: usize = 128;
pub const CELL_WIDTH: f64 = 2.0 * HALF_WIDTH / CELLS as f64;
/// In metres a second. A wave crosses 0.13 of a cell a tick, and the scheme is stable up to 0.7.
pub const WAVE_SPEED: f64 = 1.5;
/// No crest or trough outgrows this, as real waves break.
pub const TALLEST_WAVE: f32 = 1.0;

/// Slows every wave alike, per second.
const DRAG: f32 = 0.26;
/// Slows short waves most, in m²/s, which clears away ripples that the grid is too coarse for.
const VISCOSITY: f32 = 0.002;
/// How hard a hull presses on water that moves against it, in m²/s. Stable up to about 0.25.
const HULL_GRIP: f32 = 0.16;
/// A place on the surface: x and z.
pub type Place = Vector2<f64>;

/// The plane that best fits the water under a floating body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Patch {
    pub level: f64,
    /// Rise per metre along x and along z.
    pub slope: Vector2<f64>,
    pub rising_speed: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Water {
    /// By rows from the south-west corner: x runs fastest.
    heights: Vec<f32>,
    speeds: Vec<f32>,
    /// Gathers what hulls add between steps.
    pressures: Vec<f32>,
}

impl Default for Water {
    /// Flat and still.
    fn default() -> Self {
        Self::shaped(|_| 0.0)
    }
}

impl Water {
    /// Still water whose height at each place is `height`.
    pub fn shaped(height: impl Fn(Place) -> f64) -> Self {
        let cell = |index: usize| height(Place::new(centre_of(index % CELLS), centre_of(index / CELLS)));
        Self {
            heights: (0..CELLS * CELLS).map(|index| cell(index) as f32).collect(),
            speeds: vec![0.0; CELLS * CELLS],
            pressures: vec![0.0; CELLS * CELLS],
        }
    }

    /// Every cell's height, by rows from the south-west corner.
    pub fn heights(&self) -> &[f32] {
        &self.heights
    }

    /// Every cell's height as it will be in a few milliseconds, for drawing between ticks.
    pub fn heights_after(&self, seconds: f32) -> impl Iterator<Item = f32> {
        self.heights.iter().zip(&self.speeds).map(move |(height, speed)| height + speed * seconds)
    }

    /// Blended from the four nearest cells.
    pub fn height_at(&self, place: Place) -> f64 {
        let [(column, across), (row, along)] = [place.x, place.y].map(|metres| {
            let cells = (cells_from_edge(metres) - 0.5).clamp(0.0, CELLS as f64 - 1.000_001);
            (cells as usize, cells.fract())
        });
        let blend = |at: usize| {
            f64::from(self.heights[at]) * (1.0 - across) + f64::from(self.heights[at + 1]) * across
        };
        blend(row * CELLS + column) * (1.0 - along) + blend((row + 1) * CELLS + column) * along
    }

    pub fn mean_height(&self) -> f64 {
        self.heights.iter().copied().map(f64::from).sum::<f64>() / self.heights.len() as f64
    }

    /// The largest distance of any cell from the resting level.
    pub fn tallest_wave(&self) -> f32 {
        largest_size(&self.heights)
    }

    pub fn fastest_cell(&self) -> f32 {
        largest_size(&self.speeds)
    }

    /// Presses a hollow into the surface. The water that it displaces rises around it.
    pub fn dent(&mut self, place: Place) {
        // A hollow that is already there is topped up, not dug twice as deep.
        let room = 1.0 + self.height_at(place).min(0.0) / stamp::DENT_DEPTH;
        for (stamp, field) in Stamp::dent().iter().zip([&mut self.heights, &mut self.speeds]) {
            stamp.add_to(field, place, room.max(0.0) as f32);
        }
        self.break_tall_waves();
    }

    /// Scales all waves down together, which keeps the volume.
    pub fn break_tall_waves(&mut self) {
        let excess = self.tallest_wave() / TALLEST_WAVE;
        if excess > 1.0 {
            self.heights.iter_mut().chain(&mut self.speeds).for_each(|value| *value /= excess);
        }
    }

    /// Lets a round hull rub against the water under it, and tells what that water is like.
    /// `hull_speed` is the upward speed of the hull at an offset from its centre.
    pub fn meet_hull(&mut self, centre: Place, radius: f64, hull_speed: impl Fn(Place) -> f64) -> Patch {
        let span = |metres: f64| {
            let cell = |metres: f64| (cells_from_edge(metres) as usize).min(CELLS - 1);
            cell(metres - radius)..cell(metres + radius) + 1
        };
        let (mut total, mut spread, mut sums) = (f64::MIN_POSITIVE, f64::MIN_POSITIVE, Patch::default());
        let mut lopsidedness = Place::zeros();
        for row in span(centre.y) {
            for column in span(centre.x) {
                let offset = Place::new(centre_of(column), centre_of(row)) - centre;
                let weight = (1.0 - offset.norm_squared() * radius.powi(-2)).max(0.0);
                let index = row * CELLS + column;
                let (height, speed) = (f64::from(self.heights[index]), f64::from(self.speeds[index]));
                self.pressures[index] += HULL_GRIP * (weight * (speed - hull_speed(offset))) as f32;
                total += weight;
                spread += weight * offset.norm_squared() / 2.0;
                lopsidedness += weight * offset;
                sums.level += weight * height;
                sums.slope += weight * height * offset;
                sums.rising_speed += weight * speed;
            }
        }
        let level = sums.level / total;
        Patch {
            level,
            slope: (sums.slope - level * lopsidedness) / spread,
            rising_speed: sums.rising_speed / total,
        }
    }

    /// Advances by one short step: speeds from pressures, then heights from the new speeds.
    pub fn step(&mut self, seconds: f32) {
        let stiffness = (WAVE_SPEED * WAVE_SPEED) as f32;
        for ((pressure, height), speed) in self.pressures.iter_mut().zip(&self.heights).zip(&self.speeds) {
            *pressure += stiffness * height + VISCOSITY * speed;
        }

        let push = seconds / (CELL_WIDTH * CELL_WIDTH) as f32;
        let kept = 1.0 - DRAG * seconds;
        let rows =
            self.heights.as_chunks_mut::<CELLS>().0.iter_mut().zip(self.speeds.as_chunks_mut::<CELLS>().0);
        let pressures = self.pressures.as_chunks::<CELLS>().0;
        for (row, (heights, speeds)) in rows.enumerate() {
            // Beyond a wall stands a mirror image of the cell, so nothing flows through and waves reflect.
            let (south, here, north) =
                (&pressures[row.saturating_sub(1)], &pressures[row], &pressures[(row + 1).min(CELLS - 1)]);
            let mut advance = |x: usize, west: f32, east: f32| {
                let laplacian = (west + east) + (south[x] + north[x]) - 4.0 * here[x];
                speeds[x] = (speeds[x] + push * laplacian) * kept;
                heights[x] += speeds[x] * seconds;
            };
            advance(0, here[0], here[1]);
            for x in 1..CELLS - 1 {
                advance(x, here[x - 1], here[x + 1]);
            }
            advance(CELLS - 1, here[CELLS - 2], here[CELLS - 1]);
        }
        self.pressures.fill(0.0);
    }
}

/// Whether `place` is over the water.
pub fn contains(place: Place) -> bool {
    place.amax() <= HALF_WIDTH
}

fn centre_of(cell: usize) -> f64 {
    (cell as f64 + 0.5) * CELL_WIDTH - HALF_WIDTH
}

fn cells_from_edge(metres: f64) -> f64 {
    (metres + HALF_WIDTH) * CELL_WIDTH.recip()
}

/// The largest absolute value.
pub fn largest_size(values: &[f32]) -> f32 {
    // Positive floats sort as their bits do, and a maximum of integers vectorises.
    let bits = values.iter().map(|value| value.abs().to_bits().cast_signed()).fold(0, i32::max);
    f32::from_bits(bits.cast_unsigned())
}
