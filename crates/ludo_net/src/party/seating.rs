//! Who gets which seat. A guest's seat comes from its token, and never from a message.

use ludo_look::plain;
use ludo_rules::Colour;
use ludo_store::{Player, Seat};
use ludo_table::{Host, Order};

use super::{Device, Guest, GuestId, Party, Presence};
use crate::{
    Denial,
    protocol::{Hello, Key, Named, Reply},
    secrets::Token,
};

/// Each of them is sent every state.
const MOST_WATCHERS: usize = 32;
const LONGEST_NAME: usize = 18;

impl Party {
    pub(super) fn greet(&mut self, host: &mut Host, id: GuestId, hello: &Hello) -> Result<(), Denial> {
        let held = self.guests.get(&id).and_then(|guest| guest.seat);
        let seat = match hello.key()? {
            Key::Token(token) => {
                let seat = Colour::ALL.into_iter().find(|&seat| self.list.tokens[seat] == Some(token));
                Some(seat.ok_or(Denial::UnknownToken)?)
            }
            key if key != Key::Invite(self.list.invite) && key != Key::Code(self.list.code) => {
                return Err(Denial::UnknownInvite);
            }
            _ if held.is_some() => return Err(Denial::Seated),
            _ => self.admit(host, id, hello)?,
        };
        if let Some(seat) = seat {
            if held.is_some_and(|held| held != seat) {
                return Err(Denial::Seated);
            }
            self.dismiss(&Reply::Replaced, |other, guest| other != id && guest.seat == Some(seat));
            self.take_back(host, seat);
        }
        let device = match hello {
            Hello { page: true, .. } => Device::Page,
            Hello { desktop: true, .. } => Device::Desktop,
            _ => Device::Program,
        };
        let guest = Guest {
            seat,
            device,
            language: hello.language(),
            is_awake: true,
            reads_log: false,
            sent: None,
            news: Vec::new(),
            is_owed_state: true,
        };
        self.guests.insert(id, guest);
        self.welcome(id, seat);
        Ok(())
    }

    /// Lets somebody in who has the invite, to a seat or to watch.
    fn admit(&mut self, host: &mut Host, id: GuestId, hello: &Hello) -> Result<Option<Colour>, Denial> {
        if self.list.is_closed {
            return Err(Denial::Closed);
        }
        let Some(Named(seat)) = hello.seat else {
            let others = self.watchers().filter(|&watcher| watcher != id).count();
            return if others < MOST_WATCHERS { Ok(None) } else { Err(Denial::Full) };
        };
        if self.company(host).seats[seat] != Some(Presence::Free) {
            return Err(Denial::SeatTaken);
        }
        self.list.tokens[seat] = Some(Token::random(self.list.table));
        let name = plain(hello.name.as_deref().unwrap_or_default(), LONGEST_NAME);
        if !name.is_empty() {
            reseat(host, seat, |seat| seat.name = name);
        }
        Ok(Some(seat))
    }

    fn welcome(&mut self, id: GuestId, seat: Option<Colour>) {
        let token = seat.and_then(|seat| self.list.tokens[seat]);
        self.outgoing.push((id, Reply::Welcome { seat: seat.map(Named), token }.frame()));
    }

    pub(super) fn stand(&mut self, host: &mut Host, id: GuestId, seat: Colour) {
        self.list.tokens[seat] = None;
        reseat(host, seat, |seat| seat.name.clear());
        self.guests.entry(id).and_modify(|guest| guest.seat = None);
        self.welcome(id, None);
    }

    /// Voids the token of `seat`, and sends its guest away.
    pub fn release(&mut self, seat: Colour) {
        self.list.tokens[seat] = None;
        self.rematch = self.rematch.without(seat);
        self.dismiss(&Reply::Removed, |_, guest| guest.seat == Some(seat));
    }

    /// Sends the computer away that stands in for the owner of `seat`, if one does.
    pub(super) fn take_back(&mut self, host: &mut Host, seat: Colour) {
        if host.record().result().is_none() {
            reseat(host, seat, |seat| seat.player = Player::Human);
        }
    }
}

/// Changes who sits in a seat, if it is in the game.
pub fn reseat(host: &mut Host, colour: Colour, change: impl FnOnce(&mut Seat)) {
    let Some(old) = &host.record().seats().0[colour] else { return };
    let mut seat = old.clone();
    change(&mut seat);
    if seat != *old {
        // Only a lesson refuses, and a lesson is never hosted.
        let _ = host.order(Order::Reseat(colour, seat));
    }
}
