//! How a seat passes between a guest, a computer, the host's screen and nobody.

use ludo_ai::Level;
use ludo_rules::Colour;
use ludo_table::{Exposure, Host, Order, Player, Seat, SeatChange, SeatState};

use super::{GuestId, GuestSeat, Party};
use crate::{
    Denial,
    protocol::Reply,
    secrets::{SeatLink, Token},
};

pub(super) const STAND_IN: Player = Player::Computer(Level::Medium);

/// What the owner of a table may do about its guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatOrder {
    /// Sends the guest of this seat away, and frees it for a new device. A computer that stands in stays.
    Free(Colour),
    /// The seat is played from its guest's device, or waits for one.
    ToGuest(Colour),
    /// The seat is played at the host's screen. Its guest is sent away.
    ToHost(Colour),
    /// A computer plays the seat. A guest who holds it can take it back.
    ToComputer(Colour),
    /// Does what any seated guest may ask: a computer stands in for somebody who is gone, or has not come.
    StandIn(Colour),
    /// The game begins. Seats that nobody has taken are played at the host's screen.
    Begin,
    /// Whether newcomers are turned away.
    SetClosed(bool),
    /// Sends away all who have no seat.
    SendWatchersAway,
}

impl Party {
    pub(super) fn obey(&mut self, host: &mut Host, order: SeatOrder) {
        match order {
            SeatOrder::Free(seat) if self.list.seats.contains_key(&seat) => self.free(host, seat),
            SeatOrder::Free(_) => {}
            SeatOrder::ToGuest(seat) => {
                if matches!(self.list.seats.get(&seat), None | Some(GuestSeat::GivenUp)) {
                    self.offer(host, seat);
                    self.log(host, seat, SeatChange::Freed);
                }
                self.set_player(host, seat, Player::Human);
            }
            SeatOrder::ToHost(seat) => {
                self.withdraw(host, seat);
                edit_seat(host, seat, |seat| seat.hand_over(Player::Human));
                show_lone_hand(host);
            }
            SeatOrder::ToComputer(seat) => {
                if self.list.link(seat).is_some() {
                    self.list.seats.insert(seat, GuestSeat::GivenUp);
                }
                self.set_player(host, seat, STAND_IN);
            }
            // It is refused if the owner has come back meanwhile.
            SeatOrder::StandIn(seat) => _ = self.call_stand_in(host, seat),
            SeatOrder::Begin if !self.list.has_begun => {
                self.company(host).those(SeatState::Free).iter().for_each(|seat| self.withdraw(host, seat));
                self.list.has_begun = true;
                show_lone_hand(host);
            }
            SeatOrder::Begin => {}
            SeatOrder::SetClosed(is_closed) => self.list.is_closed = is_closed,
            SeatOrder::SendWatchersAway => self.connections.dismiss(&Reply::Removed, |_, guest| guest.seat.is_none()),
        }
    }

    /// Lets a guest take `seat`, if the game has it.
    pub(super) fn offer(&mut self, host: &mut Host, seat: Colour) {
        if host.order(Order::SeatGuest(seat)).is_ok() {
            let was_taken = self.list.seats.contains_key(&seat);
            let link = SeatLink(Token::random(self.list.table, &mut self.rng));
            self.list.seats.insert(seat, GuestSeat::Free { link, was_taken });
        }
    }

    /// A seat that its owner gave up waits for a new guest once the host has set a human to play it.
    pub(super) fn offer_seats_that_were_given_up(&mut self, host: &mut Host) {
        if host.record().result().is_some() {
            return;
        }
        for seat in host.record().seats().humans().iter() {
            if self.list.seats.get(&seat) == Some(&GuestSeat::GivenUp) {
                self.obey(host, SeatOrder::ToGuest(seat));
            }
        }
    }

    /// Tells `host` which seats are guests'. Whoever has a seat that its game lacks is sent away.
    pub(super) fn seat_guests_at(&mut self, host: &mut Host) {
        for seat in Vec::from_iter(self.list.seats.keys().copied()) {
            if host.order(Order::SeatGuest(seat)).is_err() {
                self.withdraw(host, seat);
            }
        }
    }

    /// A seat that is free already gets a new link, in case the last has gone astray.
    fn free(&mut self, host: &mut Host, seat: Colour) {
        self.send_away(seat);
        self.vacate(host, seat);
    }

    /// Voids the token of `seat`, and takes its name off it.
    pub(super) fn vacate(&mut self, host: &mut Host, seat: Colour) {
        let was_free = self.list.link(seat).is_some();
        self.offer(host, seat);
        self.list.rematch.remove(&seat);
        edit_seat(host, seat, |seat| seat.name.clear());
        if !was_free {
            self.log(host, seat, SeatChange::Freed);
        }
    }

    /// Gives `seat` to the host's screen.
    pub(super) fn withdraw(&mut self, host: &mut Host, seat: Colour) {
        if self.list.seats.contains_key(&seat) {
            self.log(host, seat, SeatChange::MovedToHost);
        }
        self.send_away(seat);
        self.list.seats.remove(&seat);
        // It is refused only for a seat that the game does not have.
        let _ = host.order(Order::UnseatGuest(seat));
    }

    fn send_away(&mut self, seat: Colour) {
        self.connections.dismiss(&Reply::Removed, |_, guest| guest.seat == Some(seat));
    }

    /// Guest `id` gives up `seat` for good, and goes on as a watcher. Before the game, the seat is free for another.
    pub(super) fn leave(&mut self, host: &mut Host, id: GuestId, seat: Colour) {
        self.move_guest(id, None);
        if !self.list.has_begun && !self.has_secrets(host, seat) {
            return self.vacate(host, seat);
        }
        self.log(host, seat, SeatChange::GivenUp);
        self.list.seats.insert(seat, GuestSeat::GivenUp);
        self.list.rematch.remove(&seat);
        // A result keeps the names of those who played for it.
        if host.record().result().is_none() {
            edit_seat(host, seat, |seat| *seat = Seat::new(STAND_IN));
        }
    }

    /// Two guests may ask at once, and so it is no error that a computer is there already.
    pub(super) fn call_stand_in(&mut self, host: &mut Host, seat: Colour) -> Result<(), Denial> {
        let company = self.company(host);
        if company.may_stand_in.contains(seat) {
            self.set_player(host, seat, STAND_IN);
        } else if company.seats[seat] != Some(SeatState::StandIn) {
            return Err(Denial::StillWaiting);
        }
        Ok(())
    }

    /// Changes between a human and a computer. One computer is never changed for another.
    pub(super) fn set_player(&mut self, host: &mut Host, seat: Colour, player: Player) {
        if host.record().seats().humans().contains(seat) != (player == Player::Human) {
            self.log_handover(host, seat, player);
            edit_seat(host, seat, |seat| seat.hand_over(player));
        }
    }

    /// Tells the log that `player` is about to get `seat`, if it is a guest's and changes between human and computer.
    pub(super) fn log_handover(&self, host: &mut Host, seat: Colour, player: Player) {
        let is_human = host.record().seats().humans().contains(seat);
        match (self.list.seats.get(&seat), is_human, player) {
            (Some(GuestSeat::GivenUp), true, Player::Computer(_)) => self.log(host, seat, SeatChange::GivenUp),
            (Some(_), true, Player::Computer(_)) => host.note_seat(seat, SeatChange::StandIn),
            (Some(GuestSeat::Taken(_)), false, Player::Human) => host.note_seat(seat, SeatChange::TakenBack),
            _ => {}
        }
    }

    /// While people are still choosing their seats there is no game to keep a log of.
    pub(super) fn log(&self, host: &mut Host, seat: Colour, change: SeatChange) {
        if self.list.has_begun || self.has_secrets(host, seat) {
            host.note_seat(seat, change);
        }
    }
}

/// A human who is left alone with the computers has the hand in front of them again.
pub(super) fn show_lone_hand(host: &mut Host) {
    let humans = host.record().seats().humans();
    if let (Some(seat), 1, true) = (humans.iter().next(), humans.len(), host.guests().is_empty()) {
        // It is that human's seat, which is never refused.
        let _ = host.order(Order::Expose(Exposure::Hand(seat)));
    }
}

/// Changes who sits in a seat, if it is in the game.
pub(super) fn edit_seat(host: &mut Host, colour: Colour, change: impl FnOnce(&mut Seat)) {
    let Some(old) = &host.record().seats().0[colour] else { return };
    let mut seat = old.clone();
    change(&mut seat);
    if seat != *old {
        // Only a lesson refuses, and a lesson is never hosted.
        let _ = host.order(Order::Reseat(colour, seat));
    }
}
