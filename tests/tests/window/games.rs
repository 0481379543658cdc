use ludo_tests::{program, window::Display};
use tempfile::tempdir;

use crate::open;

#[test]
fn clicks_start_a_game_and_move_a_piece() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &["--seed", "3"]);
    for name in ["New game", "remove green", "remove blue", "Start the game"] {
        window.click(name);
    }
    loop {
        window.until(|window| window.screen.listens && !window.screen.choices.is_empty());
        if window.screen.offers("Piece(Red, yard)") {
            break;
        }
        window.click("Button(Roll)");
    }
    window.click("Piece(Red, yard)");
    window.until(|window| window.screen.place("Piece(Red, T0)").is_some());
}

#[test]
fn space_alone_plays_a_game_to_its_end() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let arguments = ["--rules", "quick", "--seats", "human,-,medium,-", "--seed", "1", "--quit-when-over"];
    let mut window = open(&display, home.path(), &arguments);
    for _ in 0..3000 {
        display.input("key space");
        if !window.watch(std::time::Duration::from_millis(150)) {
            break;
        }
    }
    let (code, output) = window.exit();
    assert_eq!(code, Some(0));
    assert!(["over: red yellow\n", "over: yellow red\n"].contains(&output.as_str()), "{output}");
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let display = Display::default();
    let play = |seed| {
        let home = tempdir().unwrap();
        let mut game = program("ludo");
        display.host(&mut game).env("LUDO_HOME", home.path()).env("RUST_LOG", "ludo::play::referee=debug");
        game.args(["--rules", "extreme-short", "--seats", "easy,medium,hard,-", "--seed", seed]);
        let output = game.args(["--speed", "instant", "--quit-when-over"]).output().unwrap();
        assert!(output.status.success() && output.stdout.starts_with(b"over: "), "{output:?}");
        let log = String::from_utf8(output.stderr).unwrap();
        log.lines().filter_map(|line| Some(line.split_once("applied ")?.1.to_owned())).collect::<Vec<_>>()
    };
    let first = play("7");
    assert!(first == play("7") && first != play("8"));
}

#[test]
fn no_graphics_is_told_in_a_sentence() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut game = program("ludo");
    // A backend that this system does not have.
    display.host(&mut game).env("LUDO_HOME", home.path()).env("LANGUAGE", "en").env("WGPU_BACKEND", "metal");
    let output = game.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    let lines: Vec<_> = complaint.lines().filter(|line| !line.is_empty()).collect();
    assert_eq!((output.status.code(), lines.len()), (Some(1), 2), "{complaint}");
    assert!(lines[1].ends_with("ludo.log"), "{complaint}");
    assert!(complaint.starts_with("Ludo cannot draw"), "{complaint}");
}
