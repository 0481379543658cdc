//! With cards: how near each colour is to winning, and what could yet stop it.
//!
//! A tower in its lane wins with one throw, and one card can send it back to the beginning. The sum of the pieces'
//! progress shows neither, so these inputs do.

use ludo_rules::{Colour, PerColour, Phase, Pieces, Table};

use super::{
    GOAL, Race, RuleLookup, START,
    hands::{ACE, Hands, NOPE},
    inputs::{DECISIVE, Inputs, KNOTS, LAST_WORD, NEED},
    reach::{LURKERS, LURKS, NEEDS, REACHES, ReachCounts},
};
use crate::sides::rivals;

/// Rough numbers of throws: for a 6 or the exact roll at the end, and for a step.
const WAIT: f32 = 4.0;
const STEP: f32 = 0.25;
/// A hit that takes no more than this from a colour's nearness is an everyday one.
const EVERYDAY: f32 = 0.04;

/// A *blow* is a way to hit a piece that matters to the finish. There is one for each reach before and after the
/// victim's turn, one for each lurking card, and the three below.
pub(super) const BLOWS: usize = 2 * REACHES + LURKS + 3;
/// Two blows with a card that is yet to be drawn: one that hits now, and one after one more throw.
const FISHING: usize = 2 * REACHES + LURKS;
/// The blow with a card that the victim can answer.
const GUARDED: usize = FISHING + 2;

pub(super) struct FinishRace {
    /// The throws that each colour needs, if nobody harms it.
    needs: PerColour<f32>,
    /// The place of the last piece that it needs. Those behind it are spare.
    last_needed: PerColour<u8>,
    /// What the blows would do that threaten it, and those that it could strike.
    blows: PerColour<[[f32; BLOWS]; 2]>,
}

/// One colour's threat to another's piece.
pub(super) struct PieceThreat<'a> {
    pub hunter: Colour,
    pub victim: Colour,
    /// Whether the victim moves before the hunter.
    pub can_flee: bool,
    pub counts: &'a ReachCounts,
}

impl FinishRace {
    #[inline(always)]
    pub fn new(lookup: &RuleLookup, sides: &PerColour<Race>) -> Self {
        let options = lookup.rules.options();
        let spare = usize::from(options.pieces - options.pieces_to_finish);
        let on_classic = |place: u8| lookup.on_classic[usize::from(place)];
        let need = |side: Race| {
            let mut need = 0.0;
            for rank in spare..Pieces::MOST {
                // The yard is no tower.
                let place = side.places[rank];
                let is_carried = options.towers_move && place != 0 && side.places.get(rank + 1) == Some(&place);
                need += throws(on_classic(place)) * f32::from(!is_carried);
            }
            need
        };
        Self {
            needs: PerColour::from_fn(
                |colour| if lookup.board.colours().contains(colour) { need(sides[colour]) } else { 0.0 },
            ),
            last_needed: PerColour(sides.0.map(|side| on_classic(side.places[spare]))),
            blows: PerColour::all([[0.0; BLOWS]; 2]),
        }
    }

    /// How much it would matter, beyond the everyday, if `owner`'s pieces at this `place` on its way were sent home.
    #[inline(always)]
    pub fn stake(&self, owner: Colour, place: u8) -> f32 {
        let need = self.needs[owner];
        let stake = nearness(need) - nearness(need + throws(0) - throws(place)) - EVERYDAY;
        if place < self.last_needed[owner] { 0.0 } else { stake.max(0.0) }
    }

    /// `weights` has the hunter's chance to hold what each reach needs.
    #[inline(always)]
    pub fn note(&mut self, hands: &Hands, weights: &[f32; REACHES], threat: &PieceThreat, stake: f32) {
        let &PieceThreat { hunter, victim, can_flee, counts: ReachCounts { reaches, lurks } } = threat;
        let mut blows = [0.0; BLOWS];
        for reach in 0..REACHES {
            blows[usize::from(can_flee) * REACHES + reach] = weights[reach] * f32::from(reaches[reach]);
        }
        let guard = (hands.holds(victim, NOPE) + hands.holds(victim, ACE)).min(1.0);
        for (reach, effect) in NEEDS {
            let count = f32::from(reaches[reach as usize]);
            blows[FISHING] += 4.0 * hands.could_draw(hunter, effect) * count;
            blows[GUARDED] += guard * weights[reach as usize] * count;
        }
        for (lurk, effect) in LURKERS.into_iter().enumerate() {
            blows[2 * REACHES + lurk] = hands.holds(hunter, effect) * lurks[lurk];
            blows[FISHING + 1] += 2.0 * hands.could_draw(hunter, effect) * lurks[lurk];
        }
        for (index, blow) in blows.into_iter().enumerate() {
            self.blows[victim][0][index] += 2.0 * stake * blow;
            self.blows[hunter][1][index] += 2.0 * stake * blow;
        }
    }

    #[inline(always)]
    pub fn describe(&self, table: &Table, hands: &Hands, seat: Colour, inputs: &mut Inputs) {
        let mut least = f32::MAX;
        let mut aces = 0.0;
        for rival in rivals(table, seat).iter() {
            least = least.min(self.needs[rival]);
            aces += hands.holds(rival, ACE);
        }
        for (part, need) in [self.needs[seat], least].into_iter().enumerate() {
            let knot = nearness(need).sqrt() * (KNOTS - 1) as f32;
            let below = knot as usize;
            inputs.add(NEED.part(part, KNOTS), below, 1.0 - (knot - below as f32));
            inputs.add(NEED.part(part, KNOTS), below + 1, knot - below as f32);
        }
        // An ace can cancel the winning throw, and so can one that is about to be stolen.
        let own = hands.holds(seat, ACE);
        let is_robbed = table.phase() == Phase::Theft { victim: seat };
        let stolen = f32::from(is_robbed) * own / f32::from(hands.sizes[seat].max(1));
        let near = nearness(self.needs[seat]);
        let rival_near = nearness(least);
        inputs.add(LAST_WORD, 0, 2.0 * near * (aces + stolen));
        inputs.add(LAST_WORD, 1, 2.0 * near * (own - stolen));
        inputs.add(LAST_WORD, 2, 2.0 * rival_near * (own - stolen));
        for (side, blows) in self.blows[seat].iter().enumerate() {
            if blows.iter().fold(false, |any, &blow| any | (blow != 0.0)) {
                blows.iter().enumerate().for_each(|(index, &blow)| inputs.add(DECISIVE.part(side, BLOWS), index, blow));
            }
        }
    }
}

/// Roughly how many throws a piece or a tower needs from this `place` on its own way.
#[inline(always)]
fn throws(place: u8) -> f32 {
    let waits = u8::from(place < GOAL) + u8::from(place < START);
    WAIT * f32::from(waits) + STEP * f32::from(GOAL.saturating_sub(place.max(START)))
}

/// How near a colour is to winning that needs so many throws: from nearly 0 at the start to nearly 1 for the last piece
/// in the lane.
#[inline(always)]
fn nearness(need: f32) -> f32 {
    (1.5 * WAIT / (need + 0.5 * WAIT)).min(1.0)
}
