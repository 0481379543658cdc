//! Extreme Ludo two against two, where a player who has finished stays in the game.

use ludo_rules::Colour::{Green, Red, Yellow};
use ludo_table::{AnswerLength, Asked, Claim, Command, Screen, Topic, UndoMode};

use crate::rig::{Rig, record};

const ALONE: &str = "human,easy,easy,easy";
const ALL: &str = "human,human,human,human";

/// Red has finished, and holds these cards.
fn finished(seats: &str, hand: &str, turn: &str, actions: &[&str]) -> Rig {
    let position = format!(
        "red goal goal goal goal hand:{hand} / green rear front left T20 hand:arrest \
         / yellow rear T21 T30 goal hand:bomb / blue rear front left right / turn {turn} / finished red"
    );
    Rig::of(record("extreme in teams", seats, &position, actions, UndoMode::Fair))
}

#[test]
fn a_partners_hand_stays_secret() {
    let alone = finished(ALONE, "nope", "red", &[]).table();
    let guest = finished(ALL, "nope", "red", &[]).with_guests(&[Red]).seen(Screen::Guest(Red));
    for seen in [alone, guest] {
        assert_eq!([Red, Yellow].map(|seat| (seen.hands[seat].size, seen.hands[seat].known.len())), [(1, 1), (1, 0)]);
    }
}

#[test]
fn a_player_who_has_finished_plays_cards_with_the_partners_pieces() {
    let rig = finished(ALONE, "rocket", "red", &[]);
    assert!(rig.offers(Screen::Table).contains(&"play rocket T30".into()));
    assert_eq!((rig.table().rolls_for(Red), rig.table().rolls_for(Yellow)), (Some(Yellow), None));
    assert!(rig.table().has_human_player() && rig.table().is_moved_by_human(Yellow));
}

#[test]
fn they_buzz_and_say_nope_as_before() {
    let mut rig = finished(ALL, "nope", "green", &["play arrest yellow T21"]);
    rig.tap(Red);
    assert_eq!(rig.table().question.claims, Claim::ALL);
    rig.tap(Red);
    assert_eq!(rig.actions()[1..], ["pass", "pass", "play nope"]);
}

#[test]
fn play_stops_for_harm_to_a_partner_but_not_for_a_partners_progress() {
    let mut rig = finished(ALONE, "nope", "green", &["play arrest yellow T21"]);
    rig.wait(30.0);
    assert_eq!(rig.topic(), Topic::Answer(Asked { colour: Red, buzzed: false }));

    let mut rig = finished(ALONE, "extreme_nope", "yellow", &["roll", "die 2", "move T21 T23"]);
    assert!(rig.until_settled() < 2.0);
}

#[test]
fn their_turn_opens_with_what_was_done_to_the_partners_pieces() {
    let lost_turn = ["roll", "die 2", "pass", "pass", "pass", "pass", "end"];
    let capture = ["roll", "die 1", "move T20 T21", "pass", "pass", "pass", "bed yellow left", "end"];
    let partner = ["roll", "die 1", "move T30 T31", "pass", "pass", "pass", "end"];
    let rig = finished(ALONE, "hop", "green", &[&capture[..], &partner, &lost_turn].concat());
    assert_eq!(rig.table().recap.iter().map(|harm| harm.by).collect::<Vec<_>>(), [Green]);
}

#[test]
fn only_the_second_partners_finish_waits_for_a_key() {
    let finishing = |yellow: &str| {
        let position = format!(
            "red L5 goal goal goal / green rear front left right hand:hop / blue rear front left right \
             / turn red / yellow {yellow}"
        );
        Rig::of(record("extreme in teams", ALL, &position, &["roll", "die 1", "move L5 goal"], UndoMode::Fair))
    };
    assert!(matches!(finishing("T30 goal goal goal").topic(), Topic::Answers(AnswerLength::Ring(_))));

    let mut rig = finishing("goal goal goal goal / finished yellow");
    assert_eq!(rig.topic(), Topic::Answers(AnswerLength::UntilConfirmed));
    rig.send(Command::GoOn(rig.ticket()));
    rig.until(|rig| rig.table().result.is_some_and(|winners| winners.to_string() == "red yellow"));
}
