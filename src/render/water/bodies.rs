//! The sphere and the cube as the eye sees them directly.

use image::imageops::thumbnail;
use triad_camera::rotation::{Axis, Vec3, aim_along};
use triad_sim::bodies::{Body, Shape};

use crate::render::gl::{Blend, Faces, Filter, Gl, Mesh, Program, State, Texture, Uniforms};
use crate::render::shaders::{self, SOLID};
use crate::render::shapes::{Triangles, open_box, square};

pub struct BodyRenderer {
    /// For the sphere and the cube, each from a dry eye and from one that may be wet.
    programs: [[Program; 2]; 2],
    shell: Mesh<3>,
    /// Each half the size of the last. One is chosen for a whole body, as choosing for each pixel is slow with no GPU.
    faces: Vec<Texture>,
}

impl BodyRenderer {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        let state = State { blend: Blend::Over, faces: Faces::Back, ..SOLID };
        let program = |switches: &[&str]| {
            shaders::program(gl, ["pool.vert", "body.frag"], switches, &["body_faces", "sunlight_map"], state)
        };
        let dry_and_wet = |shape: &str| anyhow::Ok([program(&[shape])?, program(&[shape, "WET"])?]);
        let halved = |sheet: &image::RgbaImage| {
            (sheet.height() > 16).then(|| thumbnail(sheet, sheet.width() / 2, sheet.height() / 2))
        };
        let sheets = std::iter::successors(Some(shaders::picture("bodies.png")?), halved);
        Ok(Self {
            programs: [dry_and_wet("SPHERE")?, dry_and_wet("CUBE")?],
            shell: Mesh::new(gl, &[3])?,
            faces: sheets
                .map(|sheet| Texture::from_picture(gl, &sheet, Filter::Linear))
                .collect::<Result<_, _>>()?,
        })
    }

    /// The sheet whose texels are about `pixel` metres wide.
    pub fn faces(&self, pixel: f64) -> &Texture {
        const FINEST_TEXEL: f64 = 0.006;
        &self.faces[((pixel / FINEST_TEXEL).log2().round() as usize).min(self.faces.len() - 1)]
    }

    /// Fills in the depth just inside each body, so that the water behind it need not be shaded.
    pub fn hide_what_is_behind(
        &mut self,
        mask_program: &Program,
        uniforms: &Uniforms,
        bodies: &[Body; 2],
        eye: Vec3,
        pixel_angle: f64,
    ) {
        for body in bodies {
            let range = (body.position - eye).norm();
            let margin = 0.05 + 2.0 * pixel_angle * range;
            if range > 2.0 * body.shape.outer_radius() && margin < 0.3 {
                let core = shell(body, eye, -margin);
                self.shell.replace(&core.vertices, &core.indices);
                mask_program.draw(&self.shell, uniforms, &[]);
            }
        }
    }

    /// Their outlines blend, so they come after the water, the farther one first.
    /// An eye that may be under water needs the `sunlight_map`.
    pub fn draw(
        &mut self,
        uniforms: &Uniforms,
        bodies: &[Body; 2],
        eye: Vec3,
        pixel_angle: f64,
        sunlight_map: Option<&Texture>,
    ) {
        let range = |index: usize| (bodies[index].position - eye).norm();
        for index in if range(0) > range(1) { [0, 1] } else { [1, 0] } {
            let pixel = pixel_angle * range(index);
            let shell = shell(&bodies[index], eye, pixel.min(0.2));
            self.shell.replace(&shell.vertices, &shell.indices);
            let textures: Vec<&Texture> = [self.faces(pixel)].into_iter().chain(sunlight_map).collect();
            self.programs[index][usize::from(sunlight_map.is_some())].draw(&self.shell, uniforms, &textures);
        }
    }
}

/// Triangles whose far side covers the body, and a `margin` for its soft outline.
fn shell(body: &Body, eye: Vec3, margin: f64) -> Triangles<3> {
    let (size, to_body) = (body.shape.inner_radius() + margin, body.position - eye);
    if matches!(body.shape, Shape::Sphere { .. }) && to_body.norm() > 2.0 * size {
        // A disc through the centre wastes far fewer pixels than a box.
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
    let place = |corner: Vec3| body.position + body.attitude * corner;
    let mut shell = open_box(size, -size, size, true, place);
    shell.add_polygon(square(size, size)[..4].iter().map(|&corner| place(corner).into()));
    shell
}
