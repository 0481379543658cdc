//! The channels between a socket and its table. A table never waits for a guest.

use std::sync::Arc;

use ludo_rules::Colour;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

use super::guards::LONGEST_QUEUE;
use crate::{
    GuestId,
    protocol::{Frame, Request, Roster},
};

/// Called from any thread when there is something to hear, for an owner that does not wait on a channel.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// What reaches a table.
pub enum Arrival {
    Came(GuestId, Outbox),
    Said(GuestId, Request),
    Awake(GuestId, bool),
    Left(GuestId),
    /// From the lobby.
    Managed {
        release: Option<Colour>,
        is_closed: Option<bool>,
        answer: oneshot::Sender<Roster>,
    },
}

/// The way to a table.
#[derive(Clone)]
pub struct Mailbox {
    sender: mpsc::Sender<Arrival>,
    wake: Wake,
}

impl Mailbox {
    pub fn new(wake: Wake) -> (Self, mpsc::Receiver<Arrival>) {
        let (sender, receiver) = mpsc::channel(64);
        (Self { sender, wake }, receiver)
    }

    /// Tells whether the table is still there.
    pub async fn send(&self, arrival: Arrival) -> bool {
        let is_sent = self.sender.send(arrival).await.is_ok();
        (self.wake)();
        is_sent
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
