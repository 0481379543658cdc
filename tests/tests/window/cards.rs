use ludo_rules::RuleSet;
use ludo_tests::window::{Display, Window};
use tempfile::tempdir;

use crate::open;

const BOARD: &str = "red rear T14 T20 goal hand:CARD / green rear front T21 L2 hand:hop / turn red";
/// Green's best choice is to arrest the piece that is about to finish.
const AMBUSH: &str = "red T49 goal goal goal hand:CARD / green rear front left T48 hand:arrest / turn green";

/// Each card, where it is held, what is chosen before and after it, and the action that this makes.
const PLAYS: [(&str, &str, &[&str], &[&str], &str); 13] = [
    ("roll_again", BOARD, &[], &["Button(Confirm)"], "play roll_again"),
    ("speedboost", BOARD, &[], &["Button(Confirm)"], "play speedboost"),
    ("crossover", BOARD, &[], &["Button(Confirm)"], "play crossover"),
    ("bomb", BOARD, &[], &["Piece(Red, T14)"], "play bomb T14"),
    ("six", BOARD, &["Button(Roll)"], &["Button(Confirm)"], "play six"),
    ("arrest", BOARD, &[], &["Piece(Green, T21)"], "play arrest green T21"),
    ("thief", BOARD, &[], &["Plate(Green)"], "play thief green"),
    ("suction", BOARD, &[], &["Button(Confirm)"], "play suction"),
    ("shoulder", BOARD, &[], &["Piece(Red, T14)"], "play shoulder T14"),
    ("hop", BOARD, &[], &["Piece(Red, T14)"], "play hop T14"),
    ("nope", AMBUSH, &[], &[], "play nope"),
    ("extreme_nope", AMBUSH, &[], &[], "play extreme_nope"),
    ("rocket", BOARD, &[], &["Piece(Red, T20)"], "play rocket T20"),
];

fn play_every_card(pick_card: fn(&mut Window, &str), choose: fn(&mut Window, &str)) {
    let display = Display::default();
    let rules = RuleSet::shipped("extreme").unwrap();
    for (id, board, before, after, action) in PLAYS {
        let home = tempdir().unwrap();
        let position = board.replace("CARD", id);
        let mut window = open(
            &display,
            home.path(),
            &["--rules", "extreme", "--position", &position, "--seed", "1", "--seats", "human,medium,-,-"],
        );
        before.iter().for_each(|name| choose(&mut window, name));
        let card = format!("Card {{ card: {:?}, copy: 0 }}", rules.card_by_id(id).unwrap());
        window.until(|window| window.screen.offers(&card));
        pick_card(&mut window, &card);
        after.iter().for_each(|name| choose(&mut window, name));
        window.until(|window| window.has_applied(action));
    }
}

#[test]
fn every_card_is_played_by_mouse() {
    play_every_card(|window, card| window.click(card), |window, name| window.click(name));
}

#[test]
fn every_card_is_played_by_keyboard() {
    play_every_card(|window, _| window.press("1"), |window, name| window.choose_by_keys(name));
}
