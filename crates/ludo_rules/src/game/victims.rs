//! The pieces that wait for a bedroom.

use serde::{Deserialize, Serialize};

use crate::{Colour, Piece, Pieces};

/// A queue of pieces in the order in which they go to bed: by colour, place, and fewest stuck turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Victims {
    /// Sorted last to first, so that the next one leaves from the end.
    queue: [Option<(Colour, Piece)>; Colour::COUNT * Pieces::MOST],
    len: u8,
    /// Part of the next victim's tower has gone to bed, so the rest go one at a time.
    tower_is_split: bool,
}

impl Victims {
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether the count is that of the queue, which it need not be in one that was read from outside.
    pub fn is_whole(&self) -> bool {
        self.queue.iter().take_while(|victim| victim.is_some()).count() == self.len.into()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Colour, Piece)> {
        self.queue[..self.len.into()].iter().rev().flatten().copied()
    }

    pub fn push(&mut self, colour: Colour, piece: Piece) {
        self.queue[usize::from(self.len)] = Some((colour, piece));
        self.len += 1;
        self.queue[..self.len.into()].sort_unstable_by(|a, b| b.cmp(a));
    }

    /// How many victims stand with the next one, itself included.
    pub fn next_tower(&self) -> u8 {
        let tower = |(colour, piece): (Colour, Piece)| (colour, piece.place);
        let next = self.iter().next().map(tower);
        self.iter().take_while(|&victim| Some(tower(victim)) == next).count() as u8
    }

    /// Whether the next choice may put a whole tower into one bedroom.
    pub fn may_go_together(&self) -> bool {
        !self.tower_is_split && self.next_tower() > 1
    }

    pub fn pop(&mut self) -> Option<(Colour, Piece)> {
        self.tower_is_split = self.next_tower() > 1;
        self.len = self.len.checked_sub(1)?;
        self.queue[usize::from(self.len)].take()
    }
}
