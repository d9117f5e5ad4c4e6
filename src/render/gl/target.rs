//! An off-screen render target, with optional antialiasing.

use anyhow::ensure;
use glow::HasContext;

use super::{Filter, Gl, Texture, created};

struct Framebuffer {
    gl: Gl,
    framebuffer: glow::Framebuffer,
    renderbuffers: Vec<glow::Renderbuffer>,
}

impl Framebuffer {
    /// Creates a framebuffer and leaves it bound. It gets one renderbuffer for each `(attachment, format)` in
    /// `buffers`.
    fn new(gl: &Gl, [width, height]: [u32; 2], samples: i32, buffers: &[(u32, u32)]) -> anyhow::Result<Self> {
        // SAFETY: the context is current.
        unsafe {
            let mut this = Self {
                gl: gl.clone(),
                framebuffer: created(gl.0.create_framebuffer())?,
                renderbuffers: Vec::new(),
            };
            gl.0.bind_framebuffer(glow::FRAMEBUFFER, Some(this.framebuffer));
            for &(attachment, format) in buffers {
                let buffer = created(gl.0.create_renderbuffer())?;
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

    /// Copies the whole image to `destination`, or to the window if that is `None`. The destination stays bound for
    /// drawing.
    fn copy_to(&self, destination: Option<&Self>, size: [u32; 2]) {
        let gl = &self.gl.0;
        let [width, height] = size.map(|side| side as i32);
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
            for &buffer in &self.renderbuffers {
                self.gl.0.delete_renderbuffer(buffer);
            }
        }
    }
}

/// An off-screen image with a depth buffer.
pub struct Target {
    size: [u32; 2],
    single_sampled: Framebuffer,
    multisampled: Option<Framebuffer>,
    texture: Texture,
}

impl Target {
    /// Creates a target. If the driver cannot do antialiasing, `antialiased` is ignored.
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
            let single_sampled =
                Framebuffer::new(gl, size, 0, if multisampled.is_some() { &[] } else { &[DEPTH] })?;
            gl.0.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                COLOUR.0,
                glow::TEXTURE_2D,
                Some(texture.texture),
                0,
            );
            ensure!(is_complete(), "OpenGL cannot draw into a picture of {}×{}", size[0], size[1]);
            Ok(Self { size, single_sampled, multisampled, texture })
        }
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Makes later draw calls draw into this target.
    pub fn bind(&self) {
        self.multisampled.as_ref().unwrap_or(&self.single_sampled).bind();
    }

    pub fn copy_to_window(&self) {
        // OpenGL ES can resolve a multisampled image only into the same pixel format, and the window may have a
        // different one. So the copy takes two steps.
        self.resolve();
        self.single_sampled.copy_to(None, self.size);
    }

    /// Returns the image as a texture. Another target must be bound before it is used.
    pub fn texture(&self) -> &Texture {
        self.resolve();
        &self.texture
    }

    /// Reads the image back as RGBA bytes, starting with the bottom row.
    pub fn pixels(&self) -> Vec<u8> {
        self.resolve();
        self.single_sampled.bind();
        let [width, height] = self.size;
        let mut bytes = vec![0; 4 * width as usize * height as usize];
        // SAFETY: the context is current, and `bytes` has room for every pixel.
        unsafe {
            let pixels = glow::PixelPackData::Slice(Some(&mut bytes));
            self.single_sampled.gl.0.read_pixels(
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

    /// Averages the samples of the multisampled framebuffer, if there is one, into the texture.
    fn resolve(&self) {
        if let Some(multisampled) = &self.multisampled {
            multisampled.copy_to(Some(&self.single_sampled), self.size);
        }
    }
}
