//! What a mod brings for the eye: pictures and a theme. Whatever is missing or broken has a stand-in.

mod drawing;
mod image;
#[cfg(test)]
mod tests;
mod theme;

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use ludo_rules::{CardRules, RuleError, Rules};
use serde::{Deserialize, Serialize};

pub use self::{image::Image, theme::ThemeFile};
use crate::{
    art::Picture,
    palette::{Palette, Theme},
};

/// The sides in pixels at which pictures are kept.
const CARD_SIDE: u32 = 384;
const THEME_SIDE: u32 = 1024;
/// A theme is sent to guests as it is written.
const MOST_THEME_BYTES: usize = 16 << 10;

/// Gives the bytes of the file with a name.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, RuleError>;

/// The names of the files that some rules ask for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArtFiles {
    /// The theme's.
    pub theme: Option<String>,
    /// The cards'.
    pub pictures: Vec<String>,
}

impl ArtFiles {
    /// Those of the cards that are in the deck, and of the theme.
    pub fn of(rules: &Rules) -> Self {
        let pictures = rules.cards.iter().filter(|card| card.copies > 0).filter_map(|card| card.picture.clone());
        Self { theme: rules.theme.clone(), pictures: pictures.collect() }
    }
}

/// A mod's theme and pictures, as far as they could be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModArt {
    /// The theme's file name, its text, and what that says.
    theme: Option<(String, String, ThemeFile)>,
    images: BTreeMap<String, Image>,
}

impl ModArt {
    /// Reads all that is wished for, and tells what is wrong with the rest.
    pub fn load(art_files: &ArtFiles, read: ReadFile) -> (Self, Vec<RuleError>) {
        let mut faults = Vec::new();
        let read_theme = |name: &String| {
            let text = String::from_utf8_lossy(&read(name)?).into_owned();
            if text.len() > MOST_THEME_BYTES {
                let message = format!("a theme can have {} kB at most", MOST_THEME_BYTES >> 10);
                return Err(RuleError::new(Some(name), message, "take out some of its comments"));
            }
            Ok((name.clone(), text.clone(), ThemeFile::parse(name, &text)?))
        };
        let theme = art_files.theme.as_ref().and_then(|name| read_theme(name).map_err(|fault| faults.push(fault)).ok());
        let mut sides: BTreeMap<_, _> = art_files.pictures.iter().map(|name| (name, CARD_SIDE)).collect();
        if let Some((.., file)) = &theme {
            sides.extend(
                file.pictures()
                    .map(|name| (name, if file.piece.as_ref() == Some(name) { CARD_SIDE } else { THEME_SIDE })),
            );
        }
        let image = |(name, side): (&String, u32)| {
            let image = read(name).and_then(|bytes| Image::read(name, &bytes, side));
            Some((name.clone(), image.map_err(|fault| faults.push(fault)).ok()?))
        };
        let images = sides.into_iter().filter_map(image).collect();
        (Self { theme, images }, faults)
    }

    /// Reads all that is wished for, or tells the first thing that is wrong.
    pub fn load_whole(art_files: &ArtFiles, read: ReadFile) -> Result<Self, RuleError> {
        let (mod_art, faults) = Self::load(art_files, read);
        faults.into_iter().next().map_or(Ok(mod_art), Err)
    }

    /// The name of each file that it was read from.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.theme.iter().map(|(name, ..)| name).chain(self.images.keys())
    }

    /// Its theme, if it has one.
    pub fn theme(&self) -> Option<&ThemeFile> {
        self.theme.as_ref().map(|(.., file)| file)
    }

    /// Its theme's colours, or those of `otherwise`.
    pub fn palette(&self, otherwise: Theme, colour_blind: bool) -> Palette {
        Palette::of_file(self.theme().unwrap_or(ThemeFile::built_in(otherwise)), colour_blind)
    }

    /// The picture that its theme has for one `part`, as in `|theme| &theme.board`.
    pub fn of_theme(&self, part: impl Fn(&ThemeFile) -> &Option<String>) -> Option<&Image> {
        self.images.get(part(self.theme()?).as_ref()?)
    }

    /// The picture on `card`.
    pub fn card(&self, card: &CardRules) -> Picture {
        let own = card.picture.as_ref().and_then(|name| self.images.get(name));
        own.map_or_else(|| Picture::of_card(card), |image| Picture::Own(image.clone(), None))
    }

    /// What is drawn for `picture`: a piece may look as the theme has it.
    pub fn dress(&self, picture: &Picture) -> Picture {
        match (picture, self.of_theme(|theme| &theme.piece)) {
            (&(Picture::Pawn(colour, _) | Picture::Tucked(colour, _)), Some(image)) => {
                Picture::Own(image.clone(), Some(colour))
            }
            // It has the shape of our own pieces, and the ring under a piece says as much.
            (Picture::Outline(_), Some(_)) => Picture::Nothing,
            _ => picture.clone(),
        }
    }

    /// All of it for a guest, with the pictures made smaller until they take `bytes` at most.
    pub fn packed_art(&self, bytes: usize) -> PackedArt {
        let pack = |shrink: u32| {
            let side =
                |name: &String| if self.of_theme(|theme| &theme.board) == self.images.get(name) { 768 } else { 256 };
            let pack =
                |(name, image): (&String, &Image)| (name.clone(), STANDARD.encode(image.png(side(name) >> shrink)));
            self.images.iter().map(pack).collect::<BTreeMap<_, _>>()
        };
        let fits = |pictures: &BTreeMap<String, String>| pictures.values().map(String::len).sum::<usize>() <= bytes;
        let theme = self.theme.as_ref().map(|(name, text, _)| (name.clone(), text.clone()));
        PackedArt { theme, pictures: (0..4).map(pack).find(fits).unwrap_or_default() }
    }
}

/// An [`ModArt`] on its way to a guest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackedArt {
    /// Its file name and its text.
    theme: Option<(String, String)>,
    /// PNG files in Base64, by the names of those that they were made from.
    pictures: BTreeMap<String, String>,
}

impl PackedArt {
    /// What is in it for `rules`. A host is a stranger too, so all is checked again.
    pub fn unpack(&self, rules: &Rules) -> ModArt {
        let read = |name: &str| match &self.theme {
            Some((own, text)) if own == name => Ok(text.as_bytes().into()),
            _ => self
                .pictures
                .get(name)
                .and_then(|text| STANDARD.decode(text).ok())
                .filter(|bytes| bytes.starts_with(image::PNG))
                .ok_or_else(|| RuleError::missing_file(name, &[])),
        };
        ModArt::load(
            &ArtFiles { theme: self.theme.as_ref().map(|(name, _)| name.clone()), ..ArtFiles::of(rules) },
            &read,
        )
        .0
    }

    /// The picture of the file `name`, as an address that holds it.
    pub fn address(&self, name: &str) -> Option<String> {
        self.pictures.get(name).map(|png| format!("data:image/png;base64,{png}"))
    }
}

/// `image` as an address that holds it.
pub fn address_of(image: &Image, side: u32) -> String {
    format!("data:image/png;base64,{}", STANDARD.encode(image.png(side)))
}
