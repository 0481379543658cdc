//! Seats that are played from screens of their own.

use std::time::Duration;

use ludo_rules::Colour::{Blue, Green, Red, Yellow};
use ludo_table::{Command, Refusal, Screen, Secrecy, TableSettings, UndoMode};

use crate::rig::{HUMANS, Rig, arrest, record};

fn on_phones(green: &str, yellow: &str) -> Rig {
    arrest(HUMANS, green, yellow).with_guests(&[Red, Green, Yellow])
}

#[test]
fn every_guest_who_is_asked_may_let_it_go_and_nobody_is_told_who_has() {
    let mut rig = on_phones("queen", "nope");
    let offers = [Red, Green, Yellow].map(|seat| rig.offers(Screen::Guest(seat)).join(", "));
    assert_eq!(offers, ["", "pass", "pass, play nope"]);

    let others = |rig: &Rig| [Screen::Table, Screen::Guest(Red), Screen::Guest(Green)].map(|screen| rig.seen(screen));
    let before = others(&rig);
    rig.choose(Yellow, "pass").unwrap();
    assert_eq!((others(&rig), rig.offers(Screen::Guest(Yellow)).len()), (before, 0));
    rig.choose(Green, "pass").unwrap();
    assert!(rig.until_settled() < 0.1);
}

#[test]
fn a_guest_has_a_grace_for_the_way_there_and_is_told_alone_when_too_late() {
    let mut rig = on_phones("hop", "nope");
    let nope = rig.choice(Yellow, "play nope");
    assert_eq!(rig.until_settled(), 3.25);
    assert_eq!(rig.command(Screen::Guest(Yellow), nope), Err(Refusal::TooLate));
    assert_eq!(rig.remarks(), []);
}

#[test]
fn a_guest_can_neither_act_for_another_nor_hold_up_the_table() {
    let mut rig = on_phones("hop", "nope");
    let nope = rig.choice(Yellow, "play nope");
    for screen in [Screen::Guest(Green), Screen::Table, Screen::Onlooker] {
        assert_eq!(rig.command(screen, nope), Err(Refusal::NotYourSeat));
    }
    assert_eq!(rig.command(Screen::Guest(Green), Command::Press(Green)), Err(Refusal::NotOffered));
    let settings = TableSettings { is_unattended: true, ..rig.table_settings() };
    rig.set_table_settings(settings);
    rig.until_settled();
}

#[test]
fn the_big_screen_shows_no_hand_once_a_guest_has_sat_down() {
    for guest in [Red, Yellow] {
        assert_eq!(arrest("human,easy,human,-", "hop", "nope").with_guests(&[guest]).table().secrecy, Secrecy::Shared);
    }
    assert_eq!(arrest("human,easy,easy,-", "hop", "nope").with_guests(&[Red]).table().secrecy, Secrecy::Shared);
}

#[test]
fn with_guests_a_winning_move_has_the_ordinary_countdown() {
    let position = "red L5 goal goal goal / yellow rear front left right hand:hop / turn red";
    let mut rig = Rig::at("human,-,human,-", position, &["roll", "die 1", "move L5 goal"]).with_guests(&[Yellow]);
    assert_eq!(rig.until(|rig| rig.table().result.is_some()), 3.25);
}

#[test]
fn two_guests_a_human_at_the_table_and_a_computer_finish_a_game() {
    let game = record("extreme-short", "human,human,medium,human", "", &[], UndoMode::Fair);
    let mut rig = Rig::of(game).with_guests(&[Green, Blue]);
    for _ in 0..50_000 {
        if rig.record().result().is_some() {
            return;
        }
        for screen in [Red, Green, Yellow, Blue].map(|seat| rig.screen_of(seat)) {
            let ticket = rig.ticket();
            let question = rig.seen(screen).question;
            let offer = question.offers.first().map(|offer| Command::Choose(ticket, offer.seat, offer.action));
            if let Some(command) = offer.or(question.may_go_on.then_some(Command::GoOn(ticket))) {
                rig.command(screen, command).unwrap();
            }
        }
        let elapsed = rig.next_wake().unwrap_or(Duration::ZERO);
        rig.step(elapsed);
    }
    panic!("stuck on {:?}", rig.topic());
}
