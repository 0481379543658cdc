//! What a guest sends.

use ludo_look::{Language, plain};
use ludo_table::Reaction;
use serde::{Deserialize, Serialize};

use super::{Denial, Named, VERSION};
use crate::{
    Code, Invite,
    secrets::{SeatCode, SeatLink, Token},
};

/// A message from a guest.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Hello(Hello),
    Act {
        ticket: u64,
        action: String,
    },
    Wait {
        ticket: u64,
    },
    BedAll {
        ticket: u64,
    },
    Back,
    Sit {
        seat: Named,
        name: String,
    },
    Stand,
    Leave,
    StandIn {
        seat: Named,
    },
    Rematch,
    React {
        reaction: Reaction,
    },
    Pong,
    Log {
        open: bool,
    },
    Make {
        rules: String,
        seats: String,
        timer: Option<u16>,
    },
    List {
        #[serde(default)]
        owners: Vec<String>,
    },
    RuleBook {
        rules: String,
    },
    Manage {
        invite: Invite,
        owner: Option<String>,
        release: Option<Named>,
        closed: Option<bool>,
    },
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub invite: Option<String>,
    pub token: Option<String>,
    pub seat: Option<Named>,
    pub name: Option<String>,
    /// The guest is the phone's page.
    #[serde(default)]
    pub page: bool,
    /// The guest is another window.
    #[serde(default)]
    pub desktop: bool,
    #[serde(default)]
    pub languages: Vec<String>,
}

/// What a hello shows at the door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credential {
    Invite(Invite),
    Code(Code),
    SeatLink(SeatLink),
    SeatCode(SeatCode),
    Token(Token),
}

impl Credential {
    /// Reads what a link ends with.
    pub fn of_invite(text: &str) -> Option<Self> {
        let readings = [
            text.parse().map(Self::Invite),
            text.parse().map(Self::Code),
            text.parse().map(|token| Self::SeatLink(SeatLink(token))),
            text.parse().map(Self::SeatCode),
        ];
        readings.into_iter().find_map(Result::ok)
    }
}

impl Request {
    /// Reads the text of a frame.
    pub fn read(text: &str) -> Result<Self, Denial> {
        // Serde would also read a list, field by field.
        let object: serde_json::Map<_, _> = serde_json::from_str(text).map_err(unreadable)?;
        serde_json::from_value(object.into()).map_err(unreadable)
    }
}

fn unreadable(error: serde_json::Error) -> Denial {
    Denial::Unreadable(plain(&error.to_string(), 160))
}

impl Hello {
    /// A token counts before an invite, so that a bad one never joins as somebody new.
    pub fn key(&self) -> Result<Credential, Denial> {
        if self.version != VERSION {
            return Err(Denial::Version);
        }
        if let Some(token) = &self.token {
            return token.parse().map(Credential::Token).map_err(|_| Denial::UnknownToken);
        }
        Credential::of_invite(self.invite.as_deref().unwrap_or_default().trim()).ok_or(Denial::UnknownInvite)
    }

    pub fn language(&self) -> Language {
        Language::preferred(&self.languages)
    }
}
