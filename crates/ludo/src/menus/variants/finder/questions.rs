//! The questions that tell one family's Ludo from another's, and the rules that their answers lead to.

use std::sync::LazyLock;

use ludo_rules::{Board, Options, RuleSet, Towers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinderQuestion {
    Board,
    Marks,
    Dice,
    EitherSix,
    LanePassing,
    FullStart,
    Pair,
    Tries,
    Teams,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinderAnswer {
    Board(Board),
    Cards,
    Marks(FinderMarks),
    Dice(u8),
    /// Whether a 6 on either of two dice earns a roll.
    EitherSix(bool),
    LanePassing(bool),
    /// Whether an entry on a full start square captures the stranger that came last.
    LastIsCaptured(bool),
    /// What two pieces of a colour on one square are, if they may share it.
    Pair(Option<Towers>),
    Tries(u8),
    Teams(bool),
}

/// What is printed on the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinderMarks {
    None,
    Shields,
    StarsAndGlobes,
}

impl FinderQuestion {
    /// Those that are worth asking of somebody whose first answer is the first of `answers`.
    pub fn all(answers: &[FinderAnswer]) -> &'static [Self] {
        let has_two_dice = answers.contains(&FinderAnswer::Dice(2));
        match answers.first() {
            Some(FinderAnswer::Board(Board::CLASSIC)) if has_two_dice => {
                &[Self::Board, Self::Marks, Self::Dice, Self::EitherSix, Self::Pair, Self::Teams]
            }
            None | Some(FinderAnswer::Board(Board::CLASSIC)) => {
                &[Self::Board, Self::Marks, Self::Dice, Self::Pair, Self::Tries, Self::Teams]
            }
            Some(FinderAnswer::Board(Board::GERMAN)) => {
                &[Self::Board, Self::LanePassing, Self::Pair, Self::Tries, Self::Teams]
            }
            Some(FinderAnswer::Board(_)) if has_two_dice => &[Self::Board, Self::Dice, Self::Teams],
            Some(FinderAnswer::Board(_)) => &[Self::Board, Self::Dice, Self::FullStart, Self::Teams],
            Some(_) => &[Self::Board, Self::Tries, Self::Teams],
        }
    }

    pub fn answers(self) -> Vec<FinderAnswer> {
        match self {
            Self::Board => Board::SHIPPED
                .iter()
                .map(|&(_, board)| FinderAnswer::Board(board))
                .chain([FinderAnswer::Cards])
                .collect(),
            Self::Marks => {
                [FinderMarks::None, FinderMarks::Shields, FinderMarks::StarsAndGlobes].map(FinderAnswer::Marks).into()
            }
            Self::Dice => [1, 2].map(FinderAnswer::Dice).into(),
            Self::EitherSix => [false, true].map(FinderAnswer::EitherSix).into(),
            Self::LanePassing => [true, false].map(FinderAnswer::LanePassing).into(),
            Self::FullStart => [true, false].map(FinderAnswer::LastIsCaptured).into(),
            Self::Pair => {
                [None, Some(Towers::Block), Some(Towers::Safe), Some(Towers::Repel)].map(FinderAnswer::Pair).into()
            }
            Self::Tries => [1, 3].map(FinderAnswer::Tries).into(),
            Self::Teams => [false, true].map(FinderAnswer::Teams).into(),
        }
    }
}

impl FinderAnswer {
    fn holds_for(self, set: &RuleSet) -> bool {
        let options = set.options();
        match self {
            Self::Board(board) => options.board == board && !set.has_cards(),
            Self::Cards => set.has_cards(),
            Self::Marks(FinderMarks::None) => options.safe_squares.is_empty() && options.globes.is_empty(),
            Self::Marks(FinderMarks::Shields) => !options.safe_squares.is_empty(),
            Self::Marks(FinderMarks::StarsAndGlobes) => !options.globes.is_empty(),
            Self::Dice(dice) => options.dice == dice,
            Self::EitherSix(earns) => options.bonus_for_either_six == earns,
            Self::LanePassing(may) => options.lane_passing == may,
            Self::LastIsCaptured(is) => options.entry_captures_last == is,
            Self::Pair(towers) => options.sharing.then_some(options.towers) == towers,
            Self::Tries(tries) => options.tries == tries,
            Self::Teams(teams) => options.teams == teams,
        }
    }

    /// Whether it is about the board, its marks or the cards. Only the choice of a shipped set can satisfy such an
    /// answer.
    fn is_equipment(self) -> bool {
        matches!(self, Self::Board(_) | Self::Cards | Self::Marks(_))
    }

    fn apply(self, options: &mut Options) {
        match self {
            Self::Board(_) | Self::Cards | Self::Marks(_) => {}
            Self::Dice(dice) => options.dice = dice,
            Self::EitherSix(earns) => options.bonus_for_either_six = earns,
            Self::LanePassing(may) => options.lane_passing = may,
            Self::LastIsCaptured(is) => options.entry_captures_last = is,
            Self::Pair(towers) => {
                options.sharing = towers.is_some();
                options.towers = towers.unwrap_or(Towers::Captured);
            }
            Self::Tries(tries) => options.tries = tries,
            Self::Teams(teams) => options.teams = teams,
        }
    }
}

/// The shipped set that is nearest to some answers, changed to fit the rest of them.
pub struct FoundRules {
    /// The shipped set's name.
    pub base: &'static str,
    /// The answers that it did not fit.
    pub changes: Vec<FinderAnswer>,
    pub rules: RuleSet,
}

impl FoundRules {
    pub fn new(answers: &[FinderAnswer]) -> Self {
        /// The shipped sets that families have always played, so not our own shorter ones, nor those with coins.
        static TRADITIONS: LazyLock<Vec<(&str, RuleSet)>> = LazyLock::new(|| {
            let is_old = |set: &RuleSet| set.options().pieces_to_finish == set.options().pieces && !set.has_coins();
            RuleSet::shipped_names().filter_map(|name| Some((name, RuleSet::shipped(name).filter(is_old)?))).collect()
        });
        let misses = |set| answers.iter().copied().filter(move |answer| !answer.holds_for(set));
        // A set with another kind of tower counts as far off, since it would bring along its other rules for towers.
        // So does one with another number of dice, which would bring along its rules for dice.
        let cost = |set: &RuleSet, miss| match miss {
            FinderAnswer::Pair(_) if set.options().sharing => 3,
            FinderAnswer::Dice(_) if set.options().dice > 1 => 3,
            _ => 1,
        };
        let distance =
            |set| (misses(set).any(FinderAnswer::is_equipment), misses(set).map(|miss| cost(set, miss)).sum::<u8>());
        let nearest = TRADITIONS.iter().min_by_key(|(_, set)| distance(set));
        let (base, set) = nearest.expect("classic Ludo is shipped");
        let changes: Vec<_> = misses(set).collect();
        let mut rules = set.rules().clone();
        changes.iter().for_each(|change| change.apply(&mut rules.options));
        Self { base, changes, rules: RuleSet::new(rules).expect("a test tries every way through the questions") }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn every_way(answers: &[FinderAnswer]) -> Vec<Vec<FinderAnswer>> {
        let Some(question) = FinderQuestion::all(answers).get(answers.len()) else { return vec![answers.into()] };
        question.answers().into_iter().flat_map(|answer| every_way(&[answers, &[answer]].concat())).collect()
    }

    #[test]
    fn six_answers_at_most_lead_to_rules_that_fit_them_all() {
        let mut unchanged = BTreeSet::new();
        for answers in every_way(&[]) {
            let found = FoundRules::new(&answers);
            assert!(answers.len() <= 6 && answers.iter().all(|answer| answer.holds_for(&found.rules)), "{answers:?}");
            unchanged.extend(found.changes.is_empty().then_some(found.base));
        }
        let all = [
            "american",
            "blocks",
            "classic",
            "danish",
            "extreme",
            "german",
            "indian",
            "norwegian",
            "parchis",
            "teams",
            "two-dice",
        ];
        assert_eq!(unchanged, all.into());
    }
}
