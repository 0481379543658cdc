//! What a lab's trials show.

use ludo_rules::{Card, Colour, ColourSet, RuleSet};
use serde::Serialize;

use super::{
    Distribution, Trials, WEAK,
    game_counts::{CardCounts, GameCounts},
    strong,
};
use crate::{Estimate, Level};

/// What a lab's trials show. Chances are fractions, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// How many games among equals were played. As many again measured the skill.
    pub games: usize,
    /// How many of them reached the cap on turns. They count with the length that they had then.
    pub unfinished: usize,
    /// A game's length in throws, to its very end. Two dice are one throw.
    pub throws: Distribution,
    /// A game's length in minutes, at an assumed pace.
    pub minutes: Distribution,
    /// How many pieces are sent home by another player in a game.
    pub captures: Estimate,
    /// The first player's chance to win, less [`Report::even_share`].
    pub first_player_advantage: Estimate,
    /// How much skill counts.
    pub skill: Skill,
    /// Each kind of card, in card order.
    pub cards: Vec<CardReport>,
    /// How many played in each game.
    pub players: usize,
    /// Whether they played in pairs.
    #[serde(skip)]
    pub has_teams: bool,
}

/// How one strong player does against weak ones; in teams, a pair against the other pairs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Skill {
    /// The one.
    #[serde(serialize_with = "Level::serialize_name")]
    pub strong: Level,
    /// The others.
    #[serde(serialize_with = "Level::serialize_name")]
    pub weak: Level,
    /// The strong player's chance to win. It is [`Report::even_share`] in a game of pure luck.
    pub wins: Estimate,
}

/// What one kind of card does in a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CardReport {
    /// Its word in notation.
    pub id: String,
    /// How often it is played in a game, by all players together.
    pub plays: Estimate,
    /// What drawing it adds to the chance to win, beside drawing an average card. It is unknown until the
    /// card has been drawn in two games that had a winner.
    pub worth: Option<Estimate>,
}

impl Report {
    /// Each player's chance to win a game of pure luck: 0.25 among four, or 0.5 among two teams.
    pub fn even_share(&self) -> f64 {
        even_share(self.players, self.has_teams)
    }

    pub(super) fn new(rules: &RuleSet, trials: &Trials) -> Self {
        let games: Vec<_> = trials.0.values().map(|trial| &trial.among_equals).collect();
        let card_report = |card: Card| CardReport {
            id: rules.card(card).id.clone(),
            plays: per_game(&games, |game| game.cards[card.index()].plays),
            worth: worth(&games, card.index()),
        };
        let starter_won = games
            .iter()
            .filter(|game| !game.winners.is_empty())
            .filter_map(|game| Some(game.winners.contains(game.starter?)));
        let has_teams = rules.options().teams;
        let players = rules.board().colours().len();
        let strong_won = trials.0.values().filter_map(|trial| trial.strong_won);
        Self {
            games: games.len(),
            unfinished: games.iter().filter(|game| !game.is_over).count(),
            throws: Distribution::new(games.iter().map(|game| game.throws.into())),
            minutes: Distribution::new(games.iter().map(|game| f64::from(game.seconds) / 60.0)),
            captures: per_game(&games, |game| game.captures),
            first_player_advantage: share(starter_won).shifted(-even_share(players, has_teams)),
            skill: Skill { strong: strong(rules), weak: WEAK, wins: share(strong_won) },
            cards: rules.deck().kinds().map(card_report).collect(),
            players,
            has_teams,
        }
    }
}

fn even_share(players: usize, has_teams: bool) -> f64 {
    let winners = if has_teams { 2.0 } else { 1.0 };
    winners / players as f64
}

fn per_game(games: &[&GameCounts], count: impl Fn(&GameCounts) -> u32) -> Estimate {
    Estimate::mean(games.iter().map(|game| count(game).into())).at_least_zero()
}

fn share(outcomes: impl Iterator<Item = bool> + Clone) -> Estimate {
    Estimate::share(outcomes.clone().filter(|&won| won).count(), outcomes.count())
}

/// How much more often a draw of the card at `index` is the winner's than any draw is.
///
/// Players who draw much are those who roll many sixes, but *which* card comes is pure chance, so the
/// difference is the card's doing. The draws of one game are not independent, so the interval comes
/// from how much each game pulls at the result (the delta method).
fn worth(games: &[&GameCounts], index: usize) -> Option<Estimate> {
    let won = games.iter().filter(|game| !game.winners.is_empty()).map(|game| (game.winners, &game.cards[..]));
    let this: Vec<_> = won.clone().map(|(winner, cards)| Draws::new(winner, &cards[index..=index])).collect();
    let any: Vec<_> = won.map(|(winner, cards)| Draws::new(winner, cards)).collect();
    if this.iter().filter(|draws| draws.all > 0.0).count() < 2 {
        return None;
    }
    let mean_this = Draws::mean(&this);
    let mean_any = Draws::mean(&any);
    let pulls = this.iter().zip(&any).map(|(this, any)| this.pull_on(mean_this) - any.pull_on(mean_any));
    Some(Estimate::mean(pulls).shifted(mean_this.winners_share() - mean_any.winners_share()))
}

/// How often some cards were drawn in one game.
#[derive(Clone, Copy)]
struct Draws {
    by_winner: f64,
    all: f64,
}

impl Draws {
    fn new(winners: ColourSet, cards: &[CardCounts]) -> Self {
        let by = |colour| cards.iter().map(|card| f64::from(card.draws[colour])).sum::<f64>();
        Self { by_winner: winners.iter().map(by).sum(), all: Colour::ALL.into_iter().map(by).sum() }
    }

    fn mean(games: &[Self]) -> Self {
        let mean = |count: fn(&Self) -> f64| games.iter().map(count).sum::<f64>() / games.len() as f64;
        Self { by_winner: mean(|game| game.by_winner), all: mean(|game| game.all) }
    }

    fn winners_share(self) -> f64 {
        self.by_winner / self.all
    }

    /// How far this game moves the winners' share of the `mean` game.
    fn pull_on(self, mean: Self) -> f64 {
        (self.by_winner - mean.winners_share() * self.all) / mean.all
    }
}

#[cfg(test)]
mod tests {
    use ludo_rules::PerColour;

    use super::*;
    use crate::dice::{below, game_seed};

    /// Games in which Red and Green each draw one of two cards, and `winner` settles who wins.
    fn games(seed: u64, winner: impl Fn([usize; 2], usize) -> usize) -> Vec<GameCounts> {
        let game = |n: u32| {
            let coin = |toss: u32| below(2, game_seed(seed, 3 * n + toss));
            let drawn = [coin(0), coin(1)];
            let draws = |card| PerColour::from_iter(drawn.map(|drawn| u32::from(drawn == card)));
            let cards = (0..2).map(|card| CardCounts { plays: 0, draws: draws(card) }).collect();
            GameCounts {
                winners: ColourSet::default().with(Colour::ALL[winner(drawn, coin(2))]),
                cards,
                ..GameCounts::default()
            }
        };
        (0..200).map(game).collect()
    }

    /// In how many of 400 series the first card's interval holds `truth`.
    fn covered(truth: f64, winner: impl Fn([usize; 2], usize) -> usize) -> usize {
        let estimates = (0..400).filter_map(|seed| worth(&games(seed, &winner).iter().collect::<Vec<_>>(), 0));
        estimates.filter(|worth| (worth.low..=worth.high).contains(&truth)).count()
    }

    #[test]
    fn the_interval_of_a_cards_worth_holds_the_truth_19_times_in_20() {
        let of_a_blank = covered(0.0, |_, coin| coin);
        // Whoever alone draws the first card wins, so drawing it wins 3 times in 4 rather than 2.
        let of_a_trump = covered(0.25, |[red, green], coin| if red == green { coin } else { red });
        for covered in [of_a_blank, of_a_trump] {
            assert!((366..=392).contains(&covered), "{covered} of 400");
        }
    }
}
