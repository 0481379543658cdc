//! The ways in which one colour's pieces can reach another's, counted with bit masks.

use ludo_rules::{Colour, Pieces, Place, Square, Table};

use super::{RuleLookup, SQUARES, finish_race::FinishRace, hands, own_place, rule_lookup::cell_index};

/// Where a hunter stands, as seen from the piece that it threatens.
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
    /// One throw from it, with a speedboost.
    Boost,
    /// Six squares from it, or at home while it stands on the start square.
    SixCard,
    /// Where a rocket would land on it.
    Rocket,
    /// Near enough to arrest it.
    Arrest,
    /// Near enough to bomb it.
    Bomb,
    /// Where a hop ends on it or goes over it.
    Hop,
    /// Beside it, while it is in its lane.
    Shoulder,
    /// Two backward throws ahead of it.
    FarBack,
}

pub(super) const REACHES: usize = 16;
/// The reaches before this index are so long that it does not matter who moves first.
pub(super) const SLOW: usize = Reach::Direct as usize;
/// The reaches before this index are all that rules without cards and backward rolls have.
pub(super) const PLAIN: usize = Reach::Back as usize;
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

/// The cards with which a hunter *lurks*: four that could hit after one more throw, and last a bomb that could hit now
/// at little cost to its player.
pub(super) const LURKERS: [usize; LURKS] = [hands::ARREST, hands::BOMB, hands::HOP, hands::SHOULDER, hands::BOMB];
pub(super) const LURKS: usize = 5;
/// A lone piece that has come no further than this is cheap to lose.
const CHEAP: u8 = 16;

/// The distances of one throw, as bits from 1 up.
const THROW: u64 = 0b11_1111;
const TRACK: u64 = (1 << SQUARES) - 1;

/// How one colour threatens one piece.
#[derive(Clone, Copy, Default)]
pub(super) struct ReachCounts {
    /// How many of its pieces have each [`Reach`].
    pub reaches: [u8; REACHES],
    /// For each of the [`LURKERS`], roughly the chance that it could hit.
    pub lurks: [f32; LURKS],
}

/// A piece that is out, with what all its hunters need to know of it.
#[derive(Clone, Copy)]
pub(super) struct ExposedPiece {
    owner: Colour,
    place: Place,
    /// From 0 on its start square to 1 in the goal.
    pub progress: f32,
    /// Whether a move that ends on it captures it.
    is_open: bool,
    /// How much a hit would harm its owner's chance to finish. A tower has all of this in its first piece.
    pub finish_stake: f32,
    /// Whether it stands on the same place as the piece before it.
    pub is_stacked: bool,
}

impl ExposedPiece {
    /// Those of `owner`'s pieces that are out, in order.
    #[inline(always)]
    pub fn all(
        lookup: &RuleLookup,
        table: &Table,
        owner: Colour,
        finish: Option<&FinishRace>,
    ) -> [Option<Self>; Pieces::MOST] {
        let mut all = [None; Pieces::MOST];
        let mut previous = None;
        for (exposed, piece) in all.iter_mut().zip(table.pieces(owner).iter()) {
            let is_stacked = previous == Some(piece.place);
            previous = Some(piece.place);
            *exposed = Self::new(lookup, table, owner, piece.place, finish, is_stacked);
        }
        all
    }

    #[inline(always)]
    fn new(
        lookup: &RuleLookup,
        table: &Table,
        owner: Colour,
        place: Place,
        finish: Option<&FinishRace>,
        is_stacked: bool,
    ) -> Option<Self> {
        if !place.is_out() {
            return None;
        }
        let progress = f32::from(lookup.board.progress(owner, place)?) / f32::from(lookup.board.end_progress());
        let is_open = place.square().is_some_and(|square| !table.is_protected(lookup.rules, owner, square));
        let finish_stake = match finish {
            Some(finish) if !is_stacked => {
                finish.stake(owner, lookup.on_classic[usize::from(own_place(table, owner, place))])
            }
            _ => 0.0,
        };
        Some(Self { owner, place, progress, is_open, finish_stake, is_stacked })
    }
}

/// One colour's pieces as sets of bits.
#[derive(Clone, Copy, Default)]
pub(super) struct PieceBits {
    /// The free pieces on the track, by progress.
    track: u128,
    /// The same with the lane.
    out: u128,
    /// The free pieces on the track, by square.
    squares: u128,
    /// The cells of all that are out.
    cells: u128,
    /// The cells of those that are cheap to lose.
    cheap: u128,
    /// The squares that one throw can take a piece to.
    throw: u128,
    can_enter: bool,
}

impl PieceBits {
    #[inline(always)]
    pub fn new(lookup: &RuleLookup, table: &Table, colour: Colour) -> Self {
        let mut bits = Self::default();
        let pieces = table.pieces(colour);
        for piece in pieces.iter() {
            let place = piece.place;
            let is_free = piece.is_free();
            bits.can_enter |= is_free && place.is_home() && place != Place::PRISON;
            if !place.is_out() {
                continue;
            }
            let Some(progress) = lookup.board.progress(colour, place) else { continue };
            let can_hunt = is_free && place.square().is_some();
            bits.out |= u128::from(is_free).unbounded_shl(progress.into());
            bits.track |= u128::from(can_hunt).unbounded_shl(progress.into());
            if lookup.rules.has_cards()
                && let Some(cell) = cell_index(lookup.board, colour, place)
            {
                bits.cells |= 1 << cell;
                bits.cheap |= u128::from(progress <= CHEAP && pieces.count_at(place) == 1) << cell;
                if can_hunt {
                    bits.squares |= 1 << cell;
                    bits.throw |= lookup.throws[cell];
                }
            }
        }
        bits
    }

    /// Counts the ways in which `hunter`, whose pieces these are, threatens `exposed`: by each reach, and by lurking.
    #[inline(always)]
    pub fn threat_to(&self, lookup: &RuleLookup, table: &Table, hunter: Colour, exposed: &ExposedPiece) -> ReachCounts {
        let mut counts = ReachCounts::default();
        if let Some(square) = exposed.place.square() {
            self.reach_on_track(lookup, table, hunter, exposed, square, &mut counts.reaches);
        }
        if lookup.rules.has_cards()
            && let Some(cell) = cell_index(lookup.board, exposed.owner, exposed.place)
        {
            self.reach_by_cell(lookup, cell, &mut counts.reaches);
            counts.lurks = self.lurks(lookup, cell);
        }
        counts
    }

    /// Counts the reaches along the track to `exposed`, which is on `square`.
    #[inline(always)]
    fn reach_on_track(
        &self,
        lookup: &RuleLookup,
        table: &Table,
        hunter: Colour,
        exposed: &ExposedPiece,
        square: Square,
        counts: &mut [u8; REACHES],
    ) {
        let options = lookup.rules.options();
        let board = lookup.board;
        let victim = exposed.owner;
        let at = board.steps(board.start(hunter), lookup.landing[usize::from(square.number())]);
        // The top bit of `behind` and the bottom bit of `ahead` are one step from the victim.
        let own_way = (self.track << 1) << (127 - at);
        let behind = if options.new_lap || !table.is_lane_open(lookup.rules, hunter) {
            own_way | (self.track << (128 - board.track_length())) >> at
        } else if at > board.gate_progress() {
            0
        } else {
            own_way
        };
        let behind = (behind >> 64) as u64;
        let ahead = if options.backward_rolls { (self.out >> (at + 1)) as u64 } else { 0 };
        let count = |pieces: u64, distances: u64| (pieces & distances).count_ones() as u8;
        let count_behind = |distances: u64| count(behind, distances.reverse_bits());

        let is_open = u8::from(exposed.is_open);
        let can_enter = u8::from(self.can_enter);
        let entry = can_enter
            * u8::from(square == board.start(hunter) && !table.is_protected_from_entry(lookup.rules, victim, square));
        let has_yet_to_pass =
            board.steps(board.start(victim), square) < board.steps(board.start(victim), board.start(hunter));

        counts[Reach::Near as usize] = count_behind(0xFFF << 12);
        counts[Reach::Far as usize] = count_behind(TRACK >> 24 << 24);
        counts[Reach::Ambush as usize] = can_enter * u8::from(has_yet_to_pass);
        counts[Reach::Direct as usize] = is_open * count_behind(THROW);
        counts[Reach::AfterSix as usize] = count_behind(THROW << 6) + can_enter * u8::from((1..=6).contains(&at));
        counts[Reach::Entry as usize] = entry;
        counts[Reach::Thwarted as usize] = (1 - is_open) * count_behind(THROW);
        counts[Reach::Back as usize] = is_open * count(ahead, THROW);
        counts[Reach::FarBack as usize] = count(ahead, THROW << 6);
        if lookup.rules.has_cards() {
            let launch = board.ahead(square, board.track_length() - lookup.rocket);
            counts[Reach::Boost as usize] = is_open * (count_behind(lookup.boosted) + count(ahead, lookup.boosted));
            counts[Reach::SixCard as usize] = is_open * (count_behind(1 << 5) + count(ahead, 1 << 5)) + entry;
            counts[Reach::Rocket as usize] = (self.squares >> launch.number()) as u8 & 1;
        }
    }

    /// Marks the cards that reach a piece on `cell` from where these pieces stand.
    #[inline(always)]
    fn reach_by_cell(&self, lookup: &RuleLookup, cell: usize, counts: &mut [u8; REACHES]) {
        let is_beside = self.squares & lookup.hops[cell] != 0;
        counts[Reach::Arrest as usize] = u8::from(self.cells & lookup.arrests[cell] != 0);
        counts[Reach::Bomb as usize] = u8::from(self.cells & lookup.bombs[cell] != 0);
        counts[Reach::Hop as usize] = u8::from(is_beside);
        counts[Reach::Shoulder as usize] = u8::from(is_beside && cell >= lookup.board.track_length().into());
    }

    /// For each of the [`LURKERS`], roughly its chance to reach a piece on `cell`.
    #[inline(always)]
    fn lurks(&self, lookup: &RuleLookup, cell: usize) -> [f32; LURKS] {
        let faces = |squares: u128| (self.throw & squares).count_ones().min(6) as f32 / 3.0;
        let beside = faces(lookup.hops[cell]);
        let arrest = faces(lookup.arrests[cell]);
        let bomb = faces(lookup.bombs[cell]);
        let is_cheap = self.cheap & lookup.bombs[cell] != 0;
        [
            arrest,
            bomb,
            beside,
            beside * f32::from(cell >= lookup.board.track_length().into()),
            2.0 * f32::from(is_cheap),
        ]
    }
}
