//! Shader programs, and the state that goes with each draw.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use anyhow::bail;
use glow::HasContext;
use nalgebra::{Matrix4, Vector2, Vector3, Vector4};

use super::{Gl, Mesh, Texture, created};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Ignore,
    Test,
    TestAndWrite,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    Replace,
    /// Blends over the existing pixels, using the colour's alpha. The target stays opaque.
    Over,
    DepthOnly,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Faces {
    Front,
    Back,
    Both,
}

/// The OpenGL state of a draw. It is set every time, because egui's painter changes the state too.
#[derive(Clone, Copy)]
pub struct State {
    pub depth: Depth,
    pub blend: Blend,
    pub faces: Faces,
}

#[derive(Clone, Copy)]
pub enum Uniform {
    Float(f32),
    Vec2([f32; 2]),
    Vec3([f32; 3]),
    Vec4([f32; 4]),
    Mat4([[f32; 4]; 4]),
}

macro_rules! uniform_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Uniform {
            fn from(value: $source) -> Self {
                Self::$variant(value.cast::<f32>().into())
            }
        }
    )*};
}
uniform_from!(Vector2<f64> => Vec2, Vector3<f64> => Vec3, Vector4<f64> => Vec4, Matrix4<f64> => Mat4);

impl From<f64> for Uniform {
    fn from(value: f64) -> Self {
        Self::Float(value as f32)
    }
}

/// Uniforms with their names. A program ignores those that it does not use. If a name is repeated, the first is used.
pub type Uniforms = [(&'static str, Uniform)];

struct Linked {
    gl: Gl,
    program: glow::Program,
    locations: Vec<(String, glow::UniformLocation)>,
}

/// A draw that has this uniform uses the shaders' `DIMMED` variant. See `shaders/dimming.glsl`.
pub const DIMMING_UNIFORM: &str = "pilot_clip_from_offset";

struct Shaders {
    gl: Gl,
    /// The usual variant and the dimmed one. Each is compiled when it is first needed, and is `None` if that failed.
    variants: [OnceCell<Option<Linked>>; 2],
    sources: [String; 2],
    samplers: &'static [&'static str],
}

pub struct Program {
    shaders: Rc<Shaders>,
    state: State,
}

impl Program {
    /// The sources have no `#version` line: it is added to suit the context.
    /// `samplers` names the textures in the order that [`Program::draw`] will give them.
    pub fn new(
        gl: &Gl,
        vertex: String,
        fragment: String,
        samplers: &'static [&'static str],
        state: State,
    ) -> Self {
        let shaders =
            Shaders { gl: gl.clone(), variants: Default::default(), sources: [vertex, fragment], samplers };
        Self { shaders: Rc::new(shaders), state }
    }

    /// Compiles the shaders now, instead of at the first draw.
    pub fn compile(&self) -> anyhow::Result<()> {
        self.shaders.for_draw_with(&[]);
        self.shaders.gl.check_shaders()
    }

    /// Returns a program that shares these shaders, but draws with another state.
    #[must_use]
    pub fn in_state(&self, state: State) -> Self {
        Self { shaders: self.shaders.clone(), state }
    }

    pub fn draw<const FLOATS: usize>(&self, mesh: &Mesh<FLOATS>, uniforms: &Uniforms, textures: &[&Texture]) {
        self.draw_part(mesh, mesh.all(), uniforms, textures);
    }

    pub fn draw_part<const FLOATS: usize>(
        &self,
        mesh: &Mesh<FLOATS>,
        indices: Range<usize>,
        uniforms: &Uniforms,
        textures: &[&Texture],
    ) {
        if indices.is_empty() {
            return;
        }
        let Some(linked) = self.shaders.for_draw_with(uniforms) else { return };
        let (gl, State { depth, blend, faces }) = (&linked.gl.0, self.state);
        // SAFETY: the context is current.
        unsafe {
            let switch =
                |capability: u32, on: bool| if on { gl.enable(capability) } else { gl.disable(capability) };
            switch(glow::DEPTH_TEST, depth != Depth::Ignore);
            gl.depth_mask(depth == Depth::TestAndWrite);
            switch(glow::BLEND, blend == Blend::Over);
            gl.blend_func_separate(
                glow::SRC_ALPHA,
                glow::ONE_MINUS_SRC_ALPHA,
                glow::ONE,
                glow::ONE_MINUS_SRC_ALPHA,
            );
            let colour = blend != Blend::DepthOnly;
            gl.color_mask(colour, colour, colour, colour);
            switch(glow::CULL_FACE, faces != Faces::Both);
            gl.cull_face(if faces == Faces::Back { glow::FRONT } else { glow::BACK });
            gl.use_program(Some(linked.program));
            for (name, location) in &linked.locations {
                match uniforms.iter().find(|uniform| uniform.0 == name).map(|uniform| uniform.1) {
                    Some(Uniform::Float(value)) => gl.uniform_1_f32(Some(location), value),
                    Some(Uniform::Vec2(value)) => gl.uniform_2_f32_slice(Some(location), &value),
                    Some(Uniform::Vec3(value)) => gl.uniform_3_f32_slice(Some(location), &value),
                    Some(Uniform::Vec4(value)) => gl.uniform_4_f32_slice(Some(location), &value),
                    Some(Uniform::Mat4(value)) => {
                        gl.uniform_matrix_4_f32_slice(Some(location), false, value.as_flattened())
                    }
                    None => {}
                }
            }
        }
        (0..).zip(textures).for_each(|(unit, texture)| texture.bind(unit));
        mesh.draw(indices);
    }
}

impl Shaders {
    fn for_draw_with(&self, uniforms: &Uniforms) -> Option<&Linked> {
        let is_dimmed = uniforms.iter().any(|(name, _)| *name == DIMMING_UNIFORM);
        let compile = || {
            let defines = if is_dimmed { "#define DIMMED\n" } else { "" };
            let linked = Linked::new(&self.gl, defines, &self.sources, self.samplers);
            linked.map_err(|failure| self.gl.1.set(Some(failure))).ok()
        };
        self.variants[usize::from(is_dimmed)].get_or_init(compile).as_ref()
    }
}

impl Linked {
    fn new(gl: &Gl, defines: &str, sources: &[String; 2], samplers: &[&str]) -> anyhow::Result<Self> {
        let header = if gl.0.version().is_embedded {
            "#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n"
        } else {
            "#version 330 core\n"
        };
        // SAFETY: the context is current.
        unsafe {
            let mut this =
                Self { gl: gl.clone(), program: created(gl.0.create_program())?, locations: Vec::new() };
            let (gl, program) = (&gl.0, this.program);
            let mut shaders = Vec::new();
            for (kind, source) in [glow::VERTEX_SHADER, glow::FRAGMENT_SHADER].into_iter().zip(sources) {
                let shader = created(gl.create_shader(kind))?;
                gl.shader_source(shader, &format!("{header}{defines}{source}"));
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
                shaders.push(shader);
            }
            gl.link_program(program);
            // A browser has to wait for its graphics process to answer each question, so there is only one.
            let mut failure = None;
            if !gl.get_program_link_status(program) {
                let logs: String = shaders.iter().map(|&shader| gl.get_shader_info_log(shader)).collect();
                failure = Some(logs + &gl.get_program_info_log(program));
            }
            // The driver keeps a shader's intermediate code until the shader is deleted.
            for shader in shaders {
                gl.detach_shader(program, shader);
                gl.delete_shader(shader);
            }
            if let Some(log) = failure {
                bail!("a shader did not compile or link: {log}");
            }
            gl.use_program(Some(program));
            for (unit, name) in (0..).zip(samplers) {
                gl.uniform_1_i32(gl.get_uniform_location(program, name).as_ref(), unit);
            }
            let names = (0..gl.get_active_uniforms(program))
                .filter_map(|index| Some(gl.get_active_uniform(program, index)?.name));
            this.locations = names
                .filter_map(|name| Some((name.clone(), gl.get_uniform_location(program, &name)?)))
                .collect();
            Ok(this)
        }
    }
}

impl Drop for Linked {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the program.
        unsafe { self.gl.0.delete_program(self.program) }
    }
}
