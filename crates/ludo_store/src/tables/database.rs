//! The SQLite file, and every statement that is run on it.

use std::{
    fs::{self, File},
    io,
    path::Path,
    time::Duration,
};

use ludo_files::save::SaveParts;
use ludo_party::{GuestList, SeatLogLine, TableId};
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Transaction, TransactionBehavior, params};
use serde::{Serialize, de::DeserializeOwned};

use super::{ProgramId, StoredProgram, StoredTable, TableEntry, TableLabel};
use crate::FileProblem;

/// Version 1 was a folder of journals.
const VERSION: u32 = 2;
/// Another copy of Ludo commits in milliseconds, so one that holds the file for this long is stuck.
const PATIENCE: Duration = Duration::from_secs(5);

/// A game is kept as the text of its save, in parts, so that a step rewrites one short line.
const SCHEMA: &str = "
    CREATE TABLE programs (id INTEGER PRIMARY KEY, details TEXT NOT NULL) STRICT;
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        program INTEGER NOT NULL REFERENCES programs ON DELETE CASCADE,
        guests TEXT NOT NULL,
        label TEXT NOT NULL,
        seat_log TEXT NOT NULL,
        is_over INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX tables_of_program ON tables (program);
    CREATE TABLE heads (table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE, text TEXT NOT NULL) STRICT;
    CREATE TABLE turns (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) STRICT, WITHOUT ROWID;
";

/// Why the database could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    File(#[from] FileProblem),
}

type Result<T> = std::result::Result<T, DatabaseError>;

pub struct Database(Connection);

/// A table as it lies in the database, with its game not yet played through.
pub struct TableText {
    pub save: String,
    pub guests: GuestList,
    pub label: TableLabel,
    pub seat_log: Vec<SeatLogLine>,
}

impl Database {
    /// Makes the file if it is missing.
    pub fn open_for_writing(path: &Path) -> Result<Self> {
        create_private(path)?;
        let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(PATIENCE)?;
        let is_new = version_of(&connection)? == 0;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        // On macOS only `fullfsync` reaches the disk itself.
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")?;
        if is_new {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another copy may have been quicker.
            if version_of(&transaction)? == 0 {
                transaction.execute_batch(SCHEMA)?;
                transaction.pragma_update(None, "user_version", VERSION)?;
            }
            transaction.commit()?;
        }
        Ok(Self(connection))
    }

    /// Also works on a disk that is full or read-only. It gives nothing if no table has ever been stored.
    pub fn open_for_reading(path: &Path) -> Result<Option<Self>> {
        if !path.is_file() {
            return Ok(None);
        }
        let open = |name: &Path, flags| {
            let connection = Connection::open_with_flags(name, flags)?;
            connection.busy_timeout(PATIENCE)?;
            Ok((version_of(&connection)? > 0).then_some(Self(connection)))
        };
        let has_log = fs::metadata(path.with_extension("sqlite-wal")).is_ok_and(|log| log.len() > 0);
        match open(path, OpenFlags::SQLITE_OPEN_READ_WRITE) {
            Err(DatabaseError::Sqlite(_)) if has_log => open(path, OpenFlags::SQLITE_OPEN_READ_ONLY),
            // SQLite wants to make two more files even to read. With no log to replay, it can be told to do without.
            Err(DatabaseError::Sqlite(_)) => {
                let name = path.to_string_lossy().replace('%', "%25").replace('?', "%3f").replace('#', "%23");
                let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
                open(format!("file:{name}?immutable=1").as_ref(), flags)
            }
            outcome => outcome,
        }
    }

    /// Every program, or why its row cannot be read.
    pub fn programs(&self) -> Result<Vec<(ProgramId, Result<StoredProgram>)>> {
        let mut statement = self.0.prepare("SELECT id, details FROM programs")?;
        let rows = statement.query_map([], |row| Ok((ProgramId(row.get(0)?), parse(row.get(1)?))))?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Every table of `program`, or why its row cannot be read.
    pub fn tables(&self, program: ProgramId) -> Result<Vec<Result<TableEntry>>> {
        let mut statement = self.0.prepare("SELECT guests, label, is_over FROM tables WHERE program = ?")?;
        let rows = statement.query_and_then([program.0], |row| {
            Ok(TableEntry { guests: parse(row.get(0)?)?, label: parse(row.get(1)?)?, is_over: row.get(2)? })
        })?;
        Ok(rows.collect())
    }

    pub fn table(&self, id: TableId) -> Result<TableText> {
        let query = "SELECT text, guests, label, seat_log FROM tables JOIN heads ON table_id = id WHERE id = ?";
        let [head, guests, label, seat_log]: [String; 4] =
            self.0.query_one(query, [key(id)], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?]))?;
        let mut statement = self.0.prepare("SELECT text FROM turns WHERE table_id = ? ORDER BY number")?;
        let turns: Vec<String> = statement.query_map([key(id)], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        let save = SaveParts::join(head, turns);
        Ok(TableText { save, guests: parse(guests)?, label: parse(label)?, seat_log: parse(seat_log)? })
    }

    /// Does all that `changes` does, or nothing. When it returns, that is on the disk.
    pub fn commit(&mut self, changes: impl FnOnce(&Changes) -> Result<()>) -> Result<()> {
        let transaction = Changes(self.0.transaction_with_behavior(TransactionBehavior::Immediate)?);
        changes(&transaction)?;
        Ok(transaction.0.commit()?)
    }
}

/// One transaction.
pub struct Changes<'a>(Transaction<'a>);

impl Changes<'_> {
    pub fn has_program(&self, id: ProgramId) -> Result<bool> {
        Ok(self.0.query_one("SELECT 1 FROM programs WHERE id = ?", [id.0], |_| Ok(())).optional()?.is_some())
    }

    pub fn put_program(&self, id: ProgramId, program: &StoredProgram) -> Result<()> {
        let put = "INSERT INTO programs VALUES (?, ?) ON CONFLICT DO UPDATE SET details = excluded.details";
        self.run(put, params![id.0, json(program)?])
    }

    /// Its tables go with it.
    pub fn delete_program(&self, id: ProgramId) -> Result<()> {
        self.run("DELETE FROM programs WHERE id = ?", [id.0])
    }

    /// Writes what differs between `table` and what was `written` of it before.
    pub fn put_table(&self, program: ProgramId, table: &StoredTable, written: Option<&StoredTable>) -> Result<()> {
        let StoredTable { snapshot, label } = table;
        let id = key(snapshot.guests.table);
        let is_over = snapshot.record.result().is_some();
        let has_same_row = |written: &StoredTable| {
            written.snapshot.guests == snapshot.guests
                && written.snapshot.seat_log == snapshot.seat_log
                && written.snapshot.record.result().is_some() == is_over
                && written.label == *label
        };
        if !written.is_some_and(has_same_row) {
            let put = "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                ON CONFLICT DO UPDATE SET guests = ?3, label = ?4, seat_log = ?5, is_over = ?6";
            let [guests, label, seat_log] = [json(&snapshot.guests)?, json(label)?, json(&snapshot.seat_log)?];
            self.run(put, params![id, program.0, guests, label, seat_log, is_over])?;
        }

        let parts = SaveParts::of(&snapshot.record, written.map(|written| &written.snapshot.record))?;
        if let Some(head) = parts.head {
            self.run("INSERT OR REPLACE INTO heads VALUES (?, ?)", params![id, head])?;
        }
        let first = parts.turns_kept as i64;
        self.run("DELETE FROM turns WHERE table_id = ? AND number >= ?", [id, first])?;
        for (number, turn) in (first..).zip(parts.turns) {
            self.run("INSERT INTO turns VALUES (?, ?, ?)", params![id, number, turn])?;
        }
        Ok(())
    }

    pub fn relabel_table(&self, id: TableId, label: &TableLabel) -> Result<()> {
        self.run("UPDATE tables SET label = ? WHERE id = ?", params![json(label)?, key(id)])
    }

    pub fn delete_table(&self, id: TableId) -> Result<()> {
        self.run("DELETE FROM tables WHERE id = ?", [key(id)])
    }

    fn run(&self, statement: &str, values: impl rusqlite::Params) -> Result<()> {
        self.0.prepare_cached(statement)?.execute(values)?;
        Ok(())
    }
}

impl DatabaseError {
    pub fn of_reading(self) -> FileProblem {
        if let Self::File(problem) = self { problem } else { FileProblem::Unreadable(self.to_string()) }
    }

    pub fn of_writing(self) -> FileProblem {
        let kind = match &self {
            Self::File(problem) => return problem.clone(),
            Self::Io(error) => error.kind(),
            Self::Sqlite(error) if error.sqlite_error_code() == Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull,
            Self::Sqlite(_) | Self::Json(_) => io::ErrorKind::Other,
        };
        FileProblem::Unwritable { kind, cause: self.to_string() }
    }
}

/// The file holds tokens, hands and seeds. SQLite gives the files beside it the same permissions.
fn create_private(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // One that exists must not be opened here, since closing it would release SQLite's locks.
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

fn version_of(connection: &Connection) -> Result<u32> {
    let found = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if found > VERSION { Err(FileProblem::Newer { found, known: VERSION }.into()) } else { Ok(found) }
}

fn key(id: TableId) -> i64 {
    id.0.cast_signed()
}

fn json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

fn parse<T: DeserializeOwned>(text: String) -> Result<T> {
    Ok(serde_json::from_str(&text)?)
}
