//! Who is at a table, as everybody may know it.

use ludo_rules::{Colour, ColourSet, PerColour};
use ludo_table::{Host, SeatState};

use super::{GuestSeat, Party, Venue};

/// Who is at a table, as everybody may know it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Company {
    /// How each seat of the game stands.
    pub seats: PerColour<Option<SeatState>>,
    /// The seats whose guests answer the heartbeat.
    pub awake: ColourSet,
    /// Those whose guests are silent, or not connected.
    pub asleep: ColourSet,
    /// The seats that can be taken. A guest is told only of those that its link lets it take.
    pub free: ColourSet,
    /// The seats for which anybody may call in a computer.
    pub may_stand_in: ColourSet,
    /// The seats that the game waits for, though they are free or their owners are away.
    pub stalled: ColourSet,
    /// Until every seat has a player who is there, the table waits.
    pub has_begun: bool,
    /// Newcomers are turned away.
    pub is_closed: bool,
    /// Who has asked for another game, where guests may.
    pub rematch: Option<ColourSet>,
}

impl Company {
    /// The seats that stand so.
    pub fn those(&self, state: SeatState) -> ColourSet {
        self.seats.iter().filter(|(_, seat)| **seat == Some(state)).map(|(colour, _)| colour).collect()
    }

    /// Whether a guest holds the token of `seat`.
    pub fn is_taken(&self, seat: Colour) -> bool {
        self.awake.contains(seat) || self.asleep.contains(seat)
    }
}

impl Party {
    pub(super) fn company(&self, host: &Host) -> Company {
        let awake = self.connections.awake_seats();
        let is_over = host.record().result().is_some();
        let mut company = Company {
            seats: PerColour::from_fn(|seat| self.state_of(host, seat, awake)),
            awake,
            asleep: self.list.taken().minus(awake),
            free: self.list.free(),
            has_begun: self.list.has_begun,
            is_closed: self.list.is_closed,
            ..Company::default()
        };
        if is_over {
            company.rematch = (self.venue == Venue::Server).then(|| self.list.rematch.iter().copied().collect());
        }
        if !is_over {
            let free = company.those(SeatState::Free).iter();
            let away = company.those(SeatState::Away).iter();
            let is_awaited = |&seat: &Colour| !self.list.has_begun || host.awaited().contains(seat);
            company.stalled = free.clone().chain(away.clone()).filter(is_awaited).collect();
            company.may_stand_in = free.chain(away.filter(|&seat| self.absences.is_gone(seat))).collect();
        }
        company
    }

    fn state_of(&self, host: &Host, seat: Colour, awake: ColourSet) -> Option<SeatState> {
        let seats = host.record().seats();
        let state = match (self.list.seats.get(&seat), seats.humans().contains(seat)) {
            (None, false) | (Some(GuestSeat::GivenUp), _) => SeatState::Computer,
            (Some(_), false) => SeatState::StandIn,
            (None, true) => SeatState::Here,
            (Some(GuestSeat::Taken(_)), true) if awake.contains(seat) => SeatState::Here,
            (Some(GuestSeat::Taken(_)), true) => SeatState::Away,
            (Some(GuestSeat::Free { .. }), true) => SeatState::Free,
        };
        seats.colours().contains(seat).then_some(state)
    }
}
