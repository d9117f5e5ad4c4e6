//! Draws the sphere and the cube where the eye sees them directly. Their reflections and refractions are part of the
//! water's shader.

use image::imageops::thumbnail;
use triad_camera::rotation::{Axis, Vec3, aim_along};
use triad_sim::bodies::{Body, Shape};

use crate::render::gl::{Blend, Faces, Filter, Gl, Mesh, Program, State, Texture, Uniforms};
use crate::render::shaders::{self, SOLID};
use crate::render::shapes::{Triangles, open_box, square};

pub struct BodyRenderer {
    /// The first index is the sphere or the cube. The second is 0 for an eye in the air, and 1 for an eye that may be
    /// under water.
    programs: [[Program; 2]; 2],
    shell: Mesh<3>,
    /// The mipmap levels of the bodies' texture, each half the size of the one before. One level is chosen for a whole
    /// body, because choosing one for each pixel is slow in a software renderer.
    faces: Vec<Texture>,
}

impl BodyRenderer {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        let state = State { blend: Blend::Over, faces: Faces::Back, ..SOLID };
        let program = |defines: &[&str]| {
            shaders::program(gl, ["pool.vert", "body.frag"], defines, &["body_faces", "sunlight_map"], state)
        };
        let dry_and_wet =
            |shape: &str| anyhow::Ok([program(&[shape, "SHELL"])?, program(&[shape, "SHELL", "WET"])?]);
        let halved = |level: &image::RgbaImage| {
            (level.height() > 16).then(|| thumbnail(level, level.width() / 2, level.height() / 2))
        };
        let levels = std::iter::successors(Some(shaders::picture("bodies.png")?), halved);
        Ok(Self {
            programs: [dry_and_wet("SPHERE")?, dry_and_wet("CUBE")?],
            shell: Mesh::new(gl, &[3])?,
            faces: levels
                .map(|level| Texture::from_picture(gl, &level, Filter::Linear))
                .collect::<Result<_, _>>()?,
        })
    }

    /// Returns the mipmap level whose texels are about `pixel` metres wide.
    pub fn faces(&self, pixel: f64) -> &Texture {
        const FINEST_TEXEL: f64 = 0.006;
        &self.faces[((pixel / FINEST_TEXEL).log2().round() as usize).min(self.faces.len() - 1)]
    }

    /// Writes the depth of a slightly smaller copy of each body, so that the water behind it does not have to be
    /// shaded.
    pub fn draw_depth_masks(
        &mut self,
        mask_program: &Program,
        uniforms: &Uniforms,
        bodies: &[Body; 2],
        eye: Vec3,
        pixel_angle: f64,
    ) {
        for body in bodies {
            let distance = (body.position - eye).norm();
            let margin = 0.05 + 2.0 * pixel_angle * distance;
            if distance > 2.0 * body.shape.outer_radius() && margin < 0.3 {
                let mut from_eye = *body;
                from_eye.position -= eye;
                let core = shell(&from_eye, Vec3::zeros(), -margin);
                self.shell.replace(&core.vertices, &core.indices);
                mask_program.draw(&self.shell, uniforms, &[]);
            }
        }
    }

    /// Draws both bodies, the farther one first. Their edges are blended with what is behind them, so call this after
    /// drawing the water. Pass `sunlight_map` if the eye may be under water.
    pub fn draw(
        &mut self,
        uniforms: &Uniforms,
        bodies: &[Body; 2],
        eye: Vec3,
        pixel_angle: f64,
        sunlight_map: Option<&Texture>,
    ) {
        let distance = |index: usize| (bodies[index].position - eye).norm();
        for index in if distance(0) > distance(1) { [0, 1] } else { [1, 0] } {
            let pixel = pixel_angle * distance(index);
            let shell = shell(&bodies[index], eye, pixel.min(0.2));
            self.shell.replace(&shell.vertices, &shell.indices);
            let textures: Vec<&Texture> = [self.faces(pixel)].into_iter().chain(sunlight_map).collect();
            self.programs[index][usize::from(sunlight_map.is_some())].draw(&self.shell, uniforms, &textures);
        }
    }
}

/// Returns triangles whose back faces cover the body on the screen, with an extra `margin` in metres for its soft edge.
/// The fragment shader ray-traces the exact shape inside them.
fn shell(body: &Body, eye: Vec3, margin: f64) -> Triangles<3> {
    let size = body.shape.inner_radius() + margin;
    let to_body = body.position - eye;
    if matches!(body.shape, Shape::Sphere { .. }) && to_body.norm() > 2.0 * size {
        // A disc through the sphere's centre covers far fewer unused pixels than a box would.
        const SIDES: u8 = 12;
        let facing = aim_along(to_body, Vec3::y());
        let step = std::f64::consts::TAU / f64::from(SIDES);
        let radius = size / (1.0 - size * size / to_body.norm_squared()).sqrt() / (step / 2.0).cos();
        let mut disc = Triangles::default();
        disc.add_polygon((0..SIDES).map(|side| {
            let (up, right) = (step * f64::from(side)).sin_cos();
            (body.position + (Axis::Right.of(&facing) * right + Axis::Up.of(&facing) * up) * radius).into()
        }));
        return disc;
    }
    let to_world = |corner: Vec3| body.position + body.attitude * corner;
    let mut shell = open_box(size, -size, size, true, to_world);
    shell.add_polygon(square(size, size)[..4].iter().map(|&corner| to_world(corner).into()));
    shell
}
