//! A snapshot of a table for one guest. It is made from a [`Seen`] alone, so it can hold no secret.

use std::{collections::BTreeMap, time::Duration};

use ludo_look::Words;
use ludo_rules::{Action, Colour, ColourSet, Position, Subject};
use ludo_table::{Countdown, Player, SeatState, Seen, Topic};
use serde::{Deserialize, Serialize};

use super::{DesktopState, Named};
use crate::{
    Code, Company,
    page::{HoldUp, Page},
};

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "StateFields"))]
pub struct State {
    pub ticket: u64,
    hand: Vec<String>,
    actions: Vec<String>,
    over: Option<Vec<Named>>,
    position: String,
    turn: Named,
    pending: Option<String>,
    free: Vec<Named>,
    seat: Option<Named>,
    seats: Vec<SeatSummary>,
    begun: bool,
    closed: bool,
    rematch: Option<Vec<Named>>,
    while_away: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Page"))]
    pub page: Option<Page>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    pub desktop: Option<DesktopState>,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeatSummary {
    colour: Named,
    name: String,
    player: &'static str,
    cards: usize,
    stand_in: bool,
}

/// All of a state that depends on a clock or a random id.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Volatile {
    pub countdown: Option<ClockReading>,
    timer_ms: Option<u64>,
    pub timer: Option<Timer>,
    #[cfg_attr(test, ts(type = "Partial<Record<Colour, SeatState>>"))]
    pub seats: BTreeMap<Named, SeatState>,
    pub awake: Vec<Named>,
    pub asleep: Vec<Named>,
    pub stalled: Vec<Named>,
    pub may_stand_in: Vec<Named>,
    /// A table in the browser has none.
    #[cfg_attr(test, ts(as = "Code"))]
    code: Option<Code>,
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    #[cfg_attr(test, ts(optional))]
    pub page: Option<HoldUp>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClockReading {
    pub left_ms: u64,
    pub whole_ms: u64,
    pub running: bool,
}

/// The turn timer.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timer {
    pub seat: Named,
    #[serde(flatten)]
    pub clock: ClockReading,
}

impl State {
    pub fn new(seen: &Seen, company: &Company, words: &Words) -> Self {
        let rules = &*seen.rules;
        let me = seen.me();
        let hand = me.map(|seat| seen.hands[seat].known).unwrap_or_default();
        let seat_state = |colour: Colour| {
            let seat = seen.seats.0[colour].as_ref()?;
            let player = if let Player::Computer(level) = seat.player { level.name() } else { "human" };
            let stand_in = company.seats[colour] == Some(SeatState::StandIn);
            let name = seat.short_name().into();
            let cards = seen.hands[colour].size;
            Some(SeatSummary { colour: Named(colour), name, player, cards, stand_in })
        };
        Self {
            ticket: seen.ticket.0,
            hand: hand.iter().map(|card| rules.card(card).id.clone()).collect(),
            actions: seen.question.offers.iter().map(|offer| offer.action.notation(rules)).collect(),
            over: seen.result.map(|ranking| ranking.iter().map(Named).collect()),
            position: position(seen).notation(rules),
            turn: Named(seen.table.turn()),
            pending: pending(seen).map(|action| action.notation(rules)),
            free: named(company.free),
            seat: me.map(Named),
            seats: Colour::ALL.into_iter().filter_map(seat_state).collect(),
            begun: company.has_begun,
            closed: company.is_closed,
            rematch: company.rematch.map(named),
            while_away: if seen.stand_in_report.is_some() { words.recap(seen) } else { Vec::new() },
            page: None,
            desktop: None,
        }
    }
}

impl Volatile {
    pub fn new(
        countdown: Option<Countdown>,
        timer: Option<(Colour, Countdown)>,
        company: &Company,
        code: Option<Code>,
    ) -> Self {
        let ms = |time: Duration| time.as_millis() as u64;
        let clock =
            |it: Countdown| ClockReading { left_ms: ms(it.left), whole_ms: ms(it.whole), running: it.is_running };
        Self {
            countdown: countdown.map(clock),
            timer_ms: timer.map(|(_, timer)| ms(timer.left)),
            timer: timer.map(|(seat, timer)| Timer { seat: Named(seat), clock: clock(timer) }),
            seats: company.seats.iter().filter_map(|(seat, &state)| Some((Named(seat), state?))).collect(),
            awake: named(company.awake),
            asleep: named(company.asleep),
            stalled: named(company.stalled),
            may_stand_in: named(company.may_stand_in),
            code,
            page: None,
        }
    }
}

fn named(seats: ColourSet) -> Vec<Named> {
    seats.iter().map(Named).collect()
}

fn position(seen: &Seen) -> Position {
    let mut position = seen.table.position();
    if let Some(me) = seen.me() {
        position.hands[me] = seen.hands[me].known;
    }
    position
}

fn pending(seen: &Seen) -> Option<Action> {
    let (Some(round), true) = (seen.table.round(), seen.is_live) else {
        return matches!(seen.question.topic, Topic::LostRoll(_)).then_some(Action::Pass);
    };
    match round.subject {
        Subject::Card(play) => Some(Action::Play(play)),
        Subject::Throw(step) => Some(step.map_or(Action::Pass, Action::Move)),
        Subject::Draw => Some(Action::Draw),
        _ => seen.table.throw().face.map(Action::Die),
    }
}
