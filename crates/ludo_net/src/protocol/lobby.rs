//! What a lobby tells.

use ludo_store::Seats;
use serde::Serialize;

use super::Named;
use crate::{Code, Company, Invite, Presence};

/// A rule set that a lobby offers.
#[derive(Serialize)]
pub struct RulesOnOffer {
    pub id: String,
    pub name: String,
    pub about: String,
}

/// The two ways to a table.
#[derive(Clone, Copy, Serialize)]
pub struct Made {
    pub invite: Invite,
    pub code: Code,
}

/// Who has joined a table.
#[derive(Serialize)]
pub struct Roster {
    invite: Invite,
    closed: bool,
    seats: Vec<GuestSeat>,
}

#[derive(Serialize)]
struct GuestSeat {
    colour: Named,
    name: String,
    presence: Presence,
}

impl Roster {
    pub fn new(invite: Invite, company: &Company, seats: &Seats) -> Self {
        let seats = company.seats.iter().filter_map(|(colour, &presence)| {
            let name = seats.0[colour].as_ref()?.short_name().into();
            Some(GuestSeat { colour: Named(colour), name, presence: presence? })
        });
        Self { invite, closed: company.is_closed, seats: seats.collect() }
    }
}
