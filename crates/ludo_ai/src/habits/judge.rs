//! What a game is worth to one seat, at a glance.

use ludo_rules::{Cards, Colour, Game, PerColour, Phase, Place, RuleSet, Table};

use super::{
    Habits,
    cards::{CardWorth, passes_hands},
    danger::{self, Hunter, ONE_FACE},
    pieces::PieceWorth,
};
use crate::{
    side_race::SideRace,
    sides::{next_winners, rivals},
};

/// What a throw of one die that is yet to be made is worth.
const THROW: f32 = 6.5;
/// What a turn that is to be skipped costs.
const LOST_TURN: f32 = 7.5;
/// The chance that a piece on the track goes home within a round.
const USUAL_RISK: f32 = 0.04;
/// More than any board is worth.
const WIN: f32 = 1000.0;
/// The share of the captures within its reach that the seat counts on, since its prey moves first.
const CATCHES: f32 = 0.5;

/// Judges the games that one decision can lead to.
pub(super) struct Judge<'a> {
    pub rules: &'a RuleSet,
    pub seat: Colour,
    /// The table at the decision.
    pub start: &'a Table,
    caution: f32,
    /// What a step of each colour is worth to the seat: 1 for its own, and -1 shared among its rivals. In teams
    /// it is 1 for both partners, and -2 shared among their opponents.
    stakes: PerColour<f32>,
    pieces: PieceWorth<'a>,
    cards: CardWorth<'a>,
    side_race: Option<SideRace<'a>>,
    /// The seat's hand at the decision, under rules that pass hands on. A hand that it is passed is only a guess, and
    /// counts as hidden.
    own_hand: Option<Cards>,
}

impl<'a> Judge<'a> {
    pub fn new(habits: Habits, rules: &'a RuleSet, game: &'a Game, seat: Colour) -> Self {
        let start = game.table();
        let rivals = rivals(start, seat);
        let side_race = SideRace::of(rules);
        let leader = match side_race {
            Some(_) => start.standings().iter().find(|&colour| rivals.contains(colour)),
            None => rivals.iter().max_by_key(|&rival| start.progress(rival)),
        };
        let shares = rivals.len() as f32 - 1.0 + habits.leader_weight;
        let stakes = PerColour::from_fn(|colour| match colour {
            _ if start.side(seat).contains(colour) => 1.0,
            _ if start.has_teams() => -habits.spite * 2.0 / start.opponents(seat).len() as f32,
            _ if Some(colour) == leader => -habits.spite * habits.leader_weight / shares,
            _ => -habits.spite / shares,
        });
        let pieces = PieceWorth::new(rules);
        let cards = CardWorth::new(rules, habits.thrift);
        Self {
            rules,
            seat,
            start,
            caution: habits.caution,
            stakes,
            pieces,
            cards,
            side_race,
            own_hand: passes_hands(rules).then(|| game.hand(seat)),
        }
    }

    /// The same judge, to whom the seat's own hand is as hidden as any other.
    pub fn blind(self) -> Self {
        Self { own_hand: Some(Cards::default()), ..self }
    }

    /// How far the seat is ahead of its rivals.
    pub fn worth(&self, game: &Game) -> f32 {
        let table = game.table();
        if let Some(winners) = next_winners(table, self.start.finished().len()) {
            // Two partners can have twice as much on the board.
            return winners.len() as f32 * if winners.contains(self.seat) { WIN } else { -WIN };
        }
        let holdings = |colour| {
            let race = self.pieces.of(table, colour);
            let board = self.side_race.map_or(race, |side_race| side_race.holdings(table, colour, race));
            board + self.hand(game, colour) - LOST_TURN * f32::from(table.skips(colour))
        };
        let lead: f32 = self.start.players().iter().map(|colour| self.stakes[colour] * holdings(colour)).sum();
        let worth = lead + self.rest_of_turn(game);
        if self.caution > 0.0 {
            worth - self.caution * self.likely_loss(table) + self.likely_prizes(table)
        } else {
            worth + self.shelter(table)
        }
    }

    /// What a shield is worth to one who sees no particular danger.
    fn shelter(&self, table: &Table) -> f32 {
        let colour = table.pieces_played_by(self.seat);
        table
            .shield(colour)
            .map_or(0.0, |it| USUAL_RISK * f32::from(it.turns) * self.pieces.at(table, colour, it.place))
    }

    fn hand(&self, game: &Game, colour: Colour) -> f32 {
        if !self.rules.has_cards() {
            return 0.0;
        }
        let hand = game.hand(colour);
        let is_known = colour == self.seat && self.own_hand.is_none_or(|own| hand.minus(&own).is_empty());
        if is_known { self.cards.of_own(hand) } else { self.cards.of_hidden(hand) }
    }

    /// What the turn in which the decision falls still has to give.
    fn rest_of_turn(&self, game: &Game) -> f32 {
        let table = game.table();
        let owner = self.start.turn_owner();
        if table.turn_owner() != owner {
            return 0.0;
        }
        let player = table.turn();
        let stake = self.stakes[player];
        let dice = self.rules.options().dice;
        let pending = match table.phase() {
            Phase::Bonus => stake * THROW,
            Phase::Draw => stake * self.cards.of_draw(game.hand(player)),
            Phase::Theft { victim } => (stake - self.stakes[victim]) * self.cards.average(),
            Phase::Discard => -stake * self.cards.of_discard(),
            _ => 0.0,
        };
        let pending = if self.rules.has_steps() {
            pending + stake * self.cards.of_steps_to_come(table, self.side_race)
        } else {
            pending
        };
        pending + self.stakes[owner] * THROW * f32::from(table.throws_owed()) * f32::from(dice)
    }

    /// What the seat's side stands to lose within a round.
    fn likely_loss(&self, table: &Table) -> f32 {
        let rules = self.rules;
        let rivals = rivals(table, self.seat);
        let hunters = Colour::ALL.map(|colour| rivals.contains(colour).then(|| Hunter::new(rules, table, colour)));
        let loss = |colour| {
            let places = table.pieces(colour).iter().map(|piece| piece.place).filter(|place| place.is_out());
            let loss =
                |place| danger::risk(rules, table, &hunters, colour, place) * self.pieces.at(table, colour, place);
            places.map(loss).sum::<f32>()
        };
        table.racers().minus(rivals).iter().map(loss).sum()
    }

    /// What captures by or of the seat's side are likely to give within a round, under rules that reward them.
    fn likely_prizes(&self, table: &Table) -> f32 {
        let own = table.side(self.seat);
        let gain = |colour| {
            let prize = self.pieces.prize(table, colour) + self.side_race.map_or(0.0, SideRace::prize);
            if prize == 0.0 {
                return 0.0;
            }
            let hunter = Hunter::new(self.rules, table, colour);
            let is_own = own.contains(colour);
            let victims = table.racers().iter().filter(|&victim| own.contains(victim) != is_own);
            let faces = victims.flat_map(|victim| {
                let squares = table.pieces(victim).places().filter_map(Place::square);
                squares.map(move |square| hunter.faces(self.rules, table, victim, square))
            });
            let chance = (faces.sum::<f32>() * ONE_FACE).min(1.0) * if is_own { CATCHES } else { 1.0 };
            self.stakes[colour] * chance * prize
        };
        table.racers().iter().map(gain).sum()
    }
}
