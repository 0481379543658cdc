//! The task that runs one open table: its clock, its dice, its computers, and the way from the disk to the sockets.

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, SystemTime},
};

use ludo_party::{
    Driver, GuestId, TableSnapshot,
    protocol::{Frame, Request, Roster},
};
use ludo_rules::{Action, Colour};
use ludo_store::tables::{StoredTable, TableLabel, TableStorage};
use ludo_table::Ticket;
use tokio::{
    sync::{mpsc::Receiver, oneshot},
    task::JoinSet,
};

use crate::{
    SharedDriver,
    door::{Arrival, Authority, Management, Outbox},
};

/// Called from any thread when there is something new to show, for an owner that does not wait on a channel.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// So many messages, and then so many steps, share one sync of the disk. More would keep their frames waiting.
const BATCH: usize = 32;
/// Far more tickets than a table uses while it is open.
const TICKETS_PER_OPENING: u64 = 1_000_000;

pub struct Runner {
    pub driver: SharedDriver,
    pub label: TableLabel,
    storage: TableStorage,
    /// It is told when the driver has changed.
    wake: Wake,
    revision: u64,
    outboxes: BTreeMap<GuestId, Outbox>,
    /// Those in a lobby who wait for the roster.
    managers: Vec<oneshot::Sender<Option<Roster>>>,
    thoughts: JoinSet<(Ticket, Colour, Action)>,
    /// What the storage was last given.
    stored: Option<TableSnapshot>,
}

impl Runner {
    /// `driver` must have been opened to guests.
    pub fn new(driver: SharedDriver, label: TableLabel, storage: TableStorage, wake: Wake) -> Self {
        driver.follow_real_clock(true);
        Self {
            driver,
            label,
            storage,
            wake,
            revision: 0,
            outboxes: BTreeMap::new(),
            managers: Vec::new(),
            thoughts: JoinSet::new(),
            stored: None,
        }
    }

    /// Whether nobody is connected.
    pub fn is_deserted(&self) -> bool {
        self.outboxes.is_empty()
    }

    /// Takes the steps that are due, stores them, and only then tells the guests. Gives how soon more is due.
    pub async fn work(&mut self) -> Option<Duration> {
        let shared = self.driver.clone();
        let (output, roster) = {
            let mut driver = shared.lock();
            // A window that has sent its guests away runs the game itself again.
            driver.guest_list()?;
            let mut steps = 0;
            while steps < BATCH && driver.take_due_step() {
                steps += 1;
            }
            for thought in driver.take_thoughts() {
                self.thoughts.spawn_blocking(move || (thought.ticket, thought.seat, thought.think()));
            }
            if std::mem::replace(&mut self.revision, driver.revision()) != driver.revision() {
                (self.wake)();
            }
            let rosters: Vec<_> = self.managers.drain(..).map(|manager| (manager, Roster::of(&driver))).collect();
            let output = driver.take_frames();
            driver.release_quietly();
            (output, rosters)
        };
        let (snapshot, frames) = output?;
        self.store(snapshot).await;
        self.post(frames);
        for (manager, roster) in roster {
            // The lobby may have been stopped meanwhile.
            let _ = manager.send(roster);
        }
        let driver = shared.lock();
        if driver.host().pending_chance().is_some() { Some(Duration::ZERO) } else { driver.next_wake() }
    }

    async fn store(&mut self, snapshot: TableSnapshot) {
        if !self.stored.as_ref().is_some_and(|stored| snapshot.is_unchanged_since(stored)) {
            self.storage.put(StoredTable { snapshot: snapshot.clone(), label: self.label.clone() });
            self.stored = Some(snapshot);
            // If the disk has failed, play goes on.
            self.storage.sync().await;
        }
    }

    /// A guest who does not read is hung up on.
    pub fn post(&mut self, frames: Vec<(GuestId, Frame)>) {
        for (id, frame) in frames {
            if self.outboxes.get(&id).is_some_and(|outbox| !outbox.post(frame)) {
                self.outboxes.remove(&id);
                self.driver.lock().hang_up(id);
            }
        }
    }

    /// Waits until there is more [`work`](Self::work), or for `longest`.
    pub async fn wait(&mut self, arrivals: &mut Receiver<Arrival>, longest: Option<Duration>) {
        tokio::select! {
            Some(arrival) = arrivals.recv() => {
                let more = std::iter::from_fn(|| arrivals.try_recv().ok()).take(BATCH);
                self.receive([arrival].into_iter().chain(more));
            }
            Some(Ok((ticket, seat, action))) = self.thoughts.join_next() => {
                // A human may have answered meanwhile.
                let _ = self.driver.lock().computer_chose(ticket, seat, action);
            }
            () = self.driver.changed() => {}
            () = rest(longest) => {}
        }
    }

    /// Hands `arrivals` to the driver. [`work`](Self::work) must follow.
    pub fn receive(&mut self, arrivals: impl IntoIterator<Item = Arrival>) {
        let shared = self.driver.clone();
        let mut driver = shared.lock();
        for arrival in arrivals {
            match arrival {
                Arrival::Came(id, outbox) => _ = self.outboxes.insert(id, outbox),
                // It would get a seat whose token nobody has.
                Arrival::Said(id, Request::Hello(_)) if self.outboxes.get(&id).is_none_or(Outbox::has_hung_up) => {}
                Arrival::Said(id, request) => driver.hear(id, &request),
                Arrival::Awake(id, is_awake) => driver.set_awake(id, is_awake),
                Arrival::Left(id) => {
                    self.outboxes.remove(&id);
                    driver.hang_up(id);
                }
                Arrival::Managed(management) => self.manage(&mut driver, management),
            }
        }
        driver.release_quietly();
    }

    fn manage(&mut self, driver: &mut Driver, Management { authority, orders, answer }: Management) {
        let is_owner = match authority {
            Authority::ServersOwner => true,
            Authority::Maker(key) => driver.guest_list().is_some_and(|list| list.owner == key),
        };
        if is_owner {
            orders.into_iter().for_each(|order| driver.obey(order));
            self.managers.push(answer);
        } else {
            let _ = answer.send(None);
        }
    }
}

/// A ticket that is later than all which the table with this `label` has sent, even if its last opening was never stored.
pub fn ticket_for_reopening(label: &TableLabel) -> Ticket {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Ticket((label.first_ticket.0 + TICKETS_PER_OPENING).max(now.as_micros() as u64))
}

async fn rest(time: Option<Duration>) {
    match time {
        None => std::future::pending().await,
        // A timer would round it up to a millisecond.
        Some(Duration::ZERO) => tokio::task::yield_now().await,
        Some(time) => tokio::time::sleep(time).await,
    }
}
