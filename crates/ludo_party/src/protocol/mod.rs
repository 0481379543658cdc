//! The messages of protocol version 1. Outside programs rely on them: add beside, and change nothing.

#![expect(missing_docs, reason = "`docs/network.md` describes each message")]

mod denial;
mod desktop_state;
mod lobby;
mod request;
mod state;

use std::sync::OnceLock;

pub use denial::Denial;
pub use desktop_state::DesktopState;
pub use lobby::{ListedTable, Made, Roster, RulesOnOffer, TableAddress};
use ludo_look::{Language, Words};
use ludo_rules::{Colour, Rules};
pub use request::{Credential, Hello, Request};
use serde::{Deserialize, Serialize};
pub use state::{ClockReading, State, Volatile};

use crate::secrets::{Invite, Token};

pub const VERSION: u32 = 1;
/// "LUDO" on a phone's keys.
pub const USUAL_PORT: u16 = 5836;

/// A colour, written as in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct Named(pub Colour);

impl TryFrom<String> for Named {
    type Error = ludo_rules::NotationError;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        word.parse().map(Self)
    }
}

impl From<Named> for &'static str {
    fn from(named: Named) -> Self {
        named.0.name()
    }
}

/// What a host sends.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reply<'a> {
    Welcome {
        seat: Option<Named>,
        token: Option<Token>,
        /// So that a guest who came by the code finds the token again by the link.
        invite: Option<Invite>,
    },
    State {
        #[serde(flatten)]
        state: &'a State,
        volatile: &'a Volatile,
    },
    Error {
        reason: String,
        code: &'static str,
    },
    /// What the page needs once for each rule set.
    Kit {
        page: Box<crate::page::PageKit>,
    },
    /// What a desktop needs once for each rule set.
    #[cfg_attr(test, ts(skip))]
    Rules {
        rules: &'a Rules,
        packed_art: &'a ludo_look::mod_art::PackedArt,
    },
    Ping,
    Replaced,
    Removed,
    Closed,
    Lobby {
        rules: Vec<RulesOnOffer>,
        levels: Vec<&'static str>,
        /// The seconds of the turn timer at a table that asks for none of its own, or 0.
        timer: u16,
        page: crate::page::PageLobby,
        own: Option<TableAddress>,
        /// Every table, for the server's owner.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        tables: Option<Vec<TableAddress>>,
        /// The one that a `manage` has named.
        table: Option<Roster>,
    },
    Made(Made),
    /// The latest first.
    Tables {
        tables: Vec<ListedTable>,
    },
    RuleBook {
        rules: String,
        page: crate::page::PageRules,
    },
}

/// A reply as text, and what it means for the connection that carries it.
#[derive(Debug)]
pub struct Frame {
    /// JSON.
    pub text: String,
    pub effect: FrameEffect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameEffect {
    None,
    /// The guest is let in, or has a new decision to answer.
    Invites,
    /// The host hangs up after it.
    Ends,
}

impl Reply<'_> {
    pub fn frame(&self) -> Frame {
        let effect = match self {
            Self::Welcome { .. } | Self::Lobby { .. } | Self::Made(_) => FrameEffect::Invites,
            Self::Replaced | Self::Removed | Self::Closed => FrameEffect::Ends,
            Self::State { .. }
            | Self::Kit { .. }
            | Self::Rules { .. }
            | Self::Tables { .. }
            | Self::RuleBook { .. }
            | Self::Error { .. }
            | Self::Ping => FrameEffect::None,
        };
        Frame { text: serde_json::to_string(self).expect("every key is a string"), effect }
    }
}

/// The words of `language`, read once.
pub fn words(language: Language) -> &'static Words {
    static ALL: [OnceLock<Words>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    ALL[language as usize].get_or_init(|| Words::new(language))
}
