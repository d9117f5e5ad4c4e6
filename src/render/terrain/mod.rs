//! Draws the ground: the lawn, the rest of the island, and the sea. From underneath, it draws them as dark glass.

mod heights;
mod mesh;
mod paint;

use std::sync::LazyLock;

use triad_camera::rotation::Vec3;
use triad_sim::landscape::trees::{self, Tree};
use triad_sim::landscape::{self, SEA_LEVEL};
use triad_sim::water::HALF_WIDTH;

use super::constants::LAWN_HALF_WIDTH;
use super::gl::{Blend, Faces, Filter, Gl, Mesh, Program, State, Texture, Uniforms};
use super::shaders::{self, BACKDROP, SOLID};
use super::shapes::{Triangles, bearing, square, strips};
use super::view_volume::ViewVolume;
use heights::{Heights, POINTS, SPACING};
use mesh::VARIANTS;
pub use mesh::VisibleGround;
use paint::NOISE_TEXELS;

/// The width of the ground that the colour map covers, in metres.
pub const MAP_WIDTH: f64 = POINTS as f64 * SPACING;

/// Everything about the island that is computed once.
pub struct Island {
    pub trees: Vec<Tree>,
    pub heights: Heights,
    colour_map: Vec<[u8; 4]>,
    noise_map: Vec<[u8; 4]>,
}

pub static ISLAND: LazyLock<Island> = LazyLock::new(|| {
    let (trees, heights) = (trees::all(), Heights::sample());
    Island {
        colour_map: paint::colour_map(&heights.heights, &trees),
        noise_map: paint::noise_map(),
        trees,
        heights,
    }
});

/// Computes the island now. Call this on another thread while OpenGL starts, so that the first frame comes sooner.
pub fn prepare_island() {
    LazyLock::force(&ISLAND);
}

pub struct Terrain {
    lawn_program: Program,
    /// One program for each of the shader [`VARIANTS`].
    island_programs: Vec<Program>,
    sea_program: Program,
    glass_plane_program: Program,
    glass_hills_program: Program,
    lawn: Mesh<4>,
    island: Mesh<4>,
    /// A level plane that reaches the horizon. It has a hole where the island is certain to cover it.
    plane: Mesh<3>,
    colour_map: Texture,
    noise_map: Texture,
}

impl Terrain {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        let island_program = |(defines, is_blended): (&[&str], bool)| {
            let blend = if is_blended { Blend::Over } else { Blend::Replace };
            let state = State { blend, faces: Faces::Both, ..SOLID };
            shaders::deferred_program(gl, ["land.vert", "land.frag"], defines, &["colour_map"], state)
        };
        let texture = |side: usize, texels: &[[u8; 4]], filter: Filter| {
            let texture = Texture::new(gl, [side as u32; 2], filter)?;
            texture.fill(texels.as_flattened());
            anyhow::Ok(texture)
        };
        let glass = State { blend: Blend::Over, ..BACKDROP };
        Ok(Self {
            lawn_program: shaders::program(gl, ["land.vert", "lawn.frag"], &[], &[], SOLID)?,
            island_programs: VARIANTS.into_iter().map(island_program).collect::<Result<_, _>>()?,
            sea_program: shaders::program(gl, ["plane.vert", "sea.frag"], &[], &["noise_map"], BACKDROP)?,
            glass_plane_program: shaders::deferred_program(
                gl,
                ["plane.vert", "glass.frag"],
                &[],
                &[],
                glass,
            )?,
            glass_hills_program: shaders::deferred_program(
                gl,
                ["land.vert", "glass.frag"],
                &["HILLS"],
                &[],
                glass,
            )?,
            lawn: lawn().mesh(gl, &[4])?,
            island: Mesh::new(gl, &[4])?,
            plane: plane().mesh(gl, &[3])?,
            colour_map: texture(POINTS, &ISLAND.colour_map, Filter::Linear)?,
            noise_map: texture(NOISE_TEXELS, &ISLAND.noise_map, Filter::Repeating)?,
        })
    }

    /// Draws the sea, without the depth buffer. Draw it after the sky and before everything else.
    pub fn draw_sea(&self, uniforms: &Uniforms, eye: Vec3, has_hole: bool) {
        let plane = [
            ("plane_height", (eye.y - SEA_LEVEL).max(1e-3).into()),
            ("has_hole", f64::from(has_hole).into()),
        ];
        self.sea_program.draw(&self.plane, &[&plane, uniforms].concat(), &[&self.noise_map]);
    }

    pub fn draw_lawn(&self, uniforms: &Uniforms) {
        self.lawn_program.draw(&self.lawn, uniforms, &[]);
    }

    /// Draws the island around the lawn.
    pub fn draw_island(&mut self, uniforms: &Uniforms, ground: &VisibleGround, volume: &ViewVolume) {
        let mesh = ground.mesh(volume);
        self.island.replace(&mesh.triangles.vertices, &mesh.triangles.indices);
        for (program, part) in self.island_programs.iter().zip(mesh.variants) {
            program.draw_part(&self.island, part, uniforms, &[&self.colour_map]);
        }
    }

    /// Draws a grid below an `eye` that is underground, so that there is something to see when looking down.
    pub fn draw_glass_floor(&self, uniforms: &Uniforms, eye: Vec3) {
        self.draw_glass_plane(uniforms, 4.0 + eye.y.abs());
    }

    /// Draws the ground from underneath, as a translucent ceiling over whatever has already been drawn.
    pub fn draw_glass_ceiling(&mut self, uniforms: &Uniforms, ground: Option<&VisibleGround>, eye: Vec3) {
        let level = landscape::surface_height(eye.xz()).min(0.0);
        if eye.y < level {
            self.draw_glass_plane(uniforms, eye.y - level);
        } else if let Some(ground) = ground {
            let hills = ground.hills();
            self.island.replace(&hills.vertices, &hills.indices);
            self.glass_hills_program.draw(&self.island, uniforms, &[]);
        }
    }

    fn draw_glass_plane(&self, uniforms: &Uniforms, eye_height: f64) {
        let plane = [("plane_height", eye_height.into()), ("has_hole", 0.0.into())];
        self.glass_plane_program.draw(&self.plane, &[&plane, uniforms].concat(), &[]);
    }
}

/// Builds the lawn, which reaches from under the kerb to a little beyond the edge of the island's mesh.
/// It has several rings, because its haze is computed at the vertices.
fn lawn() -> Triangles<4> {
    let mut lawn = Triangles::default();
    for [inner, outer] in [[HALF_WIDTH + 0.25, 24.0], [24.0, LAWN_HALF_WIDTH + 0.5]] {
        for corners in strips(square(outer, 0.0), square(inner, 0.0)) {
            lawn.add_polygon(corners.map(|corner| corner.push(1.0).into()));
        }
    }
    lawn
}

/// Builds the plane. A vertex holds x, z and w. If w is 0, the vertex is a direction, and lies on the horizon.
fn plane() -> Triangles<3> {
    const SIDES: usize = 32;
    let direction = |side: usize| bearing((side % SIDES) as f64 / SIDES as f64).xz();
    // The river is shallower than this, and the island's mesh is still opaque here.
    let is_land = |place| landscape::ground_height(place) > SEA_LEVEL - 1.3;
    let to_coast: [f64; SIDES] = std::array::from_fn(|side| {
        (1..)
            .map(|step| 10.0 * f64::from(step))
            .take_while(|&metres| is_land(direction(side) * metres))
            .last()
            .unwrap_or(0.0)
    });
    let mut plane = Triangles::default();
    plane.add_sheet(SIDES, 1, |side, row| {
        // The coast may come closer between two directions, so each corner allows for its neighbours.
        let nearest = (0..3).map(|step| to_coast[(side + SIDES - 1 + step) % SIDES]).fold(f64::MAX, f64::min);
        if row == 0 { (direction(side) * (nearest - 30.0)).push(1.0) } else { direction(side).push(0.0) }
            .into()
    });
    plane
}
