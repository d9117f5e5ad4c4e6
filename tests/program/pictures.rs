use image::imageops::{crop_imm, thumbnail};
use image::{DynamicImage, RgbImage};
use triad::pictures::Screen;
use triad::render::gl::{PixelRect, Target};
use triad::render::{Detail, Renderer};
use triad::ui::Overlay;
use triad_sim::flight::Flight;
use triad_sim::simulator::Simulator;

use crate::{Blob, output_for, printed, triad};

pub fn picture_with(flight: &str, arguments: &str, environment: &[(&str, &str)]) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    printed(
        triad(folder.path())
            .args(["run", "-", "--png", "end.png"])
            .args(arguments.split_whitespace())
            .envs(environment.iter().copied()),
        flight,
    );
    let DynamicImage::ImageRgb8(picture) = image::open(folder.path().join("end.png")).unwrap() else {
        panic!("a picture must be opaque")
    };
    picture
}

pub fn bare(flight: &str) -> RgbImage {
    picture_with(flight, "--bare --size 640x360", &[])
}

/// Returns the mean difference over all channels, on a scale of 0 to 255.
pub fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    a.iter().zip(b.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

/// Counts the pixels whose difference is easy to see.
pub fn pixels_that_differ(a: &RgbImage, b: &RgbImage) -> usize {
    a.pixels()
        .zip(b.pixels())
        .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 40))
        .count()
}

pub fn part(picture: &RgbImage, [left, top, width, height]: [u32; 4]) -> RgbImage {
    crop_imm(picture, left, top, width, height).to_image()
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn bodies_show_where_the_projection_puts_them() {
    let picture = bare("calm\nlookat 1.9 40 0.3  1.9 0 0.3\nfov 8");
    let sphere = Blob::sphere(&picture);
    let diameter = 360.0 * (1.7 / 40.0) / (2.0 * 4_f64.to_radians().tan());
    assert!((sphere.x - 320.0).hypot(sphere.y - 180.0) < 6.0, "{sphere:?}");
    assert!(
        [sphere.width, sphere.height].iter().all(|&side| (f64::from(side) / diameter - 1.0).abs() < 0.06),
        "{sphere:?}"
    );

    let (start, mirrored) = (bare("calm"), bare("calm\nmatrix -1 0 0  0 1 0  0 0 1"));
    assert!(Blob::cube(&start).x < 280.0 && Blob::sphere(&start).x > 360.0);
    assert!(difference(&image::imageops::flip_horizontal(&start), &mirrored) < 0.5);
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn the_same_flight_gives_the_same_picture_on_gl_and_gles() {
    for flight in ["press Space\nwait 1\npitch -10", "lookat 0 -1 -4  0 -0.4 0", "lookat 9 -4 -12  0 -1 0"] {
        let desktop = picture_with(flight, "", &[]);
        assert!(desktop == picture_with(flight, "", &[]));
        let embedded = picture_with(
            flight,
            "",
            &[("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLES_VERSION_OVERRIDE", "3.0")],
        );
        assert!(difference(&desktop, &embedded) < 0.1, "{flight}");
    }
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn too_old_a_driver_gets_the_remedy() {
    let folder = tempfile::tempdir().unwrap();
    let old = [("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLES_VERSION_OVERRIDE", "2.0")];
    let output = output_for(triad(folder.path()).args(["run", "-", "--png", "end.png"]).envs(old), b"");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs OpenGL 3.3 or OpenGL ES 3.0"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn a_picture_of_many_tiles_is_the_same_picture() {
    let flight = "pitch -12\nroll 20";
    let large = picture_with(flight, "--size 2560x1440", &[]);
    assert!(
        difference(&thumbnail(&large, 160, 90), &thumbnail(&picture_with(flight, "", &[]), 160, 90)) < 2.0
    );
    assert_eq!(picture_with("", "--size 1x1", &[]).dimensions(), (1, 1));
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn far_from_the_origin_the_sea_is_as_steady_as_near_it() {
    let sea = |x: f64| part(&bare(&format!("eye {x} 0 {x}\npitch -20")), [200, 100, 440, 200]);
    assert!(difference(&sea(7000.25), &sea(999_999_000.25)) < 0.05);
    assert!(difference(&sea(999_999_000.25), &sea(999_999_000.3)) > 0.1);
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn the_water_shows_a_reflection_a_drowned_half_a_shadow_caustics_and_a_dent() {
    let warmth = |picture: &RgbImage, x: u32, ys: std::ops::Range<u32>| {
        ys.map(|y| i32::from(picture[(x, y)][0]) - i32::from(picture[(x, y)][2])).max().unwrap()
    };
    // From low down, most of what lies under the sphere is its mirror image.
    let low = bare("calm\nlookat 1.9 0.7 -4  1.9 0 0.3");
    assert!(warmth(&low, 320, 215..245) > warmth(&low, 450, 215..245) + 60);
    // From high up, it is the sphere itself.
    let high = bare("calm\nlookat -1.75 3.5 -3  -1.75 0 -0.3");
    assert!(warmth(&high, 335, 232..240) > warmth(&high, 500, 232..240) + 60);

    let [calm, breezy] = ["calm", ""].map(|water| bare(&format!("{water}\nlookat 1.3 4 -2.2  1.3 0 -2.2")));
    assert!(calm[(318, 160)][1] + 15 < calm[(460, 200)][1], "the sphere's shadow");
    let bright =
        |picture: &RgbImage| Blob::find(&part(picture, [380, 180, 150, 150]), |pixel| pixel[1] > 200).pixels;
    assert!(bright(&calm) == 0 && bright(&breezy) > 100, "caustics");
    let middle = [290, 235, 60, 60];
    assert!(difference(&part(&bare("calm"), middle), &part(&bare("calm\npress Space"), middle)) > 10.0);
}

/// This test draws through the library, with the detail that a window with no GPU uses.
#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn no_pose_leaves_a_hole_and_a_second_frame_equals_the_first() {
    const SIZE: [u32; 2] = [320, 200];
    let mut random = fastrand::Rng::with_seed(8);
    let checked = triad::platform::native::gl_context::without_window(|gl| {
        let (mut renderer, target) = (Renderer::new(gl)?, Target::new(gl, SIZE, false)?);
        let mut overlay = Overlay::default();
        overlay.is_hidden = true;
        let mut screen = Screen::new(SIZE, overlay);
        for pose in 0..200 {
            let [x, y, z, dent] = [(); 4].map(|()| 2.0 * random.f64() - 1.0);
            let (reach, climb) =
                [(5.9, 0.15), (5.9, 1.9), (12.0, 4.0), (900.0, 300.0), (700.0, 40.0)][pose % 5];
            let flight = format!(
                "dent {} 0\nwait 0.3\nlookat {} {} {}  0 0 0\nroll {pose}",
                5.0 * dent,
                x * reach,
                y * climb,
                z * reach
            );
            let simulator = Simulator::from(Flight::parse(&flight)?.replay(|_| {}));
            let [first, second] = [(); 2].map(|()| {
                let (mut frame, overlay_mesh) = screen.compose(&simulator, &mut renderer);
                frame.background = egui::Color32::MAGENTA;
                target.bind();
                gl.clear(Some([1.0, 0.0, 1.0]));
                renderer.draw_scene(
                    &frame,
                    Some(&target),
                    PixelRect::sized(SIZE),
                    Detail::Coarse,
                    false,
                    &mut |_| {},
                );
                renderer.draw_overlay(&overlay_mesh, PixelRect::sized(SIZE));
                target.pixels()
            });
            let is_hole =
                |pixel: &&[u8; 4]| pixel[3] < 255 || pixel[..3] == [255, 0, 255] || pixel[..3] == [0, 0, 0];
            assert!(first.as_chunks().0.iter().filter(is_hole).count() <= 2 && first == second, "{flight}");
        }
        gl.finish()
    });
    checked.unwrap();
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn a_gif_plays_in_real_time_ends_as_the_png_does_and_is_the_same_each_time() {
    const FLIGHT: &str = "press Space\nyaw 30\nhold E 0.5";
    let folder = tempfile::tempdir().unwrap();
    let film = |name: &str| {
        printed(
            triad(folder.path()).args(["run", "-", "--size", "320x180", "--bare", "--gif", name]),
            FLIGHT,
        );
        std::fs::read(folder.path().join(name)).unwrap()
    };
    let bytes = film("one.gif");
    assert!(bytes == film("two.gif"));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut screen, mut delays) = (RgbImage::new(320, 180), Vec::new());
    for frame in options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap) {
        let drawn = screen.pixels_mut().zip(frame.buffer.chunks(4)).filter(|(_, colour)| colour[3] > 0);
        drawn.for_each(|(pixel, colour)| pixel.0.copy_from_slice(&colour[..3]));
        delays.push(frame.delay);
    }
    assert!(delays.iter().all(|&delay| delay == 4) && (26..=27).contains(&delays.len()), "{delays:?}");
    assert!(difference(&screen, &picture_with(FLIGHT, "--size 320x180 --bare", &[])) < 4.0);
    let refusal = output_for(triad(folder.path()).args(["run", "-", "--gif", "one.gif"]), b"calm\nwait 601");
    assert!(
        String::from_utf8_lossy(&refusal.stderr).contains("10 minutes")
            && std::fs::read(folder.path().join("one.gif")).unwrap() == bytes
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn a_write_that_fails_or_is_killed_leaves_the_old_picture() {
    for (trap, status) in [("trap '' XFSZ", Some(2)), ("true", None)] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("old.png"), b"\x89PNG\r\n\x1a\n earlier").unwrap();
        let script = format!("{trap}; ulimit -c 0; ulimit -f 200; exec \"$0\" run - --png old.png");
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_triad")])
            .current_dir(&folder)
            .env("MESA_SHADER_CACHE_DISABLE", "true");
        let output = output_for(&mut shell, b"");
        assert_eq!(output.status.code(), status, "{output:?}");
        assert!(std::fs::read(folder.path().join("old.png")).unwrap().ends_with(b"earlier"));
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

/// A GPU may round a sample's position, so the shader must not sample near the edge of a texel.
#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn the_water_is_the_same_if_the_sampler_rounds_differently() {
    let shifted = |source: &str| source.replace("texture(map, ", "texture(map, 1.0 / (128.0 * texels) + ");
    let [exact, edited] = with_and_without_edit("lookat 0 4 -3  0 0 0", shifted);
    assert!(exact == edited);
}

/// Each patch of water is drawn by a shader that leaves out whatever its rays cannot hit.
#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn the_cheaper_water_shaders_leave_out_nothing_that_can_be_seen() {
    let full = |source: &str| {
        let defines = "#define SPHERE\n#define CUBE\n#define BODIES_IN_AIR\n#define BODIES_IN_WATER\n#undef FLOOR_ONLY\n";
        match source.contains("seen_in_water") {
            true => source.replace("const float HALF_WIDTH", &format!("{defines}const float HALF_WIDTH")),
            false => source.into(),
        }
    };
    for view in ["0 2.5 -8  0 0 0", "0 -1 -5  0 -0.5 0", "3 -1.7 -2  0 1 0"] {
        let [cheap, full] = with_and_without_edit(&format!("dent 0 -2\nwait 0.5\nlookat {view}"), full);
        assert!(pixels_that_differ(&cheap, &full) < 20, "{view}: {}", pixels_that_differ(&cheap, &full));
    }
}

/// Draws a flight twice: first with the usual shaders, and then with each shader's source changed by `edit`.
fn with_and_without_edit(flight: &str, edit: impl Fn(&str) -> String) -> [RgbImage; 2] {
    let folder = tempfile::tempdir().unwrap();
    let shaders = folder.path().to_str().unwrap();
    let draw = |variable: &str| {
        let environment = [(variable, shaders), ("MESA_SHADER_CACHE_DISABLE", "true")];
        picture_with(flight, "--bare --size 640x360", &environment)
    };
    // Mesa can save each shader that it is given, and later compile an edited copy in its place.
    let usual = draw("MESA_SHADER_DUMP_PATH");
    let mut edited_shaders = 0;
    for file in folder.path().read_dir().unwrap() {
        let path = file.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        let edited = edit(&source);
        edited_shaders += usize::from(edited != source);
        std::fs::write(path, edited).unwrap();
    }
    assert!(edited_shaders > 0);
    [usual, draw("MESA_SHADER_READ_PATH")]
}
