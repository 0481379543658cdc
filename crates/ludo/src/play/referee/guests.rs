//! Opening the table to guests, and what the menus ask about them. Nothing listens until somebody has chosen to host.

use std::{io::Write, net::SocketAddr, sync::Arc};

use bevy::prelude::*;
use ludo_net::{Link, WindowTable};
use ludo_party::{Code, GuestArt, Invite, SeatLink, SeatOrder};
use ludo_rules::PerColour;

use super::{CurrentCompany, CurrentSeen, GameOnTable, StoredTables};
use crate::{
    kit::{schedule::FrameSet, text::CurrentWords, theme::CurrentModArt, wake::Waker},
    say,
    system::{flags::HostFlags, notices::Notice, storage::People},
};

pub fn plugin(app: &mut App) {
    app.add_message::<HostingRequest>()
        .init_resource::<HostFlags>()
        .init_resource::<People>()
        .init_resource::<CurrentModArt>();
    let systems = (show_guests_the_looks, publish).run_if(resource_exists::<Hosting>);
    app.add_systems(Update, systems.after(super::publish::show).in_set(FrameSet::Publish));
}

/// What the menus ask about guests.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostingRequest {
    /// Begin to listen. Guests who have played this game before get their seats back, and otherwise every human's seat
    /// is on offer.
    Open,
    Order(SeatOrder),
    /// Send everybody away, and listen no more.
    Close,
}

/// How guests find the table. It exists while the table is open to them.
#[derive(Resource, Clone, PartialEq)]
pub struct HostingInfo {
    /// Where it listens.
    pub address: SocketAddr,
    pub invite: Invite,
    pub code: Code,
    /// For each free seat that the invite is not enough to take.
    pub seat_links: PerColour<Option<SeatLink>>,
    pub watchers: usize,
    /// Whether anybody has reached the table.
    pub has_had_guests: bool,
}

/// The sockets, and the task that runs the game for them.
#[derive(Resource)]
pub(super) struct Hosting(WindowTable);

/// Tells the guests that the table is gone for good.
pub(super) fn close(world: &mut World) {
    if let Some(Hosting(table)) = world.remove_resource() {
        table.close();
        world.remove_resource::<HostingInfo>();
    }
}

/// A run condition.
pub(super) fn is_to_open(mut hosting_requests: MessageReader<HostingRequest>, hosting: Option<Res<Hosting>>) -> bool {
    hosting_requests.read().filter(|&&hosting_request| hosting_request == HostingRequest::Open).count() > 0
        && hosting.is_none()
}

pub(super) fn open(
    game: Res<GameOnTable>,
    stored: StoredTables,
    mut flags: ResMut<HostFlags>,
    waker: Res<Waker>,
    words: Res<CurrentWords>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let waker = waker.clone();
    let wake = Arc::new(move || waker.wake());
    let listening = flags.listening.clone();
    // Only the first game of a run is the one that the flags ask for.
    let asked = flags.asked.take();
    let record = game.lock().host().record().clone();
    let opened = match stored.table_of(&record) {
        Some((left, _)) => WindowTable::reopen(&game, listening, left, wake),
        None => WindowTable::open(&game, listening, &stored.location(), asked, wake),
    };
    let table = match opened {
        Ok(table) => table,
        Err(error) => {
            error!("{error}");
            notices.write(Notice::Text(say!(words, "phones-cannot-listen", cause = error.to_string())));
            return;
        }
    };
    if flags.prints_link {
        // Whoever closed the pipe does not want the line.
        let _ =
            writeln!(std::io::stdout(), "join: {}", Link::direct(ludo_net::reachable(table.address()), table.invite()));
    }
    commands.insert_resource(HostingInfo {
        address: table.address(),
        invite: table.invite(),
        code: table.code(),
        seat_links: default(),
        watchers: 0,
        has_had_guests: false,
    });
    commands.insert_resource(Hosting(table));
}

pub(super) fn attend(
    mut hosting_requests: MessageReader<HostingRequest>,
    game: Res<GameOnTable>,
    mut commands: Commands,
) {
    for &hosting_request in hosting_requests.read() {
        match hosting_request {
            HostingRequest::Open => {}
            HostingRequest::Order(order) => game.lock().obey(order),
            HostingRequest::Close => commands.queue(close),
        }
    }
}

fn show_guests_the_looks(
    game: Res<GameOnTable>,
    hosting: Res<Hosting>,
    seen: Res<CurrentSeen>,
    people: Res<People>,
    mod_art: Res<CurrentModArt>,
) {
    if hosting.is_added() || mod_art.is_changed() {
        let guest_art = Arc::new(GuestArt::new(&mod_art));
        game.lock().set_guest_art(guest_art);
    }
    game.lock().set_faces(PerColour::from_fn(|colour| people.face(&seen.seats, colour).character));
}

fn publish(game: Res<GameOnTable>, company: Res<CurrentCompany>, mut hosting_info: ResMut<HostingInfo>) {
    let driver = game.lock();
    let now = HostingInfo {
        seat_links: PerColour::from_fn(|seat| driver.seat_link(seat)),
        watchers: driver.watchers(),
        has_had_guests: hosting_info.has_had_guests || driver.watchers() > 0 || !company.awake.is_empty(),
        ..*hosting_info
    };
    hosting_info.set_if_neq(now);
}
