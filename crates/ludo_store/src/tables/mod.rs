//! What is kept on disk, so that guests find their seats again after their host has been killed.
//!
//! ```text
//! tables/tables.sqlite   every program that has hosted or joined, and their tables
//!        ID.lock         held by the one running program that has that program's tables
//! ```

mod database;
mod journals;
mod rows;
mod writer;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use ludo_party::{TableId, TableSnapshot};
use tokio::sync::oneshot;

pub use self::rows::{AskedGame, ServerRow, StoredProgram, StoredTable, TableEntry, TableLabel};
use self::{
    database::{Database, TableText},
    writer::{Job, ReadTable, Writer},
};
use crate::{Fault, FileProblem, Folder, SavedGame};

/// Hears of what cannot be read or stored, on any thread. Of a disk that cannot be written it hears once, until
/// a write has gone well again.
pub type Warn = Arc<dyn Fn(Fault) + Send + Sync>;

/// The hosted tables in the game's folder. Nothing is written there until a table is.
#[derive(Clone)]
pub struct TableDatabase {
    folder: PathBuf,
    warn: Warn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct ProgramId(i64);

/// The tables of one program, for as long as any clone of this lives. The last to go writes what is left.
#[derive(Clone)]
pub struct TableStorage {
    // The fields are dropped in this order, so the thread has lost its last sender before it is waited for.
    jobs: mpsc::Sender<Job>,
    _thread: Arc<Thread>,
    location: TableDatabase,
}

struct Thread(Option<JoinHandle<()>>);

/// A program that has run before, and that may be running now.
pub struct EarlierProgram {
    /// What it has stored of itself.
    pub program: StoredProgram,
    id: ProgramId,
    location: TableDatabase,
    /// Its tables, if they are still in journals because the database cannot be written.
    journals: Option<journals::JournalFolder>,
}

impl TableDatabase {
    /// Those in `home`.
    pub fn new(home: &Folder, warn: Warn) -> Self {
        Self { folder: home.path().join("tables"), warn }
    }

    /// Every program that has stored anything here.
    pub fn programs(&self) -> Vec<EarlierProgram> {
        let not_taken_over = journals::take_over(self);
        let stored = Database::open_for_reading(&self.database()).and_then(|it| it.map(|it| it.programs()).transpose());
        let stored = stored.map_err(|error| self.warn(error.of_reading())).ok().flatten().unwrap_or_default();
        let mut programs = Vec::new();
        for (id, program) in stored {
            match program {
                Ok(program) => programs.push(EarlierProgram { program, id, location: self.clone(), journals: None }),
                Err(error) => self.warn(error.of_reading()),
            }
        }
        for journal_folder in not_taken_over {
            if programs.iter().all(|known| known.id != journal_folder.id) {
                let program = journal_folder.program.clone();
                programs.push(EarlierProgram {
                    program,
                    id: journal_folder.id,
                    location: self.clone(),
                    journals: Some(journal_folder),
                });
            }
        }
        programs
    }

    /// Storage for a program that has not run before. It must [`TableStorage::put_program`] before any table.
    pub fn new_program(&self) -> TableStorage {
        TableStorage::start(self, ProgramId(rand::random()), None)
    }

    fn database(&self) -> PathBuf {
        self.folder.join("tables.sqlite")
    }

    fn warn(&self, problem: FileProblem) {
        (self.warn)(problem.at(&self.database()));
    }

    fn lock_file(&self, id: ProgramId) -> PathBuf {
        self.folder.join(format!("{:016x}.lock", id.0))
    }

    fn lock(&self, id: ProgramId) -> io::Result<File> {
        let path = self.lock_file(id);
        let create = |_| fs::create_dir_all(&self.folder).and_then(|()| File::create(&path));
        let file = File::open(&path).or_else(create)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            // Where the file system has no locks, storing without one is better than not storing.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
        }
    }

    /// One that stays does no harm.
    fn remove_lock(&self, id: ProgramId) {
        let _ = fs::remove_file(self.lock_file(id));
    }
}

impl EarlierProgram {
    /// Takes over its tables, unless it is running.
    pub fn claim(self) -> Option<(TableStorage, StoredProgram)> {
        let lock = self.location.lock(self.id);
        if lock.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            return None;
        }
        let storage = TableStorage::start(&self.location, self.id, lock.ok());
        if let Some(journal_folder) = self.journals {
            storage.put_program(self.program.clone());
            journal_folder.tables(&self.location).for_each(|table| storage.put(table));
        }
        Some((storage, self.program))
    }
}

impl TableStorage {
    fn start(location: &TableDatabase, id: ProgramId, lock: Option<File>) -> Self {
        let (jobs, received) = mpsc::channel();
        let writer = Writer::new(location.clone(), id, lock);
        let thread = Thread(Some(thread::spawn(move || writer.run(&received))));
        Self { jobs, _thread: Arc::new(thread), location: location.clone() }
    }

    /// Stores what the program is.
    pub fn put_program(&self, program: StoredProgram) {
        self.send(Job::PutProgram(program));
    }

    /// Deletes the program, and its tables.
    pub fn delete_program(&self) {
        self.send(Job::DeleteProgram);
    }

    /// Stores `table` as it now stands.
    pub fn put(&self, table: StoredTable) {
        self.send(Job::Put(Box::new(table)));
    }

    /// Changes the label of a table that has been put.
    pub fn relabel(&self, id: TableId, label: TableLabel) {
        self.send(Job::Relabel(id, Box::new(label)));
    }

    /// Deletes a table.
    pub fn delete(&self, id: TableId) {
        self.send(Job::Delete(id));
    }

    /// Waits until all that has been put is synced to the disk, or the disk has failed, and tells which.
    ///
    /// After a failure it is written as soon as it can be.
    pub async fn sync(&self) -> bool {
        self.ask(Job::Confirm).await
    }

    /// Every table of the program.
    pub async fn tables(&self) -> Vec<TableEntry> {
        self.ask(Job::List).await
    }

    /// The table with its game, unless that cannot be had, of which there is then a warning.
    pub async fn read(&self, id: TableId) -> Option<StoredTable> {
        let found = self.ask(|answer| Job::Read(id, answer)).await;
        let table = found.and_then(|found| match found {
            ReadTable::Unwritten(table) => Ok(*table),
            ReadTable::Written(text) => self.play_through(*text),
        });
        let name = |problem: FileProblem| FileProblem::Unreadable(format!("table {id} cannot be opened: {problem}"));
        table.map_err(|problem| self.location.warn(name(problem))).ok()
    }

    fn play_through(&self, TableText { save, guests, label, seat_log }: TableText) -> Result<StoredTable, FileProblem> {
        let saved = SavedGame::parse(&save, &self.location.database()).map_err(|fault| fault.problem)?;
        saved.faults.into_iter().for_each(|fault| (self.location.warn)(fault));
        Ok(StoredTable { snapshot: TableSnapshot { record: saved.record, guests, seat_log }, label })
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> T {
        let (answer, answered) = oneshot::channel();
        self.send(job(answer));
        answered.await.expect("the writer answers every question")
    }

    fn send(&self, job: Job) {
        self.jobs.send(job).expect("the writer outlives its senders");
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        // A panic of its own has been reported already.
        let _ = self.0.take().map(JoinHandle::join);
    }
}
