//! One window hosts on loopback, and another joins it.

use std::{
    net::Ipv4Addr,
    path::Path,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use ludo_net::{Link, WindowListening};
use ludo_party::{Disconnection, SeatOrder};
use ludo_rules::{
    Action,
    Colour::{self, Red, Yellow},
};
use ludo_store::{Autosaver, Folder, SavedGame, Saves};
use ludo_table::{Exposure, Order, Record, Ring, Screen, SeatState, Secrecy, Seen, Speed, UndoMode};
use tempfile::{TempDir, tempdir};
use tokio_tungstenite::tungstenite::{self, Message};

use super::rig::Rig;
use crate::{
    kit::{settings::Settings, text},
    play::referee::{
        ChoiceMade, ConnectionState, CurrentCompany, HostingInfo, HostingRequest, Join, RefereeRequest, StoredTables,
        Visit,
    },
    system::{flags::HostFlags, storage::GameFolder},
};

const ARREST: &str = "red rear front left T20 hand:arrest / yellow rear front left T21 hand:nope / turn red";

fn at_home(mut rig: Rig, home: &Path) -> Rig {
    let listening = WindowListening { address: Some((Ipv4Addr::LOCALHOST, 0).into()), ..default() };
    let flags = HostFlags { listening, ..default() };
    rig.insert_resource(GameFolder(Folder::new(home))).insert_resource(flags).add_plugins(text::plugin);
    rig.world_mut().resource_mut::<Settings>().speed = Speed::Instant;
    rig
}

/// The games that a window which starts in `home` finds it can host again.
fn left_games(home: &Path) -> Vec<SavedGame> {
    let left = at_home(Rig::empty(), home).world_mut().run_system_cached(|stored: StoredTables| stored.save_all(None));
    left.unwrap().into_iter().map(|(_, saved)| saved).collect()
}

struct Pair {
    host: Rig,
    guest: Rig,
    home: TempDir,
}

impl Pair {
    /// The guest has Yellow, and the host's screen has Red.
    fn seated(rules: &str, position: &str) -> Self {
        let home = tempdir().unwrap();
        let mut host = at_home(Rig::at(rules, "human,-,human,-", position, &[]), home.path());
        host.send(HostingRequest::Open);
        let mut pair = Self { host, guest: at_home(Rig::empty(), home.path()), home };
        pair.sit(Yellow);
        assert!(pair.host.seen().is_paused);
        pair.order(SeatOrder::Begin);
        pair.until(|pair| !pair.guest.seen().is_paused);
        pair
    }

    fn sit(&mut self, seat: Colour) {
        let hosting_info: &HostingInfo = self.host.world().resource();
        let invite = hosting_info.seat_links[seat].map_or(hosting_info.invite.to_string(), |link| link.to_string());
        let link = Link::direct(hosting_info.address, invite);
        self.guest.send(Join(link));
        self.until(|pair| *pair.line() == ConnectionState::Open);
        self.guest.world().resource::<Visit>().client.sit(seat, "Ada");
        self.until(|pair| pair.guest.seen().screen == Screen::Guest(seat) && pair.state(seat) == Some(SeatState::Here));
    }

    fn order(&mut self, order: SeatOrder) {
        self.host.send(HostingRequest::Order(order));
    }

    fn line(&self) -> &ConnectionState {
        &self.guest.world().resource::<Visit>().line
    }

    fn state(&self, seat: Colour) -> Option<SeatState> {
        self.host.world().resource::<CurrentCompany>().seats[seat]
    }

    /// Runs both windows until `holds`.
    #[track_caller]
    fn until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < Duration::from_secs(90), "stuck with the line {:?}", self.line());
            self.host.update();
            self.guest.update();
        }
    }
}

#[test]
fn both_play_to_the_end_with_space_and_a_rematch_keeps_the_guest() {
    let mut pair = Pair::seated("classic", "red T44 goal goal goal / yellow T18 goal goal goal / turn red");
    pair.until(|pair| {
        [&mut pair.host, &mut pair.guest].into_iter().for_each(|rig| rig.key(KeyCode::Space, false));
        pair.guest.is_over()
    });
    let host = pair.host.seen();
    let guest = pair.guest.seen();
    assert_eq!((&guest.log, guest.result, guest.tally), (&host.log, host.result, host.tally));

    let again = Record::new(host.rules.clone(), (*host.seats).clone(), 2, None, UndoMode::Off).unwrap();
    pair.host.send(RefereeRequest::Begin(Box::new(again)));
    pair.until(|pair| pair.guest.seen().is_live);
    assert_eq!((pair.guest.seen().me(), pair.host.seen().own().len()), (Some(Yellow), 1));
    pair.host.send(RefereeRequest::Leave);
    pair.until(|pair| *pair.line() == ConnectionState::Ended(Disconnection::Closed));
    assert!(left_games(pair.home.path()).is_empty());
}

#[test]
fn each_screen_has_only_its_own_cards_and_a_nope_is_one_click() {
    let mut pair = Pair::seated("extreme", ARREST);
    let known = |seen: &Seen| [Red, Yellow].map(|seat| seen.hands[seat].known.len());
    assert_eq!((known(pair.host.seen()), known(pair.guest.seen())), ([0, 0], [0, 1]));

    pair.host.world_mut().resource_mut::<Settings>().ring = Ring::UntilConfirmed;
    pair.host.send(RefereeRequest::Order(Order::Expose(Exposure::Hand(Red))));
    pair.host.send(RefereeRequest::Order(Order::Agree));
    pair.host.update();
    let action = Action::parse("play arrest yellow T21", &pair.host.seen().rules).unwrap();
    let ticket = pair.host.seen().ticket;
    pair.host.send(ChoiceMade { ticket, seat: Red, action });
    pair.until(|pair| pair.guest.selection().offers(pair.guest.card("nope")));
    let nope = pair.guest.card("nope");
    pair.guest.click(nope);
    pair.until(|pair| pair.host.actions().contains(&"play nope".into()));
}

#[test]
fn a_seat_moves_to_a_computer_to_a_new_device_and_to_the_keyboard() {
    let mut pair = Pair::seated("extreme", ARREST);
    pair.order(SeatOrder::ToComputer(Yellow));
    pair.until(|pair| !pair.guest.seen().is_human(Yellow));
    assert_eq!((pair.host.seen().secrecy, pair.state(Yellow)), (Secrecy::Shared, Some(SeatState::StandIn)));
    pair.guest.world().resource::<Visit>().client.take_back();
    pair.until(|pair| pair.host.seen().is_human(Yellow));

    pair.order(SeatOrder::Free(Yellow));
    pair.until(|pair| *pair.line() == ConnectionState::Ended(Disconnection::Removed));
    assert_eq!(pair.state(Yellow), Some(SeatState::Free));
    assert!(pair.host.world().resource::<HostingInfo>().seat_links[Yellow].is_some());
    pair.guest.send(RefereeRequest::Leave);
    pair.sit(Yellow);

    pair.order(SeatOrder::ToHost(Yellow));
    pair.until(|pair| *pair.line() == ConnectionState::Ended(Disconnection::Removed));
    assert_eq!(pair.host.seen().own().len(), 2);
}

#[test]
fn a_window_that_hosts_again_has_its_guest_back_at_the_same_decision() {
    let mut pair = Pair::seated("extreme", &ARREST.replace("turn red", "turn yellow"));
    pair.until(|pair| !pair.guest.seen().question.offers.is_empty());
    let before = pair.guest.seen().question.clone();
    let ticket = pair.guest.seen().ticket;
    pair.host = at_home(Rig::empty(), pair.home.path());
    let [saved] = &left_games(pair.home.path())[..] else { panic!("one game was being hosted") };
    pair.host.send(RefereeRequest::Begin(Box::new(saved.record.clone())));
    assert!(!pair.host.world().contains_resource::<HostingInfo>(), "nothing listens unasked");
    pair.host.send(HostingRequest::Open);
    pair.until(|pair| pair.guest.seen().ticket > ticket && pair.state(Yellow) == Some(SeatState::Here));
    assert_eq!(pair.guest.seen().question, before);
}

#[test]
fn a_hosted_game_never_replaces_later_play_and_where_the_two_differ_both_are_kept() {
    let play = |record: &Record, actions: &[&str]| {
        let mut record = record.clone();
        actions
            .iter()
            .for_each(|it| record.apply(Action::parse(it, &record.rules().clone()).unwrap(), &mut ()).unwrap());
        record
    };
    let hosted = ["roll", "die 2", "move T3 T5"];
    let later = ["roll", "die 2", "move T3 T5", "roll", "die 1"];
    let another_way = ["roll", "die 2", "move T9 T11", "roll"];
    for (in_save, lengths) in [(&later[..], &[5][..]), (&hosted[..1], &[3]), (&another_way, &[3, 4])] {
        let home = tempdir().unwrap();
        let start =
            Rig::at("classic", "human,-,human,-", "red yard yard T3 T9 / yellow yard yard yard T30 / turn red", &[]);
        let start = start.record();
        let mut host = at_home(Rig::empty(), home.path());
        host.send(RefereeRequest::Begin(Box::new(play(&start, &hosted))));
        host.send(HostingRequest::Open);
        host.send(HostingRequest::Order(SeatOrder::Begin));
        let saves = Saves::new(&Folder::new(home.path()));
        Autosaver::new(&saves).save(&play(&start, in_save));
        // A guest's welcome comes only when the table has been stored as begun.
        let _guest = watch(&host);
        drop(host);
        for _ in 0..2 {
            left_games(home.path());
            let mut found: Vec<_> = saves.of_game(&start).iter().map(|saved| saved.record.len()).collect();
            found.sort_unstable();
            assert_eq!(found, lengths);
        }
    }
}

type Socket = tungstenite::WebSocket<tungstenite::stream::MaybeTlsStream<std::net::TcpStream>>;

fn hello(host: &Rig, more: &str) -> Socket {
    let hosting_info: &HostingInfo = host.world().resource();
    let (mut socket, _) = tungstenite::connect(format!("ws://{}/ws", hosting_info.address)).unwrap();
    socket.send(format!(r#"{{"type":"hello","version":1,"invite":"{}"{more}}}"#, hosting_info.invite).into()).unwrap();
    socket
}

fn watch(host: &Rig) -> Socket {
    let mut socket = hello(host, "");
    socket.read().unwrap();
    socket
}

#[test]
fn guests_play_to_the_end_while_the_window_runs_no_frame() {
    let home = tempdir().unwrap();
    let position = "red T44 goal goal goal / yellow T18 goal goal goal / turn red";
    let mut host = at_home(Rig::at("classic", "human,-,easy,-", position, &[]), home.path());
    host.send(HostingRequest::Open);
    let mut socket = hello(&host, r#","seat":"red""#);
    loop {
        let Message::Text(text) = socket.read().unwrap() else { continue };
        let state: serde_json::Value = text.parse().unwrap();
        if state["over"].is_array() {
            break;
        } else if let Some(action) = state["actions"].get(0) {
            let act = serde_json::json!({"type": "act", "ticket": state["ticket"], "action": action});
            socket.send(act.to_string().into()).unwrap();
        }
    }
    host.update();
    assert!(host.seen().result.is_some());
}

#[test]
fn computers_go_on_when_hosting_stops_in_the_middle_of_their_thoughts() {
    let home = tempdir().unwrap();
    let mut host = at_home(Rig::at("classic", "easy,-,easy,-", "", &[]), home.path());
    host.send(HostingRequest::Open);
    host.send(HostingRequest::Close);
    host.until(Rig::is_over);
}

#[test]
fn a_lone_human_has_the_hand_in_view_again_when_hosting_stops() {
    let home = tempdir().unwrap();
    let mut rig = at_home(Rig::at("extreme", "human,-,easy,-", ARREST, &[]), home.path());
    rig.send(HostingRequest::Open);
    assert_eq!(rig.seen().secrecy, Secrecy::Shared);
    rig.send(HostingRequest::Close);
    rig.update();
    assert_eq!((rig.seen().secrecy, rig.seen().is_paused), (Secrecy::Solo(Red), false));
}
