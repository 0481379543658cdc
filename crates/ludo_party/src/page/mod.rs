//! What the phone's page is told. Its files are in `ludo_net`'s `page/site`.
//!
//! The page knows no rule and no language. All that it shows of a game is made here from a [`Seen`],
//! and `page/site/types.js` describes it for the page's type checker.

#![expect(missing_docs, reason = "the page's own types describe these")]

pub mod art;
mod choices;
mod hold_up;
mod kit;
mod labels;
mod marks;
mod pieces;
mod players;
mod spotlight;
#[cfg(test)]
mod tests;

pub use hold_up::{HoldUp, hold_up};
pub use kit::kit;
pub use labels::labels;
use ludo_look::{Words, geometry::Geometry, say};
use ludo_rules::{Action, Card, Cause, Event};
use ludo_table::{News, Seen, Topic};
pub use players::usual_faces;
use serde::Serialize;

use self::{
    choices::Choice,
    marks::{Beat, Marks},
    pieces::Pawn,
    players::{Faces, Player, Standing},
    spotlight::{Die, Spotlight},
};

/// Some five rounds.
const LOG_LINES: usize = 60;

/// What the page needs beside a state.
#[derive(PartialEq, Serialize)]
pub struct Page {
    me: Option<&'static str>,
    is_mine: bool,
    title: String,
    ask: String,
    notes: String,
    may_wait: bool,
    players: Vec<Player>,
    pieces: Vec<Pawn>,
    is_settled: bool,
    beats: Vec<Beat>,
    die: Option<Die>,
    hand: Vec<Held>,
    choices: Vec<Choice>,
    trade_asks: Vec<String>,
    pending: Marks,
    spotlight: Option<Spotlight>,
    recap_title: String,
    recap: Vec<String>,
    log: Vec<LogLine>,
    result: Option<Vec<Standing>>,
}

#[derive(PartialEq, Serialize)]
struct Held {
    card: String,
    why: Option<String>,
    why_not_traded: Option<String>,
}

#[derive(PartialEq, Serialize)]
struct LogLine {
    colour: Option<&'static str>,
    text: String,
}

impl Page {
    /// `news` is what has happened since the last. The log is told only to a page that `reads_log`.
    pub fn new(seen: &Seen, news: &[News], faces: &Faces, reads_log: bool, words: &Words) -> Self {
        let (geometry, question) = (Geometry::of(&seen.rules), &seen.question);
        let beats = |news: &News| if let News::Happened(it) = *news { Beat::of(it, geometry) } else { Vec::new() };
        let hand = seen.me().map(|me| seen.hands[me].known).unwrap_or_default();
        let is_own_lost_roll = seen.me().is_some_and(|me| question.topic == Topic::LostRoll(me));
        let warning = warning(seen, words);
        let pending = words.pending(seen).filter(|_| !seen.is_paused && seen.held_by.is_none());
        Self {
            me: seen.me().map(|me| me.name()),
            is_mine: warning.is_some() || (seen.is_live && seen.me() == Some(seen.showing.turn)),
            title: warning.or_else(|| verdict(seen, words)).unwrap_or_else(|| words.title(seen)),
            ask: pending.unwrap_or_else(|| words.ask(seen)),
            notes: if seen.showing.is_idle { words.throw_notes(seen) } else { String::new() },
            may_wait: is_own_lost_roll && question.offers.iter().any(|offer| offer.action != Action::Pass),
            players: players::players(seen, faces, words),
            pieces: pieces::pawns(seen, words),
            is_settled: seen.showing.is_up_to_date,
            beats: news.iter().flat_map(beats).collect(),
            die: spotlight::die(seen, words),
            hand: hand.iter().map(|card| held(seen, words, card)).collect(),
            choices: choices::choices(seen, faces, words),
            trade_asks: trade_asks(seen, words),
            pending: Marks::of(if seen.showing.is_up_to_date { &seen.pending } else { &[] }, geometry),
            spotlight: spotlight::spotlight(seen, words),
            recap_title: words.recap_title(seen),
            recap: words.recap(seen),
            log: if reads_log { log(seen, words) } else { Vec::new() },
            result: players::standings(seen, faces, words),
        }
    }
}

fn log(seen: &Seen, words: &Words) -> Vec<LogLine> {
    let lines = words.log(seen).take(LOG_LINES);
    lines.map(|(_, line)| LogLine { colour: line.colour.map(|colour| colour.name()), text: line.text }).collect()
}

/// The title while another player is about to harm this one.
fn warning(seen: &Seen, words: &Words) -> Option<String> {
    let me = seen.me().filter(|&me| me != seen.table.turn() && seen.showing.is_up_to_date)?;
    let name = words.name(&seen.seats, seen.table.turn());
    Some(match players::threat(seen, me).or_else(|| players::threat(seen, seen.table.pieces_played_by(me)))? {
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
    let winners = seen.table.side(winner);
    Some(match seen.me().filter(|&me| winners.contains(me)).map(|me| seen.table.partner(me)) {
        Some(Some(partner)) => say!(words, "phone-you-both-win", name = words.name(&seen.seats, partner)),
        Some(None) => say!(words, "phone-you-win"),
        None => words.victory(&seen.seats, winners),
    })
}

fn held(seen: &Seen, words: &Words, card: Card) -> Held {
    let reason = seen.question.unplayable.iter().find(|(other, _)| *other == card);
    Held {
        card: seen.rules.card(card).id.clone(),
        why: reason.map(|&(_, reason)| words.unplayable(seen.rules.effect(card), reason)),
        why_not_traded: seen.rules.is_face_up(card).then(|| say!(words, "why-not-traded")),
    }
}

/// What to say with no card chosen for a trade, with one, and so on.
fn trade_asks(seen: &Seen, words: &Words) -> Vec<String> {
    let price = |action| if let Action::Trade(trade) = action { Some(trade.cards().len()) } else { None };
    let price = seen.question.offers.iter().find_map(|offer| price(offer.action));
    price.into_iter().flat_map(|price| (0..=price).rev()).map(|count| say!(words, "ask-trade", count = count)).collect()
}
