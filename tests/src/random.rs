//! Seeded randomness: positions and games.

use ludo_rules::{Action, Colour, ColourSet, Game, Piece, Pieces, Position, RuleSet};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The generator of all random tests.
pub type Random = Xoshiro256PlusPlus;

/// One generator for each case of a test: `usual` of them, times the environment's `LUDO_TEST_SCALE`.
pub fn cases(usual: u64) -> impl Iterator<Item = Random> {
    let scale = std::env::var("LUDO_TEST_SCALE").map_or(1, |text| text.parse().expect("LUDO_TEST_SCALE is a number"));
    (0..usual * scale).map(Random::seed_from_u64)
}

/// A position that `rules` can hold, with its pieces close enough to meet.
pub fn position(rules: &RuleSet, random: &mut Random) -> Position {
    let count = random.random_range(rules.fewest_players()..=4);
    let seats: ColourSet = Colour::ALL.sample(random, count).copied().collect();
    let mut position = Position::start(rules, seats);
    position.turn = seats.iter().choose(random).unwrap();
    for _ in 0..random.random_range(0..120) {
        let changed = change(rules, position, random);
        if Game::from_position(rules, &changed).is_ok() {
            position = changed;
        }
    }
    position
}

fn change(rules: &RuleSet, mut position: Position, random: &mut Random) -> Position {
    let board = rules.board();
    let [colour, other] = [(); 2].map(|()| position.seats.iter().choose(random).unwrap());
    let mut pieces: Vec<_> = position.pieces[colour].iter().collect();
    let piece = &mut pieces[random.random_range(0..4)];
    let neighbour = position.pieces[other].iter().choose(random).unwrap().place;
    match (random.random_range(0..10), rules.deck().iter().choose(random)) {
        (0 | 1, _) => *piece = Piece::free(board.places().choose(random).unwrap()),
        (2, _) => {
            *piece = Piece::free(board.at_progress(colour, board.end_progress() - 11 + random.random_range(0..15)))
        }
        (3, _) => {
            piece.place = neighbour.square().map_or(neighbour, |at| board.ahead(at, random.random_range(0..4)).into())
        }
        (4, _) => piece.stuck = random.random_range(0..8u8).saturating_sub(4),
        (5, _) => position.sixes[colour] = random.random_range(0..3),
        (6 | 7, Some(card)) => position.hands[colour].add(card),
        (_, Some(card)) => (0..random.random_range(1..=4)).for_each(|_| position.discard.add(card)),
        (6, None) => position.captured = position.captured.with(colour),
        (7, None) if rules.options().teams => {
            pieces = (0..4)
                .map(|back| {
                    Piece::free(board.at_progress(colour, board.end_progress() - back * u8::from(!board.has_goal())))
                })
                .collect();
            position.finished.push(colour);
        }
        (_, None) => {}
    }
    position.pieces[colour] = Pieces::new(pieces.try_into().unwrap());
    position
}

/// One of the game's choices, until it is over.
pub fn action(rules: &RuleSet, game: &Game, random: &mut Random) -> Option<Action> {
    game.actions(rules).choose(random).copied()
}
