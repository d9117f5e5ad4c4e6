//! An OpenGL mesh: indexed triangles whose vertex attributes are all floats.

use std::ops::Range;

use glow::HasContext;

use super::{Gl, created};

/// A vertex buffer and an index buffer. Each vertex consists of `FLOATS` numbers.
pub struct Mesh<const FLOATS: usize> {
    gl: Gl,
    vertex_array: glow::VertexArray,
    vertices: glow::Buffer,
    indices: glow::Buffer,
    index_count: usize,
}

impl<const FLOATS: usize> Mesh<FLOATS> {
    /// Creates an empty mesh. `attributes` lists the number of floats at each `location` of the vertex shader.
    pub fn new(gl: &Gl, attributes: &[usize]) -> anyhow::Result<Self> {
        assert_eq!(attributes.iter().sum::<usize>(), FLOATS);
        // SAFETY: the context is current, and the attributes fit in a vertex.
        unsafe {
            let (vertices, indices) = (created(gl.0.create_buffer())?, created(gl.0.create_buffer())?);
            let vertex_array = created(gl.0.create_vertex_array())?;
            gl.0.bind_vertex_array(Some(vertex_array));
            gl.0.bind_buffer(glow::ARRAY_BUFFER, Some(vertices));
            gl.0.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(indices));
            let mut offset = 0;
            for (location, &floats) in (0..).zip(attributes) {
                gl.0.enable_vertex_attrib_array(location);
                gl.0.vertex_attrib_pointer_f32(
                    location,
                    floats as i32,
                    glow::FLOAT,
                    false,
                    4 * FLOATS as i32,
                    offset,
                );
                offset += 4 * floats as i32;
            }
            Ok(Self { gl: gl.clone(), vertex_array, vertices, indices, index_count: 0 })
        }
    }

    /// Uploads the contents of a mesh that rarely or never changes.
    #[must_use]
    pub fn with(mut self, vertices: &[[f32; FLOATS]], indices: &[u32]) -> Self {
        self.fill(vertices, indices, glow::STATIC_DRAW);
        self
    }

    /// Uploads new contents for a mesh that changes in every frame.
    pub fn replace(&mut self, vertices: &[[f32; FLOATS]], indices: &[u32]) {
        self.fill(vertices, indices, glow::STREAM_DRAW);
    }

    /// Returns the range of indices that covers the whole mesh.
    pub fn all(&self) -> Range<usize> {
        0..self.index_count
    }

    fn fill(&mut self, vertices: &[[f32; FLOATS]], indices: &[u32], usage: u32) {
        assert!(indices.iter().all(|&index| (index as usize) < vertices.len()));
        self.index_count = indices.len();
        let gl = &self.gl.0;
        // SAFETY: the context is current.
        unsafe {
            gl.bind_vertex_array(Some(self.vertex_array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.vertices));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(vertices.as_flattened()), usage);
            gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(indices), usage);
        }
    }

    pub(super) fn draw(&self, indices: Range<usize>) {
        assert!(indices.end <= self.index_count);
        // SAFETY: the context is current, and every index that is drawn refers to an existing vertex.
        unsafe {
            self.gl.0.bind_vertex_array(Some(self.vertex_array));
            self.gl.0.draw_elements(
                glow::TRIANGLES,
                indices.len() as i32,
                glow::UNSIGNED_INT,
                4 * indices.start as i32,
            );
        }
    }
}

impl<const FLOATS: usize> Drop for Mesh<FLOATS> {
    fn drop(&mut self) {
        // SAFETY: the context is current, and nothing else holds these objects.
        unsafe {
            self.gl.0.delete_vertex_array(self.vertex_array);
            self.gl.0.delete_buffer(self.vertices);
            self.gl.0.delete_buffer(self.indices);
        }
    }
}
