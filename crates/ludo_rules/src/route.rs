//! The way that a piece takes across the board.

use serde::{Deserialize, Serialize};

use crate::{Board, Colour, Place, RuleSet, Validate};

/// How a piece travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Way {
    /// From home to the start square, or from prison to a bedroom.
    Entry,
    /// Along the track and into the lane, bouncing from the goal.
    Forward,
    /// Along the track, past the gate.
    Lap,
    /// Towards the start square.
    Backward,
    /// Along the home's diagonal, bouncing from the goal.
    Diagonal,
    /// Over a lane.
    Hop,
    /// Through the air.
    Rocket,
    /// Pushed out of its lane.
    Shouldered,
    /// Straight to the goal, for a capture.
    Promotion,
    /// Towards the start square, by a step of a card or a square.
    Pushed,
    /// To where another piece stood, which takes its place.
    Swapped,
}

/// A piece's journey, square by square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Route {
    /// Whose piece travels.
    pub colour: Colour,
    /// How it travels.
    pub way: Way,
    /// Where it begins.
    pub from: Place,
    /// Where its steps end.
    pub landing: Place,
    /// Where it comes to rest: the landing, or where a jump leads from there.
    pub to: Place,
    /// How many steps it takes.
    pub distance: u8,
    /// The board that it crosses.
    pub board: Board,
}

impl Route {
    /// A journey of one leap.
    pub(crate) const fn leap(board: Board, colour: Colour, way: Way, from: Place, to: Place) -> Self {
        Self { colour, way, from, landing: to, to, distance: 1, board }
    }

    /// A journey of `distance` steps, which the caller knows to stay on the board.
    #[inline]
    pub(crate) fn walk(board: Board, colour: Colour, way: Way, from: Place, distance: u8) -> Self {
        let route = Self { distance, ..Self::leap(board, colour, way, from, from) };
        let landing = route.after(distance);
        Self { landing, to: landing, ..route }
    }

    /// Every place stepped on, ending with the landing.
    pub fn steps(self) -> impl Iterator<Item = Place> + Clone {
        (1..=self.distance).map(move |step| self.after(step))
    }

    /// Whether it jumps on from its landing.
    pub fn jumps(self) -> bool {
        self.to != self.landing
    }

    /// Whether it makes the piece count towards finishing: it ends in the goal, or without one turns into the lane.
    pub fn arrives(self) -> bool {
        self.board.has_arrived(self.to) && !self.board.has_arrived(self.from)
    }

    /// Whether it goes into the goal and comes back out.
    #[inline]
    pub fn bounces(self) -> bool {
        self.steps_to_goal().is_some_and(|steps| self.distance > steps)
    }

    /// Whether it goes over `place`, which is neither of its ends nor the goal.
    pub(crate) fn passes(self, place: Place) -> bool {
        ![self.from, self.to, Place::GOAL].contains(&place) && self.steps().any(|step| step == place)
    }

    /// How many steps its way needs to the goal, if it leads there.
    #[inline]
    pub(crate) fn steps_to_goal(self) -> Option<u8> {
        match self.way {
            Way::Forward => Some(self.board.centre_progress() - self.board.progress(self.colour, self.from)?),
            Way::Diagonal => Some(DIAGONAL_GOAL - self.from.diagonal_index()?),
            _ => None,
        }
    }

    #[inline(always)]
    fn after(self, steps: u8) -> Place {
        let Self { board, colour, .. } = self;
        let progress = board.progress(colour, self.from).unwrap_or(0);
        let short_of_goal = || self.steps_to_goal().unwrap_or(0).abs_diff(steps);
        match self.way {
            Way::Forward => board.at_progress(colour, board.centre_progress() - short_of_goal()),
            Way::Diagonal => Place::DIAGONAL[usize::from(DIAGONAL_GOAL - short_of_goal())],
            Way::Lap => board.ahead(board.start(colour), progress + steps).into(),
            Way::Backward | Way::Pushed if self.from.square().is_some() => {
                board.on_track(colour, progress - steps).into()
            }
            Way::Backward | Way::Pushed => board.at_progress(colour, progress - steps),
            Way::Entry | Way::Hop | Way::Rocket | Way::Shouldered | Way::Promotion | Way::Swapped => self.landing,
        }
    }
}

impl Validate for Route {
    /// All its steps are on the board.
    fn is_valid(&self, rules: &RuleSet) -> bool {
        let board = rules.board();
        if self.board != board
            || !board.colours().contains(self.colour)
            || ![self.from, self.landing, self.to].is_valid(rules)
        {
            return false;
        }
        let progress = board.progress(self.colour, self.from);
        let longest = match self.way {
            Way::Forward if board.is_past_gate(self.colour, self.from) => None,
            Way::Forward if board.has_goal() => self.steps_to_goal().map(|steps| steps + board.gate_progress()),
            Way::Forward => progress.map(|progress| board.end_progress() - progress),
            Way::Diagonal => self.steps_to_goal().map(|steps| steps + DIAGONAL_GOAL),
            Way::Backward | Way::Pushed => progress,
            Way::Lap => progress.map(|_| board.end_progress()),
            Way::Entry | Way::Hop | Way::Rocket | Way::Shouldered | Way::Promotion | Way::Swapped => {
                Some(board.end_progress())
            }
        };
        longest.is_some_and(|longest| self.distance <= longest)
    }
}

const DIAGONAL_GOAL: u8 = Place::DIAGONAL.len() as u8 - 1;
