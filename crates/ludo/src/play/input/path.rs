//! Each action as a path of spots, which a player picks one after another.

use ludo_rules::{Action, Card, Colour, Direction, Move, Play, Table, Target};

use super::{Button, Spot};

/// The spots that lead to `action`.
pub fn path(action: Action, table: &Table) -> Vec<Spot> {
    let me = table.mover();
    let count = |colour: Colour, place, all| Spot::Count { colour, place, all };
    let button = |button| vec![Spot::Button(button)];
    let step = |Move { from, to, all }| vec![Spot::Piece(me, from), Spot::Square(me, to), count(me, to, all)];
    match action {
        Action::Roll(Direction::Forward) => button(Button::Roll),
        Action::Roll(Direction::Backward) => button(Button::RollBack),
        Action::Pass => button(Button::Pass),
        Action::Again => button(Button::Again),
        Action::Draw => button(Button::Draw),
        Action::End => button(Button::End),
        Action::Move(chosen) => step(chosen),
        Action::MoveBy { step: chosen, face } => [step(chosen), button(Button::Use(face))].concat(),
        Action::Bed { colour, bedroom, all } => vec![Spot::Square(colour, bedroom), count(colour, bedroom, all)],
        Action::Cup { colour, place } => vec![Spot::Piece(colour, place)],
        Action::Play(Play { card, target }) => {
            let aim = match target {
                Target::Own { place, all } => vec![Spot::Piece(me, place), count(me, place, all)],
                Target::Theirs(colour, place) => vec![Spot::Piece(colour, place)],
                Target::Both(own, colour, theirs) => vec![Spot::Piece(me, own), Spot::Piece(colour, theirs)],
                Target::OwnAndNumber(place, number) => {
                    vec![Spot::Piece(me, place), Spot::Button(Button::Number(number))]
                }
                Target::Player(colour) => vec![Spot::Plate(colour)],
                Target::None => button(Button::Confirm),
            };
            [vec![card_spot(card)], aim].concat()
        }
        Action::Discard(card) => vec![card_spot(card)],
        Action::Trade(trade) => {
            let cards = trade.cards().iter().copied().map(card_spot);
            button(Button::Trade).into_iter().chain(cards).chain(button(Button::Confirm)).collect()
        }
        Action::Die(_) | Action::Card(_) => Vec::new(),
    }
}

/// Paths name a kind of card, since any copy of it will do.
fn card_spot(card: Card) -> Spot {
    Spot::Card { card, copy: 0 }
}

fn any_copy(spot: Spot) -> Spot {
    if let Spot::Card { card, .. } = spot { card_spot(card) } else { spot }
}

/// What is left of `path` after `picks`, if they lie on it.
pub fn rest(mut path: Vec<Spot>, picks: &[Spot]) -> Option<Vec<Spot>> {
    for &pick in picks {
        let index = next_steps(&path).iter().position(|&step| step == any_copy(pick))?;
        path.remove(index);
    }
    Some(path)
}

/// The steps that can be picked next: the first, or any of the cards of a trade.
pub fn next_steps(path: &[Spot]) -> &[Spot] {
    let cards = path.iter().take_while(|spot| matches!(spot, Spot::Card { .. })).count();
    &path[..cards.max(1).min(path.len())]
}

/// Whether a step that has no alternative need not be picked.
pub fn goes_without_saying(step: Spot) -> bool {
    matches!(step, Spot::Square(..) | Spot::Count { .. } | Spot::Button(Button::Use(_)))
}
