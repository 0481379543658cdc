//! The languages that the game speaks.

use serde::{Deserialize, Serialize};

#[cfg(not(target_family = "wasm"))]
static LOCALES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");
/// A browser has no language built in. It fetches the one that it speaks, and puts its files here as one text.
#[cfg(target_family = "wasm")]
pub static FETCHED_LANGUAGE: std::sync::OnceLock<String> = std::sync::OnceLock::new();

/// A language that has a folder in `assets/locales`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// The one that the others are translated from.
    English,
    /// Bokmål.
    Norwegian,
    /// As written in Türkiye.
    Turkish,
    /// As written in Germany.
    German,
    /// Meant to read well in both Spain and Latin America.
    Spanish,
    /// In Devanagari.
    Hindi,
}

impl Language {
    /// In the order that they are offered.
    pub const ALL: [Self; 6] =
        [Self::English, Self::German, Self::Spanish, Self::Norwegian, Self::Turkish, Self::Hindi];

    /// Its BCP 47 tag, which is also the name of its folder.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Norwegian => "nb",
            Self::Turkish => "tr",
            Self::German => "de",
            Self::Spanish => "es",
            Self::Hindi => "hi",
        }
    }

    /// Its own name for itself, which is the same in every language.
    pub const fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Norwegian => "Norsk bokmål",
            Self::Turkish => "Türkçe",
            Self::German => "Deutsch",
            Self::Spanish => "Español",
            Self::Hindi => "हिन्दी",
        }
    }

    /// The first of a system's or a browser's `locales` that the game speaks, or else English.
    pub fn preferred(locales: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let spoken = |locale: &str| match locale.split(['-', '_']).next()? {
            "no" | "nn" => Some(Self::Norwegian),
            code => Self::ALL.into_iter().find(|language| language.code() == code),
        };
        locales.into_iter().find_map(|locale| spoken(locale.as_ref())).unwrap_or(Self::English)
    }

    /// The text of each of its Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        cfg_select! {
            target_family = "wasm" => { FETCHED_LANGUAGE.get().map(String::as_str).into_iter() }
            _ => { LOCALES.get_dir(self.code()).into_iter().flat_map(|it| it.files()).filter_map(|it| it.contents_utf8()) }
        }
    }
}
