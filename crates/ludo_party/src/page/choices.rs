//! Each offer as something to tap or to point at.

use std::cmp::Reverse;

use ludo_look::{Words, art::Mood, geometry::Geometry, say};
use ludo_rules::{Action, Card, Colour, Direction, Place, Play, Target, Timing};
use ludo_table::{Offer, Seen, Topic};
use serde::Serialize;

use super::{
    art,
    marks::{Marks, Point},
    pieces::whereabouts,
    players::Faces,
};

#[derive(PartialEq, Serialize)]
pub struct Choice {
    action: String,
    kind: Kind,
    label: String,
    name: String,
    outcome: String,
    cards: Vec<String>,
    is_throw: bool,
    spot: Option<Spot>,
    variant: String,
    marks: Marks,
}

/// How a choice is made.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    /// By the large button.
    Main,
    /// By a smaller one.
    Plain,
    /// By a red one, with one tap.
    Answer,
    /// By pointing at the board.
    Point,
    /// By holding up a card, and perhaps pointing.
    Card,
    /// By picking several cards.
    Trade,
}

#[derive(PartialEq, Serialize)]
struct Spot {
    id: String,
    at: Point,
    picture: Option<String>,
}

/// What a choice points at.
#[derive(Clone, Copy, PartialEq)]
struct Aim {
    colour: Colour,
    /// None for the player.
    place: Option<Place>,
    to: Option<Place>,
    is_tower: bool,
}

fn aim(seen: &Seen, offer: &Offer) -> Option<Aim> {
    let own = seen.table.pieces_played_by(offer.seat);
    let at = |colour, place| Aim { colour, place: Some(place), to: None, is_tower: false };
    Some(match offer.action {
        Action::Move(step) | Action::MoveBy { step, .. } => {
            Aim { to: Some(step.to), is_tower: step.all, ..at(own, step.from) }
        }
        Action::Bed { colour, bedroom, all } => Aim { is_tower: all, ..at(colour, bedroom) },
        Action::Cup { colour, place } | Action::Play(Play { target: Target::Theirs(colour, place), .. }) => {
            at(colour, place)
        }
        Action::Play(Play { target: Target::Own { place, all }, .. }) => Aim { is_tower: all, ..at(own, place) },
        Action::Play(Play { target: Target::OwnAndNumber(place, _), .. }) => at(own, place),
        Action::Play(Play { target: Target::Both(_, colour, place), .. }) => at(colour, place),
        Action::Play(Play { target: Target::Player(colour), .. }) => Aim { place: None, ..at(colour, Place::YARD) },
        _ => return None,
    })
}

fn cards(action: Action) -> Vec<Card> {
    match action {
        Action::Play(play) => vec![play.card],
        Action::Discard(card) => vec![card],
        Action::Trade(trade) => trade.cards().to_vec(),
        _ => Vec::new(),
    }
}

/// Of the pieces, the one that has come furthest is first.
pub fn choices(seen: &Seen, faces: &Faces, words: &Words) -> Vec<Choice> {
    let mut offers: Vec<_> = seen.question.offers.iter().collect();
    offers.sort_by_key(|offer| {
        Reverse(aim(seen, offer).and_then(|aim| seen.table.board().progress(aim.colour, aim.place?)))
    });
    offers.into_iter().map(|offer| choice(seen, faces, words, offer)).collect()
}

fn choice(seen: &Seen, faces: &Faces, words: &Words, offer: &Offer) -> Choice {
    let (rules, action, geometry) = (&*seen.rules, offer.action, Geometry::of(&seen.rules));
    let order = words.action(rules, &seen.seats, action, &seen.table);
    let is_own_throw = [Topic::Turn(offer.seat), Topic::LostRoll(offer.seat)].contains(&seen.question.topic);
    let (kind, label) = match action {
        Action::Play(play) if rules.effect(play.card).timing() == Timing::Answer && !is_own_throw => {
            (Kind::Answer, say!(words, "phone-answer", card = words.card(rules, play.card)))
        }
        Action::Play(_) | Action::Discard(_) => (Kind::Card, order.clone()),
        Action::Trade(_) => (Kind::Trade, say!(words, "button-trade")),
        Action::Move(_) | Action::MoveBy { .. } => (Kind::Point, say!(words, "phone-move")),
        Action::Bed { .. } | Action::Cup { .. } => (Kind::Point, order.clone()),
        Action::Pass if !matches!(seen.question.topic, Topic::Turn(_)) => (Kind::Plain, say!(words, "button-allow")),
        Action::Roll(Direction::Backward) => (Kind::Plain, say!(words, "note-backward")),
        Action::Draw => (Kind::Plain, order.clone()),
        _ => (Kind::Main, order.clone()),
    };
    let aim = aim(seen, offer);
    let name = match aim {
        Some(Aim { colour, place: Some(place), .. }) if matches!(action, Action::Play(_) | Action::Cup { .. }) => {
            format!("{order}, {}", whereabouts(seen, words, colour, place))
        }
        _ => order,
    };
    let spot = aim.map(|Aim { colour, place, .. }| Spot {
        id: place.map_or_else(|| colour.to_string(), |place| format!("{colour} {place}")),
        at: Point::new(place.map_or(geometry.home(colour), |place| geometry.centre(colour, place))),
        picture: place.is_none().then(|| art::portrait(faces[colour], colour, Mood::Panic)),
    });
    Choice {
        action: action.notation(rules),
        kind,
        label,
        name,
        outcome: words.outcome(&seen.seats, Some(offer.seat), &offer.outcome),
        cards: cards(action).into_iter().map(|card| rules.card(card).id.clone()).collect(),
        is_throw: action == Action::Roll(Direction::Forward),
        spot,
        variant: aim.map(|aim| variant(seen, words, action, aim)).unwrap_or_default(),
        marks: Marks::of(&offer.outcome, geometry),
    }
}

/// What tells `action` from the others that point at the same thing.
fn variant(seen: &Seen, words: &Words, action: Action, own: Aim) -> String {
    let alike = seen
        .question
        .offers
        .iter()
        .filter(|other| cards(other.action) == cards(action))
        .filter_map(|other| aim(seen, other));
    let twins: Vec<_> = alike.filter(|other| (other.colour, other.place) == (own.colour, own.place)).collect();
    let count = if own.is_tower { say!(words, "count-all") } else { say!(words, "count-one") };
    let count = twins.iter().any(|twin| twin.is_tower != own.is_tower).then_some(count);
    let forks = own.to.filter(|_| twins.iter().any(|twin| twin.to != own.to));
    let to = match action {
        Action::MoveBy { face, .. } => Some(say!(words, "button-use", face = face.pips())),
        Action::Play(Play { target: Target::OwnAndNumber(_, number), .. }) => Some(number.to_string()),
        Action::Play(Play { target: Target::Both(mine, ..), .. }) => {
            Some(whereabouts(seen, words, seen.table.mover(), mine))
        }
        _ => forks.map(|to| whereabouts(seen, words, own.colour, to)),
    };
    count.into_iter().chain(to).collect::<Vec<_>>().join(", ")
}
