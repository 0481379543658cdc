//! What pieces are worth where they stand.

use ludo_rules::{Colour, Effect, Pieces, Place, RuleSet, Table};

/// The worth of a piece on its start square, where only a 6 brings one out. Each constant here is a worth in steps, or
/// a share of one.
const ENTERED: f32 = 18.0;
/// What the way round is worth beyond its steps. It grows late, so that the front piece runs first.
const HOMEWARD: f32 = 10.0;
/// Reaching the lane, which no move of another's enters.
const SHELTERED: f32 = 4.0;
/// The exact roll that takes a piece from the lane to the goal.
const ARRIVED: f32 = 12.0;
/// Where pieces finish in the lane, each square deeper leaves more room for the others.
const PARKED_DEEPER: f32 = 1.0;
/// The share of their worth that steps keep while the lane is closed, and a piece may have to go round again.
const CIRCLING: f32 = 0.3;
/// The capture that opens a closed lane.
const OPENED: f32 = 40.0;
/// The share of an owed move that some piece can use.
const USABLE: f32 = 0.85;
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
    pub fn of(&self, table: &Table, colour: Colour) -> f32 {
        if table.finished().contains(colour) {
            return self.finished();
        }
        let pieces = table.pieces(colour);
        let mut worths = [0.0; Pieces::MOST];
        let worths = &mut worths[..self.rules.options().pieces.into()];
        let mut previous = None;
        let can_move = pieces.iter().any(|piece| piece.is_free() && piece.place.is_out());
        for (worth, piece) in worths.iter_mut().zip(pieces.iter()) {
            let place = piece.place;
            let company =
                if previous == Some(place) { self.in_tower(table, colour, place) } else { self.on_diagonal(place) };
            let stuck = f32::from(piece.stuck) * if place.is_out() && !can_move { STRANDED } else { STUCK };
            *worth = self.at(table, colour, place) + company + stuck;
            previous = Some(place);
        }
        let needed = usize::from(self.rules.options().pieces_to_finish);
        if needed < worths.len() {
            worths.sort_unstable_by(|a, b| b.total_cmp(a));
            worths[needed..].iter_mut().for_each(|worth| *worth *= SPARE);
        }
        worths.iter().sum::<f32>() - if table.is_lane_open(self.rules, colour) { 0.0 } else { OPENED }
    }

    /// What the pieces of a colour that has finished are worth: as much as any can be.
    fn finished(&self) -> f32 {
        let needed = f32::from(self.rules.options().pieces_to_finish);
        (needed + SPARE * (f32::from(self.rules.options().pieces) - needed)) * self.arrived()
    }

    /// What a lone piece on `place` is worth, beside one at home.
    pub fn at(&self, table: &Table, colour: Colour, place: Place) -> f32 {
        let board = table.board();
        let Some(progress) = board.progress(colour, place) else {
            return if place == Place::PRISON { IMPRISONED } else { 0.0 };
        };
        if place.square().is_none() {
            let short = board.end_progress() - progress;
            if board.has_arrived(place) {
                return self.arrived() - PARKED_DEEPER * f32::from(short);
            }
            // Within a throw of the goal every square needs one exact face, so none is better than another.
            return self.in_lane() - f32::from(short.saturating_sub(6));
        }
        // Past its gate, a piece has the whole way round before it.
        if progress > board.gate_progress() {
            self.entered - 1.0
        } else if table.is_lane_open(self.rules, colour) {
            let share = f32::from(progress) / f32::from(board.gate_progress());
            self.entered + f32::from(progress) + HOMEWARD * share * share
        } else {
            self.entered + CIRCLING * f32::from(progress)
        }
    }

    /// What a capture gives `colour`, beyond what its victim loses and any further roll.
    pub fn prize(&self, table: &Table, colour: Colour) -> f32 {
        let options = self.rules.options();
        let opening = if table.is_lane_open(self.rules, colour) { 0.0 } else { OPENED };
        let promotion = if options.capturer_finishes { 0.5 * self.arrived() } else { 0.0 };
        opening + promotion + USABLE * f32::from(options.capture_move)
    }

    fn in_lane(&self) -> f32 {
        let board = self.rules.board();
        let long_lane = (board.end_progress() - board.gate_progress()).saturating_sub(6);
        self.entered + f32::from(board.gate_progress() + long_lane) + HOMEWARD + SHELTERED
    }

    fn arrived(&self) -> f32 {
        self.in_lane() + ARRIVED
    }

    /// What a piece gains by standing with another.
    fn in_tower(&self, table: &Table, colour: Colour, place: Place) -> f32 {
        let can_be_carried = self.rules.options().towers_move && place != Place::YARD;
        if can_be_carried { CARRIED * (self.arrived() - self.at(table, colour, place)) } else { 0.0 }
    }

    fn on_diagonal(&self, place: Place) -> f32 {
        if self.has_crossovers && place.is_home() && Place::DIAGONAL.contains(&place) { ON_DIAGONAL } else { 0.0 }
    }
}
