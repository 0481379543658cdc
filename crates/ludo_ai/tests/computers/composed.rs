//! Composed cards, of which the computers know only what the engine tells them.

use std::collections::BTreeSet;

use ludo_ai::{Level, Simulation};
use ludo_rules::{Colour, Event, Game};

use crate::{best::assert_best, shipped};

const THINKERS: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Expert];

#[track_caller]
fn assert_plays(red: &str, green: &str, actions: &[&str], best: &str) {
    assert_best(THINKERS, "mischief", &format!("red {red} / green {green} / turn red"), actions, best);
}

#[test]
fn a_number_is_chosen_for_a_capture_and_a_gamble_is_not_taken_on_the_last_square() {
    assert_plays("rear front left T8 hand:tiptoe", "rear front left T10", &[], "play tiptoe T8 2");
    assert_plays("rear front left L5 hand:gamble", "rear front left T20", &[], "roll");
}

#[test]
fn a_swap_is_made_only_where_it_gains() {
    assert_plays("rear front T3 goal hand:swap", "rear front T48 goal", &[], "play swap T3 green T48");
    assert_plays("rear front left T48 hand:swap", "rear front left T3", &[], "roll");
}

#[test]
fn prisoners_are_freed_and_a_ruinous_swap_is_noped() {
    assert_plays("rear prison prison T20 hand:jailbreak", "rear front left T40", &[], "play jailbreak");
    let position = "red rear front T48 goal hand:nope / green rear front T3 goal hand:swap / turn green";
    assert_best(THINKERS, "mischief", position, &["play swap T3 red T48"], "play nope");
}

#[test]
fn every_level_plays_every_card_of_the_second_deck() {
    let rules = shipped("mischief");
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let table = Simulation::full_table(&rules, level);
        let mut events = Vec::new();
        (0..30).for_each(|seed| assert!(table.play(seed, &mut events).is_some()));
        let mut unplayed: BTreeSet<_> = rules.deck().kinds().map(|card| &rules.card(card).id).collect();
        for event in events {
            if let Event::CardAnnounced { play: ludo_rules::Play { card, .. }, .. } | Event::Answered { card, .. } =
                event
            {
                unplayed.remove(&rules.card(card).id);
            }
        }
        assert_eq!(unplayed, BTreeSet::new(), "{level}");
    }
}

#[test]
fn hands_are_passed_by_one_who_gains_cards_whatever_those_are() {
    let rules = shipped("mischief");
    for (level, theirs) in
        THINKERS.iter().flat_map(|level| ["nope,nope,nope,swap", "alarm,alarm,jailbreak,nap"].map(|hand| (level, hand)))
    {
        let position =
            format!("red rear front left T5 hand:whirlwind / green rear front left T20 hand:{theirs} / turn red");
        let view = Game::parse(&position, &rules).unwrap().view(&rules, Colour::Red);
        assert_eq!(level.choose(&rules, &view, 1).unwrap().notation(&rules), "play whirlwind", "{level}");
    }
}
