//! Hosting with no window: a task for each table, and a lobby that makes more.

mod lobby;
mod table;

use std::{
    num::NonZero,
    sync::{Arc, Once},
    time::Duration,
};

use ludo_look::outfit::{Outfit, Wishes};
use ludo_rules::RuleSet;
use ludo_store::{Folder, Record};
use ludo_table::{Customs, Host, Ring, Speed, Ticket};
use serde::{Deserialize, Serialize};

use self::{lobby::Lobby, table::Table};
use crate::{
    Attire, Code, Directory, Door, DoorError, Hosting, Invite, Listening, Shelf, ShelfError, Stored, protocol::Made,
};

/// How a table is run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// How long things are shown.
    pub speed: Speed,
    /// The seconds for answering a card, a capture, a goal or a draw, unless they are the usual.
    pub ring: Option<u8>,
    /// The same for an ordinary move.
    pub move_window: Option<u8>,
    /// The seconds for one decision, after which a computer stands in.
    pub timer: Option<u16>,
    /// What it was opened for. A server that is started for the same again goes on with it.
    pub purpose: String,
    /// The rule file that was named for it, beside which its pictures are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule_file: Option<std::path::PathBuf>,
}

impl Terms {
    /// With the usual times for answers, and no turn timer.
    pub fn new(speed: Speed, purpose: String) -> Self {
        Self { speed, ring: None, move_window: None, timer: None, purpose, rule_file: None }
    }
}

/// What a server's link leads to.
pub enum Offering {
    /// One table.
    Table(Box<Record>),
    /// A lobby, with these rule sets by their ids.
    Lobby {
        /// The first is offered first.
        rules: Vec<(String, Arc<RuleSet>)>,
        /// The seed of the first table. Each later one gets the next number.
        seed: Option<u64>,
    },
}

/// A running server. Dropping it stops all tables, and leaves them on their shelf.
pub struct Server {
    door: Door,
    lobby: Invite,
    own: Option<Made>,
}

/// What all tables of a server share.
struct House {
    shelf: Shelf,
    warn: Box<dyn Fn(ShelfError) + Send + Sync>,
    has_warned: Once,
    extras: ludo_store::Extras,
    /// Tables with the same mod share its pictures.
    wardrobe: std::sync::Mutex<Vec<((Wishes, ludo_store::Extras), Arc<Attire>)>>,
}

impl House {
    /// What cannot be read has a stand-in, and `ludo-cli check` tells why.
    fn attire(&self, rules: &RuleSet) -> Arc<Attire> {
        let wanted = (Wishes::of(rules.rules()), self.extras.for_rules(rules.rules()));
        let mut wardrobe = self.wardrobe.lock().unwrap_or_else(|it| it.into_inner());
        wardrobe.iter().find(|(other, _)| *other == wanted).map(|(_, attire)| attire.clone()).unwrap_or_else(|| {
            let attire = Arc::new(Attire::new(&Outfit::load(&wanted.0, &|name| wanted.1.read(name)).0));
            wardrobe.push((wanted, attire.clone()));
            attire
        })
    }

    /// A disk that is full is so for every table, and once is enough to say it.
    fn cannot_store(&self, error: ShelfError) {
        self.has_warned.call_once(|| (self.warn)(error));
    }
}

impl Server {
    /// Listens, and brings back the tables that were left in `home`. `warn` hears of what cannot be read or stored.
    pub fn start(
        listening: Listening,
        home: &Folder,
        offering: Offering,
        terms: Terms,
        warn: impl Fn(ShelfError) + Send + Sync + 'static,
    ) -> Result<Self, DoorError> {
        let limits = listening.limits;
        // Where the system allows fewer, newcomers wait until a connection ends.
        let _ = rlimit::increase_nofile_limit(limits.connections as u64 + 256);
        let mut shelf = Shelf::take(home, "server", &terms.purpose, listening.address.port());
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        let mut door = Door::bind(listening, shelf.address().map_or(0, |known| known.port()), threads)?;
        let settled = shelf.settle(door.address());
        let (extras, wardrobe) = (ludo_store::Extras::new(home, terms.rule_file.as_deref()), Default::default());
        let house = Arc::new(House { shelf, warn: Box::new(warn), has_warned: Once::new(), extras, wardrobe });
        settled.unwrap_or_else(|error| house.cannot_store(error));

        let mut tables = resume_tables(&door, &house);
        let (invite, own, rules, seed) = match offering {
            Offering::Table(record) => {
                let is_it = |table: &Table| table.hosting.terms.purpose == terms.purpose && !table.is_over();
                let index = tables.iter().position(is_it).unwrap_or_else(|| {
                    // A table that is over stays for its guests, and after their rematch must not pass for the new one.
                    tables
                        .iter_mut()
                        .filter(|table| table.is_over())
                        .for_each(|table| table.hosting.terms.purpose.clear());
                    tables.push(new_table(door.directory(), &house, *record, terms.clone()));
                    tables.len() - 1
                });
                tables[index].is_kept = true;
                (house.shelf.owner(), Some(tables[index].made()), Vec::new(), None)
            }
            Offering::Lobby { rules, seed } => (house.shelf.lobby(), None, rules, seed),
        };
        let lobby = Lobby { directory: door.directory().clone(), house, invite, own, rules, seed, terms, limits };
        door.runtime().spawn(lobby.run());
        tables.into_iter().for_each(|table| _ = door.runtime().spawn(table.run()));
        door.open();
        Ok(Self { door, lobby: invite, own })
    }

    /// Where it listens.
    pub fn address(&self) -> std::net::SocketAddr {
        self.door.address()
    }

    /// The invite to its table or its lobby.
    pub fn invite(&self) -> Invite {
        self.own.map_or(self.lobby, |table| table.invite)
    }

    /// The short code of its table. A lobby has none.
    pub fn code(&self) -> Option<Code> {
        self.own.map(|table| table.code)
    }

    /// The invite to a lobby that makes no tables, and only looks after the server's own, if it has one.
    pub fn owners_invite(&self) -> Option<Invite> {
        self.own.map(|_| self.lobby)
    }
}

fn customs(terms: &Terms) -> Customs {
    let usual = Customs::default();
    let (ring, move_window) =
        (terms.ring.map_or(usual.ring, Ring::Seconds), terms.move_window.unwrap_or(usual.move_window));
    Customs { speed: terms.speed, ring, move_window, is_watched: true, ..usual }
}

fn resume_tables(door: &Door, house: &Arc<House>) -> Vec<Table> {
    let stored = house.shelf.tables().into_iter().filter_map(|table| table.map_err(&house.warn).ok());
    let resume = |stored: Stored| {
        let (customs, age) = (customs(&stored.terms), stored.age);
        let (hosting, host) = Hosting::resume(door.directory(), &house.shelf, stored, customs, Arc::new(|| ()));
        Table::new(host, hosting, house.clone(), age)
    };
    stored.map(resume).collect()
}

fn new_table(directory: &Arc<Directory>, house: &Arc<House>, record: Record, terms: Terms) -> Table {
    let humans = record.seats().humans();
    let mut host = Host::new(record, customs(&terms), Ticket::default());
    let mut hosting = Hosting::open(directory, &house.shelf, terms, Arc::new(|| ()));
    humans.iter().for_each(|seat| hosting.offer(&mut host, seat));
    Table::new(host, hosting, house.clone(), Duration::ZERO)
}
