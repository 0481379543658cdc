//! Rough handling: kills, and a monkey at the mouse and keys.

use std::time::{Duration, Instant};

use ludo_store::{Folder, SavedGame, Saves};
use ludo_tests::{
    program,
    window::{Display, Screen, Window},
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::tempdir;

use crate::open;

#[test]
fn a_game_that_is_killed_a_hundred_times_always_opens_and_has_lost_less_than_a_second() {
    let display = Display::default();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut checked = 0;
    for seed in 0..100 {
        let home = tempdir().unwrap();
        let mut game = program("ludo");
        game.args(["--rules", "extreme", "--seats", "easy,medium,easy,medium", "--seed", &seed.to_string()]);
        let mut window = Window::open(&display, game.args(["--speed", ["fast", "instant"][seed % 2]]), home.path());
        window.until(|window| !window.actions.is_empty());
        assert!(window.watch(Duration::from_millis(rng.random_range(200..2000))));
        let applied = window.actions.clone();
        let a_second_ago = Instant::now() - Duration::from_secs(1);
        drop(window);

        let saved = Saves::new(&Folder::new(home.path())).list().next().map_or(Vec::new(), |listing| {
            let SavedGame { record, faults, .. } = SavedGame::open(&listing.path).unwrap();
            assert_eq!(faults, []);
            record.actions().map(|action| action.notation(record.rules())).collect()
        });
        let due: Vec<_> = applied.into_iter().filter(|(at, _)| *at < a_second_ago).map(|(_, action)| action).collect();
        assert!(saved.starts_with(&due), "seed {seed}: {} of {} actions are saved", saved.len(), due.len());
        checked += due.len();
    }
    assert!(checked > 100);
}

const KEYS: &str = "space space space Return shift+space Tab Left Right Escape 1 2 3 h q p m BackSpace F1 F2 End";

/// A key, a click on something, or a click anywhere.
fn prank(screen: &Screen, rng: &mut Xoshiro256PlusPlus) -> String {
    let choice = screen.choices.choose(rng).map(String::as_str).filter(|_| rng.random_bool(0.7));
    let at = choice.or_else(|| screen.names().choose(rng)).and_then(|name| screen.place(name));
    match (rng.random_range(0..10), at) {
        (0..5, Some(at)) => format!("mousemove {at} click --delay 0 1"),
        (5, _) => format!("mousemove {} {} click --delay 0 1", rng.random_range(0..1280), rng.random_range(0..800)),
        _ => format!("key {}", KEYS.split(' ').choose(rng).unwrap()),
    }
}

/// The monkey is kept out of menus, where it could end the program.
fn leave_menu(window: &mut Window) {
    while ["Table Pause", "Table Rules", "Table Settings"].contains(&window.screen.page.as_str()) {
        let page = window.screen.page.clone();
        window.press("Escape");
        // A second press before a slow frame has shown the first would open the menu again.
        let _ = (0..30).any(|_| window.watch(Duration::from_millis(100)) && window.screen.page != page);
    }
}

/// Whether the game has ended, or a click that was under way has found a menu's way out of it.
fn has_left_the_game(window: &Window) -> bool {
    let is_away = |page: &String| page == "Table Result" || page == "Table Phones" || !page.starts_with("Table");
    window.pages.iter().skip_while(|page| !page.starts_with("Table")).any(is_away)
        || window.screen.place("timeline").is_some()
}

#[test]
fn a_monkey_neither_crashes_the_game_nor_gets_it_stuck() {
    let display = Display::default();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut pranks = 0;
    let mut actions = 0;
    for seats in ["human,easy,medium,-", "human,human,human,easy"].into_iter().cycle() {
        let home = tempdir().unwrap();
        let seed = pranks.to_string();
        let mut window = open(&display, home.path(), &["--rules", "extreme", "--seats", seats, "--seed", &seed]);
        window.until_page("Table None");
        let last = pranks + 1000;
        while pranks < last && !has_left_the_game(&window) {
            leave_menu(&mut window);
            display.input(&prank(&window.screen, &mut rng));
            assert!(window.watch(Duration::from_millis(30)), "{:?}", window.remarks);
            pranks += 1;
        }
        let so_far = window.actions.len();
        let plays_on = (0..300).any(|_| {
            leave_menu(&mut window);
            display.input("mousemove 0 0 key space");
            window.watch(Duration::from_millis(400))
                && (window.actions.len() > so_far + 10 || has_left_the_game(&window))
        });
        assert!(plays_on, "{:#?}", window.screen);
        actions += so_far;
        if pranks >= 2000 && actions > 100 {
            break;
        }
        assert!(pranks < 20_000, "the monkey does next to nothing");
    }
}
