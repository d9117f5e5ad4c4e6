//! One frame of the program.

use super::redrawing::Extent;
use super::{App, Platform};
use crate::render::Detail;
use crate::render::gl::{PixelRect, Target};
use crate::ui::{self, Composed};

impl<P: Platform> App<P> {
    /// Advances the world, draws it with the overlay on top, and then does what the user asked for in the overlay.
    pub fn draw(&mut self) -> anyhow::Result<()> {
        self.catch_up();
        self.exchange_with_program();
        self.frame_due = None;

        let size = self.platform.size();
        let pixels_per_point = self.fit_overlay_to_window();
        let mut input = self.platform.take_input();
        input.max_texture_side = Some(self.renderer.max_font_texture_side(pixels_per_point));
        self.resize_target(size);

        let mut frame = self.overlay.frame(&self.simulator, size, pixels_per_point);
        let whole = PixelRect::sized(size);
        let detail = if self.has_gpu { Detail::Full } else { Detail::Coarse };
        // A saved picture needs every view.
        let may_skip_views = self.simulator.is_moving() && !self.wants_picture;
        let extent = self.redrawing.plan(&mut frame, self.platform.now(), may_skip_views);
        let keeps_overlay = extent != Extent::Everything;
        // Laying out the overlay takes about as long as sending the scene to OpenGL, and neither needs the other.
        let Composed { overlay_mesh, requests, output } = P::run_both(
            || self.overlay.compose(&self.egui, input, &self.simulator),
            || {
                self.renderer.draw_scene(
                    &frame,
                    self.target.as_ref(),
                    whole,
                    detail,
                    keeps_overlay,
                    &mut |_| {},
                )
            },
        );
        // A new glyph goes into an unused part of the font texture, so it changes nothing that has been drawn.
        if output.textures_delta.set.values().flatten().any(|change| change.is_whole()) {
            self.redrawing.forget_last_frame();
        }
        let part = self.redrawing.part_of(&overlay_mesh, &frame, extent);
        self.renderer.update_textures(output.textures_delta);
        self.renderer.draw_overlay(part.as_ref().unwrap_or(&overlay_mesh), whole);
        self.platform.gl().check_shaders()?;
        if let Some(target) = &self.target {
            target.copy_to_window();
        }
        self.platform.present(output.platform_output)?;

        if std::mem::take(&mut self.wants_picture) {
            let mut png = Vec::new();
            match self.renderer.write_png(&frame, &overlay_mesh, &mut png, |_| {}) {
                Ok(()) => self.save_new_file("triad", "png", &png),
                Err(problem) => self.report_problem(&format!("cannot draw the picture: {problem:#}")),
            }
        }
        if extent == Extent::LargeViews {
            self.request_frame();
        }
        for request in requests {
            self.carry_out(request);
        }
        let is_dragging = self.egui.input(|input| input.pointer.primary_down());
        if std::mem::replace(&mut self.simulator.is_dragging, is_dragging) != is_dragging {
            self.request_frame();
        }
        if let Some(refusal) = self.simulator.take_refusal() {
            self.overlay.notices.inform(format!("Not done: {refusal}"));
            self.request_frame();
        }
        // egui gives a huge delay if it needs no other frame, and then the sum overflows.
        if let Some(viewport) = output.viewport_output.get(&egui::ViewportId::ROOT)
            && let Some(time) = self.platform.now().checked_add(viewport.repaint_delay)
        {
            self.request_frame_at(time);
        }
        Ok(())
    }

    /// Sets the overlay's zoom for the window's present size, and returns the pixels per point.
    fn fit_overlay_to_window(&mut self) -> f32 {
        let ([width, height], scale_factor) = (self.platform.size(), self.platform.scale_factor());
        let logical_size = egui::vec2(width as f32, height as f32) / scale_factor;
        let zoom = ui::window_zoom(logical_size, self.overlay.settings.scale as f32, self.overlay.is_touch);
        self.egui.options_mut(|options| options.zoom_factor = zoom);
        self.overlay.largest_scale = Some(ui::largest_scale(logical_size, self.overlay.is_touch).into());
        zoom * scale_factor
    }

    fn resize_target(&mut self, size: [u32; 2]) {
        if self.uses_antialiasing && self.target.as_ref().map(Target::size) != Some(size) {
            // The old target is freed first, so that both do not have to fit in memory.
            self.target = None;
            match Target::new(self.platform.gl(), size, true) {
                Ok(target) => self.target = Some(target),
                Err(problem) => {
                    self.uses_antialiasing = false;
                    self.platform.log(&format!("antialiasing is off, because {problem:#}"));
                }
            }
        }
    }
}
