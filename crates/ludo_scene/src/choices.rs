//! The host's question as things to point at, and what taking each of them does.

use std::{cmp::Reverse, mem::discriminant};

use ludo_rules::{Action, Card, Cards, Colour, Event, Face};
use ludo_table::{Command, Look, Offer, Seen, Topic};

use crate::{
    path::{self, path},
    spot::{Button, Spot},
};

/// Something that can be chosen now.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What is pointed at to take it.
    pub spot: Spot,
    /// The actions that it may still lead to, each with its whole outcome.
    pub offers: Vec<Offer>,
    /// What taking it does.
    pub intent: Intent,
}

/// What taking a choice does.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// These are now the picks, and more is to be chosen.
    Pick(Vec<Spot>),
    /// This seat takes this action.
    Act(Colour, Action),
    /// The host gets this command.
    Signal(Command),
}

/// What can be chosen after some picks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChoiceSet {
    picks: Vec<Spot>,
    choices: Vec<Choice>,
    first_focus: Option<usize>,
}

impl Choice {
    /// All that any of its actions would do.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.offers.iter().flat_map(|offer| offer.outcome.iter().copied())
    }

    /// Whether the focus on it shows its outcomes on the board. A card shows those of its targets only one at a time.
    pub(crate) fn is_previewed(&self) -> bool {
        self.spot.is_on_board() || self.offers.len() == 1
    }

    fn button(button: Button, intent: Intent) -> Self {
        Self { spot: Spot::Button(button), offers: Vec::new(), intent }
    }

    fn signal(button: Button, command: Command) -> Self {
        Self::button(button, Intent::Signal(command))
    }

    /// How plainly good it is: finishing is above all, and a bounce from the goal is the last resort.
    fn merit(&self) -> u8 {
        let merit_of = |event| match event {
            Event::Finished { .. } => Some(3),
            Event::Moved { route, .. } if route.arrives() => Some(2),
            Event::Moved { route, .. } if route.bounces() => Some(0),
            Event::Moved { .. } => Some(1),
            _ => None,
        };
        self.events().filter_map(merit_of).max().unwrap_or(1)
    }
}

impl ChoiceSet {
    /// The choices that `seen` has after `picks`.
    pub fn new(seen: &Seen, picks: Vec<Spot>) -> Self {
        let choices = choices(seen, &picks);
        let first_focus = first_focus(seen, &choices);
        Self { picks, choices, first_focus }
    }

    /// What has been picked so far on the way to an action.
    pub fn picks(&self) -> &[Spot] {
        &self.picks
    }

    /// The choices, in the order in which keys go through them.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The index of the choice that has the focus until the player moves it.
    pub fn first_focus(&self) -> Option<usize> {
        self.first_focus
    }

    /// The card that has been picked, and waits for its target.
    pub fn picked_card(&self) -> Option<Card> {
        self.picks.first()?.card()
    }

    /// Whether the cards of a trade are being picked.
    pub fn is_trading(&self) -> bool {
        self.picks.first() == Some(&Spot::Button(Button::Trade))
    }

    /// The index of the choice on `spot`.
    pub fn position(&self, spot: Spot) -> Option<usize> {
        self.choices.iter().position(|choice| choice.spot == spot)
    }

    /// Whether `spot` is among the choices.
    pub fn offers(&self, spot: Spot) -> bool {
        self.position(spot).is_some()
    }

    /// What pointing at `spot` means: a piece stands for its square, if that can be chosen.
    pub fn meaning(&self, spot: Spot) -> Spot {
        let Spot::Piece(owner, place) = spot else { return spot };
        let is_under = |other: &Spot| match *other {
            Spot::Square(colour, square) => square == place && (colour == owner || place.square().is_some()),
            _ => false,
        };
        self.choices.iter().map(|choice| choice.spot).find(is_under).unwrap_or(spot)
    }

    /// What a press on `spot` does, unless it is refused. Besides taking a choice, it can put back what is picked,
    /// or pick another card or piece in its place.
    pub fn press(&self, seen: &Seen, spot: Spot) -> Option<Intent> {
        if let Some(index) = self.position(spot) {
            return Some(self.choices[index].intent.clone());
        }
        if let Some(depth) = self.picks.iter().position(|&pick| pick == spot) {
            let mut picks = self.picks.clone();
            if self.is_trading() && spot.card().is_some() {
                picks.remove(depth);
            } else {
                picks.truncate(depth);
            }
            return Some(Intent::Pick(picks));
        }
        self.replacements(seen).into_iter().find(|choice| choice.spot == spot).map(|choice| choice.intent)
    }

    /// The cards and pieces that could be picked in place of one that is.
    pub fn replacements(&self, seen: &Seen) -> Vec<Choice> {
        let mut replacements = Vec::new();
        for (depth, pick) in self.picks.iter().enumerate() {
            let is_replaceable = match pick {
                Spot::Card { .. } => !self.is_trading() && seen.hand_on_show.is_some(),
                Spot::Piece(..) | Spot::Square(..) => true,
                Spot::Button(_) | Spot::Plate(_) => false,
            };
            if is_replaceable {
                let is_alike = |other: &Choice| other.spot != *pick && discriminant(&other.spot) == discriminant(pick);
                replacements.extend(choices(seen, &self.picks[..depth]).into_iter().filter(is_alike));
            }
        }
        // A piece on a square that can be chosen stands for that square.
        replacements.retain(|other| self.meaning(other.spot) == other.spot);
        replacements
    }
}

fn first_focus(seen: &Seen, choices: &[Choice]) -> Option<usize> {
    let first = choices.first()?;
    let play_runs_on = matches!(seen.question.topic, Topic::Answers(_) | Topic::LostRoll(_));
    if play_runs_on && first.spot.card().is_some() {
        // A key that was meant for the die must never play a card.
        return None;
    }
    let is_hinted = |choice: &Choice| choice.offers.iter().any(|offer| Some(offer.action) == seen.question.hint);
    // A card is only marked, since a key that was meant for the die must never play it.
    if let Some(index) = choices.iter().position(|choice| is_hinted(choice) && !needs_hand(choice.spot)) {
        return Some(index);
    }
    let is_rival = |choice: &Choice| match (first.spot, choice.spot) {
        (Spot::Button(Button::Number(_)), Spot::Button(Button::Number(_))) => true,
        (Spot::Button(Button::One), Spot::Button(Button::All)) => true,
        (first, other) => first == other || (first.is_on_board() && other.is_on_board()),
    };
    let rivals = choices.iter().enumerate().filter(|(_, choice)| is_rival(choice));
    rivals.min_by_key(|(_, choice)| Reverse(choice.merit())).map(|(index, _)| index)
}

fn choices(seen: &Seen, picks: &[Spot]) -> Vec<Choice> {
    let is_looking_through_hand = matches!(seen.look, Some(Look::Showing(_))) && picks.is_empty();
    let mut choices = Vec::new();
    if is_looking_through_hand {
        choices.push(Choice::signal(Button::Hide, Command::Hide));
    }
    if seen.question.may_go_on {
        choices.push(Choice::signal(Button::GoOn, Command::GoOn(seen.ticket)));
    }
    match seen.question.topic {
        Topic::Turn(seat) => {
            if seen.question.may_bed_all && picks.is_empty() {
                choices.push(Choice::signal(Button::Anywhere, Command::BedAll(seen.ticket, seat)));
            }
            let is_shown = |choice: &Choice| !is_looking_through_hand || needs_hand(choice.spot);
            choices.extend(next_on_paths(seen, picks).into_iter().filter(is_shown));
            if picks.is_empty() {
                choices.extend(look(seen, seat));
            }
        }
        Topic::LostRoll(seat) if seen.hand_on_show == Some(seat) => choices.extend(next_on_paths(seen, picks)),
        Topic::Answer(asked) => {
            choices.extend(passes(seen, if asked.buzzed { Button::NeverMind } else { Button::Allow }));
            for &claim in &seen.question.claims {
                choices.push(Choice::signal(Button::Say(claim), Command::Say(seen.ticket, asked.colour, claim)));
            }
            choices.extend(answers(seen));
            choices.extend(look(seen, asked.colour));
        }
        Topic::Answers(_) | Topic::LostRoll(_) | Topic::Looking(_) => {
            choices.extend(passes(seen, Button::Allow));
            choices.extend(answers(seen));
        }
        Topic::RealDie(_) => {
            choices.extend(Face::ALL.map(|face| Choice::signal(Button::Face(face), Command::Enter(seen.ticket, face))));
        }
        Topic::LookAway(seat) => {
            choices.push(Choice::signal(Button::Show, Command::Show));
            choices.push(Choice::signal(Button::Cancel, Command::Hide));
            // The mover's key, meant for the die, must not show another's hand.
            if seat != seen.table.turn() {
                choices.reverse();
            }
        }
        Topic::RollCall(_) | Topic::Deal(_) | Topic::EverybodyLook | Topic::Nothing => {}
    }
    if !picks.is_empty() {
        choices.push(Choice::button(Button::Cancel, Intent::Pick(Vec::new())));
    }
    choices
}

fn needs_hand(spot: Spot) -> bool {
    matches!(spot, Spot::Card { .. } | Spot::Button(Button::Trade))
}

fn look(seen: &Seen, seat: Colour) -> Option<Choice> {
    let has_hidden_cards = seen.hand_on_show != Some(seat) && seen.hands[seat].size > 0;
    has_hidden_cards.then(|| Choice::signal(Button::Look, Command::Look(seat)))
}

fn passes(seen: &Seen, button: Button) -> impl Iterator<Item = Choice> {
    let passes = seen.question.offers.iter().filter(|offer| offer.action == Action::Pass);
    passes.map(move |offer| Choice::button(button, Intent::Act(offer.seat, offer.action)))
}

/// An answer is played by one press on its card.
fn answers(seen: &Seen) -> Vec<Choice> {
    let mut answers = Vec::new();
    for offer in &seen.question.offers {
        let Action::Play(play) = offer.action else { continue };
        for spot in copies(play.card, seen.hands[offer.seat].known) {
            answers.push(Choice { spot, offers: Vec::new(), intent: Intent::Act(offer.seat, offer.action) });
        }
    }
    answers
}

fn copies(card: Card, hand: Cards) -> impl Iterator<Item = Spot> {
    (0..hand.count(card)).map(move |copy| Spot::Card { card, copy })
}

/// An offer that the picks may still lead to.
struct OpenPath<'a> {
    offer: &'a Offer,
    spots_left: Vec<Spot>,
}

fn open_paths<'a>(seen: &Seen, offers: &'a [Offer], picks: &[Spot]) -> Vec<OpenPath<'a>> {
    let open = |offer: &'a Offer| {
        let whole = path(offer.action, &seen.table);
        let spots_left = picks.iter().try_fold(whole, |left, &pick| path::after(&left, pick))?;
        Some(OpenPath { offer, spots_left })
    };
    offers.iter().filter_map(open).collect()
}

/// The next spot on the way to each offer.
fn next_on_paths(seen: &Seen, picks: &[Spot]) -> Vec<Choice> {
    let mut paths = open_paths(seen, &seen.question.offers, picks);
    let mut spots = Vec::new();
    for OpenPath { offer, spots_left } in &paths {
        for &next in path::next_spots(spots_left) {
            match next.card() {
                Some(card) => spots.extend(copies(card, seen.hands[offer.seat].known)),
                None => spots.push(next),
            }
        }
    }
    let mut distinct = Vec::new();
    for spot in spots {
        if !distinct.contains(&spot) && !picks.contains(&spot) {
            distinct.push(spot);
        }
    }
    distinct.sort_by_key(|&spot| rank(seen, spot));
    // A lesson offers fewer actions, but teaches every pick that the game would ask for.
    paths.extend(open_paths(seen, &seen.question.withheld, picks));
    let is_looking = matches!(seen.look, Some(Look::Showing(_)));
    distinct.into_iter().map(|spot| choice_of(spot, picks, &paths, is_looking)).collect()
}

/// Pieces are sorted by how far they have come, and cards follow all else, in the hand's order.
fn rank(seen: &Seen, spot: Spot) -> (u8, usize, u8) {
    match spot {
        Spot::Piece(owner, place) => {
            let progress = seen.table.board().progress(owner, place).map_or(0, |progress| progress + 1);
            (0, usize::from(u8::MAX - progress), 0)
        }
        Spot::Button(Button::Trade) => (1, 0, 0),
        Spot::Card { card, copy } => (2, card.index(), copy),
        Spot::Button(_) | Spot::Square(..) | Spot::Plate(_) => (0, 0, 0),
    }
}

/// The choice of `spot`, which is next on at least one of `paths`. It goes on through the spots that have no
/// alternative. A player who `is_looking` at a hidden hand came for a card, so one that needs no target is played at once.
fn choice_of(spot: Spot, picks: &[Spot], paths: &[OpenPath], is_looking: bool) -> Choice {
    let is_played_at_once = |next| is_looking && picks.is_empty() && next == Spot::Button(Button::Confirm);
    let past_spot = |open: &OpenPath| Some((open.offer.clone(), path::after(&open.spots_left, spot)?));
    let (offers, spots_left): (Vec<Offer>, Vec<Vec<Spot>>) = paths.iter().filter_map(past_spot).unzip();
    let mut picks = [picks, &[spot]].concat();
    for (depth, &next) in spots_left[0].iter().enumerate() {
        let is_common = spots_left.iter().all(|left| left.get(depth) == Some(&next));
        if !is_common || !(path::is_skippable(next) || is_played_at_once(next)) {
            return Choice { spot, offers, intent: Intent::Pick(picks) };
        }
        picks.push(next);
    }
    let intent = Intent::Act(offers[0].seat, offers[0].action);
    Choice { spot, offers, intent }
}
