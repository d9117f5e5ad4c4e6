//! Pictures of the lens and of the spaces, and diagrams saved as SVG.

use std::fs;

use image::RgbImage;

use crate::pictures::{bare, difference, part, picture_with};
use crate::{Blob, output_for, printed, run, state_after, triad};

fn svg(flight: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    printed(triad(folder.path()).args(["run", "-", "--svg", "figure.svg"]), flight);
    fs::read_to_string(folder.path().join("figure.svg")).unwrap()
}

fn grass(picture: &RgbImage) -> Blob {
    Blob::find(picture, |[red, green, blue]| {
        green > red.saturating_add(20) && green > blue.saturating_add(40)
    })
}

#[test]
fn an_svg_needs_no_opengl_holds_only_vectors_and_keeps_a_caption_as_text() {
    let figure = svg("convention opengl\nclip 3 12\nspace camera\ncaption 1 < 2 <script>&");
    for text in [">right<", ">up<", ">back<", ">near 3 m<", "&lt;script&gt;&amp;", "<path", "width=\"1280\""]
    {
        assert!(figure.contains(text), "{text} is not in {figure}");
    }
    assert!(!figure.contains("<image") && !figure.contains("<script"));
}

#[test]
fn an_svg_replaces_only_an_svg_that_triad_saved() {
    let folder = tempfile::tempdir().unwrap();
    let save =
        || output_for(triad(folder.path()).args(["run", "-", "--svg", "figure.svg"]), b"").status.success();
    assert!(save() && save());
    fs::write(folder.path().join("figure.svg"), "<svg>my own drawing</svg>").unwrap();
    assert!(!save());
}

#[test]
fn every_extreme_lens_and_view_gives_a_finite_figure() {
    let lenses = [
        "",
        "fov 170\nclip 0.001 1e9",
        "fov 1\nclip 999999999 1e9",
        "ortho 0.1\nclip 5 5.000001",
        "ortho 10000",
    ];
    let views = [
        "",
        "matrix 0 0 0 0 0 0 0 0 0",
        "matrix 1e9 0 0 0 1e-9 0 0 0 -1",
        "eye 1e9 -1e9 0",
        "lookat 0 9 0 0 0 0\nconstruct up",
    ];
    for (index, (lens, view)) in lenses.iter().flat_map(|lens| views.map(|view| (lens, view))).enumerate() {
        let figure = svg(&format!("{lens}\n{view}\npoint 0 0 0\nspace {}", [0.0, 0.7, 1.5, 2.0][index % 4]));
        assert!(
            !figure.contains("NaN") && !figure.contains("inf") && figure.len() < 500_000,
            "{lens}\n{view}"
        );
    }
}

#[test]
fn the_example_talk_lasts_about_ten_minutes() {
    let talk = printed(triad(&std::env::temp_dir()).args(["example", "talk"]), "");
    let flight = triad_sim::flight::Flight::parse(&talk).unwrap();
    let frames = triad::pictures::GifWriter::of(&flight).unwrap().frames;
    assert!((8.5..10.0).contains(&(frames as f64 / 25.0 / 60.0)));
    assert_eq!(state_after(&talk)["convention"], "opengl");
    assert!(run(&talk, &[]).contains("back"));
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn an_orthographic_picture_has_the_scale_of_its_lens_at_any_distance() {
    let position = &state_after("calm")["sphere"]["position"];
    let x = position[0].as_f64().unwrap();
    for style in ["style scene", "style diagram\nview pilot"] {
        let sphere_at = |metres: u32| {
            let picture = bare(&format!("calm\n{style}\nlookat 0 {metres} -{metres}  0 0 0\northo 6"));
            Blob::find(&picture, |[red, green, blue]| {
                red > 200 && blue < 80 && (60..170).contains(&green) && green > blue
            })
        };
        let [near, far] = [8, 300].map(sphere_at);
        assert!(near.width.abs_diff(far.width) <= 2 && (near.x - far.x).abs() < 2.0, "{near:?} {far:?}");
        assert!((near.x - (320.0 + 60.0 * x)).abs() < 12.0, "{near:?}");
    }
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn the_near_and_far_planes_cut_the_ground() {
    // From 10 m up, level ground that is d metres ahead is 180 / tan(30°) × 10 / d pixels below the middle.
    let ground = grass(&part(&bare("lookat 15 10 -100  15 10 0\nclip 25 50"), [280, 0, 80, 360]));
    assert!(
        (ground.y - (180.0 + (124.7 + 62.35) / 2.0)).abs() < 2.0 && ground.height.abs_diff(62) <= 2,
        "{ground:?}"
    );
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn the_outside_view_dims_all_ground_but_what_the_pilot_sees() {
    let lit = |far: u32| {
        grass(&bare(&format!("lookat 15 5 -50  15 0 -50\nclip 1 {far}\nview outside\noutside 0 -30 30")))
            .pixels
    };
    // A frustum that ends above the ground holds none of it.
    assert!(lit(4) < 300 && lit(6) > 1500, "{} {}", lit(4), lit(6));
}

#[test]
#[ignore = "needs OpenGL: run scripts/test"]
fn a_diagram_has_a_plain_background_and_the_view_option_overrides_the_flight() {
    for (theme, background) in [("light", [0xf8, 0xf9, 0xfb]), ("dark", [0x1a, 0x1f, 0x2a])] {
        let picture = picture_with("style diagram", &format!("--bare --size 640x360 --theme {theme}"), &[]);
        assert!(Blob::find(&picture, |colour| colour == background).pixels > 640 * 360 * 3 / 4);
    }
    let overridden = picture_with("view outside", "--bare --size 640x360 --view pilot", &[]);
    assert!(difference(&overridden, &bare("")) == 0.0 && difference(&bare("view outside"), &bare("")) > 5.0);
}
