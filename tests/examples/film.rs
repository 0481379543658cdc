//! Makes the README's animation: it plays a few moves of Extreme Ludo in the real window, and films the screen.
//!
//! `cargo build && cargo run --example film`, with ImageMagick and gifsicle installed.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use ludo_rules::RuleSet;
use ludo_tests::{
    program,
    window::{Display, Window},
};

const POSITION: &str = "red rear T3 T29 goal hand:speedboost,bomb,hop,nope / green front left T30 T31 hand:queen,nope \
    / yellow front left T8 T15 hand:six,suction / blue rear T5 T40 T40 hand:thief,roll_again / turn red";
/// Software graphics draw few frames a second, so the game runs slowly and the film is speeded up again.
const SLOWNESS: f32 = 1.6;
const FRAME: Duration = Duration::from_millis(110);
const MOMENT: Duration = Duration::from_millis(1100);

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let display = Display::default();
    let home = tempfile::tempdir()?;
    let reel = tempfile::tempdir()?;
    let mut game = program("ludo");
    game.args(["--rules", "extreme", "--seats", "human,medium,medium,easy", "--position", POSITION]);
    let mut window = Window::open(&display, game.args(["--seed", "4", "--speed", "slow"]), home.path());
    window.focus();
    window.until_rest();

    let is_over = AtomicBool::new(false);
    let frames = thread::scope(|scope| {
        let camera = scope.spawn(|| film(&display, reel.path(), &is_over));
        play(&mut window);
        is_over.store(true, Ordering::Relaxed);
        camera.join().expect("the camera does not panic")
    })?;
    drop(window);
    develop(&frames, &Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/extreme.gif"))
}

/// Red bombs, Green says Nope, and so does Red.
fn play(window: &mut Window) {
    let rules = RuleSet::shipped("extreme").expect("it is shipped");
    let card = |id| format!("Card {{ card: {:?}, copy: 0 }}", rules.card_by_id(id).expect("it is in the deck"));
    for spot in [card("bomb"), "Piece(Red, T29)".into(), card("nope")] {
        window.until(|window| window.screen.offers(&spot));
        window.watch(MOMENT / 2);
        window.point(&spot);
        window.watch(MOMENT);
        window.click(&spot);
    }
    window.until(|window| window.screen.topic == "Turn(Red)");
    while window.screen.topic == "Turn(Red)" || !window.has_applied("end") {
        if window.screen.listens && !window.screen.choices.is_empty() {
            window.press("space");
        }
        window.watch(FRAME);
    }
    window.watch(MOMENT * 3);
}

/// Copies the screen until the play `is_over`. Tells each picture's file, and when it was taken.
fn film(display: &Display, reel: &Path, is_over: &AtomicBool) -> std::io::Result<Vec<(PathBuf, Instant)>> {
    let mut frames = Vec::new();
    while !is_over.load(Ordering::Relaxed) {
        let path = reel.join(format!("{}.xwd", frames.len()));
        fs::copy(display.pixels(), &path)?;
        frames.push((path, Instant::now()));
        thread::sleep(FRAME);
    }
    Ok(frames)
}

/// Each picture is shrunk by itself, since ImageMagick crawls with all of them in memory.
fn develop(frames: &[(PathBuf, Instant)], gif: &Path) -> Outcome {
    // One palette for all, so that what stands still is stored once.
    let palette = frames[0].0.with_file_name("palette.gif");
    let samples = frames.iter().step_by(frames.len().div_ceil(6)).map(|(path, _)| path);
    run(Command::new("convert").args(samples).args(["-append", "-scale", "50%", "+dither"]).arg(&palette))?;
    let mut join = Command::new("gifsicle");
    join.args(["--loopcount", "--optimize=2", "--no-warnings", "--output"]).arg(gif);
    for [(path, from), (_, to)] in frames.array_windows() {
        let small = path.with_extension("gif");
        run(Command::new("convert").arg(path).args(["-scale", "800x", "+dither", "-remap"]).args([&palette, &small]))?;
        let hundredths = ((*to - *from).as_secs_f32() * 100.0 / SLOWNESS).round();
        join.arg(format!("--delay={hundredths}")).arg(small);
    }
    run(&mut join)
}

fn run(command: &mut Command) -> Outcome {
    let name = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("`{name}` could not be started: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("`{name}` failed").into()) }
}
