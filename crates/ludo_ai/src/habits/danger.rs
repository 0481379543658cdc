//! How likely a piece is to be sent home soon, as far as the board shows it.

use ludo_rules::{Colour, Face, Pieces, Place, RuleSet, Square, Table, ThirdSix};

use crate::sides::rivals;

pub(super) const ONE_FACE: f32 = 1.0 / 6.0;
/// A rival who could capture by rolling backward does not always try.
const TRIES_BACKWARD: f32 = 0.5;
/// Of the 36 rolls of two dice, how many take a piece each distance: by one number, or by both.
const ROLLS_OF_TWO: [u8; 13] = [0, 11, 12, 13, 14, 15, 16, 6, 5, 4, 3, 2, 1];

/// One colour, as a danger to others. Its chances are counted in *faces*, of which a certainty has six.
#[derive(Clone, Copy)]
pub(super) struct Hunter {
    start: Square,
    /// The progress of each track square where it has a free piece. Only the first `count` are in use.
    posts: [u8; Pieces::MOST],
    count: usize,
    can_enter: bool,
    /// Whether its pieces must pass their gate.
    laps: bool,
    /// How far a 6 takes it.
    six: u8,
    /// How many turns it has in a round: two if a partner who has finished also moves its pieces.
    turns: f32,
}

impl Hunter {
    pub fn new(rules: &RuleSet, table: &Table, colour: Colour) -> Self {
        let board = table.board();
        let pieces = table.pieces(colour);
        let start = board.start(colour);
        let mut posts = [0; Pieces::MOST];
        let mut count = 0;
        for square in pieces.iter().filter(|piece| piece.is_free()).filter_map(|piece| piece.place.square()) {
            posts[count] = board.steps(start, square);
            count += usize::from(count == 0 || posts[count - 1] != posts[count]);
        }
        let is_helped = table.partner(colour).is_some_and(|partner| table.finished().contains(partner));
        let is_seven = rules.options().six_moves_seven && pieces.iter().all(|piece| !piece.place.is_home());
        Self {
            start,
            posts,
            count,
            can_enter: pieces.iter().any(|piece| piece.is_free() && piece.place.is_home()),
            laps: !table.is_lane_open(rules, colour),
            six: 6 + u8::from(is_seven),
            turns: if is_helped { 2.0 } else { 1.0 },
        }
    }

    /// How far behind `square` each of its pieces is whose way leads there.
    fn gaps_to(&self, table: &Table, square: Square) -> impl Iterator<Item = u8> {
        let board = table.board();
        let target = board.steps(self.start, square);
        self.posts[..self.count].iter().filter_map(move |&post| match target.checked_sub(post) {
            Some(gap) => (gap > 0 && (self.laps || target <= board.gate_progress())).then_some(gap),
            None => self.laps.then(|| target + board.track_length() - post),
        })
    }

    /// How many faces let it capture `victim`'s pieces on `square` within a round.
    pub fn faces(&self, rules: &RuleSet, table: &Table, victim: Colour, square: Square) -> f32 {
        let options = rules.options();
        let mut faces = 0.0;
        let entries = options.entry_faces.len() as f32;
        if square == self.start && self.can_enter && !table.is_protected_from_entry(rules, victim, square) {
            faces += entries * self.faces_for(rules, 1);
        }
        let mut by_moves = 0.0;
        if options.jumps.is_empty() {
            by_moves = self.faces_to(rules, table, square);
        } else {
            landings(rules, square).for_each(|landing| by_moves += self.faces_to(rules, table, landing));
        }
        // One die brings a piece out, and the other takes it on.
        if options.dice > 1 && self.can_enter && Face::new(table.board().steps(self.start, square)).is_some() {
            by_moves += entries * 2.0 * ONE_FACE;
        }
        if by_moves > 0.0 && !table.is_protected(rules, victim, square) {
            faces += by_moves;
        }
        faces * self.turns
    }

    /// How many faces land one of its pieces that are on the track on `square`.
    fn faces_to(&self, rules: &RuleSet, table: &Table, square: Square) -> f32 {
        let mut faces = self.gaps_to(table, square).map(|gap| self.faces_for(rules, gap)).sum();
        if rules.options().backward_rolls {
            let target = table.board().steps(self.start, square);
            let gaps = self.posts[..self.count].iter().filter_map(|post| post.checked_sub(target));
            faces += TRIES_BACKWARD * gaps.map(|gap| self.faces_for(rules, gap)).sum::<f32>();
        }
        faces
    }

    /// How many faces take a piece exactly `distance`.
    fn faces_for(&self, rules: &RuleSet, distance: u8) -> f32 {
        match rules.options().dice {
            1 => f32::from((1..6).contains(&distance) || distance == self.six),
            _ => ROLLS_OF_TWO.get(usize::from(distance)).map_or(0.0, |&rolls| f32::from(rolls) * ONE_FACE),
        }
    }
}

/// The rough chance that `colour`'s pieces on `place`, which are out, go home within a round.
pub(super) fn risk(rules: &RuleSet, table: &Table, hunters: &[Option<Hunter>], colour: Colour, place: Place) -> f32 {
    let faces = |square| hunters.iter().flatten().map(|hunter| hunter.faces(rules, table, colour, square)).sum::<f32>();
    let captured = place.square().map_or(0.0, |square| faces(square) * ONE_FACE);
    (captured + risk_of_third_six(rules, table, colour, place)).min(1.0)
}

/// How many steps `colour` is likely to lose within a round.
pub(crate) fn likely_setback(rules: &RuleSet, table: &Table, colour: Colour) -> f32 {
    let hunters =
        Colour::ALL.map(|rival| rivals(table, colour).contains(rival).then(|| Hunter::new(rules, table, rival)));
    let setback = |place| {
        Some(risk(rules, table, &hunters, colour, place) * f32::from(table.board().progress(colour, place)? + 1))
    };
    table.pieces(colour).places().filter(|place| place.is_out()).filter_map(setback).sum()
}

/// The chance that the run of sixes that has begun sends `colour`'s pieces on `place`, which are out, home.
fn risk_of_third_six(rules: &RuleSet, table: &Table, colour: Colour, place: Place) -> f32 {
    let needs_double_six = rules.options().dice > 1 && !rules.options().any_double;
    let six = if needs_double_six { ONE_FACE * ONE_FACE } else { ONE_FACE };
    let is_to_move = || table.mover() == colour;
    match rules.options().third_six {
        ThirdSix::SendsHome => match table.sixes(if is_to_move() { table.turn() } else { colour }) {
            0 => 0.0,
            1 => six * six,
            _ => six,
        },
        ThirdSix::SendsLastHome if table.sixes(table.turn()) > 1 && is_to_move() && place.square().is_some() => {
            six * f32::from(table.last_moved() == Some(place))
        }
        ThirdSix::SendsLeaderHome if table.sixes(table.turn()) > 1 && is_to_move() => {
            six * f32::from(table.leader_under_way(colour) == Some(place))
        }
        ThirdSix::Counts | ThirdSix::EndsTurn | ThirdSix::SendsLastHome | ThirdSix::SendsLeaderHome => 0.0,
    }
}

/// The squares on which a move must land in order to end on `square`.
fn landings(rules: &RuleSet, square: Square) -> impl Iterator<Item = Square> {
    let jumps = &rules.options().jumps;
    let direct = jumps.iter().all(|&(from, _)| from != square).then_some(square);
    jumps.iter().filter(move |&&(_, to)| to == square).map(|&(from, _)| from).chain(direct)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rolls_of_two_dice_are_counted_right() {
        for (distance, rolls) in ROLLS_OF_TWO.into_iter().enumerate() {
            let pairs = (1..=6).flat_map(|one| (1..=6).map(move |other| [one, other, one + other]));
            assert_eq!(pairs.filter(|moves| moves.contains(&distance)).count(), rolls.into(), "{distance}");
        }
    }
}
