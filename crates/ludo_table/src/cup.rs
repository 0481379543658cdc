//! The Sunday cup: a few short games under different rules, with points for every place.

use std::cmp::Reverse;

use ludo_rules::{Board, Colour, ColourSet, Ranking, RuleSet};
use serde::{Deserialize, Serialize};

/// A smaller table gets the points of one of this size: 5, 3, 2 and 1.
const SMALLEST_FIELD: usize = 4;
/// So that the cup is seldom settled before it.
const FINAL_COUNTS: u32 = 2;
/// With two to six players, at the pace that the lab assumes. A test measures them.
const MINUTES_FOR_A_GAME: [usize; 5] = [6, 9, 12, 12, 17];

/// A cup, as it stands when one of its games begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedCup")]
pub struct Cup {
    id: u64,
    games: Vec<CupGame>,
    /// Of the earlier games, so there are fewer of these than `games`.
    results: Vec<Ranking>,
}

/// The shipped rule set that a cup's game is a short form of. Saves store these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named for its rule set")]
pub enum CupGame {
    Classic,
    Danish,
    German,
    Indian,
    Parchis,
    TwoDice,
    Mischief,
    ExtremeParty,
}

/// One player's line in a cup's standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupStanding {
    /// The player.
    pub colour: Colour,
    /// What each game so far has given them.
    pub points: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Cup")]
struct UncheckedCup {
    id: u64,
    games: Vec<CupGame>,
    results: Vec<Ranking>,
}

impl TryFrom<UncheckedCup> for Cup {
    type Error = &'static str;

    fn try_from(UncheckedCup { id, games, results }: UncheckedCup) -> Result<Self, Self::Error> {
        if !Self::LENGTHS.contains(&games.len()) {
            return Err("a cup has three or five games");
        }
        if results.len() >= games.len() {
            return Err("a cup holds only the results of the games before this one");
        }
        Ok(Self { id, games, results })
    }
}

impl Cup {
    /// What each place gives among so many `players`, the first first. A small field begins as a field of four does.
    pub fn points(players: usize) -> impl Iterator<Item = u32> {
        (1..=players.max(SMALLEST_FIELD)).map(move |place| points_for(place, players))
    }

    /// How many games a cup can have.
    const LENGTHS: [usize; 2] = [3, 5];

    /// A cup at its first game. It has five games if it `is_long`, and its `id` decides which.
    ///
    /// It opens with the game that everybody knows, and ends with cards.
    pub fn new(id: u64, is_long: bool) -> Self {
        use CupGame::{Classic, Danish, ExtremeParty, German, Indian, Mischief, Parchis, TwoDice};
        let mut others = vec![Danish, German, Indian, Parchis, TwoDice];
        let second = others.remove((id % 5) as usize);
        let fourth = others.remove((id / 5 % 4) as usize);
        let games = if is_long {
            vec![Classic, second, Mischief, fourth, ExtremeParty]
        } else {
            vec![Classic, second, ExtremeParty]
        };
        Self { id, games, results: Vec::new() }
    }

    /// A new cup of the same length.
    pub fn drawn_again(&self, id: u64) -> Self {
        Self::new(id, self.games.len() == Self::LENGTHS[1])
    }

    /// About how long it takes with so many `players`.
    pub fn minutes(&self, players: usize) -> usize {
        self.games.len() * MINUTES_FOR_A_GAME[players.clamp(2, Colour::COUNT) - 2]
    }

    /// Tells it from other cups.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// All its games, in order.
    pub fn games(&self) -> &[CupGame] {
        &self.games
    }

    /// The number of the game at hand, from 1.
    pub fn number(&self) -> usize {
        self.results.len() + 1
    }

    /// The game at hand.
    pub fn game(&self) -> CupGame {
        self.games[self.results.len()]
    }

    /// Whether the game at hand is the last, which counts double.
    pub fn is_at_final(&self) -> bool {
        self.number() == self.games.len()
    }

    /// The cup at its next game, once the one at hand has ended with these `places`. None after the final.
    pub fn after(&self, places: Ranking) -> Option<Self> {
        let mut next = self.clone();
        next.results.push(places);
        (!self.is_at_final()).then_some(next)
    }

    /// The standings once the game at hand has ended with these `places`. Of two with the same points, the one who has
    /// won more games is ahead, or else the one who did better in that game.
    pub fn standings(&self, places: Ranking) -> Vec<CupStanding> {
        let points = |colour| {
            let of_game = |(index, result): (usize, &Ranking)| {
                let times = if index + 1 == self.games.len() { FINAL_COUNTS } else { 1 };
                result.place_of(colour).map_or(0, |place| points_for(place, result.len()) * times)
            };
            self.results.iter().chain([&places]).enumerate().map(of_game).collect()
        };
        let mut standings: Vec<_> =
            places.iter().map(|colour| CupStanding { colour, points: points(colour) }).collect();
        let wins = |colour| self.results.iter().chain([&places]).filter(|it| it.winner() == Some(colour)).count();
        standings.sort_by_key(|standing| Reverse((standing.total(), wins(standing.colour))));
        standings
    }

    /// Who has won the cup, if it was the final that has ended with these `places`.
    pub fn champion(&self, places: Ranking) -> Option<Colour> {
        if self.is_at_final() { Some(self.standings(places).first()?.colour) } else { None }
    }
}

/// The last of the `players` gets one point, each place above gets one more, and the winner two more.
fn points_for(place: usize, players: usize) -> u32 {
    (players.max(SMALLEST_FIELD) + 1 - place + usize::from(place == 1)) as u32
}

impl CupStanding {
    /// All their points.
    pub fn total(&self) -> u32 {
        self.points.iter().sum()
    }
}

impl CupGame {
    /// Every one.
    pub const ALL: [Self; 8] = [
        Self::Classic,
        Self::Danish,
        Self::German,
        Self::Indian,
        Self::Parchis,
        Self::TwoDice,
        Self::Mischief,
        Self::ExtremeParty,
    ];

    /// The name of the shipped rule set.
    pub fn shipped(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Danish => "danish",
            Self::German => "german",
            Self::Indian => "indian",
            Self::Parchis => "parchis",
            Self::TwoDice => "two-dice",
            Self::Mischief => "mischief",
            Self::ExtremeParty => "extreme-party",
        }
    }

    /// That set, cut short: a piece begins on the track, two must finish, and the first to finish ends the game.
    /// Where the `seats` need a larger board, one piece is enough.
    pub fn rules(self, seats: ColourSet) -> RuleSet {
        let mut rules = RuleSet::shipped(self.shipped()).expect("a test plays every game of a cup").rules().clone();
        rules.options.pieces_out_at_start = 1;
        rules.options.pieces_to_finish = if seats.arms_needed() > Board::USUAL_ARMS { 1 } else { 2 };
        rules.options.play_on = false;
        RuleSet::new(rules).expect("a test plays every game of a cup")
    }
}
