//! The words of `ludo_look` as a resource, in the language of the settings.

use bevy::prelude::*;
use ludo_look::Language;
pub use ludo_look::plain;

use super::settings::Settings;

pub fn plugin(app: &mut App) {
    app.insert_resource(CurrentWords(ludo_look::Words::new(Language::English)));
    app.add_systems(PreUpdate, follow_settings.run_if(resource_changed::<Settings>));
}

/// The messages of the language in use.
#[derive(Resource, Deref)]
pub struct CurrentWords(ludo_look::Words);

impl CurrentWords {
    /// In the language that is chosen, or else the system's.
    pub fn for_settings(settings: &Settings) -> Self {
        Self(ludo_look::Words::new(wanted(settings)))
    }
}

fn wanted(settings: &Settings) -> Language {
    settings.language.unwrap_or_else(|| Language::preferred(sys_locale::get_locales()))
}

fn follow_settings(settings: Res<Settings>, mut words: ResMut<CurrentWords>) {
    if wanted(&settings) != words.language() {
        *words = CurrentWords::for_settings(&settings);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use bevy_egui::egui;

    use super::Language;
    use crate::kit::theme;

    #[test]
    fn the_fonts_have_every_letter() {
        let ctx = egui::Context::default();
        ctx.set_fonts(theme::fonts());
        let lines = Language::ALL.into_iter().flat_map(Language::sources).flat_map(str::lines);
        let letters: BTreeSet<_> = lines.flat_map(str::chars).chain("★‹›−×•…".chars()).collect();
        let _ = ctx.run_ui(egui::RawInput::default(), |ui| {
            for font in [theme::bold(12.0), egui::FontId::proportional(12.0)] {
                let is_missing = |&&letter: &&char| !ui.fonts_mut(|fonts| fonts.has_glyph(&font, letter));
                assert_eq!(letters.iter().filter(is_missing).collect::<String>(), "");
            }
        });
    }
}
