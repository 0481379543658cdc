//! The prizes that are handed out after a game, for what its tally shows.

use ludo_rules::{Colour, ColourSet, Counts, Tally};

use super::Words;
use crate::{
    art::{Mood, Picture},
    say,
};

/// How many prizes a game has at most, unless it has more humans.
const PRIZES: usize = 4;

/// A prize for having done or suffered more of something than anybody else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    /// Who gets it.
    pub colour: Colour,
    feat: Feat,
    count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Feat {
    Ruthless,
    Unlucky,
    Thief,
    Naysayer,
    Sixes,
    Stuck,
    Traveller,
    /// For a human who leads in nothing.
    GoodSport,
}

impl Feat {
    /// The most telling first.
    const ALL: [Self; 7] =
        [Self::Ruthless, Self::Unlucky, Self::Thief, Self::Naysayer, Self::Sixes, Self::Stuck, Self::Traveller];

    fn count(self, counts: &Counts) -> u32 {
        match self {
            Self::Ruthless => counts.hits(),
            Self::Unlucky => counts.hits_suffered(),
            Self::Thief => counts.thefts(),
            Self::Naysayer => counts.answers,
            Self::Sixes => counts.sixes(),
            Self::Stuck => counts.lost_rolls,
            Self::Traveller | Self::GoodSport => counts.squares,
        }
    }

    /// Nobody gets a prize that would have to be shared.
    fn award(self, tally: &Tally) -> Option<Award> {
        let mut counts = Colour::ALL.map(|colour| (self.count(&tally[colour]), colour));
        counts.sort_by_key(|&(count, _)| count);
        let [.., (second, _), (count, colour)] = counts;
        (count > second).then_some(Award { colour, feat: self, count })
    }
}

impl Award {
    /// A game's prizes. Each of the `humans` gets one, and everybody who has earned one gets it before anybody gets two.
    pub fn all(tally: &Tally, humans: ColourSet) -> Vec<Self> {
        let mut earned: Vec<_> = Feat::ALL.into_iter().filter_map(|feat| feat.award(tally)).collect();
        for colour in humans.minus(earned.iter().map(|award| award.colour).collect()).iter() {
            earned.push(Self { colour, feat: Feat::GoodSport, count: Feat::GoodSport.count(&tally[colour]) });
        }
        let earlier =
            |index: usize| earned[..index].iter().filter(|award| award.colour == earned[index].colour).count();
        let mut order: Vec<_> = (0..earned.len()).collect();
        order.sort_by_key(|&index| (earlier(index), !humans.contains(earned[index].colour)));
        order.into_iter().take(PRIZES.max(humans.len())).map(|index| earned[index]).collect()
    }

    /// What is on its rosette.
    pub fn picture(self) -> Picture {
        match self.feat {
            Feat::Ruthless => Picture::Card("bomb"),
            Feat::Unlucky => Picture::Pawn(self.colour, Mood::Sad),
            Feat::Thief => Picture::Card("thief"),
            Feat::Naysayer => Picture::Card("nope"),
            Feat::Sixes => Picture::Card("six"),
            Feat::Stuck => Picture::Pawn(self.colour, Mood::Sleeping),
            Feat::Traveller => Picture::Card("rocket"),
            Feat::GoodSport => Picture::Pawn(self.colour, Mood::Happy),
        }
    }
}

impl Words {
    /// A prize's name, and what it was won for.
    pub fn award(&self, Award { feat, count, .. }: Award) -> (String, String) {
        match feat {
            Feat::Ruthless => (say!(self, "award-ruthless"), say!(self, "award-ruthless-for", count = count)),
            Feat::Unlucky => (say!(self, "award-unlucky"), say!(self, "award-unlucky-for", count = count)),
            Feat::Thief => (say!(self, "award-thief"), say!(self, "award-thief-for", count = count)),
            Feat::Naysayer => (say!(self, "award-naysayer"), say!(self, "award-naysayer-for", count = count)),
            Feat::Sixes => (say!(self, "award-sixes"), say!(self, "award-sixes-for", count = count)),
            Feat::Stuck => (say!(self, "award-stuck"), say!(self, "award-stuck-for", count = count)),
            Feat::Traveller => (say!(self, "award-traveller"), say!(self, "award-traveller-for", count = count)),
            Feat::GoodSport => (say!(self, "award-good-sport"), say!(self, "award-traveller-for", count = count)),
        }
    }
}

#[cfg(test)]
mod tests {
    use ludo_rules::{Action, Game, RuleSet};

    use super::*;
    use crate::Language;

    fn prizes(actions: &str, humans: &[Colour]) -> Vec<String> {
        let rules = RuleSet::classic();
        let words = Words::new(Language::English);
        let mut tally = Tally::default();
        let mut game = Game::parse("red yard yard T3 T17 / yellow yard yard T8 T30 / turn red", &rules).unwrap();
        for action in actions.split_terminator("; ") {
            game.apply(&rules, Action::parse(action, &rules).unwrap(), &mut tally).unwrap();
        }
        let tell = |award: Award| format!("{}: {}", award.colour, words.award(award).1);
        Award::all(&tally, humans.iter().copied().collect()).into_iter().map(tell).collect()
    }

    #[test]
    fn prizes_follow_the_tally_and_a_tie_wins_none() {
        assert_eq!(prizes("", &[]), [""; 0]);
        let capture = "roll; die 5; move T3 T8";
        let expected = ["red: sent 1 piece home", "yellow: sent home once", "red: went 5 squares"];
        assert_eq!(prizes(capture, &[]), expected);
        assert_eq!(prizes(&format!("{capture}; roll; die 5; move T30 T35"), &[]), expected[..2]);
    }

    #[test]
    fn every_human_gets_one_whatever_happened() {
        let both = [Colour::Red, Colour::Yellow];
        assert_eq!(prizes("roll; die 1; move T3 T4", &both), ["red: went 1 square", "yellow: went 0 squares"]);
    }
}
