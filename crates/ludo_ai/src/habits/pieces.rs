//! What pieces are worth where they stand.

use ludo_rules::{Colour, Effect, Pieces, Place, RuleSet};

/// A piece on its start square, where only a 6 brings one out.
const ENTERED: f32 = 18.0;
/// What the way round is worth beyond its steps. It grows late, so that the front piece runs first.
const HOMEWARD: f32 = 10.0;
/// Reaching the lane, which no move of another's enters.
const SHELTERED: f32 = 4.0;
/// The exact roll that takes a piece from the lane to the goal.
const ARRIVED: f32 = 12.0;
/// The further 6 that a prisoner needs.
const IMPRISONED: f32 = -8.0;
/// Each place on the diagonal is one more face that wins a Crossover.
const ON_DIAGONAL: f32 = 3.0;
/// The share of the way ahead that a piece can hope to be carried by its tower.
const CARRIED: f32 = 0.2;
/// A turn that a suction cup holds a piece, while another can use the throw.
const STUCK: f32 = -1.0;
/// The same, where it is out and the player has no other piece to move.
const STRANDED: f32 = -4.0;
/// The share of its worth that a piece keeps when the player can finish without it.
const SPARE: f32 = 0.4;

/// The worth of pieces under one rule set.
pub(super) struct PieceWorth<'a> {
    rules: &'a RuleSet,
    entered: f32,
    has_crossovers: bool,
}

impl<'a> PieceWorth<'a> {
    pub fn new(rules: &'a RuleSet) -> Self {
        let entered = ENTERED / rules.options().entry_faces.len() as f32;
        let has_crossovers = rules.deck().kinds().any(|card| rules.effect(card) == Effect::Crossover);
        Self { rules, entered, has_crossovers }
    }

    /// What all of `colour`'s pieces are worth together.
    pub fn of(&self, colour: Colour, pieces: Pieces) -> f32 {
        let mut worths = [0.0; 4];
        let mut previous = None;
        let can_move = pieces.iter().any(|piece| piece.is_free() && piece.place.is_out());
        for (worth, piece) in worths.iter_mut().zip(pieces.iter()) {
            let place = piece.place;
            let company = if previous == Some(place) { self.in_tower(colour, place) } else { self.on_diagonal(place) };
            let stuck = f32::from(piece.stuck) * if place.is_out() && !can_move { STRANDED } else { STUCK };
            *worth = self.at(colour, place) + company + stuck;
            previous = Some(place);
        }
        let needed = usize::from(self.rules.options().pieces_to_finish);
        if needed < worths.len() {
            worths.sort_unstable_by(|a, b| b.total_cmp(a));
            worths[needed..].iter_mut().for_each(|worth| *worth *= SPARE);
        }
        worths.iter().sum()
    }

    /// What a lone piece on `place` is worth, beside one at home.
    pub fn at(&self, colour: Colour, place: Place) -> f32 {
        let in_lane = self.entered + f32::from(Place::GATE_PROGRESS) + HOMEWARD + SHELTERED;
        match place.progress(colour) {
            None if place == Place::PRISON => IMPRISONED,
            None => 0.0,
            Some(Place::GOAL_PROGRESS) => in_lane + ARRIVED,
            // Every lane square needs one exact face, so none is better than another.
            Some(_) if place.lane_step().is_some() => in_lane,
            // Past its gate, a piece has the whole way round before it.
            Some(progress) if progress > Place::GATE_PROGRESS => self.entered - 1.0,
            Some(progress) => {
                let share = f32::from(progress) / f32::from(Place::GATE_PROGRESS);
                self.entered + f32::from(progress) + HOMEWARD * share * share
            }
        }
    }

    /// What a piece gains by standing with another.
    fn in_tower(&self, colour: Colour, place: Place) -> f32 {
        let can_be_carried = self.rules.options().towers_move && place != Place::YARD;
        if can_be_carried { CARRIED * (self.at(colour, Place::GOAL) - self.at(colour, place)) } else { 0.0 }
    }

    fn on_diagonal(&self, place: Place) -> f32 {
        if self.has_crossovers && place.is_home() && Place::DIAGONAL.contains(&place) { ON_DIAGONAL } else { 0.0 }
    }
}
