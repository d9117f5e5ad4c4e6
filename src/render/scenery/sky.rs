//! Draws the sky dome and the sun.

use triad_camera::rotation::{Axis, Vec3, aim_along};

use crate::render::gl::{Blend, Filter, Gl, Mesh, Program, State, Texture, Uniforms};
use crate::render::light::SUN;
use crate::render::shaders::{self, BACKDROP};
use crate::render::shapes::{Triangles, bearing};

/// The elevation of each ring of the dome, in degrees. The rings are closest where the colour changes fastest.
/// The first is a little below the horizon, so that no gap can appear between the sky and the sea.
const DOME_RINGS: [f64; 8] = [-0.2, 7.0, 15.0, 25.0, 36.0, 50.0, 68.0, 90.0];
const DOME_SIDES: usize = 30;

/// Textured triangles. A vertex holds a position `x y z w`, where w = 0 means a direction, and texture coordinates `u
/// v`.
pub type Sprites = Triangles<6>;

impl Sprites {
    /// Adds a quad that shows the part of a texture given by `[left, top, right, bottom]`. `right` and `up` are the
    /// vectors from the quad's centre to its edges.
    pub fn add_sprite(
        &mut self,
        centre: Vec3,
        w: f64,
        right: Vec3,
        up: Vec3,
        [left_u, top_v, right_u, bottom_v]: [f64; 4],
    ) {
        let corners = [
            (-right - up, left_u, bottom_v),
            (up - right, left_u, top_v),
            (right + up, right_u, top_v),
            (right - up, right_u, bottom_v),
        ];
        self.add_polygon(
            corners.map(|(offset, u, v)| {
                [centre.x + offset.x, centre.y + offset.y, centre.z + offset.z, w, u, v]
            }),
        );
    }
}

pub struct Sky {
    dome_program: Program,
    pub sprite_program: Program,
    dome: Mesh<4>,
    lower_dome: Mesh<4>,
    sun: Mesh<6>,
    sun_texture: Texture,
}

impl Sky {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        Ok(Self {
            dome_program: shaders::program(gl, ["sky.vert", "colour.frag"], &[], &[], BACKDROP)?,
            sprite_program: shaders::program(
                gl,
                ["sprite.vert", "sprite.frag"],
                &[],
                &["picture"],
                State { blend: Blend::Over, ..BACKDROP },
            )?,
            dome: dome(false).mesh(gl, &[3, 1])?,
            lower_dome: dome(true).mesh(gl, &[3, 1])?,
            sun: sun().mesh(gl, &[4, 2])?,
            sun_texture: shaders::texture(gl, "sun.png", Filter::Linear)?,
        })
    }

    pub fn draw_dome(&self, uniforms: &Uniforms) {
        self.dome_program.draw(&self.dome, uniforms, &[]);
    }

    pub fn draw_sun(&self, uniforms: &Uniforms) {
        self.sprite_program.draw(&self.sun, uniforms, &[&self.sun_texture]);
    }

    /// Draws the lower half of the dome, which is visible when the eye is underground or the ground has been cut.
    pub fn draw_lower_dome(&self, uniforms: &Uniforms) {
        self.dome_program.draw(&self.lower_dome, uniforms, &[]);
    }
}

fn dome(is_lower_half: bool) -> Triangles<4> {
    let mut dome = Triangles::default();
    dome.add_sheet(DOME_SIDES, DOME_RINGS.len() - 1, |side, ring| {
        let degrees_up = if is_lower_half { -DOME_RINGS[ring].max(0.0) } else { DOME_RINGS[ring] };
        let (rise, run) = degrees_up.to_radians().sin_cos();
        let direction = bearing((side % DOME_SIDES) as f64 / DOME_SIDES as f64) * run + Vec3::y() * rise;
        direction.push(is_lower_half.into()).into()
    });
    dome
}

fn sun() -> Sprites {
    let facing = aim_along(SUN, Vec3::y());
    let [right, up] = [Axis::Right, Axis::Up].map(|axis| axis.of(&facing) * 0.1);
    let mut sun = Sprites::default();
    sun.add_sprite(SUN, 0.0, right, up, [0.0, 0.0, 1.0, 1.0]);
    sun
}
