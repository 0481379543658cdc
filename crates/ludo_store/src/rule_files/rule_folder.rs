//! The rule files in one folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ludo_files::{MAX_RULE_FILE_BYTES, file_name::rule_file_stem, rule_file};
use ludo_rules::{Neighbours, RuleError, RuleFile};

use crate::text::read_text;

/// The rule files in one folder, by name. None has been opened yet.
#[derive(Clone, Debug, Default)]
pub(super) struct RuleFolder(pub Vec<FileInFolder>);

#[derive(Clone, Debug)]
pub(super) struct FileInFolder {
    pub path: PathBuf,
    pub file_name: String,
    pub stem: String,
}

impl RuleFolder {
    /// A folder that is missing or closed to us has no files.
    pub fn read(folder: &Path) -> Self {
        let listed = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let rule_file = |entry: fs::DirEntry| {
            let file_name = entry.file_name().to_string_lossy().into_owned();
            // Skip the hidden copies that editors and systems leave beside a file.
            if file_name.starts_with(['.', '~']) {
                return None;
            }
            let stem = rule_file_stem(&file_name)?.to_owned();
            let path = folder.join(entry.file_name());
            (!path.is_dir()).then_some(FileInFolder { path, file_name, stem })
        };
        let mut files: Vec<_> = fs::read_dir(listed).into_iter().flatten().flatten().filter_map(rule_file).collect();
        files.sort_by_cached_key(|file| (file.stem.to_lowercase(), file.path.clone()));
        Self(files)
    }

    /// The name that finds `file` and nothing else: its stem, unless that is reserved or another file has it too.
    pub fn id<'a>(&self, file: &'a FileInFolder) -> &'a str {
        let is_shared = self.0.iter().filter(|other| other.stem == file.stem).count() > 1;
        let is_taken = is_shared || RuleFile::is_reserved(&file.stem) || rule_file_stem(&file.stem).is_some();
        if is_taken || file.stem.trim() != file.stem { &file.file_name } else { &file.stem }
    }

    /// The name that finds the shipped set `name`: just that, unless one of these files has taken it.
    pub fn shipped_id(&self, name: &str) -> String {
        if self.matches(name).is_empty() { name.into() } else { RuleFile::shipped_id(name) }
    }

    /// The files that `name` fits best: as it is written, or else in another letter case.
    pub fn matches(&self, name: &str) -> Vec<&FileInFolder> {
        let tests: [&dyn Fn(&FileInFolder) -> bool; 3] =
            [&|file| file.file_name == name, &|file| file.stem == name, &|file| {
                RuleFile::same_name(&file.stem, name) || RuleFile::same_name(&file.file_name, name)
            }];
        let mut found = tests.into_iter().map(|fits| self.0.iter().filter(|file| fits(file)).collect::<Vec<_>>());
        found.find(|files| !files.is_empty()).unwrap_or_default()
    }
}

impl Neighbours for RuleFolder {
    fn open(&self, name: &str) -> Result<Option<RuleFile>, RuleError> {
        match self.matches(name)[..] {
            [] => Ok(None),
            [file] => read_file(&file.path).map(Some),
            [one, other, ..] => {
                let message = format!("`{name}` could be {} or {}", one.path.display(), other.path.display());
                Err(RuleError::new(None, message, "rename one of them, or give the file's whole name exactly"))
            }
        }
    }

    fn names(&self) -> Vec<String> {
        self.0.iter().map(|file| self.id(file).to_owned()).collect()
    }
}

pub(super) fn read_file(path: &Path) -> Result<RuleFile, RuleError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    rule_file(&path.display().to_string(), &name, read_text(path, MAX_RULE_FILE_BYTES))
}
