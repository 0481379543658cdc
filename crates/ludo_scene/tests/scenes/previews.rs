//! When nobody answers, what happens is what the preview said, up to the first die or draw.

use ludo_look::geometry::Geometry;
use ludo_rules::{Action, Cause, Event, Game, Phase, Place, RuleSet};
use ludo_scene::{Intent, Mark, preview};
use ludo_table::Topic;
use rand::seq::IndexedRandom;

use crate::games::{Moment, Random, for_each_moment};

/// What the real game does from here if all pass, and any bedrooms are chosen at random.
fn what_happens(rules: &RuleSet, mut game: Game, first: Option<Action>, random: &mut Random) -> Vec<Event> {
    let mut events = Vec::new();
    if let Some(action) = first {
        game.apply(rules, action, &mut events).unwrap();
    }
    loop {
        let action = match game.table().phase() {
            Phase::Answers(_) => Action::Pass,
            Phase::Bed => *game.actions(rules).choose(random).unwrap(),
            _ => return events,
        };
        game.apply(rules, action, &mut events).unwrap();
    }
}

/// All but the ways to bedrooms, and the cards that change hands, which a screen may not know.
fn foreseeable(events: &[Event]) -> Vec<Event> {
    let is_foreseeable = |event: &&Event| match event {
        Event::SentHome { to, .. } => !to.is_bedroom(),
        _ => !matches!(event, Event::Drew { .. } | Event::DrawCancelled { .. } | Event::HandLost { .. }),
    };
    events.iter().filter(is_foreseeable).copied().collect()
}

/// Every move of `events` has a path among `marks`, and just their victims are marked. Gives the number of victims.
fn assert_marked(moment: &Moment, marks: &[Mark], events: &[Event]) -> usize {
    let geometry = Geometry::of(&moment.seen.rules);
    let mut victims = Vec::new();
    for &event in events {
        match event {
            Event::Moved { route, .. } => {
                let end = geometry.centre(route.colour, route.to);
                let is_its_path = |mark: &Mark| match mark {
                    Mark::Path { colour, steps, leap, .. } => {
                        *colour == route.colour && leap.or(steps.last().copied()) == Some(end)
                    }
                    _ => false,
                };
                assert!(marks.iter().any(is_its_path), "{route:?} is not among {marks:?}");
            }
            Event::Hit { cause: Cause::Repelled, .. } => {}
            Event::Hit { colour, count, .. } => victims.extend(std::iter::repeat_n(colour, count.into())),
            Event::Cupped { colour, .. } => victims.push(colour),
            _ => {}
        }
    }
    let marked = |mark: &Mark| if let Mark::Victim(id) = mark { Some(id.colour) } else { None };
    let mut marked: Vec<_> = marks.iter().filter_map(marked).collect();
    marked.sort();
    victims.sort();
    assert_eq!(marked, victims, "{events:?}");
    victims.len()
}

#[test]
fn a_choice_does_what_its_preview_said() {
    let mut victims = 0;
    let mut turns_after_a_bedroom = 0;
    for_each_moment(2500, |moment, random| {
        let Moment { seen, shown, game } = *moment;
        let Topic::Turn(_) = seen.question.topic else { return };
        for choices in moment.random_way(random) {
            for choice in choices.choices() {
                let Intent::Act(_, action) = choice.intent else { continue };
                if matches!(action, Action::Trade(_)) {
                    continue;
                }
                let events = what_happens(&seen.rules, game, Some(action), random);
                assert_eq!(foreseeable(&Vec::from_iter(choice.events())), foreseeable(&events), "{action:?}");
                victims += assert_marked(moment, &preview(seen, shown, choice), &events);
                let is_to_bed = |event: &&Event| matches!(event, Event::SentHome { to, .. } if *to != Place::YARD);
                let mut after_bed = events.iter().skip_while(|event| !is_to_bed(event));
                turns_after_a_bedroom += usize::from(after_bed.any(|event| matches!(event, Event::TurnBegan { .. })));
            }
        }
    });
    assert!(victims > 100 && turns_after_a_bedroom > 10, "{victims} victims, {turns_after_a_bedroom} after a bedroom");
}

#[test]
fn a_rival_sees_all_that_will_happen_before_answering() {
    let mut victims = 0;
    for_each_moment(2500, |moment, random| {
        let Moment { seen, game, .. } = *moment;
        if seen.table.round().is_some() && seen.showing.is_up_to_date {
            let scene = moment.scene(&moment.random_way(random)[0], None, moment.framings()[0]);
            victims += assert_marked(moment, &scene.marks, &what_happens(&seen.rules, game, None, random));
        }
    });
    assert!(victims > 30, "{victims}");
}
