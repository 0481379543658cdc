//! Finding house rules by the words that a player has for them.

use ludo_rules::{OptionKind, RuleOption};

use super::Words;
use crate::say;

/// Two words that begin alike for so many letters may be forms of one word.
const STEM: usize = 4;
/// How many letters at the end of such forms may differ.
const ENDING: usize = 2;

impl Words {
    /// The options that have the most words of `query` in what is said of them, and at least half. Those that have them
    /// in their titles come first. A word also counts for those that the language's `search-words` give for it.
    pub fn find_options(&self, query: &str) -> Vec<RuleOption> {
        let synonyms = say!(self, "search-words");
        let mut typed = words_in(query);
        // A lone letter among other words is an article or a preposition, and begins some word in nearly any text.
        if typed.len() > 1 {
            typed.retain(|word| word.len() > 1 || word.parse::<u8>().is_ok());
        }
        let wanted: Vec<_> = typed.into_iter().map(|word| meanings(word, &synonyms)).collect();
        let count_in = |text: &str| {
            let text = words_in(text);
            wanted
                .iter()
                .filter(|meanings| meanings.iter().any(|word| text.iter().any(|it| is_form_of(word, it))))
                .count()
        };
        let score = |option: RuleOption| {
            let (title, about) = self.option(option);
            let choices = if let OptionKind::Choice(choices) = option.kind() { choices } else { &[] };
            let choices: Vec<_> = choices.iter().map(|&choice| self.option_choice(choice)).collect();
            let name = format!("{title} {option}");
            (count_in(&format!("{name} {about} {}", choices.join(" "))), count_in(&name))
        };
        let mut scored: Vec<_> = RuleOption::ALL.iter().map(|&option| (score(option), option)).collect();
        let most = scored.iter().map(|&((count, _), _)| count).max().unwrap_or(0);
        scored.retain(|&((count, _), _)| count == most && 2 * count >= wanted.len().max(1));
        scored.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
        scored.into_iter().map(|(_, option)| option).collect()
    }
}

/// The words of `text` in small letters. A key of a rule file is one word.
fn words_in(text: &str) -> Vec<String> {
    // Turkish pairs its four kinds of i otherwise than Unicode's default does.
    let text = text.replace(['İ', 'ı'], "i").to_lowercase();
    let is_between = |letter: char| letter.is_whitespace() || (letter.is_ascii_punctuation() && letter != '_');
    text.split(is_between).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// `word`, and what it stands for by the lines of `synonyms`, each of which is `typed words = meanings`.
fn meanings(word: String, synonyms: &str) -> Vec<String> {
    let lines = synonyms.lines().filter_map(|line| line.split_once('='));
    let has_word = |typed: &str| {
        words_in(typed).iter().any(|it| *it == word || (word.chars().count() >= STEM && is_form_of(&word, it)))
    };
    let mut meanings: Vec<_> =
        lines.filter(|(typed, _)| has_word(typed)).flat_map(|(_, meant)| words_in(meant)).collect();
    meanings.push(word);
    meanings
}

/// Whether `word` is what `typed` begins, or is another form of it.
fn is_form_of(typed: &str, word: &str) -> bool {
    let shared = typed.chars().zip(word.chars()).take_while(|(one, other)| one == other).count();
    let length = typed.chars().count();
    if typed.contains('_') { word == typed } else { shared == length || (shared >= STEM && shared + ENDING >= length) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language::{self, *};

    fn keys(language: Language, query: &str) -> Vec<&'static str> {
        Words::new(language).find_options(query).iter().map(|option| option.key()).collect()
    }

    #[test]
    fn a_search_finds_titles_choices_and_keys_in_any_case() {
        assert_eq!(keys(English, " NIGERIA "), ["capturer_finishes"]);
        assert_eq!(keys(English, "must_enter"), ["must_enter"]);
        assert_eq!(keys(Turkish, "ispanyol"), ["board"]);
        assert_eq!(keys(English, "spaghetti for dinner"), [""; 0]);
    }

    #[test]
    fn a_parents_words_find_the_rule_among_the_first_four_in_every_language() {
        let wanted = ["tries", "bonus_for_capture", "pieces_to_finish", "must_capture"];
        for (language, queries) in [
            (English, ["three tries", "capture another roll", "shorter", "have to kill"]),
            (German, ["dreimal würfeln", "rauswerfen nochmal würfeln", "kürzer", "Schlagzwang"]),
            (Spanish, ["tres intentos", "matar tirar otra vez", "más corta", "obligado a matar"]),
            (Hindi, ["तीन मौके", "मारने पर दोबारा", "छोटा", "मारना ज़रूरी"]),
            (Norwegian, ["tre forsøk", "drepe nytt kast", "kortere", "må drepe"]),
            (Turkish, ["üç hak", "yiyince tekrar", "kısa", "yemek mecburi"]),
        ] {
            for (query, key) in queries.into_iter().zip(wanted) {
                let found = keys(language, query);
                assert!(found.iter().take(4).any(|&it| it == key), "{query}: {found:?}");
            }
        }
        assert!(keys(English, "kill").contains(&"must_capture"));
    }

    #[test]
    fn every_key_among_the_search_words_is_an_option() {
        for words in Language::ALL.map(Words::new) {
            for key in words_in(&say!(words, "search-words")).iter().filter(|word| word.contains('_')) {
                assert!(RuleOption::from_key(key).is_some(), "{key}");
            }
        }
    }
}
