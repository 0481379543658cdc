//! The card or draw that waits for answers, the Nopes that pile up on it, and whether it now stands.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, Rect, vec2};
use ludo_rules::{Card, Cards, Colour, Effect, Event, Round, Subject};

use super::{
    CARD, CardPose,
    flights::{Anchor, Flights},
    paint_card,
};
use crate::{
    kit::{
        gui::Gui,
        layout::Column,
        theme::{BAD, GAP, GOOD, PADDING, PANEL_RADIUS, bold, darker},
    },
    play::{
        referee::Seen,
        stage::{Cue, Jumped},
    },
    say,
};

pub const SPOTLIGHT_SCALE: f32 = 1.0;
const HEIGHT: f32 = CARD.y + 2.0 * PADDING + 32.0;

#[derive(Resource)]
pub struct Spotlight {
    chain: Option<Chain>,
    /// Where it is shown.
    frame: Rect,
}

impl Default for Spotlight {
    fn default() -> Self {
        Self { chain: None, frame: Rect::ZERO }
    }
}

struct Chain {
    topic: Topic,
    round: Round,
    answers: Vec<Card>,
    is_settled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Card(Card),
    /// With the card, if the screen may show it.
    Draw(Option<Card>),
    Throw,
}

impl Chain {
    fn answer(&mut self, colour: Colour, card: Card) {
        self.round = self.round.answered_by(colour);
        self.answers.push(card);
    }
}

impl Spotlight {
    /// The cards that are discarded already, but lie here.
    pub fn cards(&self) -> Cards {
        let played = |chain: &Chain| match chain.topic {
            Topic::Card(card) => Some(card),
            Topic::Draw(card) => card.filter(|_| chain.is_settled),
            Topic::Throw => None,
        };
        self.chain.iter().flat_map(|chain| played(chain).into_iter().chain(chain.answers.iter().copied())).collect()
    }

    /// Where the card that waits for answers lies.
    pub fn first_card(&self) -> Pos2 {
        self.frame.min + CARD / 2.0 + egui::Vec2::splat(PADDING)
    }

    fn replace(&mut self, opened: Option<(Topic, Round)>, flights: &mut Flights) {
        flights.launch(self.cards().iter().map(Some), Anchor::Spotlight, Anchor::Discard);
        self.chain = opened.map(|(topic, round)| Chain { topic, round, answers: Vec::new(), is_settled: false });
    }
}

/// The chain of a game that is taken up in the middle of it.
fn open_chain(seen: &Seen) -> Option<Chain> {
    let (rules, table) = (&seen.rules, &seen.table);
    let round = table.round()?;
    let topic = match round.subject {
        Subject::Card(play) => Topic::Card(play.card),
        Subject::Draw => Topic::Draw(seen.drawn),
        _ => return None,
    };
    let kings = table.discard().iter().filter(|&card| rules.effect(card) == Effect::Nope);
    Some(Chain { topic, round, answers: kings.take(round.nopes.into()).collect(), is_settled: false })
}

pub fn follow(
    (mut cues, mut jumped): (MessageReader<Cue>, MessageReader<Jumped>),
    seen: Res<Seen>,
    (mut spotlight, mut flights): (ResMut<Spotlight>, ResMut<Flights>),
) {
    if jumped.read().count() > 0 {
        spotlight.chain = open_chain(&seen);
    }
    for cue in cues.read() {
        match (cue.event, spotlight.chain.as_mut().filter(|chain| !chain.is_settled)) {
            (Event::CardAnnounced { colour, play }, _) => {
                spotlight.replace(Some((Topic::Card(play.card), Round::new(Subject::Card(play), colour))), &mut flights)
            }
            (Event::DrawAnnounced { colour, card }, _) => {
                spotlight.replace(Some((Topic::Draw(card), Round::new(Subject::Draw, colour))), &mut flights)
            }
            (Event::Answered { colour, card }, Some(chain)) => chain.answer(colour, card),
            (Event::Answered { colour, card }, None) => {
                spotlight.replace(Some((Topic::Throw, Round::new(Subject::Die, colour))), &mut flights);
                spotlight.chain.iter_mut().for_each(|chain| chain.answer(colour, card));
            }
            (Event::DrawCancelled { card, .. }, Some(chain)) => {
                (chain.topic, chain.is_settled) = (Topic::Draw(Some(card)), true)
            }
            (Event::CardSettled { .. } | Event::ThrowCancelled { .. }, Some(chain)) => chain.is_settled = true,
            (Event::Drew { .. } | Event::Rolled { .. } | Event::TurnBegan { .. }, _) => {
                spotlight.replace(None, &mut flights)
            }
            _ => {}
        }
    }
    if seen.showing.is_idle && spotlight.chain.as_ref().is_some_and(|chain| chain.is_settled) {
        spotlight.replace(None, &mut flights);
    }
}

/// It takes the foot of the log, or lies over the piles where large text leaves the log no room.
pub fn make_room(gui: Gui, mut spotlight: ResMut<Spotlight>, mut column: ResMut<Column>) {
    let has_room = column.height() >= HEIGHT;
    let room = if has_room { **column } else { gui.layout.piles };
    spotlight.frame = room.with_min_y(room.bottom() - HEIGHT);
    if has_room && spotlight.chain.is_some() {
        column.max.y = spotlight.frame.top() - GAP + 4.0;
    }
}

pub fn show(gui: Gui, spotlight: Res<Spotlight>, seen: Res<Seen>, flights: Res<Flights>) {
    let Some(chain) = &spotlight.chain else { return };
    let (painter, frame) = (gui.painter(), spotlight.frame);
    let mut cards: Vec<Option<Card>> = match chain.topic {
        Topic::Card(card) => vec![Some(card)],
        Topic::Draw(card) => vec![card],
        Topic::Throw => Vec::new(),
    };
    cards.extend(chain.answers.iter().copied().map(Some));
    let stands = chain.round.stands();
    cards.truncate(cards.len().saturating_sub(flights.bound_for_spotlight()));

    painter.rect_filled(frame, PANEL_RADIUS, gui.palette.raised);
    let room = frame.width() - 2.0 * PADDING - CARD.x;
    let step = (room / (cards.len().max(2) - 1) as f32).min(CARD.x + 6.0);
    for (nth, card) in cards.iter().enumerate() {
        let pose = CardPose {
            angle: [0.0, 0.06, -0.04][nth % 3],
            // Each answer cancels the card under it.
            is_dimmed: (cards.len() - nth).is_multiple_of(2),
            ..CardPose::at(spotlight.first_card() + vec2(step * nth as f32, 0.0), SPOTLIGHT_SCALE)
        };
        paint_card(&gui, &painter, card.map(|card| seen.rules.card(card)), pose);
    }
    if let (Topic::Card(card), 1) = (chain.topic, cards.len()) {
        let mut job = egui::text::LayoutJob::simple(
            gui.words.card_rule(seen.rules.card(card)),
            egui::FontId::proportional(12.5),
            gui.palette.text,
            room - 10.0,
        );
        job.wrap.max_rows = 9;
        painter.galley(
            frame.min + vec2(PADDING + CARD.x + 10.0, PADDING - 2.0),
            painter.layout_job(job),
            gui.palette.text,
        );
    }
    let verdict = match (chain.topic, stands) {
        (Topic::Card(_), true) if chain.is_settled || !chain.answers.is_empty() => say!(gui.words, "chain-stands"),
        (Topic::Card(_), true) => say!(gui.words, "chain-waits"),
        (Topic::Card(_), false) => say!(gui.words, "chain-cancelled"),
        (Topic::Draw(_), true) => say!(gui.words, "chain-draw"),
        (Topic::Draw(_), false) => say!(gui.words, "chain-draw-cancelled"),
        (Topic::Throw, _) => say!(gui.words, "chain-throw-cancelled"),
    };
    let strip = frame.with_min_y(frame.bottom() - 32.0);
    let corners = egui::CornerRadius { nw: 0, ne: 0, sw: PANEL_RADIUS, se: PANEL_RADIUS };
    painter.rect_filled(strip, corners, darker(if stands { GOOD } else { BAD }, 0.15));
    painter.text(strip.center(), Align2::CENTER_CENTER, verdict, bold(15.0), egui::Color32::WHITE);
}
