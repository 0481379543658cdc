//! The window among others: its size and place, its rest, and what it draws with.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use ludo_tests::{
    program,
    window::{Display, Window},
};
use tempfile::tempdir;

use crate::open;

const TWO_HUMANS: [&str; 4] = ["--seats", "human,-,human,-", "--rules", "classic"];
const IN_THE_YARD: [&str; 2] = ["--position", "red yard yard yard yard / yellow yard yard yard yard / turn red"];

/// Waits for something that the game's log does not tell.
#[track_caller]
fn eventually(window: &mut Window, holds: impl Fn() -> bool) {
    assert!((0..1800).any(|_| window.watch(Duration::from_millis(100)) && holds()), "{:#?}", window.remarks);
}

/// The left, top, width and height of the only window, as the window manager has them.
fn geometry(display: &Display) -> Option<[i32; 4]> {
    let numbers = display.manage("-lG").split_whitespace().skip(2).take(4).flat_map(str::parse).collect::<Vec<_>>();
    numbers.try_into().ok()
}

fn has_size(display: &Display, size: [i32; 2]) -> bool {
    geometry(display).is_some_and(|geometry| geometry[2..] == size)
}

fn has_stored(home: &Path, text: &str) -> bool {
    fs::read_to_string(home.join("window.ron")).is_ok_and(|stored| stored.contains(text))
}

fn frames(window: &Window) -> usize {
    window.remarks.iter().filter(|line| line.contains("in this frame")).count()
}

#[test]
fn the_first_window_fits_a_small_or_a_dense_monitor() {
    for (width, height, scale, size) in [(1366, 768, "1", [1280, 648]), (1920, 1080, "1.5", [1872, 900])] {
        let display = Display::new(width, height).managed();
        let home = tempdir().unwrap();
        let mut game = program("ludo");
        game.args(TWO_HUMANS).env("WINIT_X11_SCALE_FACTOR", scale);
        let mut window = Window::open_anywhere(&display, &mut game, home.path());
        eventually(&mut window, || has_size(&display, size));
    }
}

#[test]
fn the_window_opens_as_it_was_left_and_returns_there_from_filling_the_screen() {
    let display = Display::new(1366, 768).managed();
    let home = tempdir().unwrap();
    // From a position, nothing happens until a key is pressed.
    let position = ["--position", "red yard yard yard T3 / yellow yard yard yard T8 / turn red"];
    let open = || Window::open_anywhere(&display, program("ludo").args(TWO_HUMANS).args(position), home.path());
    let mut window = open();
    eventually(&mut window, || geometry(&display).is_some());
    display.manage("-r Ludo -e 0,70,50,1000,620");
    eventually(&mut window, || has_stored(home.path(), "(1000, 620)") && has_stored(home.path(), "(70, 50)"));
    let left = geometry(&display);
    display.manage("-r Ludo -b add,maximized_vert,maximized_horz");
    eventually(&mut window, || has_stored(home.path(), "maximised: true"));
    let maximised = geometry(&display);
    display.input("key ctrl+q");
    assert_eq!(window.exit().0, Some(0));

    let mut window = open();
    eventually(&mut window, || geometry(&display) == maximised);
    display.manage("-r Ludo -b remove,maximized_vert,maximized_horz");
    eventually(&mut window, || geometry(&display) == left);
    display.input("key alt+Return");
    eventually(&mut window, || has_size(&display, [1366, 768]));
    display.input("key F11");
    eventually(&mut window, || geometry(&display) == left);
    assert_eq!(window.actions, []);
}

#[test]
fn a_resting_game_runs_no_frames_until_a_rule_file_is_saved_in_a_new_folder() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut game = program("ludo");
    let mut window = Window::open(&display, game.args(TWO_HUMANS).env("RUST_LOG", "ludo=trace"), home.path());
    // The last frames may still be on their way.
    let is_still = (0..5).any(|_| {
        window.until_rest();
        let before = frames(&window);
        window.watch(Duration::from_secs(4)) && frames(&window) == before
    });
    assert!(is_still && frames(&window) > 0);
    fs::create_dir(home.path().join("rules")).unwrap();
    fs::write(home.path().join("rules/ours.ron"), "()").unwrap();
    window.until(|window| window.last_said("the rule files have changed").is_some());
}

#[test]
fn a_notice_goes_by_itself_from_a_resting_window() {
    let display = Display::default();
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), "not settings").unwrap();
    let mut window = open(&display, home.path(), &TWO_HUMANS);
    window.until(|window| window.screen.place("OK").is_some());
    window.until_rest();
    assert!(window.screen.place("OK").is_some());
    window.until(|window| window.screen.place("OK").is_none());
}

/// The die tumbles for 0.68 s before Red passes. A busy machine only makes that longer.
#[test]
fn a_roll_after_a_rest_is_not_cut_short() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut game = program("ludo");
    let mut window = Window::open(&display, game.args(TWO_HUMANS).args(IN_THE_YARD).args(["--seed", "1"]), home.path());
    window.focus();
    window.until_page("Table None");
    window.until_rest();
    window.watch(Duration::from_secs(2));
    let pressed = Instant::now();
    display.input("key space");
    window.until(|window| window.actions.len() > 2);
    assert!(window.actions[2].0 - pressed >= Duration::from_millis(680), "{pressed:?} {:?}", window.actions);
}

#[test]
fn a_minimised_game_goes_on_undrawn_in_few_frames_and_comes_back() {
    let display = Display::default().managed();
    let home = tempdir().unwrap();
    let mut game = program("ludo");
    game.args(["--seats", "easy,easy,easy,easy", "--speed", "fast"]).env("RUST_LOG", "ludo=trace");
    let mut window = Window::open_anywhere(&display, &mut game, home.path());
    display.input("search --sync --onlyvisible --name ^Ludo$ windowminimize");
    window.until(|window| window.last_said("hidden: ") == Some("true"));
    let began = Instant::now();
    let before = frames(&window);
    let actions = window.actions.len();
    window.until(|window| window.actions.len() > actions + 10);
    assert!((frames(&window) - before) as f32 <= began.elapsed().as_secs_f32() * 20.0 + 5.0);
    display.manage("-a Ludo");
    window.until(|window| window.last_said("hidden: ") == Some("false"));
}

#[test]
fn with_no_vulkan_driver_opengl_draws_the_same_table() {
    let display = Display::default();
    let colours = |drivers: Option<&str>, backend: &str| {
        let home = tempdir().unwrap();
        let mut game = program("ludo");
        game.args(TWO_HUMANS).args(IN_THE_YARD).envs(drivers.map(|drivers| ("VK_ICD_FILENAMES", drivers)));
        let mut window = Window::open(&display, &mut game, home.path());
        window.until_rest();
        window.watch(Duration::from_secs(2));
        window.until_rest();
        let device = window.last_said("drawing with ").unwrap();
        assert!(device.starts_with(backend) && device.ends_with("LowPower"), "{device}");
        let grid = (20..1280).step_by(40).flat_map(|x| (20..800).step_by(40).map(move |y| (x, y)));
        grid.flat_map(|(x, y)| display.colour_at(x, y).unwrap()).collect::<Vec<_>>()
    };
    let vulkan = colours(None, "Vulkan");
    let opengl = colours(Some("no-such-driver.json"), "Gl");
    assert!(vulkan.iter().filter(|&&level| level > 200).count() > 100, "the board is drawn");
    assert_eq!(vulkan.iter().zip(&opengl).filter(|(one, other)| one.abs_diff(**other) > 8).count(), 0);
}
