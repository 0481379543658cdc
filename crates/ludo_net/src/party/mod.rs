//! The guests of one table. It has no socket, clock or file: messages come in, and frames go out.

mod frames;
mod seating;

use std::collections::BTreeMap;

use ludo_look::{Language, art::Character};
use ludo_rules::{Action, Colour, ColourSet, PerColour};
use ludo_table::{Command, Host, News, Screen, Ticket};
use serde::{Deserialize, Serialize};

use self::frames::Sent;
pub use self::{frames::Setting, seating::reseat};
use crate::{
    Code, Denial, Invite,
    protocol::{Frame, Reply, Request},
    secrets::{TableId, Token},
};

/// Names one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuestId(pub(crate) u64);

/// All that guests need to find their seats again. It is stored apart from the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestList {
    pub table: TableId,
    pub invite: Invite,
    pub code: Code,
    pub tokens: PerColour<Option<Token>>,
    /// The seats that are played from guests' screens, taken or not.
    pub offered: Vec<Colour>,
    pub has_begun: bool,
    pub is_closed: bool,
}

/// Who is at a table, as everybody may know it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Company {
    /// Each seat that is played from a guest's screen.
    pub seats: PerColour<Option<Presence>>,
    /// Until every seat has been taken, the table waits.
    pub has_begun: bool,
    /// Newcomers are turned away.
    pub is_closed: bool,
    /// Who has asked for another game, where guests may.
    pub rematch: Option<ColourSet>,
}

/// How a guest's seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// Whoever has the invite may take it.
    Free,
    /// Its guest answers the heartbeat.
    Awake,
    /// Its guest is silent, or not connected.
    Asleep,
}

impl Presence {
    /// Whether somebody holds the seat's token.
    pub fn is_taken(self) -> bool {
        self != Self::Free
    }
}

impl Company {
    /// The seats that stand so.
    pub fn those(&self, presence: Presence) -> ColourSet {
        self.seats.iter().filter(|(_, seat)| **seat == Some(presence)).map(|(colour, _)| colour).collect()
    }
}

impl GuestList {
    pub fn random() -> Self {
        Self {
            table: TableId::random(),
            invite: Invite::random(),
            code: Code::random(),
            tokens: PerColour::default(),
            offered: Vec::new(),
            has_begun: false,
            is_closed: false,
        }
    }
}

pub struct Party {
    pub list: GuestList,
    /// Whether guests may ask for another game. Where the host has a screen, that decides.
    pub offers_rematch: bool,
    pub rematch: ColourSet,
    /// The faces that the host's screen shows, if it has one.
    pub faces: Option<PerColour<Character>>,
    pub attire: std::sync::Arc<crate::Attire>,
    guests: BTreeMap<GuestId, Guest>,
    outgoing: Vec<(GuestId, Frame)>,
}

/// A connection that has been welcomed.
struct Guest {
    seat: Option<Colour>,
    device: Device,
    language: Language,
    is_awake: bool,
    /// Its page shows the log.
    reads_log: bool,
    sent: Option<Sent>,
    /// What has happened since its last state.
    news: Vec<News>,
    /// It gets a state though nothing has changed.
    is_owed_state: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Device {
    Program,
    Page,
    Desktop,
}

impl Party {
    pub fn new(list: GuestList) -> Self {
        let (guests, outgoing) = (BTreeMap::new(), Vec::new());
        Self {
            list,
            offers_rematch: false,
            rematch: ColourSet::default(),
            faces: None,
            attire: Default::default(),
            guests,
            outgoing,
        }
    }

    /// Does what guest `id` asks, or tells it why not.
    pub fn hear(&mut self, host: &mut Host, id: GuestId, request: &Request) {
        let Err(denial) = self.carry_out(host, id, request) else { return };
        let language = match (request, self.guests.get_mut(&id)) {
            (Request::Hello(hello), _) => hello.language(),
            (_, Some(guest)) => {
                guest.is_owed_state = true;
                guest.language
            }
            (_, None) => Language::English,
        };
        self.outgoing.push((id, denial.frame(language)));
    }

    fn carry_out(&mut self, host: &mut Host, id: GuestId, request: &Request) -> Result<(), Denial> {
        if let Request::Hello(hello) = request {
            return self.greet(host, id, hello);
        }
        let guest = self.guests.get_mut(&id).ok_or(Denial::NoHello)?;
        if let Request::Log { open } = *request {
            guest.reads_log = open;
            return Ok(());
        }
        let seat = guest.seat.ok_or(Denial::NotSeated)?;
        let screen = Screen::Guest(seat);
        match *request {
            Request::Act { ticket, ref action } => {
                let action = Action::parse(action, host.record().rules());
                let action = action.map_err(|error| Denial::Unreadable(error.to_string()))?;
                self.take_back(host, seat);
                host.command(screen, Command::Choose(Ticket(ticket), seat, action))?;
            }
            Request::Wait { ticket } => host.command(screen, Command::Wait(Ticket(ticket), seat))?,
            Request::Back => self.take_back(host, seat),
            // Or a guest could look at every hand in turn.
            Request::Stand if !self.list.has_begun && host.record().game().hand(seat).is_empty() => {
                self.stand(host, id, seat)
            }
            Request::Rematch if self.company(host).rematch.is_some() => self.rematch = self.rematch.with(seat),
            _ => return Err(Denial::NotOffered),
        }
        Ok(())
    }

    /// The connection of guest `id` has ended. Its seat is kept.
    pub fn part(&mut self, id: GuestId) {
        self.guests.remove(&id);
    }

    pub fn set_awake(&mut self, id: GuestId, is_awake: bool) {
        if let Some(guest) = self.guests.get_mut(&id) {
            guest.is_awake = is_awake;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.guests.is_empty()
    }

    pub fn watchers(&self) -> impl Iterator<Item = GuestId> {
        self.guests.iter().filter(|(_, guest)| guest.seat.is_none()).map(|(&id, _)| id)
    }

    pub fn company(&self, host: &Host) -> Company {
        let (offered, humans) = (host.guests(), host.record().seats().humans());
        let presence = |seat| match self.list.tokens[seat] {
            None => (offered.contains(seat) && humans.contains(seat)).then_some(Presence::Free),
            Some(_) if self.guests.values().any(|it| it.seat == Some(seat) && it.is_awake) => Some(Presence::Awake),
            Some(_) => Some(Presence::Asleep),
        };
        Company {
            seats: PerColour::from_fn(presence),
            has_begun: self.list.has_begun,
            is_closed: self.list.is_closed,
            rematch: (self.offers_rematch && host.record().result().is_some()).then_some(self.rematch),
        }
    }

    /// Says a last word to each guest that `is_meant`.
    fn dismiss(&mut self, reply: &Reply, is_meant: impl Fn(GuestId, &Guest) -> bool) {
        let gone = self.guests.extract_if(.., |&id, guest| is_meant(id, guest));
        self.outgoing.extend(gone.map(|(id, _)| (id, reply.frame())));
    }

    pub fn send_watchers_away(&mut self) {
        self.dismiss(&Reply::Removed, |_, guest| guest.seat.is_none());
    }

    pub fn close_for_good(&mut self) {
        self.dismiss(&Reply::Closed, |_, _| true);
    }

    pub fn take_frames(&mut self) -> Vec<(GuestId, Frame)> {
        std::mem::take(&mut self.outgoing)
    }
}
