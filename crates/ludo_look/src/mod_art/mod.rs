//! Mod art: the pictures and the theme that come with a mod. The built-in art replaces whatever is missing or broken.

mod rivals;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use ludo_rules::{CardRules, RuleError, Rules};
use serde::{Deserialize, Serialize};

use crate::{
    art::{Image, Photo, Picture},
    palette::Palette,
    theme::{Theme, ThemeFile},
};

/// The sides in pixels at which pictures are kept.
const CARD_SIDE: u32 = 384;
const THEME_SIDE: u32 = 1024;
/// Reading this many takes a few seconds.
const MOST_PIXELS_IN_ALL: u64 = 400_000_000;
/// A host sends none with more.
const MOST_PIXELS_FROM_HOST: u64 = 2048 * 2048;
/// A theme is sent to guests as it is written.
const MOST_THEME_BYTES: usize = 16 << 10;

/// Gives the bytes of the file with a name.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, RuleError>;

/// The names of the files that some rules ask for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArtFiles {
    /// The theme file.
    pub theme: Option<String>,
    /// The cards' pictures.
    pub pictures: Vec<String>,
}

impl ArtFiles {
    /// The files that `rules` name for their theme and for the cards in their deck.
    pub fn of(rules: &Rules) -> Self {
        let pictures = rules.cards.iter().filter(|card| card.copies > 0).filter_map(|card| card.picture.clone());
        Self { theme: rules.theme.clone(), pictures: pictures.collect() }
    }
}

/// A mod's theme and pictures, as far as they could be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModArt {
    theme: Option<LoadedTheme>,
    images: BTreeMap<String, Image>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct LoadedTheme {
    file_name: String,
    /// Kept because guests are sent the theme as it is written.
    text: String,
    parsed: ThemeFile,
}

impl LoadedTheme {
    fn read(name: &str, read: ReadFile) -> Result<Self, RuleError> {
        let text = String::from_utf8_lossy(&read(name)?).into_owned();
        if text.len() > MOST_THEME_BYTES {
            let message = format!("a theme can have {} kB at most", MOST_THEME_BYTES >> 10);
            return Err(RuleError::new(Some(name), message, "take out some of its comments"));
        }
        let parsed = ThemeFile::parse(name, &text)?;
        Ok(Self { file_name: name.into(), text, parsed })
    }
}

impl ModArt {
    /// Reads every file of `art_files` that can be read, and returns the faults of the others.
    pub fn load(art_files: &ArtFiles, read: ReadFile) -> (Self, Vec<RuleError>) {
        let mut faults = Vec::new();
        let mut theme = None;
        if let Some(name) = &art_files.theme {
            match LoadedTheme::read(name, read) {
                Ok(loaded) => theme = Some(loaded),
                Err(fault) => faults.push(fault),
            }
        }

        let mut sides: BTreeMap<_, _> = art_files.pictures.iter().map(|name| (name, CARD_SIDE)).collect();
        if let Some(LoadedTheme { parsed, .. }) = &theme {
            for name in parsed.pictures() {
                let is_piece = parsed.piece.as_ref() == Some(name);
                sides.insert(name, if is_piece { CARD_SIDE } else { THEME_SIDE });
            }
        }

        let mut images = BTreeMap::new();
        let mut pixels = 0;
        let mut image = |name: &str, side| {
            let bytes = read(name)?;
            pixels += Photo::open(name, &bytes)?.map_or(0, |photo| photo.pixels());
            if pixels > MOST_PIXELS_IN_ALL {
                let message =
                    format!("a mod's pictures can have {} million pixels in all", MOST_PIXELS_IN_ALL / 1_000_000);
                return Err(RuleError::new(Some(name), message, "scale the largest down"));
            }
            Image::read(name, &bytes, side)
        };
        for (name, side) in sides {
            match image(name, side) {
                Ok(image) => _ = images.insert(name.clone(), image),
                Err(fault) => faults.push(fault),
            }
        }
        (Self { theme, images }, faults)
    }

    /// Reads every file of `art_files`, or returns the first fault.
    pub fn load_whole(art_files: &ArtFiles, read: ReadFile) -> Result<Self, RuleError> {
        let (mod_art, faults) = Self::load(art_files, read);
        faults.into_iter().next().map_or(Ok(mod_art), Err)
    }

    /// The name of each file that it was read from.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.theme.iter().map(|theme| &theme.file_name).chain(self.images.keys())
    }

    /// Its theme, if it has one.
    pub fn theme(&self) -> Option<&ThemeFile> {
        self.theme.as_ref().map(|theme| &theme.parsed)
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

    /// The picture to draw in place of `picture`. It differs only for a piece, and only if the theme has a picture for
    /// pieces.
    pub fn picture_for(&self, picture: &Picture) -> Picture {
        match (picture, self.of_theme(|theme| &theme.piece)) {
            (&(Picture::Pawn(colour, _) | Picture::Tucked(colour, _)), Some(image)) => {
                Picture::Own(image.clone(), Some(colour))
            }
            // The outline fits only the built-in pieces. The ring under a piece already shows that it can be chosen.
            (Picture::Outline(_), Some(_)) => Picture::Nothing,
            _ => picture.clone(),
        }
    }

    /// Packs the art for a guest, and shrinks the pictures until they take `bytes` at most.
    pub fn packed_art(&self, bytes: usize) -> PackedArt {
        let pack = |shrink: u32| {
            let side =
                |name: &String| if self.of_theme(|theme| &theme.board) == self.images.get(name) { 768 } else { 256 };
            let pack =
                |(name, image): (&String, &Image)| (name.clone(), STANDARD.encode(image.png(side(name) >> shrink)));
            self.images.iter().map(pack).collect::<BTreeMap<_, _>>()
        };
        let fits = |pictures: &BTreeMap<String, String>| pictures.values().map(String::len).sum::<usize>() <= bytes;
        let theme = self.theme.as_ref().map(|theme| (theme.file_name.clone(), theme.text.clone()));
        PackedArt { theme, pictures: (0..4).map(pack).find(fits).unwrap_or_default() }
    }
}

/// A [`ModArt`] as it is sent to a guest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackedArt {
    /// The theme's file name and text.
    theme: Option<(String, String)>,
    /// PNG files in Base64, by the names of those that they were made from.
    pictures: BTreeMap<String, String>,
}

impl PackedArt {
    /// Unpacks the art that `rules` use. A guest cannot trust its host, so every file is checked again.
    pub fn unpack(&self, rules: &Rules) -> ModArt {
        let read = |name: &str| {
            match &self.theme {
            Some((own, text)) if own == name => Ok(text.as_bytes().into()),
            _ => self
                .pictures
                .get(name)
                .and_then(|text| STANDARD.decode(text).ok())
                .filter(|bytes| matches!(Photo::open(name, bytes), Ok(Some(photo)) if photo.pixels() <= MOST_PIXELS_FROM_HOST))
                .ok_or_else(|| RuleError::missing_file(name, &[])),
        }
        };
        let theme = self.theme.as_ref().map(|(name, _)| name.clone());
        let (mod_art, _faults) = ModArt::load(&ArtFiles { theme, ..ArtFiles::of(rules) }, &read);
        mod_art
    }

    /// The picture of the file `name`, as a `data:` URL.
    pub fn address(&self, name: &str) -> Option<String> {
        self.pictures.get(name).map(|png| format!("data:image/png;base64,{png}"))
    }
}

/// The file `name` of a mod's art as it is shared: a photo is no larger than it is ever shown, and tells nothing of where
/// it was taken.
pub fn for_sharing(name: &str, bytes: Vec<u8>) -> Result<Vec<u8>, RuleError> {
    let cleaned = Photo::open(name, &bytes)?.map(|photo| photo.for_sharing(THEME_SIDE)).transpose()?;
    Ok(cleaned.flatten().unwrap_or(bytes))
}

/// `image` as a `data:` URL.
pub fn address_of(image: &Image, side: u32) -> String {
    format!("data:image/png;base64,{}", STANDARD.encode(image.png(side)))
}
