//! The task that owns one table's host: its clock, its dice, its computers and its turn timer.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use ludo_ai::{Level, Trained};
use ludo_rules::{Action, Colour, ColourSet};
use ludo_store::{Player, Record};
use ludo_table::{Host, Screen, Ticket, Topic};
use tokio::task::JoinSet;

use super::{House, customs};
use crate::{Hosting, Presence, party::reseat, protocol::Made};

const STAND_IN: Level = Level::Medium;
/// How long a table is kept that nobody visits: one in play, and one that is over or has not begun.
const KEPT_IN_PLAY: Duration = Duration::from_secs(7 * 24 * 3600);
const KEPT_OTHERWISE: Duration = Duration::from_secs(6 * 3600);

pub struct Table {
    host: Host,
    pub hosting: Hosting,
    /// It is the server's own, and never expires.
    pub is_kept: bool,
    house: Arc<House>,
    trained: Option<Arc<Trained>>,
    thoughts: JoinSet<(Ticket, Colour, Action)>,
    ticked: Instant,
    /// Time stood still at the last tick, for guests who were not yet back.
    is_held: bool,
    /// For how long nobody has been connected.
    deserted: Duration,
    /// The decision that the turn timer runs for.
    timed: Option<(Ticket, Colour)>,
}

impl Table {
    pub(super) fn new(host: Host, mut hosting: Hosting, house: Arc<House>, deserted: Duration) -> Self {
        hosting.party.offers_rematch = true;
        hosting.set_attire(house.attire(host.record().rules()));
        // `ludo-cli check` tells why one is not used.
        let trained = house.extras.trained(host.record().rules()).ok().flatten().map(Arc::new);
        let (thoughts, ticked) = (JoinSet::new(), Instant::now());
        let mut table = Self {
            host,
            hosting,
            is_kept: false,
            house,
            trained,
            thoughts,
            ticked,
            is_held: false,
            deserted,
            timed: None,
        };
        // It is on disk before anybody is given its link.
        table.announce();
        table
    }

    pub fn made(&self) -> Made {
        Made { invite: self.hosting.invite(), code: self.hosting.code() }
    }

    pub fn is_over(&self) -> bool {
        self.host.record().result().is_some()
    }

    /// Each change is announced by itself, so that the same game always gives the same frames.
    pub async fn run(mut self) {
        while self.life_left() != Some(Duration::ZERO) {
            self.tick();
            if let Some(fate) = self.host.fate() {
                self.host.chance(fate.ticket, fate.decide()).expect("it is what the host asked for");
                self.announce();
                continue;
            }
            for mut thought in self.host.take_thoughts() {
                thought.trained.clone_from(&self.trained);
                self.thoughts.spawn_blocking(move || (thought.ticket, thought.seat, thought.think()));
            }
            let wake = self.next_wake();
            tokio::select! {
                Some(arrival) = self.hosting.arrivals.recv() => {
                    self.tick();
                    self.hosting.receive(&mut self.host, arrival);
                    self.play_again_if_all_want_to();
                    self.announce();
                }
                Some(Ok((ticket, seat, action))) = self.thoughts.join_next() => {
                    self.tick();
                    // A human may have answered meanwhile.
                    let _ = self.host.computer_chose(ticket, seat, action);
                }
                () = rest(wake) => {}
            }
        }
        self.hosting.close();
    }

    fn tick(&mut self) {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.ticked, now);
        self.deserted = if self.hosting.party.is_empty() { self.deserted + elapsed } else { Duration::ZERO };
        let was_held = std::mem::replace(&mut self.is_held, self.hosting.hold(&self.host).is_some());
        let elapsed = if was_held { Duration::ZERO } else { elapsed };
        // Most ticks change nothing, and making four states to learn that would be most of a server's work.
        let mut has_changed = was_held != self.is_held || self.host.next_wake().is_some_and(|wake| wake <= elapsed);
        self.host.tick(elapsed);
        if let (Some((ticket, seat)), Some(deadline)) = (self.timed, self.hosting.deadline)
            && deadline <= now
            && ticket == self.host.ticket()
        {
            reseat(&mut self.host, seat, |seat| seat.player = Player::Computer(STAND_IN));
            has_changed = true;
        }
        if has_changed {
            self.announce();
        }
    }

    fn announce(&mut self) {
        let mut customs = self.hosting.customs(customs(&self.hosting.terms));
        // Computers that stand in for everybody would finish the game with nobody there.
        customs.is_paused |= self.hosting.party.is_empty() && self.host.record().seats().humans().is_empty();
        self.host.set_customs(customs);
        self.set_timer();
        let news = self.host.take_news();
        self.hosting.announce(&self.host, &news);
        if let Some(error) = self.hosting.take_warning() {
            self.house.cannot_store(error);
        }
    }

    /// It runs while one human is waited for, and somebody is there to wait. A free seat waits for its new owner.
    fn set_timer(&mut self) {
        let Some(seconds) = self.hosting.terms.timer else { return };
        let seat = self.host.record().game().table().turn();
        let is_asked = self.host.seen(Screen::Guest(seat)).question.topic == Topic::Turn(seat);
        let is_taken = self.hosting.party.list.tokens[seat].is_some();
        let timed = (is_asked && is_taken && !self.hosting.party.is_empty()).then_some((self.host.ticket(), seat));
        if std::mem::replace(&mut self.timed, timed) != timed {
            self.hosting.deadline = timed.map(|_| Instant::now() + Duration::from_secs(seconds.into()));
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        let play = self.hosting.hold(&self.host).or(self.host.next_wake());
        let play = if self.host.next_wake() == Some(Duration::ZERO) { Some(Duration::ZERO) } else { play };
        let timer = self.hosting.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        [play, timer, self.life_left()].into_iter().flatten().min()
    }

    fn life_left(&self) -> Option<Duration> {
        let is_in_play = self.hosting.party.list.has_begun && !self.is_over();
        let kept = if is_in_play { KEPT_IN_PLAY } else { KEPT_OTHERWISE };
        (!self.is_kept && self.hosting.party.is_empty()).then(|| kept.saturating_sub(self.deserted))
    }

    fn play_again_if_all_want_to(&mut self) {
        let (asked, awake) = (self.hosting.party.rematch, self.hosting.company(&self.host).those(Presence::Awake));
        if asked.is_empty() || !awake.minus(asked).is_empty() {
            return;
        }
        let old = self.host.record();
        let mut seats = old.seats().clone();
        for seat in self.host.guests().iter() {
            seats.0[seat].iter_mut().for_each(|seat| seat.player = Player::Human);
        }
        let record = Record::new(old.rules().clone(), seats, rand::random(), None, old.undo_mode());
        self.host = Host::new(record.expect("they have just played"), self.host.customs(), self.host.ticket());
        self.hosting.party.rematch = ColourSet::default();
        self.hosting.adopt(&mut self.host);
    }
}

async fn rest(time: Option<Duration>) {
    match time {
        None => std::future::pending().await,
        // A timer would round it up to a millisecond.
        Some(Duration::ZERO) => tokio::task::yield_now().await,
        Some(time) => tokio::time::sleep(time).await,
    }
}
