//! Why a guest's message has changed nothing.

use ludo_look::{Language, Words, say};
use ludo_table::Refusal;

use super::{Frame, Reply, VERSION, words};

/// Why a guest's message has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    Unreadable(String),
    Version,
    NoHello,
    UnknownInvite,
    UnknownToken,
    Throttled,
    TooManyReactions,
    Closed,
    Full,
    SeatTaken,
    NeedsSeatLink,
    Seated,
    NotSeated,
    Stale,
    TooLate,
    NotOffered,
    StillWaiting,
    NotOwner,
    BadTable(String),
    NoRoom,
}

impl Denial {
    /// Its name, for programs.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::Version => "version",
            Self::NoHello => "no_hello",
            Self::UnknownInvite => "unknown_invite",
            Self::UnknownToken => "unknown_token",
            Self::Throttled | Self::TooManyReactions => "throttled",
            Self::Closed => "closed",
            Self::Full => "full",
            Self::SeatTaken | Self::NeedsSeatLink => "seat_taken",
            Self::Seated => "seated",
            Self::NotSeated => "not_seated",
            Self::Stale => "stale",
            Self::TooLate => "too_late",
            Self::NotOffered | Self::StillWaiting => "not_offered",
            Self::NotOwner => "not_owner",
            Self::BadTable(_) => "bad_table",
            Self::NoRoom => "no_room",
        }
    }

    /// A sentence for people.
    pub fn reason(&self, words: &Words) -> String {
        match self {
            Self::Unreadable(cause) => say!(words, "denial-unreadable", cause = cause.as_str()),
            Self::Version => say!(words, "denial-version", version = VERSION),
            Self::NoHello => say!(words, "denial-no-hello"),
            Self::UnknownInvite => say!(words, "denial-unknown-invite"),
            Self::UnknownToken => say!(words, "denial-unknown-token"),
            Self::Throttled => say!(words, "denial-throttled"),
            Self::TooManyReactions => say!(words, "denial-too-many-reactions"),
            Self::Closed => say!(words, "denial-closed"),
            Self::Full => say!(words, "denial-full"),
            Self::SeatTaken => say!(words, "denial-seat-taken"),
            Self::NeedsSeatLink => say!(words, "denial-needs-seat-link"),
            Self::Seated => say!(words, "denial-seated"),
            Self::NotSeated => say!(words, "denial-not-seated"),
            Self::Stale => say!(words, "denial-stale"),
            Self::TooLate => say!(words, "denial-too-late"),
            Self::NotOffered => say!(words, "denial-not-offered"),
            Self::StillWaiting => say!(words, "denial-still-waiting"),
            Self::NotOwner => say!(words, "denial-not-owner"),
            Self::BadTable(cause) => say!(words, "denial-bad-table", cause = cause.as_str()),
            Self::NoRoom => say!(words, "denial-no-room"),
        }
    }

    pub fn frame(&self, language: Language) -> Frame {
        Reply::Error { reason: self.reason(words(language)), code: self.code() }.frame()
    }
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Stale => Self::Stale,
            Refusal::TooLate => Self::TooLate,
            Refusal::NotYourSeat => Self::NotSeated,
            Refusal::NotOffered | Refusal::NoUndo(_) => Self::NotOffered,
        }
    }
}
