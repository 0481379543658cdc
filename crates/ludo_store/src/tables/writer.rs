//! The one thread that writes a program's tables. It commits together all that came while it waited for the disk.

use std::{
    collections::HashMap,
    fs::File,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use ludo_party::TableId;
use tokio::sync::oneshot;

use super::{
    ProgramId, StoredProgram, StoredTable, TableDatabase, TableEntry, TableLabel,
    database::{Database, DatabaseError, TableText},
};
use crate::FileProblem;

/// With nothing new to write, a disk that has failed is tried so often.
const RETRY_EVERY: Duration = Duration::from_secs(1);
/// After a failure, no table waits for the disk for so many times as long as the failure took.
const REST_PER_FAILURE: u32 = 10;

pub enum Job {
    Put(Box<StoredTable>),
    Relabel(TableId, Box<TableLabel>),
    Delete(TableId),
    PutProgram(StoredProgram),
    DeleteProgram,
    /// Tells whether all that came before it is on the disk, once that has been tried.
    Confirm(oneshot::Sender<bool>),
    List(oneshot::Sender<Vec<TableEntry>>),
    Read(TableId, oneshot::Sender<Result<ReadTable, FileProblem>>),
}

pub enum ReadTable {
    Written(Box<TableText>),
    Unwritten(Box<StoredTable>),
}

pub struct Writer {
    location: TableDatabase,
    id: ProgramId,
    /// While this is held, no other running program takes these tables.
    lock: Option<File>,
    database: Option<Database>,
    unwritten: Unwritten,
    /// What the database holds of each table that is open.
    written: HashMap<TableId, StoredTable>,
    rests_until: Option<Instant>,
    has_warned: bool,
}

/// What the disk has yet to get. Each table is there once, however many steps it is behind.
#[derive(Default)]
struct Unwritten {
    /// `Some(None)` deletes it.
    program: Option<Option<StoredProgram>>,
    tables: HashMap<TableId, TableChange>,
}

enum TableChange {
    Put(Box<StoredTable>),
    Relabel(Box<TableLabel>),
    Delete,
}

impl Unwritten {
    fn is_empty(&self) -> bool {
        self.program.is_none() && self.tables.is_empty()
    }
}

impl Writer {
    pub fn new(location: TableDatabase, id: ProgramId, lock: Option<File>) -> Self {
        Self {
            location,
            id,
            lock,
            database: None,
            unwritten: Unwritten::default(),
            written: HashMap::new(),
            rests_until: None,
            has_warned: false,
        }
    }

    /// Works until the last sender is gone, and then writes what is left.
    pub fn run(mut self, jobs: &Receiver<Job>) {
        loop {
            let first = match jobs.recv_timeout(if self.unwritten.is_empty() { Duration::MAX } else { RETRY_EVERY }) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return self.write(),
            };
            let waiting: Vec<_> = first.into_iter().chain(jobs.try_iter()).filter_map(|job| self.take(job)).collect();
            if self.rests_until.is_none_or(|time| time <= Instant::now()) {
                self.write();
            }
            for confirmation in waiting {
                // Whoever asked may have been stopped meanwhile.
                let _ = confirmation.send(self.unwritten.is_empty());
            }
        }
    }

    /// Does `job`, and gives whoever then waits for the disk.
    fn take(&mut self, job: Job) -> Option<oneshot::Sender<bool>> {
        let tables = &mut self.unwritten.tables;
        match job {
            Job::Put(table) => _ = tables.insert(table.snapshot.guests.table, TableChange::Put(table)),
            Job::Relabel(id, label) => match tables.get_mut(&id) {
                Some(TableChange::Put(table)) => table.label = *label,
                Some(TableChange::Delete) => {}
                Some(TableChange::Relabel(_)) | None => _ = tables.insert(id, TableChange::Relabel(label)),
            },
            Job::Delete(id) => _ = tables.insert(id, TableChange::Delete),
            Job::PutProgram(program) => self.unwritten.program = Some(Some(program)),
            Job::DeleteProgram => self.unwritten = Unwritten { program: Some(None), tables: HashMap::new() },
            Job::Confirm(confirmation) => return Some(confirmation),
            Job::List(answer) => _ = answer.send(self.list()),
            Job::Read(id, answer) => _ = answer.send(self.read(id).map_err(DatabaseError::of_reading)),
        }
        None
    }

    fn list(&self) -> Vec<TableEntry> {
        let written = self.reading(|database| database.tables(self.id));
        let written = written.map_or_else(|error| vec![Err(error)], Option::unwrap_or_default);
        let warn = |error: DatabaseError| self.location.warn(error.of_reading());
        let mut entries: Vec<_> = written.into_iter().filter_map(|entry| entry.map_err(warn).ok()).collect();
        entries.retain(|entry| !matches!(self.unwritten.tables.get(&entry.guests.table), Some(TableChange::Put(_))));
        for change in self.unwritten.tables.values() {
            if let TableChange::Put(table) = change {
                entries.push(table.entry());
            }
        }
        entries
    }

    fn read(&self, id: TableId) -> Result<ReadTable, DatabaseError> {
        if let Some(TableChange::Put(table)) = self.unwritten.tables.get(&id) {
            return Ok(ReadTable::Unwritten(table.clone()));
        }
        let text = self.reading(|database| database.table(id))?;
        Ok(ReadTable::Written(Box::new(text.ok_or(rusqlite::Error::QueryReturnedNoRows)?)))
    }

    fn reading<T>(&self, read: impl FnOnce(&Database) -> Result<T, DatabaseError>) -> Result<Option<T>, DatabaseError> {
        match &self.database {
            Some(database) => read(database).map(Some),
            None => Database::open_for_reading(&self.location.database())?.as_ref().map(read).transpose(),
        }
    }

    fn write(&mut self) {
        if self.unwritten.is_empty() {
            return;
        }
        let began = Instant::now();
        let outcome = self.commit();
        self.rests_until = outcome.is_err().then(|| Instant::now() + began.elapsed() * REST_PER_FAILURE);
        match outcome {
            Ok(too_long) => {
                self.has_warned = false;
                too_long.into_iter().for_each(|(id, problem)| self.give_up(id, problem));
                self.note_written();
            }
            Err(error) => {
                // Whatever failed, nothing more is assumed of the file.
                self.database = None;
                self.written.clear();
                if !std::mem::replace(&mut self.has_warned, true) {
                    self.location.warn(error.of_writing());
                }
            }
        }
    }

    /// Writes all but the games that are too long for a save, and gives those. They must not hold up the others.
    fn commit(&mut self) -> Result<Vec<(TableId, FileProblem)>, DatabaseError> {
        if self.lock.is_none() {
            self.lock = Some(self.location.lock(self.id)?);
        }
        let database = match &mut self.database {
            Some(database) => database,
            none => none.insert(Database::open_for_writing(&self.location.database())?),
        };
        let mut too_long = Vec::new();
        database.commit(|changes| {
            match &self.unwritten.program {
                Some(Some(program)) => changes.put_program(self.id, program)?,
                Some(None) => return changes.delete_program(self.id),
                None => {}
            }
            for (&id, change) in &self.unwritten.tables {
                let outcome = match change {
                    TableChange::Put(table) => changes.put_table(self.id, table, self.written.get(&id)),
                    TableChange::Relabel(label) => changes.relabel_table(id, label),
                    TableChange::Delete => changes.delete_table(id),
                };
                match outcome {
                    Err(DatabaseError::File(problem)) => too_long.push((id, problem)),
                    outcome => outcome?,
                }
            }
            Ok(())
        })?;
        Ok(too_long)
    }

    /// Leaves the table as it was last written, and says so the first time.
    fn give_up(&mut self, id: TableId, problem: FileProblem) {
        self.unwritten.tables.remove(&id);
        if self.written.remove(&id).is_some() {
            self.location.warn(problem);
        }
    }

    fn note_written(&mut self) {
        let Unwritten { program, tables } = std::mem::take(&mut self.unwritten);
        for (id, change) in tables {
            match change {
                TableChange::Put(table) if table.label.put_away_at.is_none() => self.written.insert(id, *table),
                TableChange::Put(_) | TableChange::Relabel(_) | TableChange::Delete => self.written.remove(&id),
            };
        }
        if matches!(program, Some(None)) {
            self.lock = None;
            self.location.remove_lock(self.id);
        }
    }
}
