use std::collections::{BTreeMap, BTreeSet};

use bevy_egui::egui;
use fluent_syntax::ast::Entry;
use include_dir::{Dir, include_dir};
use ludo_ai::Level;
use ludo_rules::{CardRules, Colour, OptionGroup, OptionKind, OptionSpec, RuleSet};

use super::{Words, effect_id};
use crate::{
    kit::{settings::Language, theme},
    menus::{KEY_TOPICS, group_id, lessons::Lesson},
    say,
};

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in language.sources().flat_map(|source| fluent_syntax::parser::parse(source).unwrap().body) {
        let Entry::Message(mut message) = entry else { continue };
        message.comment = None;
        let id = message.id.name;
        let text =
            fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] });
        let name = |rest: &str| rest.chars().take_while(char::is_ascii_lowercase).collect();
        assert!(messages.insert(id.into(), text.split('$').skip(1).map(name).collect()).is_none(), "{id} comes twice");
    }
    messages
}

/// The ids that the code puts together from the game's data.
fn composed_ids() -> Vec<String> {
    let mut ids: Vec<_> = Lesson::all().iter().flat_map(Lesson::messages).collect();
    let with_about = |id: String| [format!("{id}-about"), id];
    ids.extend(Colour::ALL.map(|colour| format!("colour-{colour}")));
    ids.extend(Level::ALL.iter().map(|level| format!("level-{level}")));
    ids.extend(OptionGroup::ALL.iter().copied().map(group_id));
    ids.extend(RuleSet::shipped_names().flat_map(|name| with_about(format!("set-{name}"))));
    ids.extend(KEY_TOPICS.into_iter().flat_map(|topic| with_about(format!("keys-{topic}"))));
    for card in CardRules::standard() {
        ids.extend(["", "-line", "-rule"].map(|part| format!("card-{}{part}", effect_id(card.effect))));
        ids.extend(card.effect.parameter().map(|parameter| format!("parameter-{}", parameter.key)));
    }
    for spec in OptionSpec::ALL {
        ids.extend(with_about(format!("option-{}", spec.key)));
        if let OptionKind::Choice(choices) = spec.kind {
            ids.extend(choices.iter().map(|choice| format!("option-{}-{choice}", spec.key)));
        }
    }
    ids
}

/// The program's source, without its tests.
fn source(folder: &Dir) -> String {
    let files = folder.files().filter(|file| !file.path().ends_with("tests.rs"));
    let folders = folder.dirs().filter(|folder| !folder.path().ends_with("tests"));
    files.filter_map(|file| file.contents_utf8().map(String::from)).chain(folders.map(source)).collect()
}

#[test]
fn no_message_is_missing_or_unused() {
    let source = source(&include_dir!("$CARGO_MANIFEST_DIR/src"));
    let is_word = |text: &str| text.split('-').all(|part| !part.is_empty() && part.chars().all(is_id_letter));
    let words: BTreeSet<_> = source.split('"').filter(|text| is_word(text)).map(String::from).collect();
    let said = source.split("say!(").skip(1).filter_map(|call| call.split_once(',')?.1.trim().strip_prefix('"'));
    let said = said.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned()));
    // A word with a hyphen can only be a message's id, wherever it is kept until it is said.
    let hyphenated = words.iter().filter(|word| word.contains('-')).cloned();
    let wanted: BTreeSet<_> = hyphenated.chain(said).chain(composed_ids()).collect();

    let english: BTreeSet<_> = messages(Language::English).into_keys().collect();
    let missing: Vec<_> = wanted.difference(&english).collect();
    let unused: Vec<_> = english.difference(&wanted).filter(|id| !words.contains(*id)).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}, unused: {unused:?}");
}

fn is_id_letter(letter: char) -> bool {
    letter.is_ascii_lowercase() || letter == '_'
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let translated = messages(language);
        let ids = english.keys().chain(translated.keys());
        let different: BTreeSet<_> = ids.filter(|id| english.get(*id) != translated.get(*id)).collect();
        assert!(different.is_empty(), "{language:?} differs in {different:?}");
    }
}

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

#[test]
fn plurals_and_numbers_follow_the_language() {
    let tell = |language| {
        let words = Words::new(language);
        [1, 2].map(|turns| say!(words, "why-stuck", turns = turns)).join(", ") + ", " + &words.percent(0.25)
    };
    assert_eq!(tell(Language::English), "stuck for 1 more turn, stuck for 2 more turns, 25%");
    assert_eq!(tell(Language::Norwegian), "sitter fast i 1 tur til, sitter fast i 2 turer til, 25\u{a0}%");
    assert_eq!(tell(Language::Turkish), "1 tur daha yapışık, 2 tur daha yapışık, %25");
}

#[test]
fn the_first_of_the_systems_languages_that_the_game_speaks_is_taken() {
    let preferred = |locales: &[&str]| Language::preferred(locales.iter().map(ToString::to_string));
    assert_eq!(preferred(&["de-DE", "tr-TR", "en-GB"]), Language::Turkish);
    assert_eq!(preferred(&["nn_NO"]), Language::Norwegian);
    assert_eq!(preferred(&["C"]), Language::English);
}

#[test]
fn a_name_stays_text_on_one_short_line() {
    let words = Words::new(Language::English);
    assert_eq!(say!(words, "log-won", name = "{ $name } ../x"), "{ $name } ../x won");
    assert_eq!(super::plain(&"a\nb".repeat(100), 4), "a ba…");
}
