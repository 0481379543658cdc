//! What a lobby tells.

use ludo_table::{SeatState, Seats};
use serde::Serialize;

use super::Named;
use crate::{
    Code, Driver, GuestList, Invite,
    party::GuestSeat,
    secrets::{OwnerKey, SeatLink},
};

/// A rule set that a lobby offers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesOnOffer {
    pub id: String,
    pub name: String,
    pub about: String,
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
