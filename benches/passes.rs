//! Times the simulation and each render pass. It needs OpenGL, but no display.
//!
//! `cargo bench` runs every case. `cargo bench -- down` runs only the cases with "down" in their name.

use std::hint::black_box;
use std::time::Instant;

use triad::pictures::Screen;
use triad::render::gl::{Gl, PixelRect, Target};
use triad::render::{Detail, OverlayChanges, Renderer};
use triad_sim::flight::Flight;
use triad_sim::input::{Command, Key};
use triad_sim::simulator::Simulator;

const SIZE: [u32; 2] = [1920, 1080];
/// The number of frames in one full roll of the camera, at 60° per second.
const FRAMES: u32 = 15;
const SECONDS_PER_FRAME: f64 = 0.4;
/// How many times each measurement is repeated.
const ROLLS: usize = 6;
/// Each case has a name, whether the overlay is hidden, and the flight that sets it up.
const CASES: [(&str, bool, &str); 10] = [
    ("default", false, ""),
    ("compare", false, "compare euler"),
    ("bare", true, ""),
    ("down", true, "lookat 0 5 0  0 0 0  0 0 1"),
    ("underwater", true, "lookat 0 -1 -5  0 -0.5 0"),
    ("meadow", true, "lookat 0 50 -120  0 20 200"),
    ("island", true, "lookat 500 500 -900  -50 0 0"),
    ("canyon", true, "lookat -444 14 -300  -470 30 -190"),
    ("bay", true, "lookat 280 15 -140  400 15 -120"),
    ("underground", true, "lookat 0 -3 -20  0 -1 0"),
];

fn main() -> anyhow::Result<()> {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    if "simulation".contains(&filter) {
        time_simulation()?;
    }
    triad::platform::native::gl_context::without_window(|gl| {
        println!("\nMilliseconds a frame at {}×{} on {}", SIZE[0], SIZE[1], gl.driver());
        let mut renderer = Renderer::new(gl)?;
        let target = Target::new(gl, SIZE, !gl.is_software())?;
        for (name, bare, setup) in CASES.into_iter().filter(|case| case.0.contains(&filter)) {
            let mut best_of_rolls = |waits: bool| {
                let rolls = (0..ROLLS)
                    .map(|_| time_roll(gl, &mut renderer, &target, bare, setup, waits))
                    .collect::<Result<Vec<_>, _>>()?;
                anyhow::Ok(mean_of_quickest(&rolls))
            };
            let passes = best_of_rolls(true)?;
            let whole = best_of_rolls(false)?;
            let passes: Vec<String> =
                passes.iter().map(|(pass, millis)| format!("{pass} {millis:.2}")).collect();
            println!(
                "{name:<11}{:5.2} in all; alone: {}",
                whole.iter().map(|pass| pass.1).sum::<f64>(),
                passes.join(", ")
            );
        }
        Ok(())
    })
}

fn time_simulation() -> anyhow::Result<()> {
    let turns = "pitch 1.5\nyaw -2\nforward 0.1\nroll 3\n".repeat(250_000);
    for (name, text) in [
        ("an hour of flight over calm water", "calm\nhold Up E R 3600"),
        ("a minute of breeze (7200 ticks)", "wait 60"),
        ("a million turns and moves", &turns),
        ("ten thousand dents", &"dent 1 2\ndent -3 0\n".repeat(5000)),
    ] {
        let start = Instant::now();
        black_box(Flight::parse(text)?.replay(|_| {}));
        println!("{:7.1} ms  {name}", 1000.0 * start.elapsed().as_secs_f64());
    }
    Ok(())
}

/// The names of passes, each with a time in milliseconds.
type Timings = Vec<(&'static str, f64)>;

/// Returns the mean time per frame of each pass. Other work on the machine can only add time, so each timing is taken
/// from the roll in which it was quickest.
fn mean_of_quickest(rolls: &[Timings]) -> Timings {
    let mut means = Timings::new();
    for (index, &(name, _)) in rolls[0].iter().enumerate() {
        let share = rolls.iter().map(|roll| roll[index].1).fold(f64::MAX, f64::min) / f64::from(FRAMES);
        match means.iter_mut().find(|pass| pass.0 == name) {
            Some(pass) => pass.1 += share,
            None => means.push((name, share)),
        }
    }
    means
}

/// Times every pass of every frame during one roll. If `waits` is true, each pass must finish before the next starts.
/// Otherwise the passes overlap, and only the sum of their times is meaningful.
fn time_roll(
    gl: &Gl,
    renderer: &mut Renderer,
    target: &Target,
    bare: bool,
    setup: &str,
    waits: bool,
) -> anyhow::Result<Timings> {
    let mut simulator = Simulator::from(Flight::parse(setup)?.replay(|_| {}));
    simulator.command(&Command::Dent { x: 0.0, z: 0.0 });
    simulator.press(Key::E);
    let mut overlay = triad::ui::Overlay::default();
    overlay.is_hidden = bare;
    let mut screen = Screen::new(SIZE, overlay);
    let mut changes = OverlayChanges::default();
    let mut passes = Timings::new();
    for _ in 0..FRAMES {
        simulator.advance(SECONDS_PER_FRAME);
        let mut pass_start = Instant::now();
        let mut log_pass = |name: &'static str| {
            if waits || name == "overlay" {
                gl.finish().expect("no pass should raise an error");
            }
            let now = Instant::now();
            passes.push((name, 1000.0 * (now - pass_start).as_secs_f64()));
            pass_start = now;
        };
        let (frame, overlay_mesh) = screen.compose(&simulator, renderer);
        log_pass("layout");
        renderer.draw_scene(
            &frame,
            Some(target),
            PixelRect::sized(SIZE),
            if gl.is_software() { Detail::Coarse } else { Detail::Full },
            gl.is_software() && frame.views_are_filled(),
            &mut log_pass,
        );
        let overlay_mesh =
            if gl.is_software() { changes.since_last_frame(&overlay_mesh, &frame) } else { overlay_mesh };
        log_pass("layout");
        renderer.draw_overlay(&overlay_mesh, PixelRect::sized(SIZE));
        log_pass("overlay");
    }
    Ok(passes)
}
