//! Measures what the real window costs on Linux: time to the title, processor at rest, time to notice a
//! saved rule file, time in a frame, and memory.
//!
//! `cargo build --release && cargo run --release --example window_costs [title|rest|edits|frames|memory]`
//!
//! `window_costs drawing OTHER` compares whole frames with those of another build of the game.

use std::{
    error::Error,
    fs,
    process::Command,
    time::{Duration, Instant},
};

use ludo_tests::{
    program,
    window::{Display, Window},
};
use tempfile::tempdir;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const ENDGAME: &str = "red T20 T20 T33 goal hand:bomb,nope,six / green rear T22 T44 goal hand:arrest,nope,thief \
    / yellow front T3 T9 goal hand:rocket,hop,extreme_nope / blue left T19 T21 goal hand:suction,queen / turn red";

fn main() -> Outcome {
    let display = Display::default();
    let only = std::env::args().nth(1);
    if let (Some("drawing"), Some(other)) = (only.as_deref(), std::env::args().nth(2)) {
        return drawing(&display, &other);
    }
    let parts: [(_, fn(&Display) -> Outcome); 5] =
        [("title", title), ("rest", rest), ("edits", edits), ("frames", frames), ("memory", memory)];
    parts.iter().filter(|part| only.as_ref().is_none_or(|name| name == part.0)).try_for_each(|part| part.1(&display))
}

/// From the start of the process until the board's red corner is on the screen.
fn title(display: &Display) -> Outcome {
    let mut times = Vec::new();
    for _ in 0..5 {
        let is_red = || display.colour_at(505, 125).is_ok_and(|[red, green, _]| red > 200 && green < 130);
        while is_red() {
            std::thread::sleep(Duration::from_millis(10));
        }
        let home = tempdir()?;
        let began = Instant::now();
        let mut window = Window::open(display, &mut program("ludo"), home.path());
        while !is_red() {
            assert!(window.watch(Duration::from_millis(5)) && began.elapsed().as_secs() < 60);
        }
        times.push(began.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    println!("title: {:.2} s (the median of 5; the longest {:.2} s)", times[2], times[4]);
    Ok(())
}

fn rest(display: &Display) -> Outcome {
    const WAIT: Duration = Duration::from_secs(30);
    let home = tempdir()?;
    let arguments = ["--rules", "extreme", "--seats", "human,easy,easy,easy"];
    let mut window = Window::open(display, program("ludo").args(arguments), home.path());
    // Whoever begins, the game comes to a choice of the human's.
    window.until(|window| window.screen.listens && window.screen.choices.len() > 1);
    settle(&mut window);
    let before = processor_seconds(&window)?;
    window.watch(WAIT);
    let share = (processor_seconds(&window)? - before) / WAIT.as_secs_f64();
    println!("waiting for a human: {:.2}% of a core", share * 100.0);
    Ok(())
}

/// From saving a rule file beside a resting game until the game has read it.
fn edits(display: &Display) -> Outcome {
    let home = tempdir()?;
    let file = home.path().join("rules/ours.ron");
    fs::create_dir(home.path().join("rules"))?;
    fs::write(&file, "()")?;
    let arguments = ["--rules", "ours", "--seats", "human,-,human,-"];
    let mut window = Window::open(display, program("ludo").args(arguments), home.path());
    let mut times = Vec::new();
    for number in 0..5 {
        settle(&mut window);
        let mistake = format!("mistake_{number}");
        let began = Instant::now();
        fs::write(&file, format!("({mistake}: 1)"))?;
        window.until(|window| window.last_said(&mistake).is_some());
        times.push(began.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    println!("a saved rule file: {:.2} s (the median of 5; the longest {:.2} s)", times[2], times[4]);
    Ok(())
}

/// The busiest scene: the last rounds of Extreme Ludo with open hands, and the confetti.
fn frames(display: &Display) -> Outcome {
    let home = tempdir()?;
    let mut game = program("ludo");
    fs::write(home.path().join("settings.ron"), "(version: 1, data: (open_hands: true))")?;
    game.args(["--rules", "extreme-short", "--seats", "medium,medium,medium,medium", "--seed", "1", "--speed", "fast"]);
    // Software drawing is kept to one core, so that the systems do not wait for it.
    game.args(["--position", ENDGAME]).env("LP_NUM_THREADS", "1");
    let mut window = Window::open(display, game.env("RUST_LOG", "ludo=trace"), home.path());
    while window.screen.page != "Table Result" && window.watch(Duration::from_secs(1)) {}
    window.watch(Duration::from_secs(5));
    for (systems, label) in [("all systems", "microseconds in this frame: "), ("our systems", ", ours: ")] {
        let time = |line: &String| line.split_once(label)?.1.split(',').next()?.parse().ok();
        let mut times: Vec<u32> = window.remarks.iter().filter_map(time).collect();
        times.sort_unstable();
        let count = times.len();
        let [median, high, highest] = [50, 95, 99].map(|per_cent| f64::from(times[count * per_cent / 100]) / 1000.0);
        println!("{systems} in {count} frames: median {median:.2} ms, 95% {high:.2} ms, 99% {highest:.2} ms");
    }
    Ok(())
}

/// Processor time, which other work disturbs less than it does the clock's, with the two builds taking turns.
fn drawing(display: &Display, other: &str) -> Outcome {
    const WAIT: Duration = Duration::from_secs(15);
    let frames = |window: &Window| window.remarks.iter().filter(|line| line.contains("in this frame")).count();
    for _ in 0..2 {
        for (name, mut game) in [("this build", program("ludo")), ("the other", Command::new(other))] {
            let home = tempdir()?;
            // Nobody thinks, so that the time is the frames' own.
            fs::write(home.path().join("settings.ron"), "(version: 1, data: (show_chances: false))")?;
            game.args(["--rules", "extreme", "--seats", "easy,easy,easy,easy", "--seed", "1", "--position", ENDGAME]);
            let mut window = Window::open(display, game.env("RUST_LOG", "ludo=trace"), home.path());
            while frames(&window) < 30 && window.watch(Duration::from_millis(200)) {}
            let seconds = processor_seconds(&window)?;
            let count = frames(&window);
            window.watch(WAIT);
            let seconds = processor_seconds(&window)? - seconds;
            let count = frames(&window) - count;
            let each = seconds * 1000.0 / count as f64;
            let peak = megabytes(&window, "VmHWM:")?;
            println!("{name}: {each:.1} ms of processor time in each of {count} frames, and {peak} MB at most");
        }
    }
    Ok(())
}

fn memory(display: &Display) -> Outcome {
    let home = tempdir()?;
    let mut game = program("ludo");
    game.args(["--rules", "extreme", "--seats", "easy,medium,easy,medium", "--seed", "1", "--speed", "instant"]);
    let mut window = Window::open(display, &mut game, home.path());
    for number in 1..=50 {
        window.until_page("Table Result");
        if number == 1 || number % 10 == 0 {
            println!("memory after game {number}: {} MB", megabytes(&window, "VmRSS:")?);
        }
        let actions = window.actions.len();
        window.click("Rematch");
        window.until(|window| window.actions.len() > actions + 100);
    }
    println!("memory at most: {} MB", megabytes(&window, "VmHWM:")?);
    Ok(())
}

/// Waits for a rest that lasts, by when the last frames have been drawn too.
fn settle(window: &mut Window) {
    loop {
        window.until_rest();
        let said = window.remarks.len();
        if !window.watch(Duration::from_secs(3)) || window.remarks.len() == said {
            return;
        }
    }
}

/// The user and system time of all its threads, which Linux counts in hundredths of a second.
fn processor_seconds(window: &Window) -> Outcome<f64> {
    let figures = fs::read_to_string(format!("/proc/{}/stat", window.id()))?;
    Ok(figures.split(' ').skip(13).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()? / 100.0)
}

fn megabytes(window: &Window, field: &str) -> Outcome<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", window.id()))?;
    let size = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB")).ok_or("no such field")?;
    Ok(size.trim().parse::<u64>()? * 1024 / 1_000_000)
}
