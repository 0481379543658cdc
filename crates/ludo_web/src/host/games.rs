//! Beginning a game or a lesson, keeping it stored, and leaving it.

use std::sync::Arc;

use ludo_ai::Creature;
use ludo_files::Profile;
use ludo_look::say;
use ludo_party::{GuestArt, Lesson, OwnPage};
use ludo_rules::{PerColour, RuleSet};
use ludo_table::{Host, Occasion, Record, Seat, Seats, TableSettings, UndoMode};
use rand::Rng;

use super::{Household, OpenTab, Stop};
use crate::{
    library::{ListedGame, OnTable},
    mods::Variant,
    storage::Storage,
    table::{LocalTable, Playing, retry_network},
};

/// Only the latest lesson is kept.
const LESSON_FILE: &str = "games/lesson.ron";

impl Household {
    /// A game that has yet to begin, or else why these `seats` cannot play it.
    pub fn new_record(&self, rules: &RuleSet, seats: &Seats, seed: u64, undo: UndoMode) -> Result<Record, String> {
        let words = self.words;
        let players = seats.colours().len();
        if players < rules.fewest_players() {
            return Err(say!(words, "phone-needs-players", count = rules.fewest_players()));
        }
        let record = Record::new(Arc::new(rules.clone()), self.profiles.equipped(seats.clone()), seed, None, undo);
        record.map_err(
            |error| if rules.options().teams { say!(words, "notice-teams-need-all") } else { error.to_string() },
        )
    }
}

impl OpenTab {
    pub(super) fn start(&mut self, storage: &mut Storage) -> Result<(), Stop> {
        let setup = self.home.library.setup.clone();
        let variant = self.variant(storage, &setup.rules)?;
        let rules = variant.rules.with_at_most(setup.pieces);
        let record = self.new_record(&rules, &setup.seats, setup.undo)?;
        let mod_file = RuleSet::shipped(&setup.rules).is_none().then_some(setup.rules);
        self.begin_game(storage, record, mod_file)
    }

    pub(super) fn challenge(&mut self, storage: &mut Storage, name: &str, rival: Creature) -> Result<(), Stop> {
        self.begin_occasion(storage, Occasion::Rival(rival), &Seats::duel(Seat::named(name), rival))
    }

    pub(super) fn play_for_real(&mut self, storage: &mut Storage, lesson: usize) -> Result<(), Stop> {
        let setup = &self.home.library.setup;
        let Some((rules, seats)) = Lesson::all()[lesson].real_game(Lesson::learner(&setup.seats)) else {
            return Ok(());
        };
        let record = self.new_record(&rules, &seats, setup.undo)?;
        self.begin_game(storage, record, None)
    }

    pub(super) fn play_again(&mut self, storage: &mut Storage) -> Result<(), Stop> {
        let Some(table) = &self.table else { return Ok(()) };
        let last = table.record().clone();
        let mod_file = table.playing.game().and_then(|game| game.mod_file.clone());
        match last.occasion() {
            Some(Occasion::Cup(cup)) => {
                let next =
                    cup.after(last.game().table().standings()).unwrap_or_else(|| cup.drawn_again(self.rng.next_u64()));
                self.begin_occasion(storage, Occasion::Cup(next), last.seats())
            }
            Some(rival @ Occasion::Rival(_)) => self.begin_occasion(storage, rival.clone(), last.seats()),
            None => {
                let record = self.new_record(last.rules(), last.seats(), last.undo_mode())?;
                self.begin_game(storage, record, mod_file)
            }
        }
    }

    fn begin_occasion(&mut self, storage: &mut Storage, occasion: Occasion, seats: &Seats) -> Result<(), Stop> {
        // The statistics, which keep the trophies, leave out a game with free undo.
        let record = self.new_record(&occasion.rules(seats.colours()), seats, UndoMode::Fair)?;
        self.begin_game(storage, record.with_occasion(Some(occasion)), None)
    }

    fn new_record(&mut self, rules: &RuleSet, seats: &Seats, undo: UndoMode) -> Result<Record, Stop> {
        let record = self.home.new_record(rules, seats, self.rng.next_u64(), undo);
        Ok(record.map_err(|complaint| Stop::Problem(complaint, String::new()))?.with_id(self.rng.next_u64()))
    }

    /// Puts `record` on the table, and gives it a file of its own.
    pub(super) fn begin_game(
        &mut self,
        storage: &mut Storage,
        record: Record,
        mod_file: Option<String>,
    ) -> Result<(), Stop> {
        let file = format!("games/{:016x}.ron", self.rng.next_u64());
        let listed = ListedGame::new(file, &record, mod_file, self.home.words);
        self.put_on_table(storage, record, listed)
    }

    pub(super) fn resume(&mut self, storage: &mut Storage, file: &str) -> Result<(), Stop> {
        let Some(listed) = self.home.library.game(file).cloned() else { return Ok(()) };
        let (record, problems) = self.read_game(storage, file)?;
        if problems.is_empty() {
            return self.put_on_table(storage, record, listed);
        }
        // A file that has a fault is never written to.
        self.begin_game(storage, record, listed.mod_file)?;
        self.tell_of_damage(&problems);
        Ok(())
    }

    pub(super) fn put_on_table(
        &mut self,
        storage: &mut Storage,
        mut record: Record,
        listed: ListedGame,
    ) -> Result<(), Stop> {
        let variant = match listed.mod_file.as_ref().map(|file| self.variant(storage, file)) {
            Some(Ok(variant)) => Some(variant),
            Some(Err(Stop::Wanted(wanted))) => return Err(wanted.into()),
            // A save has its own rules, and can do without its mod's pictures.
            Some(Err(Stop::Problem(..))) | None => None,
        };
        self.leave_table(storage);
        for (colour, seat) in record.seats().0.clone().iter() {
            let Some(seat) = seat else { continue };
            // A profile may have been renamed or changed since.
            if let Some(profile) = self.home.profiles.known_as(&seat.name) {
                record.set_seat(colour, Profile::equip(seat.clone(), Some(profile)));
            }
        }
        let listed = ListedGame { played_at: self.now, seats: record.seats().clone(), ..listed };
        self.home.library.change(storage, |library| library.put_first(listed.clone()));
        let host = Host::new(record, TableSettings::default(), self.last_ticket);
        self.open_table(storage, host, Playing::Game(listed.into()), variant.as_deref());
        Ok(())
    }

    /// Begins a lesson, or goes on with the stored one, which has so many steps `left`.
    pub(super) fn teach(&mut self, storage: &mut Storage, index: usize, left: Option<usize>) -> Result<(), Stop> {
        let learner = Lesson::learner(&self.home.profiles.equipped(self.home.library.setup.seats.clone()));
        let begun = Lesson::all()[index].begin(learner);
        let (mut record, mut script) = begun.map_err(|fault| Stop::Problem(fault, String::new()))?;
        if let Some(done) = left.and_then(|left| script.len().checked_sub(left)) {
            let (stored, _) = self.read_game(storage, LESSON_FILE)?;
            // An update may have changed the lesson, which then begins again.
            let is_same = {
                let mut played = stored.actions();
                script.iter().take(done).all(|&step| played.any(|action| action == step))
            };
            if is_same && stored.game_at(0).position() == record.game().position() {
                record = stored;
                script.drain(..done);
            }
        }
        self.leave_table(storage);
        let host = Host::for_lesson(record, script, TableSettings::default(), self.last_ticket);
        self.open_table(storage, host, Playing::Lesson(index), None);
        Ok(())
    }

    fn open_table(&mut self, storage: &mut Storage, host: Host, playing: Playing, variant: Option<&Variant>) {
        let Household { profiles, words, .. } = &self.home;
        let record = host.record();
        let seats = record.seats();
        let art = variant.map(|variant| variant.art.clone()).unwrap_or_default();
        let won_board = profiles.board(seats).filter(|_| art.theme().is_none());
        let art = match record.occasion().and_then(Occasion::rival).or(won_board) {
            Some(rival) => art.on_board_of(rival),
            None => art,
        };
        let faces = PerColour::from_fn(|colour| profiles.face(seats, colour));
        let page = OwnPage::new(words.language(), faces, GuestArt::new(&art));
        retry_network(storage, record.rules());
        self.table = Some(LocalTable::new(host, page, playing, variant.and_then(|variant| variant.trained.clone())));
    }

    pub(super) fn return_to_table(&mut self, storage: &mut Storage) -> Result<(), Stop> {
        match self.home.library.on_table.clone() {
            Some(OnTable::Game(file)) => self.resume(storage, &file),
            Some(OnTable::Lesson { id, left }) => {
                Lesson::index_of(&id).map_or(Ok(()), |index| self.teach(storage, index, Some(left)))
            }
            None => Ok(()),
        }
    }

    /// Goes to the front page. Whatever was on the table is stored already.
    pub(super) fn leave_table(&mut self, storage: &mut Storage) {
        self.follow_table(storage);
        self.places.clear();
        if let Some(table) = self.table.take() {
            self.last_ticket = table.ticket();
        }
        self.home.library.change(storage, |library| library.on_table = None);
    }

    /// Takes the steps that are due, and stores all that they have changed.
    pub(super) fn follow_table(&mut self, storage: &mut Storage) {
        let Some(table) = &mut self.table else { return };
        let Household { library, statistics, lessons, .. } = &mut self.home;
        table.settle(library.speed, self.is_paused || !self.places.is_empty());
        let text = table.take_save();
        let is_over = table.record().result().is_some();
        let on_table = match &table.playing {
            Playing::Game(game) => {
                if library
                    .game(&game.file)
                    .is_some_and(|old| (old.is_over, old.shows_cards) != (is_over, game.shows_cards))
                {
                    library.change(storage, |library| {
                        library.put_first(ListedGame { is_over, ..ListedGame::clone(game) })
                    });
                }
                if is_over && text.is_some() {
                    statistics.change(storage, |statistics| statistics.count(table.record()));
                }
                OnTable::Game(game.file.clone())
            }
            &Playing::Lesson(index) => {
                let id = &Lesson::all()[index].id;
                if table.steps_left() == 0 && !lessons.0.contains(id) {
                    lessons.change(storage, |lessons| lessons.0.insert(id.clone()));
                }
                OnTable::Lesson { id: id.clone(), left: table.steps_left() }
            }
        };
        if let Some(text) = text {
            storage.write(table.playing.game().map_or(LESSON_FILE, |game| &game.file), Some(text.into()));
        }
        if library.on_table.as_ref() != Some(&on_table) {
            library.change(storage, |library| library.on_table = Some(on_table));
        }
    }
}
