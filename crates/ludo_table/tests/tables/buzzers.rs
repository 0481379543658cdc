//! Several humans at one screen.

use std::time::Duration;

use ludo_rules::Colour::{Green, Red, Yellow};
use ludo_table::{Asked, Claim, Command, Look, News, Remark, Screen, Topic};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use crate::rig::{HUMANS, Rig, arrest};

const AMBUSH: &str = "red rear front left T20 hand:arrest,hop / yellow rear front left T21 hand:six / turn red";

#[test]
fn holding_a_buzzer_warns_and_then_shows_the_hand_until_it_is_let_go() {
    let mut rig = Rig::at("human,-,human,-", AMBUSH, &[]);
    rig.send(Command::Press(Yellow));
    rig.wait(0.9);
    assert_eq!((rig.topic(), rig.table().hand_on_show), (Topic::LookAway(Yellow), None));
    rig.wait(0.3);
    assert_eq!(rig.table().hands[Yellow].known.len(), 1);
    rig.send(Command::Release(Yellow));
    assert_eq!((rig.topic(), rig.table().hands[Yellow].known.len()), (Topic::Turn(Red), 0));
}

#[test]
fn no_series_of_taps_shows_a_hand_however_slow_or_late() {
    let mut presses_with_nothing_to_answer = 0;
    for seed in 0..40 {
        let mut rng = Rng::seed_from_u64(seed);
        let mut rig = arrest(HUMANS, "nope", "extreme_nope");
        for _ in 0..40 {
            let seat = *[Red, Green, Yellow].choose(&mut rng).unwrap();
            let question = rig.table().question;
            match rng.random_range(0..6) {
                // The button at the seat of one who is not waited for, which must be followed by another.
                0 if question.topic != Topic::Turn(seat) => rig.send(Command::Look(seat)),
                0..=2 => {
                    if let Some(offer) = question.offers.first() {
                        rig.send(Command::Choose(rig.ticket(), offer.seat, offer.action));
                    }
                }
                _ => {
                    presses_with_nothing_to_answer += usize::from(question.may_buzz.is_empty());
                    rig.send(Command::Press(seat));
                    wait_with_hands_hidden(&mut rig, rng.random_range(0..=1000), seed);
                    rig.send(Command::Release(seat));
                }
            }
            wait_with_hands_hidden(&mut rig, *[0, 100, 500, 1000, 4000].choose(&mut rng).unwrap(), seed);
        }
    }
    assert!(presses_with_nothing_to_answer > 200, "only {presses_with_nothing_to_answer}");
}

fn wait_with_hands_hidden(rig: &mut Rig, milliseconds: u64, seed: u64) {
    for _ in 0..milliseconds / 100 {
        rig.step(Duration::from_millis(100));
        assert_eq!(rig.table().hand_on_show, None, "seed {seed}");
    }
}

#[test]
fn a_tap_with_nothing_to_answer_only_sounds_and_a_short_hold_leaves_play_running() {
    let mut rig = Rig::at("human,-,human,-", AMBUSH, &[]);
    rig.take_news();
    rig.tap(Yellow);
    assert_eq!(rig.take_news().for_screen(Screen::Table).collect::<Vec<_>>(), [News::Buzzed(Yellow)]);
    assert_eq!(rig.topic(), Topic::Turn(Red));
    rig.send(Command::Press(Yellow));
    rig.until(|rig| rig.topic() == Topic::LookAway(Yellow));
    rig.send(Command::Release(Yellow));
    assert_eq!(rig.topic(), Topic::Turn(Red));
}

#[test]
fn the_buttons_show_a_hand_with_no_holding_but_never_before_the_others_could_look_away() {
    let mut rig = Rig::at("human,-,human,-", AMBUSH, &[]);
    rig.send(Command::Look(Yellow));
    rig.send(Command::Show);
    assert!(rig.until(|rig| rig.table().hand_on_show == Some(Yellow)) > 0.6);
    rig.wait(60.0);
    assert_eq!(rig.table().hand_on_show, Some(Yellow));
    rig.send(Command::Look(Yellow));
    assert_eq!(rig.topic(), Topic::Turn(Red));
}

#[test]
fn two_who_hold_their_buzzers_look_one_after_the_other() {
    let mut rig = arrest(HUMANS, "hop", "nope");
    [Green, Yellow].into_iter().for_each(|seat| rig.send(Command::Press(seat)));
    for seat in [Green, Yellow] {
        rig.until(|rig| rig.table().hand_on_show == Some(seat));
        rig.send(Command::Release(seat));
    }
    rig.until_settled();
    assert_eq!(rig.actions()[1..], ["pass", "pass"]);
}

#[test]
fn a_card_is_aimed_with_the_hand_hidden_and_everybody_is_called_before_its_countdown() {
    let mut rig = Rig::at("human,-,human,-", AMBUSH, &[]);
    let arrest = rig.record().rules().card_by_id("arrest").unwrap();
    rig.look(Red);
    rig.send(Command::Aim(arrest));
    assert_eq!((rig.table().look, rig.table().hands[Red].known.len()), (Some(Look::Aiming(Red, arrest)), 1));
    assert_eq!(rig.offers(Screen::Table), ["roll", "roll back", "play arrest yellow T21"]);
    rig.choose(Red, "play arrest yellow T21").unwrap();
    assert_eq!((rig.topic(), rig.countdown()), (Topic::EverybodyLook, None));
    rig.until(|rig| rig.countdown().is_some());
    assert_eq!(rig.until_settled(), 3.0);
}

#[test]
fn a_buzz_freezes_play_and_a_second_says_nope() {
    let mut rig = arrest(HUMANS, "hop", "nope");
    rig.tap(Yellow);
    rig.wait(60.0);
    assert_eq!(rig.topic(), Topic::Answer(Asked { colour: Yellow, buzzed: true }));
    rig.tap(Yellow);
    assert_eq!(rig.actions()[1..], ["pass", "play nope"]);
}

#[test]
fn a_second_buzz_says_extreme_nope_where_only_that_can_answer() {
    let position = "red rear front left T20 / yellow rear front left T30 hand:extreme_nope / turn red";
    let mut rig = Rig::at("human,-,human,-", position, &["roll", "die 2", "move T20 T22"]);
    rig.tap(Yellow);
    rig.tap(Yellow);
    assert_eq!(rig.actions()[3], "play extreme_nope");
}

#[test]
fn a_bluff_gets_the_same_offer_and_is_shown_as_one() {
    let [mut bluff, honest] = ["bomb", "nope"].map(|card| {
        let mut rig = arrest(HUMANS, "hop", card);
        rig.tap(Yellow);
        rig
    });
    assert_eq!(bluff.table(), honest.table());
    bluff.tap(Yellow);
    assert_eq!(bluff.remarks(), [Remark::Bluffed(Yellow, Claim::Nope)]);
    assert!(!bluff.table().question.may_buzz.contains(Yellow), "each seat has one say");
    assert!(bluff.until_settled() > 2.5, "the others keep their time");
}

#[test]
fn holding_always_looks_and_the_nope_in_the_open_hand_can_be_played() {
    let mut rig = arrest(HUMANS, "hop", "nope");
    rig.tap(Yellow);
    for plays in [false, true] {
        rig.send(Command::Press(Yellow));
        rig.until(|rig| rig.table().hand_on_show == Some(Yellow));
        if plays {
            rig.choose(Yellow, "play nope").unwrap();
        }
        rig.send(Command::Release(Yellow));
        assert_eq!(rig.actions().len(), if plays { 3 } else { 1 });
    }
}

#[test]
fn a_look_during_a_window_lets_play_go_on_afterwards() {
    let mut rig = arrest(HUMANS, "hop", "nope");
    rig.wait(2.9);
    rig.send(Command::Press(Green));
    rig.wait(10.0);
    rig.send(Command::Release(Green));
    assert_eq!(rig.until_settled(), 1.0);
}

#[test]
fn a_press_that_began_before_the_window_opened_never_says_nope() {
    let mut rig = arrest(HUMANS, "nope", "nope");
    rig.tap(Yellow);
    rig.send(Command::Press(Yellow));
    rig.send(Command::Say(rig.ticket(), Green, Claim::Nope));
    rig.send(Command::Release(Yellow));
    assert_eq!(rig.actions()[1..], ["play nope"]);
}

#[test]
fn two_taps_that_come_just_too_late_neither_answer_the_next_card_nor_show_the_hand() {
    for is_overtaken in [false, true] {
        let mut rig = arrest(HUMANS, "nope", "nope");
        if is_overtaken {
            rig.send(Command::Say(rig.ticket(), Green, Claim::Nope));
        } else {
            rig.until_settled();
        }
        rig.tap(Yellow);
        rig.tap(Yellow);
        assert_eq!((rig.remarks(), rig.table().look), (vec![Remark::TooLate(Yellow)], None));
        assert_eq!(rig.record().game().hand(Yellow).len(), 1);
    }
}

#[test]
fn everybody_tries_their_buzzer_before_the_deal() {
    let mut rig = Rig::at("human,easy,human,-", "", &[]);
    rig.tap(Red);
    rig.tap(Red);
    rig.wait(10.0);
    assert_eq!((rig.topic(), rig.actions().len()), (Topic::RollCall([Yellow].into_iter().collect()), 0));
    rig.tap(Yellow);
    rig.until(|rig| rig.table().hands[Red].size == 3);
    assert!(rig.table().hands[Red].has_news);
}

#[test]
fn buzzers_that_were_tried_at_an_earlier_game_are_not_tried_again() {
    let mut rig = Rig::at("human,easy,human,-", "", &[]);
    rig.note_buzzers_tried([Red].into_iter().collect());
    assert_eq!(rig.topic(), Topic::RollCall([Yellow].into_iter().collect()));
}

#[test]
fn play_begins_when_everybody_has_looked_at_the_deal_or_one_key_has_waived_it() {
    for waives in [false, true] {
        let mut rig = Rig::at("human,easy,human,-", "", &[]);
        rig.send(Command::GoOn(rig.ticket()));
        rig.until(|rig| matches!(rig.topic(), Topic::Deal(_)));
        let dealt = rig.actions().len();
        rig.look(Red);
        rig.send(Command::Hide);
        rig.wait(60.0);
        assert_eq!((rig.topic(), rig.actions().len()), (Topic::Deal([Yellow].into_iter().collect()), dealt));
        if waives {
            rig.send(Command::GoOn(rig.ticket()));
        } else {
            rig.look(Yellow);
            rig.send(Command::Hide);
        }
        rig.until(|rig| matches!(rig.topic(), Topic::Turn(_)));
    }
}

#[test]
fn one_press_shows_the_hand_of_the_player_who_is_waited_for_after_a_longer_warning() {
    let mut rig = Rig::at("human,-,human,-", AMBUSH, &[]);
    rig.send(Command::Look(Red));
    assert!(rig.until(|rig| rig.table().hand_on_show == Some(Red)) > 1.0);
}
