//! The choices that a topic offers, and what each one does.

use ludo_rules::{Action, Card, Colour, Effect, Event, Face, View};

use super::{Button, Spot, Topic, path};
use crate::play::{
    answers::{Asked, Length, PeekRequest, Reply},
    referee::{Secrecy, Sitting},
};

/// Something that can be chosen now.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub spot: Spot,
    /// What would happen, for each action that it may still lead to.
    pub outcomes: Vec<Vec<Event>>,
    pub(super) intent: Intent,
}

/// What taking a choice does.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    /// Narrows the decision down: these are now the picks.
    Pick(Vec<Spot>),
    Act(Colour, Action),
    Reply(Reply),
    Peek(PeekRequest),
    Enter(Face),
}

fn button(button: Button, intent: Intent) -> Choice {
    Choice { spot: Spot::Button(button), outcomes: Vec::new(), intent }
}

/// The choices of `topic` after `picks`, a plain one first.
pub(super) fn choices(topic: Topic, picks: &[Spot], hand_is_up: bool, sitting: &Sitting) -> Vec<Choice> {
    let hide = || button(Button::Hide, Intent::Peek(PeekRequest::Close));
    match topic {
        Topic::Turn(colour) => {
            let is_peeking = hand_is_up && !sitting.shows_hand(colour);
            let mut choices = turn_choices(colour, picks, hand_is_up, sitting);
            if !picks.is_empty() {
                choices.push(button(Button::Cancel, Intent::Pick(Vec::new())));
            } else if is_peeking {
                choices.retain(|choice| needs_hand(choice.spot));
                choices.insert(0, hide());
            } else if !hand_is_up && sitting.view(colour).hand_size(colour) > 0 {
                choices.push(button(Button::Look, Intent::Peek(PeekRequest::Press(colour))));
            }
            choices
        }
        Topic::RealDie(_) => Face::ALL.map(|face| button(Button::Face(face), Intent::Enter(face))).into(),
        Topic::Answer(asked) => answer_choices(asked, sitting),
        // With several humans, one of them must not cut the others' time short.
        Topic::Window(length) if length == Length::UntilConfirmed || is_alone_in_ring(length, sitting) => {
            vec![button(Button::GoOn, Intent::Reply(Reply::GoOn))]
        }
        Topic::LookAway(colour) => vec![
            button(Button::Show, Intent::Peek(PeekRequest::Press(colour))),
            button(Button::Cancel, Intent::Peek(PeekRequest::Close)),
        ],
        Topic::Looking(_) => vec![hide()],
        Topic::Window(_) | Topic::Nothing => Vec::new(),
    }
}

fn is_alone_in_ring(length: Length, sitting: &Sitting) -> bool {
    matches!(length, Length::Ring(_)) && sitting.only_human().is_some()
}

fn needs_hand(spot: Spot) -> bool {
    matches!(spot, Spot::Card { .. } | Spot::Button(Button::Trade))
}

/// Those of `actions` that `picks` may still lead to, each with the rest of its path.
fn candidates(actions: &[Action], picks: &[Spot], view: &View) -> Vec<(Action, Vec<Spot>)> {
    actions.iter().filter_map(|&action| Some((action, path::rest(path::path(action, view.table()), picks)?))).collect()
}

fn turn_choices(colour: Colour, picks: &[Spot], hand_is_up: bool, sitting: &Sitting) -> Vec<Choice> {
    let view = sitting.view(colour);
    let mut spots = Vec::new();
    for (_, rest) in candidates(&sitting.actions(colour), picks, &view) {
        for spot in path::next_steps(&rest).iter().flat_map(|&step| copies(step, &view)) {
            if !spots.contains(&spot) && !picks.contains(&spot) && (hand_is_up || !needs_hand(spot)) {
                spots.push(spot);
            }
        }
    }
    // The piece that has come furthest is first, and cards follow all else, in the hand's order.
    spots.sort_by_key(|&spot| match spot {
        Spot::Piece(owner, place) => (0, u8::MAX - place.progress(owner).map_or(0, |progress| progress + 1), 0),
        Spot::Button(Button::Trade) => (1, 0, 0),
        Spot::Card { card, copy } => (2, card.index() as u8, copy),
        _ => (0, 0, 0),
    });
    spots.into_iter().map(|spot| pick(colour, &view, picks, spot, sitting)).collect()
}

/// Each copy of a card in the hand; any other spot as it is.
fn copies(spot: Spot, view: &View) -> Vec<Spot> {
    let Spot::Card { card, .. } = spot else { return vec![spot] };
    (0..view.hand().count(card)).map(|copy| Spot::Card { card, copy }).collect()
}

/// The choice of `spot`, which goes on by itself through the steps that have no alternative.
fn pick(colour: Colour, view: &View, picks: &[Spot], spot: Spot, sitting: &Sitting) -> Choice {
    let mut picks = [picks, &[spot]].concat();
    let is_trade = picks[0] == Spot::Button(Button::Trade);
    // A lesson offers fewer actions, but teaches every step that the game would ask for.
    let left = candidates(&view.actions(sitting.rules()), &picks, view);
    let outcomes =
        left.iter().filter(|_| !is_trade).map(|&(action, _)| view.preview(sitting.rules(), action)).collect();
    for depth in 0.. {
        let (action, first) = &left[0];
        match first.get(depth) {
            None => return Choice { spot, outcomes, intent: Intent::Act(colour, *action) },
            Some(step)
                if path::goes_without_saying(*step) && left.iter().all(|(_, rest)| rest.get(depth) == Some(step)) =>
            {
                picks.push(*step);
            }
            Some(_) => break,
        }
    }
    Choice { spot, outcomes, intent: Intent::Pick(picks) }
}

/// With a hidden hand the buttons are alike for everybody, and one without its card is "never mind".
fn answer_choices(Asked { colour, buzzed }: Asked, sitting: &Sitting) -> Vec<Choice> {
    let (rules, view) = (sitting.rules(), sitting.view(colour));
    let is_hidden = sitting.secrecy() == Secrecy::Shared;
    let actions = sitting.actions(colour);
    let answers: Vec<Card> = actions
        .iter()
        .filter_map(|action| if let Action::Play(play) = action { Some(play.card) } else { None })
        .collect();
    let reply = |card| Intent::Reply(Reply::Answer(card));
    let pass = button(if buzzed { Button::NeverMind } else { Button::Allow }, reply(None));
    let mut choices = Vec::from_iter(actions.contains(&Action::Pass).then_some(pass));
    for (name, effect) in [(Button::Nope, Effect::Nope), (Button::ExtremeNope, Effect::ExtremeNope)] {
        let card = answers.iter().copied().find(|&card| rules.effect(card) == effect);
        if card.is_some() || (is_hidden && view.table().round().is_some_and(|round| round.admits(effect))) {
            choices.push(button(name, reply(card)));
        }
    }
    if is_hidden {
        choices.push(button(Button::Look, Intent::Peek(PeekRequest::Press(colour))));
    } else {
        for &card in &answers {
            let spots = copies(Spot::Card { card, copy: 0 }, &view).into_iter();
            choices.extend(spots.map(|spot| Choice { spot, outcomes: Vec::new(), intent: reply(Some(card)) }));
        }
    }
    choices
}
