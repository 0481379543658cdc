//! The one table that a window hosts. It runs in a task of its own, so that no guest waits for a frame to be drawn.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

use futures_lite::future::block_on;
use ludo_party::{Code, GuestId, GuestList, GuestSettings, Invite, USUAL_PORT, Venue, protocol::Frame};
use ludo_store::{
    Fault, SavedGame, Saves,
    tables::{AskedGame, StoredProgram, StoredTable, TableDatabase, TableLabel, TableStorage},
};
use ludo_table::Record;
use tokio::sync::oneshot;

use crate::{
    Limits, ListenError, Listening, SharedDriver, Wake,
    door::Door,
    runner::{Runner, ticket_for_reopening},
};

/// A window's game that is open to guests. Dropping it leaves the table in storage, as a kill would.
pub struct WindowTable {
    door: Door,
    driver: SharedDriver,
    invite: Invite,
    code: Code,
    /// Takes the last frames for the guests.
    closing: oneshot::Sender<Vec<(GuestId, Frame)>>,
}

/// Where a window listens when it hosts, as its command line says.
#[derive(Clone, Debug, Default)]
pub struct WindowListening {
    /// In place of every interface.
    pub address: Option<SocketAddr>,
    /// See [`Listening::names`].
    pub names: Vec<String>,
}

/// A table that a window was hosting when it was closed or killed. Nothing listens for it.
pub struct LeftTable {
    storage: TableStorage,
    address: SocketAddr,
    names: Vec<String>,
    table: StoredTable,
}

impl LeftTable {
    /// All that no running window has.
    pub fn all(location: &TableDatabase) -> Vec<Self> {
        let mut programs = location.programs();
        programs.retain(|earlier| matches!(earlier.program, StoredProgram::Window { .. }));
        programs.into_iter().filter_map(|earlier| earlier.claim()).filter_map(Self::read).collect()
    }

    /// The one at which the game of `record` was played, if there is one.
    pub fn of_game(location: &TableDatabase, record: &Record) -> Option<Self> {
        Self::all(location).into_iter().find(|left| left.record().is_same_game(record))
    }

    fn read((storage, program): (TableStorage, StoredProgram)) -> Option<Self> {
        let StoredProgram::Window { address, names } = program else { return None };
        let entry = block_on(storage.tables()).pop()?;
        let table = block_on(storage.read(entry.guests.table))?;
        Some(Self { storage, address, names, table })
    }

    /// Its game, as far as any guest has been told of it.
    pub fn record(&self) -> &Record {
        &self.table.snapshot.record
    }

    /// What the command line asked for, if that opened it.
    pub fn asked(&self) -> Option<&AskedGame> {
        self.table.label.asked.as_ref()
    }

    /// Sees to it that `saves` have all of its game, and gives the save from which it can be hosted again.
    ///
    /// From then on the save is the game's one history. The table is deleted when that is finished or has been deleted.
    pub fn hand_to(&self, saves: &Saves) -> Result<Option<SavedGame>, Fault> {
        let label = &self.table.label;
        let saved = if label.put_away_at.is_none() {
            let saved = saves.keep(self.record())?;
            let label = TableLabel { put_away_at: Some(Duration::ZERO), ..label.clone() };
            self.storage.relabel(self.table.snapshot.guests.table, label);
            Some(saved)
        } else {
            saves.of_game(self.record()).into_iter().next()
        };
        let unfinished = saved.filter(|saved| saved.record.goes_on());
        if unfinished.is_none() {
            self.storage.delete_program();
        }
        Ok(unfinished)
    }

    /// Deletes it, unless a guest has sat down at it.
    pub fn discard_if_unused(self) -> Option<Self> {
        if self.table.snapshot.guests.is_in_use() {
            return Some(self);
        }
        self.storage.delete_program();
        None
    }
}

impl WindowTable {
    /// Opens the game of `driver` to new guests, and offers them every human's seat.
    pub fn open(
        driver: &SharedDriver,
        listening: WindowListening,
        location: &TableDatabase,
        asked: Option<AskedGame>,
        wake: Wake,
    ) -> Result<Self, ListenError> {
        let known_port = if listening.address.is_some() { 0 } else { USUAL_PORT };
        let door = bind(&listening, Ipv4Addr::UNSPECIFIED.into(), known_port)?;
        let storage = location.new_program();
        storage.put_program(StoredProgram::Window { address: door.address(), names: listening.names });
        let guests = door.directory().fresh_list();
        driver.lock().invite(guests.clone(), settings(), rand::make_rng());
        let label = TableLabel { asked, ..TableLabel::default() };
        Ok(Self::start(door, driver, &guests, storage, label, wake))
    }

    /// Opens the game of `driver` to the guests of `left`, at the same port and with the same link.
    pub fn reopen(
        driver: &SharedDriver,
        mut listening: WindowListening,
        left: LeftTable,
        wake: Wake,
    ) -> Result<Self, ListenError> {
        let LeftTable { storage, address, names, table: StoredTable { snapshot, label } } = left;
        if listening.names.is_empty() {
            listening.names = names;
        }
        // Only `--listen` can make it listen more widely than it did.
        let door = bind(&listening, address.ip(), address.port())?;
        storage.put_program(StoredProgram::Window { address: door.address(), names: listening.names });
        driver.lock().invite_back(
            &snapshot,
            ticket_for_reopening(&label),
            settings(),
            Duration::ZERO,
            rand::make_rng(),
        );
        let label = TableLabel { put_away_at: None, ..label };
        Ok(Self::start(door, driver, &snapshot.guests, storage, label, wake))
    }

    fn start(
        mut door: Door,
        driver: &SharedDriver,
        guests: &GuestList,
        storage: TableStorage,
        label: TableLabel,
        wake: Wake,
    ) -> Self {
        let &GuestList { table, invite, code, .. } = guests;
        let (listed, mut arrivals) = door.directory().list(invite, Some((table, code)));
        let (closing, mut closed) = oneshot::channel();
        let label = TableLabel { first_ticket: driver.lock().host().ticket(), ..label };
        let mut runner = Runner::new(driver.clone(), label, storage.clone(), wake);
        // The link must work after a restart too.
        door.runtime().block_on(runner.work());
        door.runtime().spawn(async move {
            let _listed = listed;
            let mut wake = Some(Duration::ZERO);
            let last_frames = loop {
                tokio::select! {
                    biased;
                    last_frames = &mut closed => break last_frames,
                    () = runner.wait(&mut arrivals, wake) => wake = runner.work().await,
                }
            };
            if let Ok(last_frames) = last_frames {
                storage.delete_program();
                storage.sync().await;
                runner.post(last_frames);
            }
        });
        door.open();
        Self { door, driver: driver.clone(), invite, code, closing }
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.door.address()
    }

    /// What its link ends with.
    pub fn invite(&self) -> Invite {
        self.invite
    }

    /// The invite for typing.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Tells the guests that the table is gone for good, and gives their seats and the clock back to the window.
    pub fn close(self) {
        self.driver.follow_real_clock(false);
        let last_frames = self.driver.lock().dismiss_guests();
        // The task ends only after this, or with the door.
        let _ = self.closing.send(last_frames);
        self.door.close_gently();
    }
}

fn settings() -> GuestSettings {
    GuestSettings { venue: Venue::Window, patience: Limits::default().patience, turn_timer: None }
}

/// Listens where the command line says, or else on `interface`. If any port will do, `known_port` is tried first.
fn bind(listening: &WindowListening, interface: IpAddr, known_port: u16) -> Result<Door, ListenError> {
    // A window has one table, and few files to spare.
    let limits = Limits { connections: 200, ..Limits::default() };
    let address = listening.address.unwrap_or((interface, 0).into());
    let listening = Listening { address, names: listening.names.clone(), proxy: None, tls: None, limits };
    Door::bind(listening, known_port, 1)
}
