//! The die, and what is played, drawn or thrown in the middle of the table. Both follow what has been shown.

use ludo_look::{Words, say};
use ludo_rules::{Card, Colour, Event, Face};
use ludo_table::{AnswerLength, LogEntry, Seen, Topic};
use serde::Serialize;

use super::art;

#[derive(PartialEq, Serialize)]
pub struct Die {
    colour: &'static str,
    faces: Vec<Pips>,
    steps: Option<u8>,
    label: String,
}

#[derive(PartialEq, Serialize)]
struct Pips {
    picture: String,
    is_spent: bool,
}

#[derive(PartialEq, Serialize)]
pub struct Spotlight {
    card: Option<String>,
    picture: String,
    stamps: Vec<Stamp>,
    stands: bool,
    has_ring: bool,
}

#[derive(PartialEq, Serialize)]
struct Stamp {
    colour: &'static str,
    text: String,
}

/// Whose die it is, and what it shows if it has been thrown in this turn.
fn last_throw(seen: &Seen) -> (Colour, Option<Face>) {
    let throw = |event| match event {
        Event::Rolled { colour, face, .. } | Event::DieTurned { colour, face } => Some((colour, Some(face))),
        Event::TurnBegan { colour } => Some((colour, None)),
        _ => None,
    };
    seen.latest(throw).unwrap_or((seen.showing.turn, None))
}

pub fn die(seen: &Seen, words: &Words) -> Option<Die> {
    let (colour, face) = last_throw(seen);
    let name = words.name(&seen.seats, colour);
    let pips = |picture, is_spent| Pips { picture, is_spent: is_spent && seen.showing.is_up_to_date };
    let (faces, label) = match (seen.two_dice(), face) {
        (Some(dice), _) => (
            dice.map(|die| pips(art::die(die.face), die.is_spent)).into(),
            say!(words, "log-rolled", name = name, face = words.faces(dice.map(|die| die.face))),
        ),
        (_, Some(face)) => {
            (vec![pips(art::die(face), false)], say!(words, "log-rolled", name = name, face = face.pips()))
        }
        _ => (vec![pips(art::DIE_IN_HAND.into(), false)], say!(words, "title-turn", name = name)),
    };
    let steps = seen.unusual_steps().filter(|_| seen.showing.is_idle);
    seen.is_live.then_some(Die { colour: colour.name(), faces, steps, label })
}

pub fn has_ring(seen: &Seen) -> bool {
    matches!(seen.question.topic, Topic::Answers(AnswerLength::Ring(_) | AnswerLength::UntilConfirmed))
}

pub fn spotlight(seen: &Seen, words: &Words) -> Option<Spotlight> {
    if seen.showing.is_idle && seen.table.round().is_none() {
        return None;
    }
    let (mut stamps, has_ring) = (Vec::new(), has_ring(seen));
    let events =
        seen.log.iter().rev().filter_map(|&told| if let LogEntry::Event(event) = told { Some(event) } else { None });
    // From the latest event back through the answers, to what they answer.
    for event in events {
        let (card, picture): (Option<Card>, _) = match event {
            Event::Answered { colour, card } => {
                let text = say!(words, "phone-answer", card = words.card(&seen.rules, card));
                stamps.insert(0, Stamp { colour: colour.name(), text });
                continue;
            }
            Event::CardSettled { .. } | Event::ThrowCancelled { .. } | Event::DrawCancelled { .. } => continue,
            Event::CardAnnounced { play, .. } => (Some(play.card), art::CARD_BACK.into()),
            Event::DrawAnnounced { card, .. } | Event::Stole { card, .. } => (card, art::CARD_BACK.into()),
            Event::ThrowAnnounced { .. } | Event::Rolled { .. } if has_ring || !stamps.is_empty() => {
                (None, art::die(last_throw(seen).1?))
            }
            _ => return None,
        };
        let card = card.map(|card| seen.rules.card(card).id.clone());
        return Some(Spotlight { card, picture, stands: stamps.len().is_multiple_of(2), stamps, has_ring });
    }
    None
}
