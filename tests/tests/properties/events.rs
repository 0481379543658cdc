//! Events, coins, traps and rounds are all told, and a turn's first position holds all of them.

use std::collections::HashSet;

use ludo_rules::{Action, Event, Game, PerColour, Phase, Position, Trigger};

use crate::{Played, for_each_step};

#[test]
fn the_events_account_for_every_coin_trap_and_round() {
    let mut counts = [0; 3];
    for_each_step(6, |Played { before, events, after, .. }, _| {
        let Position { mut coins, mut traps, mut monster, round_count, .. } = before.position();
        let mut round = round_count.map(|round| round.number);
        for &event in events {
            match event {
                Event::CoinsChanged { colour, before, after, .. } => {
                    assert_eq!(std::mem::replace(&mut coins[colour], after), before);
                    counts[0] += 1;
                }
                Event::TrapLeft { trap, .. } => traps.add(trap),
                Event::MonsterMoved { from, to } => assert_eq!(monster.replace(to), Some(from)),
                Event::TrapSprung { trap, stays, .. } => {
                    assert_eq!(traps.on(trap.square), Some(trap));
                    if !stays {
                        traps.remove(trap.square);
                    }
                    counts[1] += 1;
                }
                Event::RoundBegan { number } => {
                    assert_eq!(round.replace(number), Some(number - 1));
                    counts[2] += 1;
                }
                _ => {}
            }
        }
        let table = after.table();
        assert_eq!(coins, PerColour::from_fn(|colour| table.coins(colour)));
        assert_eq!(monster, table.monster());
        assert_eq!((traps, round), (table.traps(), table.round_count().map(|round| round.number)));
    });
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn a_turn_begins_as_its_position_says_before_any_of_its_events() {
    let mut with_events = 0;
    for_each_step(6, |Played { rules, events, after, .. }, _| {
        if events.iter().any(|event| matches!(event, Event::TurnBegan { .. })) {
            assert!(matches!(events.last(), Some(Event::TurnBegan { .. })));
            assert_eq!(Game::parse(&after.position().notation(rules), rules).as_ref(), Ok(after));
            with_events += usize::from(after.table().phase() == Phase::TurnStart);
        }
    });
    assert!(with_events > 1000, "only {with_events} turns began with events");
}

#[test]
fn every_kind_of_event_happens_and_nobody_throws_in_a_borrowed_turn() {
    let mut kinds = HashSet::new();
    let mut borrowed = 0;
    for_each_step(6, |Played { rules, action, before, events, .. }, _| {
        let table = before.table();
        if table.turn() != table.turn_owner() {
            assert!(table.happening().is_some());
            assert!(!matches!(action, Action::Roll(_) | Action::Move(_) | Action::Trade(_) | Action::End));
            borrowed += 1;
        }
        for event in events {
            if let Event::EventFired { index, .. } = *event {
                kinds.insert(rules.options().events[usize::from(index)].trigger.name());
            }
        }
    });
    assert_eq!(kinds.len(), Trigger::ALL.len());
    assert!(borrowed > 100, "only {borrowed} actions were in a borrowed turn");
}
