//! What a player spends, in presses and in seconds.

use std::sync::Arc;

use ludo_rules::{
    Action, Cause,
    Colour::{self, Blue, Green, Red, Yellow},
    Event, Face, Phase, Position, RuleSet,
};
use ludo_table::{AnswerLength, Claim, Command, News, Record, Screen, Topic, UndoMode};

use crate::rig::{Rig, arrest, record};

/// Red has rolled a 2 with every piece in bed.
fn lost_roll(red: &str, yellow: &str) -> Rig {
    lost_roll_with_guests(red, yellow, &[])
}

fn lost_roll_with_guests(red: &str, yellow: &str, guests: &[Colour]) -> Rig {
    let position =
        format!("red rear front left right hand:{red} / yellow rear front left right hand:{yellow} / turn red");
    let mut rig = Rig::at("human,-,human,-", &position, &[]).with_guests(guests);
    rig.choose(Red, "roll").unwrap();
    let ticket = rig.ticket();
    rig.chance(ticket, Action::Die(Face::new(2).unwrap())).unwrap();
    rig
}

#[test]
fn a_roll_that_moves_nothing_takes_one_press_and_as_long_for_every_hand() {
    let seconds = |red, yellow| {
        let mut rig = lost_roll(red, yellow);
        while rig.topic() != Topic::Turn(Yellow) {
            let elapsed = rig.next_wake().expect("nothing but time is waited for");
            rig.step(elapsed);
        }
        rig.now.as_secs_f32()
    };
    assert!((2.0..2.5).contains(&seconds("hop", "bomb")), "{}", seconds("hop", "bomb"));
    assert_eq!(seconds("six", "extreme_nope"), seconds("hop", "bomb"));
}

#[test]
fn its_one_window_serves_for_its_players_card() {
    let mut rig = lost_roll("six", "hop");
    rig.until(|rig| rig.topic() == Topic::LostRoll(Red));
    assert!(matches!(rig.table().pending[..], [.., Event::RollLost { .. }, _] | [.., Event::RollLost { .. }]));
    rig.look(Red);
    rig.send(Command::Aim(rig.record().rules().card_by_id("six").unwrap()));
    rig.wait(60.0);
    rig.choose(Red, "play six").unwrap();
}

#[test]
fn and_for_the_others_aces() {
    let mut rig = lost_roll("hop", "extreme_nope");
    rig.until(|rig| rig.topic() == Topic::LostRoll(Red));
    rig.send(Command::Say(rig.ticket(), Yellow, Claim::ExtremeNope));
    assert_eq!(rig.actions()[2..], ["pass", "play extreme_nope"]);
}

#[test]
fn a_hidden_hand_ends_its_turn_by_hand_whether_or_not_it_holds_a_shoulder() {
    for card in ["shoulder", "hop"] {
        let position = format!("red rear front left T19 hand:{card} / yellow rear front left L3 / turn red");
        let mut rig = Rig::at("human,-,human,-", &position, &["roll", "die 1", "move T19 T20"]);
        rig.until(|rig| rig.offers(Screen::Table) == ["end"]);
    }
}

#[test]
fn all_dice_for_the_start_are_thrown_at_once_with_no_press() {
    let mut rig = Rig::of(record("classic", "human,human,easy,human", "", &[], UndoMode::Fair));
    (0..8).for_each(|_| rig.step(std::time::Duration::ZERO));
    let throws = rig.take_news().for_screen(Screen::Table).collect::<Vec<_>>();
    let is_throw = |news: &&News| matches!(news, News::Happened(it) if matches!(it.event, Event::OpeningRolled { .. }));
    assert_eq!(throws.iter().filter(is_throw).count(), 4);
    assert!(!rig.table().showing.is_idle);
}

#[test]
fn a_turn_opens_with_what_was_done_to_its_human_since_their_last() {
    let position = "red rear front T27 T41 hand:hop / green rear front left right hand:thief \
                    / blue rear front left T39 / turn green";
    let others = ["play thief red", "pass", "pass", "card hop", "roll", "die 2", "pass", "pass", "pass", "end"];
    let capture = ["roll", "die 2", "move T39 T41", "pass", "pass", "bed red left", "end"];
    let mut rig = Rig::at("human,human,-,human", position, &[&others[..], &capture].concat());
    let recap = rig.table().recap;
    assert_eq!(recap.iter().map(|harm| harm.by).collect::<Vec<_>>(), [Green, Blue]);
    assert!(matches!(recap[0].event, Event::Stole { card: None, .. }), "the screen is shared");
    assert!(matches!(recap[1].event, Event::Hit { cause: Cause::Captured, .. }));
    rig.choose(Red, "roll").unwrap();
    assert_eq!(rig.table().recap, []);
}

#[test]
fn only_harm_to_another_seat_and_what_may_reach_the_goal_get_the_countdown() {
    let cases = [
        ("T3", "roll_again", "play roll_again", false),
        ("T3", "speedboost", "play speedboost", false),
        ("T44", "speedboost", "play speedboost", true),
        ("T3", "bomb", "play bomb T3", false),
        ("T20", "bomb", "play bomb T20", true),
        ("T3", "thief", "play thief yellow", true),
        ("T3", "suction", "play suction", true),
        ("T3", "crossover", "play crossover", true),
        ("T3", "six", "roll; die 1; play six", false),
        ("T15", "six", "roll; die 1; play six", true),
        ("T3", "hop", "roll; die 6; move T3 T9; pass; draw; card hop", false),
        ("T20", "hop", "roll; die 1; move T20 T21", true),
        ("T3", "roll_again", "play roll_again; play nope", true),
    ];
    for (piece, card, actions, is_weighty) in cases {
        let position = format!(
            "red rear front left {piece} hand:{card},rocket / yellow rear front left T21 hand:nope,arrest / turn red"
        );
        let rig = Rig::at("human,-,human,-", &position, &Vec::from_iter(actions.split("; ")));
        let Topic::Answers(length) = rig.topic() else { panic!("{actions}: {:?}", rig.topic()) };
        assert_eq!(matches!(length, AnswerLength::Ring(_)), is_weighty, "{piece}: {actions}");
    }
}

#[test]
fn a_guest_has_time_to_find_a_card_for_a_roll_that_moves_nothing() {
    let mut rig = lost_roll_with_guests("six", "hop", &[Red]);
    rig.until(|rig| rig.seen(Screen::Guest(Red)).question.topic == Topic::LostRoll(Red));
    assert!(rig.until_settled() >= 2.5);
}

#[test]
fn one_key_lets_a_computers_action_go_for_all() {
    let mut rig = arrest("easy,human,human,-", "hop", "hop");
    rig.send(Command::GoOn(rig.ticket()));
    assert!(rig.until_settled() < 0.5);
}

#[test]
fn a_computers_move_is_twice_as_fast_unless_it_harms_a_human() {
    let seconds = |seats, blue| {
        let position =
            format!("red yard yard yard T3 / green yard yard yard T30 / blue yard yard yard {blue} / turn red");
        let mut rig = Rig::of(record("classic", seats, &position, &["roll"], UndoMode::Off));
        let ticket = rig.ticket();
        rig.chance(ticket, Action::Die(Face::new(5).unwrap())).unwrap();
        rig.until(|rig| rig.actions().len() == 3);
        let news: Vec<_> = rig.take_news().for_screen(Screen::Table).collect();
        let of_move = |news| match news {
            News::Happened(timed) if matches!(timed.event, Event::Moved { .. }) => Some(timed.seconds),
            _ => None,
        };
        news.into_iter().find_map(of_move).unwrap()
    };
    let usual = seconds("easy,easy,-,easy", "T40");
    assert_eq!(seconds("easy,easy,-,human", "T40"), usual / 2.0);
    assert_eq!(seconds("easy,human,-,easy", "T8"), usual / 2.0);
    assert_eq!(seconds("easy,easy,-,human", "T8"), usual);
}

#[test]
fn one_press_puts_all_of_a_bombs_victims_to_bed() {
    let position =
        "red rear front left T20 hand:bomb / green rear front T19 T21 / yellow rear front T18 T22 / turn red";
    let mut rig = Rig::at("human,easy,easy,-", position, &["play bomb T20", "pass", "pass"]);
    rig.until(|rig| rig.table().question.may_bed_all);
    rig.send(Command::BedAll(rig.ticket(), Red));
    assert_ne!(rig.record().game().table().phase(), Phase::Bed);
    assert!(rig.actions().iter().filter(|action| action.starts_with("bed")).count() >= 4);
}

#[test]
fn nobody_watches_computers_play_for_places() {
    let position = "red L5 goal goal goal / green rear front left T20 hand:nope / yellow rear front T9 T30 hand:bomb \
                    / blue rear front left right / turn red";
    let mut rules = RuleSet::shipped("extreme").unwrap().rules().clone();
    rules.options.play_on = true;
    let rules = Arc::new(RuleSet::new(rules).unwrap());
    let start = Position::parse(position, &rules).ok();
    let record = Record::new(rules, "human,easy,easy,easy".parse().unwrap(), 1, start, UndoMode::Off);
    let mut rig = Rig::of(record.unwrap()).with_guests(&[Red]);
    rig.choose(Red, "roll").unwrap();
    let ticket = rig.ticket();
    rig.chance(ticket, Action::Die(Face::new(1).unwrap())).unwrap();
    rig.until(|rig| rig.topic() == Topic::Nothing && !rig.offers(Screen::Guest(Red)).is_empty());
    rig.choose(Red, "move L5 goal").unwrap();
    rig.until(|rig| rig.is_playing_out() && rig.table().showing.is_idle);
    let began = rig.now;
    while rig.record().result().is_none() {
        let elapsed = rig.next_wake().unwrap_or_default();
        rig.step(elapsed);
    }
    assert_eq!(rig.now, began);
}
