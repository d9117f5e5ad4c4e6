//! Draws the water's surface, and the walls and floor of the basin.

use triad_sim::bodies::Body;
use triad_sim::water::{self, CELLS, DEPTH, HALF_WIDTH, Water};

use super::maps::WaterMaps;
use super::mesh::WaterMesh;
use super::reach::{Patch, Rays, Reaches, Side, VARIANTS};
use crate::render::byte_encoding::Encoding;
use crate::render::constants::{KERB_HEIGHT, SUNLIGHT_TEXELS};
use crate::render::gl::{Faces, Filter, Gl, Mesh, Program, State, Texture, Uniforms};
use crate::render::shaders::{self, SOLID};
use crate::render::shapes::open_box;

const SAMPLERS: [&str; 4] = ["sunlight_map", "slope_x_map", "slope_z_map", "body_faces"];

pub struct PoolRenderer {
    /// One program for each of the shader [`VARIANTS`].
    from_above: Vec<Program>,
    from_below: Vec<Program>,
    basin_program: Program,
    surface: Mesh<3>,
    basin: Mesh<3>,
    maps: WaterMaps,
    patches: Vec<Patch>,
    texels: Vec<u32>,
    slope_maps: [Texture; 2],
    slope_encoding: Encoding,
    pub sunlight_map: Texture,
}

impl PoolRenderer {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        let surface_programs = |side: &[&str], state: State| {
            let variant = |defines: &[&str]| {
                shaders::deferred_program(
                    gl,
                    ["pool.vert", "water.frag"],
                    &[defines, side].concat(),
                    &SAMPLERS,
                    state,
                )
            };
            VARIANTS.iter().map(|(_, defines)| variant(defines)).collect::<anyhow::Result<Vec<_>>>()
        };
        let back_faces = State { faces: Faces::Back, ..SOLID };
        let map = |side: usize| Texture::new(gl, [side as u32; 2], Filter::Nearest);
        Ok(Self {
            from_above: surface_programs(&[], SOLID)?,
            from_below: surface_programs(&["BELOW"], back_faces)?,
            basin_program: shaders::program(gl, ["pool.vert", "basin.frag"], &[], &SAMPLERS, back_faces)?,
            surface: Mesh::new(gl, &[3])?,
            basin: Mesh::new(gl, &[3])?,
            maps: WaterMaps::default(),
            patches: Vec::new(),
            texels: Vec::new(),
            slope_maps: [map(CELLS)?, map(CELLS)?],
            slope_encoding: Encoding::for_slopes(0.0),
            sunlight_map: map(SUNLIGHT_TEXELS)?,
        })
    }

    /// Recomputes the maps and uploads them. All views share them, so call this once before drawing the views.
    pub fn update(&mut self, water: &Water, seconds_ahead: f64, bodies: &[Body]) {
        self.maps.update(water, seconds_ahead, bodies);
        self.patches = Patch::all(&self.maps);
        let [along_x, along_z] = self.maps.slopes.each_ref().map(|slopes| water::max_abs(slopes));
        self.slope_encoding = Encoding::for_slopes(along_x.max(along_z));
        for (map, slopes) in self.slope_maps.iter().zip(&self.maps.slopes) {
            self.slope_encoding.pack::<CELLS>(slopes, &mut self.texels);
            map.fill(bytemuck::cast_slice(&self.texels));
        }
        Encoding::SPREAD.pack::<SUNLIGHT_TEXELS>(&self.maps.sunlight, &mut self.texels);
        self.sunlight_map.fill(bytemuck::cast_slice(&self.texels));
    }

    pub fn slope_range(&self) -> f32 {
        self.slope_encoding.range
    }

    /// Draws one side of the surface. [`WaterMesh::new`] explains `squares` and `tolerance`.
    pub fn draw_surface(
        &mut self,
        uniforms: &Uniforms,
        rays: Rays,
        squares: usize,
        tolerance: f64,
        body_faces: &Texture,
    ) {
        let mesh =
            WaterMesh::new(&self.maps, &Reaches::new(&self.patches, rays), rays.eye, squares, tolerance);
        self.surface.replace(&mesh.vertices, &mesh.indices);
        let programs = if rays.side == Side::Above { &self.from_above } else { &self.from_below };
        let textures = [&self.sunlight_map, &self.slope_maps[0], &self.slope_maps[1], body_faces];
        for (program, part) in programs.iter().zip(mesh.variants) {
            program.draw_part(&self.surface, part, uniforms, &textures);
        }
    }

    /// Draws the walls and the floor. Unless the eye `may_be_under` the water, only the top of the walls is drawn,
    /// because the surface hides the rest.
    pub fn draw_basin(&mut self, uniforms: &Uniforms, may_be_under: bool) {
        let bottom =
            if may_be_under { -DEPTH } else { -f64::from(water::max_abs(&self.maps.heights)) - 0.05 };
        // The walls share no vertices with the kerb, so they overlap it slightly to prevent cracks.
        let basin = open_box(HALF_WIDTH, bottom, KERB_HEIGHT + 0.003, may_be_under, |corner| corner);
        self.basin.replace(&basin.vertices, &basin.indices);
        self.basin_program.draw(&self.basin, uniforms, &[&self.sunlight_map]);
    }
}
