//! Under `blocks_must_part`, the two pieces of a block may not come to rest together again during one roll.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{Pieces, Place, Route, RuleSet};

/// For each block that the player had when the dice were thrown, where its two pieces stand by now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct PartingBlocks([Option<[Place; 2]>; Pieces::MOST / 2]);

impl PartingBlocks {
    /// The blocks of the player who is about to throw.
    pub fn of(rules: &RuleSet, table: &Table) -> Self {
        let colour = table.mover();
        let mut blocks = table.pieces[colour].places().filter(|&place| table.is_block(rules, colour, place));
        Self(std::array::from_fn(|_| blocks.next().map(|place| [place; 2])))
    }

    /// Whether `route` would bring one of the player's `pieces` back to the other of its block.
    pub fn would_meet(self, pieces: Pieces, route: Route) -> bool {
        let joins = |&[one, other]: &[Place; 2]| [[one, other], [other, one]].contains(&[route.from, route.to]);
        route.to.is_out()
            && route.to != route.from
            && pieces.count_at(route.from) == 1
            && self.0.iter().flatten().any(joins)
    }

    /// Keeps track as `count` of the player's `pieces` are about to take `route`.
    ///
    /// Pieces that stand together cannot be told apart. So where the one that leaves might be any, the player gets the
    /// benefit of the doubt, and its block is forgotten.
    pub fn follow(&mut self, pieces: Pieces, route: Route, count: u8) {
        for block in &mut self.0 {
            let Some(ends) = block else { continue };
            let there = ends.iter().filter(|&&place| place == route.from).count();
            if there > 0 && there < pieces.count_at(route.from).into() {
                *block = None;
            } else {
                let leaving = ends.iter_mut().filter(|place| **place == route.from).take(count.into());
                leaving.for_each(|place| *place = route.to);
            }
        }
    }
}
