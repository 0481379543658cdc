//! What the player whose turn it is has to move by.

use ludo_rules::{Event, Face, Phase, Way};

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
        Some(self.spent_or_left([first, second]))
    }

    /// The undersides that the roll which was shown last in this turn gave, if it gave any.
    pub fn undersides(&self) -> Option<[Number; 2]> {
        let face = self.latest(|event| match event {
            Event::UndersidesGiven { face, .. } => Some(Some(face)),
            Event::RolledTwo { .. } | Event::TurnBegan { .. } => Some(None),
            _ => None,
        })??;
        Some(self.spent_or_left([face; 2]))
    }

    /// Of two that are alike, the first is spent first.
    fn spent_or_left(&self, [first, second]: [Face; 2]) -> [Number; 2] {
        // While the next roll's dice fall, the throw is no longer this one.
        let throw = if self.table.phase() == Phase::Die { Default::default() } else { self.table.throw() };
        let left = |face| throw.numbers().filter(|&number| number == face).count();
        [
            Number { face: first, is_spent: left(first) <= usize::from(first == second) },
            Number { face: second, is_spent: left(second) == 0 },
        ]
    }

    /// The length of the move that is to be chosen, if no die shows it: a move that is owed, a 6 that is worth 7, or
    /// a roll with a boost.
    pub fn unusual_steps(&self) -> Option<u8> {
        let rules = &self.rules;
        let table = &self.table;
        let faces = table.throw().numbers();
        let mut worths = faces.filter_map(|face| Some(table.worth(rules, face)).filter(|&worth| worth != face.pips()));
        let is_due = table.phase() == Phase::ChooseMove && !table.is_third_six(rules);
        if is_due { table.steps_owed(rules).or_else(|| self.boosted_steps()).or(worths.next()) } else { None }
    }

    /// The longest move on offer, if a boost has changed it. One that ends at the goal may be shorter.
    fn boosted_steps(&self) -> Option<u8> {
        let face = self.table.throw().face.filter(|_| self.table.boost(self.table.turn()) != 0)?;
        let routes = self.question.offers.iter().filter_map(|offer| self.table.route_of(&self.rules, offer.action));
        let walks = routes.filter(|route| matches!(route.way, Way::Forward | Way::Lap));
        walks.map(|route| route.distance).max().filter(|&distance| distance != face.pips())
    }
}
