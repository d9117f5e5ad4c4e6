//! Pictures of the island, and the ways in which a window with no GPU saves work.

use image::RgbImage;
use triad::pictures::Screen;
use triad::platform::native::gl_context::without_window;
use triad::render::gl::{Gl, PixelRect, Target};
use triad::render::{Detail, OverlayChanges, Renderer};
use triad::ui::Overlay;
use triad_sim::flight::Flight;
use triad_sim::input::Key;
use triad_sim::landscape::{canyon_centre, surface_height};
use triad_sim::simulator::Simulator;

use crate::pictures::{bare, difference, part, pixels_that_differ};

const SIZE: [u32; 2] = [640, 360];

fn picture_of(target: &Target) -> RgbImage {
    let [width, height] = target.size();
    let rows_upward = image::RgbaImage::from_raw(width, height, target.pixels()).unwrap();
    image::DynamicImage::from(rows_upward).flipv().into_rgb8()
}

/// Returns a function that draws the end of a flight as a window with no GPU does, without multisampling.
fn software_window(gl: &Gl) -> impl FnMut(&str) -> RgbImage {
    let (mut renderer, target) = (Renderer::new(gl).unwrap(), Target::new(gl, SIZE, false).unwrap());
    let mut overlay = Overlay::default();
    overlay.is_hidden = true;
    let mut screen = Screen::new(SIZE, overlay);
    move |flight| {
        let simulator = Simulator::from(Flight::parse(flight).unwrap().replay(|_| {}));
        let (frame, _) = screen.compose(&simulator, &mut renderer);
        renderer.draw_scene(
            &frame,
            Some(&target),
            PixelRect::sized(SIZE),
            Detail::Coarse,
            false,
            &mut |_| {},
        );
        picture_of(&target)
    }
}

/// With a far plane of its own, a view draws everything, even what the hills hide.
#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn only_what_the_hills_hide_is_left_out() {
    let mut random = fastrand::Rng::with_seed(3);
    let checked = without_window(|gl| {
        let mut draw = software_window(gl);
        for pose in 0..60 {
            let [x, z, yaw, pitch] = [(); 4].map(|()| 2.0 * random.f64() - 1.0);
            let z = 600.0 * z;
            let x = if pose % 3 == 0 { canyon_centre(z) } else { 600.0 * x };
            let y = surface_height([x, z].into()) + 6.0 + f64::from(pose);
            let flight =
                format!("calm\neye {x} {y} {z}\nyaw {}\npitch {}\nroll {pose}", 180.0 * yaw, 50.0 * pitch);
            let [culled, whole] = [draw(&flight), draw(&format!("{flight}\nclip 0.1 90000"))];
            // The outlines are smoothed differently, so the pictures are compared at a smaller size.
            let [culled, whole] =
                [culled, whole].map(|picture| image::imageops::thumbnail(&picture, 160, 90));
            assert!(pixels_that_differ(&culled, &whole) <= 3, "{flight}");
        }
        gl.finish()
    });
    checked.unwrap();
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn the_outline_of_a_cliff_is_smooth_without_multisampling() {
    let cliff = "lookat -444 14 -300  -520 75 -300\nroll 20";
    let picture = without_window(|gl| Ok(software_window(gl)(cliff))).unwrap();
    let blueness = |x: u32, y: u32| i32::from(picture[(x, y)][2]) - i32::from(picture[(x, y)][0]);
    let is_blended = |&x: &u32| {
        let rock = (2..SIZE[1] - 1).find(|&y| blueness(x, y) < -20).unwrap();
        let (above, below) = (blueness(x, rock - 2), blueness(x, rock + 1));
        (below + 15..above - 15).contains(&blueness(x, rock - 1))
            || (below + 15..above).contains(&blueness(x, rock))
    };
    let blended_columns = (220..420).filter(is_blended).count();
    assert!(blended_columns > 120, "{blended_columns}");
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn far_from_the_island_the_horizon_shows_a_turn() {
    let horizon = |yaw: u32| part(&bare(&format!("eye 9e8 9000 9e8\nyaw {yaw}")), [0, 165, 640, 14]);
    for yaw in (0..360).step_by(60) {
        assert!(pixels_that_differ(&horizon(yaw), &horizon(yaw + 10)) > 100, "{yaw}");
    }
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn a_splash_throws_spray_that_falls_again() {
    let air =
        |flight: &str| part(&bare(&format!("calm\nlookat 0 0.6 -5  0 0.6 0\n{flight}")), [280, 120, 80, 55]);
    let calm = air("");
    assert!(pixels_that_differ(&calm, &air("dent 0 -2\nwait 0.3")) > 50);
    assert!(difference(&calm, &air("dent 0 -2\nwait 3")) < 0.5);
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn drawing_only_the_changes_of_the_overlay_gives_the_same_picture() {
    const SIZE: [u32; 2] = [1000, 570];
    let mut random = fastrand::Rng::with_seed(4);
    let whole = PixelRect::sized(SIZE);
    let checked = without_window(|gl| {
        let mut renderer = Renderer::new(gl)?;
        let [kept, fresh] = [Target::new(gl, SIZE, false)?, Target::new(gl, SIZE, false)?];
        let (mut screen, mut changes) = (Screen::new(SIZE, Overlay::default()), OverlayChanges::default());
        let mut simulator = Simulator::default();
        let mut triangles = [0, 0];
        for step in 0..60 {
            if step % 20 == 19 {
                let lines = ["compare euler", "camera quaternion\ncaption Hello", "view outside"][step / 20];
                simulator = Simulator::from(Flight::parse(lines)?.replay(|_| {}));
            }
            let key = random.choice([Key::E, Key::Left, Key::Up, Key::R, Key::W]).unwrap();
            simulator.press(key);
            simulator.advance(0.1);
            simulator.release(key);
            let (frame, overlay) = screen.compose(&simulator, &mut renderer);
            assert!(frame.views_are_filled());
            let changed = changes.since_last_frame(&overlay, &frame);
            for (index, (target, overlay)) in [(&kept, &changed), (&fresh, &overlay)].into_iter().enumerate()
            {
                renderer.draw_scene(&frame, Some(target), whole, Detail::Coarse, index == 0, &mut |_| {});
                renderer.draw_overlay(overlay, whole);
                for clipped in &overlay.primitives {
                    if let egui::epaint::Primitive::Mesh(mesh) = &clipped.primitive {
                        triangles[index] += mesh.indices.len() / 3;
                    }
                }
            }
            // A pinhole in the scene shows what was drawn there before.
            assert!(pixels_that_differ(&picture_of(&kept), &picture_of(&fresh)) <= 3, "step {step}");
            assert!(difference(&picture_of(&kept), &picture_of(&fresh)) < 0.001, "step {step}");
        }
        assert!(triangles[0] < triangles[1], "{triangles:?}");
        gl.finish()
    });
    checked.unwrap();
}
