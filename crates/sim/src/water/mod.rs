//! The pool's surface: a height field that follows the wave equation.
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
/// The distance from the resting surface down to the floor, in metres.
pub const DEPTH: f64 = 2.0;
/// The number of cells along each side of the pool.
pub const CELLS: usize = 128;
pub const CELL_WIDTH: f64 = 2.0 * HALF_WIDTH / CELLS as f64;
/// The speed of waves, in metres per second.
/// A wave crosses 0.13 of a cell in a tick, and the method is stable up to 0.7.
pub const WAVE_SPEED: f64 = 1.5;
/// The largest height of a crest or depth of a trough, in metres. Taller waves are scaled down, as real ones break.
pub const TALLEST_WAVE: f32 = 1.0;

/// The rate, per second, at which waves of every length lose speed.
const DRAG: f32 = 0.26;
/// The viscosity, in m²/s. It damps short waves most, which removes ripples that are too small for the grid.
const VISCOSITY: f32 = 0.002;
/// How strongly a floating body presses on water that moves against it, in m²/s. It is stable up to about 0.25.
const HULL_COUPLING: f32 = 0.16;
/// A place on the surface: x and z.
pub type Place = Vector2<f64>;

/// The plane that best fits the water under a floating body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Patch {
    /// The water's average height.
    pub level: f64,
    /// The rise per metre along x and along z.
    pub slope: Vector2<f64>,
    /// The water's average upward speed.
    pub rising_speed: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Water {
    /// The height of each cell, row by row from the south-west corner. Each row runs along x.
    heights: Vec<f32>,
    /// The upward speed of each cell.
    speeds: Vec<f32>,
    /// The pressure on each cell. The floating bodies add to it between steps, and each step clears it.
    pressures: Vec<f32>,
}

impl Default for Water {
    /// Returns flat, still water.
    fn default() -> Self {
        Self::shaped(|_| 0.0)
    }
}

impl Water {
    /// Returns motionless water whose height at each place is `height(place)`.
    pub fn shaped(height: impl Fn(Place) -> f64) -> Self {
        let cell = |index: usize| height(Place::new(centre_of(index % CELLS), centre_of(index / CELLS)));
        Self {
            heights: (0..CELLS * CELLS).map(|index| cell(index) as f32).collect(),
            speeds: vec![0.0; CELLS * CELLS],
            pressures: vec![0.0; CELLS * CELLS],
        }
    }

    /// Returns every cell's height, row by row from the south-west corner.
    pub fn heights(&self) -> &[f32] {
        &self.heights
    }

    /// Estimates every cell's height a few milliseconds ahead, for drawing between ticks.
    pub fn heights_after(&self, seconds: f32) -> impl Iterator<Item = f32> {
        self.heights.iter().zip(&self.speeds).map(move |(height, speed)| height + speed * seconds)
    }

    /// Returns the height at `place`, interpolated from the four nearest cells.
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

    /// Returns the largest distance of any cell from the resting level.
    pub fn tallest_wave(&self) -> f32 {
        max_abs(&self.heights)
    }

    pub fn fastest_cell(&self) -> f32 {
        max_abs(&self.speeds)
    }

    /// Presses a hollow into the surface. The water that it displaces rises around it.
    pub fn dent(&mut self, place: Place) {
        // Weaken the dent where there is already a hollow, so that repeated dents do not keep getting deeper.
        let strength = 1.0 + self.height_at(place).min(0.0) / stamp::DENT_DEPTH;
        for (stamp, field) in Stamp::dent().iter().zip([&mut self.heights, &mut self.speeds]) {
            stamp.add_to(field, place, strength.max(0.0) as f32);
        }
        self.limit_wave_height();
    }

    /// If any wave is taller than [`TALLEST_WAVE`], scales all waves down together. That keeps the volume unchanged.
    pub fn limit_wave_height(&mut self) {
        let excess = self.tallest_wave() / TALLEST_WAVE;
        if excess > 1.0 {
            self.heights.iter_mut().chain(&mut self.speeds).for_each(|value| *value /= excess);
        }
    }

    /// Adds the pressure of a floating body's round hull to the water under it, and returns that water's best-fit
    /// plane. `hull_speed` returns the upward speed of the hull at an offset from its centre.
    pub fn couple_with_hull(
        &mut self,
        centre: Place,
        radius: f64,
        hull_speed: impl Fn(Place) -> f64,
    ) -> Patch {
        let span = |metres: f64| {
            let cell = |metres: f64| (cells_from_edge(metres) as usize).min(CELLS - 1);
            cell(metres - radius)..cell(metres + radius) + 1
        };
        // The two divisors start just above zero, so that dividing by them is always safe.
        let mut total_weight = f64::MIN_POSITIVE;
        let mut second_moment = f64::MIN_POSITIVE;
        let mut sums = Patch::default();
        let mut first_moment = Place::zeros();
        for row in span(centre.y) {
            for column in span(centre.x) {
                let offset = Place::new(centre_of(column), centre_of(row)) - centre;
                let weight = (1.0 - offset.norm_squared() * radius.powi(-2)).max(0.0);
                let index = row * CELLS + column;
                let (height, speed) = (f64::from(self.heights[index]), f64::from(self.speeds[index]));
                self.pressures[index] += HULL_COUPLING * (weight * (speed - hull_speed(offset))) as f32;
                total_weight += weight;
                second_moment += weight * offset.norm_squared() / 2.0;
                first_moment += weight * offset;
                sums.level += weight * height;
                sums.slope += weight * height * offset;
                sums.rising_speed += weight * speed;
            }
        }
        let level = sums.level / total_weight;
        Patch {
            level,
            slope: (sums.slope - level * first_moment) / second_moment,
            rising_speed: sums.rising_speed / total_weight,
        }
    }

    /// Advances by one short step. It updates the speeds from the pressures, and then the heights from the new speeds.
    pub fn step(&mut self, seconds: f32) {
        let stiffness = (WAVE_SPEED * WAVE_SPEED) as f32;
        for ((pressure, height), speed) in self.pressures.iter_mut().zip(&self.heights).zip(&self.speeds) {
            *pressure += stiffness * height + VISCOSITY * speed;
        }

        let gain = seconds / (CELL_WIDTH * CELL_WIDTH) as f32;
        let damping = 1.0 - DRAG * seconds;
        let rows =
            self.heights.as_chunks_mut::<CELLS>().0.iter_mut().zip(self.speeds.as_chunks_mut::<CELLS>().0);
        let pressures = self.pressures.as_chunks::<CELLS>().0;
        for (row, (heights, speeds)) in rows.enumerate() {
            // A cell at a wall uses itself as its missing neighbour. So no water flows through, and waves reflect.
            let south = &pressures[row.saturating_sub(1)];
            let here = &pressures[row];
            let north = &pressures[(row + 1).min(CELLS - 1)];
            let mut advance = |x: usize, west: f32, east: f32| {
                let laplacian = (west + east) + (south[x] + north[x]) - 4.0 * here[x];
                speeds[x] = (speeds[x] + gain * laplacian) * damping;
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

/// Returns the largest absolute value.
pub fn max_abs(values: &[f32]) -> f32 {
    // Positive floats have the same order as their bit patterns, and the compiler can vectorise an integer maximum.
    let bits = values.iter().map(|value| value.abs().to_bits().cast_signed()).fold(0, i32::max);
    f32::from_bits(bits.cast_unsigned())
}
