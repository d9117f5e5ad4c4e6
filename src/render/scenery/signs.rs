//! Draws the signs that name the axes: four labels on the deck, and four signboards.

use triad_camera::rotation::Vec3;
use triad_sim::landscape::landmarks::{SIGN_DISTANCE, SIGN_HALF_WIDTH, SIGN_HEIGHT};

use super::sky::Sprites;
use crate::render::ZAxis;
use crate::render::gl::{Blend, Faces, Filter, Gl, Mesh, Program, State, Texture, Uniforms};
use crate::render::shaders::{self, BACKDROP, BLENDED};
use crate::render::shapes::bearing;

pub struct Signs {
    label_program: Program,
    board_program: Program,
    /// Here and in `boards`, there is one mesh for each [`ZAxis`].
    labels: [Mesh<6>; 3],
    boards: [Mesh<6>; 3],
    texture: Texture,
    pub z_axis: ZAxis,
}

impl Signs {
    pub fn new(gl: &Gl, sprite_program: &Program) -> anyhow::Result<Self> {
        let for_each_z_axis = |sprites: fn(ZAxis) -> Sprites| {
            let mesh = |z_axis: ZAxis| sprites(z_axis).mesh(gl, &[4, 2]);
            anyhow::Ok([mesh(ZAxis::North)?, mesh(ZAxis::South)?, mesh(ZAxis::Up)?])
        };
        Ok(Self {
            label_program: sprite_program.in_state(State { blend: Blend::Over, ..BACKDROP }),
            board_program: sprite_program.in_state(State { faces: Faces::Front, ..BLENDED }),
            labels: for_each_z_axis(deck_labels)?,
            boards: for_each_z_axis(signboards)?,
            texture: shaders::texture(gl, "signs.png", Filter::Mipmapped)?,
            z_axis: ZAxis::North,
        })
    }

    /// Draws the labels without the depth buffer, so call this directly after drawing the lawn.
    pub fn draw_labels(&self, uniforms: &Uniforms) {
        self.label_program.draw(&self.labels[self.z_axis as usize], uniforms, &[&self.texture]);
    }

    /// Draws the board that stands in the direction `DIRECTIONS[index]`.
    pub fn draw_board(&self, uniforms: &Uniforms, index: usize) {
        let boards = &self.boards[self.z_axis as usize];
        let length = boards.all().len() / DIRECTIONS.len();
        self.board_program.draw_part(
            boards,
            index * length..(index + 1) * length,
            uniforms,
            &[&self.texture],
        );
    }
}

pub fn board_centre(turns: f64) -> Vec3 {
    bearing(turns) * SIGN_DISTANCE + Vec3::y() * SIGN_HEIGHT
}

/// The bearings of north, east, south and west, as fractions of a full turn.
pub const DIRECTIONS: [f64; 4] = [0.0, 0.25, 0.5, 0.75];

/// Adds a sign from `signs.png`, in which `column` 0 has the signboards and 1 has the labels for the deck. The axis
/// ("+Z") and the name ("north") are separate sprites, so that north can also be labelled -Z.
fn add_sign(
    signs: &mut Sprites,
    centre: Vec3,
    across: Vec3,
    up: Vec3,
    column: f64,
    turns: f64,
    z_axis: ZAxis,
) {
    // The picture has six rows: +Z north, +X east, -Z south, -X west, and then +Y and -Y.
    let name_row = 4.0 * turns;
    let axis_row = match z_axis {
        _ if turns % 0.5 != 0.0 => name_row,
        ZAxis::North => name_row,
        ZAxis::South => 2.0 - name_row,
        ZAxis::Up => 4.0 + name_row / 2.0,
    };
    for (half, row) in [(0.0, axis_row), (0.5, name_row)] {
        let cell = [(column + half) / 2.0, row / 6.0, (column + half + 0.5) / 2.0, (row + 1.0) / 6.0];
        signs.add_sprite(centre + across * (2.0 * half - 0.5), 1.0, across / 2.0, up, cell);
    }
}

fn deck_labels(z_axis: ZAxis) -> Sprites {
    let mut labels = Sprites::default();
    // All four labels face the same way, as on a map with north at the top.
    for turns in DIRECTIONS {
        add_sign(&mut labels, bearing(turns) * 8.3, Vec3::x() * 1.6, Vec3::z() * 0.8, 1.0, turns, z_axis);
    }
    labels
}

fn signboards(z_axis: ZAxis) -> Sprites {
    let mut boards = Sprites::default();
    for turns in DIRECTIONS {
        let centre = board_centre(turns);
        for side in [SIGN_HALF_WIDTH, -SIGN_HALF_WIDTH] {
            let across = bearing(turns + 0.25) * side;
            let up = Vec3::y() * SIGN_HALF_WIDTH / 2.0;
            add_sign(&mut boards, centre, across, up, 0.0, turns, z_axis);
        }
    }
    boards
}
