//! A board: four to six equal arms, a track round them, and a lane up the middle of each.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Colour, ColourSet, Pieces, Place, Square, wire::StoredBoard};

/// The shape of a board. All that asks where a place lies, or how far it is to another, asks this.
///
/// ```
/// use ludo_rules::{Board, Colour};
///
/// assert_eq!((Board::GERMAN.track_length(), Board::GERMAN.lane_length()), (40, 4));
/// assert_eq!(Board::SPANISH.start(Colour::Green).to_string(), "T17");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredBoard", into = "StoredBoard")]
pub struct Board {
    pub(crate) arms: u8,
    /// The squares from one start square to the next.
    section: u8,
    gate_progress: u8,
    has_goal: bool,
}

/// What each arm of a [`Board`] is like. Each default is the classic board's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Measures {
    /// The squares along one side of an arm.
    pub arm: u8,
    /// Whether the track has a square on each inner corner. The lanes are then one square longer.
    pub corners: bool,
    /// How many squares after its gate a colour starts: 1 to `arm`.
    pub start: u8,
    /// Whether the centre is a goal. Without one, pieces finish on the lane's own squares.
    pub goal: bool,
}

/// Why measures make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each variant's message is its doc")]
pub enum BoardError {
    #[error("`arm` must be {min} to {max}, not {0}", min = Measures::ARM_LENGTHS.start(), max = Measures::ARM_LENGTHS.end())]
    Arm(u8),
    #[error("`start` must be 1 to {arm}, the length of an arm, not {start}")]
    Start { start: u8, arm: u8 },
    #[error("without a goal the lane must hold four pieces, but it has {0} squares")]
    ShortLane(u8),
    #[error("`arms` must be {min} to {max}, not {0}", min = Board::ARMS.start(), max = Board::ARMS.end())]
    Arms(u8),
}

impl Measures {
    /// How long an arm can be. A shorter one leaves no room for a yard, and a longer one cannot be read in a small window.
    pub const ARM_LENGTHS: RangeInclusive<u8> = 4..=9;
}

impl Default for Measures {
    fn default() -> Self {
        Board::CLASSIC.measures()
    }
}

impl Board {
    /// How many arms a board has unless the rules give it more.
    pub const USUAL_ARMS: u8 = 4;
    /// How many arms a board can have.
    pub const ARMS: RangeInclusive<u8> = Self::USUAL_ARMS..=Colour::COUNT as u8;

    /// 52 squares, on 15 × 15 cells.
    pub const CLASSIC: Self = Self::of(Measures { arm: 6, corners: false, start: 2, goal: true });
    /// 40 squares, on 11 × 11 cells, and no goal.
    pub const GERMAN: Self = Self::of(Measures { arm: 4, corners: true, start: 1, goal: false });
    /// 68 squares, on 19 × 19 cells.
    pub const SPANISH: Self = Self::of(Measures { arm: 8, corners: false, start: 5, goal: true });
    /// The boards that a rule file can name, each with its word there.
    pub const SHIPPED: &[(&str, Self)] =
        &[("Classic", Self::CLASSIC), ("German", Self::GERMAN), ("Spanish", Self::SPANISH)];
    /// The board that has every place of any other.
    pub(crate) const LARGEST: Self =
        Self::of(Measures { arm: *Measures::ARM_LENGTHS.end(), corners: true, start: 1, goal: true })
            .with_arms(Colour::COUNT as u8);

    /// The board of four arms with these measures, if they make one.
    pub fn new(measures: Measures) -> Result<Self, BoardError> {
        let Measures { arm, start, .. } = measures;
        if !Measures::ARM_LENGTHS.contains(&arm) {
            return Err(BoardError::Arm(arm));
        } else if !(1..=arm).contains(&start) {
            return Err(BoardError::Start { start, arm });
        }
        let board = Self::of(measures);
        if board.has_goal || usize::from(board.lane_length()) >= Pieces::MOST {
            Ok(board)
        } else {
            Err(BoardError::ShortLane(board.lane_length()))
        }
    }

    const fn of(Measures { arm, corners, start, goal }: Measures) -> Self {
        let section = 2 * arm + 1 + corners as u8;
        Self { arms: Self::USUAL_ARMS, section, gate_progress: Self::USUAL_ARMS * section - start, has_goal: goal }
    }

    /// The same board with another number of `arms`, which must be among [`Board::ARMS`].
    #[must_use]
    pub const fn with_arms(self, arms: u8) -> Self {
        Self { arms, gate_progress: arms * self.section - self.measures().start, ..self }
    }

    /// The same board with four arms, which can be compared with the [shipped](Board::SHIPPED) ones.
    #[must_use]
    pub const fn with_usual_arms(self) -> Self {
        self.with_arms(Self::USUAL_ARMS)
    }

    /// How many arms it has.
    pub const fn arms(self) -> u8 {
        self.arms
    }

    /// Its colours, one for each arm.
    pub const fn colours(self) -> ColourSet {
        ColourSet::first(self.arms as usize)
    }

    /// The colour that is so many `arms` clockwise from `colour`, seated or not.
    #[inline]
    pub const fn colour_after(self, colour: Colour, arms: u8) -> Colour {
        Colour::ALL[(colour as usize + arms as usize) % self.arms as usize]
    }

    /// How many arms lead clockwise from one colour to another.
    #[inline]
    pub const fn arms_between(self, from: Colour, to: Colour) -> u8 {
        to as u8 + self.arms * ((to as u8) < from as u8) as u8 - from as u8
    }

    /// The colour across the board from `colour`, which is its partner in teams. Of five arms it is the second after.
    #[inline]
    pub const fn opposite(self, colour: Colour) -> Colour {
        self.colour_after(colour, self.arms / 2)
    }

    /// How many squares lie between one start square and the next.
    pub const fn section_length(self) -> u8 {
        self.section
    }

    /// What each arm is like.
    pub const fn measures(self) -> Measures {
        Measures {
            arm: (self.section - 1) / 2,
            corners: self.section.is_multiple_of(2),
            start: self.track_length() - self.gate_progress,
            goal: self.has_goal,
        }
    }

    /// How many squares the track has.
    pub const fn track_length(self) -> u8 {
        self.arms * self.section
    }

    /// How many squares a lane has.
    pub const fn lane_length(self) -> u8 {
        self.section / 2 - 1
    }

    /// Whether the centre is a goal.
    pub const fn has_goal(self) -> bool {
        self.has_goal
    }

    /// A piece's progress on its gate.
    pub const fn gate_progress(self) -> u8 {
        self.gate_progress
    }

    /// A piece's progress where it can go no further: in the goal, or without one on the lane's last square.
    pub const fn end_progress(self) -> u8 {
        self.gate_progress + self.lane_length() + self.has_goal as u8
    }

    /// The progress of the centre, which is beyond the end on a board with no goal.
    pub(crate) const fn centre_progress(self) -> u8 {
        self.gate_progress + self.lane_length() + 1
    }

    /// The square `T<number>`, if the board has it.
    pub const fn square(self, number: u8) -> Option<Square> {
        if number < self.track_length() { Some(Square::numbered(number)) } else { None }
    }

    /// The whole track, from `T0`.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.track_length()).map(Square::numbered)
    }

    /// The lane square `L<step>`, if the board has it.
    pub const fn lane_square(self, step: u8) -> Option<Place> {
        if step >= 1 && step <= self.lane_length() { Some(Place::in_lane(step)) } else { None }
    }

    /// The squares of a lane, from `L1`.
    pub fn lane(self) -> impl Iterator<Item = Place> + Clone {
        (1..=self.lane_length()).map(Place::in_lane)
    }

    /// Every place, in order. The yard and the bedrooms are all among them, though a rule set has only one kind of home.
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        (0..=Place::GOAL.rank()).map(Place::of_rank).filter(move |&place| self.has(place))
    }

    /// Whether `place` is one of [`Board::places`].
    pub const fn has(self, place: Place) -> bool {
        match (place.square(), place.lane_step()) {
            (Some(square), _) => square.number() < self.track_length(),
            (_, Some(step)) => step <= self.lane_length(),
            _ => place.is_home() || self.has_goal,
        }
    }

    /// Whether a piece on `place` counts towards finishing: in the goal, or without one in the lane.
    #[inline]
    pub const fn has_arrived(self, place: Place) -> bool {
        if self.has_goal { place.rank() == Place::GOAL.rank() } else { place.lane_step().is_some() }
    }

    /// The square where `colour`'s pieces enter.
    #[inline]
    pub const fn start(self, colour: Colour) -> Square {
        Square::numbered(self.section * colour as u8)
    }

    /// The square where `colour`'s pieces turn into their lane.
    #[inline]
    pub const fn gate(self, colour: Colour) -> Square {
        self.on_track(colour, self.gate_progress)
    }

    /// The square `steps` further round the track.
    #[inline]
    pub const fn ahead(self, square: Square, steps: u8) -> Square {
        Square::numbered(((square.number() as u16 + steps as u16) % self.track_length() as u16) as u8)
    }

    /// How many steps lead from one square round to another.
    #[inline]
    pub const fn steps(self, from: Square, to: Square) -> u8 {
        to.number() + self.track_length() * (to.number() < from.number()) as u8 - from.number()
    }

    /// How far a piece of `colour` on `place` has come: 0 on its start square, and none at home.
    ///
    /// The track goes on counting between the gate and the start square, as the lane does.
    #[inline]
    pub const fn progress(self, colour: Colour, place: Place) -> Option<u8> {
        match (place.square(), place.lane_step()) {
            (Some(square), _) => Some(self.steps(self.start(colour), square)),
            (_, Some(step)) => Some(self.gate_progress + step),
            _ if place.is_home() => None,
            _ => Some(self.centre_progress()),
        }
    }

    /// Whether `place` lies between `colour`'s gate and its start square, from where the way leads round again.
    #[inline]
    pub const fn is_past_gate(self, colour: Colour, place: Place) -> bool {
        matches!(place.square(), Some(square) if self.steps(self.start(colour), square) > self.gate_progress)
    }

    /// The place with this progress on `colour`'s way through its lane; beyond the lane, the goal.
    #[inline]
    pub const fn at_progress(self, colour: Colour, progress: u8) -> Place {
        if progress <= self.gate_progress {
            Place::track(self.on_track(colour, progress))
        } else if progress < self.centre_progress() {
            Place::in_lane(progress - self.gate_progress)
        } else {
            Place::GOAL
        }
    }

    /// [`Board::ahead`] of a start square by less than a lap, which needs no division.
    #[inline]
    pub(crate) const fn on_track(self, colour: Colour, progress: u8) -> Square {
        let number = self.start(colour).number() + progress;
        Square::numbered(number - self.track_length() * (number >= self.track_length()) as u8)
    }

    /// The colour of the last gate at or before `square`, and the steps from that gate to it.
    #[inline]
    pub(crate) fn after_gate(self, square: Square) -> (Colour, u8) {
        let steps = self.steps(self.gate(Colour::Red), square);
        (Colour::ALL[usize::from(steps / self.section)], steps % self.section)
    }

    /// The lane square beside `square`: its owner, the lane square, and the square on its other side.
    #[inline]
    pub fn beside_lane(self, square: Square) -> Option<(Colour, Place, Square)> {
        let arm = self.measures().arm;
        let (behind, steps) = self.after_gate(square);
        // The nearest gate is either behind the square or ahead of it.
        let (owner, from_gate) =
            if steps <= arm { (behind, steps) } else { (self.colour_after(behind, 1), self.section - steps) };
        if from_gate > arm {
            return None;
        }
        let lane = self.lane_square(from_gate.checked_sub(1)?)?;
        let gate = self.gate(owner);
        Some((owner, lane, self.ahead(gate, self.steps(square, gate))))
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// As a rule file writes it: `German`, or the measures. The number of arms is an option of its own.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Measures { arm, corners, start, goal } = self.measures();
        match Self::SHIPPED.iter().find(|(_, board)| *board == self.with_usual_arms()) {
            Some((word, _)) => f.write_str(word),
            None => write!(f, "(arm: {arm}, corners: {corners}, start: {start}, goal: {goal})"),
        }
    }
}
