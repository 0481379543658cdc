//! Packs on disk: gathering a mod's files, opening, saving and installing.

mod install;

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
pub(crate) use install::move_to_free_name;
pub use install::{Likeness, install_over};
pub use ludo_files::Pack;
use ludo_look::mod_art::{ArtFiles, ModArt, for_sharing};
use ludo_rules::{RuleError, RuleFile};

use crate::{Extras, Folder, TrainedFile, find_rule_files, load_rules};

/// Packs the rule set that a `NAME|FILE` argument names.
pub fn gather(argument: &Path, folder: &Folder) -> Result<Pack, RuleError> {
    if Pack::is_at(argument) {
        let origin = argument.display().to_string();
        return Err(RuleError::new(Some(&origin), "this is a pack already", "share it as it is, or name a rule file"));
    }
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
    let mut files: Vec<(String, Vec<u8>)> =
        rule_files.into_iter().map(|(name, file)| (name, file.text().into())).collect();
    let mod_art = ModArt::load_whole(&ArtFiles::of(rules.rules()), &|name| extras.read(name))?;
    for name in mod_art.files() {
        if files.iter().all(|(other, _)| !RuleFile::same_name(other, name)) {
            files.push((name.clone(), for_sharing(name, extras.read(name)?)?));
        }
    }
    // A trained computer that no longer fits the rules is left out, with a warning.
    let trained = computer.load(&rules);
    if let (Ok(Some(trained)), Some(name)) = (&trained, computer.path().file_name()) {
        files.push((name.to_string_lossy().into(), trained.to_bytes()));
    }
    Ok(Pack::of(&argument.display().to_string(), files)?.with_warning(trained.err()))
}

/// Reads the pack at `path`.
pub fn open(path: &Path) -> Result<Pack, RuleError> {
    let origin = path.display().to_string();
    let mut bytes = Vec::new();
    // Opening a pipe would wait for ever.
    let read = fs::metadata(path).and_then(|metadata| {
        if metadata.is_file() {
            File::open(path)?.take(Pack::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)
        } else {
            Ok(0)
        }
    });
    read.map_err(|error| RuleError::new(Some(&origin), error.to_string(), "check the spelling of the path"))?;
    Pack::parse(&origin, &bytes)
}

/// Writes `pack` to `path`.
pub fn save(pack: &Pack, path: &Path) -> Result<(), RuleError> {
    let written = AtomicWriteFile::open(path).and_then(|mut file| {
        file.write_all(&pack.to_bytes())?;
        file.commit()
    });
    written
        .map_err(|error| RuleError::new(Some(&path.display().to_string()), error.to_string(), "choose another place"))
}
