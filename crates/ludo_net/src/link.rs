//! The address of a table, as people pass it on.

use std::{fmt, net::SocketAddr, str::FromStr};

use axum::http::Uri;
use ludo_party::protocol::Credential;

/// Where a table is, and its invite or short code.
#[derive(Clone, PartialEq, Eq)]
pub struct Link {
    /// The page's address, which begins with `http` and ends in `/`.
    base: String,
    pub(crate) invite: String,
}

/// A text is no link to a table.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a table's link looks like http://192.168.1.20:5836/#INVITE, or like 192.168.1.20:5836/CODE")]
pub struct LinkError;

impl Link {
    /// The port of `https`.
    pub const SECURE_PORT: u16 = 443;

    /// The link to a table that is served at `address`, with no proxy before it. `invite` may be a seat's own.
    pub fn direct(address: SocketAddr, invite: impl fmt::Display) -> Self {
        Self { base: format!("http://{address}/"), invite: invite.to_string() }
    }

    /// The link to a table that is served over `https` under a `domain`.
    pub fn secure(domain: &str, port: u16, invite: impl fmt::Display) -> Self {
        let port = if port == Self::SECURE_PORT { String::new() } else { format!(":{port}") };
        Self { base: format!("https://{domain}{port}/"), invite: invite.to_string() }
    }

    /// Where it leads, without the invite.
    pub fn place(&self) -> &str {
        self.base.split('/').nth(2).unwrap_or_default()
    }

    pub(crate) fn socket(&self) -> String {
        format!("{}ws", self.base.replacen("http", "ws", 1))
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = text.trim();
        let (base, invite) = text.split_once('#').or(text.rsplit_once('/')).ok_or(LinkError)?;
        let scheme = if base.contains("://") { "" } else { "http://" };
        let uri: Uri = format!("{scheme}{base}").parse().map_err(|_| LinkError)?;
        let (Some(scheme @ ("http" | "https")), Some(place)) = (uri.scheme_str(), uri.authority()) else {
            return Err(LinkError);
        };
        let is_invite = Credential::of_invite(invite).is_some();
        let base = format!("{scheme}://{place}{}/", uri.path().trim_end_matches('/'));
        (is_invite && !base.contains('@')).then(|| Self { base, invite: invite.into() }).ok_or(LinkError)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.base, self.invite)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_or_a_short_address_leads_to_its_socket() {
        let socket = |text: &str| text.replace("INVITE", &"0a".repeat(16)).parse::<Link>().map(|link| link.socket());
        assert_eq!(socket(" http://127.0.0.1:9/#INVITE\n").unwrap(), "ws://127.0.0.1:9/ws");
        assert_eq!(socket("https://ludo.test/two/#INVITE").unwrap(), "wss://ludo.test/two/ws");
        assert_eq!(socket("[::1]:9/kxqpfd").unwrap(), "ws://[::1]:9/ws");
        for bad in ["", "KXQPFD", "http://localhost/", "http://localhost/#", "ftp://localhost/#INVITE", "a@b/#INVITE"] {
            assert_eq!(socket(bad), Err(LinkError), "{bad}");
        }
    }
}
