//! A review in words that a family can use: a grade for the choices, and a word for the luck.

use super::Words;
use crate::say;

/// How well somebody chose, from one star to [`Grade::MOST_STARS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    best: u32,
    choices: u32,
    has_cards: bool,
}

impl Grade {
    /// Of the highest grade.
    pub const MOST_STARS: usize = 5;
    /// The least share of best moves, in per cent, for each star after the first. Each lies between what two
    /// neighbouring levels usually get.
    const STEPS: [u32; Self::MOST_STARS - 1] = [66, 78, 89, 98];
    /// With cards many choices are plain, such as letting a harmless card pass, so every level gets more of them right.
    const STEPS_WITH_CARDS: [u32; Self::MOST_STARS - 1] = [83, 88, 93, 97];

    /// For making the `best` move in so many `choices`. Somebody who never had a choice has no grade.
    pub fn new(best: u32, choices: u32, has_cards: bool) -> Option<Self> {
        (choices > 0).then_some(Self { best, choices, has_cards })
    }

    /// How many stars it is worth.
    pub fn stars(self) -> usize {
        let steps = if self.has_cards { Self::STEPS_WITH_CARDS } else { Self::STEPS };
        1 + steps.iter().filter(|&&step| self.percent() >= step).count()
    }

    /// Rounded down, so that 100 is flawless.
    fn percent(self) -> u32 {
        self.best * 100 / self.choices
    }
}

impl Words {
    /// A grade's name.
    pub fn grade(&self, grade: Grade) -> String {
        match grade.stars() {
            1 => say!(self, "grade-daring"),
            2 => say!(self, "grade-promising"),
            3 => say!(self, "grade-solid"),
            4 => say!(self, "grade-sharp"),
            _ => say!(self, "grade-masterly"),
        }
    }

    /// The share of best moves that a grade was given for.
    pub fn best_moves(&self, grade: Grade) -> String {
        say!(self, "review-best-moves", share = say!(self, "percent", number = grade.percent()))
    }

    /// What dice and cards added to a chance to win, beyond the average.
    pub fn luck(&self, luck: f32) -> String {
        match luck {
            ..-0.3 => say!(self, "luck-awful"),
            -0.3..-0.08 => say!(self, "luck-bad"),
            0.08..0.3 => say!(self, "luck-good"),
            0.3.. => say!(self, "luck-great"),
            _ => say!(self, "luck-ordinary"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn a_grade_follows_the_share_of_best_moves() {
        let words = Words::new(Language::English);
        let tell = |best, choices| Grade::new(best, choices, false).map(|it| (it.stars(), words.best_moves(it)));
        assert_eq!(tell(0, 0), None);
        assert_eq!(tell(0, 3), Some((1, "0% best moves".into())));
        assert_eq!(tell(7, 10), Some((2, "70% best moves".into())));
        assert_eq!(tell(299, 300), Some((5, "99% best moves".into())));
        assert_eq!([-0.5, -0.0, 0.1].map(|luck| words.luck(luck)), ["Very unlucky", "Ordinary luck", "Lucky"]);
    }
}
