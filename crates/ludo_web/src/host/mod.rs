//! All that happens behind the page in a browser: its menus, its table and what it stores.

mod files;
mod games;
mod people;

use std::{mem::discriminant, sync::Arc, time::Duration};

use ludo_files::{LessonsLearned, Profiles, Statistics};
use ludo_look::{Language, Words, say};
use ludo_party::protocol::words;
use ludo_table::{Seat, Ticket};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    intent::{Intent, Place},
    item::{Item, Menu},
    library::{Library, Setup},
    menus,
    mods::Variant,
    storage::{Contents, Storage, Stored, Wanted},
    table::LocalTable,
    wire::{BrowserReply, BrowserRequest, BrowserWords},
};

/// The host inside a browser. After each call, store its changes and only then show its replies.
pub struct BrowserHost {
    storage: Storage,
    words: &'static Words,
    rng: StdRng,
    /// None until its files have been read.
    tab: Option<OpenTab>,
}

/// What menus are made from.
pub(crate) struct Household {
    pub library: Stored<Library>,
    pub profiles: Stored<Profiles>,
    pub statistics: Stored<Statistics>,
    pub lessons: Stored<LessonsLearned>,
    pub words: &'static Words,
}

/// All that lasts until the tab is closed.
struct OpenTab {
    home: Household,
    /// Each lies over the one before it, and the first over the front page.
    places: Vec<Place>,
    table: Option<LocalTable>,
    /// The mod that was last read, with its file. A pack's pictures are slow to draw.
    last_mod: Option<(String, Arc<Variant>)>,
    /// Tickets go on from one table to the next, so that a late tap is never taken for a new one.
    last_ticket: Ticket,
    is_paused: bool,
    /// In seconds since 1970.
    now: u64,
    rng: StdRng,
    replies: Vec<String>,
    /// The menu or the tools that the page has.
    shown: String,
}

/// Why a request has changed nothing.
enum Stop {
    Wanted(Wanted),
    /// What is wrong, and the details.
    Problem(String, String),
}

impl From<Wanted> for Stop {
    fn from(wanted: Wanted) -> Self {
        Self::Wanted(wanted)
    }
}

impl BrowserHost {
    /// A host that speaks the first of these `languages` that it can, and takes all its chance from `seed`.
    pub fn new(languages: &[String], seed: u64) -> Self {
        let words = words(Language::preferred(languages));
        Self { storage: Storage::default(), words, rng: StdRng::seed_from_u64(seed), tab: None }
    }

    /// Gives it a file that was [`Wanted`].
    pub fn supply(&mut self, name: &str, contents: Contents) {
        self.storage.supply(name, contents);
    }

    /// Reads what is stored. It is `now` seconds since 1970.
    ///
    /// It goes back to a table that was left open, unless the last tab `has_crashed`, perhaps at that table.
    pub fn load(&mut self, now: u64, has_crashed: bool) -> Result<(), Wanted> {
        let Self { storage, words, .. } = self;
        let mut faults = Vec::new();
        let home = Household {
            library: Stored::load(Library::FORMAT, storage, &mut faults)?,
            profiles: Stored::load(Profiles::FORMAT, storage, &mut faults)?,
            statistics: Stored::load(Statistics::FORMAT, storage, &mut faults)?,
            lessons: Stored::load(LessonsLearned::FORMAT, storage, &mut faults)?,
            words,
        };
        let mut tab = OpenTab {
            home,
            places: Vec::new(),
            table: None,
            last_mod: None,
            last_ticket: Ticket::default(),
            is_paused: false,
            now,
            rng: StdRng::from_rng(&mut self.rng),
            replies: vec![BrowserReply::Words { words: BrowserWords::new(words).into() }.text()],
            shown: String::new(),
        };
        if !has_crashed {
            tab.telling_problems(|tab| tab.return_to_table(storage))?;
        }
        if !faults.is_empty() {
            tab.notify(format!("{} {}", say!(words, "notice-unreadable"), faults.join(" ")));
        }
        self.tab = Some(tab);
        Ok(())
    }

    /// Does what the page asks in `request`. The bytes of a `file` come with a request to open one.
    pub fn hear(&mut self, request: &str, file: &[u8]) -> Result<(), Wanted> {
        let (Some(tab), Ok(request)) = (&mut self.tab, serde_json::from_str(request)) else { return Ok(()) };
        tab.telling_problems(|tab| tab.hear(&mut self.storage, request, file))
    }

    /// Lets `elapsed` pass, after which it is `now` seconds since 1970.
    pub fn pass_time(&mut self, elapsed: Duration, now: u64) {
        let Some(tab) = &mut self.tab else { return };
        tab.now = now;
        tab.table.iter_mut().for_each(|table| table.pass_time(elapsed));
    }

    /// How soon time alone changes something, or a computer wants to think.
    pub fn next_wake(&self) -> Option<Duration> {
        self.tab.as_ref()?.table.as_ref()?.next_wake()
    }

    /// Lets the computers think that have a choice to make.
    pub fn think(&mut self) -> Result<(), Wanted> {
        let Some(OpenTab { table: Some(table), replies, .. }) = &mut self.tab else { return Ok(()) };
        table.think(&self.storage, self.words, replies)
    }

    /// Takes the steps that are due, and gives the messages for the page.
    pub fn take_replies(&mut self) -> Vec<String> {
        let Some(tab) = &mut self.tab else { return Vec::new() };
        tab.follow_table(&mut self.storage);
        tab.show();
        std::mem::take(&mut tab.replies)
    }

    /// A file that must be stored before those messages are shown, or with no contents be deleted.
    pub fn take_change(&mut self) -> Option<(String, Contents)> {
        self.storage.take_change()
    }
}

impl OpenTab {
    /// Does `work`. If that cannot be done, a menu tells why.
    fn telling_problems(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Stop>) -> Result<(), Wanted> {
        match work(self) {
            Ok(()) => {}
            Err(Stop::Wanted(wanted)) => return Err(wanted),
            Err(Stop::Problem(about, report)) => self.go(Place::Problem { about, report }),
        }
        Ok(())
    }

    fn hear(&mut self, storage: &mut Storage, request: BrowserRequest, file: &[u8]) -> Result<(), Stop> {
        match request {
            // A press on what is no longer there is a second tap, and does nothing.
            BrowserRequest::Press { item } => {
                let pressed = self.items().into_iter().find(|other| other.id == item);
                return pressed.and_then(|item| item.intent).map_or(Ok(()), |intent| self.carry_out(storage, intent));
            }
            BrowserRequest::Back => self.go_back(storage),
            BrowserRequest::Open { name } => return self.open_file(storage, &name, file),
            BrowserRequest::Type { text } => {
                if let Some(Place::Person(draft)) = self.places.last_mut() {
                    draft.profile.name = ludo_look::plain(&text, Seat::MAX_NAME);
                }
            }
            BrowserRequest::Pause { is_paused } => self.is_paused = is_paused,
            BrowserRequest::AtTable(request) => {
                if let Some(Err(denial)) = self.table.as_mut().map(|table| table.hear(&request)) {
                    self.replies.push(denial.frame(self.home.words.language()).text);
                }
            }
        }
        Ok(())
    }

    fn carry_out(&mut self, storage: &mut Storage, intent: Intent) -> Result<(), Stop> {
        match intent {
            Intent::Go(place) => self.go(place),
            Intent::Leave(place) => {
                self.leave_table(storage);
                self.go(place);
            }
            Intent::Back => self.go_back(storage),
            Intent::SetUp(id) => self.set_up(storage, id)?,
            Intent::Sit(colour, seat) => self.choose_in_setup(storage, |setup| setup.seat(colour, seat)),
            Intent::SetPieces(pieces) => self.choose_in_setup(storage, |setup| setup.pieces = pieces),
            Intent::SetUndo(undo) => self.choose_in_setup(storage, |setup| setup.undo = undo),
            Intent::AddSeat => self.home.library.change(storage, |library| library.setup.add_seat()),
            Intent::DeleteMod(file) => self.delete_mod(storage, &file)?,
            Intent::Start => self.start(storage)?,
            Intent::Challenge(name, rival) => self.challenge(storage, &name, rival)?,
            Intent::Teach(lesson) => self.teach(storage, lesson, None)?,
            Intent::PlayForReal(lesson) => self.play_for_real(storage, lesson)?,
            Intent::Resume(file) => self.resume(storage, &file)?,
            Intent::Export(file) => self.export(storage, &file)?,
            Intent::DeleteGame(file) => self.delete_game(storage, &file),
            Intent::Edit(profile) => {
                if let Some(Place::Person(draft)) = self.places.last_mut() {
                    draft.profile = *profile;
                }
            }
            Intent::SaveProfile => self.save_profile(storage)?,
            Intent::ForgetProfile(name) => self.forget_profile(storage, &name),
            Intent::Wear(name, rival) => self.wear(storage, &name, rival),
            Intent::SetSpeed(speed) => self.home.library.change(storage, |library| library.speed = speed),
            Intent::PlayAgain => self.play_again(storage)?,
            Intent::AtTable(intent) => {
                if let Some(table) = &mut self.table {
                    table.carry_out(intent, storage, self.home.words, &mut self.replies)?;
                }
            }
        }
        Ok(())
    }

    /// A menu that is up already is replaced, so that Back never leads to the same one.
    fn go(&mut self, place: Place) {
        self.places.pop_if(|top| discriminant(top) == discriminant(&place));
        if !matches!(place, Place::Front) {
            self.places.push(place);
        }
    }

    fn go_back(&mut self, storage: &mut Storage) {
        match self.places.pop() {
            Some(Place::Person(mut draft)) if !draft.old_name.is_empty() => {
                // A name that is taken costs none of the other changes.
                draft.profile.name = self.home.name_for(&draft).unwrap_or_default();
                self.store_profile(storage, &draft);
            }
            Some(_) => {}
            None => self.leave_table(storage),
        }
    }

    fn set_up(&mut self, storage: &mut Storage, id: String) -> Result<(), Stop> {
        let variant = match self.variant(storage, &id) {
            // Otherwise no other rules could ever be chosen.
            Err(Stop::Problem(about, report)) if id == self.home.library.setup.rules => {
                self.home.library.change(storage, |library| library.setup.rules = Library::default().setup.rules);
                return Err(Stop::Problem(about, report));
            }
            variant => variant?,
        };
        self.home.library.change(storage, |library| library.setup.rules = id);
        self.places = vec![Place::Setup(variant)];
        Ok(())
    }

    fn choose_in_setup(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Setup)) {
        self.home.library.change(storage, |library| change(&mut library.setup));
        self.places.truncate(1);
    }

    /// The table, unless a menu lies over it.
    fn table_in_view(&self) -> Option<&LocalTable> {
        self.table.as_ref().filter(|table| self.places.is_empty() && table.warning().is_none())
    }

    fn menu(&self) -> Menu {
        match (self.places.last(), &self.table) {
            (None, Some(table)) => menus::warning(&self.home, table),
            (place, _) => menus::menu(&self.home, place.unwrap_or(&Place::Front)),
        }
    }

    /// All that can be pressed now.
    fn items(&self) -> Vec<Item> {
        match self.table_in_view() {
            Some(table) => table.tools(&self.home).into_items().collect(),
            None => self.menu().into_items().collect(),
        }
    }

    fn show(&mut self) {
        let reply = match self.table_in_view() {
            Some(table) => BrowserReply::Tools { tools: table.tools(&self.home).into() },
            None => BrowserReply::Menu { menu: self.menu().into() },
        };
        let text = reply.text();
        if text != self.shown {
            self.replies.push(text.clone());
            self.shown = text;
        }
        self.replies.extend(self.table.iter_mut().flat_map(LocalTable::frames).map(|frame| frame.text));
    }

    fn notify(&mut self, text: String) {
        self.replies.push(BrowserReply::Notice { text }.text());
    }
}
