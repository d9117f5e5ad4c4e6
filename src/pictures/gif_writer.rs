//! A flight as a GIF that plays in real time. It is written frame by frame, so its length costs no memory.

use std::io::Write;

use anyhow::ensure;
use triad_sim::flight::Flight;
use triad_sim::simulator::Simulator;

use super::Screen;
use super::palette::{Histogram, Palette, UNCHANGED};
use crate::render::Renderer;
use crate::render::gl::Gl;

/// A GIF counts in hundredths of a second, and this makes 25 frames a second.
const FRAME_HUNDREDTHS: u16 = 4;
const MAX_MINUTES: u64 = 10;
const MAX_FRAMES: u64 = MAX_MINUTES * 60 * 100 / FRAME_HUNDREDTHS as u64;
/// The frames that the colours are chosen from.
const SAMPLED_FRAMES: u64 = 12;

pub struct GifWriter<'a> {
    flight: &'a Flight,
    pub frames: u64,
}

impl<'a> GifWriter<'a> {
    pub fn of(flight: &'a Flight) -> anyhow::Result<Self> {
        let mut frames = 0;
        play(flight, |_| {
            frames += 1;
            ensure!(frames <= MAX_FRAMES, "the flight is over the limit of {MAX_MINUTES} minutes for a GIF");
            Ok(())
        })?;
        Ok(Self { flight, frames })
    }

    /// Tells `progress` of each frame that has been written.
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
                    changes.push(if std::mem::replace(shown, index) == index { UNCHANGED } else { index });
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
        Ok(encoder.into_inner().map(drop)?)
    }

    fn choose_colours(&self, screen: &mut Screen, renderer: &mut Renderer) -> anyhow::Result<Palette> {
        let (mut histogram, mut left, mut background) =
            (Histogram::default(), self.frames, egui::Color32::BLACK);
        play(self.flight, |simulator| {
            left -= 1;
            if !left.is_multiple_of(self.frames.div_ceil(SAMPLED_FRAMES)) {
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

/// Shows the flight to `each` at every frame, from its start to its end.
fn play(flight: &Flight, mut each: impl FnMut(&Simulator) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let (mut simulator, mut seconds) = (Simulator::default(), 0.0);
    simulator.play(flight.clone());
    loop {
        simulator.advance_in_full(std::mem::replace(&mut seconds, f64::from(FRAME_HUNDREDTHS) / 100.0));
        each(&simulator)?;
        if simulator.playing().is_none() {
            return Ok(());
        }
    }
}
