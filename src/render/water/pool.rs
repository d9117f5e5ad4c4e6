//! Draws the water's surface, and the walls and floor of the basin.

use triad_camera::rotation::Vec3;
use triad_sim::bodies::Body;
use triad_sim::water::{self, CELLS, DEPTH, HALF_WIDTH, Water};

use super::maps::WaterMaps;
use super::mesh::WaterMesh;
use super::reach::{Patch, Reaches, VARIANTS};
use crate::render::byte_encoding::Encoding;
use crate::render::constants::{KERB_HEIGHT, SUNLIGHT_TEXELS};
use crate::render::gl::{Faces, Filter, Gl, Mesh, Program, State, Texture, Uniforms};
use crate::render::shaders::{self, SOLID};
use crate::render::shapes::open_box;

const SAMPLERS: [&str; 5] = ["sunlight_map", "slope_x_map", "slope_z_map", "sky_map", "body_faces"];

pub struct PoolRenderer {
    /// One program for each of the shader [`VARIANTS`].
    from_above: Vec<Program>,
    from_below: Program,
    basin_program: Program,
    surface: Mesh<3>,
    basin: Mesh<3>,
    maps: WaterMaps,
    patches: Vec<Patch>,
    texels: Vec<u32>,
    slope_maps: [Texture; 2],
    slope_encoding: Encoding,
    pub sunlight_map: Texture,
    sky_map: Texture,
}

impl PoolRenderer {
    pub fn new(gl: &Gl, sky_map: Texture) -> anyhow::Result<Self> {
        let surface_program = |defines: &[&str], state: State| {
            shaders::program(gl, ["pool.vert", "water.frag"], defines, &SAMPLERS, state)
        };
        let back_faces = State { faces: Faces::Back, ..SOLID };
        let map = |side: usize| Texture::new(gl, [side as u32; 2], Filter::Nearest);
        Ok(Self {
            from_above: VARIANTS
                .iter()
                .map(|(_, defines)| surface_program(defines, SOLID))
                .collect::<Result<_, _>>()?,
            from_below: surface_program(&[VARIANTS[VARIANTS.len() - 1].1, &["BELOW"]].concat(), back_faces)?,
            basin_program: shaders::program(gl, ["pool.vert", "basin.frag"], &[], &SAMPLERS, back_faces)?,
            surface: Mesh::new(gl, &[3])?,
            basin: Mesh::new(gl, &[3])?,
            maps: WaterMaps::default(),
            patches: Vec::new(),
            texels: Vec::new(),
            slope_maps: [map(CELLS)?, map(CELLS)?],
            slope_encoding: Encoding::for_slopes(0.0),
            sunlight_map: map(SUNLIGHT_TEXELS)?,
            sky_map,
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

    /// Builds and uploads the surface's mesh for one view. [`WaterMesh::new`] explains the parameters.
    pub fn build_surface(
        &mut self,
        bodies: &[Body; 2],
        eye: Vec3,
        squares: usize,
        tolerance: f64,
    ) -> WaterMesh {
        let mesh =
            WaterMesh::new(&self.maps, &Reaches::new(&self.patches, bodies, eye), eye, squares, tolerance);
        self.surface.replace(&mesh.vertices, &mesh.indices);
        mesh
    }

    /// Draws the surface. Its underside is drawn only if the eye `may_be_under` the water.
    pub fn draw_surface(
        &self,
        uniforms: &Uniforms,
        mesh: WaterMesh,
        body_faces: &Texture,
        may_be_under: bool,
    ) {
        let textures =
            [&self.sunlight_map, &self.slope_maps[0], &self.slope_maps[1], &self.sky_map, body_faces];
        for (program, part) in self.from_above.iter().zip(mesh.variants) {
            program.draw_part(&self.surface, part, uniforms, &textures);
        }
        if may_be_under {
            self.from_below.draw(&self.surface, uniforms, &textures);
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
