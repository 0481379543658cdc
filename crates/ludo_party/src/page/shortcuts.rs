//! The moves that one tap makes, and the one that the page makes with none.

use ludo_rules::{Colour, Event};
use ludo_table::{Harm, Offer, Seen, Topic, needs_card};
use serde::Serialize;

/// Long enough to read the die, and to see where the piece will go.
const WAIT_MS: u32 = 900;
/// Long enough to reach for a card. It is the same for every hand, so that it gives none away.
const WAIT_WITH_CARDS_MS: u32 = 2000;

/// A move that the page makes by itself, unless its player stops it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OnlyMove {
    notation: String,
    wait_ms: u32,
}

/// Whether a tap on its piece is enough for `offer`: it is a move, and does its own side no harm.
pub fn is_one_tap(seen: &Seen, offer: &Offer) -> bool {
    let us = seen.table.side(offer.seat);
    offer.action.as_move().is_some() && !offer.outcome.iter().filter_map(victim).any(|victim| us.contains(victim))
}

/// The one thing that can be done without a card, if it is an ordinary move. One that harms anybody, or finishes, is left
/// to its player, and so is a lesson's, whose note must be read first.
pub fn only_move(seen: &Seen) -> Option<OnlyMove> {
    let offers = Vec::from_iter(seen.question.offers.iter().filter(|offer| !needs_card(offer.action)));
    let (Topic::Turn(_), [offer]) = (seen.question.topic, &offers[..]) else { return None };
    let is_momentous =
        |event: &Event| victim(event).is_some() || matches!(event, Event::Finished { .. } | Event::GameOver { .. });
    let is_ordinary = offer.action.as_move().is_some() && !offer.outcome.iter().any(is_momentous);
    (is_ordinary && !seen.is_lesson()).then(|| OnlyMove {
        notation: offer.action.notation(&seen.rules),
        wait_ms: if seen.rules.has_cards() { WAIT_WITH_CARDS_MS } else { WAIT_MS },
    })
}

fn victim(event: &Event) -> Option<Colour> {
    Harm::victim_of(*event)
}
