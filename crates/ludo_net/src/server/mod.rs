//! Hosting with no window: a task for each table, and a lobby that makes more.

mod catalogue;
mod lobby;
mod table;

use std::{
    net::SocketAddr,
    num::NonZero,
    path::PathBuf,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use ludo_look::mod_art::{ArtFiles, ModArt};
use ludo_party::{Code, GuestArt, GuestSettings, Invite, Venue, protocol::TableAddress};
use ludo_rules::RuleSet;
use ludo_store::{
    Extras, Folder, Saves,
    tables::{AskedGame, ServerRow, StoredProgram, TableDatabase, TableEntry, TableLabel, TableStorage, Warn},
};
use ludo_table::{Record, Ring, Speed, TableSettings};

use self::{catalogue::Catalogue, lobby::Lobby, table::ServerTable};
use crate::{
    Limits, ListenError, Listening,
    door::{Directory, Door, lock},
    runner::Runner,
};

/// How a server runs its tables, also those that it stored under other settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// How long things are shown.
    pub speed: Speed,
    /// The seconds for answering harm or a goal, unless they are the usual.
    pub ring: Option<u8>,
    /// The same for anything else.
    pub move_window: Option<u8>,
    /// The seconds for one decision, after which a computer stands in. A table's maker may choose others.
    pub timer: Option<u16>,
    /// The rule file that was named, beside which its pictures are.
    pub rule_file: Option<PathBuf>,
}

impl ServerSettings {
    /// With the usual times for answers, and no turn timer.
    pub fn new(speed: Speed) -> Self {
        Self { speed, ring: None, move_window: None, timer: None, rule_file: None }
    }
}

/// What a server's link leads to.
pub enum Offering {
    /// One table.
    Table {
        /// If an unfinished table was opened for the same, it is that one.
        asked: Box<AskedGame>,
        /// The game for a new table.
        record: Box<Record>,
    },
    /// A lobby, with these rule sets by their ids.
    Lobby {
        /// The first is offered first.
        rules: Vec<(String, Arc<RuleSet>)>,
        /// The seed of the first table. Each later one gets the next number.
        seed: Option<u64>,
    },
}

/// A running server. Dropping it stops all tables, and leaves them in storage.
pub struct Server {
    door: Door,
    invite: Invite,
    code: Option<Code>,
    owner: Invite,
    other_games: Vec<Invite>,
}

/// What all tables of a server share.
struct ServerContext {
    directory: Arc<Directory>,
    catalogue: Catalogue,
    storage: TableStorage,
    saves: Saves,
    warn: Warn,
    settings: ServerSettings,
    limits: Limits,
    /// As it was at the start.
    row: ServerRow,
    started: Instant,
    extras: Extras,
    /// Tables with the same mod share its pictures.
    art_cache: Mutex<Vec<(ArtFiles, Extras, Arc<GuestArt>)>>,
}

impl ServerContext {
    fn uptime(&self) -> Duration {
        self.row.uptime + self.started.elapsed()
    }

    fn store_uptime(&self) {
        self.storage
            .put_program(StoredProgram::Server(Box::new(ServerRow { uptime: self.uptime(), ..self.row.clone() })));
    }

    fn table_settings(&self) -> TableSettings {
        let usual = TableSettings::default();
        TableSettings {
            speed: self.settings.speed,
            ring: self.settings.ring.map_or(usual.ring, Ring::Seconds),
            move_window: self.settings.move_window.unwrap_or(usual.move_window),
            is_watched: true,
            ..usual
        }
    }

    fn guest_settings(&self, label: &TableLabel) -> GuestSettings {
        let seconds = label.timer.or(self.settings.timer).filter(|&seconds| seconds > 0);
        let turn_timer = seconds.map(|seconds| Duration::from_secs(seconds.into()));
        GuestSettings { venue: Venue::Server, patience: self.limits.patience, turn_timer }
    }

    /// What cannot be read has a stand-in, and `ludo-cli check` tells why.
    fn guest_art(&self, rules: &RuleSet) -> Arc<GuestArt> {
        let art_files = ArtFiles::of(rules.rules());
        let extras = self.extras.for_rules(rules.rules());
        let mut art_cache = lock(&self.art_cache);
        let known = art_cache.iter().find(|(files, folders, _)| *files == art_files && *folders == extras);
        known.map(|(.., guest_art)| guest_art.clone()).unwrap_or_else(|| {
            let guest_art = Arc::new(GuestArt::new(&ModArt::load(&art_files, &|name| extras.read(name)).0));
            art_cache.push((art_files, extras, guest_art.clone()));
            guest_art
        })
    }
}

impl Server {
    /// Listens, and brings back the tables that a server on this port has left in `home`.
    pub fn start(
        listening: Listening,
        home: &Folder,
        offering: Offering,
        settings: ServerSettings,
        warn: Warn,
    ) -> Result<Self, ListenError> {
        let limits = listening.limits;
        // Where the system allows fewer, newcomers wait until a connection ends.
        let _ = rlimit::increase_nofile_limit(limits.connections as u64 + 256);
        let asked = if let Offering::Table { asked, .. } = &offering { Some(AskedGame::clone(asked)) } else { None };
        let (storage, row) = claim(&TableDatabase::new(home, warn.clone()), listening.address.port(), asked);
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        let mut door = Door::bind(listening, row.port, threads)?;
        let context = Arc::new(ServerContext {
            directory: door.directory().clone(),
            catalogue: Catalogue::default(),
            storage,
            saves: Saves::new(home),
            warn,
            extras: Extras::new(home, settings.rule_file.as_deref()),
            settings,
            limits,
            row: ServerRow { port: door.address().port(), ..row },
            started: Instant::now(),
            art_cache: Mutex::default(),
        });
        context.store_uptime();

        let (own, other_games) = door.runtime().block_on(open_tables(&context, &offering));
        let (rules, seed) =
            if let Offering::Lobby { rules, seed } = offering { (rules, seed) } else { (Vec::new(), None) };
        let seed = Arc::new(Mutex::new(seed));
        let ServerRow { lobby, owner, .. } = context.row;
        if own.is_none() {
            door.runtime().spawn(Lobby::for_makers(&context, rules.clone(), seed.clone()).run());
        }
        door.runtime().spawn(Lobby::for_owner(&context, rules, seed, own).run());
        door.runtime().spawn(keep_time(context));
        door.open();
        let invite = own.map_or(lobby, |table| table.invite);
        Ok(Self { door, invite, code: own.map(|table| table.code), owner, other_games })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.door.address()
    }

    /// The invite to its table or its lobby.
    pub fn invite(&self) -> Invite {
        self.invite
    }

    /// The short code of its table. A lobby has none.
    pub fn code(&self) -> Option<Code> {
        self.code
    }

    /// The invite to the lobby from which every table is managed.
    pub fn owners_invite(&self) -> Invite {
        self.owner
    }

    /// The unfinished games that it was started for before, with other flags. They go on at their own links.
    pub fn other_games(&self) -> &[Invite] {
        &self.other_games
    }
}

/// The storage of the server that last had this `port`, or else a new one. One that takes any port is known by what it is
/// `asked` for.
fn claim(location: &TableDatabase, port: u16, asked: Option<AskedGame>) -> (TableStorage, ServerRow) {
    let is_it = |row: &ServerRow| if port == 0 { row.takes_any_port && row.asked == asked } else { row.port == port };
    let mut programs = location.programs();
    programs.retain(|earlier| matches!(&earlier.program, StoredProgram::Server(row) if is_it(row)));
    programs.sort_by_key(|earlier| !matches!(&earlier.program, StoredProgram::Server(row) if row.asked == asked));
    if let Some((storage, StoredProgram::Server(row))) = programs.into_iter().find_map(|earlier| earlier.claim()) {
        return (storage, ServerRow { asked, ..*row });
    }
    let [lobby, owner] = [(); 2].map(|()| Invite::random(&mut rand::rng()));
    (location.new_program(), ServerRow { port, takes_any_port: port == 0, asked, lobby, owner, uptime: Duration::ZERO })
}

/// Starts a task for each table. Gives the server's own table, if it is to have one, and its [`Server::other_games`].
async fn open_tables(context: &Arc<ServerContext>, offering: &Offering) -> (Option<TableAddress>, Vec<Invite>) {
    let mut entries = context.storage.tables().await;
    for entry in &mut entries {
        let was_open = entry.label.put_away_at.is_none();
        // After a rematch it must not pass for the table that is opened beside it.
        let is_done_with = entry.is_over && entry.label.asked.take().is_some();
        entry.label.put_away_at.get_or_insert(context.uptime());
        if was_open || is_done_with {
            context.storage.relabel(entry.guests.table, entry.label.clone());
        }
    }
    let mut tables: Vec<_> = entries.into_iter().map(|entry| ServerTable::list(context, entry)).collect();

    let mut own = None;
    if let Offering::Table { asked, record } = offering {
        let (mut table, runner) = match reopen_own(&mut tables, asked).await {
            Some(reopened) => reopened,
            None => {
                let label = TableLabel { asked: Some(AskedGame::clone(asked)), ..TableLabel::default() };
                ServerTable::make(context, Record::clone(record), label).await
            }
        };
        table.is_kept = true;
        own = Some(TableAddress::of(&table.entry.guests));
        tokio::spawn(table.run(Some(runner)));
    }
    let is_other_game = |entry: &&TableEntry| entry.label.asked.is_some() && entry.guests.is_in_use();
    let other_games =
        tables.iter().map(|table| &table.entry).filter(is_other_game).map(|it| it.guests.invite).collect();
    tables.into_iter().for_each(|table| _ = tokio::spawn(table.run(None)));
    // The links that are about to be printed must work after a restart too.
    context.storage.sync().await;
    (own, other_games)
}

/// Takes the table that was opened for `asked` out of `tables`, if there is one that can be read.
async fn reopen_own(tables: &mut Vec<ServerTable>, asked: &AskedGame) -> Option<(ServerTable, Runner)> {
    let mut index = 0;
    while let Some(table) = tables.get(index) {
        if table.entry.label.asked.as_ref() == Some(asked)
            && let Some(runner) = table.open().await
        {
            return Some((tables.swap_remove(index), runner));
        }
        index += 1;
    }
    None
}

/// Stores the clock that tables age by, so that a restart does not make them young again.
async fn keep_time(context: Arc<ServerContext>) {
    loop {
        tokio::time::sleep(context.limits.kept_in_memory).await;
        context.store_uptime();
    }
}
