//! What the phone's page is told, and its files, which are in `page/site`.
//!
//! The page knows no rule and no language. All that it shows of a game is made here from a [`Seen`],
//! and `page/site/types.js` describes it for the page's type checker.

mod art;
mod choices;
mod files;
mod labels;
mod marks;
mod pieces;
mod players;
mod spotlight;
#[cfg(test)]
mod tests;

pub use files::{Asset, asset};
use ludo_look::{
    Words,
    art::{BoardLook, Picture},
    geometry::Geometry,
    palette::Palette,
    say,
};
use ludo_rules::{Action, Card, Cause, Event, RuleSet};
use ludo_table::{News, Seen, Topic};
use serde_json::{Map, Value, json};

use self::marks::{Beat, Marks};

/// Every state has them all, so they are few: some two rounds.
const LOG_LINES: usize = 24;

/// What the page needs once for each rule set.
pub fn kit(rules: &RuleSet, words: &Words) -> Value {
    let look = BoardLook::of(rules);
    let face = |card| {
        let card = rules.card(card);
        let face = json!({
            "name": words.card_name(card),
            "rank": card.effect.spec().rank,
            "line": words.card_line(card),
            "rule": format!("{}. {}", words.timing(card.effect), words.card_rule(card)),
            "picture": art::card(card.effect),
        });
        (card.id.clone(), face)
    };
    json!({
        "name": words.rules_name(&rules.rules().name),
        "side": look.geometry.side(),
        "picture_side": look.picture_side(),
        "board": Picture::Board(look).svg(&Palette::default()),
        "cards": Map::from_iter(rules.deck().kinds().map(face)),
        "rules": words.rules_in_force(rules),
    })
}

/// What the page needs beside a state. `news` is what has happened since its last.
pub fn extras(seen: &Seen, news: &[News], words: &Words) -> Value {
    let (geometry, question) = (Geometry::of(&seen.rules), &seen.question);
    let beats =
        news.iter().filter_map(|news| if let News::Happened(it) = *news { Beat::of(it, geometry) } else { None });
    let hand = seen.me().map(|me| seen.hands[me].known).unwrap_or_default();
    let log = words.log(seen).take(LOG_LINES);
    let log = log.map(|(_, line)| json!({ "colour": line.colour.map(|colour| colour.name()), "text": line.text }));
    let is_own_lost_roll = seen.me().is_some_and(|me| question.topic == Topic::LostRoll(me));
    let warning = warning(seen, words);
    json!({
        "me": seen.me().map(|me| me.name()),
        "is_mine": warning.is_some() || (seen.is_live && seen.me() == Some(seen.showing.turn)),
        "title": warning.or_else(|| verdict(seen, words)).unwrap_or_else(|| words.title(seen)),
        "ask": words.pending(seen).filter(|_| !seen.is_paused && seen.held_by.is_none()).unwrap_or_else(|| words.ask(seen)),
        "notes": if seen.showing.is_idle { words.throw_notes(seen) } else { String::new() },
        "may_wait": is_own_lost_roll && question.offers.iter().any(|offer| offer.action != Action::Pass),
        "players": players::players(seen, words),
        "pieces": pieces::pawns(seen, words),
        "is_settled": seen.showing.is_up_to_date,
        "beats": Vec::from_iter(beats),
        "die": spotlight::die(seen, words),
        "hand": Vec::from_iter(hand.iter().map(|card| held(seen, words, card))),
        "choices": choices::choices(seen, words),
        "trade_asks": trade_asks(seen, words),
        "pending": Marks::of(if seen.showing.is_up_to_date { &seen.pending } else { &[] }, geometry),
        "spotlight": spotlight::spotlight(seen, words),
        "recap": words.recap(seen),
        "log": Vec::from_iter(log),
        "result": players::standings(seen, words),
    })
}

/// The title while another player is about to harm this one.
fn warning(seen: &Seen, words: &Words) -> Option<String> {
    let me = seen.me().filter(|&me| me != seen.table.turn() && seen.showing.is_up_to_date)?;
    let name = words.name(&seen.seats, seen.table.turn());
    Some(match players::threat(seen, me)? {
        Event::Hit { cause: Cause::Bombed, .. } => say!(words, "phone-threat-bomb", name = name),
        Event::Hit { cause: Cause::Arrested, .. } => say!(words, "phone-threat-arrest", name = name),
        Event::Hit { .. } => say!(words, "phone-threat-capture", name = name),
        Event::Stole { .. } => say!(words, "phone-threat-theft", name = name),
        _ => say!(words, "phone-threat-other", name = name),
    })
}

/// The title once the game is over.
fn verdict(seen: &Seen, words: &Words) -> Option<String> {
    let winner = seen.result.filter(|_| seen.showing.is_idle)?.winner()?;
    let name = words.name(&seen.seats, winner);
    Some(if seen.me() == Some(winner) { say!(words, "phone-you-win") } else { say!(words, "result-wins", name = name) })
}

fn held(seen: &Seen, words: &Words, card: Card) -> Value {
    let reason = seen.question.unplayable.iter().find(|(other, _)| *other == card);
    json!({
        "card": seen.rules.card(card).id,
        "why": reason.map(|&(_, reason)| words.unplayable(seen.rules.effect(card), reason)),
        "why_not_traded": seen.rules.is_face_up(card).then(|| say!(words, "why-not-traded")),
    })
}

/// What to say with no card chosen for a trade, with one, and so on.
fn trade_asks(seen: &Seen, words: &Words) -> Vec<String> {
    let price = |action| if let Action::Trade(trade) = action { Some(trade.cards().len()) } else { None };
    let price = seen.question.offers.iter().find_map(|offer| price(offer.action));
    price.into_iter().flat_map(|price| (0..=price).rev()).map(|count| say!(words, "ask-trade", count = count)).collect()
}
