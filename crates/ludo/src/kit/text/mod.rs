//! All text that players read. It comes from the Fluent files in `assets/locales`.

mod advice;
mod cards;
mod names;
mod reasons;
mod rule_sets;
mod story;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use cards::effect_id;
use fluent::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
pub use names::plain;
pub use story::Line;

use crate::kit::settings::{Language, Settings};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");

pub fn plugin(app: &mut App) {
    app.insert_resource(Words::new(Language::English));
    app.add_systems(PreUpdate, follow_settings.run_if(resource_changed::<Settings>));
}

/// A message with its arguments: `say!(words, "log-rolled", name = name, face = 6)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, &fluent::FluentArgs::from_iter::<[(&str, fluent::FluentValue); _]>([$((stringify!($name), $value.into())),*]))
    };
}

/// The messages of the language in use.
#[derive(Resource)]
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Norwegian, Self::Turkish];

    /// The name of its folder in `assets/locales`.
    const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Norwegian => "nb",
            Self::Turkish => "tr",
        }
    }

    /// Its own name for itself, which is the same in every language.
    pub const fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Norwegian => "Norsk bokmål",
            Self::Turkish => "Türkçe",
        }
    }

    fn wanted(settings: &Settings) -> Self {
        settings.language.unwrap_or_else(|| Self::preferred(sys_locale::get_locales()))
    }

    /// The first of the system's `locales` that the game speaks.
    fn preferred(mut locales: impl Iterator<Item = String>) -> Self {
        let spoken = |locale: String| match locale.split(['-', '_']).next()? {
            "no" | "nn" => Some(Self::Norwegian),
            code => Self::ALL.into_iter().find(|language| language.code() == code),
        };
        locales.find_map(spoken).unwrap_or(Self::English)
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        LOCALES.get_dir(self.code()).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
    }
}

impl Words {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that isolate arguments are for text that runs both ways, and the font has no glyph for them.
        bundle.set_use_isolating(false);
        for source in language.sources() {
            bundle
                .add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(partial, _)| partial));
        }
        Self { language, bundle }
    }

    /// In the language that is chosen, or else the system's.
    pub fn for_settings(settings: &Settings) -> Self {
        Self::new(Language::wanted(settings))
    }

    /// What [`say!`] calls.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let mut faults = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(arguments), &mut faults));
        if text.is_none() || !faults.is_empty() {
            error!("the message {id} is missing or faulty: {faults:?}");
        }
        text.map_or_else(|| id.into(), String::from)
    }

    /// `items` as in "Red, Green and Blue".
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<_> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => say!(self, "list-and", first = items.join(", "), last = last),
            last => last.unwrap_or_default(),
        }
    }

    /// A share from 0 to 1 in whole per cent.
    pub fn percent(&self, share: f32) -> String {
        say!(self, "percent", number = (share * 100.0).round() as i32)
    }
}

fn follow_settings(settings: Res<Settings>, mut words: ResMut<Words>) {
    let language = Language::wanted(&settings);
    if language != words.language {
        *words = Words::new(language);
    }
}
