//! Which options the editor shows: those of a tab that have an effect under the rules, or those that a search finds.

use ludo_look::Words;
use ludo_rules::{OptionGroup, OptionKind, RuleOption, Rules};

use super::deck;
use crate::say;

/// What families most often do their own way, in the order in which they are shown.
const COMMON: [RuleOption; 12] = [
    RuleOption::Pieces,
    RuleOption::Tries,
    RuleOption::PiecesOutAtStart,
    RuleOption::Sharing,
    RuleOption::Towers,
    RuleOption::Bounce,
    RuleOption::Teams,
    RuleOption::Dice,
    RuleOption::BonusForCapture,
    RuleOption::MustCapture,
    RuleOption::ThirdSix,
    RuleOption::Board,
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum EditorTab {
    #[default]
    Common,
    Group(OptionGroup),
    Deck,
}

impl EditorTab {
    /// Those that have anything to offer under `rules`.
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let groups = OptionGroup::ALL.iter().map(|&group| Self::Group(group));
        let with_options = [Self::Common].into_iter().chain(groups).filter(|tab| !tab.options(rules).is_empty());
        with_options.chain(deck::is_worth_offering(rules).then_some(Self::Deck))
    }

    pub fn options(self, rules: &Rules) -> Vec<RuleOption> {
        let mut options: Vec<_> = match self {
            Self::Common => COMMON.into(),
            Self::Group(group) => RuleOption::ALL.iter().copied().filter(|option| option.group() == group).collect(),
            Self::Deck => Vec::new(),
        };
        options.retain(|option| option.is_worth_offering(rules));
        options
    }

    /// Its name, with a mark if it holds a change from `base`.
    pub fn label(self, words: &Words, rules: &Rules, base: &Rules) -> String {
        let differs = |&option: &RuleOption| option.get(&rules.options) != option.get(&base.options);
        let (name, is_changed) = match self {
            Self::Common => (say!(words, "group-common"), false),
            Self::Group(group) => (words.option_group(group), self.options(rules).iter().any(differs)),
            Self::Deck => (say!(words, "group-deck"), deck::differs(rules, base)),
        };
        if is_changed { format!("{name} •") } else { name }
    }
}

/// The options that have every word of `query` in what is said of them, or in their key in a rule file.
pub fn search(words: &Words, query: &str) -> Vec<RuleOption> {
    // Turkish pairs its four kinds of i otherwise than Unicode's default does.
    let folded = |text: &str| text.replace(['İ', 'ı'], "i").to_lowercase();
    let query = folded(query);
    let is_found = |&option: &RuleOption| {
        let (title, about) = words.option(option);
        let choices = if let OptionKind::Choice(choices) = option.kind() { choices } else { &[] };
        let choices = choices.iter().map(|&choice| words.option_choice(choice));
        let said = [title, about, words.option_group(option.group()), option.key().into()].into_iter().chain(choices);
        let said = folded(&said.collect::<Vec<_>>().join(" "));
        query.split_whitespace().all(|word| said.contains(word))
    };
    RuleOption::ALL.iter().copied().filter(is_found).collect()
}

#[cfg(test)]
mod tests {
    use ludo_look::Language;
    use ludo_rules::RuleSet;

    use super::*;

    fn keys(options: Vec<RuleOption>) -> Vec<&'static str> {
        options.iter().map(|option| option.key()).collect()
    }

    fn offered(name: &str) -> Vec<&'static str> {
        let set = RuleSet::shipped(name).unwrap();
        EditorTab::all(set.rules()).flat_map(|tab| keys(tab.options(set.rules()))).collect()
    }

    #[test]
    fn every_option_is_offered_under_some_shipped_set_and_idle_ones_under_none() {
        let all: Vec<_> = RuleSet::shipped_names().flat_map(offered).collect();
        RuleOption::ALL.iter().for_each(|option| assert!(all.contains(&option.key()), "{}", option.key()));
        COMMON.iter().for_each(|option| assert!(all.contains(&option.key()), "{option}"));
        for (name, idle) in [("german", "bounce"), ("classic", "deal"), ("classic", "towers"), ("extreme", "dice")] {
            assert!(!offered(name).contains(&idle), "{idle} in {name}");
        }
        assert!(EditorTab::all(RuleSet::shipped("german").unwrap().rules()).all(|tab| tab != EditorTab::Deck));
    }

    #[test]
    fn a_search_finds_titles_choices_and_keys_in_any_case() {
        let words = Words::new(Language::English);
        assert_eq!(keys(search(&words, " NIGERIA ")), ["capturer_finishes"]);
        assert_eq!(keys(search(&words, "back hits")), ["towers"]);
        assert_eq!(keys(search(&words, "must_enter")), ["must_enter"]);
        let turkish = Words::new(Language::Turkish);
        assert_eq!(keys(search(&turkish, "ispanyol")), ["board"]);
    }
}
