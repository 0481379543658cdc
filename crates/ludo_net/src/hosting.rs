//! A table that is open to guests: its party, its journal, and the channels to the sockets.

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use ludo_look::art::Character;
use ludo_rules::{Colour, PerColour};
use ludo_store::Player;
use ludo_table::{Bulletin, Customs, Host, Order, Ticket};
use tokio::sync::mpsc::Receiver;

use crate::{
    Attire, Code, Company, Directory, GuestId, Invite, Presence, Shelf, ShelfError, Terms, Wake,
    door::{Arrival, Listed, Outbox},
    party::{GuestList, Party, Setting, reseat},
    protocol::{Request, Roster},
    shelf::{Journal, Stored},
};

/// After a restart, a window for answers waits so long for those who are not yet back.
const TIME_TO_RETURN: Duration = Duration::from_secs(20);
/// A disk that has failed is left alone for so long.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(2);

/// A table that is open to guests. It stands beside a [`Host`] that somebody else owns, who must
/// [`hear`](Self::hear), apply its [`customs`](Self::customs), and [`announce`](Self::announce) every change.
pub struct Hosting {
    pub(crate) party: Party,
    pub(crate) terms: Terms,
    pub(crate) arrivals: Receiver<Arrival>,
    /// When the turn timer runs out.
    pub(crate) deadline: Option<Instant>,
    _listed: Listed,
    outboxes: BTreeMap<GuestId, Outbox>,
    journal: Journal,
    failed_at: Option<Instant>,
    warning: Option<ShelfError>,
    /// The decision that a restart came back to, and when.
    resumed: Option<(Ticket, Instant)>,
}

impl Hosting {
    /// Opens a new table in `directory`. Guests may take the seats that the host has been told are theirs.
    pub fn open(directory: &Arc<Directory>, shelf: &Shelf, terms: Terms, wake: Wake) -> Self {
        Self::with(directory, shelf, directory.fresh_list(), terms, wake)
    }

    /// Opens a table again as it was left, with a host for it.
    pub fn resume(
        directory: &Arc<Directory>,
        shelf: &Shelf,
        stored: Stored,
        customs: Customs,
        wake: Wake,
    ) -> (Self, Host) {
        let mut hosting = Self::with(directory, shelf, stored.list, stored.terms, wake);
        let mut last = stored.ticket;
        if let Err(error) = hosting.journal.note(&stored.record, last, &hosting.party.list, &hosting.terms) {
            // The tickets of this run cannot be set aside, and only the clock tells it from the next.
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            last = last.max(Ticket(now.as_micros() as u64));
            hosting.fail(error);
        }
        let mut host = Host::new(stored.record, customs, last);
        hosting.adopt(&mut host);
        hosting.resumed = Some((host.ticket(), Instant::now()));
        (hosting, host)
    }

    fn with(directory: &Arc<Directory>, shelf: &Shelf, list: GuestList, terms: Terms, wake: Wake) -> Self {
        let (listed, arrivals) = directory.list(list.invite, Some((list.table, list.code)), wake);
        Self {
            journal: shelf.journal(list.table),
            party: Party::new(list),
            terms,
            arrivals,
            deadline: None,
            _listed: listed,
            outboxes: BTreeMap::new(),
            failed_at: None,
            warning: None,
            resumed: None,
        }
    }

    /// Seats the same guests at a new `host`.
    pub fn adopt(&mut self, host: &mut Host) {
        for seat in self.party.list.offered.clone() {
            self.offer(host, seat);
        }
    }

    /// What the table's link ends with.
    pub fn invite(&self) -> Invite {
        self.party.list.invite
    }

    /// The invite for typing.
    pub fn code(&self) -> Code {
        self.party.list.code
    }

    /// Who is there.
    pub fn company(&self, host: &Host) -> Company {
        self.party.company(host)
    }

    /// How many look on without a seat.
    pub fn watchers(&self) -> usize {
        self.party.watchers().count()
    }

    /// Sets the faces that phones show in place of the usual ones.
    pub fn set_faces(&mut self, faces: PerColour<Character>) {
        self.party.faces = Some(faces);
    }

    /// Sets the pictures and the theme that guests are shown.
    pub fn set_attire(&mut self, attire: Arc<Attire>) {
        self.party.attire = attire;
    }

    /// Whether a message waits to be heard.
    pub fn has_messages(&self) -> bool {
        !self.arrivals.is_empty()
    }

    /// Takes the next message that waits, and tells whether there was one.
    pub fn hear(&mut self, host: &mut Host) -> bool {
        self.arrivals.try_recv().map(|arrival| self.receive(host, arrival)).is_ok()
    }

    pub(crate) fn receive(&mut self, host: &mut Host, arrival: Arrival) {
        match arrival {
            Arrival::Came(id, outbox) => _ = self.outboxes.insert(id, outbox),
            // It would get a seat whose token nobody has.
            Arrival::Said(id, Request::Hello(_)) if self.outboxes.get(&id).is_none_or(Outbox::has_hung_up) => {}
            Arrival::Said(id, request) => self.party.hear(host, id, &request),
            Arrival::Awake(id, is_awake) => self.party.set_awake(id, is_awake),
            Arrival::Left(id) => {
                self.outboxes.remove(&id);
                self.party.part(id);
            }
            Arrival::Managed { release, is_closed, answer } => {
                if let Some(seat) = release.filter(|&seat| host.guests().contains(seat)) {
                    self.release(host, seat);
                }
                self.set_closed(is_closed.unwrap_or(self.party.list.is_closed));
                // A lobby that has gone needs none.
                let _ = answer.send(Roster::new(self.invite(), &self.company(host), host.record().seats()));
            }
        }
        self.begin_if_full(host);
    }

    fn begin_if_full(&mut self, host: &Host) {
        self.party.list.has_begun |= self.company(host).those(Presence::Free).is_empty();
    }

    /// The owner's `customs`, as the guests change them.
    pub fn customs(&self, customs: Customs) -> Customs {
        Customs {
            is_paused: customs.is_paused || !self.party.list.has_begun,
            is_watched: customs.is_watched || !self.party.is_empty(),
            ..customs
        }
    }

    /// For how much longer no time may pass at the table, so that guests return to the window that they left.
    pub fn hold(&self, host: &Host) -> Option<Duration> {
        let (_, since) = self.resumed.filter(|&(ticket, _)| ticket == host.ticket())?;
        let is_missing_guests = !self.company(host).those(Presence::Asleep).is_empty();
        TIME_TO_RETURN.checked_sub(since.elapsed()).filter(|_| is_missing_guests && host.countdown().is_some())
    }

    /// Writes down what has changed, and only then tells the guests.
    pub fn announce(&mut self, host: &Host, news: &Bulletin) {
        self.party.list.offered = host.guests().iter().collect();
        self.begin_if_full(host);
        if self.failed_at.is_none_or(|failed| failed.elapsed() > REST_AFTER_FAILURE)
            && let Err(error) = self.journal.note(host.record(), host.ticket(), &self.party.list, &self.terms)
        {
            self.fail(error);
        }
        let mut countdown = host.countdown();
        if let Some(countdown) = &mut countdown {
            countdown.is_running &= self.hold(host).is_none();
        }
        let timer = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        self.party.tell(host, &Setting { countdown, timer, news });
        self.post();
    }

    fn post(&mut self) {
        for (id, frame) in self.party.take_frames() {
            if self.outboxes.get(&id).is_some_and(|outbox| !outbox.post(frame)) {
                self.outboxes.remove(&id);
                self.party.part(id);
            }
        }
    }

    fn fail(&mut self, error: ShelfError) {
        if self.failed_at.replace(Instant::now()).is_none() {
            self.warning = Some(error);
        }
    }

    /// Why the table could not be stored, the first time that it could not. Play goes on, and so do the tries.
    pub fn take_warning(&mut self) -> Option<ShelfError> {
        self.warning.take()
    }

    /// Lets a guest play `seat`, if the game has it.
    pub fn offer(&mut self, host: &mut Host, seat: Colour) {
        if host.order(Order::SeatGuest(seat)).is_err() {
            self.party.release(seat);
        }
    }

    /// Sends the guest of `seat` away, and frees it for a new device.
    pub fn release(&mut self, host: &mut Host, seat: Colour) {
        self.party.release(seat);
        reseat(host, seat, |seat| seat.player = Player::Human);
    }

    /// Sends the guest of `seat` away, and gives it to the host's own screen.
    pub fn withdraw(&mut self, host: &mut Host, seat: Colour) {
        self.party.release(seat);
        // It is refused only for a seat that the game does not have.
        let _ = host.order(Order::UnseatGuest(seat));
    }

    /// Sends away all who have no seat.
    pub fn send_watchers_away(&mut self) {
        self.party.send_watchers_away();
    }

    /// Turns newcomers away, or lets them in again.
    pub fn set_closed(&mut self, is_closed: bool) {
        self.party.list.is_closed = is_closed;
    }

    /// Ends the table for good. A table that is only dropped stays on its shelf.
    pub fn close(mut self) {
        self.journal.delete();
        self.party.close_for_good();
        self.post();
    }
}
