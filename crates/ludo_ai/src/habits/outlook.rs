//! Following a choice to the end of its throw, supposing that nobody answers.

use ludo_rules::{Action, Direction, Effect, Face, Game, Phase, Square};

use super::judge::Judge;
use crate::{lookahead::is_die_of_event, loyalty::crosses_partner, sides::rivals, waiting::only_waits};

impl Judge<'_> {
    /// What `action`, which `game` offers, is likely to lead to.
    pub fn after(&self, game: &Game, action: Action) -> f32 {
        let mut game = *game;
        game.apply_offered(self.rules, action, &mut ());
        game.let_stand(self.rules, &mut ());
        let table = game.table();
        match table.phase() {
            Phase::Die if is_die_of_event(table) => self.worth(&game),
            Phase::AfterEvent | Phase::Proposal => self.after(&game, Action::GoOn),
            Phase::Die => Face::ALL.iter().map(|&face| self.after(&game, Action::Die(face))).sum::<f32>() / 6.0,
            Phase::BeforeAces | Phase::ChooseMove | Phase::Cup => self.best_without_cards(&game),
            // A card that shapes the throw shows its worth only in the throw.
            Phase::BeforeThrow if table.throw().effect.is_some() && self.start.throw().effect.is_none() => {
                self.best_without_cards(&game)
            }
            // Bedrooms differ too little to try them all for a capture that is only being weighed.
            Phase::Bed => self.after(&game, game.actions(self.rules)[0]),
            _ => self.worth(&game),
        }
    }

    /// Whether `action` is worth a thought. Going backward only is when there is somebody to capture.
    pub fn considers(&self, game: &Game, action: Action) -> bool {
        match action {
            Action::Roll(Direction::Backward) => has_rival_behind(game) && !only_waits(self.rules, game, action),
            _ => !crosses_partner(self.rules, game, action),
        }
    }

    /// The seat and its partner make the choice that is best for it, and it expects the worst of anybody else.
    fn best_without_cards(&self, game: &Game) -> f32 {
        let better = if self.start.side(self.seat).contains(game.table().turn()) { f32::max } else { f32::min };
        let actions = game.actions(self.rules);
        let plain = actions.into_iter().filter(|action| !matches!(action, Action::Play(_) | Action::Trade(_)));
        let worths = plain.filter(|&action| self.considers(game, action)).map(|action| self.after(game, action));
        worths.reduce(better).unwrap_or_else(|| self.worth(game))
    }
}

/// Whether some face would take one of the player's pieces backward onto a rival. It is quick, and rules out most rolls.
fn has_rival_behind(game: &Game) -> bool {
    let table = game.table();
    let board = table.board();
    let player = table.mover();
    let stride = if let Some(Effect::Speedboost { factor }) = table.throw().effect { factor } else { 1 };
    let is_in_reach = |prey: Square| {
        let own = table.pieces(player).iter().filter(|piece| piece.is_free() && piece.place.is_out());
        own.filter_map(|piece| board.progress(player, piece.place)?.checked_sub(board.steps(board.start(player), prey)))
            .any(|gap| gap.is_multiple_of(stride) && Face::new(gap / stride).is_some())
    };
    let rivals = rivals(table, player).iter();
    rivals.flat_map(|rival| table.pieces(rival).iter()).filter_map(|piece| piece.place.square()).any(is_in_reach)
}
