//! Who can hit whom: the worth of the pieces within each [`Reach`] of each colour.

use ludo_rules::{Colour, PerColour, Pieces, RuleSet, Table};

use super::{
    RuleLookup,
    finish_race::{FinishRace, PieceThreat},
    hands::Hands,
    inputs::{EXPOSED, Inputs, LURKING, PREY, URGENT},
    reach::{ExposedPiece, LURKERS, LURKS, NEEDS, PLAIN, PieceBits, REACHES, Reach, ReachCounts, SLOW},
    turns_before,
};
use crate::sides::rivals;

type ByReach = [f32; REACHES];

/// What is at stake for each colour. Of two `ByReach`, the second is for victims who move before their hunter.
#[derive(Default)]
pub(super) struct Threats {
    /// The worth of its pieces that are within reach.
    exposed: PerColour<[ByReach; 2]>,
    /// That worth, times the share of the way that the pieces have left.
    exposed_ahead: PerColour<[ByReach; 2]>,
    /// The worth of the pieces within its reach.
    prey: PerColour<[ByReach; 2]>,
    /// That worth, weighted by how far their owners have come. With cards there is none: [`FinishRace`] tells it better.
    urgent: Option<PerColour<ByReach>>,
    /// The worth of its pieces that others' [`LURKERS`] could hit, and of those that its own could.
    lurking: PerColour<[[f32; LURKS]; 2]>,
    /// How many of the reaches these rules have.
    reaches: usize,
}

/// One colour, as a threat to the others.
struct Attacker {
    colour: Colour,
    pieces: PieceBits,
    /// How much each reach counts. One that needs a card counts by the chance that the card is held.
    weights: ByReach,
    /// The chance that it holds each of the [`LURKERS`].
    lurkers: [f32; LURKS],
}

/// The worth of one victim's pieces that one attacker can reach.
#[derive(Default)]
struct Stakes {
    worth: ByReach,
    /// Their worth, times the share of the way that they have left.
    ahead: ByReach,
    lurked_for: [f32; LURKS],
}

impl Threats {
    /// Also notes in `finish` the threats that could decide the game.
    #[inline(always)]
    pub fn new(
        lookup: &RuleLookup,
        table: &Table,
        hands: &Hands,
        progress: PerColour<f32>,
        finish: &mut Option<FinishRace>,
    ) -> Self {
        let mut threats = Self::none(lookup.rules);
        let mut exposed = PerColour::all([None; Pieces::MOST]);
        for owner in table.racers().iter() {
            exposed[owner] = ExposedPiece::all(lookup, table, owner, finish.as_ref());
        }
        for hunter in table.racers().iter() {
            let attacker = Attacker::new(lookup, table, hands, hunter);
            for victim in rivals(table, hunter).iter() {
                let can_flee = turns_before(table, victim) < turns_before(table, hunter);
                let mut stakes = Stakes::default();
                let mut counts = ReachCounts::default();
                for piece in exposed[victim].iter().flatten() {
                    // The pieces of a tower are all threatened alike.
                    if !piece.is_stacked {
                        counts = attacker.pieces.threat_to(lookup, table, hunter, piece);
                    }
                    if piece.finish_stake > 0.0
                        && let Some(finish) = finish
                    {
                        let threat = PieceThreat { hunter, victim, can_flee, counts: &counts };
                        finish.note(hands, &attacker.weights, &threat, piece.finish_stake);
                    }
                    stakes.add(piece, &counts);
                }
                threats.add_reaches(&attacker, victim, can_flee, &stakes);
                threats.add_urgency(&attacker, progress[victim], &stakes);
                threats.add_lurking(&attacker, victim, &stakes);
            }
        }
        threats
    }

    #[inline(always)]
    fn none(rules: &RuleSet) -> Self {
        let is_plain = !rules.has_cards() && !rules.options().backward_rolls;
        let urgent = (!rules.has_cards()).then(PerColour::default);
        Self { reaches: if is_plain { PLAIN } else { REACHES }, urgent, ..Self::default() }
    }

    #[inline(always)]
    fn add_reaches(&mut self, attacker: &Attacker, victim: Colour, can_flee: bool, stakes: &Stakes) {
        // Both orders are written, one of them with zeros, which is quicker than a branch.
        for (order, share) in [!can_flee, can_flee].map(f32::from).into_iter().enumerate() {
            for reach in 0..REACHES {
                let weight = attacker.weights[reach] * if reach < SLOW { f32::from(order == 0) } else { share };
                self.exposed[victim][order][reach] += weight * stakes.worth[reach];
                self.exposed_ahead[victim][order][reach] += weight * stakes.ahead[reach];
                self.prey[attacker.colour][order][reach] += weight * stakes.worth[reach];
            }
        }
    }

    #[inline(always)]
    fn add_urgency(&mut self, attacker: &Attacker, victims_progress: f32, stakes: &Stakes) {
        let Some(urgent) = &mut self.urgent else { return };
        let urgency = 0.25 * victims_progress * victims_progress;
        for reach in 0..REACHES {
            urgent[attacker.colour][reach] += urgency * attacker.weights[reach] * stakes.worth[reach];
        }
    }

    #[inline(always)]
    fn add_lurking(&mut self, attacker: &Attacker, victim: Colour, stakes: &Stakes) {
        for lurk in 0..LURKS {
            let worth = attacker.lurkers[lurk] * stakes.lurked_for[lurk];
            self.lurking[victim][0][lurk] += worth;
            self.lurking[attacker.colour][1][lurk] += worth;
        }
    }

    #[inline(always)]
    pub fn describe(&self, seat: Colour, inputs: &mut Inputs) {
        for order in 0..2 {
            for reach in order * SLOW..self.reaches {
                inputs.add(EXPOSED.part(order, REACHES), reach, self.exposed[seat][order][reach]);
                inputs.add(EXPOSED.part(2 + order, REACHES), reach, self.exposed_ahead[seat][order][reach]);
                inputs.add(PREY.part(order, REACHES), reach, self.prey[seat][order][reach]);
            }
        }
        if let Some(urgent) = &self.urgent {
            (0..self.reaches).for_each(|reach| inputs.add(URGENT, reach, urgent[seat][reach]));
        }
        if self.reaches > PLAIN {
            for (index, &worth) in self.lurking[seat].as_flattened().iter().enumerate() {
                inputs.add(LURKING, index, worth);
            }
        }
    }
}

impl Attacker {
    #[inline(always)]
    fn new(lookup: &RuleLookup, table: &Table, hands: &Hands, colour: Colour) -> Self {
        let mut weights = [1.0; REACHES];
        weights[Reach::Near as usize] = 0.5;
        weights[Reach::Far as usize] = 0.25;
        for (reach, effect) in NEEDS {
            weights[reach as usize] = 2.0 * hands.holds(colour, effect);
        }
        let lurkers = LURKERS.map(|effect| hands.holds(colour, effect));
        Self { colour, pieces: PieceBits::new(lookup, table, colour), weights, lurkers }
    }
}

impl Stakes {
    #[inline(always)]
    fn add(&mut self, piece: &ExposedPiece, counts: &ReachCounts) {
        let worth = 0.25 + piece.progress;
        for lurk in 0..LURKS {
            self.lurked_for[lurk] += counts.lurks[lurk] * worth;
        }
        for reach in 0..REACHES {
            let stake = f32::from(counts.reaches[reach]) * worth;
            self.worth[reach] += stake;
            self.ahead[reach] += stake * (1.0 - piece.progress);
        }
    }
}
