//! Windows for answers, and who is heard in them.

use std::time::Duration;

use ludo_rules::{
    Action,
    Colour::{Blue, Green, Red, Yellow},
    Face,
};
use ludo_table::{
    AnswerLength, Asked, Claim, Command, NoUndo, Order, Refusal, Remark, Screen, Stops, TableSettings, Topic, UndoMode,
};

use crate::rig::{HUMANS, Rig, arrest, record};

const CROWD: &str = "red rear front T10 T20 hand:bomb,arrest,nope / green rear front left T21 hand:nope,nope \
    / yellow rear front T22 T30 hand:thief,queen,extreme_nope / blue rear front left T45 hand:six / turn red";

#[test]
fn a_chosen_nope_is_heard_at_once_and_a_later_ace_stays_in_the_hand() {
    let mut rig = Rig::at("human,human,human,medium", CROWD, &["play bomb T20"]);
    rig.send(Command::Say(rig.ticket(), Green, Claim::Nope));
    rig.wait(1.0);
    // Yellow comes before Red in this round, and buzzes too.
    rig.tap(Red);
    rig.tap(Yellow);
    let ace = Command::Say(rig.ticket(), Yellow, Claim::ExtremeNope);
    rig.tap(Red);
    assert_eq!(rig.actions()[1..], ["play nope", "pass", "pass", "play nope"]);
    assert_eq!(rig.remarks(), [Remark::TooLate(Yellow)]);
    assert_eq!(rig.command(Screen::Table, ace), Err(Refusal::TooLate));
    assert_eq!(rig.record().game().hand(Yellow).len(), 3);
}

#[test]
fn a_computer_answers_as_the_window_ends_unless_a_human_was_first() {
    let position = "red rear front left T20 hand:rocket / green rear goal goal T46 hand:nope \
                    / yellow rear front left right / blue rear front left right hand:nope / turn red";
    let rocket = || Rig::at("human,medium,human,human", position, &["play rocket T20"]);
    let mut rig = rocket();
    assert_eq!(rig.until_settled(), 3.0);
    assert_eq!(rig.actions()[1..], ["play nope"]);

    let mut rig = rocket();
    rig.wait(2.0);
    rig.send(Command::Say(rig.ticket(), Blue, Claim::Nope));
    assert_eq!(rig.actions()[1..], ["pass", "pass", "play nope"]);
}

#[test]
fn each_king_starts_the_countdown_again() {
    let mut rig = arrest(HUMANS, "nope", "hop");
    rig.wait(2.5);
    rig.send(Command::Say(rig.ticket(), Green, Claim::Nope));
    assert_eq!(rig.until_settled(), 3.0);
}

#[test]
fn play_stops_with_no_timer_for_a_lone_human_who_is_harmed_and_can_answer() {
    let mut rig = arrest("easy,easy,human,-", "hop", "nope");
    rig.wait(60.0);
    assert_eq!((rig.topic(), rig.next_wake()), (Topic::Answer(Asked { colour: Yellow, buzzed: false }), None));
    rig.choose(Yellow, "play nope").unwrap();
    assert_eq!(rig.actions()[1..3], ["pass", "play nope"]);
}

#[test]
fn play_does_not_stop_for_a_lone_human_who_cannot_answer_or_need_not_or_is_watched() {
    let harmed = || arrest("easy,easy,human,-", "hop", "nope");
    for mut rig in [
        arrest("easy,easy,human,-", "hop", "hop"),
        arrest("easy,human,easy,-", "nope", "hop"),
        harmed().with(|settings| settings.stops = Stops::Never),
        harmed().with(|settings| settings.is_watched = true),
    ] {
        assert!(rig.until_settled() <= 3.0);
    }
}

#[test]
fn a_window_is_skipped_when_everybody_can_see_that_nobody_can_answer() {
    let mut rig = arrest(HUMANS, "queen", "queen");
    assert!(rig.until_settled() < 0.1);
}

#[test]
fn the_countdown_stands_still_under_a_menu_and_when_nobody_attends() {
    let mut rig = arrest(HUMANS, "hop", "nope");
    assert_eq!(rig.topic(), Topic::Answers(AnswerLength::Ring(Duration::from_secs(3))));
    let usual = rig.table_settings();
    for settings in [TableSettings { is_paused: true, ..usual }, TableSettings { is_unattended: true, ..usual }] {
        rig.set_table_settings(settings);
        rig.wait(60.0);
    }
    rig.set_table_settings(usual);
    assert_eq!(rig.until_settled(), 3.0);
}

#[test]
fn a_winning_move_waits_for_a_key() {
    let position = "red L5 goal goal goal / yellow rear front left right hand:hop / turn red";
    let mut rig = Rig::at("human,-,human,-", position, &["roll", "die 1", "move L5 goal"]);
    rig.wait(60.0);
    assert!(rig.table().is_live);
    rig.send(Command::GoOn(rig.ticket()));
    rig.until(|rig| rig.table().result.is_some());
}

#[test]
fn one_of_several_humans_cannot_cut_the_countdown_short() {
    let mut rig = arrest(HUMANS, "hop", "nope");
    let go_on = Command::GoOn(rig.ticket());
    assert_eq!(rig.command(Screen::Table, go_on), Err(Refusal::NotOffered));
}

#[test]
fn fair_undo_does_not_go_back_past_a_buzz() {
    let position = "red rear front left T20 hand:arrest / yellow rear front left T21 hand:hop / turn red";
    for (undo, outcome) in [(UndoMode::Fair, Err(Refusal::NoUndo(NoUndo::Answer))), (UndoMode::Free, Ok(()))] {
        let mut rig = Rig::of(record("extreme", "human,-,human,-", position, &["play arrest yellow T21"], undo));
        assert_eq!(rig.table().no_undo, None);
        rig.tap(Yellow);
        rig.choose(Yellow, "pass").unwrap();
        rig.until_settled();
        assert_eq!(rig.reopened().order(Order::Undo), outcome);
        assert_eq!(rig.order(Order::Undo), outcome);
    }
}

#[test]
fn an_answer_that_is_taken_back_can_be_given_again() {
    let position = "red rear front left T21 hand:nope / green rear front left T20 hand:arrest \
                    / yellow rear front left right hand:hop / blue rear front left right / turn green";
    let actions = ["play arrest red T21", "pass", "pass", "play nope"];
    let mut rig = Rig::of(record("extreme", "human,easy,easy,easy", position, &actions, UndoMode::Free));
    rig.order(Order::Undo).unwrap();
    rig.choose(Red, "play nope").unwrap();
    assert_eq!(rig.actions(), actions);
}

#[test]
fn only_what_is_offered_to_a_screen_is_taken_from_it() {
    let mut rig = Rig::at("human,human,human,medium", CROWD, &[]);
    let ticket = rig.ticket();
    let before = rig.table();
    assert_eq!(rig.choose(Green, "roll"), Err(Refusal::NotOffered));
    assert_eq!(rig.choose(Blue, "roll"), Err(Refusal::NotYourSeat));
    assert_eq!(rig.choose(Red, "play bomb T20"), Err(Refusal::NotOffered), "the hand is hidden");
    assert_eq!(rig.chance(ticket, Action::Die(Face::SIX)), Err(Refusal::NotOffered));
    let roll = rig.choice(Red, "roll");
    assert_eq!(rig.command(Screen::Onlooker, roll), Err(Refusal::NotYourSeat));
    assert_eq!(rig.table(), before);

    rig.send(roll);
    assert_eq!(rig.command(Screen::Table, roll), Err(Refusal::Stale));
    assert_eq!(rig.choose(Red, "die 6"), Err(Refusal::NotOffered));
}
