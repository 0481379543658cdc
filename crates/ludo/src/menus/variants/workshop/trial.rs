//! A test table: a game that has been under way for a while, with the new card in the player's hand.

use std::sync::Arc;

use bevy_egui::egui::{Rect, vec2};
use ludo_ai::{Level, Simulation};
use ludo_rules::{Action, Card, Colour, Game, PerColour, Phase, Position, RuleSet};
use ludo_table::{Player, Seat, Seats};

use crate::{
    kit::{
        gui::Gui,
        theme::{GOLD, INK, bold},
    },
    play::launch::Launch,
    say,
    table::paint,
};

const PLAYER: Colour = Colour::Red;
/// Enough to find a moment for a card that needs a prisoner.
const GAMES: u64 = 6;

/// Starts a game in which the player holds `card` and has the turn. The position is taken from a few games between
/// computers, if the card can be played in any.
pub fn launch(rules: &Arc<RuleSet>, card: Card) -> Launch {
    let mut moments = Vec::new();
    let computers = Simulation::full_table(rules, Level::Medium);
    for seed in 0..GAMES {
        computers.watch(seed, |game, _| {
            let table = game.table();
            let is_due = table.turn() == PLAYER && table.phase() == Phase::BeforeThrow && table.finished().is_empty();
            if is_due {
                moments.push(holding(game.position(), card));
            }
        });
    }
    let can_play = |position: &Position| {
        let actions = Game::from_position(rules, position).map(|game| game.actions(rules)).unwrap_or_default();
        actions.iter().any(|action| matches!(action, Action::Play(_)))
    };
    let pieces_out =
        |position: &Position| position.pieces.0.iter().flat_map(|it| it.iter()).filter(|it| it.place.is_out()).count();
    // A card that waits for an event cannot be played at once, but a busy board soon brings one.
    let start = moments.into_iter().max_by_key(|position| (can_play(position), pieces_out(position)));
    let start = start.unwrap_or_else(|| holding(Position::start(rules, rules.board().colours()), card));
    let player = |colour| if colour == PLAYER { Player::Human } else { Player::Computer(Level::Medium) };
    Launch::Trial {
        rules: rules.clone(),
        seats: Seats(rules.board().colours().iter().map(|colour| Some(Seat::new(player(colour)))).collect()),
        start: Box::new(start),
    }
}

/// Says over the board that this is no real game.
pub fn label(gui: Gui) {
    let board = gui.layout.board;
    let size = paint::text_size(&gui) * 0.85;
    let text = say!(gui.words, "workshop-test-table");
    let text = paint::fitted(&gui, &text, bold(size), INK, vec2(board.width() - 40.0, size * 1.5));
    let top = board.center_top() + vec2(0.0, 5.0);
    let ribbon = Rect::from_center_size(top + vec2(0.0, text.size().y / 2.0), text.size() + vec2(24.0, 6.0));
    paint::slab(&gui.painter(), ribbon, 10, GOLD);
    gui.painter().galley(top, text, INK);
}

/// `position` with `card` as the player's whole hand, and no other copy of it out of the deck.
fn holding(mut position: Position, card: Card) -> Position {
    position.hands =
        PerColour::from_fn(|colour| position.hands[colour].iter().filter(|&other| other != card).collect());
    position.hands[PLAYER] = [card].into_iter().collect();
    position.discard = Default::default();
    position
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_composed_card_of_the_second_deck_can_be_played_at_once() {
        let rules = Arc::new(RuleSet::shipped("mischief").unwrap());
        for card in rules.deck().kinds().filter(|&card| rules.card(card).recipe.is_some()) {
            let Launch::Trial { start, .. } = launch(&rules, card) else { panic!("it is no trial") };
            let actions = Game::from_position(&rules, &start).unwrap().actions(&rules);
            let plays_it = |action: &Action| matches!(action, Action::Play(play) if play.card == card);
            assert!(actions.iter().any(plays_it), "{}", rules.card(card).id);
        }
    }
}
