//! What the lab counts in one game.

use ludo_rules::{Colour, ColourSet, Counts, Event, EventSink, PerColour, Play, RuleSet, Tally};

use crate::Simulation;

// The pace of people at a table, in seconds. It is assumed, not measured.
const SECONDS_TO_THROW: u32 = 2;
const SECONDS_TO_MOVE: u32 = 2;
const SECONDS_TO_PLAY_A_CARD: u32 = 6;
const SECONDS_TO_DRAW: u32 = 3;

/// The counts of one game, as far as it was played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct GameCounts {
    /// Two dice are one.
    pub throws: u32,
    pub seconds: u32,
    /// Pieces that another player sent home.
    pub captures: u32,
    pub starter: Option<Colour>,
    /// Those who came first: a player, a team, or as yet nobody.
    pub winners: ColourSet,
    pub is_over: bool,
    /// By the card's index.
    pub cards: Vec<CardCounts>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CardCounts {
    pub plays: u32,
    /// How often each colour was dealt it or drew it, until there was a winner.
    pub draws: PerColour<u32>,
}

impl GameCounts {
    pub fn play(rules: &RuleSet, simulation: &Simulation, seed: u64) -> Self {
        let mut recorder = Recorder::new(rules);
        simulation.play(seed, &mut recorder);
        recorder.finish()
    }
}

/// Follows a game. Only the totals of its tally are kept, since a lab holds the counts of many games.
struct Recorder {
    counts: GameCounts,
    tally: Tally,
    has_teams: bool,
}

impl Recorder {
    fn new(rules: &RuleSet) -> Self {
        let cards = vec![CardCounts::default(); rules.deck().kinds().count()];
        Self {
            counts: GameCounts { cards, ..GameCounts::default() },
            tally: Tally::default(),
            has_teams: rules.options().teams,
        }
    }

    fn finish(self) -> GameCounts {
        GameCounts { throws: self.tally.total(Counts::rolls), captures: self.tally.total(Counts::hits), ..self.counts }
    }
}

impl EventSink for Recorder {
    fn emit(&mut self, event: Event) {
        self.tally.emit(event);
        let counts = &mut self.counts;
        counts.seconds += seconds(event);
        match event {
            Event::Starts { colour } => counts.starter = Some(colour),
            Event::CardAnnounced { play: Play { card, .. }, .. } | Event::Answered { card, .. } => {
                counts.cards[card.index()].plays += 1;
            }
            // A cancelled draw counts too: players choose which to cancel, and that must not tilt the sample.
            Event::Dealt { colour, card: Some(card) }
            | Event::Drew { colour, card: Some(card) }
            | Event::DrawCancelled { colour, card, .. }
                if counts.winners.is_empty() =>
            {
                counts.cards[card.index()].draws[colour] += 1;
            }
            Event::Finished { colour, place: 1 } if !self.has_teams => counts.winners = counts.winners.with(colour),
            Event::GameOver { ranking } if self.has_teams => {
                counts.winners = ranking.iter().collect();
                counts.is_over = true;
            }
            Event::GameOver { .. } => counts.is_over = true,
            _ => {}
        }
    }
}

fn seconds(event: Event) -> u32 {
    match event {
        Event::Rolled { .. } | Event::RolledTwo { .. } => SECONDS_TO_THROW,
        Event::Moved { .. } => SECONDS_TO_MOVE,
        Event::CardAnnounced { .. } | Event::Answered { .. } | Event::Traded { .. } => SECONDS_TO_PLAY_A_CARD,
        Event::Drew { .. } | Event::DrawCancelled { .. } => SECONDS_TO_DRAW,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use ludo_rules::{Action, Game};

    use super::*;

    #[test]
    fn a_bomb_counts_its_play_and_the_rivals_that_it_takes() {
        let rules = RuleSet::shipped("extreme").unwrap();
        let position = "red rear front left T20 hand:bomb / green rear front T21 T21 / turn red";
        let mut game = Game::parse(position, &rules).unwrap();
        let mut recorder = Recorder::new(&rules);
        for action in ["play bomb T20", "pass"] {
            game.apply(&rules, Action::parse(action, &rules).unwrap(), &mut recorder).unwrap();
        }
        let counts = recorder.finish();
        let plays = counts.cards[rules.card_by_id("bomb").unwrap().index()].plays;
        assert_eq!((plays, counts.captures, counts.throws, counts.seconds), (1, 2, 0, SECONDS_TO_PLAY_A_CARD));
    }
}
