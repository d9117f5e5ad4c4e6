//! Shader programs, and the state that goes with each draw.

use std::ops::Range;

use anyhow::ensure;
use glow::HasContext;

use super::{Gl, Mesh, Texture, made};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Ignore,
    Test,
    TestAndWrite,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    Replace,
    /// Over what is there, by the colour's alpha. The target stays opaque.
    Over,
    DepthOnly,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Faces {
    Front,
    Back,
    Both,
}

/// Given with every draw, since egui's painter leaves its own state behind.
#[derive(Clone, Copy)]
pub struct State {
    pub depth: Depth,
    pub blend: Blend,
    pub faces: Faces,
}

pub struct Program {
    gl: Gl,
    program: glow::Program,
    state: State,
}

impl Program {
    /// The sources have no `#version` line: it is added to suit the context.
    /// `samplers` names the textures in the order that [`Program::draw`] will give them.
    pub fn new(
        gl: &Gl,
        vertex: &str,
        fragment: &str,
        samplers: &[&str],
        state: State,
    ) -> anyhow::Result<Self> {
        let header = if gl.0.version().is_embedded {
            "#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n"
        } else {
            "#version 330 core\n"
        };
        // SAFETY: the context is current.
        unsafe {
            let this = Self { gl: gl.clone(), program: made(gl.0.create_program())?, state };
            let (gl, program) = (&gl.0, this.program);
            for (stage, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
                let shader = made(gl.create_shader(stage))?;
                gl.shader_source(shader, &format!("{header}{source}"));
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
                // Once attached, it lives until the program goes.
                gl.delete_shader(shader);
                ensure!(
                    gl.get_shader_compile_status(shader),
                    "a shader did not compile: {}",
                    gl.get_shader_info_log(shader)
                );
            }
            gl.link_program(program);
            ensure!(
                gl.get_program_link_status(program),
                "a shader did not link: {}",
                gl.get_program_info_log(program)
            );
            gl.use_program(Some(program));
            for (unit, name) in (0..).zip(samplers) {
                gl.uniform_1_i32(gl.get_uniform_location(program, name).as_ref(), unit);
            }
            Ok(this)
        }
    }

    pub fn draw<const FLOATS: usize>(&self, mesh: &Mesh<FLOATS>, textures: &[&Texture]) {
        self.draw_part(mesh, mesh.all(), textures);
    }

    pub fn draw_part<const FLOATS: usize>(
        &self,
        mesh: &Mesh<FLOATS>,
        indices: Range<usize>,
        textures: &[&Texture],
    ) {
        if indices.is_empty() {
            return;
        }
        let (gl, State { depth, blend, faces }) = (&self.gl.0, self.state);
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
            gl.use_program(Some(self.program));
        }
        (0..).zip(textures).for_each(|(unit, texture)| texture.bind(unit));
        mesh.draw(indices);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the program.
        unsafe { self.gl.0.delete_program(self.program) }
    }
}

/// The one block of uniforms that every program shares, at the default binding.
pub struct UniformBlock {
    gl: Gl,
    buffer: glow::Buffer,
}

impl UniformBlock {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        // SAFETY: the context is current.
        Ok(Self { gl: gl.clone(), buffer: made(unsafe { gl.0.create_buffer() })? })
    }

    pub fn set(&self, uniforms: &impl bytemuck::Pod) {
        // SAFETY: the context is current.
        unsafe {
            self.gl.0.bind_buffer_base(glow::UNIFORM_BUFFER, 0, Some(self.buffer));
            self.gl.0.buffer_data_u8_slice(
                glow::UNIFORM_BUFFER,
                bytemuck::bytes_of(uniforms),
                glow::STREAM_DRAW,
            );
        }
    }
}

impl Drop for UniformBlock {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds the buffer.
        unsafe { self.gl.0.delete_buffer(self.buffer) }
    }
}
