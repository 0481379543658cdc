//! A desktop that joins.

use std::{
    net::TcpListener,
    sync::{Arc, mpsc},
};

use ludo_look::Language;
use ludo_net::{Client, Link};
use ludo_party::{ClientEvent, Disconnection, RemoteTable};
use ludo_rules::Colour;
use ludo_store::{Folder, tables::TableDatabase};
use ludo_table::{News, Screen};
use serde_json::json;
use tokio_tungstenite::tungstenite::{self, Message};

use crate::rig::{ARREST, PATIENCE, Rig, TWO};

struct Desktop {
    client: Client,
    woken: mpsc::Receiver<()>,
}

impl Desktop {
    fn join(link: &str, home: &std::path::Path) -> Self {
        let (wake, woken) = mpsc::channel();
        let link: Link = link.parse().unwrap();
        let wake = Arc::new(move || _ = wake.send(()));
        Self {
            client: Client::join(
                &link,
                &TableDatabase::new(&Folder::new(home), Arc::new(|_| ())),
                Language::English,
                wake,
            )
            .unwrap(),
            woken,
        }
    }

    fn at(rig: &Rig) -> Self {
        Self::join(&format!("http://{}/#{}", rig.address(), rig.invite()), rig.home.path())
    }

    fn next(&mut self) -> ClientEvent {
        self.woken.recv_timeout(PATIENCE).unwrap();
        self.client.hear().unwrap()
    }

    fn until(&mut self, holds: impl Fn(&RemoteTable) -> bool) -> RemoteTable {
        loop {
            match self.next() {
                ClientEvent::Table(snapshot) if holds(&snapshot) => return *snapshot,
                ClientEvent::Ended(ending) => panic!("{ending:?}"),
                _ => {}
            }
        }
    }

    fn quit(self) {
        drop(self.client);
        // The thread has ended, and has let go of its storage, when its waker is gone.
        while self.woken.recv().is_ok() {}
    }

    fn ending(&mut self) -> Disconnection {
        loop {
            if let ClientEvent::Ended(ending) = self.next() {
                return ending;
            }
        }
    }
}

#[test]
fn a_desktop_watches_sits_and_comes_back_by_itself_when_the_server_does() {
    let mut rig = Rig::table("extreme", TWO, ARREST);
    let mut desktop = Desktop::at(&rig);
    let _yellow = rig.sit("yellow");
    let first = desktop.until(|_| true);
    assert!(matches!(first.news[..], [News::Jumped(_)]) && first.seen.hands[Colour::Red].known.is_empty());
    desktop.client.sit(Colour::Red, "Ada");
    let seen = desktop.until(|it| !it.seen.question.offers.is_empty()).seen;
    assert_eq!((seen.screen, seen.hands[Colour::Red].known.len()), (Screen::Guest(Colour::Red), 1));

    rig.restart();
    let again = desktop.until(|it| it.seen.ticket > seen.ticket).seen;
    assert_eq!((&again.question, &again.seats), (&seen.question, &seen.seats));
    desktop.client.act(again.ticket, again.question.offers[0].action, &again.rules);
    desktop.until(|it| it.seen.table.throw().face.is_some());
}

#[test]
fn a_desktop_that_is_started_again_has_its_seat() {
    let rig = Rig::table("classic", TWO, "");
    let mut first = Desktop::at(&rig);
    first.client.sit(Colour::Yellow, "");
    first.until(|it| it.seen.me().is_some());
    first.quit();
    assert_eq!(Desktop::at(&rig).until(|_| true).seen.me(), Some(Colour::Yellow));
}

#[test]
fn a_desktop_whose_seat_was_freed_meanwhile_is_told_so_once() {
    let rig = Rig::table("classic", TWO, "");
    let mut first = Desktop::at(&rig);
    first.client.sit(Colour::Yellow, "");
    first.until(|it| it.seen.me().is_some());
    first.quit();
    rig.manage(json!({"release": "yellow"}));
    let mut second = Desktop::at(&rig);
    assert_eq!(second.ending(), Disconnection::SeatGone);
    second.quit();
    assert_eq!(Desktop::at(&rig).until(|_| true).seen.me(), None);
}

#[test]
fn a_desktop_keeps_its_seat_while_another_table_is_at_its_address() {
    let mut rig = Rig::table("classic", TWO, "");
    let link = format!("http://{}/#{}", rig.address(), rig.invite());
    let mut first = Desktop::at(&rig);
    first.client.sit(Colour::Yellow, "");
    first.until(|it| it.seen.me().is_some());
    first.quit();

    let address = rig.address();
    rig.listening.address = address;
    rig.server = None;
    let another = Rig::with(None, |another| another.listening.address = address);
    let mut second = Desktop::join(&link, rig.home.path());
    assert!(matches!(second.ending(), Disconnection::Refused(_)));
    second.quit();

    drop(another);
    rig.restart();
    assert_eq!(Desktop::join(&link, rig.home.path()).until(|_| true).seen.me(), Some(Colour::Yellow));
}

#[test]
fn a_wrong_link_ends_with_its_reason() {
    let rig = Rig::with(None, |_| ());
    assert_eq!(Desktop::at(&rig).ending(), Disconnection::Lobby);
    let mut lost = Desktop::join(&format!("{}/BBBBBB", rig.address()), rig.home.path());
    assert_eq!(lost.ending(), Disconnection::Refused("No table has that link or code.".into()));
}

#[test]
fn a_host_that_falls_silent_or_sends_too_much_is_left_and_one_that_garbles_is_given_up() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let home = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::join(&format!("{}/BBBBBB", listener.local_addr().unwrap()), home.path());
    let accept = || tungstenite::accept(listener.accept().unwrap().0).unwrap();
    let _silent = accept();
    assert!(matches!(desktop.next(), ClientEvent::Broken(_)));
    let mut long = accept();
    let _ = long.send(Message::text(" ".repeat(2 << 20)));
    assert!(matches!(desktop.next(), ClientEvent::Broken(cause) if cause.contains("too long")));
    let mut garbled = accept();
    garbled.send(Message::text(json!({"type": "state"}).to_string())).unwrap();
    assert!(matches!(desktop.ending(), Disconnection::Garbled(_)));
}
