//! Classic Ludo, solved for two players who sit opposite and have at most two pieces left each.
//!
//! A move leads to a position that is nearer the end, and is worked out earlier. Only a capture leads back, so each
//! sweep over all positions takes in one capture more.

use std::sync::LazyLock;

use ludo_rules::{Board, Colour, PerColour, Table};

use crate::shares::Shares;

/// How many times all positions are worked out. More sweeps would hardly change a choice, and would delay the first
/// decision in an endgame.
const SWEEPS: usize = 4;

/// A place is told by its steps to the goal. The yard counts as one more than the start square.
const START: u8 = Board::CLASSIC.end_progress();
const YARD: u8 = START + 1;
const PAIRS: usize = LastPieces::new(YARD, YARD).index() + 1;

static SOLUTION: LazyLock<Solution> = LazyLock::new(|| Solution::new(SWEEPS));

/// The two players in such an endgame.
#[derive(Clone, Copy)]
pub(crate) struct Endgame {
    turn: Colour,
    mover: LastPieces,
    waiter: LastPieces,
    sixes: u8,
}

impl Endgame {
    /// None unless `table`, at which classic Ludo is played, has come to one.
    pub fn at(table: &Table) -> Option<Self> {
        let turn = table.turn();
        let racers = table.racers();
        let pair = |colour| {
            let steps = |place| table.board().progress(colour, place).map_or(YARD, |progress| START - progress);
            let mut left = table.pieces(colour).iter().map(|piece| steps(piece.place)).filter(|&steps| steps > 0);
            let pair = LastPieces::new(left.next()?, left.next().unwrap_or(0));
            left.next().is_none().then_some(pair)
        };
        let opposite = Board::CLASSIC.opposite(turn);
        if racers.len() != 2 || !racers.contains(opposite) {
            return None;
        }
        Some(Self { turn, mover: pair(turn)?, waiter: pair(opposite)?, sixes: table.sixes(turn).min(2) })
    }

    /// Before a throw, if both play perfectly.
    pub fn chances(self) -> Shares {
        SOLUTION.shares(self)
    }
}

/// One player's last two pieces.
#[derive(Clone, Copy)]
struct LastPieces {
    near: u8,
    far: u8,
}

/// What a move leaves, and the place of the other's piece that it would capture.
#[derive(Clone, Copy)]
struct EndgameMove {
    pair: usize,
    hits: Option<u8>,
}

/// For each face, the two moves that it offers. If it offers just one, that is listed twice.
type MovesByFace = [Option<[EndgameMove; 2]>; 6];

impl LastPieces {
    const fn new(one: u8, other: u8) -> Self {
        if one < other { Self { near: one, far: other } } else { Self { near: other, far: one } }
    }

    /// Its number among all pairs. Every move lowers it, and it is 0 for a winner.
    const fn index(self) -> usize {
        triangle(self.far as usize, self.near as usize)
    }

    fn moves(self) -> MovesByFace {
        let track = Board::CLASSIC.track_length();
        let gate = Board::CLASSIC.gate_progress();
        let step = |from: u8, other: u8, pips: u8| {
            let to = if from == YARD { (pips == 6).then_some(START) } else { from.checked_sub(pips) }?;
            let own = START - to;
            let theirs = (START - to + track / 2) % track;
            let hits = (own <= gate && theirs <= gate).then_some(START - theirs);
            (to == 0 || to != other).then_some(EndgameMove { pair: Self::new(to, other).index(), hits })
        };
        std::array::from_fn(|face| {
            let near = step(self.near, self.far, face as u8 + 1);
            let far = step(self.far, self.near, face as u8 + 1);
            Some([near.or(far)?, far.or(near)?])
        })
    }

    /// Its index after the other player's move.
    fn after(self, EndgameMove { hits, .. }: EndgameMove) -> usize {
        match hits {
            Some(place) if place == self.near => triangle(YARD.into(), self.far.into()),
            Some(place) if place == self.far => triangle(YARD.into(), self.near.into()),
            _ => self.index(),
        }
    }
}

const fn triangle(greater: usize, lesser: usize) -> usize {
    greater * (greater + 1) / 2 + lesser
}

/// A chance that is `sure`, plus `passes` times what it is if the turn passes with nothing moved.
#[derive(Clone, Copy)]
struct Prospect {
    sure: f32,
    passes: f32,
}

/// For any two pairs and either to move, the mover's chance after a run of no, one and two sixes. It takes 35 MB.
struct Solution(Vec<[[f32; 3]; 2]>);

impl Solution {
    fn new(sweeps: usize) -> Self {
        let pairs: Vec<_> = (0..=YARD).flat_map(|far| (0..=far).map(move |near| LastPieces { near, far })).collect();
        let moves: Vec<_> = pairs.iter().map(|pair| pair.moves()).collect();
        let mut solution = Self(Vec::with_capacity(triangle(PAIRS, 0)));
        for (index, one) in pairs.iter().enumerate() {
            solution.0.extend(pairs[..=index].iter().map(|other| first_guess(*one, *other)));
        }
        for _ in 0..sweeps {
            for one in 1..PAIRS {
                for other in 1..=one {
                    let own = solution.prospects(&moves[one], pairs[other]);
                    let theirs = solution.prospects(&moves[other], pairs[one]);
                    // If neither can move, the same position comes back. So the two chances depend on each other, and
                    // this solves for both.
                    let passed = (1.0 - theirs[0].sure - theirs[0].passes * (1.0 - own[0].sure))
                        / (1.0 - own[0].passes * theirs[0].passes);
                    let own = own.map(|it| it.sure + it.passes * passed);
                    solution.0[triangle(one, other)] = [own, theirs.map(|it| it.sure + it.passes * (1.0 - own[0]))];
                }
            }
        }
        solution
    }

    fn shares(&self, Endgame { turn, mover, waiter, sixes }: Endgame) -> Shares {
        let chance = self.chances(mover.index(), waiter.index())[usize::from(sixes)];
        let mut shares = PerColour::default();
        shares[turn] = chance;
        shares[Board::CLASSIC.opposite(turn)] = 1.0 - chance;
        Shares(shares)
    }

    fn chances(&self, mover: usize, waiter: usize) -> &[f32; 3] {
        &self.0[triangle(mover.max(waiter), mover.min(waiter))][usize::from(mover < waiter)]
    }

    /// The prospects of a player with these moves, after a run of no, one and two sixes.
    #[inline(always)]
    fn prospects(&self, [plain @ .., six]: &MovesByFace, waiter: LastPieces) -> [Prospect; 3] {
        let mut rest = Prospect { sure: 0.0, passes: 0.0 };
        for moves in plain {
            match moves.map(|moves| moves.map(|it| self.chances(waiter.after(it), it.pair)[0])) {
                Some([one, other]) => rest.sure += 1.0 - if one < other { one } else { other },
                None => rest.passes += 1.0,
            }
        }
        let with_six = |six: Prospect| Prospect {
            sure: (rest.sure + six.sure) * (1.0 / 6.0),
            passes: (rest.passes + six.passes) * (1.0 / 6.0),
        };
        let last = with_six(Prospect { sure: 0.0, passes: 1.0 });
        match six.map(|moves| moves.map(|it| self.chances(it.pair, waiter.after(it)))) {
            Some([one, other]) => {
                let best = |sixes: usize| with_six(Prospect { sure: one[sixes].max(other[sixes]), passes: 0.0 });
                [best(1), best(2), last]
            }
            None => [with_six(with_six(last)), with_six(last), last],
        }
    }
}

/// The chances of `one` and of `other` to move, as if it were a race. For a winner they are right.
fn first_guess(one: LastPieces, other: LastPieces) -> [[f32; 3]; 2] {
    let weight = |pair: LastPieces| {
        f32::from(pair.near + pair.far + 20 * u8::from(pair.far > 0) + 20 * u8::from(pair.near > 0)).powi(3)
    };
    let chance = weight(other) / (weight(one) + weight(other)).max(1.0);
    [[chance; 3], [1.0 - chance; 3]]
}

#[cfg(test)]
mod tests;
