//! What the page and a [`BrowserHost`](crate::BrowserHost) tell each other, beside a table's usual messages.

#[cfg(test)]
mod types;

use ludo_look::{Words, say};
use ludo_party::page::{PageWords, labels};
use serde::{Deserialize, Serialize};

use crate::{item::Menu, table::TableTools};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum BrowserRequest {
    Press {
        item: String,
    },
    /// The menu's field now holds this text.
    Type {
        text: String,
    },
    Back,
    /// The file's bytes come beside the message.
    Open {
        name: String,
    },
    /// The table is covered or hidden, or is so no longer.
    Pause {
        is_paused: bool,
    },
    /// What a guest would send.
    #[serde(untagged)]
    #[cfg_attr(test, ts(skip))]
    AtTable(ludo_party::Request),
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum BrowserReply {
    Words {
        words: Box<BrowserWords>,
    },
    /// It takes the table's place.
    Menu {
        menu: Box<Menu>,
    },
    /// The table is up, and has these.
    Tools {
        tools: Box<TableTools>,
    },
    Notice {
        text: String,
    },
    Download {
        name: String,
        text: String,
    },
}

/// The page's own words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BrowserWords {
    #[cfg_attr(test, ts(type = "PageWords"))]
    page: PageWords,
    back: String,
    game: String,
    not_stored: String,
    open_elsewhere: String,
    /// No more of a file need be read than this.
    most_file_bytes: u64,
}

impl BrowserWords {
    pub fn new(words: &Words) -> Self {
        Self {
            page: labels(words),
            back: say!(words, "back"),
            game: say!(words, "browser-game"),
            not_stored: say!(words, "browser-not-stored"),
            open_elsewhere: say!(words, "browser-open-elsewhere"),
            most_file_bytes: ludo_files::save::MAX_BYTES.max(ludo_files::Pack::MAX_BYTES as u64) + 1,
        }
    }
}

impl BrowserReply {
    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}
