//! What is stored, beside the games themselves.

use std::{net::SocketAddr, time::Duration};

use ludo_party::{GuestList, Invite, TableSnapshot, TableSummary, Token};
use ludo_rules::{Options, Rules};
use ludo_table::{Seats, Ticket};
use serde::{Deserialize, Serialize};

/// A program that has run from the game's folder, with what it needs to go on after a restart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredProgram {
    /// `ludo-cli serve`, with any number of tables.
    Server(Box<ServerRow>),
    /// A window that has hosted one table.
    Window {
        /// Where it listened.
        address: SocketAddr,
        /// The names that it answered to, beside the machine's own.
        names: Vec<String>,
    },
    /// A window that has joined another's table.
    Guest {
        /// The link that it joined by.
        link: String,
        /// Its seat there.
        token: Token,
    },
}

/// All of a server but its tables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerRow {
    /// Where it last listened.
    pub port: u16,
    /// It was started with port 0, and so is known by what it was `asked` for.
    pub takes_any_port: bool,
    /// Its own table's game. A lobby has none.
    pub asked: Option<AskedGame>,
    /// The invite to the lobby where tables are made.
    pub lobby: Invite,
    /// Not the lobby's invite, which many may have.
    pub owner: Invite,
    /// For how long it has run, over all its starts. Tables age by this clock.
    pub uptime: Duration,
}

/// The game that a command line asks to host. Started for the same again, a program goes on with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AskedGame {
    /// The rule set in full.
    pub rules: Rules,
    /// As they were asked for, before any guest sat down.
    pub seats: Seats,
    /// The position to begin at, as it was typed.
    pub position: Option<String>,
    /// The seed, if one was given.
    pub seed: Option<u64>,
}

/// A release may correct a shipped set's line or its rule for entering, and the same command must still find its table.
impl PartialEq for AskedGame {
    fn eq(&self, other: &Self) -> bool {
        let essence = |Self { rules, seats, position, seed }: &Self| {
            let options = Options { entry_captures_last: false, ..rules.options.clone() };
            (Rules { about: String::new(), options, ..rules.clone() }, seats.clone(), position.clone(), *seed)
        };
        essence(self) == essence(other)
    }
}

/// What a table's program has to remember about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableLabel {
    /// What the command line asked for, if that opened it.
    pub asked: Option<AskedGame>,
    /// The seconds for one decision, if its maker chose any.
    pub timer: Option<u16>,
    /// The ticket that it was last opened with.
    pub first_ticket: Ticket,
    /// Its program's uptime when it was put away, unless it is open. A window counts no uptime, so there it is zero.
    pub put_away_at: Option<Duration>,
    /// When a server made it, in seconds since 1970.
    #[serde(default)]
    pub made_at: Option<u64>,
    /// How a server's lobby lists it.
    #[serde(default)]
    pub summary: Option<TableSummary>,
}

/// A table with its game.
#[derive(Clone, Debug)]
pub struct StoredTable {
    /// Its game and its guests.
    pub snapshot: TableSnapshot,
    /// What its program knows of it.
    pub label: TableLabel,
}

/// As much of a table as can be had without reading its game.
#[derive(Clone, Debug)]
pub struct TableEntry {
    /// Who may sit where.
    pub guests: GuestList,
    /// What its program knows of it.
    pub label: TableLabel,
    /// Whether its game has a result.
    pub is_over: bool,
}

impl StoredTable {
    pub(crate) fn entry(&self) -> TableEntry {
        let is_over = self.snapshot.record.result().is_some();
        TableEntry { guests: self.snapshot.guests.clone(), label: self.label.clone(), is_over }
    }
}

#[cfg(test)]
mod tests {
    use ludo_rules::RuleSet;

    use super::*;

    #[test]
    fn a_table_that_was_asked_for_under_the_first_rules_of_parchis_is_found_again() {
        let asked = |changes: &str| AskedGame {
            rules: RuleSet::parse(&format!(r#"(name: "Parchís", base: "parchis", {changes})"#))
                .unwrap()
                .rules()
                .clone(),
            seats: "human,-,easy,-".parse().unwrap(),
            position: None,
            seed: None,
        };
        assert_eq!(asked(r#"about: "As it was", entry_captures_last: false"#), asked(""));
        assert_ne!(asked("capture_move: 10"), asked(""));
    }
}
