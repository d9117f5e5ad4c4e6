//! One set of 255 colours for a whole GIF, so that nothing flickers as the picture moves.

use color_quant::NeuQuant;

pub type Rgb = [u8; 3];

/// The index that stands for "as in the frame before".
pub const UNCHANGED: u8 = 255;
/// Colours that differ only below these bits of each channel share a cell.
const BITS: usize = 6;
/// Ordered dithering stays put from frame to frame, where diffusion would crawl.
const BAYER: [[i16; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

fn cell(colour: Rgb) -> usize {
    colour.into_iter().fold(0, |cell, part| cell << BITS | usize::from(part) >> (8 - BITS))
}

fn middle_of(cell: usize) -> Rgb {
    [2, 1, 0].map(|channel| ((cell >> (BITS * channel)) << (8 - BITS) | 1 << (7 - BITS)) as u8)
}

/// How many pixels have fallen in each cell.
pub struct Histogram(Vec<u32>);

impl Default for Histogram {
    fn default() -> Self {
        Self(vec![0; 1 << (3 * BITS)])
    }
}

impl Histogram {
    pub fn count(&mut self, pixels: &[Rgb]) {
        pixels.iter().for_each(|&pixel| self.0[cell(pixel)] += 1);
    }
}

pub struct Palette {
    /// The first is exactly the background's.
    pub colours: Vec<Rgb>,
    /// For each cell, once it has been asked for.
    nearest: Vec<u8>,
}

impl Palette {
    pub fn new(histogram: &Histogram, background: Rgb) -> Self {
        const SAMPLES: f64 = 300_000.0;
        // Square roots keep thin arrows and lettering from being outvoted by the sky.
        let weight = |count: &u32| f64::from(*count).sqrt();
        let scale = SAMPLES / histogram.0.iter().map(weight).sum::<f64>();
        let mut samples: Vec<[u8; 4]> = Vec::new();
        for (cell, count) in histogram.0.iter().enumerate() {
            let [red, green, blue] = middle_of(cell);
            samples.extend(std::iter::repeat_n(
                [red, green, blue, 255],
                (weight(count) * scale).ceil() as usize,
            ));
        }
        fastrand::Rng::with_seed(1).shuffle(&mut samples);
        let learnt = NeuQuant::new(1, usize::from(UNCHANGED) - 1, samples.as_flattened()).color_map_rgb();
        Self {
            colours: [&[background], learnt.as_chunks().0].concat(),
            nearest: vec![UNCHANGED; histogram.0.len()],
        }
    }

    /// Whether a pixel that shows `index` can stay as it is, which makes the file much smaller.
    pub fn is_near(&self, index: u8, colour: Rgb) -> bool {
        let is_near = |shown: &Rgb| shown.iter().zip(colour).all(|(shown, part)| shown.abs_diff(part) <= 6);
        colour != self.colours[0] && self.colours.get(usize::from(index)).is_some_and(is_near)
    }

    /// For the pixel at `x` and `y`.
    pub fn index(&mut self, colour: Rgb, x: usize, y: usize) -> u8 {
        if colour == self.colours[0] {
            return 0;
        }
        let nudge = (BAYER[y % 4][x % 4] - 8) / 2;
        let cell = cell(colour.map(|part| (i16::from(part) + nudge).clamp(0, 255) as u8));
        if self.nearest[cell] == UNCHANGED {
            let distance = |known: &Rgb| {
                known.iter().zip(middle_of(cell)).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
            };
            self.nearest[cell] = (0..UNCHANGED)
                .zip(&self.colours)
                .min_by_key(|(_, known)| distance(known))
                .map_or(0, |(index, _)| index);
        }
        self.nearest[cell]
    }
}
