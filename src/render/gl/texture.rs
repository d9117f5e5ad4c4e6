//! Two-dimensional RGBA textures with one byte per channel. The first row of the data is at v = 0.

use glow::HasContext;

use super::{Gl, created};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Linear,
    /// The same as `Linear`, and the picture repeats in both directions.
    Repeating,
    /// Does not shimmer at any distance, but is by far the slowest filter in a software renderer.
    Mipmapped,
}

pub struct Texture {
    gl: Gl,
    pub(super) texture: glow::Texture,
    size: [u32; 2],
    filter: Filter,
}

impl Texture {
    pub fn new(gl: &Gl, size: [u32; 2], filter: Filter) -> anyhow::Result<Self> {
        // SAFETY: the context is current, and no pixels are read.
        unsafe {
            let mut this = Self { gl: gl.clone(), texture: created(gl.0.create_texture())?, size, filter };
            this.set_filter(filter);
            let [width, height] = size.map(|side| side as i32);
            gl.0.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                glow::RGBA8 as i32,
                width,
                height,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                glow::PixelUnpackData::Slice(None),
            );
            Ok(this)
        }
    }

    pub fn from_picture(gl: &Gl, picture: &image::RgbaImage, filter: Filter) -> anyhow::Result<Self> {
        let texture = Self::new(gl, picture.dimensions().into(), filter)?;
        texture.fill(picture);
        Ok(texture)
    }

    /// Replaces every texel.
    pub fn fill(&self, bytes: &[u8]) {
        let [width, height] = self.size.map(|side| side as i32);
        assert_eq!(bytes.len(), 4 * width as usize * height as usize);
        self.bind(0);
        // SAFETY: the context is current, and `bytes` holds every texel.
        unsafe {
            let pixels = glow::PixelUnpackData::Slice(Some(bytes));
            self.gl.0.tex_sub_image_2d(
                glow::TEXTURE_2D,
                0,
                0,
                0,
                width,
                height,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                pixels,
            );
            if self.filter == Filter::Mipmapped {
                self.gl.0.generate_mipmap(glow::TEXTURE_2D);
            }
        }
    }

    /// Sets the filter, and leaves the texture bound to texture unit 0.
    pub(super) fn set_filter(&mut self, filter: Filter) {
        let (min_filter, mag_filter) = match filter {
            Filter::Nearest => (glow::NEAREST, glow::NEAREST),
            Filter::Linear | Filter::Repeating => (glow::LINEAR, glow::LINEAR),
            Filter::Mipmapped => (glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR),
        };
        let wrap = if filter == Filter::Repeating { glow::REPEAT } else { glow::CLAMP_TO_EDGE };
        self.filter = filter;
        self.bind(0);
        for (parameter, value) in [
            (glow::TEXTURE_MIN_FILTER, min_filter),
            (glow::TEXTURE_MAG_FILTER, mag_filter),
            (glow::TEXTURE_WRAP_S, wrap),
            (glow::TEXTURE_WRAP_T, wrap),
        ] {
            // SAFETY: the context is current.
            unsafe { self.gl.0.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32) }
        }
    }

    pub(super) fn bind(&self, unit: u32) {
        // SAFETY: the context is current.
        unsafe {
            self.gl.0.active_texture(glow::TEXTURE0 + unit);
            self.gl.0.bind_texture(glow::TEXTURE_2D, Some(self.texture));
        }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the texture.
        unsafe { self.gl.0.delete_texture(self.texture) }
    }
}
