//! Made-up positions late in a game, which ordinary games reach too seldom for a network to learn them.

use ludo_rules::{Colour, ColourSet, Game, Piece, Pieces, Place, RuleSet};
use rand_xoshiro::rand_core::Rng;

use crate::dice::below;

/// A game in which pieces and cards are strewn at random, unless the rules cannot hold what comes of that.
pub(super) fn position(rules: &RuleSet, seats: ColourSet, rng: &mut impl Rng) -> Option<Game> {
    let mut pick = |count| below(count, rng.next_u64());
    let mut position = Game::new(rules, seats).ok()?.position();
    let mut deck = rules.face_down(&rules.deck());
    for colour in seats.iter() {
        position.pieces[colour] = strewn_pieces(rules, colour, position.pieces[colour], &mut pick);
        for _ in 0..pick(usize::from(rules.options().hand_limit)) {
            let Some(card) = deck.iter().nth(pick(deck.len().max(1))) else { break };
            deck.remove(card);
            position.hands[colour].add(card);
        }
    }
    position.captured = seats;
    position.turn = seats.iter().nth(pick(seats.len())).unwrap_or(Colour::Red);
    Game::from_position(rules, &position).ok()
}

/// Pieces of which some have arrived, and the others stand anywhere. `pick` gives a random number below its argument.
fn strewn_pieces(rules: &RuleSet, colour: Colour, at_start: Pieces, pick: &mut impl FnMut(usize) -> usize) -> Pieces {
    let board = rules.board();
    let options = rules.options();
    let end = board.end_progress();
    let needed = usize::from(options.pieces_to_finish);
    let mut homes = at_start.places().filter(|place| place.is_home());
    let mut next_home = || homes.next().unwrap_or(Place::YARD);

    let arrived = pick(needed).max(pick(needed));
    let mut places = vec![Place::YARD; options.pieces.into()];
    for index in 0..places.len() {
        places[index] = match pick(8) {
            _ if index < arrived => board.at_progress(colour, end - u8::from(!board.has_goal()) * index as u8),
            0 => next_home(),
            1..=3 if options.towers_move && index > arrived => places[index - 1],
            _ => board.at_progress(colour, pick(end.into()) as u8),
        };
    }
    // Most games with cards are decided round one tower that is nearly there.
    if rules.has_cards() && options.towers_move && pick(3) == 0 {
        let tower = board.at_progress(colour, end - 1 - pick(end.into()).min(pick(12)) as u8);
        let arrived = pick(needed).min(pick(needed));
        places[..arrived].fill(board.at_progress(colour, end));
        places[arrived..needed].fill(tower);
    } else if rules.has_cards() && pick(2) == 0 {
        places[..arrived].fill_with(next_home);
    }
    places.into_iter().map(Piece::free).collect()
}
