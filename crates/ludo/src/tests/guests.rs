//! One window hosts on loopback, and another joins it.

use std::{
    net::Ipv4Addr,
    path::Path,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use ludo_net::{Ending, Link, Presence};
use ludo_rules::Colour::{self, Red, Yellow};
use ludo_store::{Folder, Player, Record, Seat, UndoMode};
use ludo_table::{Order, Screen, Secrecy, Speed};
use tempfile::{TempDir, tempdir};
use tokio_tungstenite::tungstenite;

use super::rig::Rig;
use crate::{
    kit::{settings::Settings, text},
    play::referee::{self, Company, Invitation, Invited, Join, Line, Request, Seen, Visit},
    system::{flags::Porch, storage::Home},
};

const ARREST: &str = "red rear front left T20 hand:arrest / yellow rear front left T21 hand:nope / turn red";

fn at_home(mut rig: Rig, home: &Path) -> Rig {
    let porch = Porch { listen: Some((Ipv4Addr::LOCALHOST, 0).into()), ..default() };
    rig.insert_resource(Home(Folder::new(home))).insert_resource(porch).add_plugins(text::plugin);
    rig.world_mut().resource_mut::<Settings>().speed = Speed::Instant;
    rig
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
        host.send(Invitation::Open);
        let mut pair = Self { host, guest: at_home(Rig::empty(), home.path()), home };
        pair.sit(Yellow);
        assert!(pair.host.seen().is_paused);
        pair.host.send(Invitation::WithdrawFree);
        pair.until(|pair| !pair.guest.seen().is_paused);
        pair
    }

    fn sit(&mut self, seat: Colour) {
        let invited: &Invited = self.host.world().resource();
        let link = Link::direct(invited.addresses[0].socket, invited.invite);
        self.guest.send(Join(link));
        self.until(|pair| *pair.line() == Line::Open);
        self.guest.world().resource::<Visit>().sit(seat, "Ada");
        self.until(|pair| pair.guest.seen().screen == Screen::Guest(seat));
    }

    fn line(&self) -> &Line {
        &self.guest.world().resource::<Visit>().line
    }

    fn presence(&self, seat: Colour) -> Option<Presence> {
        self.host.world().resource::<Company>().seats[seat]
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
    let (host, guest) = (pair.host.seen(), pair.guest.seen());
    assert_eq!((&guest.log, guest.result, guest.tally), (&host.log, host.result, host.tally));

    let again = Record::new(host.rules.clone(), (*host.seats).clone(), 2, None, UndoMode::Off).unwrap();
    pair.host.send(Request::Begin(Box::new(again)));
    pair.until(|pair| pair.guest.seen().is_live);
    assert_eq!((pair.guest.seen().me(), pair.host.seen().own().len()), (Some(Yellow), 1));
    pair.host.send(Request::Leave);
    pair.until(|pair| *pair.line() == Line::Ended(Ending::Closed));
    assert!(!at_home(Rig::empty(), pair.home.path()).world_mut().run_system_cached(referee::resume).unwrap_or(true));
}

#[test]
fn each_screen_has_only_its_own_cards_and_a_nope_is_one_click() {
    let mut pair = Pair::seated("extreme", ARREST);
    let known = |seen: &Seen| [Red, Yellow].map(|seat| seen.hands[seat].known.len());
    assert_eq!((known(pair.host.seen()), known(pair.guest.seen())), ([0, 0], [0, 1]));

    let mut record = pair.host.record().clone();
    record.apply(ludo_rules::Action::parse("play arrest yellow T21", record.rules()).unwrap(), &mut ()).unwrap();
    pair.host.world_mut().resource_mut::<Settings>().ring = ludo_table::Ring::UntilConfirmed;
    pair.host.send(Request::Begin(Box::new(record)));
    pair.until(|pair| pair.guest.question().offers(pair.guest.card("nope")));
    let nope = pair.guest.card("nope");
    pair.guest.click(nope);
    pair.until(|pair| pair.host.actions().contains(&"play nope".into()));
}

#[test]
fn a_seat_moves_to_a_computer_to_a_new_device_and_to_the_keyboard() {
    let mut pair = Pair::seated("extreme", ARREST);
    pair.host.send(Request::Order(Order::Reseat(Yellow, Seat::new(Player::Computer(ludo_ai::Level::Easy)))));
    pair.until(|pair| !pair.guest.seen().is_human(Yellow));
    assert_eq!(pair.host.seen().secrecy, Secrecy::Shared);
    pair.guest.world().resource::<Visit>().take_back();
    pair.until(|pair| pair.host.seen().is_human(Yellow));

    pair.host.send(Invitation::Offer(Yellow));
    pair.until(|pair| *pair.line() == Line::Ended(Ending::Removed));
    assert_eq!(pair.presence(Yellow), Some(Presence::Free));
    pair.guest.send(Request::Leave);
    pair.sit(Yellow);
    assert_eq!(pair.presence(Yellow), Some(Presence::Awake));

    pair.host.send(Invitation::Withdraw(Yellow));
    pair.until(|pair| *pair.line() == Line::Ended(Ending::Removed));
    assert_eq!((pair.presence(Yellow), pair.host.seen().own().len()), (None, 2));
}

#[test]
fn a_window_that_is_started_again_has_its_guest_back_at_the_same_decision() {
    let mut pair = Pair::seated("extreme", &ARREST.replace("turn red", "turn yellow"));
    pair.until(|pair| !pair.guest.seen().question.offers.is_empty());
    let before = pair.guest.seen().question.clone();
    let ticket = pair.guest.seen().ticket;
    pair.host = at_home(Rig::empty(), pair.home.path());
    assert!(pair.host.world_mut().run_system_cached(referee::resume).unwrap_or(false));
    pair.until(|pair| pair.guest.seen().ticket > ticket);
    assert_eq!((&pair.guest.seen().question, pair.presence(Yellow)), (&before, Some(Presence::Awake)));
}

#[test]
fn a_guest_who_has_left_before_the_window_heard_of_it_takes_no_seat() {
    let mut pair = Pair::seated("classic", "");
    pair.host.send(Invitation::Offer(Red));
    let invited: &Invited = pair.host.world().resource();
    let (mut socket, _) = tungstenite::connect(format!("ws://{}/ws", invited.addresses[0].socket)).unwrap();
    let hello = format!(r#"{{"type":"hello","version":1,"invite":"{}","seat":"red"}}"#, invited.invite);
    socket.send(hello.into()).and_then(|()| socket.close(None)).unwrap();
    while socket.read().is_ok() {}
    pair.host.update();
    assert_eq!(pair.presence(Red), Some(Presence::Free));
}

#[test]
fn a_lone_human_has_the_hand_in_view_again_when_hosting_stops() {
    let home = tempdir().unwrap();
    let mut rig = at_home(Rig::at("extreme", "human,-,easy,-", ARREST, &[]), home.path());
    rig.send(Invitation::Open);
    assert_eq!(rig.seen().secrecy, Secrecy::Shared);
    rig.send(Invitation::Close);
    rig.update();
    assert_eq!((rig.seen().secrecy, rig.seen().is_paused), (Secrecy::Solo(Red), false));
}
