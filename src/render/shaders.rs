//! Loads the shaders and textures that are embedded in the executable.

use anyhow::Context;
use triad_camera::rotation::Vec3;
use triad_sim::{landscape, water};

use super::byte_encoding::Encoding;
use super::constants::{BODY_INDEX, BODY_RIPPLE, BODY_SLOPE, LAWN_HALF_WIDTH, SEA_TILE, SUNLIGHT_TEXELS};
use super::gl::{Blend, Depth, Faces, Filter, Gl, Program, State, Texture};
use super::{light, terrain};

macro_rules! embed {
    ($include:ident, $folder:literal: $($name:literal),*) => {
        &[$(($name, $include!(concat!("../../", $folder, "/", $name)))),*]
    };
}

const SHADERS: &[(&str, &str)] = embed!(include_str, "shaders":
    "basin.frag", "bodies.glsl", "body.frag", "colour.frag", "dimming.glsl", "glass.frag", "land.frag", "land.vert",
    "lawn.frag", "look.glsl", "plane.vert", "pool.vert", "pool_varyings.glsl", "round.frag", "round.vert",
    "scenery.vert", "sea.frag", "sky.vert", "sprite.frag", "sprite.vert", "underwater.glsl", "view.glsl",
    "water.frag");
const TEXTURES: &[(&str, &[u8])] =
    embed!(include_bytes, "assets/textures": "bodies.png", "signs.png", "sun.png");

/// The state for things that are drawn from back to front, without the depth buffer.
pub const BACKDROP: State = State { depth: Depth::Ignore, blend: Blend::Replace, faces: Faces::Both };
/// The state for ordinary opaque objects.
pub const SOLID: State = State { depth: Depth::TestAndWrite, blend: Blend::Replace, faces: Faces::Front };
/// The state for things with soft edges. They must be drawn after the opaque objects, and from back to front.
pub const BLENDED: State = State { depth: Depth::Test, blend: Blend::Over, faces: Faces::Both };

/// Builds a program from a vertex shader file and a fragment shader file. Each name in `defines` becomes a `#define` in
/// both.
pub fn program(
    gl: &Gl,
    files: [&str; 2],
    defines: &[&str],
    samplers: &'static [&'static str],
    state: State,
) -> anyhow::Result<Program> {
    let define_lines: String = defines.iter().map(|name| format!("#define {name}\n")).collect();
    let preamble = define_lines + &constants();
    let [vertex, fragment] = files.map(|name| anyhow::Ok(preamble.clone() + &with_includes(name)?));
    Program::new(gl, vertex?, fragment?, samplers, state)
        .with_context(|| format!("in {}", files.join(" or ")))
}

pub fn picture(name: &str) -> anyhow::Result<image::RgbaImage> {
    Ok(image::load_from_memory(embedded(TEXTURES, name)?)?.into_rgba8())
}

pub fn texture(gl: &Gl, name: &str, filter: Filter) -> anyhow::Result<Texture> {
    Texture::from_picture(gl, &picture(name)?, filter)
}

fn embedded<T: Copy>(files: &[(&str, T)], name: &str) -> anyhow::Result<T> {
    files
        .iter()
        .find(|file| file.0 == name)
        .map(|file| file.1)
        .with_context(|| format!("{name} is not embedded"))
}

/// Returns a shader's source, with each `#include` expanded and the comments removed.
fn with_includes(name: &str) -> anyhow::Result<String> {
    let expand = |line: &str| match line.strip_prefix("#include ") {
        Some(quoted) => with_includes(quoted.trim_matches('"')),
        // Some drivers reject characters outside ASCII, even in a comment.
        None => Ok(line.split("//").next().unwrap_or_default().to_owned() + "\n"),
    };

    embedded(SHADERS, name)?.lines().map(expand).collect()
}

/// Returns GLSL declarations of the constants that the shaders share with the Rust code.
fn constants() -> String {
    let numbers = [
        ("HALF_WIDTH", water::HALF_WIDTH),
        ("DEPTH", water::DEPTH),
        ("REFRACTIVE_INDEX", light::REFRACTIVE_INDEX),
        ("CELLS", water::CELLS as f64),
        ("SUNLIGHT_TEXELS", SUNLIGHT_TEXELS as f64),
        ("SPREAD_ZERO", Encoding::SPREAD.zero()),
        ("SPREAD_RANGE", Encoding::SPREAD.range.into()),
        ("SLOPE_ZERO", Encoding::for_slopes(0.0).zero()),
        ("BODY_RIPPLE", BODY_RIPPLE),
        ("BODY_SLOPE", BODY_SLOPE),
        ("BODY_INDEX", BODY_INDEX),
        ("LAWN_HALF_WIDTH", LAWN_HALF_WIDTH),
        ("SEA_LEVEL", landscape::SEA_LEVEL),
        ("SEA_TILE", SEA_TILE),
        ("ISLAND_MAP_WIDTH", terrain::MAP_WIDTH),
    ];
    let vectors = [
        ("SUN", light::SUN),
        ("SUN_IN_WATER", light::in_water(light::SUN)),
        ("HAZE", light::HAZE),
        ("HORIZON", light::HORIZON),
        ("LAWN", light::LAWN),
        ("UNDERGROUND_HAZE", light::UNDERGROUND_HAZE),
    ];
    let number = |(name, value): (&str, f64)| format!("const float {name} = {value:.6};\n");
    let vector =
        |(name, v): (&str, Vec3)| format!("const vec3 {name} = vec3({:.6}, {:.6}, {:.6});\n", v.x, v.y, v.z);
    numbers.map(number).concat() + &vectors.map(vector).concat()
}
