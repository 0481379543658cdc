//! What waits for answers, and the answers that have piled up on it.

use ludo_rules::{Card, Colour, Event, Face, Play, Target};
use ludo_table::{AnswerLength, Harm, Seen, Topic};

use crate::spot::Spot;

/// What is played, drawn or thrown, with the answers to it that have been shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// Who began it.
    pub player: Colour,
    /// What it is about.
    pub matter: Matter,
    /// Who has answered with what, the first first.
    pub answers: Vec<(Colour, Card)>,
    /// The pieces and the players that it would strike.
    pub aims: Vec<Spot>,
    /// No more answers can come.
    pub is_settled: bool,
    /// It matters enough to be laid on the board. An ordinary move or draw does not.
    pub is_prominent: bool,
}

/// What a chain is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    /// A card that is played.
    Card(Play),
    /// A draw, with its card if the screen may show it.
    Draw(Option<Card>),
    /// A card that has been stolen, if the screen may show it.
    Theft(Option<Card>),
    /// A throw.
    Throw(Option<Face>),
}

impl Chain {
    /// The chain that the latest events of `seen` belong to.
    pub(crate) fn of(seen: &Seen) -> Option<Self> {
        let mut chain = Self::from_log(seen)?;
        let is_over = chain.is_settled || seen.table.round().is_none() || !seen.is_live;
        if is_over && seen.showing.is_idle {
            return None;
        }
        chain.aims = aims(seen, chain.matter);
        chain.is_prominent =
            chain.is_awaited(seen) || matches!(chain.matter, Matter::Card(_)) || !chain.answers.is_empty();
        Some(chain)
    }

    /// Whether it takes effect, as far as its answers have been shown.
    pub fn stands(&self) -> bool {
        self.answers.len().is_multiple_of(2)
    }

    /// The cards that the game has discarded already, but that still lie here.
    pub fn cards(&self) -> Vec<Card> {
        let subject = match self.matter {
            Matter::Card(play) => Some(play.card),
            Matter::Draw(card) if self.is_settled => card,
            Matter::Draw(_) | Matter::Theft(_) | Matter::Throw(_) => None,
        };
        subject.into_iter().chain(self.answers.iter().map(|&(_, card)| card)).collect()
    }

    /// Reads the log backward, through the answers to what they answer.
    fn from_log(seen: &Seen) -> Option<Self> {
        let mut events = seen.log.iter().rev().filter_map(|entry| entry.event()).peekable();
        let ending = events.next_if(|event| {
            matches!(event, Event::CardSettled { .. } | Event::ThrowCancelled { .. } | Event::DrawCancelled { .. })
        });
        let mut answers = Vec::new();
        while let Some(&Event::Answered { colour, card }) = events.peek() {
            answers.insert(0, (colour, card));
            events.next();
        }
        let (player, matter) = match (events.next()?, ending) {
            (Event::CardAnnounced { colour, play }, _) => (colour, Matter::Card(play)),
            (Event::DrawAnnounced { colour, .. }, Some(Event::DrawCancelled { card, .. })) => {
                (colour, Matter::Draw(Some(card)))
            }
            (Event::DrawAnnounced { colour, card }, _) => (colour, Matter::Draw(card)),
            (Event::ThrowAnnounced { colour, .. }, _) => (colour, Matter::Throw(last_face(seen))),
            // An ace on one's own throw answers nothing that was announced.
            _ if !answers.is_empty() => (seen.showing.turn, Matter::Throw(last_face(seen))),
            (Event::Stole { colour, card, .. }, _) => (colour, Matter::Theft(card)),
            _ => return None,
        };
        let is_settled = ending.is_some() || matches!(matter, Matter::Theft(_));
        Some(Self { player, matter, answers, aims: Vec::new(), is_settled, is_prominent: false })
    }

    fn is_awaited(&self, seen: &Seen) -> bool {
        match seen.question.topic {
            Topic::Answers(AnswerLength::Ring(_) | AnswerLength::UntilConfirmed) | Topic::Answer(_) => true,
            Topic::LookAway(_) | Topic::Looking(_) => matches!(self.matter, Matter::Draw(_)),
            _ => false,
        }
    }
}

fn last_face(seen: &Seen) -> Option<Face> {
    seen.latest(|event| match event {
        Event::Rolled { face, .. } | Event::DieTurned { face, .. } | Event::ThrowShown { face, .. } => Some(face),
        _ => None,
    })
}

fn aims(seen: &Seen, matter: Matter) -> Vec<Spot> {
    let pending = if seen.showing.is_up_to_date { &seen.pending[..] } else { &[] };
    let mut aims = Vec::new();
    if let Matter::Card(play) = matter {
        match play.target {
            Target::Player(victim) => aims.push(Spot::Plate(victim)),
            Target::Theirs(victim, place) | Target::Both(_, victim, place) => aims.push(Spot::Piece(victim, place)),
            Target::Own { place, .. } | Target::OwnAndNumber(place, _) => {
                aims.push(Spot::Piece(seen.table.pieces_played_by(seen.showing.turn), place));
            }
            Target::None => {}
        }
    }
    // One line to a bomb says more than one to each of its victims.
    if pending.iter().any(|event| matches!(event, Event::Exploded { .. })) {
        return aims;
    }
    for spot in pending.iter().copied().filter_map(harmed_piece) {
        if !aims.contains(&spot) {
            aims.push(spot);
        }
    }
    aims
}

/// The pieces that `event` harms, where they stand before it.
fn harmed_piece(event: Event) -> Option<Spot> {
    let victim = Harm::victim_of(event)?;
    match event {
        Event::Hit { place, .. } | Event::Cupped { place, .. } => Some(Spot::Piece(victim, place)),
        Event::Moved { route, .. } => Some(Spot::Piece(victim, route.from)),
        _ => None,
    }
}
