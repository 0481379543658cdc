//! The displays at a table, and whose cards each may show.

use ludo_rules::{Colour, ColourSet, Event, Game, RuleSet, View};
use serde::{Deserialize, Serialize};

use crate::Seats;

/// The seats that share one display.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Screen {
    /// The host's own, with every human who is no guest.
    Table,
    /// A phone or another desktop, with one seat.
    Guest(Colour),
    /// One with no seat.
    Onlooker,
}

impl Screen {
    /// The seats that people play from it.
    pub(crate) fn humans(self, seats: &Seats, guests: ColourSet) -> ColourSet {
        let is_here = |&seat: &Colour| self == if guests.contains(seat) { Self::Guest(seat) } else { Self::Table };
        seats.humans().iter().filter(is_here).collect()
    }
}

/// Whose cards a screen shows without being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Secrecy {
    /// Everybody's.
    Open,
    /// One seat's.
    Solo(Colour),
    /// Nobody's.
    Shared,
}

impl Secrecy {
    /// Whether `colour`'s cards are shown all the time.
    pub fn shows(self, colour: Colour) -> bool {
        self == Self::Open || self == Self::Solo(colour)
    }

    /// The view that knows most about `colour`'s hand, of those that may be shown.
    pub(crate) fn view(self, game: &Game, rules: &RuleSet, colour: Colour) -> View {
        match self {
            Self::Open => game.view(rules, colour),
            Self::Solo(seat) => game.view(rules, seat),
            Self::Shared => game.public_view(rules),
        }
    }

    pub(crate) fn filter(self, rules: &RuleSet, event: Event) -> Event {
        match self {
            Self::Open => event,
            Self::Solo(seat) => event.seen_by(rules, Some(seat)),
            Self::Shared => event.seen_by(rules, None),
        }
    }
}

/// The secrecy of every screen at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exposed {
    pub every_hand: bool,
    /// The hand that lies face up on the host's screen.
    pub at_table: Option<Colour>,
    pub guests: ColourSet,
}

impl Exposed {
    pub fn to(self, screen: Screen) -> Secrecy {
        match screen {
            _ if self.every_hand => Secrecy::Open,
            Screen::Table => self.at_table.map_or(Secrecy::Shared, Secrecy::Solo),
            Screen::Guest(seat) if self.guests.contains(seat) => Secrecy::Solo(seat),
            Screen::Guest(_) | Screen::Onlooker => Secrecy::Shared,
        }
    }
}

/// The one seat of `seats`, if there is just one.
pub(crate) fn sole(seats: ColourSet) -> Option<Colour> {
    if seats.len() == 1 { seats.iter().next() } else { None }
}
