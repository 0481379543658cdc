//! Saves and mods: reading the stored ones, and taking in, handing out and deleting files.

use std::{path::Path, sync::Arc};

use ludo_files::{FileProblem, Pack, save, text::decode};
use ludo_look::{
    mod_art::{ArtFiles, ModArt},
    plain, say,
};
use ludo_rules::{RuleError, RuleSet};
use ludo_table::Record;

use super::{OpenTab, Stop};
use crate::{
    intent::Place,
    library::{Library, ListedGame, ListedMod},
    mods::{Variant, mod_file, name_of},
    storage::Storage,
    wire::BrowserReply,
};

type ReadGame = (Record, Vec<FileProblem>);

fn read_save(bytes: &[u8]) -> Result<ReadGame, FileProblem> {
    decode(bytes, save::MAX_BYTES).map_or_else(save::salvage, |text| save::read(&text))
}

impl OpenTab {
    /// The shipped set or the stored mod with this `id`.
    pub(super) fn variant(&mut self, storage: &Storage, id: &str) -> Result<Arc<Variant>, Stop> {
        if let Some(rules) = RuleSet::shipped(id) {
            return Ok(Arc::new(Variant::plain(rules)));
        }
        match &self.last_mod {
            Some((file, variant)) if file == id => Ok(variant.clone()),
            _ => self.read_mod(id, storage.read(id)?.unwrap_or_default()).map_err(|error| self.unplayable(&error)),
        }
    }

    fn read_mod(&mut self, file: &str, bytes: &[u8]) -> Result<Arc<Variant>, RuleError> {
        let variant = Arc::new(Variant::read(name_of(file), bytes)?);
        self.last_mod = Some((file.into(), variant.clone()));
        Ok(variant)
    }

    pub(super) fn read_game(&self, storage: &Storage, file: &str) -> Result<ReadGame, Stop> {
        read_save(storage.read(file)?.unwrap_or_default()).map_err(|problem| self.unreadable(file, &problem))
    }

    /// A save and a rule file both end in `.ron`, so only the contents tell them apart.
    pub(super) fn open_file(&mut self, storage: &mut Storage, name: &str, bytes: &[u8]) -> Result<(), Stop> {
        let as_save = if Pack::is_at(Path::new(name)) { Err(FileProblem::NotASave) } else { read_save(bytes) };
        let problem = match as_save {
            Ok(game) => return self.import_game(storage, game),
            Err(problem) => problem,
        };
        let file = mod_file(name, bytes);
        let variant = match self.read_mod(&file, bytes) {
            Ok(variant) => variant,
            Err(error) if problem == FileProblem::NotASave => return Err(self.unplayable(&error)),
            Err(_) if matches!(problem, FileProblem::Unreadable(_)) => {
                return Err(Stop::Problem(say!(self.home.words, "notice-not-playable"), format!("{name}: {problem}")));
            }
            Err(_) => return Err(self.unreadable(name, &problem)),
        };
        let rules = variant.rules.rules();
        let words = self.home.words;
        if variant.art == ModArt::default() && ArtFiles::of(rules) != ArtFiles::default() {
            self.notify(say!(words, "notice-stand-in"));
        }
        storage.write(&file, Some(bytes.into()));
        self.home.library.change(storage, |library| {
            library.mods.retain(|other| other.file != file);
            library.mods.insert(
                0,
                ListedMod { file: file.clone(), name: words.title_of(rules), about: words.rules_about(rules) },
            );
        });
        self.leave_table(storage);
        self.set_up(storage, file)
    }

    /// A longer record is never replaced by a shorter one, and where two have gone different ways both are kept.
    fn import_game(&mut self, storage: &mut Storage, (record, problems): ReadGame) -> Result<(), Stop> {
        let library = &self.home.library;
        let namesakes: Vec<ListedGame> = library.games.iter().filter(|game| game.id == record.id()).cloned().collect();
        let its_mod =
            library.mods.iter().find(|listed| listed.name == self.home.words.title_of(record.rules().rules()));
        let mod_file = its_mod.map(|listed| listed.file.clone());
        for listed in namesakes {
            let stored = read_save(storage.read(&listed.file)?.unwrap_or_default());
            let Some((old, _)) = stored.ok().filter(|(_, faults)| faults.is_empty() && problems.is_empty()) else {
                continue;
            };
            if record.continues(&old) {
                // Elsewhere it may have been played on with secret cards.
                let shows_cards = listed.shows_cards && old.continues(&record) && old.seats() == record.seats();
                let listed = ListedGame::new(listed.file, &record, listed.mod_file, self.home.words);
                return self.put_on_table(storage, record, ListedGame { shows_cards, ..listed });
            }
        }
        self.begin_game(storage, record, mod_file)?;
        self.tell_of_damage(&problems);
        Ok(())
    }

    pub(super) fn export(&mut self, storage: &Storage, file: &str) -> Result<(), Stop> {
        let Some(game) = self.home.library.game(file) else { return Ok(()) };
        let bytes = storage.read(file)?.ok_or_else(|| self.unreadable(file, &FileProblem::CutShort))?;
        let text = String::from_utf8_lossy(bytes).into();
        let name = format!("{} {:04x}.ron", plain(&game.title, 40), game.id as u16);
        self.replies.push(BrowserReply::Download { name, text }.text());
        Ok(())
    }

    pub(super) fn delete_game(&mut self, storage: &mut Storage, file: &str) {
        storage.write(file, None);
        self.home.library.change(storage, |library| library.games.retain(|game| game.file != file));
        self.places.retain(|place| matches!(place, Place::Games(_)));
    }

    pub(super) fn delete_mod(&mut self, storage: &mut Storage, file: &str) -> Result<(), Stop> {
        storage.write(file, None);
        self.last_mod = None;
        self.home.library.change(storage, |library| library.mods.retain(|listed| listed.file != file));
        self.set_up(storage, Library::default().setup.rules)
    }

    pub(super) fn tell_of_damage(&mut self, problems: &[FileProblem]) {
        if let Some(first) = problems.first() {
            self.notify(format!("{} ({first})", say!(self.home.words, "notice-partly-opened")));
        }
    }

    fn unreadable(&self, name: &str, problem: &FileProblem) -> Stop {
        Stop::Problem(say!(self.home.words, "notice-unreadable"), format!("{name}: {problem}"))
    }

    fn unplayable(&self, error: &RuleError) -> Stop {
        Stop::Problem(say!(self.home.words, "notice-not-playable"), error.report())
    }
}
