//! Taking over hosted tables of format 1, which had a folder for each program and a JSON value on each line.
//!
//! ```text
//! tables/KIND-ID/lock          held while the program ran
//!                door.json     its address, what it was started for, and its two invites
//!                TABLE.game    a save, and the actions since
//!                TABLE.guests  the table's invite and tokens
//!                seat.json     the token of a desktop that had joined
//! ```

use std::{
    collections::BTreeSet,
    fs::{self, File},
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    time::Duration,
};

use ludo_party::{Code, GuestList, GuestSeat, Invite, OwnerKey, SeatLink, TableId, TableSnapshot, Token, USUAL_PORT};
use ludo_rules::{Action, Colour, PerColour, Rules};
use ludo_table::{Record, Seats, Ticket};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::{
    AskedGame, ProgramId, ServerRow, StoredProgram, StoredTable, TableDatabase, TableLabel,
    database::{Database, DatabaseError},
};
use crate::{Fault, FileProblem, SavedGame};

/// One program's folder.
pub struct JournalFolder {
    pub id: ProgramId,
    pub program: StoredProgram,
    folder: PathBuf,
}

#[derive(Deserialize)]
struct DoorLine {
    purpose: String,
    address: Option<SocketAddr>,
    lobby: Invite,
    owner: Invite,
}

#[derive(Deserialize)]
struct GuestsLine {
    list: ListLine,
    terms: TermsLine,
    tickets: u64,
}

#[derive(Deserialize)]
struct ListLine {
    table: TableId,
    invite: Invite,
    code: Code,
    tokens: PerColour<Option<Token>>,
    offered: Vec<Colour>,
    has_begun: bool,
    is_closed: bool,
}

#[derive(Deserialize)]
struct TermsLine {
    timer: Option<u16>,
    purpose: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum JournalLine {
    Save(String),
    /// The actions of one step, which stand or fall together.
    Do(Vec<String>),
}

/// Moves every folder of journals into the database, and renames it to `NAME.old`. Gives those that cannot be moved now.
pub fn take_over(location: &TableDatabase) -> Vec<JournalFolder> {
    let folders = fs::read_dir(&location.folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut journal_folders: Vec<_> =
        folders.filter(|folder| !is_in_use(folder)).filter_map(JournalFolder::read).collect();
    journal_folders.retain(|journal_folder| {
        let is_moved = journal_folder.move_into_database(location).is_ok();
        if is_moved {
            // If this fails, the next start finds the program in the database and only tries it again.
            let _ = fs::rename(&journal_folder.folder, journal_folder.folder.with_extension("old"));
        }
        !is_moved
    });
    journal_folders
}

fn is_in_use(folder: &Path) -> bool {
    File::open(folder.join("lock")).is_ok_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
}

impl JournalFolder {
    fn read(folder: PathBuf) -> Option<Self> {
        let (kind, id) = folder.file_name()?.to_str()?.split_once('-')?;
        let id = ProgramId(u64::from_str_radix(id, 16).ok()?.cast_signed());
        // Its tables have links of their own, and so are worth keeping without it.
        let door = last_value(&folder.join("door.json")).unwrap_or_else(|| DoorLine {
            purpose: String::new(),
            address: None,
            lobby: Invite::random(&mut rand::rng()),
            owner: Invite::random(&mut rand::rng()),
        });
        let address = door.address.unwrap_or((Ipv4Addr::UNSPECIFIED, USUAL_PORT).into());
        let program = match kind {
            "server" => StoredProgram::Server(Box::new(ServerRow {
                port: address.port(),
                takes_any_port: true,
                asked: asked_game(&door.purpose),
                lobby: door.lobby,
                owner: door.owner,
                uptime: Duration::ZERO,
            })),
            "window" => StoredProgram::Window { address, names: Vec::new() },
            "guest" => {
                StoredProgram::Guest { link: door.purpose, token: last_value::<Option<_>>(&folder.join("seat.json"))?? }
            }
            _ => return None,
        };
        Some(Self { id, program, folder })
    }

    fn move_into_database(&self, location: &TableDatabase) -> Result<(), DatabaseError> {
        Database::open_for_writing(&location.database())?.commit(|changes| {
            if changes.has_program(self.id)? {
                return Ok(());
            }
            changes.put_program(self.id, &self.program)?;
            self.tables(location).try_for_each(|table| changes.put_table(self.id, &table, None))
        })
    }

    /// Of each that cannot be read there is a warning.
    pub fn tables(&self, location: &TableDatabase) -> impl Iterator<Item = StoredTable> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let covers = paths.filter(|path| path.extension().is_some_and(|ending| ending == "guests"));
        covers.filter_map(|path| read_table(&path).map_err(|fault| (location.warn)(fault)).ok())
    }
}

/// A server wrote its flags as JSON. Only the first three of them choose the game.
fn asked_game(purpose: &str) -> Option<AskedGame> {
    type Flags = (Seats, Option<String>, Option<u64>, IgnoredAny, IgnoredAny, IgnoredAny, IgnoredAny);
    let (rules, (seats, position, seed, ..)): (Rules, Flags) = serde_json::from_str(purpose).ok()?;
    Some(AskedGame { rules, seats, position, seed })
}

fn read_table(path: &Path) -> Result<StoredTable, Fault> {
    let unreadable = || FileProblem::Unreadable("no line of it can be read".into()).at(path);
    let GuestsLine { list, terms, tickets } = last_value(path).ok_or_else(unreadable)?;
    let rng = &mut rand::rng();
    let seat = |&colour: &Colour| {
        let free = GuestSeat::Free { link: SeatLink(Token::random(list.table, rng)), was_taken: list.has_begun };
        (colour, list.tokens[colour].map_or(free, GuestSeat::Taken))
    };
    let guests = GuestList {
        table: list.table,
        invite: list.invite,
        code: list.code,
        seats: list.offered.iter().map(seat).collect(),
        owner: OwnerKey(Invite::random(&mut rand::rng())),
        has_begun: list.has_begun,
        is_closed: list.is_closed,
        rematch: BTreeSet::new(),
    };
    let label = TableLabel {
        asked: asked_game(&terms.purpose),
        // That of a server's own table came from its flags, as it will again.
        timer: if terms.purpose == "lobby" { terms.timer } else { None },
        // Guests that are programs may count in floating point.
        first_ticket: Ticket(tickets.min(1 << 52)),
        ..TableLabel::default()
    };
    let record = read_game(&path.with_extension("game"))?;
    Ok(StoredTable { snapshot: TableSnapshot { record, guests, seat_log: Vec::new() }, label })
}

fn read_game(path: &Path) -> Result<Record, Fault> {
    let entries: Vec<Option<JournalLine>> = values(path);
    let is_save = |entry: &Option<JournalLine>| matches!(entry, Some(JournalLine::Save(_)));
    let [Some(JournalLine::Save(text)), steps @ ..] = &entries[entries.iter().rposition(is_save).unwrap_or_default()..]
    else {
        return Err(FileProblem::Unreadable("it holds no game".into()).at(path));
    };
    let mut record = SavedGame::parse(text, path)?.record;
    let steps =
        steps.iter().map_while(|entry| if let Some(JournalLine::Do(actions)) = entry { Some(actions) } else { None });
    for action in steps.flatten() {
        record.use_old_steps();
        let Ok(action) = Action::parse(action, record.rules()) else { break };
        if record.apply(action, &mut ()).is_err() {
            break;
        }
    }
    Ok(record)
}

/// The value of each line, and `None` wherever something is missing.
///
/// A power cut leaves zeros in place of what was never written, and they begin right after the last good value.
fn values<T: DeserializeOwned>(path: &Path) -> Vec<Option<T>> {
    let bytes = fs::read(path).unwrap_or_default();
    let mut values = Vec::new();
    for line in bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()) {
        let written = line.split(|&byte| byte == 0).next().unwrap_or_default();
        values.push(serde_json::from_slice(written).ok());
        if written.len() < line.len() {
            values.push(None);
        }
    }
    values
}

fn last_value<T: DeserializeOwned>(path: &Path) -> Option<T> {
    values(path).into_iter().flatten().next_back()
}
