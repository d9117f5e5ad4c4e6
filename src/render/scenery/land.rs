//! The ground, and the landmarks, shadows and signs on it.

use triad_camera::rotation::Vec3;
use triad_sim::any_camera::Camera;
use triad_sim::water::{HALF_WIDTH, TALLEST_WAVE};
use triad_sim::world::Rigs;

use super::culling::CulledMesh;
use super::models::{self, Facet, KERB_OUTSIDE, Model, SIGN_DISTANCE, SIGN_HALF_WIDTH, SIGN_HEIGHT};
use super::sky::Sprites;
use crate::render::constants::SHADOW_REACH;
use crate::render::gl::{Blend, Depth, Faces, Filter, Gl, Mesh, Program, State, Texture, Uniforms};
use crate::render::light::SUN;
use crate::render::shaders::{self, BACKDROP, SOLID};
use crate::render::shapes::{Triangles, bearing, square, strips};
use crate::render::view::View;

pub struct Land {
    ground_program: Program,
    ceiling_program: Program,
    scenery_program: Program,
    /// Writes depth alone.
    pub mask_program: Program,
    paint_program: Program,
    sign_program: Program,
    ground: Mesh<5>,
    shadows: CulledMesh<5>,
    scenery: CulledMesh<9>,
    skirt: Mesh<9>,
    player: Mesh<9>,
    players_shadow: Mesh<5>,
    /// For a world whose z points north, and for one whose z points south.
    deck_paint: [Mesh<6>; 2],
    signboards: [Mesh<6>; 2],
    pub z_points_south: bool,
    signs: Texture,
}

impl Land {
    pub fn new(gl: &Gl, sprite_program: &Program) -> anyhow::Result<Self> {
        let ground_program = |switches: &[&str], state: State| {
            shaders::program(gl, ["ground.vert", "ground.frag"], switches, &[], state)
        };
        let scenery_program = shaders::program(gl, ["scenery.vert", "colour.frag"], &[], &[], SOLID)?;
        let landmarks = models::landmarks();
        let skirt = strips(square(KERB_OUTSIDE, -2.0 * f64::from(TALLEST_WAVE)), square(KERB_OUTSIDE, 0.0));
        let skirt = skirt.map(|corners| Facet { corners: corners.into(), paint: Vec3::zeros() });
        Ok(Self {
            ground_program: ground_program(&[], BACKDROP)?,
            ceiling_program: ground_program(&["BELOW"], State { blend: Blend::Over, ..BACKDROP })?,
            mask_program: scenery_program.in_state(State {
                blend: Blend::DepthOnly,
                faces: Faces::Both,
                ..SOLID
            }),
            scenery_program,
            paint_program: sprite_program.in_state(State { blend: Blend::Over, ..BACKDROP }),
            sign_program: sprite_program.in_state(State {
                depth: Depth::Test,
                blend: Blend::Over,
                faces: Faces::Front,
            }),
            ground: ground().mesh(gl, &[4, 1])?,
            shadows: CulledMesh::new(gl, &[4, 1], landmarks.iter().map(shadow))?,
            scenery: CulledMesh::new(gl, &[3, 3, 3], landmarks.iter().map(|model| painted(&model.facets)))?,
            skirt: painted(&skirt).mesh(gl, &[3, 3, 3])?,
            player: Mesh::new(gl, &[3, 3, 3])?,
            players_shadow: Mesh::new(gl, &[4, 1])?,
            deck_paint: [deck_paint(false).mesh(gl, &[4, 2])?, deck_paint(true).mesh(gl, &[4, 2])?],
            signboards: [signboards(false).mesh(gl, &[4, 2])?, signboards(true).mesh(gl, &[4, 2])?],
            z_points_south: false,
            signs: shaders::texture(gl, "signs.png", Filter::Mipmapped)?,
        })
    }

    /// Comes before the drawing of each view.
    pub fn cull(&mut self, view: &View) {
        self.scenery.cull(&view.viewpoint, f64::MAX);
        // Beyond this range `shaders/ground.vert` has faded a shadow right out.
        self.shadows
            .cull(&view.viewpoint, (view.viewpoint.eye.y.abs() / view.pixel_angle()).sqrt() * SHADOW_REACH);
    }

    /// From above, the ground hides nothing but the troughs of waves. So it is painted first with no
    /// depth, which is quick and never flickers, and an unseen skirt under the kerb hides those.
    pub fn draw_ground(&self, uniforms: &Uniforms, with_details: bool) {
        self.ground_program.draw(&self.ground, uniforms, &[]);
        if with_details {
            self.ground_program.draw(&self.shadows.mesh, uniforms, &[]);
            self.paint_program.draw(
                &self.deck_paint[usize::from(self.z_points_south)],
                uniforms,
                &[&self.signs],
            );
            self.mask_program.draw(&self.skirt, uniforms, &[]);
        }
    }

    /// The ground from below, through which whatever has been drawn shows dimly.
    pub fn draw_ceiling(&self, uniforms: &Uniforms) {
        self.ceiling_program.draw(&self.ground, uniforms, &[]);
    }

    /// A player may be any distance from the origin, so each is drawn in a world that has been moved to put it there.
    pub fn draw_players(&mut self, uniforms: &Uniforms, rigs: &Rigs, eye: Vec3) {
        let chasers = rigs
            .iter()
            .filter_map(|rig| if let Camera::Chase(camera) = rig.camera { Some(camera) } else { None });
        let players: Vec<_> = chasers
            .map(|camera| {
                (
                    models::player(&camera.facing),
                    [&[("eye", (eye - camera.player).into())], uniforms].concat(),
                )
            })
            .collect();
        for (model, moved) in players.iter().filter(|_| eye.y > 0.0) {
            let shadow = shadow(model);
            self.players_shadow.replace(&shadow.vertices, &shadow.indices);
            self.ground_program.draw(&self.players_shadow, moved, &[]);
        }
        for (model, moved) in &players {
            let body = painted(&model.facets);
            self.player.replace(&body.vertices, &body.indices);
            self.scenery_program.draw(&self.player, moved, &[]);
        }
    }

    /// A second grid, always as far below a buried `eye` as the ceiling is above it, so that looking down shows something.
    pub fn draw_bedrock(&self, uniforms: &Uniforms, eye: Vec3) {
        let mirrored = [("eye", Vec3::new(eye.x, 4.0 - eye.y, eye.z).into())];
        self.draw_ceiling(&[&mirrored, uniforms].concat());
    }

    pub fn draw_landmarks(&self, uniforms: &Uniforms) {
        self.scenery_program.draw(&self.scenery.mesh, uniforms, &[]);

        self.sign_program.draw(&self.signboards[usize::from(self.z_points_south)], uniforms, &[&self.signs]);
    }
}

/// From under the kerb out to the horizon.
fn ground() -> Triangles<5> {
    let mut ground = Triangles::default();
    for [a, b, c, d] in strips(square(1.0, 0.0), square(f64::midpoint(HALF_WIDTH, KERB_OUTSIDE), 0.0)) {
        ground.add_polygon([(a, 0.0), (b, 0.0), (c, 1.0), (d, 1.0)].map(|(p, w)| [p.x, p.y, p.z, w, 0.0]));
    }
    ground
}

/// Shaded ground drawn over lit ground, so that shadows which overlap are no darker.
fn shadow(model: &Model) -> Triangles<5> {
    let mut shadow = Triangles::default();
    for polygon in &model.cutout {
        shadow
            .add_polygon(polygon.iter().map(|p| p - SUN * (p.y / SUN.y)).map(|p| [p.x, 0.0, p.z, 1.0, 1.0]));
    }
    shadow
}

fn painted(facets: &[Facet]) -> Triangles<9> {
    let mut triangles = Triangles::default();
    for facet in facets {
        let (n, paint) = (facet.normal(), facet.paint);
        triangles.add_polygon(
            facet.corners.iter().map(|p| [p.x, p.y, p.z, n.x, n.y, n.z, paint.x, paint.y, paint.z]),
        );
    }
    triangles
}

/// North, east, south and west, in turns. Each has that share of the way down `signs.png`.
const DIRECTIONS: [f64; 4] = [0.0, 0.25, 0.5, 0.75];

/// A sign from a `column` of `signs.png`. Its axis and its name are two halves, so that north can be -Z.
fn add_sign(
    signs: &mut Sprites,
    centre: Vec3,
    across: Vec3,
    up: Vec3,
    column: f64,
    turns: f64,
    z_points_south: bool,
) {
    let axis_row = if z_points_south && turns % 0.5 == 0.0 { 0.5 - turns } else { turns };
    for (half, row) in [(0.0, axis_row), (0.5, turns)] {
        let cell = [(column + half) / 2.0, row, (column + half + 0.5) / 2.0, row + 0.25];
        signs.add_sprite(centre + across * (2.0 * half - 0.5), 1.0, across / 2.0, up, cell);
    }
}

fn deck_paint(z_points_south: bool) -> Sprites {
    let mut paint = Sprites::default();
    // All read as on a map, with north at the top.
    for turns in DIRECTIONS {
        add_sign(
            &mut paint,
            bearing(turns) * 8.3,
            Vec3::x() * 1.6,
            Vec3::z() * 0.8,
            1.0,
            turns,
            z_points_south,
        );
    }
    paint
}

fn signboards(z_points_south: bool) -> Sprites {
    let mut boards = Sprites::default();
    for turns in DIRECTIONS {
        let centre = bearing(turns) * SIGN_DISTANCE + Vec3::y() * SIGN_HEIGHT;
        for side in [SIGN_HALF_WIDTH, -SIGN_HALF_WIDTH] {
            let (across, up) = (bearing(turns + 0.25) * side, Vec3::y() * SIGN_HALF_WIDTH / 2.0);
            add_sign(&mut boards, centre, across, up, 0.0, turns, z_points_south);
        }
    }
    boards
}
