//! A mod in one file: a rule file with its bases, its pictures, its theme and its trained computer.
//!
//! A [`Pack`] that exists has been checked: its rules can be played, each of its files is used, and none names a path.

mod archive;
mod install;

use std::{
    cell::RefCell,
    fs::{self, File},
    io::{Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
pub use install::Likeness;
use ludo_ai::Trained;
use ludo_look::mod_art::{ArtFiles, ModArt};
use ludo_rules::{Neighbours, RuleError, RuleFile, RuleSet};

use self::archive::Files;
use crate::{Extras, Folder, TrainedFile, find_rule_files, load_rules, rule_file_stem};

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

    /// Whether `path` has a pack's ending.
    pub fn is_at(path: &Path) -> bool {
        Extras::has_ending(&path.to_string_lossy(), Self::ENDING)
    }

    /// Packs the rule set that a `NAME|FILE` argument names.
    pub fn gather(argument: &Path, folder: &Folder) -> Result<Self, RuleError> {
        let rule_files = find_rule_files(argument, folder)?;
        let extras = Extras::new(folder, Some(argument));
        let Some(computer) = TrainedFile::of(Path::new(rule_files[0].1.origin())) else {
            return Err(RuleError::new(
                None,
                "only a rule file that ends in .ron can be packed",
                "every Ludo has the shipped sets",
            ));
        };
        let rules = load_rules(argument, folder)?;
        let mut files: Files = rule_files.into_iter().map(|(name, file)| (name, file.text().into())).collect();
        let mod_art = ModArt::load_whole(&ArtFiles::of(rules.rules()), &|name| extras.read(name))?;
        for name in mod_art.files() {
            if files.iter().all(|(other, _)| !RuleFile::same_name(other, name)) {
                files.push((name.clone(), extras.read(name)?));
            }
        }
        // A trained computer that no longer fits the rules is left out, with a warning.
        let trained = computer.load(&rules);
        if let (Ok(Some(trained)), Some(name)) = (&trained, computer.path().file_name()) {
            files.push((name.to_string_lossy().into(), trained.to_bytes()));
        }
        let mut pack = Self::of(&argument.display().to_string(), files)?;
        pack.warnings.extend(trained.err().map(|note| format!("warning: {note}")));
        Ok(pack)
    }

    /// Reads the pack at `path`.
    pub fn open(path: &Path) -> Result<Self, RuleError> {
        let origin = path.display().to_string();
        let mut bytes = Vec::new();
        // Opening a pipe would wait for ever.
        let read = fs::metadata(path).and_then(|metadata| {
            if metadata.is_file() {
                File::open(path)?.take(archive::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)
            } else {
                Ok(0)
            }
        });
        read.map_err(|error| RuleError::new(Some(&origin), error.to_string(), "check the spelling of the path"))?;
        Self::parse(&origin, &bytes)
    }

    /// Reads a pack, which errors call `origin`.
    pub fn parse(origin: &str, bytes: &[u8]) -> Result<Self, RuleError> {
        if bytes.len() > archive::MOST_BYTES {
            return Err(refusal(origin, format!("a pack has {} MB at most", archive::MOST_BYTES >> 20)));
        }
        Self::of(origin, archive::read(bytes).map_err(|message| refusal(origin, message))?)
    }

    fn of(origin: &str, files: Files) -> Result<Self, RuleError> {
        archive::check(&files).map_err(|message| refusal(origin, message))?;
        let contents = PackContents { files: &files, used: RefCell::default() };
        let first = files.first().and_then(|(name, _)| contents.open(name).transpose());
        let file = first.ok_or_else(|| refusal(origin, "the pack does not begin with a rule file".into()))??;
        let rules = file.load(&contents)?;
        let mod_art = ModArt::load_whole(&ArtFiles::of(rules.rules()), &|name| contents.extra(name))?;
        let computer = TrainedFile::of(Path::new(file.origin()));
        let computer =
            contents.take(|name| computer.as_ref().is_some_and(|computer| computer.path() == Path::new(name)));
        let unfit = computer
            .and_then(|(name, bytes)| Some(TrainedFile::note(name, &Trained::from_bytes(bytes, &rules).err()?)));
        let warnings = file.warnings(&rules).into_iter().chain(unfit.map(|note| format!("warning: {note}"))).collect();
        if let Some((name, _)) = files.iter().find(|(name, _)| !contents.used.borrow().contains(name)) {
            return Err(refusal(origin, format!("the mod has no use for `{name}`")));
        }
        Ok(Self { files, rules, mod_art, warnings })
    }

    /// Its rules.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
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

    fn rule_file_name(&self) -> &str {
        &self.files[0].0
    }

    /// Writes it to `path`.
    pub fn save(&self, path: &Path) -> Result<(), RuleError> {
        let written = AtomicWriteFile::open(path).and_then(|mut file| {
            file.write_all(&archive::write(&self.files))?;
            file.commit()
        });
        written.map_err(|error| {
            RuleError::new(Some(&path.display().to_string()), error.to_string(), "choose another place")
        })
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
        let is_extra = ["svg", "png", "theme"].into_iter().any(|ending| Extras::has_ending(name, ending));
        let file = self.take(|other| is_extra && RuleFile::same_name(other, name));
        file.map(|(_, bytes)| bytes.clone()).ok_or_else(|| RuleError::missing_file(name, &[]))
    }
}

impl Neighbours for PackContents<'_> {
    fn open(&self, name: &str) -> Result<Option<RuleFile>, RuleError> {
        let is_it = |other: &str| {
            rule_file_stem(other).is_some_and(|stem| [stem, other].iter().any(|it| RuleFile::same_name(it, name)))
        };
        let Some((name, bytes)) = self.take(is_it) else { return Ok(None) };
        let text = std::str::from_utf8(bytes).ok().filter(|text| text.len() <= 1 << 20);
        let text = text.ok_or_else(|| refusal(name, "a rule file in a pack is UTF-8, and 1 MB at most".into()))?;
        Ok(Some(RuleFile::new(name, rule_file_stem(name).unwrap_or_default(), text)))
    }

    fn names(&self) -> Vec<String> {
        self.files.iter().filter_map(|(name, _)| rule_file_stem(name)).map(String::from).collect()
    }
}
