//! Choosing, and being told, with two dice, duties and a partner's pieces.

use bevy::prelude::*;
use ludo_look::{Language, Words};
use ludo_rules::{
    Board,
    Colour::{Red, Yellow},
    Face, RuleSet,
};

use super::rig::Rig;
use crate::play::input::{Button, Gesture, Spot};

const RACE: &str = "red yard yard T3 T17 / yellow yard yard yard T8 / turn red";
const HUMANS: &str = "human,-,human,-";
const ALL: &str = "human,easy,easy,easy";

fn two_dice() -> Rig {
    Rig::at("two-dice", HUMANS, RACE, &["roll", "die 3", "die 5"])
}

fn square(place: &str) -> Spot {
    Spot::Square(Red, Board::CLASSIC.place(place).unwrap())
}

impl Rig {
    fn prompt(&mut self) -> String {
        self.until_asked();
        Words::new(Language::English).ask(self.seen())
    }

    fn log(&self) -> Vec<String> {
        Words::new(Language::English).log(self.seen()).map(|(_, line)| line.text).collect()
    }
}

#[test]
fn with_two_numbers_a_piece_asks_where_it_goes_and_with_one_it_does_not() {
    let mut rig = two_dice();
    assert_eq!(rig.prompt(), "You rolled 3 and 5. Choose a piece to move.");
    rig.click(Rig::piece(Red, "T17"));
    assert_eq!(rig.choices(), [square("T20"), square("T22"), Spot::Button(Button::Cancel)]);
    rig.click(square("T22"));
    assert_eq!(rig.prompt(), "The 3 is left. Choose a piece to move.");
    rig.click(Rig::piece(Red, "T3"));
    assert_eq!(rig.actions()[3..], ["move T17 T22 by 5", "move T3 T6"]);
}

#[test]
fn another_piece_can_be_picked_instead_and_a_victim_stands_for_its_square() {
    let mut rig = two_dice();
    rig.click(Rig::piece(Red, "T17"));
    for spot in [Rig::piece(Red, "T3"), Rig::piece(Yellow, "T8")] {
        rig.until_asked();
        rig.send(Gesture::Click(spot));
    }
    assert_eq!(rig.actions()[3..], ["move T3 T8 by 5"]);
}

#[test]
fn keys_and_a_gamepad_choose_the_piece_and_then_the_number() {
    let mut rig = two_dice();
    for key in [KeyCode::ArrowRight, KeyCode::Space, KeyCode::ArrowRight, KeyCode::Space] {
        rig.until_asked();
        rig.key(key, false);
    }
    assert_eq!(rig.actions()[3..], ["move T3 T8 by 5"]);

    let (mut rig, [next, take, back]) =
        (two_dice(), [GamepadButton::DPadRight, GamepadButton::South, GamepadButton::East]);
    let pad = rig.plug_in_pad();
    for button in [take, back, next, take, take] {
        rig.until_asked();
        rig.tap(pad, button);
    }
    assert_eq!(rig.actions()[3..], ["move T3 T6 by 3"]);
}

#[test]
fn the_player_says_which_die_makes_a_move_that_either_could() {
    let mut rules = RuleSet::shipped("two-dice").unwrap().rules().clone();
    rules.options.entry_faces = vec![Face::ALL[0], Face::SIX];
    let mut rig = Rig::under(RuleSet::new(rules).unwrap(), HUMANS, RACE, &["roll", "die 1", "die 6"]);
    rig.click(Rig::piece(Red, "yard"));
    rig.press(Button::Use(Face::SIX));
    assert_eq!(rig.actions()[3..], ["move yard T0 by 6"]);
}

#[test]
fn two_real_dice_are_entered_one_after_the_other() {
    let mut rig = Rig::at("two-dice", HUMANS, RACE, &[]).with(|settings| settings.real_dice = true);
    rig.until_asked();
    rig.key(KeyCode::Digit4, false);
    assert_eq!(rig.prompt(), "One shows 4. Choose what the other shows.");
    rig.key(KeyCode::Digit4, false);
    assert_eq!(rig.actions(), ["roll", "die 4", "die 4"]);
}

#[test]
fn the_prompt_tells_a_duty_and_a_move_that_no_die_shows() {
    let german = "red yard yard T0 T17 / yellow yard yard yard T8 / turn red";
    let parchis = "red T3 T20 L4 goal / yellow yard yard yard T8 / turn red";
    for (rules, position, actions, prompt) in [
        ("german", german, &["roll", "die 2"][..], "You rolled 2. You must clear your start square first."),
        ("german", RACE, &["roll", "die 6"], "You rolled 6. You must bring a piece out."),
        ("parchis", parchis, &["roll", "die 6"], "You rolled 6, which moves 7. Choose a piece to move."),
        ("parchis", parchis, &["roll", "die 5", "move T3 T8"], "Move 20 for the capture. Choose a piece to move."),
        (
            "parchis",
            parchis,
            &["roll", "die 4", "move L4 goal"],
            "Move 10 for reaching the goal. Choose a piece to move.",
        ),
    ] {
        assert_eq!(Rig::at(rules, HUMANS, position, actions).prompt(), prompt);
    }
}

#[test]
fn two_dice_that_move_nothing_are_one_line_of_the_log() {
    let position = "red yard yard yard yard / yellow yard yard yard yard / turn red";
    let rig = Rig::at("two-dice", HUMANS, position, &["roll", "die 2", "die 4", "pass"]);
    assert_eq!(rig.log(), ["Red cannot use 2 and 4: needs a 6 to come out"]);
}

#[test]
fn a_player_who_has_finished_points_at_the_partners_pieces_and_they_win_together() {
    let position = "red goal goal goal goal / green yard yard yard yard / yellow L4 goal goal goal \
                    / blue yard yard yard yard / turn red / finished red";
    let mut rig = Rig::at("teams", ALL, position, &["roll", "die 2"]);
    assert_eq!(rig.prompt(), "You rolled 2. Choose one of Yellow’s pieces.");
    rig.click(Rig::piece(Yellow, "L4"));
    rig.until(Rig::is_over);
    assert_eq!(rig.log(), ["You and Yellow won", "Yellow has finished", "Yellow reached the goal", "You rolled 2"]);
}
