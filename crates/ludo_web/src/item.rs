//! Menus and buttons as data. The page draws them, and tells which one was pressed.

use ludo_party::page::PageRules;
use serde::Serialize;

use crate::intent::Intent;

/// A screen that is not the table.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Menu {
    pub id: &'static str,
    pub title: String,
    pub sections: Vec<Section>,
    #[cfg_attr(test, ts(type = "PageRules | null"))]
    pub rules: Option<PageRules>,
    /// They stay in view at its foot.
    pub buttons: Vec<Item>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    heading: String,
    layout: Layout,
    items: Vec<Item>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Layout {
    /// One under another.
    Rows,
    /// A grid of pictures with their names.
    Tiles,
    /// A grid of small pictures alone.
    Icons,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Item {
    pub id: String,
    kind: ItemKind,
    name: String,
    about: String,
    /// A last line, in another colour.
    note: String,
    picture: Option<String>,
    /// Small pictures at its end.
    extras: Vec<String>,
    /// In seconds since 1970. The page writes it as the phone does.
    time: Option<u64>,
    /// It is chosen, switched on or done.
    is_on: bool,
    /// It cannot be used now. A press may still tell why.
    is_dim: bool,
    #[serde(skip)]
    pub intent: Option<Intent>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ItemKind {
    /// The large button.
    Main,
    Button,
    /// One of a list, with a line about it.
    Row,
    /// A row that opens a list.
    Chooser,
    Switch,
    /// A row that asks for a file.
    File,
    /// A line to type in. Its name is the label, and `about` is what has been typed.
    Field,
    Text,
    /// What a face says.
    Speech,
    /// A fault in a file, whose lines and columns must stay as they are.
    Report,
}

impl Menu {
    pub fn new(id: &'static str, title: String) -> Self {
        Self { id, title, ..Self::default() }
    }

    pub fn rows(self, items: impl IntoIterator<Item = Item>) -> Self {
        self.section(String::new(), Layout::Rows, items)
    }

    /// A section with no items is left out.
    pub fn section(mut self, heading: String, layout: Layout, items: impl IntoIterator<Item = Item>) -> Self {
        let items = Vec::from_iter(items);
        if !items.is_empty() {
            self.sections.push(Section { heading, layout, items });
        }
        self
    }

    pub fn button(mut self, button: Item) -> Self {
        self.buttons.push(button);
        self
    }

    pub fn into_items(self) -> impl Iterator<Item = Item> {
        self.sections.into_iter().flat_map(|section| section.items).chain(self.buttons)
    }
}

impl Item {
    /// One that does nothing.
    pub fn new(kind: ItemKind, id: impl Into<String>, name: String) -> Self {
        Self {
            id: id.into(),
            kind,
            name,
            about: String::new(),
            note: String::new(),
            picture: None,
            extras: Vec::new(),
            time: None,
            is_on: false,
            is_dim: false,
            intent: None,
        }
    }

    pub fn main(id: &str, name: String, intent: Intent) -> Self {
        Self::new(ItemKind::Main, id, name).does(intent)
    }

    pub fn button(id: impl Into<String>, name: String, intent: Intent) -> Self {
        Self::new(ItemKind::Button, id, name).does(intent)
    }

    pub fn row(id: impl Into<String>, name: String, intent: Intent) -> Self {
        Self::new(ItemKind::Row, id, name).does(intent)
    }

    pub fn text(id: &str, text: String) -> Self {
        Self::new(ItemKind::Text, id, text)
    }

    pub fn does(self, intent: Intent) -> Self {
        Self { intent: Some(intent), ..self }
    }

    pub fn about(self, about: String) -> Self {
        Self { about, ..self }
    }

    pub fn note(self, note: String) -> Self {
        Self { note, ..self }
    }

    pub fn picture(self, address: impl Into<String>) -> Self {
        Self { picture: Some(address.into()), ..self }
    }

    pub fn extras(self, addresses: impl IntoIterator<Item = String>) -> Self {
        Self { extras: addresses.into_iter().collect(), ..self }
    }

    pub fn time(self, seconds: u64) -> Self {
        Self { time: Some(seconds), ..self }
    }

    pub fn on_if(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub fn dim_if(self, is_dim: bool) -> Self {
        Self { is_dim, ..self }
    }

    /// A press then does nothing.
    pub fn barred_if(self, is_barred: bool) -> Self {
        if is_barred { Self { is_dim: true, intent: None, ..self } } else { self }
    }
}
