//! The address of a table, as people pass it on.

use std::{fmt, net::SocketAddr};

use crate::Invite;

/// "LUDO" on a phone's keys.
pub const USUAL_PORT: u16 = 5836;

/// Where a table is, and its invite.
#[derive(Clone, PartialEq, Eq)]
pub struct Link {
    /// The page's address, which ends in `/`.
    base: String,
    invite: String,
}

impl Link {
    /// The link to a table that is served at `address`, with no proxy before it.
    pub fn direct(address: SocketAddr, invite: Invite) -> Self {
        Self { base: format!("http://{address}/"), invite: invite.to_string() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.base, self.invite)
    }
}
