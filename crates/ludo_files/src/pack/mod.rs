//! A mod in one file: a rule file with its bases, its pictures, its theme and its trained computer.
//!
//! A [`Pack`] that exists has been checked: its rules can be played, each of its files is used, and none names a path.

mod archive;

use std::{cell::RefCell, path::Path};

use ludo_ai::Trained;
use ludo_look::mod_art::{ArtFiles, ModArt};
use ludo_rules::{Heading, Neighbours, RuleError, RuleFile, RuleSet};

use self::archive::Files;
use crate::{
    MAX_RULE_FILE_BYTES,
    file_name::{has_ending, is_art, rule_file_stem, trained_for},
    rule_file,
    text::decode,
    unused_training,
};

/// A mod that is fit to install.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// The rule file is first.
    files: Files,
    rules: RuleSet,
    mod_art: ModArt,
    warnings: Vec<String>,
}

impl Pack {
    /// What a pack's name ends in, after a full stop.
    pub const ENDING: &str = "ludomod";
    /// The most bytes in a pack, packed or unpacked.
    pub const MAX_BYTES: usize = archive::MOST_BYTES;

    /// Whether `path` has a pack's ending, or that of the zip file that it is.
    pub fn is_at(path: &Path) -> bool {
        [Self::ENDING, "zip"].iter().any(|ending| has_ending(&path.to_string_lossy(), ending))
    }

    /// Reads a pack, which errors call `origin`.
    pub fn parse(origin: &str, bytes: &[u8]) -> Result<Self, RuleError> {
        if bytes.len() > archive::MOST_BYTES {
            return Err(refusal(origin, format!("a pack has {} MB at most", archive::MOST_BYTES >> 20)));
        }
        let mut files = archive::read(bytes).map_err(|message| refusal(origin, message))?;
        // A file manager zips in any order. The mod's own rule file is the one that no other draws on.
        let contents = PackContents { files: &files, used: RefCell::default() };
        let mut bases = Vec::new();
        for file in files.iter().filter_map(|(name, _)| contents.open(name).ok()?) {
            let Heading { base, card_sources, .. } = file.heading();
            let named = base.into_iter().chain(card_sources).filter(|name| !RuleFile::is_reserved(name));
            let origins = named.filter_map(|name| Some(contents.open(&name).ok()??.origin().to_owned()));
            bases.extend(origins.filter(|origin| origin != file.origin()));
        }
        files.sort_by_key(|(name, _)| rule_file_stem(name).is_none() || bases.contains(name));
        Self::of(origin, files)
    }

    /// The pack of these `files`, of which the rule file is first.
    pub fn of(origin: &str, files: Files) -> Result<Self, RuleError> {
        archive::check(&files).map_err(|message| refusal(origin, message))?;
        let contents = PackContents { files: &files, used: RefCell::default() };
        let first = files.first().and_then(|(name, _)| contents.open(name).transpose());
        let file = first.ok_or_else(|| refusal(origin, "the pack has no rule file".into()))??;
        let rules = file.load(&contents)?;
        let mod_art = ModArt::load_whole(&ArtFiles::of(rules.rules()), &|name| contents.extra(name))?;
        let wanted = trained_for(file.origin());
        let computer = contents.take(|name| wanted.as_deref() == Some(name));
        let unfit =
            computer.and_then(|(name, bytes)| Some(unused_training(name, &Trained::from_bytes(bytes, &rules).err()?)));
        let warnings = file.warnings(&rules);
        if let Some((name, _)) = files.iter().find(|(name, _)| !contents.used.borrow().contains(name)) {
            return Err(refusal(origin, format!("the mod has no use for `{name}`")));
        }
        Ok(Self { files, rules, mod_art, warnings }.with_warning(unfit))
    }

    /// Its rules.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// The shipped set that its rules go back to, through any bases in the pack.
    pub fn shipped_base(&self) -> RuleSet {
        let contents = PackContents { files: &self.files, used: RefCell::default() };
        let base_of = |name: &String| {
            let is_in_pack = !RuleFile::is_reserved(name);
            contents.open(name).ok()?.filter(|_| is_in_pack)?.heading().base
        };
        let names = std::iter::successors(Some(self.rule_file_name().to_owned()), base_of);
        names
            .take(RuleFile::MAX_BASES + 2)
            .last()
            .and_then(|name| RuleSet::shipped(&name))
            .unwrap_or_else(RuleSet::classic)
    }

    /// Its pictures and its theme.
    pub fn mod_art(&self) -> &ModArt {
        &self.mod_art
    }

    /// Warnings about options in its rule file that have no effect, and about a trained computer that will not be used.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// A name for its own file.
    pub fn file_name(&self) -> String {
        format!("{}.{}", rule_file_stem(self.rule_file_name()).unwrap_or_default(), Self::ENDING)
    }

    /// The name of its rule file.
    pub fn rule_file_name(&self) -> &str {
        &self.files[0].0
    }

    /// The name and the bytes of each of its files.
    pub fn files(&self) -> &[(String, Vec<u8>)] {
        &self.files
    }

    /// The computer that has been trained for its rules, if it has one that fits.
    pub fn trained(&self) -> Option<Trained> {
        let wanted = trained_for(self.rule_file_name())?;
        let (_, bytes) = self.files.iter().find(|(name, _)| *name == wanted)?;
        Trained::from_bytes(bytes, &self.rules).ok()
    }

    /// The same, with one more warning.
    #[must_use]
    pub fn with_warning(mut self, note: Option<RuleError>) -> Self {
        self.warnings.extend(note.map(|note| format!("warning: {note}")));
        self
    }

    /// The bytes of its own file.
    pub fn to_bytes(&self) -> Vec<u8> {
        archive::write(&self.files)
    }
}

fn refusal(origin: &str, message: String) -> RuleError {
    RuleError::new(Some(origin), message, "a pack is made by Share… in the list of rules, or by `ludo-cli pack`")
}

/// A pack's files, and which of them have been asked for.
struct PackContents<'a> {
    files: &'a Files,
    used: RefCell<Vec<String>>,
}

impl PackContents<'_> {
    fn take(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&(String, Vec<u8>)> {
        self.files
            .iter()
            .find(|(name, _)| is_wanted(name))
            .inspect(|(name, _)| self.used.borrow_mut().push(name.clone()))
    }

    fn extra(&self, name: &str) -> Result<Vec<u8>, RuleError> {
        let file = self.take(|other| is_art(name) && RuleFile::same_name(other, name));
        file.map(|(_, bytes)| bytes.clone()).ok_or_else(|| RuleError::missing_file(name, &[]))
    }
}

impl Neighbours for PackContents<'_> {
    fn open(&self, name: &str) -> Result<Option<RuleFile>, RuleError> {
        let is_it = |other: &str| {
            rule_file_stem(other).is_some_and(|stem| [stem, other].iter().any(|it| RuleFile::same_name(it, name)))
        };
        let Some((name, bytes)) = self.take(is_it) else { return Ok(None) };
        rule_file(name, name, decode(bytes, MAX_RULE_FILE_BYTES)).map(Some)
    }

    fn names(&self) -> Vec<String> {
        self.files.iter().filter_map(|(name, _)| rule_file_stem(name)).map(String::from).collect()
    }
}
