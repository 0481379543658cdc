//! What happens at a table, in the order and at the moments in which it is shown.

use std::sync::Arc;

use ludo_rules::{Colour, Event, Obstacle, Ranking, RuleSet, Table};
use serde::{Deserialize, Serialize};

use crate::{Claim, Exposure, Screen, SeatChange, screen::Exposed};

/// A line of a table's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogEntry {
    /// Something in the game.
    Event(Event),
    /// Something around it.
    Remark(Remark),
}

impl LogEntry {
    /// The event, if it is one.
    pub fn event(self) -> Option<Event> {
        if let Self::Event(event) = self { Some(event) } else { None }
    }
}

/// Something public that happens at a table, and is no part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    /// This player's choice was taken back.
    Undone(Colour),
    /// The rest of a turn could not be loaded.
    SteppedOver,
    /// This player said an answer that they do not hold.
    Bluffed(Colour, Claim),
    /// This player's answer came after the time for it had ended.
    TooLate(Colour),
    /// Secret cards were shown, after a warning.
    Exposed(Exposure),
    /// This duty left this player one move, which the table made for them.
    Obliged(Colour, Obstacle),
    /// This seat has changed hands, or its owner has come or gone.
    Seat(Colour, SeatChange),
    /// The game before this one, at the same table, ended so.
    LastGame(Ranking),
}

impl Remark {
    /// The player that it is about, if it is about one.
    pub fn about(self) -> Option<Colour> {
        match self {
            Self::Undone(seat) | Self::Bluffed(seat, _) | Self::TooLate(seat) | Self::Obliged(seat, _) => Some(seat),
            Self::Exposed(Exposure::Hand(seat)) | Self::Seat(seat, _) => Some(seat),
            Self::SteppedOver | Self::LastGame(_) | Self::Exposed(Exposure::OpenHands | Exposure::Past) => None,
        }
    }
}

/// An event begins to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedEvent {
    /// As the screen may know it.
    pub event: Event,
    /// How long its animation lasts.
    pub seconds: f32,
    /// It is a move that has been shown already, while it waited for answers.
    pub rehearsed: bool,
}

/// What a player can say to the whole table, without words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    /// That was funny.
    Laugh,
    /// That hurt.
    Groan,
    /// That was well played.
    Applause,
}

impl Reaction {
    /// In the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Laugh, Self::Groan, Self::Applause];
}

/// One thing for a screen to show or sound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "news is copied a few times a second, and a box would cost it `Copy`")]
pub enum News {
    /// The game is at another point, which must be shown at once.
    Jumped(Table),
    /// See [`TimedEvent`].
    Happened(TimedEvent),
    /// See [`Remark`].
    Remarked(Remark),
    /// This player's buzzer sounds.
    Buzzed(Colour),
    /// This player reacts. It leaves no line in the log.
    Reacted(Colour, Reaction),
}

/// The news since it was last taken. It can only be read as some screen may know it.
pub struct UnfilteredNews {
    pub(crate) rules: Arc<RuleSet>,
    pub(crate) items: Vec<(News, Exposed)>,
}

impl UnfilteredNews {
    /// The news for `screen`, oldest first.
    pub fn for_screen(&self, screen: Screen) -> impl Iterator<Item = News> {
        self.items.iter().map(move |&(news, exposed)| match news {
            News::Happened(happened) => {
                News::Happened(TimedEvent { event: exposed.to(screen).filter(&self.rules, happened.event), ..happened })
            }
            News::Jumped(_) | News::Remarked(_) | News::Buzzed(_) | News::Reacted(..) => news,
        })
    }
}
