//! The water, its basin and the bodies.

use half::f16;
use half::slice::HalfFloatSliceExt;

use super::models::KERB_HEIGHT;
use super::shaders::{self, SOLID};
use super::shapes::{Triangles, square, strips};
use super::water_maps::{SUNLIGHT_TEXELS, WaterMaps};
use super::water_mesh::{BODIES_IN_AIR, BODIES_IN_WATER, VARIANTS, WaterMesh};
use crate::bodies::Body;
use crate::gl::{Blend, Faces, Filter, Format, Gl, Mesh, Program, State, Texture};
use crate::rotation::Vec3;
use crate::water::{CELLS, DEPTH, HALF_WIDTH, Water};

const SAMPLERS: [&str; 5] = ["sunlight_map", "tiles", "body_faces", "slope_map", "sky_map"];

pub struct PoolRenderer {
    from_above: Vec<Program>,
    from_below: Program,
    basin_program: Program,
    /// For the sphere and for the cube.
    body_programs: [Program; 2],
    surface: Mesh<3>,
    basin: Mesh<3>,
    /// The part of the walls that can show from above.
    waterline: Mesh<3>,
    body_box: Mesh<3>,
    maps: WaterMaps,
    halves: Vec<f16>,
    slope_map: Texture,
    sunlight_map: Texture,
    sky_map: Texture,
    tiles: Texture,
    body_faces: Texture,
    /// For reflections, which are too wavy to need detail.
    small_body_faces: Texture,
}

impl PoolRenderer {
    pub fn new(gl: &Gl, sky_map: Texture) -> anyhow::Result<Self> {
        let program = |fragment: &str, switches: &[&str], state: State| {
            shaders::program(gl, ["solid.vert", fragment], switches, &SAMPLERS, state)
        };
        let variant = |number: usize| {
            let switches = [(BODIES_IN_AIR, "BODIES_IN_AIR"), (BODIES_IN_WATER, "BODIES_IN_WATER")];
            let chosen: Vec<&str> =
                switches.iter().filter(|switch| number & switch.0 != 0).map(|switch| switch.1).collect();
            program("water.frag", &chosen, SOLID)
        };
        let far_side = State { faces: Faces::Back, ..SOLID };
        let body_program =
            |shape: &str| program("body.frag", &[shape], State { blend: Blend::Over, ..far_side });
        let faces = shaders::picture("bodies.png")?;
        let small_faces = image::imageops::thumbnail(&faces, faces.width() / 4, faces.height() / 4);
        Ok(Self {
            from_above: (0..VARIANTS).map(variant).collect::<Result<_, _>>()?,
            from_below: program("water.frag", &["BELOW", "BODIES_IN_AIR", "BODIES_IN_WATER"], far_side)?,
            basin_program: program("basin.frag", &[], far_side)?,
            body_programs: [body_program("SPHERE")?, body_program("CUBE")?],
            surface: Mesh::new(gl, &[3])?,
            basin: Mesh::new(gl, &[3])?,
            waterline: Mesh::new(gl, &[3])?,
            body_box: Mesh::new(gl, &[3])?,
            maps: WaterMaps::default(),
            halves: Vec::new(),
            slope_map: Texture::new(gl, [CELLS as u32; 2], Format::NumberPair, Filter::Linear)?,
            sunlight_map: Texture::new(gl, [SUNLIGHT_TEXELS as u32; 2], Format::NumberPair, Filter::Linear)?,
            sky_map,
            tiles: shaders::texture(gl, "tiles.png", Filter::Nearest)?,
            body_faces: Texture::from_picture(gl, &faces, Filter::Mipmapped)?,
            small_body_faces: Texture::from_picture(gl, &small_faces, Filter::Linear)?,
        })
    }

    /// Once a frame, however many views there are.
    pub fn update(&mut self, water: &Water, seconds_ahead: f64, bodies: &[Body]) {
        self.maps.update(water, seconds_ahead, bodies);
        for (texture, pairs) in
            [(&self.slope_map, &self.maps.slopes), (&self.sunlight_map, &self.maps.sunlight)]
        {
            self.halves.resize(self.halves.len().max(2 * pairs.len()), f16::ZERO);
            let halves = &mut self.halves[..2 * pairs.len()];
            halves.convert_from_f32_slice(pairs.as_flattened());
            texture.fill(bytemuck::cast_slice(halves));
        }
        let walls =
            open_box(HALF_WIDTH, -f64::from(water.tallest_wave()) - 0.05, KERB_HEIGHT, false, |corner| {
                corner
            });
        self.waterline.replace(&walls.vertices, &walls.indices);
        let basin = open_box(HALF_WIDTH, -DEPTH, KERB_HEIGHT, true, |corner| corner);
        self.basin.replace(&basin.vertices, &basin.indices);
    }

    /// `quads` is the fineness of the mesh. Only an eye `may_be_under` the surface can see its underside.
    pub fn draw_surface(&mut self, bodies: &[Body], eye: Vec3, quads: usize, may_be_under: bool) {
        let mesh = WaterMesh::new(&self.maps, bodies, eye, quads);
        self.surface.replace(&mesh.vertices, &mesh.indices);
        let textures =
            [&self.sunlight_map, &self.tiles, &self.small_body_faces, &self.slope_map, &self.sky_map];
        for (program, part) in self.from_above.iter().zip(mesh.variants) {
            program.draw_part(&self.surface, part, &textures);
        }
        if may_be_under {
            self.from_below.draw(&self.surface, &textures);
        }
    }

    pub fn draw_basin(&self, may_be_under: bool) {
        self.basin_program.draw(
            if may_be_under { &self.basin } else { &self.waterline },
            &[&self.sunlight_map, &self.tiles],
        );
    }

    /// Their outlines blend, so they come after the water, the farther one first.
    pub fn draw_bodies(&mut self, bodies: &[Body; 2], eye: Vec3) {
        let sphere_is_farther = (bodies[0].position - eye).norm() > (bodies[1].position - eye).norm();
        for index in if sphere_is_farther { [0, 1] } else { [1, 0] } {
            let body = &bodies[index];
            let size = 1.03 * body.shape.inner_radius();
            let place = |corner: Vec3| body.position + body.attitude * corner;
            let mut bounds = open_box(size, -size, size, true, place);
            bounds.add_polygon(square(size, size)[..4].iter().map(|&corner| place(corner).into()));
            self.body_box.replace(&bounds.vertices, &bounds.indices);
            self.body_programs[index]
                .draw(&self.body_box, &[&self.sunlight_map, &self.tiles, &self.body_faces]);
        }
    }
}

/// Four walls and perhaps a floor, facing outward.
fn open_box(
    half_width: f64,
    bottom: f64,
    top: f64,
    with_floor: bool,
    place: impl Fn(Vec3) -> Vec3,
) -> Triangles<3> {
    let floor = square(half_width, bottom);
    let floor_face = with_floor.then_some([floor[3], floor[2], floor[1], floor[0]]);
    let mut triangles = Triangles::default();
    for face in strips(floor, square(half_width, top)).into_iter().chain(floor_face) {
        triangles.add_polygon(face.map(|corner| place(corner).into()));
    }
    triangles
}
