//! What a host keeps on disk, so that guests find their seats again after it has been killed.
//!
//! ```text
//! tables/SHELF/lock           held by the one program that uses the shelf
//!              door.json      its address, and the invites of its lobby and its owner
//!              TABLE.game     the journal of a game
//!              TABLE.guests   its invite and tokens
//!              seat.json      the token of a desktop that has joined
//! ```

mod journal;
mod lines;

use std::{
    fs::{self, File},
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
};

pub use journal::{Journal, Stored};
use ludo_store::Folder;
use serde::{Deserialize, Serialize};

use self::lines::Lines;
use crate::{
    Invite,
    secrets::{TableId, Token},
};

/// Why a table could not be stored or read.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct ShelfError {
    /// The file.
    pub path: PathBuf,
    /// What went wrong.
    pub cause: io::Error,
}

/// The tables of one running program.
pub struct Shelf {
    folder: PathBuf,
    label: Label,
    lock: Option<File>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Label {
    /// What the program was started for.
    purpose: String,
    address: Option<SocketAddr>,
    lobby: Invite,
    /// Not the lobby's, which many may have from an earlier run.
    owner: Invite,
}

impl Shelf {
    /// The shelf that no running program uses, and that was last used on `port` or else for `purpose`.
    /// Failing that, a new one, which is not yet on disk. Each `kind` of program has its own.
    pub fn take(home: &Folder, kind: &str, purpose: &str, port: u16) -> Self {
        let root = home.path().join("tables");
        let is_of_kind = |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(kind);
        let folders = fs::read_dir(&root).into_iter().flatten().flatten().filter(is_of_kind).map(|entry| entry.path());
        let labelled = |folder: PathBuf| Some((Lines::new(folder.join("door.json")).last::<Label>().ok()?, folder));
        let mut shelves: Vec<_> = folders.filter_map(labelled).collect();
        let has_port = |label: &Label| label.address.is_some_and(|address| address.port() == port);
        shelves.retain(|(label, _)| has_port(label) || label.purpose == purpose);
        shelves.sort_by_key(|(label, _)| !has_port(label));
        let take = |(label, folder): (Label, PathBuf)| {
            let label = Label { purpose: purpose.into(), ..label };
            Some(Self { lock: Some(lock(&folder).ok()?), folder, label })
        };
        shelves.into_iter().find_map(take).unwrap_or_else(|| Self {
            folder: root.join(format!("{kind}-{}", TableId::random())),
            label: Label { purpose: purpose.into(), address: None, lobby: Invite::random(), owner: Invite::random() },
            lock: None,
        })
    }

    /// Where it was last listened for.
    pub fn address(&self) -> Option<SocketAddr> {
        self.label.address
    }

    pub(crate) fn lobby(&self) -> Invite {
        self.label.lobby
    }

    pub(crate) fn owner(&self) -> Invite {
        self.label.owner
    }

    /// Notes where it is listened for.
    pub fn settle(&mut self, address: SocketAddr) -> Result<(), ShelfError> {
        self.label.address = Some(address);
        self.put_on_disk()
    }

    fn put_on_disk(&mut self) -> Result<(), ShelfError> {
        if self.lock.is_none() {
            let held = fs::create_dir_all(&self.folder).and_then(|()| lock(&self.folder));
            self.lock = Some(held.map_err(|cause| ShelfError { path: self.folder.clone(), cause })?);
        }
        Lines::new(self.folder.join("door.json")).replace(&self.label)
    }

    /// Every table on it, or why one cannot be had.
    pub fn tables(&self) -> Vec<Result<Stored, ShelfError>> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|it| it == "guests")).map(|path| Stored::read(&path)).collect()
    }

    /// Deletes its tables.
    pub fn clear(&self) {
        self.tables().into_iter().flatten().for_each(|stored| self.journal(stored.list.table).delete());
    }

    /// The token of the seat that this program has at another's table.
    pub(crate) fn token(&self) -> Option<Token> {
        Lines::new(self.folder.join("seat.json")).last().ok().flatten()
    }

    /// Without it on disk, only a restart of this program loses the seat.
    pub(crate) fn keep_token(&mut self, token: Option<Token>) {
        let _ = self.put_on_disk().and_then(|()| Lines::new(self.folder.join("seat.json")).replace(&token));
    }

    pub(crate) fn journal(&self, table: TableId) -> Journal {
        Journal::new(&self.folder.join(table.to_string()))
    }
}

fn lock(folder: &Path) -> io::Result<File> {
    let file = File::options().append(true).read(true).create(true).open(folder.join("lock"))?;
    file.try_lock()?;
    Ok(file)
}
