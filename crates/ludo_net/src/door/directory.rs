//! Which table each invite, code and token leads to.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use ludo_party::{Code, GuestList, Invite, SeatCode, SeatLink, TableId, protocol::Credential};
use tokio::sync::mpsc::Receiver;

use super::{
    guards::lock,
    post::{Arrival, Mailbox},
};

/// The tables behind one door.
#[derive(Default)]
pub struct Directory(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    invites: HashMap<Invite, Mailbox>,
    codes: HashMap<Code, Invite>,
    tables: HashMap<TableId, Invite>,
}

/// A table's place in the directory, until this is dropped.
pub struct Listed {
    directory: Arc<Directory>,
    invite: Invite,
    table: Option<(TableId, Code)>,
}

impl Directory {
    /// A guest list whose code no table has.
    pub(crate) fn fresh_list(&self) -> GuestList {
        let entries = lock(&self.0);
        loop {
            let list = GuestList::random(&mut rand::rng());
            if !entries.codes.contains_key(&list.code) {
                return list;
            }
        }
    }

    /// Lists a `table`, or without one a lobby.
    pub(crate) fn list(
        self: &Arc<Self>,
        invite: Invite,
        table: Option<(TableId, Code)>,
    ) -> (Listed, Receiver<Arrival>) {
        let (mailbox, arrivals) = Mailbox::new();
        let mut entries = lock(&self.0);
        entries.invites.insert(invite, mailbox);
        if let Some((table, code)) = table {
            entries.tables.insert(table, invite);
            entries.codes.insert(code, invite);
        }
        (Listed { directory: self.clone(), invite, table }, arrivals)
    }

    pub(crate) fn find(&self, key: Credential) -> Option<Mailbox> {
        let entries = lock(&self.0);
        let invite = match &key {
            Credential::Invite(invite) => invite,
            Credential::Code(code) | Credential::SeatCode(SeatCode { table: code, .. }) => entries.codes.get(code)?,
            Credential::Token(token) | Credential::SeatLink(SeatLink(token)) => entries.tables.get(&token.table)?,
        };
        entries.invites.get(invite).cloned()
    }

    pub(crate) fn table_count(&self) -> usize {
        lock(&self.0).tables.len()
    }
}

impl Drop for Listed {
    fn drop(&mut self) {
        let mut entries = lock(&self.directory.0);
        entries.invites.remove(&self.invite);
        if let Some((table, code)) = self.table {
            entries.tables.remove(&table);
            entries.codes.remove(&code);
        }
    }
}
