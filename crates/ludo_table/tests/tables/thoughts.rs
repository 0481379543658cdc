//! How long a computer thinks depends on its hand, so nobody but a lone human may be able to time it.

use std::time::Duration;

use ludo_rules::{Action, Colour::Red};
use ludo_table::{Command, Refusal, Screen, Seen, Speed, Thought, UndoMode};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use crate::rig::{Rig, TICK, record};

const BOARD: &str = "red rear T5 T20 T31 hand:arrest,nope,hop / green rear front T22 T40 hand:suction,extreme_nope,nope \
                     / yellow rear front T14 T30 hand:rocket,nope,thief / turn red";
/// The seats, and whether an onlooker is connected.
const TABLES: [(&str, bool); 3] =
    [("human,medium,human,-", false), ("human,easy,medium,-", true), ("medium,medium,easy,-", true)];

/// What an onlooker sees at each tick, when each thought takes as many ticks as `length` says.
fn watch(seats: &str, is_watched: bool, speed: Speed, mut length: impl FnMut() -> usize) -> Vec<Seen> {
    let mut rig = Rig::of(record("extreme", seats, BOARD, &[], UndoMode::Off)).with(|settings| {
        settings.is_watched = is_watched;
        settings.speed = speed;
    });
    let mut thoughts: Vec<(usize, Thought)> = Vec::new();
    let mut sights = Vec::new();
    for now in 0..1200 {
        rig.tick(TICK);
        if let Some(pending_chance) = rig.pending_chance() {
            rig.chance(pending_chance.ticket, pending_chance.decide()).unwrap();
        }
        if let Some(offer) = rig.table().question.offers.first() {
            let choice = Command::Choose(rig.ticket(), offer.seat, offer.action);
            rig.send(choice);
        }
        thoughts.extend(rig.take_thoughts().into_iter().map(|thought| (now + length(), thought)));
        for (_, thought) in thoughts.extract_if(.., |(due, _)| *due <= now) {
            let outcome = rig.computer_chose(thought.ticket, thought.seat, thought.think());
            assert!(matches!(outcome, Ok(()) | Err(Refusal::Stale)), "{outcome:?}");
        }
        sights.push(rig.seen(Screen::Onlooker));
    }
    assert!(rig.record().len() > 60, "only {} actions", rig.record().len());
    sights
}

#[test]
fn before_witnesses_a_game_runs_the_same_however_long_each_thought_takes() {
    let mut rng = Rng::seed_from_u64(1);
    for (seats, is_watched) in TABLES {
        for speed in [Speed::Normal, Speed::Instant] {
            let quick = watch(seats, is_watched, speed, || 0);
            let slow = watch(seats, is_watched, speed, || {
                let longest = *[4, 30, 5000].choose(&mut rng).unwrap();
                rng.random_range(0..longest)
            });
            let parting = quick.iter().zip(&slow).position(|(quick, slow)| quick != slow);
            assert_eq!(parting, None, "{seats} at {speed:?}");
        }
    }
}

#[test]
fn an_expert_whose_thought_never_ends_still_answers_in_time_but_a_lone_human_waits_for_it() {
    let position = "red rear front left T9 hand:arrest / green T49 T10 goal goal hand:nope / turn red";
    for is_watched in [true, false] {
        let rig = Rig::at("human,expert,-,-", position, &["play arrest green T10"]);
        let mut rig = rig.with(|settings| settings.is_watched = is_watched);
        let thought = rig.take_thoughts().pop().unwrap();
        rig.tick(Duration::from_secs(1));
        assert_eq!(rig.ticket() != thought.ticket, is_watched);
    }
}

#[test]
fn a_computers_time_begins_when_it_is_set_to_think() {
    let mut rig = Rig::at("expert,human,human,-", BOARD, &[]);
    rig.tick(Duration::from_secs(60));
    let thought = rig.take_thoughts().pop().unwrap();
    rig.tick(TICK);
    let backward = Action::parse("roll back", rig.record().rules()).unwrap();
    rig.computer_chose(thought.ticket, Red, backward).unwrap();
    rig.until_settled();
    assert_eq!(rig.actions()[0], "roll back");
}
