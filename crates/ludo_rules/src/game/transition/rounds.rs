//! Handing the turn on past lost turns and the ends of rounds, and the endings that need no piece in the goal.

use super::Transition;
use crate::{Colour, Event, EventSink, RoundCount, Shield};

impl<S: EventSink> Transition<'_, S> {
    /// Begins the next turn that is not lost, unless the last round ends first.
    #[cold]
    pub(super) fn hand_turn_on(&mut self) {
        let mut player = self.turn();
        self.table().round_count.iter_mut().for_each(|round| round.is_new = false);
        loop {
            let next = self.game.table.players().after(player);
            if let Some(round) = self.game.table.round_count.filter(|round| round.ends_between(player, next)) {
                if round.number == self.rules.options().rounds.into() {
                    self.emit(Event::RoundsEnded);
                    return self.end_with_win_for(self.game.table.standings().iter());
                }
                let number = round.number.saturating_add(1);
                self.table().round_count = Some(RoundCount { number, is_new: true, ..round });
                self.emit(Event::RoundBegan { number });
            }
            if !self.skip_if_lost(next) {
                return self.begin_turn(next);
            }
            player = next;
        }
    }

    /// Tells whether the turn of `player` is lost. A lost turn wears shields and cups down as any other.
    fn skip_if_lost(&mut self, player: Colour) -> bool {
        let table = &mut self.game.table;
        let mover = table.pieces_played_by(player);
        let worn_down = |shield: Shield| (shield.turns > 1).then_some(Shield { turns: shield.turns - 1, ..shield });
        table.shields[mover] = table.shields[mover].and_then(worn_down);
        let Some(skips) = table.skips[player].checked_sub(1) else {
            table.old_steps &= player == table.turn;
            return false;
        };
        table.skips[player] = skips;
        table.pieces[mover].count_down_stuck();
        self.emit(Event::TurnSkipped { colour: player });
        true
    }

    /// Ends the game. The side of the first of `candidates` that has no place yet takes the next.
    pub(super) fn end_with_win_for(&mut self, mut candidates: impl Iterator<Item = Colour>) {
        let table = self.game.table;
        let winner = candidates.find(|&colour| table.has_teams() || !table.finished.contains(colour));
        for colour in winner.into_iter().flat_map(|winner| table.side(winner).minus(table.finished.members()).iter()) {
            // Partners win together, which the end of the game tells.
            if table.has_teams() { self.table().finished.push(colour) } else { self.give_place(colour) }
        }
        self.end_game();
    }
}
