//! Giving a card a picture: one beside its rules, or any file, which is then copied there.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use bevy_egui::egui::Ui;
use ludo_look::art::Image;
use ludo_rules::{RuleError, Rules};
use ludo_store::{Extras, Folder};

use crate::{
    kit::{
        gui::{Gui, Props, Tone, Widgets},
        text::plain,
    },
    say,
};

const MOST_LISTED: usize = 24;

/// Tells whether another file is wanted.
pub fn show(gui: &Gui, ui: &mut Ui, picture: &mut Option<String>, names: &[String]) -> bool {
    ui.heading_rule(&say!(gui.words, "workshop-picture"));
    let files = names.iter().take(MOST_LISTED).map(|name| (Some(name.clone()), plain(name, 24)));
    ui.choice(picture, [(None, say!(gui.words, "workshop-own-picture"))].into_iter().chain(files));
    ui.action(&say!(gui.words, "workshop-pick-picture"), Tone::Plain).clicked()
}

/// Checks the picture at `path`, copies it to `folder` without replacing anything, and tells its name there.
pub fn adopt(path: &Path, folder: &Path, home: &Folder) -> Result<String, RuleError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let bytes = Extras::new(home, Some(path)).read(&name)?;
    Image::read(&name, &bytes, 64)?;
    let is_free = |name: &String| fs::read(folder.join(name)).map_or(true, |other| other == bytes);
    let mut names = std::iter::once(name.to_string()).chain((2..).map(|nth| format!("{nth}-{name}")));
    let name = names
        .find(is_free)
        .filter(|name| Rules::is_file_name(name))
        .ok_or_else(|| RuleError::missing_file(&name, &[]))?;
    let path = folder.join(&name);
    let copied = fs::create_dir_all(folder)
        .and_then(|()| if path.exists() { Ok(()) } else { File::create_new(&path)?.write_all(&bytes) });
    copied
        .map(|()| name)
        .map_err(|error| RuleError::new(Some(&path.display().to_string()), error.to_string(), "check the folder"))
}
