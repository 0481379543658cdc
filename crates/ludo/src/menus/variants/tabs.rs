//! Which options each tab of the editor shows: those of its groups that have an effect under the rules.

use ludo_look::Words;
use ludo_rules::{OptionGroup, RuleOption, Rules};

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
    Race,
    Moves,
    Board,
    Events,
    Cards,
}

impl EditorTab {
    /// Those that have anything to offer under `rules`.
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let with_options = [Self::Common, Self::Race, Self::Moves, Self::Board, Self::Events];
        with_options.into_iter().chain(deck::is_worth_offering(rules).then_some(Self::Cards))
    }

    /// Its options, under the groups that they are shown in. The common ones have no group.
    pub fn sections(self, rules: &Rules) -> Vec<(Option<OptionGroup>, Vec<RuleOption>)> {
        use OptionGroup::*;
        let groups: &[OptionGroup] = match self {
            Self::Common => &[],
            Self::Race => &[Race, Teams],
            Self::Moves => &[Entering, Rolls, Moving, Duties],
            Self::Board => &[Squares, Towers],
            Self::Events => &[Events],
            Self::Cards => &[Cards],
        };
        let of_group = |group| RuleOption::ALL.iter().copied().filter(|option| option.group() == group).collect();
        let mut sections: Vec<(_, Vec<_>)> = groups.iter().map(|&group| (Some(group), of_group(group))).collect();
        sections.extend((self == Self::Common).then(|| (None, COMMON.into())));
        sections.retain_mut(|(_, options)| {
            options.retain(|option| option.is_worth_offering(rules));
            !options.is_empty()
        });
        sections
    }

    fn options(self, rules: &Rules) -> Vec<RuleOption> {
        self.sections(rules).into_iter().flat_map(|(_, options)| options).collect()
    }

    /// Its name, with a mark if it holds a change from `base`.
    pub fn label(self, words: &Words, rules: &Rules, base: &Rules) -> String {
        let name = match self {
            Self::Common => return say!(words, "group-common"),
            Self::Race => say!(words, "tab-race"),
            Self::Moves => say!(words, "tab-moves"),
            Self::Board => say!(words, "tab-board"),
            Self::Events => say!(words, "option-events"),
            Self::Cards => say!(words, "group-cards"),
        };
        let differs = |&option: &RuleOption| option.get(&rules.options) != option.get(&base.options);
        let is_changed = self.options(rules).iter().any(differs) || (self == Self::Cards && deck::differs(rules, base));
        if is_changed { format!("{name} •") } else { name }
    }
}

#[cfg(test)]
mod tests {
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
        assert!(EditorTab::all(RuleSet::shipped("german").unwrap().rules()).all(|tab| tab != EditorTab::Cards));
    }
}
