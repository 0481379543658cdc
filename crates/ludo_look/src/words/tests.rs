use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use ludo_rules::{CardRules, OptionGroup, OptionKind, RuleOption, RuleSet};

use super::{Language, LessonText, Words, outline};
use crate::say;

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    language.sources().for_each(|source| outline::add(source, &mut messages).unwrap());
    messages
}

/// All the Rust code in `path`, without its tests.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => String::new(),
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|end| end == "rs") => fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

/// The compiler finds a message that is missing, but cannot see across crates that one is never said.
#[test]
fn no_message_is_unused() {
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    let mut used: BTreeSet<&str> = LessonText::ALL.iter().flat_map(LessonText::ids).collect();
    used.extend(code.split('"'));
    let unused: Vec<_> = messages(Language::English).into_keys().filter(|id| !used.contains(id.as_str())).collect();
    assert!(unused.is_empty(), "nothing says {unused:?}");
}

#[test]
fn every_shipped_set_option_and_parameter_has_its_words() {
    let words = Words::new(Language::Turkish);
    for id in RuleSet::shipped_names() {
        assert!(words.shipped_set(id).is_some(), "{id}");
    }
    for &group in OptionGroup::ALL {
        assert_ne!(words.option_group(group), format!("{group:?}"));
    }
    for &option in RuleOption::ALL {
        assert_ne!(words.option(option).0, option.key());
        let OptionKind::Choice(choices) = option.kind() else { continue };
        for &choice in choices {
            assert!(!words.option_choice(choice).contains(option.key()), "{choice:?}");
        }
    }
    for parameter in CardRules::standard().filter_map(|card| card.effect.parameter()) {
        assert_ne!(words.parameter(&parameter), parameter.kind.key());
    }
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
fn whatever_tells_of_a_player_at_the_table_can_say_you_in_every_language() {
    let languages = Language::ALL.map(Words::new);
    for (id, variables) in messages(Language::English) {
        let names = |variable: &str| variables.contains(variable);
        if names("name") && (id.starts_with("log-") || id.starts_with("pending-")) {
            for words in &languages {
                let has = |form| words.bundle.get_message(&id).unwrap().get_attribute(form).is_some();
                let names_another = names("victim") || names("other") || names("player");
                assert_eq!((has("you"), has("to-you")), (true, names_another), "{id} in {:?}", words.language);
            }
        }
    }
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
    let preferred = |locales: &[&str]| Language::preferred(locales);
    assert_eq!(preferred(&["fr-FR", "tr-TR", "en-GB"]), Language::Turkish);
    assert_eq!(preferred(&["nn_NO"]), Language::Norwegian);
    assert_eq!(preferred(&["C"]), Language::English);
}

#[test]
fn a_name_stays_text_on_one_short_line() {
    let words = Words::new(Language::English);
    assert_eq!(say!(words, "log-won", name = "{ $name } ../x"), "{ $name } ../x won");
    assert_eq!(super::plain(&"a\nb".repeat(100), 4), "a ba…");
}
