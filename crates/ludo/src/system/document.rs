//! A file that a player hands to the game: named on the command line, dropped on the window, or chosen in a dialog.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use ludo_rules::{RuleError, RuleSet};
use ludo_store::{
    Extras, Fault, FileProblem, Folder, SavedGame, load_rules,
    pack::{self, Pack},
};

/// As a message, it asks for the file to be shown.
#[derive(Message, Clone)]
pub enum Document {
    Game(Box<SavedGame>),
    /// With where its pictures are.
    Rules(Arc<RuleSet>, Extras),
    Pack(Arc<Pack>),
}

/// Why a file gives no [`Document`].
#[derive(Debug)]
pub enum DocumentError {
    /// It cannot be read at all, or is a damaged save.
    File(Fault),
    /// It is no save, and this is what is wrong with it as a rule file.
    Rules(RuleError),
}

impl Document {
    /// A save and a rule file both end in `.ron`, so only the contents tell them apart.
    pub fn read(path: &Path, folder: &Folder) -> Result<Self, DocumentError> {
        if Pack::is_at(path) {
            return pack::open(path).map(|pack| Self::Pack(Arc::new(pack))).map_err(DocumentError::Rules);
        }
        let fault = match SavedGame::open(path) {
            Ok(saved) => return Ok(Self::Game(Box::new(saved))),
            Err(fault) => fault,
        };
        // With no folder before it, a file's name could be taken for that of a shipped set.
        let path = if path.components().count() == 1 { Path::new(".").join(path) } else { path.to_owned() };
        match load_rules(&path, folder) {
            Ok(rules) => Ok(Self::Rules(Arc::new(rules), Extras::new(folder, Some(&path)))),
            Err(error) if fault.problem == FileProblem::NotASave => Err(DocumentError::Rules(error)),
            Err(_) => Err(DocumentError::File(fault)),
        }
    }
}

impl DocumentError {
    /// For a terminal.
    pub fn report(&self) -> String {
        match self {
            Self::File(fault) => format!("error: {fault}"),
            Self::Rules(error) => error.report(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVE: &str = include_str!("../../../ludo_store/tests/saves/frozen/save-1-mod.ron");

    fn read(contents: impl AsRef<[u8]>) -> Result<Document, DocumentError> {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("file.ron");
        std::fs::write(&path, contents).unwrap();
        Document::read(&path, &Folder::new(home.path()))
    }

    #[test]
    fn a_save_and_a_rule_file_are_told_apart_by_their_contents() {
        assert!(matches!(read(SAVE), Ok(Document::Game(_))));
        let rules = read(r#"(name: "Ours", about: "seats: any", base: "classic", tries: 2)"#);
        assert!(matches!(rules, Ok(Document::Rules(rules, _)) if rules.rules().name == "Ours"));
    }

    #[test]
    fn a_fault_is_told_as_one_of_the_kind_that_the_file_was_meant_to_be() {
        let typo = read(r#"(about: "For two seats", base: "classic", pieces_out_at_strat: 1)"#);
        assert!(matches!(typo, Err(DocumentError::Rules(error)) if error.report().contains("pieces_out_at_start")));
        let damaged = read(SAVE.replacen("seed:", "sead:", 1));
        assert!(matches!(damaged, Err(DocumentError::File(fault)) if fault.to_string().contains("sead")));
    }

    #[test]
    fn what_is_neither_is_refused_by_name() {
        for contents in [&b""[..], b"Dear diary", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
            assert!(read(contents).is_err_and(|refusal| refusal.report().contains("file.ron")), "{contents:?}");
        }
        let missing = Document::read(Path::new("classic"), &Folder::new("nowhere"));
        assert!(matches!(missing, Err(DocumentError::File(_))));
    }
}
