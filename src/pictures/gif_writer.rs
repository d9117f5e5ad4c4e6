//! Writes a flight as a GIF that plays in real time. Frames are written one at a time, so a longer flight needs no more
//! memory.

use std::io::Write;

use anyhow::ensure;
use triad_sim::flight::Flight;
use triad_sim::simulator::Simulator;

use super::Screen;
use super::palette::{Histogram, Palette, UNCHANGED};
use crate::render::Renderer;
use crate::render::gl::Gl;

/// The duration of a frame in hundredths of a second, which is the unit that GIF uses. It gives 25 frames per second.
const FRAME_HUNDREDTHS: u16 = 4;
const MAX_MINUTES: u64 = 10;
const MAX_FRAMES: u64 = MAX_MINUTES * 60 * 100 / FRAME_HUNDREDTHS as u64;
/// The largest number of frames that are sampled to choose the palette.
const SAMPLED_FRAMES: u64 = 12;

pub struct GifWriter<'a> {
    flight: &'a Flight,
    pub frames: u64,
}

impl<'a> GifWriter<'a> {
    /// Plays the flight once to count its frames. Returns an error if it is too long for a GIF.
    pub fn of(flight: &'a Flight) -> anyhow::Result<Self> {
        let mut frames = 0;
        play(flight, |_| {
            frames += 1;
            ensure!(frames <= MAX_FRAMES, "the flight is over the limit of {MAX_MINUTES} minutes for a GIF");
            Ok(())
        })?;
        Ok(Self { flight, frames })
    }

    /// Draws the flight and writes it to `file`. It calls `progress(1)` for each frame.
    pub fn write_gif(
        &self,
        gl: &Gl,
        mut screen: Screen,
        file: impl Write,
        mut progress: impl FnMut(u64),
    ) -> anyhow::Result<()> {
        let mut renderer = Renderer::new(gl)?;
        let mut palette = self.choose_colours(&mut screen, &mut renderer)?;
        let [width, height] = screen.size.map(|side| side as u16);
        let mut encoder = gif::Encoder::new(file, width, height, palette.colours.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        play(self.flight, |simulator| {
            let (frame, overlay_mesh) = screen.compose(simulator, &mut renderer);
            let mut changes = Vec::with_capacity(shown.len());
            renderer.draw_rows(&frame, &overlay_mesh, |row| {
                let y = changes.len() / row.len();
                for (x, (&colour, shown)) in row.iter().zip(&mut shown[y * row.len()..]).enumerate() {
                    let index =
                        if palette.is_near(*shown, colour) { *shown } else { palette.index(colour, x, y) };
                    changes.push(if *shown == index { UNCHANGED } else { index });
                    *shown = index;
                }
                Ok(())
            })?;
            let frame = gif::Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
            encoder.write_frame(&gif::Frame {
                delay: FRAME_HUNDREDTHS,
                dispose: gif::DisposalMethod::Keep,
                ..frame
            })?;
            progress(1);
            Ok(())
        })?;
        encoder.into_inner()?;
        Ok(())
    }

    fn choose_colours(&self, screen: &mut Screen, renderer: &mut Renderer) -> anyhow::Result<Palette> {
        let mut histogram = Histogram::default();
        let mut frames_left = self.frames;
        let mut background = egui::Color32::BLACK;
        play(self.flight, |simulator| {
            frames_left -= 1;
            if !frames_left.is_multiple_of(self.frames.div_ceil(SAMPLED_FRAMES)) {
                return Ok(());
            }
            let (frame, overlay_mesh) = screen.compose(simulator, renderer);
            background = frame.background;
            renderer.draw_rows(&frame, &overlay_mesh, |row| {
                histogram.count(row);
                Ok(())
            })
        })?;
        Ok(Palette::new(&histogram, [background.r(), background.g(), background.b()]))
    }
}

/// Plays the flight from start to end, and calls `on_frame` for each frame of the GIF.
fn play(flight: &Flight, mut on_frame: impl FnMut(&Simulator) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let mut simulator = Simulator::default();
    // No time passes before the first frame.
    let mut seconds = 0.0;
    simulator.play(flight.clone());
    loop {
        simulator.advance_in_full(seconds);
        seconds = f64::from(FRAME_HUNDREDTHS) / 100.0;
        on_frame(&simulator)?;
        if simulator.playing().is_none() {
            return Ok(());
        }
    }
}
