//! Two-dimensional textures. The first row given is at v = 0.

use glow::HasContext;

use super::{Gl, made};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Four bytes a texel.
    Colour,
    /// Two half floats a texel.
    NumberPair,
}

impl Format {
    /// As GL stores it, its channels, and their type.
    fn codes(self) -> (u32, u32, u32) {
        match self {
            Self::Colour => (glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE),
            Self::NumberPair => (glow::RG16F, glow::RG, glow::HALF_FLOAT),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Linear,
    /// Steady at any distance, and the slowest by far with no GPU.
    Mipmapped,
}

pub struct Texture {
    gl: Gl,
    pub(super) texture: glow::Texture,
    size: [u32; 2],
    format: Format,
    filter: Filter,
}

impl Texture {
    pub fn new(gl: &Gl, size: [u32; 2], format: Format, filter: Filter) -> anyhow::Result<Self> {
        let (shrinking, growing) = match filter {
            Filter::Nearest => (glow::NEAREST, glow::NEAREST),
            Filter::Linear => (glow::LINEAR, glow::LINEAR),
            Filter::Mipmapped => (glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR),
        };
        let (stored, channels, kind) = format.codes();
        // SAFETY: the context is current, and no pixels are read.
        unsafe {
            let this = Self { gl: gl.clone(), texture: made(gl.0.create_texture())?, size, format, filter };
            this.bind(0);
            for (parameter, value) in [
                (glow::TEXTURE_MIN_FILTER, shrinking),
                (glow::TEXTURE_MAG_FILTER, growing),
                (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
                (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
            ] {
                gl.0.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32);
            }
            let nothing = glow::PixelUnpackData::Slice(None);
            gl.0.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                stored as i32,
                size[0] as i32,
                size[1] as i32,
                0,
                channels,
                kind,
                nothing,
            );
            Ok(this)
        }
    }

    pub fn from_picture(gl: &Gl, picture: &image::RgbaImage, filter: Filter) -> anyhow::Result<Self> {
        let texture = Self::new(gl, picture.dimensions().into(), Format::Colour, filter)?;
        texture.fill(picture);
        Ok(texture)
    }

    /// Replaces every texel.
    pub fn fill(&self, bytes: &[u8]) {
        let [width, height] = self.size;
        assert_eq!(bytes.len(), 4 * width as usize * height as usize);
        let (_, channels, kind) = self.format.codes();
        self.bind(0);
        // SAFETY: the context is current, and both formats take four bytes a texel.
        unsafe {
            let pixels = glow::PixelUnpackData::Slice(Some(bytes));
            self.gl.0.tex_sub_image_2d(
                glow::TEXTURE_2D,
                0,
                0,
                0,
                width as i32,
                height as i32,
                channels,
                kind,
                pixels,
            );
            if self.filter == Filter::Mipmapped {
                self.gl.0.generate_mipmap(glow::TEXTURE_2D);
            }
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
