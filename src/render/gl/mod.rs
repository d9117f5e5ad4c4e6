//! Wrappers that delete their OpenGL objects when dropped, so that the rest of the renderer is safe code.
//! They use only the features that both OpenGL 3.3 core and OpenGL ES 3.0 have.
#![allow(unsafe_code)]

mod mesh;
mod program;
mod target;
mod texture;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use glow::HasContext;

pub use mesh::Mesh;
pub use program::{Blend, DIMMING_UNIFORM, Depth, Faces, Program, State, Uniform, Uniforms};
pub use target::Target;
pub use texture::{Filter, Texture};

/// A rectangle of pixels, measured from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl PixelRect {
    pub fn sized([width, height]: [u32; 2]) -> Self {
        Self { left: 0, top: 0, width: width as i32, height: height as i32 }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.width as u32, self.height as u32]
    }

    pub fn overlap(&self, other: &Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let width = (self.left + self.width).min(other.left + other.width) - left;
        let height = (self.top + self.height).min(other.top + other.height) - top;
        (width > 0 && height > 0).then_some(Self { left, top, width, height })
    }
}

/// The current context, and the failure of a shader that has not been reported yet.
#[derive(Clone)]
pub struct Gl(Arc<glow::Context>, Rc<Cell<Option<anyhow::Error>>>);

impl Gl {
    /// # Safety
    ///
    /// The context must stay current on this thread until every clone of the result,
    /// and every object made from one, has been dropped. All `unsafe` blocks in this module depend on that.
    #[cfg_attr(
        target_arch = "wasm32",
        expect(clippy::arc_with_non_send_sync, reason = "egui's painter needs an Arc")
    )]
    pub unsafe fn new(context: glow::Context) -> Self {
        Self(Arc::new(context), Rc::default())
    }

    /// Returns the glow context, which egui's painter needs.
    pub fn shared(&self) -> Arc<glow::Context> {
        self.0.clone()
    }

    /// The renderer and its version, as the driver gives them.
    pub fn driver(&self) -> String {
        // A browser calls every renderer "WebKit WebGL", and gives the real name only through this extension.
        const UNMASKED_RENDERER_WEBGL: u32 = 0x9246;
        let has_real_name = self.0.supported_extensions().contains("WEBGL_debug_renderer_info");
        let renderer = if has_real_name { UNMASKED_RENDERER_WEBGL } else { glow::RENDERER };
        // SAFETY: the context is current.
        let [renderer, version] =
            [renderer, glow::VERSION].map(|name| unsafe { self.0.get_parameter_string(name) });
        format!("{renderer}, {version}")
    }

    /// Whether the context has at least OpenGL 3.3 or OpenGL ES 3.0.
    pub fn is_new_enough(&self) -> bool {
        let version = self.0.version();
        (version.major, version.minor) >= if version.is_embedded { (3, 0) } else { (3, 3) }
    }

    /// Whether the CPU does the drawing.
    pub fn is_software(&self) -> bool {
        let driver = self.driver().to_lowercase();
        ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"]
            .iter()
            .any(|name| driver.contains(name))
    }

    /// Draws into the window from now on.
    pub fn use_window(&self) {
        // SAFETY: the context is current.
        unsafe { self.0.bind_framebuffer(glow::FRAMEBUFFER, None) }
    }

    /// Clears the depth buffer of the whole target, and fills the target with an opaque colour if one is given.
    pub fn clear(&self, colour: Option<[f32; 3]>) {
        let [red, green, blue] = colour.unwrap_or_default();
        // SAFETY: the context is current.
        unsafe {
            self.0.disable(glow::SCISSOR_TEST);
            self.0.color_mask(true, true, true, true);
            self.0.depth_mask(true);
            self.0.clear_color(red, green, blue, 1.0);
            // The stencil is unused, but it is stored together with the depth, and clearing both is quicker.
            self.0.clear(
                colour.map_or(0, |_| glow::COLOR_BUFFER_BIT)
                    | glow::DEPTH_BUFFER_BIT
                    | glow::STENCIL_BUFFER_BIT,
            );
        }
    }

    /// Limits drawing to `part` of a target that is `target_height` pixels high.
    /// A mirrored view reverses the winding of every triangle.
    pub fn use_viewport(&self, part: PixelRect, target_height: i32, mirrored: bool) {
        let bottom = target_height - part.top - part.height;
        // SAFETY: the context is current.
        unsafe {
            self.0.viewport(part.left, bottom, part.width, part.height);
            self.0.front_face(if mirrored { glow::CCW } else { glow::CW });
        }
    }

    /// Waits for all drawing to end, and reports any error since the last call.
    pub fn finish(&self) -> anyhow::Result<()> {
        // SAFETY: the context is current.
        let error = unsafe {
            self.0.finish();
            self.0.get_error()
        };
        anyhow::ensure!(error == glow::NO_ERROR, "OpenGL reported error {error:#x}");
        self.check_shaders()
    }

    /// Reports a shader that has failed to compile since the last call. Some are compiled only when first used.
    pub fn check_shaders(&self) -> anyhow::Result<()> {
        self.1.take().map_or(Ok(()), Err)
    }
}

/// Converts glow's error, which is only a string, when an object cannot be created.
fn created<T>(object: Result<T, String>) -> anyhow::Result<T> {
    object.map_err(|cause| anyhow::anyhow!("OpenGL could not make an object: {cause}"))
}
