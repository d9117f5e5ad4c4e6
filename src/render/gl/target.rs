//! Somewhere to draw other than the window.

use anyhow::ensure;
use glow::HasContext;

use super::{Filter, Gl, Texture, made};

struct Framebuffer {
    gl: Gl,
    framebuffer: glow::Framebuffer,
    renderbuffers: Vec<glow::Renderbuffer>,
}

impl Framebuffer {
    /// With a renderbuffer for each pair of attachment and format. It is left bound.
    fn new(gl: &Gl, [width, height]: [u32; 2], samples: i32, buffers: &[(u32, u32)]) -> anyhow::Result<Self> {
        // SAFETY: the context is current.
        unsafe {
            let mut this = Self {
                gl: gl.clone(),
                framebuffer: made(gl.0.create_framebuffer())?,
                renderbuffers: Vec::new(),
            };
            gl.0.bind_framebuffer(glow::FRAMEBUFFER, Some(this.framebuffer));
            for &(attachment, format) in buffers {
                let buffer = made(gl.0.create_renderbuffer())?;
                this.renderbuffers.push(buffer);
                gl.0.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer));
                gl.0.renderbuffer_storage_multisample(
                    glow::RENDERBUFFER,
                    samples,
                    format,
                    width as i32,
                    height as i32,
                );
                gl.0.framebuffer_renderbuffer(
                    glow::FRAMEBUFFER,
                    attachment,
                    glow::RENDERBUFFER,
                    Some(buffer),
                );
            }
            Ok(this)
        }
    }

    /// Copies all of it to `destination`, where `None` is the window, and leaves that bound.
    fn copy_to(&self, destination: Option<&Self>, size: [u32; 2]) {
        let (gl, [width, height]) = (&self.gl.0, size.map(|side| side as i32));
        // SAFETY: the context is current.
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, destination.map(|other| other.framebuffer));
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.framebuffer));
            gl.blit_framebuffer(
                0,
                0,
                width,
                height,
                0,
                0,
                width,
                height,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
        }
    }

    fn bind(&self) {
        // SAFETY: the context is current.
        unsafe { self.gl.0.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer)) }
    }
}

impl Drop for Framebuffer {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds these objects.
        unsafe {
            self.gl.0.delete_framebuffer(self.framebuffer);
            self.renderbuffers.iter().for_each(|&buffer| self.gl.0.delete_renderbuffer(buffer));
        }
    }
}

/// A picture with a depth buffer.
pub struct Target {
    size: [u32; 2],
    plain: Framebuffer,
    multisampled: Option<Framebuffer>,
    texture: Texture,
}

impl Target {
    /// Antialiasing is a wish: a driver without it still gives a target.
    pub fn new(gl: &Gl, size: [u32; 2], antialiased: bool) -> anyhow::Result<Self> {
        const COLOUR: (u32, u32) = (glow::COLOR_ATTACHMENT0, glow::RGBA8);
        const DEPTH: (u32, u32) = (glow::DEPTH_STENCIL_ATTACHMENT, glow::DEPTH24_STENCIL8);
        let texture = Texture::new(gl, size, Filter::Linear)?;
        // SAFETY: the context is current.
        unsafe {
            let is_complete =
                || gl.0.check_framebuffer_status(glow::FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE;
            let samples = if antialiased { gl.0.get_parameter_i32(glow::MAX_SAMPLES).min(4) } else { 0 };
            let multisampled =
                (samples > 1).then(|| Framebuffer::new(gl, size, samples, &[COLOUR, DEPTH])).transpose()?;
            let multisampled = multisampled.filter(|_| is_complete());
            let plain = Framebuffer::new(gl, size, 0, if multisampled.is_some() { &[] } else { &[DEPTH] })?;
            gl.0.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                COLOUR.0,
                glow::TEXTURE_2D,
                Some(texture.texture),
                0,
            );
            ensure!(is_complete(), "OpenGL cannot draw into a picture of {}×{}", size[0], size[1]);
            Ok(Self { size, plain, multisampled, texture })
        }
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Draws into this from now on.
    pub fn bind(&self) {
        self.multisampled.as_ref().unwrap_or(&self.plain).bind();
    }

    pub fn copy_to_window(&self) {
        // OpenGL ES resolves samples only into the very same format, which the window may not have.
        self.resolve();
        self.plain.copy_to(None, self.size);
    }

    pub fn into_texture(mut self, filter: Filter) -> Texture {
        self.resolve();
        self.texture.set_filter(filter);
        self.texture
    }

    /// RGBA, from the bottom row up.
    pub fn pixels(&self) -> Vec<u8> {
        self.resolve();
        self.plain.bind();
        let [width, height] = self.size;
        let mut bytes = vec![0; 4 * width as usize * height as usize];
        // SAFETY: the context is current, and `bytes` has room for every pixel.
        unsafe {
            let pixels = glow::PixelPackData::Slice(Some(&mut bytes));
            self.plain.gl.0.read_pixels(
                0,
                0,
                width as i32,
                height as i32,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                pixels,
            );
        }
        bytes
    }

    fn resolve(&self) {
        if let Some(multisampled) = &self.multisampled {
            multisampled.copy_to(Some(&self.plain), self.size);
        }
    }
}
