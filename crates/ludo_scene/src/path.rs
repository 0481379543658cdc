//! Each action as a path of spots, which a player picks one after another.

use ludo_rules::{Action, Card, Colour, Direction, Move, Phase, Play, Table, Target};
use ludo_table::Seen;

use crate::spot::{Button, Spot};

/// The spots that lead to `action`.
pub fn path(action: Action, table: &Table) -> Vec<Spot> {
    let mover = table.mover();
    let button = |button| vec![Spot::Button(button)];
    let of_move = |Move { from, to, all }| vec![Spot::Piece(mover, from), Spot::Square(mover, to), how_many(all)];
    match action {
        Action::Roll(Direction::Forward) => button(Button::Roll),
        Action::Roll(Direction::Backward) => button(Button::RollBack),
        Action::GoOn if table.phase() == Phase::Proposal => button(Button::Decline),
        Action::Accept(Target::None) => button(Button::Accept),
        Action::Accept(target) => path_to_target(target, mover),
        Action::Pass | Action::GoOn => button(Button::Pass),
        Action::Again => button(Button::Again),
        Action::Draw => button(Button::Draw),
        Action::End => button(Button::End),
        Action::Move(chosen) => of_move(chosen),
        Action::MoveBy { step: chosen, face } => [of_move(chosen), button(Button::Use(face))].concat(),
        Action::Bed { colour, bedroom, all } => vec![Spot::Square(colour, bedroom), how_many(all)],
        Action::Cup { colour, place } => vec![Spot::Piece(colour, place)],
        Action::Play(Play { card, target }) => [vec![first_copy(card)], path_to_target(target, mover)].concat(),
        Action::Discard(card) => vec![first_copy(card)],
        Action::Trade(trade) => {
            let cards = trade.cards().iter().copied().map(first_copy).collect();
            [button(Button::Trade), cards, button(Button::Confirm)].concat()
        }
        Action::Die(_) | Action::Card(_) => Vec::new(),
    }
}

/// The spots that lead to the choice that a player who gets hints is shown.
pub fn hinted_spots(seen: &Seen) -> Vec<Spot> {
    seen.question.hint.map(|action| path(action, &seen.table)).unwrap_or_default()
}

fn path_to_target(target: Target, mover: Colour) -> Vec<Spot> {
    match target {
        Target::Own { place, all } => vec![Spot::Piece(mover, place), how_many(all)],
        Target::Theirs(colour, place) => vec![Spot::Piece(colour, place)],
        Target::Both(own, colour, theirs) => vec![Spot::Piece(mover, own), Spot::Piece(colour, theirs)],
        Target::OwnAndNumber(place, number) => vec![Spot::Piece(mover, place), Spot::Button(Button::Number(number))],
        Target::Player(colour) => vec![Spot::Plate(colour)],
        Target::None => vec![Spot::Button(Button::Confirm)],
    }
}

fn how_many(all: bool) -> Spot {
    Spot::Button(if all { Button::All } else { Button::One })
}

/// Paths name a card by its first copy, since any copy will do.
fn first_copy(card: Card) -> Spot {
    Spot::Card { card, copy: 0 }
}

/// What is left of `path` after `pick`, if that can be picked next.
pub(crate) fn after(path: &[Spot], pick: Spot) -> Option<Vec<Spot>> {
    let pick = pick.card().map_or(pick, first_copy);
    let index = next_spots(path).iter().position(|&spot| spot == pick)?;
    Some([&path[..index], &path[index + 1..]].concat())
}

/// The spots that can be picked next: the first, or any of the cards of a trade.
pub(crate) fn next_spots(path: &[Spot]) -> &[Spot] {
    let cards = path.iter().take_while(|spot| spot.card().is_some()).count();
    &path[..cards.max(1).min(path.len())]
}

/// Whether `spot` is picked for the player when it has no alternative.
pub(crate) fn is_skippable(spot: Spot) -> bool {
    matches!(spot, Spot::Square(..) | Spot::Button(Button::One | Button::All | Button::Use(_)))
}
