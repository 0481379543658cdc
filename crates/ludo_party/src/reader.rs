//! What a host sends, checked. It has no socket, so that it can be fed anything.

use std::{sync::Arc, time::Duration};

use ludo_look::{
    mod_art::{ModArt, PackedArt},
    plain,
};
use ludo_rules::{Colour, ColourSet, PerColour, RuleSet, Rules};
use ludo_table::{Countdown, LogEntry, News, Seen};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    Company,
    protocol::{ClockReading, DesktopState, Named, Volatile},
    secrets::Token,
};

/// The longest turn timer. No time for answers is longer.
const LONGEST_COUNTDOWN_MS: u64 = u16::MAX as u64 * 1000;

/// What comes from the host.
pub enum ClientEvent {
    /// How the table stands.
    Table(Box<RemoteTable>),
    /// A request has changed nothing.
    Denied {
        /// The host's sentence.
        reason: String,
        /// See [`Denial::code`](crate::Denial::code).
        code: String,
    },
    /// There is no connection, for this cause. It is being tried again.
    Broken(String),
    /// Nothing more will come.
    Ended(Disconnection),
}

/// Why a client has given up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disconnection {
    /// The seat was opened elsewhere.
    Replaced,
    /// The host has sent this guest away.
    Removed,
    /// The seat that this guest had was freed while it was away, or its table is gone.
    SeatGone,
    /// The table is gone.
    Closed,
    /// The link leads to a lobby, and not to a table.
    Lobby,
    /// The host did not let it in, and gave this reason.
    Refused(String),
    /// The host sent what cannot be shown, for this cause.
    Garbled(String),
}

/// A table at one moment, and what has happened since the last.
pub struct RemoteTable {
    /// It fits its rules.
    pub seen: Seen,
    /// So does this.
    pub news: Vec<News>,
    /// The clock of the time for answers.
    pub countdown: Option<Countdown>,
    /// The turn timer, and whose it is.
    pub timer: Option<(Colour, Countdown)>,
    /// Who is there.
    pub company: Company,
    /// The host's pictures and theme.
    pub mod_art: Arc<ModArt>,
}

/// Reads the frames of one connection.
#[derive(Clone, Default)]
pub struct FrameReader {
    rules: Option<Arc<RuleSet>>,
    mod_art: Arc<ModArt>,
    log: Vec<LogEntry>,
    /// The board has been set from a table that has nothing more to show.
    has_caught_up: bool,
    /// The token of the latest welcome, if there has been one.
    pub welcome: Option<Option<Token>>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum HostMessage {
    Welcome {
        token: Option<Token>,
    },
    Rules {
        rules: Value,
        #[serde(default)]
        packed_art: PackedArt,
    },
    State(Box<StateMessage>),
    Error {
        reason: String,
        #[serde(default)]
        code: String,
    },
    Replaced,
    Removed,
    Closed,
    Lobby,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct StateMessage {
    desktop: DesktopState,
    free: Vec<Named>,
    begun: bool,
    closed: bool,
    rematch: Option<Vec<Named>>,
    volatile: Volatile,
}

impl FrameReader {
    /// What `text` tells, if it is anything that a window shows.
    pub fn read(&mut self, text: &str) -> Option<ClientEvent> {
        self.check(text).unwrap_or_else(|cause| Some(ClientEvent::Ended(Disconnection::Garbled(plain(&cause, 160)))))
    }

    fn check(&mut self, text: &str) -> Result<Option<ClientEvent>, String> {
        Ok(match serde_json::from_str(text).map_err(|error| error.to_string())? {
            HostMessage::Welcome { token } => {
                self.welcome = Some(token);
                None
            }
            HostMessage::Rules { rules, packed_art } => {
                let rules: Rules = serde_json::from_value(rules).map_err(|error| error.to_string())?;
                let rules = RuleSet::new(rules).map_err(|problems| problems.to_string())?;
                self.mod_art = Arc::new(packed_art.unpack(rules.rules()));
                self.rules = Some(Arc::new(rules));
                self.has_caught_up = false;
                None
            }
            HostMessage::State(state) => Some(ClientEvent::Table(Box::new(self.snapshot(*state)?))),
            HostMessage::Error { reason, code } => Some(ClientEvent::Denied { reason: plain(&reason, 200), code }),
            HostMessage::Replaced => Some(ClientEvent::Ended(Disconnection::Replaced)),
            HostMessage::Removed => Some(ClientEvent::Ended(Disconnection::Removed)),
            HostMessage::Closed => Some(ClientEvent::Ended(Disconnection::Closed)),
            HostMessage::Lobby => Some(ClientEvent::Ended(Disconnection::Lobby)),
            HostMessage::Other => None,
        })
    }

    fn snapshot(&mut self, state: StateMessage) -> Result<RemoteTable, &'static str> {
        let rules = self.rules.as_ref().ok_or("a state came before the rules")?;
        let (seen, mut news) = state.desktop.open(rules, &self.log).ok_or("a state does not fit the rules")?;
        self.log.clone_from(&seen.log);
        // The table already holds the events that are still to be shown, and they must not move a piece twice.
        if !self.has_caught_up {
            news = vec![News::Jumped(seen.table)];
            self.has_caught_up = seen.showing.is_up_to_date;
        }
        let Volatile { countdown, timer, seats, awake, asleep, stalled, may_stand_in, .. } = state.volatile;
        let seated = seen.table.seats();
        let set = |seats: Vec<Named>| -> ColourSet {
            seats.iter().map(|it| it.0).filter(|&it| seated.contains(it)).collect()
        };
        let company = Company {
            seats: PerColour::from_fn(
                |seat| if seated.contains(seat) { seats.get(&Named(seat)).copied() } else { None },
            ),
            awake: set(awake),
            asleep: set(asleep),
            free: set(state.free),
            may_stand_in: set(may_stand_in),
            stalled: set(stalled),
            has_begun: state.begun,
            is_closed: state.closed,
            rematch: state.rematch.map(set),
        };
        Ok(RemoteTable {
            seen,
            news,
            countdown: countdown.map(ClockReading::checked).transpose()?,
            timer: timer.map(|timer| timer.clock.checked().map(|clock| (timer.seat.0, clock))).transpose()?,
            company,
            mod_art: self.mod_art.clone(),
        })
    }
}

impl ClockReading {
    fn checked(self) -> Result<Countdown, &'static str> {
        let left = Duration::from_millis(self.left_ms);
        let whole = Duration::from_millis(self.whole_ms);
        let is_possible = left <= whole && (1..=LONGEST_COUNTDOWN_MS).contains(&self.whole_ms);
        is_possible.then_some(Countdown { left, whole, is_running: self.running }).ok_or("a countdown is impossible")
    }
}
