//! The connections that a table has welcomed, and the frames that wait to go to them.

use std::collections::BTreeMap;

use ludo_look::Language;
use ludo_rules::{Colour, ColourSet};
use ludo_table::News;

use super::frames::Sent;
use crate::{
    page::PageMemory,
    protocol::{Frame, Hello, Reply},
    secrets::SeatLink,
};

/// Names one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuestId(pub u64);

#[derive(Default)]
pub(super) struct Connections {
    pub guests: BTreeMap<GuestId, Guest>,
    pub outgoing: Vec<(GuestId, Frame)>,
}

pub(super) struct Guest {
    pub seat: Option<Colour>,
    /// The link for one seat that it came by, if it did.
    pub link: Option<SeatLink>,
    /// It has had a seat, and so is no newcomer to a closed table.
    pub has_sat: bool,
    pub kind: GuestKind,
    pub language: Language,
    pub is_awake: bool,
    /// Its page shows the log.
    pub reads_log: bool,
    pub sent: Option<Sent>,
    /// What has happened since its last state.
    pub news: Vec<News>,
    pub page_memory: PageMemory,
    /// It gets a state though nothing has changed.
    pub is_owed_state: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GuestKind {
    Program,
    Page,
    Desktop,
}

impl Guest {
    pub fn new(hello: &Hello, seat: Option<Colour>, link: Option<SeatLink>) -> Self {
        let kind = match hello {
            Hello { page: true, .. } => GuestKind::Page,
            Hello { desktop: true, .. } => GuestKind::Desktop,
            _ => GuestKind::Program,
        };
        Self {
            seat,
            link,
            has_sat: seat.is_some(),
            kind,
            language: hello.language(),
            is_awake: true,
            reads_log: false,
            sent: None,
            news: Vec::new(),
            page_memory: PageMemory::default(),
            is_owed_state: true,
        }
    }
}

impl Connections {
    pub fn is_empty(&self) -> bool {
        self.guests.is_empty()
    }

    pub fn is_anybody_awake(&self) -> bool {
        self.guests.values().any(|guest| guest.is_awake)
    }

    pub fn awake_seats(&self) -> ColourSet {
        self.guests.values().filter(|guest| guest.is_awake).filter_map(|guest| guest.seat).collect()
    }

    pub fn watchers(&self) -> impl Iterator<Item = GuestId> {
        self.guests.iter().filter(|(_, guest)| guest.seat.is_none()).map(|(&id, _)| id)
    }

    pub fn send(&mut self, id: GuestId, reply: &Reply) {
        self.outgoing.push((id, reply.frame()));
    }

    /// Says a last word to each guest that `is_meant`.
    pub fn dismiss(&mut self, reply: &Reply, is_meant: impl Fn(GuestId, &Guest) -> bool) {
        let gone = self.guests.extract_if(.., |&id, guest| is_meant(id, guest));
        self.outgoing.extend(gone.map(|(id, _)| (id, reply.frame())));
    }
}
