//! Who can hit whom: the pieces within each kind of reach of each colour.

use ludo_rules::{Colour, PerColour, Place, Square, Table};

use super::{
    Board, SQUARES,
    board::cell_index,
    finish::{Bearing, Finish},
    hands::{self, Hands},
    inputs::{EXPOSED, Inputs, LURKING, PREY, URGENT},
    own_place,
};
use crate::sides::rivals;

/// A way in which one colour bears on another's piece.
#[derive(Clone, Copy)]
pub(super) enum Reach {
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
pub(super) const NEEDS: [(Reach, usize); 7] = [
    (Reach::Boost, hands::SPEEDBOOST),
    (Reach::SixCard, hands::SIX),
    (Reach::Rocket, hands::ROCKET),
    (Reach::Arrest, hands::ARREST),
    (Reach::Bomb, hands::BOMB),
    (Reach::Hop, hands::HOP),
    (Reach::Shoulder, hands::SHOULDER),
];

/// The cards that could hit after one more throw; and a bomb that could hit now, and cost its player little.
pub(super) const LURKERS: [usize; LURKS] = [hands::ARREST, hands::BOMB, hands::HOP, hands::SHOULDER, hands::BOMB];
pub(super) const LURKS: usize = 5;
/// A lone piece that has come no further than this is cheap to lose.
const CHEAP: u8 = 16;

/// The distances of one throw, as bits from 1 up.
const THROW: u64 = 0b11_1111;
const TRACK: u64 = (1 << SQUARES) - 1;

type ByReach = [f32; REACHES];

/// One colour's pieces as sets of bits.
#[derive(Clone, Copy, Default)]
struct Force {
    /// The free pieces on the track, by progress.
    track: u128,
    /// The same with the lane.
    out: u128,
    /// The free pieces on the track, by square.
    squares: u64,
    /// The cells of all that are out.
    cells: u128,
    /// The cells of those that are cheap to lose.
    cheap: u128,
    /// The squares that one throw can take a piece to.
    throw: u64,
    can_enter: bool,
}

/// A piece that is out, with what all its hunters need to know of it.
#[derive(Clone, Copy)]
struct Quarry {
    owner: Colour,
    place: Place,
    /// From 0 on its start square to 1 in the goal.
    progress: f32,
    is_open: bool,
    /// What a hit would do to its owner's finish. A tower's is in its first piece.
    decides: f32,
    /// It stands where the one before it does.
    is_stacked: bool,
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
    /// The same, by how far their owners have come. With cards [`Finish`] tells this better.
    urgent: Option<PerColour<ByReach>>,
    /// The worth of its pieces that others lie in wait for, and of those that it does.
    lurking: PerColour<[[f32; LURKS]; 2]>,
    reaches: usize,
}

impl Threats {
    #[inline(always)]
    pub fn new(
        board: &Board,
        table: &Table,
        hands: &Hands,
        progress: PerColour<f32>,
        finish: &mut Option<Finish>,
    ) -> Self {
        let has_cards = board.rules.has_cards();
        let is_plain = !has_cards && !board.rules.options().backward_rolls;
        let urgent = (!has_cards).then(PerColour::default);
        let mut threats = Self { reaches: if is_plain { PLAIN } else { REACHES }, urgent, ..Self::default() };
        let wait = |colour: Colour| (colour.index() + 4 - table.turn().index()) % 4;
        let mut quarries = PerColour([[None; 4]; 4]);
        for victim in table.racers().iter() {
            let mut last = None;
            for (quarry, piece) in quarries[victim].iter_mut().zip(table.pieces(victim).iter()) {
                let is_stacked = last.replace(piece.place) == Some(piece.place);
                *quarry = Quarry::new(board, table, victim, piece.place, finish.as_ref(), is_stacked);
            }
        }
        for hunter in table.racers().iter() {
            let force = Force::new(board, table, hunter);
            let mut weights = [1.0; REACHES];
            (weights[Reach::Near as usize], weights[Reach::Far as usize]) = (0.5, 0.25);
            NEEDS.iter().for_each(|&(reach, effect)| weights[reach as usize] = 2.0 * hands.holds(hunter, effect));
            let lurkers = LURKERS.map(|effect| hands.holds(hunter, effect));
            for victim in rivals(table, hunter).iter() {
                let (mut worth, mut ahead, mut lurks) = ([0.0; REACHES], [0.0; REACHES], [0.0; LURKS]);
                let (can_flee, mut counts, mut lurk_counts) = (wait(victim) < wait(hunter), [0; REACHES], [0.0; LURKS]);
                for quarry in quarries[victim].iter().flatten() {
                    if !quarry.is_stacked {
                        (counts, lurk_counts) = force.bearing(board, table, hunter, quarry);
                    }
                    if let Some(finish) = finish.as_mut().filter(|_| quarry.decides > 0.0) {
                        let bearing = Bearing { hunter, victim, can_flee, reaches: &counts, lurks: &lurk_counts };
                        finish.note(hands, &weights, &bearing, quarry.decides);
                    }
                    let stake = 0.25 + quarry.progress;
                    (0..LURKS).for_each(|lurk| lurks[lurk] += lurk_counts[lurk] * stake);
                    for reach in 0..REACHES {
                        let stake = f32::from(counts[reach]) * stake;
                        worth[reach] += stake;
                        ahead[reach] += stake * (1.0 - quarry.progress);
                    }
                }
                for (order, share) in [!can_flee, can_flee].map(f32::from).into_iter().enumerate() {
                    for reach in 0..REACHES {
                        let weight = weights[reach] * if reach < SLOW { f32::from(order == 0) } else { share };
                        threats.exposed[victim][order][reach] += weight * worth[reach];
                        threats.exposed_ahead[victim][order][reach] += weight * ahead[reach];
                        threats.prey[hunter][order][reach] += weight * worth[reach];
                    }
                }
                if let Some(urgent) = &mut threats.urgent {
                    let urgency = 0.25 * progress[victim] * progress[victim];
                    (0..REACHES).for_each(|reach| urgent[hunter][reach] += urgency * weights[reach] * worth[reach]);
                }
                for lurk in 0..LURKS {
                    threats.lurking[victim][0][lurk] += lurkers[lurk] * lurks[lurk];
                    threats.lurking[hunter][1][lurk] += lurkers[lurk] * lurks[lurk];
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
        if let Some(urgent) = &self.urgent {
            (0..self.reaches).for_each(|reach| inputs.add(URGENT, reach, urgent[seat][reach]));
        }
        if self.reaches > PLAIN {
            for (index, &worth) in self.lurking[seat].as_flattened().iter().enumerate() {
                inputs.add(LURKING, index, worth);
            }
        }
    }
}

impl Quarry {
    #[inline(always)]
    fn new(
        board: &Board,
        table: &Table,
        owner: Colour,
        place: Place,
        finish: Option<&Finish>,
        is_stacked: bool,
    ) -> Option<Self> {
        let progress = board.track.progress(owner, place).filter(|_| place.is_out())?;
        let is_open = place.square().is_some_and(|square| !table.is_protected(board.rules, owner, square));
        let decides = finish.filter(|_| !is_stacked).map_or(0.0, |it| it.stake(owner, own_place(table, owner, place)));
        let progress = f32::from(progress) / f32::from(board.track.end_progress());
        Some(Self { owner, place, progress, is_open, decides, is_stacked })
    }
}

impl Force {
    #[inline(always)]
    fn new(board: &Board, table: &Table, colour: Colour) -> Self {
        let (mut force, pieces) = (Self::default(), table.pieces(colour));
        for piece in pieces.iter() {
            let (place, is_free) = (piece.place, piece.is_free());
            force.can_enter |= is_free && place.is_home() && place != Place::PRISON;
            let Some(progress) = board.track.progress(colour, place).filter(|_| place.is_out()) else { continue };
            let can_hunt = is_free && place.square().is_some();
            force.out |= u128::from(is_free) << progress;
            force.track |= u128::from(can_hunt) << progress;
            if let Some(cell) = cell_index(colour, place).filter(|_| board.rules.has_cards()) {
                force.cells |= 1 << cell;
                force.cheap |= u128::from(progress <= CHEAP && pieces.count_at(place) == 1) << cell;
                if can_hunt {
                    force.squares |= 1 << cell;
                    force.throw |= board.throws[cell];
                }
            }
        }
        force
    }

    /// Counts the ways in which `hunter`, whose force this is, bears on `quarry`: by each reach, and by lurking.
    #[inline(always)]
    fn bearing(&self, board: &Board, table: &Table, hunter: Colour, quarry: &Quarry) -> ([u8; REACHES], [f32; LURKS]) {
        let (mut counts, mut lurks) = ([0; REACHES], [0.0; LURKS]);
        if let Some(square) = quarry.place.square() {
            self.reach_on_track(board, table, hunter, quarry, square, &mut counts);
        }
        if let Some(cell) = cell_index(quarry.owner, quarry.place).filter(|_| board.rules.has_cards()) {
            self.reach_by_cell(board, cell, &mut counts);
            lurks = self.lurks(board, cell);
        }
        (counts, lurks)
    }

    /// Counts the reaches along the track to `quarry`, which is on `square`.
    #[inline(always)]
    fn reach_on_track(
        &self,
        board: &Board,
        table: &Table,
        hunter: Colour,
        quarry: &Quarry,
        square: Square,
        counts: &mut [u8; REACHES],
    ) {
        let (options, track, victim) = (board.rules.options(), board.track, quarry.owner);
        let at = track.steps(track.start(hunter), board.landing[usize::from(square.number())]);
        // The top bit of `behind` and the bottom bit of `ahead` are one step from the victim.
        let own_way = (self.track << 1) << (127 - at);
        let behind = match options.new_lap || !table.is_lane_open(board.rules, hunter) {
            true => own_way | (self.track << (128 - track.track_length())) >> at,
            false if at > track.gate_progress() => 0,
            false => own_way,
        };
        let behind = (behind >> 64) as u64;
        let ahead = if options.backward_rolls { (self.out >> (at + 1)) as u64 } else { 0 };
        let count = |pieces: u64, distances: u64| (pieces & distances).count_ones() as u8;
        let count_behind = |distances: u64| count(behind, distances.reverse_bits());

        let is_open = u8::from(quarry.is_open);
        let can_enter = u8::from(self.can_enter);
        let entry = can_enter
            * u8::from(square == track.start(hunter) && !table.is_protected_from_entry(board.rules, victim, square));
        let has_yet_to_pass =
            track.steps(track.start(victim), square) < track.steps(track.start(victim), track.start(hunter));

        counts[Reach::Near as usize] = count_behind(0xFFF << 12);
        counts[Reach::Far as usize] = count_behind(TRACK >> 24 << 24);
        counts[Reach::Ambush as usize] = can_enter * u8::from(has_yet_to_pass);
        counts[Reach::Direct as usize] = is_open * count_behind(THROW);
        counts[Reach::AfterSix as usize] = count_behind(THROW << 6) + can_enter * u8::from((1..=6).contains(&at));
        counts[Reach::Entry as usize] = entry;
        counts[Reach::Thwarted as usize] = (1 - is_open) * count_behind(THROW);
        counts[Reach::Back as usize] = is_open * count(ahead, THROW);
        counts[Reach::FarBack as usize] = count(ahead, THROW << 6);
        if board.rules.has_cards() {
            let launch = track.ahead(square, SQUARES - board.rocket);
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

    /// For each of the [`LURKERS`], roughly its chance to reach a piece on `cell`.
    #[inline(always)]
    fn lurks(&self, board: &Board, cell: usize) -> [f32; LURKS] {
        let faces = |squares: u64| (self.throw & squares).count_ones().min(6) as f32 / 3.0;
        let beside = faces(board.hops[cell]);
        let (arrest, bomb) = (faces(board.arrests[cell] as u64), faces(board.bombs[cell] as u64));
        let is_cheap = self.cheap & board.bombs[cell] != 0;
        [arrest, bomb, beside, beside * f32::from(cell >= SQUARES.into()), 2.0 * f32::from(is_cheap)]
    }
}
