//! Chances to win without a network: from how many steps each side has left, and what it stands to lose on the way.

use ludo_rules::{Colour, Game, PerColour, Phase, RuleSet, Square, Table};

use super::{
    cards::CardWorth,
    danger::{self, Hunter, ONE_FACE},
    judge::{LOST_TURN, THROW},
    pieces::PieceWorth,
};
use crate::{net::softmax, shares::Shares, sides::rivals};

/// The log odds that a side loses as the square root of its steps left grows by one.
const SHARPNESS: f32 = 0.45;
/// The steps that the last piece loses in waiting for its exact roll.
const LAST_WAIT: f32 = 8.0;
/// The share of a threat that comes true if the hunter rolls first, and if its victim does.
const STRIKES: f32 = 0.9;
const STRIKES_LATE: f32 = 0.5;
/// The chance that a piece close behind captures later, in a long chase.
const CHASE: f32 = 0.25;
/// How many squares of chase it takes to close one square of a gap.
const CLOSING: f32 = 2.0;
/// How far behind its start square a piece at home counts as.
const ENTRY_GAP: f32 = 12.0;

/// Judges games under one rule set.
pub(crate) struct Reckoning<'a> {
    rules: &'a RuleSet,
    pieces: PieceWorth<'a>,
    cards: CardWorth<'a>,
}

impl<'a> Reckoning<'a> {
    pub fn new(rules: &'a RuleSet) -> Self {
        Self { rules, pieces: PieceWorth::new(rules), cards: CardWorth::new(rules, 1.0) }
    }

    /// Each player's chance to finish next, or in teams to win, going by the table and by the hand of `viewer` alone.
    pub fn chances(&self, game: &Game, viewer: Option<Colour>) -> Shares {
        let table = game.table();
        let mut left = PerColour::default();
        for colour in table.players().iter() {
            left[colour] = self.pieces.finished() - self.pieces.of(table, colour) - self.hand(game, colour, viewer);
        }
        self.count_throws(game, &mut left);
        self.count_dangers(table, &mut left);

        // Luck grows with the square root of the way that is left, so the same lead counts for more late in a race.
        let score = |colour| {
            let steps: f32 = table.side(colour).iter().map(|member| left[member]).sum();
            -SHARPNESS * soft_root(steps + LAST_WAIT)
        };
        softmax(PerColour::from_fn(score), table.players()) * table.side(table.turn()).len() as f32
    }

    fn hand(&self, game: &Game, colour: Colour, viewer: Option<Colour>) -> f32 {
        match self.rules.has_cards() {
            true if viewer == Some(colour) => self.cards.of_own(game.hand(colour)),
            true => self.cards.of_hidden(game.hand(colour)),
            false => 0.0,
        }
    }

    /// Counts what the turn still has to give, and how soon each of the others has theirs.
    fn count_throws(&self, game: &Game, left: &mut PerColour<f32>) {
        let (table, roll) = (game.table(), THROW * f32::from(self.rules.options().dice));
        let (turn, players) = (table.turn(), table.players());
        left[turn] -= roll * f32::from(table.throws_owed());
        match table.phase() {
            Phase::Bonus => left[turn] -= roll,
            Phase::Draw => left[turn] -= self.cards.average(),
            Phase::Theft { victim } => {
                left[turn] -= self.cards.average();
                left[victim] += self.cards.average();
            }
            _ => {}
        }
        if self.rules.has_steps() {
            left[turn] -= self.cards.of_steps_to_come(table);
            players.iter().for_each(|colour| left[colour] += LOST_TURN * f32::from(table.skips(colour)));
        }
        let mut next = turn;
        for sooner_than in (1..players.len()).rev() {
            next = players.after(next);
            left[next] -= roll * sooner_than as f32 / players.len() as f32;
        }
    }

    /// Counts what captures and third sixes are likely to cost, and what captures give.
    fn count_dangers(&self, table: &Table, left: &mut PerColour<f32>) {
        let rules = self.rules;
        let wait = |colour: Colour| (colour.index() + 4 - table.turn().index()) % 4;
        let hunters = PerColour::from_fn(|colour| Hunter::new(rules, table, colour));
        let extra_roll = THROW * f32::from(rules.options().bonus_for_capture);
        let prizes = PerColour::from_fn(|colour| self.pieces.prize(table, colour) + extra_roll);
        for victim in table.racers().iter() {
            for place in table.pieces(victim).iter().map(|piece| piece.place).filter(|place| place.is_out()) {
                let mut survives = 1.0 - danger::risk_of_third_six(rules, table, victim, place);
                if let Some(square) = place.square() {
                    for hunter in rivals(table, victim).iter().map(|rival| &hunters[rival]) {
                        let strikes = if wait(victim) < wait(hunter.colour) { STRIKES_LATE } else { STRIKES };
                        let soon = strikes * ONE_FACE * hunter.faces(rules, table, victim, square);
                        let chance = (soon + CHASE * chase(table, hunter, &hunters[victim], square)).min(1.0);
                        left[hunter.colour] -= survives * chance * prizes[hunter.colour];
                        survives *= 1.0 - chance;
                    }
                }
                left[victim] += (1.0 - survives) * self.pieces.at(table, victim, place);
            }
        }
    }
}

/// For each of `hunter`'s pieces, from 0 to 1: how well it is placed to catch up with `victim`'s on `square`.
fn chase(table: &Table, hunter: &Hunter, victim: &Hunter, square: Square) -> f32 {
    let board = table.board();
    let to_gate = |side: &Hunter, from| match side.laps {
        true => board.track_length(),
        false => board.steps(from, board.gate(side.colour)),
    };
    let promise = |gap: f32, shared_way: u8| f32::from(shared_way) / (f32::from(shared_way) + CLOSING * (gap + 3.0));
    let (way, shared_way) = (to_gate(victim, square), to_gate(victim, square).min(to_gate(hunter, square)));
    let pursuers: f32 = hunter.gaps_to(table, square).map(|gap| promise(gap.into(), shared_way)).sum();
    let ambush = match way.checked_sub(board.steps(square, hunter.start)) {
        _ if !hunter.can_enter => 0.0,
        Some(beyond) => promise(ENTRY_GAP, beyond + 1),
        None => promise(ENTRY_GAP + f32::from(board.steps(hunter.start, square)), shared_way),
    };
    (pursuers + ambush) * hunter.turns / victim.turns
}

/// The square root, which below one goes on in a straight line.
fn soft_root(number: f32) -> f32 {
    if number > 1.0 { number.sqrt() } else { 0.5 * (number + 1.0) }
}
