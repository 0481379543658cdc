//! The listed actions are the legal ones, and notation can say them and every position.

use std::collections::HashSet;

use ludo_rules::{Action, Decider, Event, Game, Move};
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::{Played, for_each_step};

#[test]
fn someone_has_an_action_until_the_game_is_over() {
    let mut ended = 0;
    for_each_step(12, |Played { rules, after, .. }, _| {
        let is_over = after.result().is_some();
        assert_eq!(after.actions(rules).is_empty(), is_over);
        assert_eq!(after.decider() == Decider::Nobody, is_over);
        if let Decider::Player(colour) = after.decider() {
            assert!(after.table().players().contains(colour), "{colour} has finished, but is asked");
        }
        ended += u32::from(is_over);
    });
    assert!(ended > 0);
}

#[test]
fn every_listed_action_applies_and_has_a_text_of_its_own() {
    for_each_step(4, |Played { rules, before, .. }, _| {
        let mut texts = HashSet::new();
        for action in &before.actions(rules) {
            let text = action.notation(rules);
            assert_eq!(Action::parse(&text, rules), Ok(action));
            assert_eq!({ *before }.apply(rules, action, &mut ()), Ok(()), "{text}");
            assert!(texts.insert(text));
        }
    });
}

#[test]
fn no_other_action_applies_or_changes_anything() {
    let mut seen = Vec::new();
    for_each_step(4, |Played { rules, before, action, .. }, random| {
        seen.push(*action);
        let mut candidates: Vec<_> = seen[seen.len().saturating_sub(500)..].sample(random, 4).copied().collect();
        if let Some(step) = action.as_move() {
            let to = rules.board().places().choose(random).unwrap();
            candidates.extend([Move { all: !step.all, ..step }, Move { to, ..step }, step].map(Action::Move));
        }
        let listed = before.actions(rules);
        for other in candidates.into_iter().filter(|other| !listed.contains(other)) {
            let mut game = *before;
            let mut events = Vec::new();
            assert!(game.apply(rules, other, &mut events).is_err(), "{other:?}");
            assert_eq!((game, events), (*before, Vec::new()));
        }
    });
}

#[test]
fn a_position_survives_writing_and_reading() {
    for_each_step(12, |Played { rules, events, after, .. }, _| {
        if matches!(events.last(), Some(Event::TurnBegan { .. } | Event::GameOver { .. })) {
            assert_eq!(Game::parse(&after.position().notation(rules), rules), Ok(*after));
        }
    });
}

#[test]
fn listening_to_events_changes_nothing() {
    for_each_step(4, |&Played { rules, mut before, action, after, .. }, _| {
        before.apply_offered(rules, action, &mut ());
        assert_eq!(before, after);
    });
}
