//! Exported code, run against the real libraries.

use std::process::Command;

use nalgebra::{Matrix4, Point3};
use triad_camera::rotation::Vec3;

use crate::{printed, run, tools};

/// With the eye at the origin, or no roll, many wrong exports would pass.
const FLIGHT: &str = "lookat 2 3 5  -1 0.5 1\nroll 25\ndistance 0.001";
const POINT: Vec3 = Vec3::new(-2.0, 1.5, 3.0);
const RIGHT_HANDED_POINT: &str = "-2.0, 1.5, -3.0";

fn expected_view() -> Matrix4<f64> {
    let unrolled = Matrix4::look_at_lh(&Point3::new(2.0, 3.0, 5.0), &Point3::new(-1.0, 0.5, 1.0), &Vec3::y());
    Matrix4::new_rotation(Vec3::z() * 25_f64.to_radians()) * unrolled
}

fn numbers(text: &str) -> Vec<f64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// A right-handed view looks down -z, but right and up must be Triad's.
#[track_caller]
fn assert_same_place(seen: &str, forward: f64) {
    let expected = expected_view().transform_point(&POINT.into()).coords;
    assert!(expected.abs().min() > 0.3, "the point must be well to one side");
    let seen = Vec3::from_vec(numbers(seen)).component_mul(&Vec3::new(1.0, 1.0, forward));
    assert!((seen - expected).amax() < 1e-4, "{seen:?} is not {expected:?}");
}

fn compile_and_run(template: &str, format: &str, libraries: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program");
    let source =
        template.replace("EXPORTED", &run(FLIGHT, &["--as", format])).replace("POINT", RIGHT_HANDED_POINT);
    printed(
        Command::new("g++").args(["-Wall", "-Werror", "-x", "c++", "-", "-o"]).arg(&program).args(libraries),
        &source,
    );
    printed(&mut Command::new(program), "")
}

fn node(script: &str) -> String {
    printed(Command::new("node").current_dir(tools()).arg("--input-type=module"), script)
}

#[test]
#[ignore = "needs g++ and GLU: run scripts/test"]
fn glulookat() {
    assert_same_place(&compile_and_run(include_str!("libraries/glu.cpp"), "glulookat", &["-lGLU"]), -1.0);
}

#[test]
#[ignore = "needs g++ and GLM: run scripts/test"]
fn glm() {
    assert_same_place(&compile_and_run(include_str!("libraries/glm.cpp"), "glm", &[]), -1.0);
}

#[test]
#[ignore = "needs Node.js and three.js: run scripts/test"]
fn threejs() {
    let exported = run(FLIGHT, &["--as", "threejs"]);
    let script = format!(
        "import * as THREE from 'three'; const camera = new THREE.PerspectiveCamera();\n{exported}camera.updateMatrixWorld();
         console.log(new THREE.Vector3({RIGHT_HANDED_POINT}).applyMatrix4(camera.matrixWorldInverse).toArray().join(' '));"
    );
    assert_same_place(&node(&script), -1.0);
}

#[test]
#[ignore = "needs NumPy: run scripts/test"]
fn numpy() {
    let script = run(FLIGHT, &["--as", "numpy"])
        + &format!("print(*(view @ [{}, {}, {}, 1])[:3])", POINT.x, POINT.y, POINT.z);
    assert_same_place(&printed(&mut Command::new(tools().join("python/bin/python")), &script), 1.0);
}

#[test]
#[ignore = "needs Node.js and KaTeX: run scripts/test"]
fn latex() {
    let source = serde_json::Value::from(run(FLIGHT, &["--as", "latex"]));
    let script = format!(
        "import katex from 'katex';
         const typeset = katex.renderToString({source}, {{ displayMode: true, strict: true, output: 'mathml' }});
         const cells = typeset.split('<mtable').at(-1).split('</mtable>')[0].match(/<mtd>.*?<\\/mtd>/g);
         console.log(cells.map(cell => cell.replace(/<.*?>/g, '').replace('−', '-')).join(' '));"
    );
    assert!((Matrix4::from_row_slice(&numbers(&node(&script))) - expected_view()).amax() < 1e-6);
}
