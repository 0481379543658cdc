//! A browser's tab with a made-up clock and storage.

use std::{collections::BTreeMap, time::Duration};

use ludo_table::Record;
use ludo_web::{BrowserHost, Wanted};
use rand::{rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Tab {
    host: BrowserHost,
    seed: u64,
    pub files: Files,
    /// The latest menu or tools.
    pub screen: Value,
    pub state: Value,
    pub kit: Value,
    pub notices: Vec<String>,
    download: String,
}

impl Tab {
    pub fn new(seed: u64) -> Self {
        Self::open(Files::new(), seed)
    }

    pub fn open(files: Files, seed: u64) -> Self {
        let host = BrowserHost::new(&["en".into()], seed);
        let [screen, state, kit] = [const { Value::Null }; 3];
        let mut tab = Self { host, seed, files, screen, state, kit, notices: Vec::new(), download: String::new() };
        tab.step(|host| host.load(1, false));
        tab
    }

    /// Keeps only what is stored.
    pub fn reload(&mut self) {
        *self = Self::open(std::mem::take(&mut self.files), self.seed + 1000);
    }

    fn step(&mut self, mut work: impl FnMut(&mut BrowserHost) -> Result<(), Wanted>) {
        while let Err(Wanted(name)) = work(&mut self.host) {
            self.host.supply(&name, self.files.get(&name).cloned());
        }
        let replies = self.host.take_replies();
        while let Some((name, contents)) = self.host.take_change() {
            match contents {
                Some(contents) => self.files.insert(name, contents),
                None => self.files.remove(&name),
            };
        }
        for reply in replies {
            let mut reply: Value = serde_json::from_str(&reply).unwrap();
            match reply["type"].as_str().unwrap() {
                "menu" => self.screen = reply["menu"].take(),
                "tools" => self.screen = reply["tools"].take(),
                "kit" => self.kit = reply["page"].take(),
                "state" => self.state = reply,
                "notice" => self.notices.push(text(&reply["text"])),
                "error" => self.notices.push(text(&reply["reason"])),
                "download" => self.download = text(&reply["text"]),
                _ => {}
            }
        }
    }

    pub fn send(&mut self, request: Value) {
        self.step(|host| host.hear(&request.to_string(), &[]));
    }

    pub fn open_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        self.step(|host| host.hear(&json!({"type": "open", "name": name}).to_string(), contents.as_ref()));
    }

    /// Presses the items with these ids, of which each must be there.
    pub fn press(&mut self, ids: &str) {
        for id in ids.split(", ") {
            assert!(self.item(id).is_some(), "no {id} in {}", self.screen);
            self.send(json!({"type": "press", "item": id}));
        }
    }

    pub fn back(&mut self) {
        self.send(json!({"type": "back"}));
    }

    pub fn type_name(&mut self, name: &str) {
        self.send(json!({"type": "type", "text": name}));
    }

    /// The id of the menu that is up, or `table`.
    pub fn place(&self) -> &str {
        self.screen["id"].as_str().unwrap_or("table")
    }

    pub fn items(&self) -> Vec<&Value> {
        let sections = list(&self.screen["sections"]).iter().map(|section| &section["items"]);
        sections.chain(["buttons", "header", "dock", "menu"].map(|part| &self.screen[part])).flat_map(list).collect()
    }

    pub fn item(&self, id: &str) -> Option<&Value> {
        self.items().into_iter().find(|item| item["id"] == id)
    }

    pub fn actions(&self) -> Vec<String> {
        list(&self.state["actions"]).iter().map(text).collect()
    }

    pub fn act(&mut self, action: &str) {
        self.send(json!({"type": "act", "ticket": self.state["ticket"], "action": action}));
    }

    /// Lets time pass up to the table's next step, and tells whether it has one.
    pub fn wait(&mut self) -> bool {
        let wake = self.host.next_wake();
        self.host.pass_time(wake.unwrap_or(Duration::ZERO), 1);
        self.step(BrowserHost::think);
        wake.is_some()
    }

    pub fn wait_for_turn(&mut self) {
        while self.wait() {}
    }

    /// Takes any one thing that the table offers, or else waits. Tells whether the game or the lesson goes on.
    pub fn play_a_step(&mut self, random: &mut StdRng) -> bool {
        let dock: Vec<_> = list(&self.screen["dock"]).iter().map(|item| text(&item["id"])).collect();
        if dock.iter().any(|id| id != "go-on" && !id.starts_with("buzz")) {
            return false;
        }
        let mut actions = self.actions();
        // With these a game of chance choices would hardly end.
        actions.retain(|action| goes_forward(action) || self.state["actions"][1].is_null());
        match (actions.choose(random), dock.choose(random)) {
            (Some(action), _) => self.act(action),
            (None, Some(id)) => self.press(id),
            (None, None) => assert!(self.wait(), "the table is stuck: {}", self.state["page"]["ask"]),
        }
        true
    }

    pub fn play_to_the_end(&mut self, random: &mut StdRng) {
        assert!((0..100_000).any(|_| !self.play_a_step(random)), "the game does not end");
    }

    pub fn export(&mut self) -> String {
        self.press("export");
        self.download.clone()
    }

    pub fn record(&mut self) -> Record {
        let (record, problems) = ludo_files::save::read(&self.export()).unwrap();
        assert_eq!(problems, []);
        record
    }

    pub fn games_stored(&self) -> usize {
        self.files.keys().filter(|name| name.starts_with("games/")).count()
    }
}

fn goes_forward(action: &str) -> bool {
    action != "roll back" && !action.starts_with("trade")
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}
