//! What supposes the classic board. Programs written before there were others keep working through these.

use crate::{Board, Cell, Colour, Place, Square};

const BOARD: Board = Board::CLASSIC;

impl Colour {
    /// The square where this colour's pieces enter, on the classic board.
    #[deprecated = "use `Board::start`"]
    pub const fn start(self) -> Square {
        BOARD.start(self)
    }

    /// The square where this colour's pieces turn into their lane, on the classic board.
    #[deprecated = "use `Board::gate`"]
    pub const fn gate(self) -> Square {
        BOARD.gate(self)
    }
}

impl Square {
    /// How many squares the classic track has.
    #[deprecated = "use `Board::track_length`"]
    pub const COUNT: u8 = BOARD.track_length();

    /// The square `T<number>`, if the classic board has it.
    #[deprecated = "use `Board::square`"]
    pub const fn new(number: u8) -> Option<Self> {
        BOARD.square(number)
    }

    /// The whole classic track, from `T0`.
    #[deprecated = "use `Board::squares`"]
    pub fn all() -> impl Iterator<Item = Self> {
        BOARD.squares()
    }

    /// The square `steps` further round the classic track.
    #[deprecated = "use `Board::ahead`"]
    #[must_use]
    pub const fn ahead(self, steps: u8) -> Self {
        BOARD.ahead(self, steps)
    }

    /// How many steps lead from here round the classic track to `other`.
    #[deprecated = "use `Board::steps`"]
    pub const fn steps_to(self, other: Self) -> u8 {
        BOARD.steps(self, other)
    }

    /// The lane square beside this one on the classic board: its owner, the lane square, and the square on its other side.
    #[deprecated = "use `Board::beside_lane`"]
    pub fn beside_lane(self) -> Option<(Colour, Place, Self)> {
        BOARD.beside_lane(self)
    }
}

impl Place {
    /// A piece's progress on its gate, on the classic board.
    #[deprecated = "use `Board::gate_progress`"]
    pub const GATE_PROGRESS: u8 = BOARD.gate_progress();
    /// A piece's progress in the goal, on the classic board.
    #[deprecated = "use `Board::end_progress`"]
    pub const GOAL_PROGRESS: u8 = BOARD.end_progress();

    /// Every place of the classic board, in order.
    #[deprecated = "use `Board::places`"]
    pub fn all() -> impl Iterator<Item = Self> {
        BOARD.places()
    }

    /// The lane square `L<step>`, if the classic board has it.
    #[deprecated = "use `Board::lane_square`"]
    pub const fn lane(step: u8) -> Option<Self> {
        BOARD.lane_square(step)
    }

    /// The place with this progress on `colour`'s way through its lane on the classic board; the goal from 56 up.
    #[deprecated = "use `Board::at_progress`"]
    pub const fn at_progress(colour: Colour, progress: u8) -> Self {
        BOARD.at_progress(colour, progress)
    }

    /// How far a piece of `colour` here has come on the classic board: 0 on its start square, 56 in the goal, none at home.
    #[deprecated = "use `Board::progress`"]
    pub const fn progress(self, colour: Colour) -> Option<u8> {
        BOARD.progress(colour, self)
    }
}

impl Cell {
    /// Cells along one side of the classic board.
    #[deprecated = "use `Board::side`"]
    pub const SIDE: u8 = BOARD.side();

    /// The cell of a piece of `colour` that is out, on the classic board.
    #[deprecated = "use `Board::cell`"]
    pub fn of(colour: Colour, place: Place) -> Option<Self> {
        BOARD.cell(colour, place)
    }
}
