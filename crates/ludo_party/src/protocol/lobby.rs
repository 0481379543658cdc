//! What a lobby tells.

use std::collections::BTreeMap;

use ludo_ai::Length;
use ludo_look::{Words, say};
use ludo_rules::{Colour, RuleSet};
use ludo_table::{Player, SeatState, Seats};
use serde::Serialize;

use super::Named;
use crate::{
    Code, Driver, GuestList, Invite, TableSummary,
    party::GuestSeat,
    secrets::{OwnerKey, SeatLink},
};

/// A rule set that a lobby offers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesOnOffer {
    id: String,
    name: String,
    about: String,
    fewest_players: usize,
    has_cards: bool,
    /// How long a game usually takes, in words, by the number of players. It is known only of the game's own sets.
    lengths: BTreeMap<usize, String>,
}

/// A table in a lobby's list. One that has not been visited since an older release stored it has only its address.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedTable {
    #[serde(flatten)]
    address: TableAddress,
    /// In seconds since 1970.
    made_at: Option<u64>,
    rules: Option<String>,
    /// How far its game has come, in words.
    progress: Option<String>,
    players: Vec<ListedPlayer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedPlayer {
    colour: Named,
    name: String,
    is_free: bool,
}

/// The two ways to a table.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableAddress {
    pub invite: Invite,
    pub code: Code,
}

/// What the maker of a table is told, and nobody else.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Made {
    #[serde(flatten)]
    pub address: TableAddress,
    pub owner: OwnerKey,
}

/// Who has joined a table, for its owner.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Roster {
    invite: Invite,
    closed: bool,
    seats: Vec<RosterSeat>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RosterSeat {
    colour: Named,
    name: String,
    presence: &'static str,
    #[cfg_attr(test, ts(type = "SeatState"))]
    state: SeatState,
    /// For a free seat that the table's invite is not enough to take.
    invite: Option<SeatLink>,
}

impl RulesOnOffer {
    pub fn new(id: &str, set: &RuleSet, words: &Words) -> Self {
        let length = |players| {
            let minutes = Length::usual(id, players)?.minutes;
            Some((players, say!(words, "phone-length", minutes = minutes, players = players)))
        };
        Self {
            id: id.into(),
            name: words.title_of(set.rules()),
            about: words.rules_about(set.rules()),
            fewest_players: set.fewest_players(),
            has_cards: set.has_cards(),
            lengths: (set.fewest_players()..=Colour::ALL.len()).filter_map(length).collect(),
        }
    }
}

impl ListedTable {
    /// `rules` is the name of its rule set, in the reader's language.
    pub fn new(
        address: TableAddress,
        made_at: Option<u64>,
        summary: Option<&TableSummary>,
        rules: Option<String>,
        words: &Words,
    ) -> Self {
        let progress = |summary: &TableSummary| match summary {
            TableSummary { is_over: true, .. } => say!(words, "phone-table-over"),
            TableSummary { has_begun: true, .. } => say!(words, "phone-table-begun"),
            _ => say!(words, "phone-table-waits"),
        };
        let players =
            |summary| Colour::ALL.into_iter().filter_map(move |colour| ListedPlayer::of(summary, colour, words));
        Self {
            address,
            made_at,
            rules,
            progress: summary.map(progress),
            players: summary.into_iter().flat_map(players).collect(),
        }
    }
}

impl ListedPlayer {
    fn of(summary: &TableSummary, colour: Colour, words: &Words) -> Option<Self> {
        let seat = summary.seats.0[colour].as_ref()?;
        let is_free = summary.free.contains(colour);
        let name = match seat.player {
            _ if is_free => words.seat_state(SeatState::Free),
            Player::Computer(_) if seat.name.is_empty() => words.seat_state(SeatState::Computer),
            Player::Computer(_) | Player::Human => words.name(&summary.seats, colour),
        };
        Some(Self { colour: Named(colour), name, is_free })
    }
}

impl TableAddress {
    pub fn of(list: &GuestList) -> Self {
        Self { invite: list.invite, code: list.code }
    }
}

impl Roster {
    pub fn of(driver: &Driver) -> Option<Self> {
        let list = driver.guest_list()?;
        let company = driver.company();
        let Seats(seats) = driver.host().record().seats();
        let rows = list.seats.iter().filter_map(|(&colour, seat)| {
            let presence = match seat {
                GuestSeat::Free { .. } => "free",
                GuestSeat::Taken(_) if company.awake.contains(colour) => "awake",
                GuestSeat::Taken(_) => "asleep",
                GuestSeat::GivenUp => "left",
            };
            Some(RosterSeat {
                colour: Named(colour),
                name: seats[colour].as_ref()?.short_name().into(),
                presence,
                state: company.seats[colour]?,
                invite: driver.seat_link(colour),
            })
        });
        Some(Self { invite: list.invite, closed: list.is_closed, seats: rows.collect() })
    }
}
