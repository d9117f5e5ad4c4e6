//! Chooses one palette of 255 colours for a whole GIF, so that colours do not flicker from frame to frame.

use color_quant::NeuQuant;

pub type Rgb = [u8; 3];

/// The transparent palette index. A pixel with this index keeps its colour from the previous frame.
pub const UNCHANGED: u8 = 255;
/// Colours are grouped into bins by this many high bits of each channel.
const BITS: usize = 6;
/// The matrix for ordered dithering. Its pattern is the same in every frame, whereas error diffusion would shimmer.
const BAYER: [[i16; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

fn bin(colour: Rgb) -> usize {
    colour.into_iter().fold(0, |bin, channel| bin << BITS | usize::from(channel) >> (8 - BITS))
}

fn centre_of_bin(bin: usize) -> Rgb {
    [2, 1, 0].map(|channel| ((bin >> (BITS * channel)) << (8 - BITS) | 1 << (7 - BITS)) as u8)
}

/// The number of pixels in each colour bin.
pub struct Histogram(Vec<u32>);

impl Default for Histogram {
    fn default() -> Self {
        Self(vec![0; 1 << (3 * BITS)])
    }
}

impl Histogram {
    pub fn count(&mut self, pixels: &[Rgb]) {
        for &pixel in pixels {
            self.0[bin(pixel)] += 1;
        }
    }
}

pub struct Palette {
    /// The first colour is exactly the background colour.
    pub colours: Vec<Rgb>,
    /// A cache of the nearest palette index for each bin. [`UNCHANGED`] marks a bin that has not been looked up yet.
    nearest: Vec<u8>,
}

impl Palette {
    pub fn new(histogram: &Histogram, background: Rgb) -> Self {
        const SAMPLES: f64 = 300_000.0;
        // Weighting by the square root stops large areas, such as the sky, from crowding out the colours of thin arrows
        // and text.
        let weight = |count: &u32| f64::from(*count).sqrt();
        let scale = SAMPLES / histogram.0.iter().map(weight).sum::<f64>();
        let mut samples: Vec<[u8; 4]> = Vec::new();
        for (bin, count) in histogram.0.iter().enumerate() {
            let [red, green, blue] = centre_of_bin(bin);
            samples.extend(std::iter::repeat_n(
                [red, green, blue, 255],
                (weight(count) * scale).ceil() as usize,
            ));
        }
        fastrand::Rng::with_seed(1).shuffle(&mut samples);
        let quantised = NeuQuant::new(1, usize::from(UNCHANGED) - 1, samples.as_flattened()).color_map_rgb();
        Self {
            colours: [&[background], quantised.as_chunks().0].concat(),
            nearest: vec![UNCHANGED; histogram.0.len()],
        }
    }

    /// Returns true if the palette entry `index` is close enough to `colour` for a pixel to keep it. Leaving such
    /// pixels unchanged makes the file much smaller.
    pub fn is_near(&self, index: u8, colour: Rgb) -> bool {
        let is_near =
            |shown: &Rgb| shown.iter().zip(colour).all(|(shown, channel)| shown.abs_diff(channel) <= 6);
        colour != self.colours[0] && self.colours.get(usize::from(index)).is_some_and(is_near)
    }

    /// Returns the palette index for `colour`, dithered for the pixel at `x` and `y`.
    pub fn index(&mut self, colour: Rgb, x: usize, y: usize) -> u8 {
        if colour == self.colours[0] {
            return 0;
        }
        let dither = (BAYER[y % 4][x % 4] - 8) / 2;
        let bin = bin(colour.map(|channel| (i16::from(channel) + dither).clamp(0, 255) as u8));
        if self.nearest[bin] == UNCHANGED {
            let distance = |entry: &Rgb| {
                entry
                    .iter()
                    .zip(centre_of_bin(bin))
                    .map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2))
                    .sum::<u32>()
            };
            self.nearest[bin] = (0..UNCHANGED)
                .zip(&self.colours)
                .min_by_key(|(_, entry)| distance(entry))
                .map_or(0, |(index, _)| index);
        }
        self.nearest[bin]
    }
}
