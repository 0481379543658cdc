//! Who is let in, and to which seat. A guest's seat comes from its token, and never from a message.

use ludo_look::plain;
use ludo_rules::{Colour, ColourSet};
use ludo_table::{Host, Player, Seat, SeatChange};

use super::{GuestId, GuestSeat, Party, connections::Guest, seating::edit_seat};
use crate::{
    Denial,
    protocol::{Credential, Hello, Named, Reply},
    secrets::{SeatLink, Token},
};

/// Each of them is sent every state.
const MOST_WATCHERS: usize = 32;

impl Party {
    pub(super) fn greet(&mut self, host: &mut Host, id: GuestId, hello: &Hello) -> Result<(), Denial> {
        let held = self.connections.guests.get(&id).and_then(|guest| guest.seat);
        let key = hello.key()?;
        let link = match key {
            Credential::SeatLink(link) => Some(link),
            Credential::SeatCode(code) => self.list.link_of_code(code),
            Credential::Invite(_) | Credential::Code(_) | Credential::Token(_) => None,
        };
        let seat = match key {
            Credential::Token(token) => Some(self.list.seat_of_token(token).ok_or(Denial::UnknownToken)?),
            _ if !self.opens_door(key) => return Err(Denial::UnknownInvite),
            _ if held.is_some() => return Err(Denial::Seated),
            _ => self.admit(host, id, hello, link)?,
        };
        if let Some(seat) = seat {
            if held.is_some_and(|held| held != seat) {
                return Err(Denial::Seated);
            }
            self.connections.dismiss(&Reply::Replaced, |other, guest| other != id && guest.seat == Some(seat));
            self.take_back(host, seat);
        }
        self.connections.guests.insert(id, Guest::new(hello, seat, link));
        self.welcome(id, seat);
        Ok(())
    }

    fn opens_door(&self, key: Credential) -> bool {
        match key {
            Credential::Invite(invite) => invite == self.list.invite,
            Credential::Code(code) => code == self.list.code,
            Credential::SeatLink(link) => self.list.seat_of_link(link).is_some(),
            Credential::SeatCode(code) => self.list.link_of_code(code).is_some(),
            Credential::Token(token) => self.list.seat_of_token(token).is_some(),
        }
    }

    /// Lets somebody in who has no token, to a seat or to watch.
    fn admit(
        &mut self,
        host: &mut Host,
        id: GuestId,
        hello: &Hello,
        link: Option<SeatLink>,
    ) -> Result<Option<Colour>, Denial> {
        let is_expected = link.is_some() || self.connections.guests.get(&id).is_some_and(|guest| guest.has_sat);
        if self.list.is_closed && !is_expected {
            return Err(Denial::Closed);
        }
        let Some(Named(seat)) = hello.seat else {
            // Or watchers could keep a player from the seat that was freed for them.
            let room = if link.is_some() { 2 * MOST_WATCHERS } else { MOST_WATCHERS };
            let others = self.connections.watchers().filter(|&watcher| watcher != id).count();
            return if others < room { Ok(None) } else { Err(Denial::Full) };
        };
        self.check_free(host, seat, link)?;
        self.take(host, seat, hello.name.as_deref().unwrap_or_default());
        Ok(Some(seat))
    }

    fn check_free(&self, host: &Host, seat: Colour, link: Option<SeatLink>) -> Result<(), Denial> {
        match self.list.link(seat) {
            None => Err(Denial::SeatTaken),
            Some(_) if self.open_seats(host, link).contains(seat) => Ok(()),
            Some(_) => Err(Denial::NeedsSeatLink),
        }
    }

    /// The seats that somebody may take who came by `link`, or without one by the table's invite.
    pub(super) fn open_seats(&self, host: &Host, link: Option<SeatLink>) -> ColourSet {
        if let Some(seat) = link.and_then(|link| self.list.seat_of_link(link)) {
            return ColourSet::default().with(seat);
        }
        self.list.free().iter().filter(|&seat| !self.has_secrets(host, seat)).collect()
    }

    /// Whether sitting down at `seat` would show what another player has relied on being secret. An empty hand counts
    /// too, since the log tells its owner which cards were stolen from it.
    pub(super) fn has_secrets(&self, host: &Host, seat: Colour) -> bool {
        let record = host.record();
        let is_untouched = matches!(self.list.seats.get(&seat), Some(GuestSeat::Free { was_taken: false, .. }));
        let has_shown_hand = !is_untouched && !record.game().hand(seat).is_empty();
        record.rules().has_cards() && (!record.is_empty() || has_shown_hand)
    }

    fn take(&mut self, host: &mut Host, seat: Colour, name: &str) {
        self.log(host, seat, SeatChange::Taken);
        self.list.seats.insert(seat, GuestSeat::Taken(Token::random(self.list.table, &mut self.rng)));
        let name = plain(name, Seat::MAX_NAME);
        let is_live = host.record().result().is_none();
        edit_seat(host, seat, |seat| {
            if is_live {
                seat.hand_over(Player::Human);
            }
            if !name.is_empty() {
                seat.name = name;
            }
        });
    }

    /// Changes the name of guest `id`, or its seat too. If that is refused, it keeps the seat that it `holds`.
    pub(super) fn change_seat(
        &mut self,
        host: &mut Host,
        id: GuestId,
        holds: Colour,
        wanted: Colour,
        name: &str,
    ) -> Result<(), Denial> {
        if wanted == holds && !self.list.has_begun {
            edit_seat(host, holds, |seat| seat.name = plain(name, Seat::MAX_NAME));
        } else {
            self.check_free(host, wanted, None)?;
            self.check_may_get_up(host, holds)?;
            let same_token = self.list.seats[&holds];
            self.vacate(host, holds);
            self.take(host, wanted, name);
            // A new one would be lost with a connection that breaks before the welcome.
            self.list.seats.insert(wanted, same_token);
        }
        self.move_guest(id, Some(wanted));
        Ok(())
    }

    /// Lets guest `id` watch in place of playing `seat`.
    pub(super) fn stand(&mut self, host: &mut Host, id: GuestId, seat: Colour) -> Result<(), Denial> {
        self.check_may_get_up(host, seat)?;
        self.vacate(host, seat);
        self.move_guest(id, None);
        Ok(())
    }

    /// Or a guest could look at every hand in turn.
    fn check_may_get_up(&self, host: &Host, seat: Colour) -> Result<(), Denial> {
        if self.list.has_begun || self.has_secrets(host, seat) { Err(Denial::NotOffered) } else { Ok(()) }
    }

    pub(super) fn move_guest(&mut self, id: GuestId, seat: Option<Colour>) {
        if let Some(guest) = self.connections.guests.get_mut(&id) {
            guest.seat = seat;
            guest.is_owed_state = true;
            // They were filtered for the seat that it had.
            guest.news.clear();
            guest.sent = None;
        }
        self.welcome(id, seat);
    }

    fn welcome(&mut self, id: GuestId, seat: Option<Colour>) {
        let token = seat.and_then(|seat| self.list.token(seat));
        let invite = token.map(|_| self.list.invite);
        self.connections.send(id, &Reply::Welcome { seat: seat.map(Named), token, invite });
    }
}
