//! What a rule set makes of the board, worked out once for many positions.

use std::sync::LazyLock;

use ludo_rules::{Board, Card, Choose, Colour, Effect, Place, RuleSet, Square};

use super::{CLASSIC, GOAL, LANE, START, hands::effect_index};

/// The places of the largest board: home, track, lane and goal.
const PLACES: usize = 8 + 120 + 9 + 1;
/// The track's squares and then each colour's lane, on the largest board that cards are played on.
const CELLS: usize = (CLASSIC.section_length() + CLASSIC.lane_length()) as usize * Colour::COUNT;

/// For each cell, a set of cells.
type CellMasks = [u128; CELLS];

/// What reaches what on a board that cards are played on.
struct CardBoard {
    /// For each distance, the cells that are no further away.
    within: Vec<CellMasks>,
    /// The squares from which a hop ends on a cell or goes over it.
    hops: CellMasks,
    /// Without backward rolls and with them, the squares that are one throw away.
    throws: [CellMasks; 2],
}

static CARD_BOARDS: LazyLock<Vec<CardBoard>> =
    LazyLock::new(|| Board::ARMS.map(|arms| CardBoard::new(CLASSIC.with_arms(arms))).collect());

impl CardBoard {
    fn new(board: Board) -> Self {
        let places = board.colours().iter().flat_map(|colour| board.places().map(move |place| (colour, place)));
        let mut cells: Vec<_> =
            places.filter_map(|(c, place)| Some((cell_index(board, c, place)?, board.cell(c, place)?))).collect();
        cells.sort_by_key(|&(index, _)| index);
        cells.dedup();
        let mut within = vec![[0; CELLS]; usize::from(Choose::ANYWHERE) + 1];
        for &(index, cell) in &cells {
            for &(other_index, other) in &cells {
                within[board.distance(cell, other).into()..]
                    .iter_mut()
                    .for_each(|masks| masks[index] |= 1 << other_index);
            }
        }
        let mut hops = [0; CELLS];
        let mut throws = [[0; CELLS]; 2];
        for square in board.squares() {
            let within_throw = |steps: fn(Board, u8) -> u8| {
                (1..=6).fold(0, |mask, pips| mask | 1 << board.ahead(square, steps(board, pips)).number())
            };
            let forward: u128 = within_throw(|_, pips| pips);
            throws[0][usize::from(square.number())] = forward;
            throws[1][usize::from(square.number())] = forward | within_throw(|board, pips| board.track_length() - pips);
            let Some((owner, lane, across)) = board.beside_lane(square) else { continue };
            for index in [lane, across.into()].into_iter().filter_map(|place| cell_index(board, owner, place)) {
                hops[index] |= 1 << square.number();
            }
        }
        Self { within, hops, throws }
    }
}

/// A number below [`CELLS`] for the cell of a piece that is out. A square's is its own.
#[inline(always)]
pub(super) fn cell_index(board: Board, colour: Colour, place: Place) -> Option<usize> {
    match place.lane_step() {
        Some(step) => {
            Some(usize::from(board.track_length() + step - 1) + usize::from(CLASSIC.lane_length()) * colour.index())
        }
        None => place.square().map(|square| square.number().into()),
    }
}

/// A rule set, as the network's inputs need it. Of cards with one effect, the strongest counts.
pub(crate) struct RuleLookup<'a> {
    pub rules: &'a RuleSet,
    pub(super) board: Board,
    /// For each place on a seat's own way, the nearest on the classic board.
    pub(super) on_classic: [u8; PLACES],
    /// Whether the network has an input for each place of this board, beside those for the classic one.
    pub(super) tells_exact_places: bool,
    pub(super) composed: Vec<Card>,
    /// Each other kind of card in the deck, and its effect's number.
    pub(super) kinds: Vec<(Card, usize)>,
    /// For each square, the one on which a move must land in order to end there.
    pub(super) landing: [Square; PLACES],
    /// The distances that a boosted throw moves, as bits from 1 up.
    pub(super) boosted: u64,
    pub(super) rocket: u8,
    pub(super) arrests: &'static CellMasks,
    pub(super) bombs: &'static CellMasks,
    pub(super) hops: &'static CellMasks,
    pub(super) throws: &'static CellMasks,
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
        let mut landing = [board.start(Colour::Red); PLACES];
        board.squares().for_each(|square| landing[usize::from(square.number())] = square);
        options.jumps.iter().for_each(|&(from, to)| landing[usize::from(to.number())] = from);
        let card_board = &CARD_BOARDS[usize::from(board.arms() - Board::USUAL_ARMS)];
        Self {
            rules,
            tells_exact_places: board != CLASSIC && board.arms() == Board::USUAL_ARMS,
            board,
            on_classic: std::array::from_fn(|place| on_classic(board, place as u8)),
            composed: rules.deck().kinds().filter(|&card| effect_index(rules.effect(card)).is_none()).collect(),
            kinds,
            landing,
            boosted: (1..=6).fold(0, |mask, pips| mask | 1 << (pips * boost - 1)),
            rocket,
            arrests: &card_board.within[usize::from(arrest)],
            bombs: &card_board.within[usize::from(bomb)],
            hops: &card_board.hops,
            throws: &card_board.throws[usize::from(options.backward_rolls)],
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
