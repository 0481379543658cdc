//! The table is open to guests: their messages go to the host, and each gets what its screen may see.

use std::{
    io::Write,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_net::{Address, Code, Door, DoorError, Invite, Limits, Link, Listening, Presence, Shelf, Terms, USUAL_PORT};
use ludo_rules::Colour;
use ludo_store::{FileProblem, Player, Saves};
use ludo_table::{Customs, Exposure, Host, Order};

use super::{Company, Hosting, log_refusal};
use crate::{
    kit::{
        schedule::{Frame, Screen},
        text::Words,
        wake::Waker,
    },
    say,
    system::{
        flags::Porch,
        notices::Notice,
        storage::{Home, Keeping},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<Invitation>().add_message::<Notice>().init_resource::<Porch>();
    let publish = publish.run_if(resource_exists::<Reception>).after(super::publish::tell);
    app.add_systems(Update, publish.in_set(Frame::Publish));
}

/// A table that was left longer ago is not put back unasked. Its save is still there.
const RESUMED_WITHIN: Duration = Duration::from_secs(12 * 3600);
/// More messages than this wait for the next frame, so that guests cannot hold up the window.
const HEARD_IN_A_FRAME: usize = 256;

/// What the menus ask about guests.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invitation {
    /// Begin to listen, and offer every human seat.
    Open,
    /// A guest may take this seat. Whoever holds it now is sent away.
    Offer(Colour),
    /// The seat is played at this screen.
    Withdraw(Colour),
    /// So are all seats that nobody has taken.
    WithdrawFree,
    /// Whether newcomers are turned away.
    SetClosed(bool),
    SendWatchersAway,
    /// Send everybody away, and listen no more.
    Close,
}

/// How guests find the table. It exists while the table is open to them.
#[derive(Resource)]
pub struct Invited {
    /// The likeliest first.
    pub addresses: Vec<Address>,
    pub invite: Invite,
    pub code: Code,
    pub watchers: usize,
    /// Whether anybody has reached the table.
    pub has_had_guests: bool,
}

/// The sockets and the guest list.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Reception {
    #[deref]
    table: ludo_net::Hosting,
    door: Door,
    _shelf: Shelf,
}

/// All that it takes to open a door.
#[derive(SystemParam)]
pub struct Doorway<'w> {
    home: Res<'w, Home>,
    porch: Res<'w, Porch>,
    waker: Res<'w, Waker>,
    words: Res<'w, Words>,
    notices: MessageWriter<'w, Notice>,
}

impl Doorway<'_> {
    fn shelf(&self) -> Shelf {
        Shelf::take(&self.home, "window", "window", self.porch.listen.map_or(0, |address| address.port()))
    }

    /// Listens where the command line says, or else on `usual`.
    fn bind(&mut self, shelf: &mut Shelf, usual: SocketAddr) -> Option<Door> {
        let address = self.porch.listen.unwrap_or(usual);
        let listening = Listening { address, names: self.porch.names.clone(), proxy: None, limits: limits() };
        let unknown = if self.porch.listen.is_some() { 0 } else { USUAL_PORT };
        let door = Door::bind(listening, shelf.address().map_or(unknown, |known| known.port()), 1);
        let complain = |error: &DoorError| {
            error!("{error}");
            self.notices.write(Notice::Text(say!(self.words, "phones-cannot-listen", cause = error.to_string())));
        };
        // If this cannot be written, nor can the journal, which tells of it.
        door.inspect_err(complain).inspect(|door| _ = shelf.settle(door.address())).ok()
    }

    fn wake(&self) -> ludo_net::Wake {
        let waker = self.waker.clone();
        Arc::new(move || waker.wake())
    }
}

/// A window has one table, and few files to spare.
fn limits() -> Limits {
    Limits { connections: 200, ..Limits::default() }
}

impl Reception {
    fn install(table: ludo_net::Hosting, mut door: Door, shelf: Shelf, porch: &Porch, commands: &mut Commands) {
        door.open();
        let (addresses, invite, code) = (ludo_net::addresses(door.address()), table.invite(), table.code());
        if porch.prints_link {
            // Whoever closed the pipe does not want the line.
            let _ = writeln!(std::io::stdout(), "join: {}", Link::direct(addresses[0].socket, invite));
        }
        commands.insert_resource(Invited { addresses, invite, code, watchers: 0, has_had_guests: false });
        commands.insert_resource(Self { table, door, _shelf: shelf });
    }

    /// Tells the guests that the table is gone for good.
    pub(super) fn close(world: &mut World) {
        if let Some(Self { table, door, .. }) = world.remove_resource() {
            table.close();
            door.close_gently();
            world.remove_resource::<Invited>();
            world.insert_resource(Company::default());
        }
    }
}

/// Each phone may take a human's seat.
pub(super) fn open(mut host: ResMut<Hosting>, mut doorway: Doorway, mut commands: Commands) {
    let mut shelf = doorway.shelf();
    let Some(door) = doorway.bind(&mut shelf, (Ipv4Addr::UNSPECIFIED, 0).into()) else { return };
    shelf.clear();
    let terms = Terms::new(host.customs().speed, doorway.porch.purpose.clone());
    let mut table = ludo_net::Hosting::open(door.directory(), &shelf, terms, doorway.wake());
    host.record().seats().humans().iter().for_each(|seat| table.offer(&mut host, seat));
    Reception::install(table, door, shelf, &doorway.porch, &mut commands);
}

/// Puts the table back that was hosted when the program last ended, and tells whether there was one.
pub fn resume(
    mut doorway: Doorway,
    mut keeping: MessageWriter<Keeping>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> bool {
    let (mut shelf, purpose) = (doorway.shelf(), &doorway.porch.purpose);
    let is_wanted = |stored: &ludo_net::Stored| {
        let is_asked_for = purpose.is_empty() || stored.terms.purpose == *purpose;
        is_asked_for && stored.age < RESUMED_WITHIN && stored.record.result().is_none()
    };
    let stored =
        shelf.tables().into_iter().filter_map(|it| it.inspect_err(|error| warn!("{error}")).ok()).find(is_wanted);
    let Some((stored, known)) = stored.zip(shelf.address()) else { return false };
    let Some(door) = doorway.bind(&mut shelf, (known.ip(), 0).into()) else { return false };
    let saved = Saves::new(&doorway.home).newest_unfinished().filter(|it| it.record.seed() == stored.record.seed());
    keeping.write(saved.map_or(Keeping::NewFile, |saved| Keeping::Resumed(Box::new(saved))));
    let (table, host) = ludo_net::Hosting::resume(door.directory(), &shelf, stored, Customs::default(), doorway.wake());
    Reception::install(table, door, shelf, &doorway.porch, &mut commands);
    commands.insert_resource(Hosting { host, is_rearranged: true });
    screen.set(Screen::Table);
    true
}

/// A run condition.
pub(super) fn is_to_open(mut invitations: MessageReader<Invitation>, reception: Option<Res<Reception>>) -> bool {
    invitations.read().filter(|&&invitation| invitation == Invitation::Open).count() > 0 && reception.is_none()
}

pub(super) fn attend(
    mut invitations: MessageReader<Invitation>,
    mut host: ResMut<Hosting>,
    mut reception: ResMut<Reception>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    for &invitation in invitations.read() {
        let withdrawn = match invitation {
            Invitation::Withdraw(seat) => [seat].into_iter().collect(),
            Invitation::WithdrawFree => reception.company(&host).those(Presence::Free),
            Invitation::Close => host.guests(),
            _ => default(),
        };
        withdrawn.iter().for_each(|seat| reception.withdraw(&mut host, seat));
        match invitation {
            Invitation::Offer(seat) => {
                reception.release(&mut host, seat);
                reception.offer(&mut host, seat);
            }
            Invitation::Withdraw(seat) => make_human(&mut host, seat),
            Invitation::SetClosed(is_closed) => reception.set_closed(is_closed),
            Invitation::SendWatchersAway => reception.send_watchers_away(),
            Invitation::Close => commands.queue(Reception::close),
            Invitation::Open | Invitation::WithdrawFree => {}
        }
        // A human who is left alone with the computers has the hand in front of them again.
        let humans = host.record().seats().humans();
        if let Some(seat) =
            humans.iter().find(|_| humans.len() == 1 && !withdrawn.is_empty() && host.guests().is_empty())
        {
            log_refusal("an open hand", host.order(Order::Expose(Exposure::Hand(seat))));
        }
    }
    if reception.has_messages() && (0..HEARD_IN_A_FRAME).all(|_| reception.hear(&mut host)) {
        waker.wake();
    }
}

fn make_human(host: &mut Host, colour: Colour) {
    if let Some(mut seat) = host.record().seats().0[colour].clone() {
        seat.player = Player::Human;
        log_refusal("a seat", host.order(Order::Reseat(colour, seat)));
    }
}

fn publish(
    host: Res<Hosting>,
    mut reception: ResMut<Reception>,
    mut company: ResMut<Company>,
    mut invited: ResMut<Invited>,
    mut notices: MessageWriter<Notice>,
) {
    company.set_if_neq(Company(reception.company(&host)));
    invited.watchers = reception.watchers();
    invited.has_had_guests |= invited.watchers > 0 || !company.those(Presence::Awake).is_empty();
    if let Some(error) = reception.bypass_change_detection().take_warning() {
        notices.write(Notice::Unwritable(FileProblem::from(error.cause).at(&error.path)));
    }
}
