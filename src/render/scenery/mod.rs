//! Draws everything that stands on the ground or floats above it, apart from the sphere and the cube.

mod clouds;
mod flowers;
mod models;
mod rings;
mod rounds;
pub mod signs;
pub mod sky;
mod solid;
mod spray;
mod structures;
mod trees;

use triad_camera::rotation::Vec3;
use triad_sim::any_camera::Camera;
use triad_sim::simulator::RenderState;
use triad_sim::world::Rigs;

use super::gl::{Blend, Faces, Gl, Mesh, Program, State, Uniforms};
use super::shaders::{self, BACKDROP, BLENDED, SOLID};
use super::terrain::ISLAND;
use super::view_volume::ViewVolume;
use rounds::{Ball, Rounds};
use solid::{Solid, SolidTriangles};

pub struct Scenery {
    solid_program: Program,
    feathering_program: Program,
    backdrop_program: Program,
    round_program: Program,
    /// Writes only to the depth buffer. Its vertices are offsets from the eye.
    pub mask_program: Program,
    faces: Mesh<10>,
    feathering: Mesh<10>,
    rounds: Mesh<13>,
    /// See [`Rounds::sorted`].
    round_ends: Vec<(f32, usize)>,
    /// How many of the indices of `rounds` have been drawn.
    rounds_drawn: usize,
    landmarks: Vec<Solid>,
    far_islands: Vec<Solid>,
}

impl Scenery {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        let solid_program =
            shaders::program(gl, ["scenery.vert", "colour.frag"], &["FEATHERED"], &[], SOLID)?;
        Ok(Self {
            feathering_program: solid_program.in_state(BLENDED),
            backdrop_program: solid_program.in_state(State { blend: Blend::Over, ..BACKDROP }),
            mask_program: solid_program.in_state(State {
                blend: Blend::DepthOnly,
                faces: Faces::Both,
                ..SOLID
            }),
            solid_program,
            round_program: shaders::program(gl, ["round.vert", "round.frag"], &[], &[], BLENDED)?,
            faces: Mesh::new(gl, &solid::ATTRIBUTES)?,
            feathering: Mesh::new(gl, &solid::ATTRIBUTES)?,
            rounds: Mesh::new(gl, &rounds::ATTRIBUTES)?,
            round_ends: Vec::new(),
            rounds_drawn: 0,
            landmarks: models::landmarks(),
            far_islands: models::far_islands(),
        })
    }

    /// Draws the islands on the horizon, without the depth buffer. Draw them directly after the sea.
    pub fn draw_far_islands(&mut self, uniforms: &Uniforms, volume: &ViewVolume) {
        let mut triangles = SolidTriangles::default();
        for island in &self.far_islands {
            island.add_to(&mut triangles, volume, Vec3::zeros());
        }
        self.upload_solids(&triangles);
        // Their haze does not depend on the eye's height.
        let uniforms = [&[("haze_distance", 2000.0.into())], uniforms].concat();
        self.backdrop_program.draw(&self.feathering, &uniforms, &[]);
        self.backdrop_program.draw(&self.faces, &uniforms, &[]);
    }

    /// Draws the landmarks and the players. Their feathering is drawn later, by [`Scenery::draw_feathering`].
    pub fn draw_solids(&mut self, uniforms: &Uniforms, volume: &ViewVolume, rigs: &Rigs) {
        let mut triangles = SolidTriangles::default();
        for landmark in &self.landmarks {
            landmark.add_to(&mut triangles, volume, volume.eye);
        }
        for rig in rigs.iter() {
            if let Camera::Chase(camera) = rig.camera {
                models::player(&camera.facing).add_to(&mut triangles, volume, volume.eye - camera.player);
            }
        }
        self.upload_solids(&triangles);
        self.solid_program.draw(&self.faces, uniforms, &[]);
    }

    pub fn draw_feathering(&self, uniforms: &Uniforms) {
        self.feathering_program.draw(&self.feathering, uniforms, &[]);
    }

    fn upload_solids(&mut self, SolidTriangles { faces, feathering }: &SolidTriangles) {
        self.faces.replace(&faces.vertices, &faces.indices);
        self.feathering.replace(&feathering.vertices, &feathering.indices);
    }

    /// Builds the round shapes of one view. Draw them with [`Scenery::draw_rounds_beyond`].
    pub fn build_rounds(&mut self, volume: &ViewVolume, state: &RenderState, has_clouds: bool) {
        let mut rounds = Rounds::new(volume);
        if has_clouds {
            clouds::add(&mut rounds);
        }
        for tree in &ISLAND.trees {
            trees::add(&mut rounds, tree);
        }
        flowers::add(&mut rounds);
        structures::add(&mut rounds);
        for gate in state.gates() {
            rings::add(&mut rounds, &gate);
        }
        for splash in state.world.pool().splashes() {
            spray::add(&mut rounds, splash, state.seconds_ahead);
        }
        for rig in state.rigs.iter() {
            if let Camera::Chase(camera) = rig.camera {
                rounds.add_shadow(Ball::upright(camera.player + Vec3::y() * 0.8, 0.45, 0.95));
            }
        }
        let (triangles, ends) = rounds.sorted();
        self.rounds.replace(&triangles.vertices, &triangles.indices);
        self.round_ends = ends;
        self.rounds_drawn = 0;
    }

    /// Draws those round shapes that are at least `distance` from the eye and have not been drawn yet.
    pub fn draw_rounds_beyond(&mut self, uniforms: &Uniforms, distance: f64) {
        let farther = self.round_ends.iter().take_while(|(to_shape, _)| f64::from(*to_shape) >= distance);
        let end = farther.last().map_or(0, |&(_, end)| end).max(self.rounds_drawn);
        self.round_program.draw_part(&self.rounds, self.rounds_drawn..end, uniforms, &[]);
        self.rounds_drawn = end;
    }
}
