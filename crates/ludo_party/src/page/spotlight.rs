//! The dice beside the sentence, and the scene's chain on the board. Both follow what has been shown.

use ludo_look::{Words, say};
use ludo_rules::{Colour, Event, Face};
use ludo_scene::{Matter, Scene};
use ludo_table::{AnswerLength, Seen, Topic};
use serde::Serialize;

use super::{art, marks::PagePoint};
use crate::protocol::Named;

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageDice {
    colour: Named,
    faces: Vec<PageDie>,
    /// The length of the move at hand, if no die shows it.
    steps: Option<u8>,
    label: String,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageDie {
    picture: String,
    is_spent: bool,
}

/// What is played, drawn or thrown, with the answers to it.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Spotlight {
    card: Option<String>,
    /// What stands for it, unless it is a card that is seen.
    picture: String,
    stamps: Vec<AnswerStamp>,
    stands: bool,
    has_ring: bool,
    at: PagePoint,
    /// In cells.
    width: f32,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AnswerStamp {
    colour: Named,
    text: String,
}

/// Whose die it is, and what it shows if it has been thrown in this turn.
fn last_throw(seen: &Seen) -> (Colour, Option<Face>) {
    let throw = |event| match event {
        Event::Rolled { colour, face, .. } | Event::DieTurned { colour, face } | Event::ThrowShown { colour, face } => {
            Some((colour, Some(face)))
        }
        Event::TurnBegan { colour } => Some((colour, None)),
        _ => None,
    };
    seen.latest(throw).unwrap_or((seen.showing.turn, None))
}

pub fn dice(seen: &Seen, words: &Words) -> Option<PageDice> {
    let (colour, face) = last_throw(seen);
    let name = words.name(&seen.seats, colour);
    let won_from = seen.seats.cosmetics(colour).die;
    let die = |face, is_spent| PageDie {
        picture: art::die(won_from, face),
        is_spent: is_spent && seen.showing.is_up_to_date,
    };
    let (faces, label) = match (seen.two_dice(), face) {
        (Some(both), _) => (
            both.into_iter()
                .chain(seen.undersides().into_iter().flatten())
                .map(|one| die(Some(one.face), one.is_spent))
                .collect(),
            say!(words, "log-rolled", name = name, face = words.faces(both.map(|one| one.face))),
        ),
        (_, Some(face)) => (vec![die(Some(face), false)], say!(words, "log-rolled", name = name, face = face.pips())),
        _ => (vec![die(None, false)], say!(words, "title-turn", name = name)),
    };
    let steps = if seen.showing.is_idle { seen.unusual_steps() } else { None };
    seen.is_live.then_some(PageDice { colour: Named(colour), faces, steps, label })
}

/// No card flies about on the page, so a draw and a theft are shown here too.
pub fn spotlight(seen: &Seen, scene: &Scene, words: &Words) -> Option<Spotlight> {
    let chain = scene.chain.as_ref()?;
    let place = scene.chain_place?;
    let (card, picture) = match chain.matter {
        Matter::Card(play) => (Some(play.card), art::CARD_BACK.into()),
        Matter::Draw(card) | Matter::Theft(card) => (card, art::CARD_BACK.into()),
        Matter::Throw(face) => (None, art::die(seen.seats.cosmetics(chain.player).die, Some(face?))),
    };
    let stamp = |&(colour, card)| AnswerStamp {
        colour: Named(colour),
        text: say!(words, "phone-answer", card = words.card(&seen.rules, card)),
    };
    Some(Spotlight {
        card: card.map(|card| seen.rules.card(card).id.clone()),
        picture,
        stamps: chain.answers.iter().map(stamp).collect(),
        stands: chain.stands(),
        has_ring: matches!(seen.question.topic, Topic::Answers(AnswerLength::Ring(_) | AnswerLength::UntilConfirmed)),
        at: PagePoint::new(scene.framing.lens.unproject(place.centre)),
        width: place.width,
    })
}
