//! What the player whose turn it is has to move by.

use ludo_rules::{Event, Face, Phase};

use crate::Seen;

/// One of two dice on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// What it shows.
    pub face: Face,
    /// Whether it has made its move, or is lost.
    pub is_spent: bool,
}

impl Seen {
    /// The two dice that were shown last in this turn, in the order in which they fell.
    ///
    /// What is spent follows [`Seen::table`], so it holds for the screen once [`Showing::is_up_to_date`](crate::Showing).
    pub fn two_dice(&self) -> Option<[Number; 2]> {
        let [first, second] = self.latest(|event| match event {
            Event::RolledTwo { faces, .. } => Some(Some(faces)),
            Event::TurnBegan { .. } => Some(None),
            _ => None,
        })??;
        // While the next roll's dice fall, the throw is no longer this one.
        let throw = if self.table.phase() == Phase::Die { Default::default() } else { self.table.throw() };
        let is_second_left = throw.second.is_some() || throw.face == Some(second);
        let is_first_left = throw.second.is_some() || (throw.face.is_some() && !is_second_left);
        Some([Number { face: first, is_spent: !is_first_left }, Number { face: second, is_spent: !is_second_left }])
    }

    /// The length of the move that is to be chosen, if no die shows it: a move that is owed, or a 6 that is worth 7.
    pub fn unusual_steps(&self) -> Option<u8> {
        let rules = &self.rules;
        let table = &self.table;
        let faces = table.throw().face.into_iter().chain(table.throw().second);
        let mut worths = faces.filter_map(|face| Some(table.worth(rules, face)).filter(|&worth| worth != face.pips()));
        let is_due = table.phase() == Phase::ChooseMove && !table.is_third_six(rules);
        if is_due { table.steps_owed(rules).or(worths.next()) } else { None }
    }
}
