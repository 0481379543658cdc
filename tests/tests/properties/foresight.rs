//! What the engine tells the computers and the table beforehand is what it then does.

use ludo_rules::{Action, Cause, Decider, Event, Role, Target, TargetKind, Timing, Way};

use crate::{Played, for_each_step};

#[test]
fn a_round_asks_just_those_of_its_asking_order_and_in_that_order() {
    let mut rounds = 0;
    for_each_step(4, |Played { rules, before, action, after, .. }, _| {
        let is_under_way = *action == Action::Pass && before.table().round() == after.table().round();
        let Some(round) = after.table().round().filter(|_| !is_under_way) else { return };
        let mut game = *after;
        let mut asked = Vec::new();
        while game.table().round() == Some(round) {
            asked.push(game.decider());
            game.apply_offered(rules, Action::Pass, &mut ());
        }
        assert_eq!(asked, after.table().asking_order(round).map(Decider::Player).collect::<Vec<_>>());
        rounds += 1;
    });
    assert!(rounds > 0);
}

#[test]
fn a_throw_captures_just_those_who_are_not_protected() {
    let mut outcomes = [0, 0];
    for_each_step(12, |Played { rules, before, events, .. }, _| {
        let Some(&Event::Moved { route, .. }) =
            events.first().filter(|_| before.table().steps_to_come(rules).next().is_none())
        else {
            return;
        };
        let is_repelled = events.iter().any(|event| matches!(event, Event::Hit { cause: Cause::Repelled, .. }));
        let Some(square) = route.to.square().filter(|_| !is_repelled) else { return };
        // The steps of a square, a trap or an event may follow, and have victims of their own.
        let begins_steps = |event: &Event| {
            matches!(event, Event::SquareFired { .. } | Event::TrapSprung { .. } | Event::EventFired { .. })
        };
        let events = events.split(begins_steps).next().unwrap();
        let table = before.table();
        // On a full square, entering captures whoever must make room.
        if rules.options().two_to_a_square && route.way == Way::Entry {
            return;
        }
        let prey = table.seats().iter().filter(|&other| table.may_capture(rules, route.colour, other));
        for other in prey.filter(|&other| table.pieces(other).count_at(route.to) > 0) {
            let is_protected = match route.way {
                Way::Entry if !route.jumps() => table.is_protected_from_entry(rules, other, square),
                _ => table.is_protected(rules, other, square),
            };
            assert_ne!(
                is_protected,
                events.iter().any(|it| matches!(*it, Event::Hit { colour, .. } if colour == other))
            );
            outcomes[usize::from(is_protected)] += 1;
        }
    });
    assert!(!outcomes.contains(&0), "{outcomes:?}");
}

#[test]
fn a_card_is_played_as_its_row_in_the_table_says() {
    for_each_step(4, |Played { rules, before, .. }, _| {
        for action in &before.actions(rules) {
            let Action::Play(play) = action else { continue };
            let spec = rules.effect(play.card).spec();
            let is_aimed_so = match spec.target {
                // Its notation is read by what its recipe chooses, and another test reads that back.
                _ if rules.card(play.card).recipe.is_some() => true,
                TargetKind::Nothing => play.target == Target::None,
                TargetKind::OwnPiece => matches!(play.target, Target::Own { all: false, .. }),
                TargetKind::OwnPieceOrTower => matches!(play.target, Target::Own { .. }),
                TargetKind::TheirPieces => matches!(play.target, Target::Theirs(..)),
                TargetKind::Opponent => matches!(play.target, Target::Player(_)),
            };
            let is_timed_so = match spec.role {
                Role::AddsThrow | Role::Strikes => {
                    matches!(spec.timing, Timing::BeforeThrow | Timing::OwnTurn | Timing::After(_))
                }
                Role::ShapesThrow => spec.timing == Timing::BeforeThrow,
                Role::TurnsDie => spec.timing == Timing::AfterDie,
                Role::ReplacesThrow => spec.timing == Timing::InsteadOfThrow,
                Role::King | Role::Ace => spec.timing == Timing::Answer,
                Role::Burden => false,
            };
            assert!(is_aimed_so && is_timed_so, "{spec:?} at {:?}", play.target);
        }
    });
}
