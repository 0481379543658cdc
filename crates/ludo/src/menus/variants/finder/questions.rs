//! The questions that tell one family's Ludo from another's, and the rules that their answers lead to.

use std::sync::LazyLock;

use ludo_rules::{Board, Options, RuleSet, Towers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Board,
    Marks,
    Dice,
    Pair,
    Tries,
    Teams,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Board(Board),
    Cards,
    Marks(Marks),
    Dice(u8),
    /// What two pieces of a colour on one square are, if they may share it.
    Pair(Option<Towers>),
    Tries(u8),
    Teams(bool),
}

/// What is printed on the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    None,
    Shields,
    StarsAndGlobes,
}

impl Question {
    /// Those that are worth asking of somebody whose first answer is the first of `answers`.
    pub fn all(answers: &[Answer]) -> &'static [Self] {
        match answers.first() {
            None | Some(Answer::Board(Board::CLASSIC)) => {
                &[Self::Board, Self::Marks, Self::Dice, Self::Pair, Self::Tries, Self::Teams]
            }
            Some(Answer::Board(Board::GERMAN)) => &[Self::Board, Self::Pair, Self::Tries, Self::Teams],
            Some(Answer::Board(_)) => &[Self::Board, Self::Dice, Self::Teams],
            Some(_) => &[Self::Board, Self::Tries, Self::Teams],
        }
    }

    pub fn answers(self) -> Vec<Answer> {
        match self {
            Self::Board => {
                Board::SHIPPED.iter().map(|&(_, board)| Answer::Board(board)).chain([Answer::Cards]).collect()
            }
            Self::Marks => [Marks::None, Marks::Shields, Marks::StarsAndGlobes].map(Answer::Marks).into(),
            Self::Dice => [1, 2].map(Answer::Dice).into(),
            Self::Pair => [None, Some(Towers::Block), Some(Towers::Safe), Some(Towers::Repel)].map(Answer::Pair).into(),
            Self::Tries => [1, 3].map(Answer::Tries).into(),
            Self::Teams => [false, true].map(Answer::Teams).into(),
        }
    }
}

impl Answer {
    fn holds_for(self, set: &RuleSet) -> bool {
        let options = set.options();
        match self {
            Self::Board(board) => options.board == board && !set.has_cards(),
            Self::Cards => set.has_cards(),
            Self::Marks(Marks::None) => options.safe_squares.is_empty() && options.globes.is_empty(),
            Self::Marks(Marks::Shields) => !options.safe_squares.is_empty(),
            Self::Marks(Marks::StarsAndGlobes) => !options.globes.is_empty(),
            Self::Dice(dice) => options.dice == dice,
            Self::Pair(towers) => options.sharing.then_some(options.towers) == towers,
            Self::Tries(tries) => options.tries == tries,
            Self::Teams(teams) => options.teams == teams,
        }
    }

    /// What is printed or dealt comes with the shipped set, and no option makes up for it.
    fn is_equipment(self) -> bool {
        matches!(self, Self::Board(_) | Self::Cards | Self::Marks(_))
    }

    fn apply(self, options: &mut Options) {
        match self {
            Self::Board(_) | Self::Cards | Self::Marks(_) => {}
            Self::Dice(dice) => options.dice = dice,
            Self::Pair(towers) => {
                (options.sharing, options.towers) = (towers.is_some(), towers.unwrap_or(Towers::Captured))
            }
            Self::Tries(tries) => options.tries = tries,
            Self::Teams(teams) => options.teams = teams,
        }
    }
}

/// The shipped set that is nearest to some answers, changed to fit the rest of them.
pub struct Found {
    /// The shipped set's name.
    pub base: &'static str,
    /// The answers that it did not fit.
    pub changes: Vec<Answer>,
    pub rules: RuleSet,
}

impl Found {
    pub fn new(answers: &[Answer]) -> Self {
        /// The shipped sets that families have always played, so not our own shorter ones.
        static TRADITIONS: LazyLock<Vec<(&str, RuleSet)>> = LazyLock::new(|| {
            let is_whole = |(_, set): &(_, RuleSet)| set.options().pieces_to_finish == 4;
            RuleSet::shipped_names().filter_map(|name| Some((name, RuleSet::shipped(name)?))).filter(is_whole).collect()
        });
        let misses = |set| answers.iter().copied().filter(move |answer| !answer.holds_for(set));
        // A set whose towers are others than the family's would bring its other habits along unasked.
        let cost = |set: &RuleSet, miss| if matches!(miss, Answer::Pair(_)) && set.options().sharing { 3 } else { 1 };
        let distance =
            |set| (misses(set).any(Answer::is_equipment), misses(set).map(|miss| cost(set, miss)).sum::<u8>());
        let nearest = TRADITIONS.iter().min_by_key(|(_, set)| distance(set));
        let (base, set) = nearest.expect("classic Ludo is shipped");
        let (changes, mut rules): (Vec<_>, _) = (misses(set).collect(), set.rules().clone());
        changes.iter().for_each(|change| change.apply(&mut rules.options));
        Self { base, changes, rules: RuleSet::new(rules).expect("a test tries every way through the questions") }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn every_way(answers: &[Answer]) -> Vec<Vec<Answer>> {
        let Some(question) = Question::all(answers).get(answers.len()) else { return vec![answers.into()] };
        question.answers().into_iter().flat_map(|answer| every_way(&[answers, &[answer]].concat())).collect()
    }

    #[test]
    fn six_answers_at_most_lead_to_rules_that_fit_them_all() {
        let mut unchanged = BTreeSet::new();
        for answers in every_way(&[]) {
            let found = Found::new(&answers);
            assert!(answers.len() <= 6 && answers.iter().all(|answer| answer.holds_for(&found.rules)), "{answers:?}");
            unchanged.extend(found.changes.is_empty().then_some(found.base));
        }
        let all =
            ["blocks", "classic", "danish", "extreme", "german", "indian", "norwegian", "parchis", "teams", "two-dice"];
        assert_eq!(unchanged, all.into());
    }
}
