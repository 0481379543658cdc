//! The channels between a socket and its table. A table never waits for a guest.

use std::sync::Arc;

use ludo_party::{
    GuestId, OwnerKey, SeatOrder,
    protocol::{Frame, Request, Roster},
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

use super::guards::LONGEST_QUEUE;

/// What reaches a table.
pub enum Arrival {
    Came(GuestId, Outbox),
    Said(GuestId, Request),
    Awake(GuestId, bool),
    Left(GuestId),
    /// From the lobby.
    Managed(Management),
}

/// What somebody in a lobby asks of a table, as its owner.
pub struct Management {
    pub authority: Authority,
    pub orders: Vec<SeatOrder>,
    /// It gets nothing if the authority is not enough.
    pub answer: oneshot::Sender<Option<Roster>>,
}

/// By what right a table is managed.
#[derive(Clone, Copy)]
pub enum Authority {
    ServersOwner,
    /// It is yet to be checked.
    Maker(OwnerKey),
}

/// The way to a table.
#[derive(Clone)]
pub struct Mailbox(mpsc::Sender<Arrival>);

impl Mailbox {
    pub fn new() -> (Self, mpsc::Receiver<Arrival>) {
        let (sender, receiver) = mpsc::channel(64);
        (Self(sender), receiver)
    }

    /// Tells whether the table is still there.
    pub async fn send(&self, arrival: Arrival) -> bool {
        self.0.send(arrival).await.is_ok()
    }
}

/// The way to a guest. Dropping it hangs up, once all that was posted has gone.
pub struct Outbox {
    sender: mpsc::UnboundedSender<Parcel>,
    /// A permit for each byte that may still be queued.
    room: Arc<Semaphore>,
}

pub struct Parcel {
    pub frame: Frame,
    _room: OwnedSemaphorePermit,
}

impl Outbox {
    pub fn new() -> (Self, mpsc::UnboundedReceiver<Parcel>) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Self { sender, room: Arc::new(Semaphore::new(LONGEST_QUEUE)) }, receiver)
    }

    pub fn has_hung_up(&self) -> bool {
        self.sender.is_closed()
    }

    /// Queues `frame`, unless the guest has gone or does not read.
    pub fn post(&self, frame: Frame) -> bool {
        let room = self.room.clone().try_acquire_many_owned(frame.text.len() as u32);
        room.is_ok_and(|room| self.sender.send(Parcel { frame, _room: room }).is_ok())
    }
}
