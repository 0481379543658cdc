//! Other boards, two dice, moves that are owed, and duties.

use std::{sync::Arc, time::Duration};

use ludo_ai::HURRY_AFTER_TURNS;
use ludo_rules::{
    Action,
    Colour::{Green, Red, Yellow},
    Event, Face, Obstacle, RuleSet, Validate,
};
use ludo_table::{Command, Order, Record, Remark, Screen, Speed, Topic, UndoMode};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use crate::rig::{Rig, record};

const RACE: &str = "red yard yard T3 T17 / yellow yard yard yard T8 / turn red";

fn table(rules: &str, position: &str, actions: &[&str]) -> Rig {
    Rig::of(record(rules, "human,-,human,-", position, actions, UndoMode::Free))
}

/// The two dice, with a used one in brackets.
fn dice(rig: &Rig) -> String {
    let show = |die: ludo_table::Number| if die.is_spent { format!("({})", die.face) } else { die.face.to_string() };
    rig.table().two_dice().map(|both| both.map(show).join(" ")).unwrap_or_default()
}

#[test]
fn one_press_throws_both_dice_and_they_are_shown_together() {
    let mut rig = table("two-dice", RACE, &[]);
    rig.choose(Red, "roll").unwrap();
    rig.until(|rig| rig.topic() == Topic::Turn(Red));
    let shown: Vec<_> = rig.table().log.iter().filter_map(|told| told.event()).collect();
    assert!(matches!(shown[..], [Event::RolledTwo { .. }]), "{shown:?}");
}

#[test]
fn two_dice_that_move_nothing_take_one_press_and_under_two_and_a_half_seconds() {
    let mut rig = table("two-dice", "red yard yard yard yard / yellow yard yard yard yard / turn red", &[]);
    rig.choose(Red, "roll").unwrap();
    for face in [Face::ALL[1], Face::ALL[3]] {
        let ticket = rig.ticket();
        rig.chance(ticket, Action::Die(face)).unwrap();
    }
    assert!((1.8..2.5).contains(&rig.until(|rig| rig.topic() == Topic::Turn(Yellow))));
}

#[test]
fn the_numbers_that_are_left_outlast_a_save_an_undo_and_a_replay() {
    let mut rig = table("two-dice", RACE, &["roll", "die 5", "die 3", "move T17 T22 by 5"]);
    assert_eq!([dice(&rig), dice(&rig.reopened())], ["(5) 3", "(5) 3"]);
    rig.order(Order::Undo).unwrap();
    assert_eq!(dice(&rig), "5 3");
    rig.choose(Red, "move T3 T6 by 3").unwrap();
    assert_eq!(dice(&rig), "5 (3)");
    rig.order(Order::Replay(3)).unwrap();
    assert_eq!(dice(&rig), "5 3");

    assert_eq!(dice(&table("two-dice", RACE, &["roll", "die 2", "die 2", "move T3 T5"])), "(2) 2");
    assert_eq!(dice(&table("two-dice", RACE, &["roll", "die 2", "die 2", "move T3 T5", "move T5 T7"])), "");
}

#[test]
fn a_game_that_is_saved_between_two_real_dice_asks_for_the_second() {
    let mut rig = table("two-dice", RACE, &["roll", "die 5"]).reopened().with(|settings| settings.real_dice = true);
    assert_eq!(rig.topic(), Topic::RealDie(Red));
    rig.send(Command::Enter(rig.ticket(), Face::SIX));
    assert_eq!(dice(&rig), "5 6");
}

#[test]
fn a_move_that_no_die_shows_is_told() {
    let position = "red T3 T20 L4 goal / yellow yard yard yard T8 / turn red";
    let steps = |actions| table("parchis", position, actions).reopened().table().unusual_steps();
    assert_eq!(steps(&["roll", "die 5"]), None);
    assert_eq!(steps(&["roll", "die 6"]), Some(7));
    assert_eq!(steps(&["roll", "die 5", "move T3 T8"]), Some(20));
    assert_eq!(steps(&["roll", "die 4", "move L4 goal"]), Some(10));
}

#[test]
fn a_move_that_is_made_for_a_human_names_the_duty_that_left_no_other() {
    let automatic = |actions| {
        let mut rig = table("german", RACE, actions).with(|settings| settings.auto_move = true);
        rig.until_settled();
        rig
    };
    let mut rig = automatic(&["roll", "die 2", "move T3 T5", "roll", "die 1", "move T8 T9", "roll", "die 6"]);
    assert_eq!(rig.remarks(), [Remark::Obliged(Red, Obstacle::MustEnter)]);
    rig.order(Order::Undo).unwrap();
    assert_eq!(rig.remarks(), [Remark::Undone(Red)]);

    let only_piece = automatic(&["roll", "die 2", "move T3 T5", "roll", "die 1"]);
    assert_eq!(only_piece.remarks(), []);
}

#[test]
fn a_guest_a_human_and_two_computers_play_each_rule_set_to_its_end() {
    for (seed, rules) in (0..).zip(["german", "parchis", "two-dice", "teams", "extreme-party in teams"]) {
        let mut rng = Rng::seed_from_u64(seed);
        let rig = Rig::of(record(rules, "human,human,easy,medium", "", &[], UndoMode::Fair));
        let mut rig = rig.with(|settings| settings.speed = Speed::Instant).with_guests(&[Green]);
        for round in 0.. {
            assert!(round < 30_000, "{rules} is stuck on {:?}", rig.topic());
            let wake = rig.next_wake();
            rig.step(wake.unwrap_or(Duration::ZERO));
            if rig.record().result().is_some() {
                break;
            } else if wake.is_some() || rig.pending_chance().is_some() {
                continue;
            }
            for screen in [Screen::Table, Screen::Guest(Green)] {
                let seen = rig.seen(screen);
                assert!(screen == Screen::Table || seen.is_valid(&seen.rules), "{rules}: {seen:?}");
                let offer = seen.question.offers.choose(&mut rng);
                let choice = offer.map(|offer| Command::Choose(seen.ticket, offer.seat, offer.action));
                if let Some(command) = choice.or(seen.question.may_go_on.then_some(Command::GoOn(seen.ticket))) {
                    rig.command(screen, command).unwrap();
                }
            }
        }
        assert!(rig.reopened().record() == rig.record(), "{rules}");
    }
}

#[test]
fn computers_at_a_table_hurry_out_of_a_game_that_has_stalled() {
    let rules = RuleSet::parse(include_str!("../../../../tests/tests/properties/stalls/nobody-throws.ron")).unwrap();
    let record = Record::new(Arc::new(rules), "bear,bear,bear,bear".parse().unwrap(), 1, None, UndoMode::Off).unwrap();
    let mut rig = Rig::of(record).with(|settings| settings.speed = Speed::Instant);
    while rig.record().result().is_none() {
        assert!(rig.record().turn_count() < 2 * HURRY_AFTER_TURNS, "they do not hurry");
        rig.step(rig.next_wake().unwrap_or(Duration::ZERO));
    }
    assert!(rig.record().turn_count() > HURRY_AFTER_TURNS, "the game never stalled");
}
