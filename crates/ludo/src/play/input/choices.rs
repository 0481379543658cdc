//! The host's question as things to point at, and what each of them does.

use ludo_rules::{Action, Cards, Colour, Event, Face};
use ludo_table::{Claim, Command, Look, Offer, Seen, Topic};

use super::{Button, Spot, path};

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
    Signal(Command),
    /// Taps this seat's buzzer.
    Tap(Colour),
}

fn button(button: Button, intent: Intent) -> Choice {
    Choice { spot: Spot::Button(button), outcomes: Vec::new(), intent }
}

fn signal(name: Button, command: Command) -> Choice {
    button(name, Intent::Signal(command))
}

/// The choices after `picks`, a plain one first if there is one.
pub(super) fn choices(seen: &Seen, picks: &[Spot]) -> Vec<Choice> {
    let (question, ticket) = (&seen.question, seen.ticket);
    let is_looking = matches!(seen.look, Some(Look::Showing(_)));
    let mut choices = Vec::from_iter((is_looking && picks.is_empty()).then(|| signal(Button::Hide, Command::Hide)));
    choices.extend(question.may_go_on.then(|| signal(Button::GoOn, Command::GoOn(ticket))));
    match question.topic {
        Topic::Turn(seat) => {
            let is_shown = |choice: &Choice| !is_looking || !picks.is_empty() || needs_hand(choice.spot);
            choices.extend(paths(seen, picks).into_iter().filter(is_shown));
            choices.extend(look(seen, seat).filter(|_| picks.is_empty()));
        }
        Topic::LostRoll(seat) if seen.hand_on_show == Some(seat) => choices.extend(paths(seen, picks)),
        Topic::Answer(asked) => {
            let pass = if asked.buzzed { Button::NeverMind } else { Button::Allow };
            let say = |&claim: &Claim| signal(Button::Say(claim), Command::Say(ticket, asked.colour, claim));
            choices.extend(passes(seen, pass).chain(question.claims.iter().map(say)).chain(answers(seen)));
            choices.extend(look(seen, asked.colour));
        }
        Topic::Answers(_) | Topic::LostRoll(_) | Topic::Looking(_) => {
            // A learner may have only the one key that takes a choice.
            let learners = question.may_buzz.iter().filter(|_| seen.is_lesson() && !is_looking);
            choices.extend(learners.map(|seat| button(Button::Buzz, Intent::Tap(seat))));
            choices.extend(passes(seen, Button::Allow).chain(answers(seen)));
        }
        Topic::RealDie(_) => {
            choices.extend(Face::ALL.map(|face| signal(Button::Face(face), Command::Enter(ticket, face))));
        }
        Topic::LookAway(seat) => {
            choices.extend([signal(Button::Show, Command::Show), signal(Button::Cancel, Command::Hide)]);
            // The mover's Space, meant for the die, must not show another's hand.
            if seat != seen.table.turn() {
                choices.reverse();
            }
        }
        Topic::RollCall(_) | Topic::EverybodyLook | Topic::Nothing => {}
    }
    // In a lesson the step that is taught comes first, also from an open hand.
    if seen.is_lesson() && is_looking && picks.is_empty() {
        choices.rotate_left(1);
    }
    choices.extend((!picks.is_empty()).then(|| button(Button::Cancel, Intent::Pick(Vec::new()))));
    choices
}

fn needs_hand(spot: Spot) -> bool {
    matches!(spot, Spot::Card { .. } | Spot::Button(Button::Trade))
}

fn look(seen: &Seen, seat: Colour) -> Option<Choice> {
    (seen.hand_on_show != Some(seat) && seen.hands[seat].size > 0).then(|| signal(Button::Look, Command::Look(seat)))
}

fn passes(seen: &Seen, name: Button) -> impl Iterator<Item = Choice> {
    let passes = seen.question.offers.iter().filter(|offer| offer.action == Action::Pass);
    passes.map(move |offer| button(name, Intent::Act(offer.seat, offer.action)))
}

/// An answer is played by one press on its card.
fn answers(seen: &Seen) -> impl Iterator<Item = Choice> {
    seen.question.offers.iter().filter(|offer| offer.action != Action::Pass).flat_map(|offer| {
        let card = path(offer.action, &seen.table).into_iter().take(1);
        let copies = card.flat_map(|card| copies(card, seen.hands[offer.seat].known));
        copies.map(|spot| Choice { spot, outcomes: Vec::new(), intent: Intent::Act(offer.seat, offer.action) })
    })
}

/// Those of `offers` that `picks` may still lead to, each with the rest of its path.
fn candidates<'a>(
    offers: impl IntoIterator<Item = &'a Offer>,
    picks: &[Spot],
    seen: &Seen,
) -> Vec<(&'a Offer, Vec<Spot>)> {
    offers.into_iter().filter_map(|offer| Some((offer, path::rest(path(offer.action, &seen.table), picks)?))).collect()
}

/// The next spot on the way to each offer.
fn paths(seen: &Seen, picks: &[Spot]) -> Vec<Choice> {
    let mut spots = Vec::new();
    for (offer, rest) in candidates(&seen.question.offers, picks, seen) {
        for spot in path::next_steps(&rest).iter().flat_map(|&step| copies(step, seen.hands[offer.seat].known)) {
            if !spots.contains(&spot) && !picks.contains(&spot) {
                spots.push(spot);
            }
        }
    }
    // The piece that has come furthest is first, and cards follow all else, in the hand's order.
    let board = seen.table.board();
    spots.sort_by_key(|&spot| match spot {
        Spot::Piece(owner, place) => (0, u8::MAX - board.progress(owner, place).map_or(0, |progress| progress + 1), 0),
        Spot::Button(Button::Trade) => (1, 0, 0),
        Spot::Card { card, copy } => (2, card.index() as u8, copy),
        _ => (0, 0, 0),
    });
    spots.into_iter().map(|spot| pick(seen, picks, spot)).collect()
}

/// Each copy of a card in the hand; any other spot as it is.
fn copies(spot: Spot, hand: Cards) -> Vec<Spot> {
    let Spot::Card { card, .. } = spot else { return vec![spot] };
    (0..hand.count(card)).map(|copy| Spot::Card { card, copy }).collect()
}

/// The choice of `spot`, which goes on by itself through the steps that have no alternative.
fn pick(seen: &Seen, picks: &[Spot], spot: Spot) -> Choice {
    let mut picks = [picks, &[spot]].concat();
    // A lesson offers fewer actions, but teaches every step that the game would ask for.
    let left = candidates(seen.question.offers.iter().chain(&seen.question.withheld), &picks, seen);
    let outcomes = left.iter().map(|(offer, _)| offer.outcome.clone()).collect();
    for depth in 0.. {
        let (offer, first) = &left[0];
        match first.get(depth) {
            None => return Choice { spot, outcomes, intent: Intent::Act(offer.seat, offer.action) },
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
