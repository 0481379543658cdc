//! Random histories of a hosted table, by a made-up clock and with a real database.
//!
//! Guests sit, sleep, reload, open tabs, leave and are freed. Timers run out, rematches are asked for, the host is
//! killed and its disk fails. `LUDO_TEST_SCALE` multiplies the number of histories.

use std::{collections::BTreeMap, fs, sync::Arc, time::Duration};

use futures_lite::future::block_on;
use ludo_party::{Driver, GuestId, GuestList, GuestSettings, Request, SeatOrder, TableSnapshot, Venue};
use ludo_rules::Colour;
use ludo_store::{
    Folder,
    tables::{StoredProgram, StoredTable, TableDatabase, TableLabel, TableStorage},
};
use ludo_table::{Host, Speed, TableSettings, Ticket};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::{break_disk, database, game, is_over, mend_disk};

const PATIENCE: Duration = Duration::from_secs(20);
const SEATS: [Colour; 3] = [Colour::Red, Colour::Green, Colour::Yellow];
/// So near its end that many histories get to a rematch.
const POSITION: &str = "red rear front L3 goal hand:nope,thief / green rear front L3 goal hand:extreme_nope,six \
    / yellow rear front L2 goal hand:nope,arrest / turn red";

/// A browser, with its one token.
#[derive(Default)]
struct Phone {
    token: Option<String>,
    connection: Option<GuestId>,
    state: Value,
    /// The seat that it has been welcomed to.
    seat: Option<Colour>,
}

struct World {
    rng: StdRng,
    home: TempDir,
    storage: TableStorage,
    driver: Driver,
    settings: GuestSettings,
    phones: Vec<Phone>,
    connections: u64,
    /// The table as it was when frames last went out after the disk had confirmed it.
    confirmed: Option<TableSnapshot>,
    is_disk_broken: bool,
    /// Tokens that the table has been confirmed to have voided.
    void: Vec<String>,
    seen: BTreeMap<&'static str, usize>,
}

fn table_settings() -> TableSettings {
    TableSettings { speed: Speed::Instant, is_watched: true, ..TableSettings::default() }
}

fn location(home: &TempDir) -> TableDatabase {
    TableDatabase::new(&Folder::new(home.path()), Arc::new(|_| ()))
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let home = TempDir::new().unwrap();
        let storage = location(&home).new_program();
        storage.put_program(StoredProgram::Window { address: ([127, 0, 0, 1], 1).into(), names: Vec::new() });
        let turn_timer = rng.random_bool(0.5).then_some(Duration::from_secs(30));
        let settings = GuestSettings { venue: Venue::Server, patience: PATIENCE, turn_timer };
        let record = game("extreme-party", "human,human,human,-", POSITION);
        let mut driver = Driver::new(Host::new(record, table_settings(), Ticket::default()));
        driver.invite(GuestList::random(&mut rng), settings, StdRng::from_rng(&mut rng));
        let phones = (0..5).map(|_| Phone::default()).collect();
        let confirmed = None;
        let void = Vec::new();
        let seen = BTreeMap::new();
        let mut world = Self {
            rng,
            home,
            storage,
            driver,
            settings,
            phones,
            connections: 0,
            confirmed,
            is_disk_broken: false,
            void,
            seen,
        };
        world.flush();
        world
    }

    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn say(&mut self, phone: usize, message: &Value) {
        if let Some(id) = self.phones[phone].connection {
            self.driver.hear(id, &Request::read(&message.to_string()).unwrap());
        }
    }

    /// A new connection. The old one is left open, as another tab's would be.
    fn connect(&mut self, phone: usize, mut hello: Value) {
        self.connections += 1;
        self.phones[phone].connection = Some(GuestId(self.connections));
        self.phones[phone].state = Value::Null;
        self.phones[phone].seat = None;
        hello["type"] = "hello".into();
        hello["version"] = 1.into();
        self.say(phone, &hello);
    }

    fn hang_up(&mut self, phone: usize) {
        if let Some(id) = self.phones[phone].connection.take() {
            self.driver.hang_up(id);
        }
    }

    fn take_due_steps(&mut self) {
        loop {
            for thought in self.driver.take_thoughts() {
                self.driver.computer_chose(thought.ticket, thought.seat, thought.think()).unwrap();
            }
            if !self.driver.take_due_step() {
                return;
            }
        }
    }

    /// Stores the table, and then delivers its frames.
    fn flush(&mut self) {
        let (snapshot, frames) = self.driver.take_frames().unwrap();
        self.storage.put(StoredTable { snapshot: snapshot.clone(), label: TableLabel::default() });
        if self.is_disk_broken {
            assert!(!block_on(self.storage.sync()));
        } else {
            // A disk that has just been mended is left alone for a moment.
            while !block_on(self.storage.sync()) {}
            self.confirmed = Some(snapshot);
        }
        frames.into_iter().for_each(|(id, frame)| self.deliver(id, frame.text.parse().unwrap()));
    }

    fn deliver(&mut self, id: GuestId, message: Value) {
        let Some(phone) = self.phones.iter_mut().find(|phone| phone.connection == Some(id)) else { return };
        let colour = |name: &Value| name.as_str().map(|name| name.parse::<Colour>().unwrap());
        match message["type"].as_str().unwrap() {
            "welcome" => {
                phone.seat = colour(&message["seat"]);
                let old = std::mem::replace(&mut phone.token, message["token"].as_str().map(String::from));
                if message["token"].is_null() && !self.is_disk_broken {
                    self.void.extend(old);
                }
            }
            "removed" => {
                let token = std::mem::take(phone).token;
                self.void.extend(token.filter(|_| !self.is_disk_broken));
            }
            "error" if message["code"] == "unknown_token" => *phone = Phone::default(),
            "state" => {
                assert_eq!(colour(&message["seat"]), phone.seat);
                assert!(phone.seat.is_some() || message["hand"] == json!([]));
                for part in message["position"].as_str().unwrap().split(" / ").filter(|part| part.contains("hand:")) {
                    assert_eq!(part.split(' ').next(), phone.seat.map(Colour::name), "another's hand in {message}");
                }
                phone.state = message;
            }
            _ => {}
        }
    }

    /// Tries for `seat` with the table's invite, or with a link from the owner if there is one.
    fn try_to_sit(&mut self, phone: usize, seat: Colour, has_link: bool) {
        let link = self.driver.seat_link(seat).filter(|_| has_link);
        let invite = link.map_or(self.driver.guest_list().unwrap().invite.to_string(), |link| link.to_string());
        let is_under_way = !self.driver.host().record().is_empty();
        self.hang_up(phone);
        self.connect(phone, json!({"invite": invite, "seat": seat.name(), "name": format!("Phone {phone}")}));
        self.flush();
        let has_sat = self.phones[phone].seat.is_some();
        assert!(!has_sat || !is_under_way || link.is_some(), "a hand went to somebody who had only the invite");
        if has_sat && link.is_some() {
            self.note("sat by a seat's link");
            assert_eq!(self.driver.seat_link(seat), None);
        }
    }

    /// Starts afresh from a copy of the files as they are now, as after a kill. What has not been flushed is lost.
    fn kill(&mut self) {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("tables")).unwrap();
        for name in ["tables/tables.sqlite", "tables/tables.sqlite-wal"] {
            // There is no log while nothing has the database open.
            let _ = fs::copy(self.home.path().join(name), home.path().join(name));
        }
        mend_disk(&database(home.path()));
        self.is_disk_broken = false;
        self.storage = location(&home).programs().pop().unwrap().claim().unwrap().0;
        self.home = home;

        let confirmed = self.confirmed.as_ref().unwrap();
        let stored = block_on(self.storage.read(confirmed.guests.table)).unwrap().snapshot;
        assert_eq!(
            ludo_store::save_text(&stored.record),
            ludo_store::save_text(&confirmed.record),
            "a step that was told is lost"
        );
        assert_eq!((&stored.guests, &stored.seat_log), (&confirmed.guests, &confirmed.seat_log));
        let last = self.driver.host().ticket();
        self.driver = Driver::new(Host::new(stored.record.clone(), table_settings(), Ticket::default()));
        self.driver.invite_back(&stored, last, self.settings, Duration::ZERO, StdRng::from_rng(&mut self.rng));
        self.phones.iter_mut().for_each(|phone| phone.connection = None);
        for token in self.void.clone() {
            let hello = json!({"type": "hello", "version": 1, "token": token}).to_string();
            self.driver.hear(GuestId(0), &Request::read(&hello).unwrap());
            assert!(self.driver.company().awake.is_empty(), "a void token has come back to life");
        }
        self.note("killed");
    }

    fn act(&mut self, phone: usize) {
        let state = self.phones[phone].state.clone();
        if let Some(action) = state["actions"].as_array().and_then(|actions| actions.choose(&mut self.rng)) {
            self.say(phone, &json!({"type": "act", "ticket": state["ticket"], "action": action}));
        } else if !state.is_null() && is_over(&state) {
            self.say(phone, &json!({"type": "rematch"}));
        }
    }

    /// Somebody comes or goes, which leaves the decision at hand as it is.
    fn come_or_go(&mut self, phone: usize, seat: Colour) {
        let decision = |driver: &Driver| (driver.host().record().seed(), driver.host().ticket());
        let before = decision(&self.driver);
        match (self.rng.random_range(0..20), self.phones[phone].token.clone(), self.phones[phone].connection) {
            (0..7, Some(token), _) => {
                // Otherwise it is a second tab.
                if self.rng.random_bool(0.7) {
                    self.hang_up(phone);
                }
                self.connect(phone, json!({"token": token}));
            }
            (0..9, None, _) => {
                let has_link = self.rng.random_bool(0.6);
                self.try_to_sit(phone, seat, has_link);
            }
            (9..11, _, Some(id)) => self.driver.set_awake(id, self.rng.random()),
            (11, ..) => self.hang_up(phone),
            (12..15, ..) => self.say(phone, &json!({"type": "stand_in", "seat": seat.name()})),
            (15, ..) => self.say(phone, &json!({"type": "back"})),
            (16, ..) => self.say(phone, &json!({"type": "sit", "seat": seat.name(), "name": "Other"})),
            (17, ..) => {
                let kind = *["stand", "leave"].choose(&mut self.rng).unwrap();
                self.say(phone, &json!({"type": kind}));
            }
            (18, ..) => self.driver.obey(SeatOrder::Free(seat)),
            _ => self.driver.obey(SeatOrder::SetClosed(self.rng.random_bool(0.1))),
        }
        let after = decision(&self.driver);
        assert!(after.0 != before.0 || after.1 == before.1, "a decision was disturbed");
    }

    fn step(&mut self) {
        let phone = self.rng.random_range(0..self.phones.len());
        let seat = *SEATS.choose(&mut self.rng).unwrap();
        let seed = self.driver.host().record().seed();
        match self.rng.random_range(0..100) {
            0..45 => (0..self.phones.len()).for_each(|phone| self.act(phone)),
            45..75 => self.come_or_go(phone, seat),
            75..90 => self.driver.pass_time(Duration::from_millis(self.rng.random_range(0..4000))),
            90..96 => self.driver.pass_time(Duration::from_secs(self.rng.random_range(10..40))),
            96 if !self.is_disk_broken => {
                break_disk(&database(self.home.path()));
                self.is_disk_broken = true;
                self.note("the disk failed");
            }
            _ if self.is_disk_broken => {
                mend_disk(&database(self.home.path()));
                self.is_disk_broken = false;
            }
            _ => {}
        }
        self.take_due_steps();
        if self.driver.host().record().seed() != seed {
            self.note("a rematch");
        }
        if self.rng.random_bool(0.02) {
            self.kill();
        }
        self.flush();
    }

    /// Everybody goes but one, who does no more than the page offers.
    fn finish_alone(&mut self) {
        self.kill();
        for phone in 0..self.phones.len() {
            if let (Some(token), true) = (self.phones[phone].token.clone(), self.driver.company().awake.is_empty()) {
                self.connect(phone, json!({"token": token}));
                self.flush();
            }
        }
        let stayer = self.phones.iter().position(|phone| phone.connection.is_some() && phone.seat.is_some());
        let stayer = stayer.unwrap_or_else(|| {
            self.driver.obey(SeatOrder::Free(Colour::Red));
            self.try_to_sit(0, Colour::Red, true);
            0
        });
        for _ in 0..100_000 {
            let state = self.phones[stayer].state.clone();
            if is_over(&state) {
                return;
            }
            if let Some(action) = state["actions"].get(0) {
                self.say(stayer, &json!({"type": "act", "ticket": state["ticket"], "action": action}));
            } else if let Some(seat) = state["volatile"]["may_stand_in"].get(0) {
                self.say(stayer, &json!({"type": "stand_in", "seat": seat}));
                self.note("called a computer in");
            } else {
                let wake = self.driver.next_wake();
                self.driver.pass_time(wake.unwrap_or_else(|| panic!("the table is stranded at {state}")));
            }
            self.take_due_steps();
            let (_, frames) = self.driver.take_frames().unwrap();
            frames.into_iter().for_each(|(id, frame)| self.deliver(id, frame.text.parse().unwrap()));
        }
        panic!("the game does not end");
    }
}

#[test]
fn after_any_history_nothing_told_is_lost_no_hand_has_strayed_and_one_guest_can_finish() {
    let scale = std::env::var("LUDO_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let mut seen = BTreeMap::<_, usize>::new();
    for seed in 0..16 * scale {
        println!("seed {seed}");
        let mut world = World::new(seed);
        (0..50 + seed % 8 * 50).for_each(|_| world.step());
        world.finish_alone();
        world.seen.into_iter().for_each(|(what, count)| *seen.entry(what).or_default() += count);
    }
    println!("{seen:?}");
    assert_eq!(seen.len(), 5, "the histories must have all that is noted in them");
}
