//! Who can hit whom: the pieces within each kind of reach of each colour.

use ludo_rules::{Colour, PerColour, Place, Square, Table};

use super::{
    Board, CLASSIC, SQUARES,
    board::cell_index,
    hands::{self, Hands},
    inputs::{EXPOSED, Inputs, PREY},
};

/// A way in which one colour bears on another's piece.
#[derive(Clone, Copy)]
enum Reach {
    /// Up to 24 squares behind it.
    Near,
    /// Further behind it.
    Far,
    /// At home, with a start square that it has yet to pass.
    Ambush,
    /// One throw behind it.
    Direct,
    /// A 6 and one more throw behind it.
    AfterSix,
    /// At home, while it stands on the start square.
    Entry,
    /// One throw behind it, where it is protected.
    Thwarted,
    /// One backward throw ahead of it.
    Back,
    Boost,
    SixCard,
    Rocket,
    Arrest,
    Bomb,
    Hop,
    Shoulder,
    /// Two backward throws ahead of it.
    FarBack,
}

pub(super) const REACHES: usize = 16;
/// The reaches up to here are too long for it to matter who moves first.
const SLOW: usize = Reach::Direct as usize;
/// The reaches up to here exist without cards and backward rolls.
const PLAIN: usize = Reach::Back as usize;
/// The reaches that need a card.
const NEEDS: [(Reach, usize); 7] = [
    (Reach::Boost, hands::SPEEDBOOST),
    (Reach::SixCard, hands::SIX),
    (Reach::Rocket, hands::ROCKET),
    (Reach::Arrest, hands::ARREST),
    (Reach::Bomb, hands::BOMB),
    (Reach::Hop, hands::HOP),
    (Reach::Shoulder, hands::SHOULDER),
];

/// The distances of one throw, as bits from 1 up.
const THROW: u64 = 0b11_1111;
const TRACK: u64 = (1 << SQUARES) - 1;

type ByReach = [f32; REACHES];

/// One colour's pieces as sets of bits.
#[derive(Clone, Copy, Default)]
struct Force {
    /// The free pieces on the track, by progress.
    track: u64,
    /// The same with the lane.
    out: u64,
    /// The free pieces on the track, by square.
    squares: u64,
    /// The cells of all that are out.
    cells: u128,
    can_enter: bool,
}

/// What is at stake for each colour. The first index is 1 where the victim moves before the hunter.
#[derive(Default)]
pub(super) struct Threats {
    /// The worth of its pieces that are within reach.
    exposed: PerColour<[ByReach; 2]>,
    /// The same, times the share of the track that they have left.
    exposed_ahead: PerColour<[ByReach; 2]>,
    /// The worth of the pieces within its reach.
    prey: PerColour<[ByReach; 2]>,
    reaches: usize,
}

impl Threats {
    #[inline(always)]
    pub fn new(board: &Board, table: &Table, hands: &Hands) -> Self {
        let is_plain = board.kinds.is_empty() && !board.rules.options().backward_rolls;
        let mut threats = Self { reaches: if is_plain { PLAIN } else { REACHES }, ..Self::default() };
        let racers = table.racers();
        let wait = |colour: Colour| (colour.index() + 4 - table.turn().index()) % 4;
        for hunter in racers.iter() {
            let force = Force::new(table, hunter);
            let mut weights = [1.0; REACHES];
            (weights[Reach::Near as usize], weights[Reach::Far as usize]) = (0.5, 0.25);
            NEEDS.iter().for_each(|&(reach, effect)| weights[reach as usize] = 2.0 * hands.holds(hunter, effect));
            for victim in racers.without(hunter).iter() {
                let (mut worth, mut ahead) = ([0.0; REACHES], [0.0; REACHES]);
                for piece in table.pieces(victim).iter() {
                    let Some(cell) = cell_index(victim, piece.place) else { continue };
                    let mut counts = [0; REACHES];
                    if let Some(square) = piece.place.square() {
                        force.reach_on_track(board, table, hunter, victim, square, &mut counts);
                    }
                    if !is_plain {
                        force.reach_by_cell(board, cell, &mut counts);
                    }
                    let progress = f32::from(CLASSIC.progress(victim, piece.place).unwrap_or(0)) / 56.0;
                    for reach in 0..REACHES {
                        let stake = f32::from(counts[reach]) * (0.25 + progress);
                        worth[reach] += stake;
                        ahead[reach] += stake * (1.0 - progress);
                    }
                }
                let can_flee = wait(victim) < wait(hunter);
                for (order, share) in [!can_flee, can_flee].map(f32::from).into_iter().enumerate() {
                    for reach in 0..REACHES {
                        let weight = weights[reach] * if reach < SLOW { f32::from(order == 0) } else { share };
                        threats.exposed[victim][order][reach] += weight * worth[reach];
                        threats.exposed_ahead[victim][order][reach] += weight * ahead[reach];
                        threats.prey[hunter][order][reach] += weight * worth[reach];
                    }
                }
            }
        }
        threats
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
    }
}

impl Force {
    #[inline(always)]
    fn new(table: &Table, colour: Colour) -> Self {
        let mut force = Self::default();
        for piece in table.pieces(colour).iter() {
            let (place, is_free) = (piece.place, piece.is_free());
            force.can_enter |= is_free && place.is_home() && place != Place::PRISON;
            let (Some(cell), Some(progress)) = (cell_index(colour, place), CLASSIC.progress(colour, place)) else {
                continue;
            };
            force.cells |= 1 << cell;
            force.out |= u64::from(is_free) << progress;
            if is_free && place.square().is_some() {
                force.track |= 1 << progress;
                force.squares |= 1 << cell;
            }
        }
        force
    }

    /// Counts the ways in which `hunter`, whose force this is, bears on a piece of `victim` on `square`.
    #[inline(always)]
    fn reach_on_track(
        &self,
        board: &Board,
        table: &Table,
        hunter: Colour,
        victim: Colour,
        square: Square,
        counts: &mut [u8; REACHES],
    ) {
        let options = board.rules.options();
        let at = CLASSIC.steps(CLASSIC.start(hunter), board.landing[usize::from(square.number())]);
        // The top bit of `behind` and the bottom bit of `ahead` are one step from the victim.
        let own_way = (self.track << 1) << (63 - at);
        let behind = match options.new_lap {
            true => own_way | (self.track << 12) >> at,
            false if at > CLASSIC.gate_progress() => 0,
            false => own_way,
        };
        let ahead = if options.backward_rolls { self.out >> (at + 1) } else { 0 };
        let count = |pieces: u64, distances: u64| (pieces & distances).count_ones() as u8;
        let count_behind = |distances: u64| count(behind, distances.reverse_bits());

        let is_open = u8::from(!table.is_protected(board.rules, victim, square));
        let can_enter = u8::from(self.can_enter);
        let entry = can_enter
            * u8::from(square == CLASSIC.start(hunter) && !table.is_protected_from_entry(board.rules, victim, square));
        let has_yet_to_pass =
            CLASSIC.steps(CLASSIC.start(victim), square) < CLASSIC.steps(CLASSIC.start(victim), CLASSIC.start(hunter));

        counts[Reach::Near as usize] = count_behind(0xFFF << 12);
        counts[Reach::Far as usize] = count_behind(TRACK >> 24 << 24);
        counts[Reach::Ambush as usize] = can_enter * u8::from(has_yet_to_pass);
        counts[Reach::Direct as usize] = is_open * count_behind(THROW);
        counts[Reach::AfterSix as usize] = count_behind(THROW << 6) + can_enter * u8::from((1..=6).contains(&at));
        counts[Reach::Entry as usize] = entry;
        counts[Reach::Thwarted as usize] = (1 - is_open) * count_behind(THROW);
        counts[Reach::Back as usize] = is_open * count(ahead, THROW);
        counts[Reach::FarBack as usize] = count(ahead, THROW << 6);
        if !board.kinds.is_empty() {
            let launch = CLASSIC.ahead(square, SQUARES - board.rocket);
            counts[Reach::Boost as usize] = is_open * (count_behind(board.boosted) + count(ahead, board.boosted));
            counts[Reach::SixCard as usize] = is_open * (count_behind(1 << 5) + count(ahead, 1 << 5)) + entry;
            counts[Reach::Rocket as usize] = count(self.squares, 1 << launch.number());
        }
    }

    /// Marks the cards that reach a piece on `cell` from where this force stands.
    #[inline(always)]
    fn reach_by_cell(&self, board: &Board, cell: usize, counts: &mut [u8; REACHES]) {
        let is_beside = self.squares & board.hops[cell] != 0;
        counts[Reach::Arrest as usize] = u8::from(self.cells & board.arrests[cell] != 0);
        counts[Reach::Bomb as usize] = u8::from(self.cells & board.bombs[cell] != 0);
        counts[Reach::Hop as usize] = u8::from(is_beside);
        counts[Reach::Shoulder as usize] = u8::from(is_beside && cell >= SQUARES.into());
    }
}
