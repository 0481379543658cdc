//! A turning point in words.

use ludo_ai::TurningPoint;
use ludo_look::Words;
use ludo_rules::{Event, RuleSet};
use ludo_table::{Briefing, Seats, Seen, is_memorable};

use crate::say;

/// What happened at `turn`, and how the chances swung.
pub fn tell(words: &Words, seen: &Seen, game: &Briefing, turn: &TurningPoint) -> String {
    let [before, after] = [turn.before, turn.after].map(|point| words.percent(point.chances[turn.colour]));
    let name = words.name(&seen.seats, turn.colour);
    let swing = say!(words, "review-swing", name = name, before = before, after = after);
    let events = game.events(turn.actions());
    match headline(words, &seen.rules, &seen.seats, &events) {
        Some(what) => format!("{what}. {swing}"),
        None => swing,
    }
}

/// The line for the weightiest of those `events` that have one.
fn headline(words: &Words, rules: &RuleSet, seats: &Seats, events: &[Event]) -> Option<String> {
    let lines = events
        .iter()
        .filter_map(|&event| Some(((is_memorable(event), weight(event)), words.event(rules, seats, event)?.text)));
    lines.max_by_key(|(weight, _)| *weight).map(|(_, text)| text)
}

fn weight(event: Event) -> u8 {
    match event {
        Event::Finished { .. } => 5,
        Event::Hit { .. } => 4,
        Event::ThirdSix { .. } | Event::HandLost { .. } | Event::ThrowCancelled { .. } => 3,
        Event::Moved { .. } | Event::RollLost { .. } | Event::BothLost { .. } => 2,
        Event::Drew { .. } | Event::DrawCancelled { .. } | Event::Stole { .. } => 2,
        Event::CardAnnounced { .. } => 1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use ludo_ai::{Level, Simulation};

    use super::*;

    #[test]
    fn every_turn_has_a_headline() {
        let words = Words::new(ludo_look::Language::English);
        let seats: Seats = "easy,easy,easy,easy".parse().unwrap();
        for name in ["two-dice", "parchis", "extreme-short", "mischief"] {
            let rules = RuleSet::shipped(name).unwrap();
            let mut events = Vec::new();
            Simulation::full_table(&rules, Level::Easy).play(1, &mut events);
            let turns: Vec<_> = events.split_inclusive(|event| matches!(event, Event::TurnBegan { .. })).collect();
            assert!(turns.len() > 20, "{name}");
            for turn in &turns[1..turns.len() - 1] {
                let line = headline(&words, &rules, &seats, turn);
                assert!(line.is_some_and(|line| !line.is_empty()), "{name}: {turn:?}");
            }
        }
    }
}
