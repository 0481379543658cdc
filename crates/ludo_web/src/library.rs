//! What only a browser stores: its lists of games and mods, and where its player left off.

use ludo_ai::Creature;
use ludo_files::VersionedFormat;
use ludo_look::Words;
use ludo_rules::{Colour, Options, PerColour};
use ludo_table::{Occasion, Player, Record, Seat, Seats, Speed, UndoMode};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Library {
    /// The latest first.
    pub games: Vec<ListedGame>,
    pub mods: Vec<ListedMod>,
    pub setup: Setup,
    pub speed: Speed,
    /// The next visit begins there.
    pub on_table: Option<OnTable>,
}

/// All that the list of games tells of one, so that no save is read for it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListedGame {
    pub file: String,
    pub id: u64,
    /// The name of its rules.
    pub title: String,
    pub rival: Option<Creature>,
    pub seats: Seats,
    pub is_over: bool,
    /// In seconds since 1970.
    pub played_at: u64,
    /// The file that its pictures and its trained computer are in.
    pub mod_file: Option<String>,
    /// Its players have agreed that the cards lie face up.
    pub shows_cards: bool,
}

/// A rule file or a pack that has been opened here.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListedMod {
    pub file: String,
    pub name: String,
    pub about: String,
}

/// The next game.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The name of a shipped set, or a mod's file.
    pub rules: String,
    pub seats: Seats,
    /// The most that each player has.
    pub pieces: u8,
    pub undo: UndoMode,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum OnTable {
    /// The game in this file.
    Game(String),
    /// A lesson, with so many of its steps left.
    Lesson { id: String, left: usize },
}

impl Default for Library {
    fn default() -> Self {
        let rivals = [Creature::Bear, Creature::Rabbit, Creature::Cat].map(Seat::of);
        let seats = [Seat::new(Player::Human)].into_iter().chain(rivals).map(Some);
        let setup = Setup {
            rules: "classic".into(),
            seats: Seats(PerColour::from_iter(seats)),
            pieces: Options::default().pieces,
            undo: UndoMode::Fair,
        };
        Self { games: Vec::new(), mods: Vec::new(), setup, speed: Speed::Normal, on_table: None }
    }
}

impl Library {
    pub const FORMAT: VersionedFormat<Self> = VersionedFormat::new("browser", 1);

    pub fn game(&self, file: &str) -> Option<&ListedGame> {
        self.games.iter().find(|game| game.file == file)
    }

    /// Lists `game` first, in place of any that has its file.
    pub fn put_first(&mut self, game: ListedGame) {
        self.games.retain(|other| other.file != game.file);
        self.games.insert(0, game);
    }
}

impl ListedGame {
    pub fn new(file: String, record: &Record, mod_file: Option<String>, words: &Words) -> Self {
        Self {
            file,
            id: record.id(),
            title: words.title_of(record.rules().rules()),
            rival: record.occasion().and_then(Occasion::rival),
            seats: record.seats().clone(),
            is_over: record.result().is_some(),
            played_at: 0,
            mod_file,
            shows_cards: record.is_empty(),
        }
    }
}

impl Setup {
    /// Nobody has two seats, so whoever sits elsewhere changes places.
    pub fn seat(&mut self, colour: Colour, seat: Option<Seat>) {
        let is_somebody = seat.as_ref().is_some_and(|seat| seat.creature().is_some() || !seat.name.is_empty());
        match Colour::ALL.into_iter().find(|&other| is_somebody && self.seats.0[other] == seat) {
            Some(other) => self.seats.0.0.swap(colour.index(), other.index()),
            None => self.seats.0[colour] = seat,
        }
    }

    /// The weakest creature that has no seat takes the first empty one.
    pub fn add_seat(&mut self) {
        let mut rivals = Creature::ALL.iter().map(|&rival| Some(Seat::of(rival)));
        let rival = rivals.find(|rival| !self.seats.0.0.contains(rival));
        if let Some(empty) = self.seats.0.0.iter_mut().find(|seat| seat.is_none()) {
            *empty = rival.flatten();
        }
    }
}
