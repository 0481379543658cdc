//! What a rule set makes of the board, worked out once for many positions.

use std::sync::LazyLock;

use ludo_rules::{Board, Card, Colour, Effect, Place, RuleSet, Square};

use super::{CLASSIC, GOAL, LANE, SQUARES, START, hands::effect_index, inputs::MOST_PLACES};

/// The classic track's squares, and then each colour's lane. Cards are played on no other board.
const CELLS: usize = 52 + 4 * 5;

/// For each distance and each cell, the cells that are no further from it.
static WITHIN: LazyLock<[[u128; CELLS]; CLASSIC.side() as usize]> = LazyLock::new(|| {
    let places = Colour::ALL.into_iter().flat_map(|colour| CLASSIC.places().map(move |place| (colour, place)));
    let cells: Vec<_> =
        places.filter_map(|(c, place)| Some((cell_index(c, place)?, CLASSIC.cell(c, place)?))).collect();
    let mut within = [[0; CELLS]; CLASSIC.side() as usize];
    for &(index, cell) in &cells {
        for &(other_index, other) in &cells {
            within[cell.distance(other).into()..].iter_mut().for_each(|masks| masks[index] |= 1 << other_index);
        }
    }
    within
});

/// For each cell, the squares from which a hop ends on it or goes over it.
static HOPS: LazyLock<[u64; CELLS]> = LazyLock::new(|| {
    let mut hops = [0; CELLS];
    for (square, (owner, lane, across)) in
        CLASSIC.squares().filter_map(|square| Some((square, CLASSIC.beside_lane(square)?)))
    {
        for index in [lane, across.into()].into_iter().filter_map(|place| cell_index(owner, place)) {
            hops[index] |= 1 << square.number();
        }
    }
    hops
});

/// Without backward rolls and with them: for each square, those that are one throw from it.
static THROWS: LazyLock<[[u64; SQUARES as usize]; 2]> = LazyLock::new(|| {
    let reach = |from: usize, steps: u8| 1 << ((from as u8 + steps) % SQUARES);
    let mask =
        |from, back: u64| (1..=6).fold(0, |mask, pips| mask | reach(from, pips) | (back * reach(from, SQUARES - pips)));
    [0, 1].map(|back| std::array::from_fn(|from| mask(from, back)))
});

/// A number below 72 for the cell of a piece that is out. A square's is its own.
#[inline(always)]
pub(super) fn cell_index(colour: Colour, place: Place) -> Option<usize> {
    match place.lane_step() {
        Some(step) => Some(usize::from(SQUARES + step - 1) + 5 * colour.index()),
        None => place.square().map(|square| square.number().into()),
    }
}

/// A rule set, as the network's inputs need it. Of cards with one effect, the strongest counts.
pub(crate) struct RuleLookup<'a> {
    pub rules: &'a RuleSet,
    pub(super) board: Board,
    /// For each place on a seat's own way, the nearest on the classic board.
    pub(super) on_classic: [u8; MOST_PLACES],
    pub(super) composed: Vec<Card>,
    /// Each other kind of card in the deck, and its effect's number.
    pub(super) kinds: Vec<(Card, usize)>,
    /// For each square, the one on which a move must land in order to end there.
    pub(super) landing: [Square; MOST_PLACES],
    /// The distances that a boosted throw moves, as bits from 1 up.
    pub(super) boosted: u64,
    pub(super) rocket: u8,
    pub(super) arrests: &'static [u128; CELLS],
    pub(super) bombs: &'static [u128; CELLS],
    pub(super) hops: &'static [u64; CELLS],
    pub(super) throws: &'static [u64; SQUARES as usize],
}

impl<'a> RuleLookup<'a> {
    pub fn new(rules: &'a RuleSet) -> Self {
        let options = rules.options();
        let kinds: Vec<_> =
            rules.deck().kinds().filter_map(|card| Some((card, effect_index(rules.effect(card))?))).collect();
        let mut boost = 1;
        let mut rocket = 0;
        let mut arrest = 0;
        let mut bomb = 0;
        for &(card, _) in &kinds {
            match rules.effect(card) {
                Effect::Speedboost { factor } => boost = boost.max(factor),
                Effect::Rocket { distance } => rocket = rocket.max(distance),
                Effect::Arrest { reach } => arrest = arrest.max(reach),
                Effect::Bomb { reach } => bomb = bomb.max(reach),
                _ => {}
            }
        }
        let board = rules.board();
        let mut landing = [board.start(Colour::Red); MOST_PLACES];
        board.squares().for_each(|square| landing[usize::from(square.number())] = square);
        options.jumps.iter().for_each(|&(from, to)| landing[usize::from(to.number())] = from);
        Self {
            rules,
            board,
            on_classic: std::array::from_fn(|place| on_classic(board, place as u8)),
            composed: rules.deck().kinds().filter(|&card| effect_index(rules.effect(card)).is_none()).collect(),
            kinds,
            landing,
            boosted: (1..=6).fold(0, |mask, pips| mask | 1 << (pips * boost - 1)),
            rocket,
            arrests: &WITHIN[usize::from(arrest)],
            bombs: &WITHIN[usize::from(bomb)],
            hops: &HOPS,
            throws: &THROWS[usize::from(options.backward_rolls)],
        }
    }
}

/// The track is stretched to the classic length, and the lane is counted from its end.
fn on_classic(board: Board, place: u8) -> u8 {
    let lane = START + board.track_length();
    let gate = board.gate_progress();
    match place {
        _ if place < START => place,
        _ if place <= START + gate => {
            START + (u16::from(place - START) * u16::from(CLASSIC.gate_progress()) / u16::from(gate)) as u8
        }
        _ if place < lane => LANE - 1,
        _ => GOAL - (lane + board.lane_length()).saturating_sub(place).min(GOAL - LANE),
    }
}
