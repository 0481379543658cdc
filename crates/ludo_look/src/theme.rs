//! Theme files: colours and pictures over one of the built-in materials. The built-in themes are such files.

use std::{collections::BTreeMap, sync::LazyLock};

use ecolor::Color32;
use ludo_rules::{RuleError, Rules};
use ron::{error::SpannedError, extensions::Extensions};
use serde::{Deserialize, Serialize};

/// What the table and the board are made of. Settings store these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    /// Slate and brass on midnight felt.
    Dark,
    /// A printed board on a linen cloth, in daylight.
    Light,
    /// Painted maple on a walnut table, under a lamp.
    #[default]
    Wood,
}

/// The name of each colour, in the order in which a palette takes them.
#[rustfmt::skip]
const NAMES: [&str; 38] = [
    "shade", "light",
    "panel", "raised", "sunken", "text", "muted", "accent", "warning",
    "sheet_panel", "sheet_raised", "sheet_sunken", "sheet_text", "sheet_muted", "sheet_accent", "sheet_warning",
    "foil", "ribbon",
    "rim", "rim_shade", "trim", "ground", "square", "print", "line",
    "round_rim", "round_rim_shade", "round_trim", "round_ground", "round_square", "round_print", "round_line",
    "red", "green", "yellow", "blue", "purple", "orange",
];

/// A theme file that has been read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeFile {
    version: u32,
    /// The built-in theme that gives the materials, the light, and every colour that the file does not name.
    pub base: Theme,
    colours: BTreeMap<String, String>,
    /// A picture that is tiled over the table.
    pub table: Option<String>,
    /// A picture that is printed over the board.
    pub board: Option<String>,
    /// A picture that replaces every piece.
    pub piece: Option<String>,
}

impl ThemeFile {
    /// Reads `text`, which errors call `origin`.
    pub fn parse(origin: &str, text: &str) -> Result<Self, RuleError> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let file: Self = options.from_str(text).map_err(|error| syntax_error(origin, text, &error))?;
        let refuse = |word: &str, message: &str, help: String| {
            let start = text.find(word).unwrap_or(0);
            Err(RuleError::at(origin, text, start..start + word.len(), message, help))
        };
        if file.version > 1 {
            return refuse("version", "this theme is of a newer format", "get a newer Ludo".into());
        }
        for (name, colour) in &file.colours {
            if !NAMES.contains(&name.as_str()) {
                return refuse(
                    &format!("\"{name}\""),
                    "a theme has no such colour",
                    RuleError::suggestion(name, &NAMES),
                );
            } else if opaque(colour).is_none() {
                return refuse(&format!("\"{colour}\""), "this is no colour", "write it as in \"#1d6a73\"".into());
            }
        }
        if let Some(name) = file.pictures().find(|name| !Rules::is_file_name(name)) {
            return refuse(name, "a picture must be a file beside the theme", "give just its name, and no path".into());
        }
        Ok(file)
    }

    /// The file of a built-in theme.
    pub fn built_in(theme: Theme) -> &'static Self {
        static FILES: LazyLock<[ThemeFile; 3]> = LazyLock::new(|| {
            let texts = [
                include_str!("../../../assets/themes/dark.theme"),
                include_str!("../../../assets/themes/light.theme"),
                include_str!("../../../assets/themes/wood.theme"),
            ];
            texts.map(|text| ThemeFile::parse("", text).expect("the built-in themes are well formed"))
        });
        &FILES[theme as usize]
    }

    /// The names of its pictures.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        [&self.table, &self.board, &self.piece].into_iter().flatten()
    }

    pub(crate) fn colours(&self) -> impl Iterator<Item = Color32> {
        let find = |name: &str| self.colours.get(name).or_else(|| Self::built_in(self.base).colours.get(name));
        NAMES
            .into_iter()
            .map(move |name| find(name).and_then(|colour| opaque(colour)).expect("a base has every colour"))
    }
}

fn opaque(colour: &str) -> Option<Color32> {
    let colour = colour.trim();
    if !colour.is_ascii() {
        return None;
    }
    Color32::from_hex(colour).ok().filter(Color32::is_opaque)
}

fn syntax_error(origin: &str, text: &str, error: &SpannedError) -> RuleError {
    let help = match &error.code {
        ron::Error::NoSuchStructField { expected, found, .. }
        | ron::Error::NoSuchEnumVariant { expected, found, .. } => RuleError::suggestion(found, expected),
        _ => "a theme is written as in `(base: Light, colours: {\"ribbon\": \"#2a68cf\"}, table: \"snow.svg\")`".into(),
    };
    let before: usize = text.split_inclusive('\n').take(error.span.start.line.saturating_sub(1)).map(str::len).sum();
    let column = text[before..].char_indices().nth(error.span.start.col.saturating_sub(1));
    let start = column.map_or(text.len(), |(offset, _)| before + offset);
    RuleError::at(origin, text, start..start, error.code.to_string().chars().take(200).collect::<String>(), help)
}
