//! How likely a piece is to be sent home soon, as far as the board shows it.

use ludo_rules::{Colour, Face, Place, RuleSet, Square, Table, ThirdSix};

const ONE_FACE: f32 = 1.0 / 6.0;
/// A rival who could capture by rolling backward does not always try.
const TRIES_BACKWARD: f32 = 0.5;

/// The rough chance that `colour`'s pieces on `place`, which are out, go home within a round.
pub(super) fn risk(rules: &RuleSet, table: &Table, colour: Colour, place: Place) -> f32 {
    let captured = place.square().map_or(0.0, |square| risk_of_capture(rules, table, colour, square));
    let punished = match table.sixes(colour) {
        _ if rules.options().third_six != ThirdSix::SendsHome => 0.0,
        0 => 0.0,
        1 => ONE_FACE * ONE_FACE,
        _ => ONE_FACE,
    };
    (captured + punished).min(1.0)
}

fn risk_of_capture(rules: &RuleSet, table: &Table, colour: Colour, square: Square) -> f32 {
    let is_protected = table.is_protected(rules, colour, square);
    let mut faces = 0.0;
    for rival in table.racers().without(colour).iter() {
        let can_enter = || table.pieces(rival).iter().any(|piece| piece.is_free() && piece.place.is_home());
        if square == rival.start() && !table.is_protected_from_entry(rules, colour, square) && can_enter() {
            faces += rules.options().entry_faces.len() as f32;
        }
        if !is_protected {
            faces += landings(rules, square).map(|landing| faces_to(rules, table, rival, landing)).sum::<f32>();
        }
    }
    faces * ONE_FACE
}

/// The squares on which a move must land in order to end on `square`.
fn landings(rules: &RuleSet, square: Square) -> impl Iterator<Item = Square> {
    let jumps = &rules.options().jumps;
    let direct = jumps.iter().all(|&(from, _)| from != square).then_some(square);
    jumps.iter().filter(move |&&(_, to)| to == square).map(|&(from, _)| from).chain(direct)
}

/// How many faces land one of `rival`'s pieces that are on the track on `square`.
fn faces_to(rules: &RuleSet, table: &Table, rival: Colour, square: Square) -> f32 {
    let target = rival.start().steps_to(square);
    let is_one_throw = |from: u8, to: u8| to.checked_sub(from).and_then(Face::new).is_some();
    let (mut faces, mut previous) = (0.0, None);
    for piece in table.pieces(rival).iter().filter(|piece| piece.is_free()) {
        let Some(from) = piece.place.square().filter(|&from| previous != Some(from)) else { continue };
        previous = Some(from);
        let progress = rival.start().steps_to(from);
        if target <= Place::GATE_PROGRESS && is_one_throw(progress, target) {
            faces += 1.0;
        } else if rules.options().backward_rolls && is_one_throw(target, progress) {
            faces += TRIES_BACKWARD;
        }
    }
    faces
}
