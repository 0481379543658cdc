//! The one way to run a [`Host`], with guests or without.

use std::{sync::Arc, time::Duration};

use ludo_ai::Trained;
use ludo_look::art::Character;
use ludo_rules::{Action, Colour, PerColour};
use ludo_table::{
    Briefing, Command, Host, News, Order, Record, Refusal, Remark, Screen, SeatChange, TableSettings, Thought, Ticket,
};
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use super::{Company, GuestId, GuestList, GuestSettings, Party, SeatOrder, Venue, seating::show_lone_hand};
use crate::{
    GuestArt,
    protocol::{Frame, Reply, Request},
    secrets::SeatLink,
};

/// So many of the latest changes of seat outlive a restart.
const SEAT_LOG_LINES: usize = 100;

/// Feeds a [`Host`] its dice, its computers' choices, its guests' messages and the time.
///
/// After each of them it draws the consequences for the seats, and makes every screen's news and frames. So whoever
/// calls it cannot get the order wrong, and the same game always gives the same frames.
pub struct Driver {
    host: Host,
    /// How the owner wants the table to be run. Guests can pause it further.
    table_settings: TableSettings,
    party: Option<Party>,
    trained: Option<Arc<Trained>>,
    /// For the host's own screen.
    news: Vec<News>,
    revision: u64,
}

/// All of a table with guests that must outlive its program.
#[derive(Clone, Debug)]
pub struct TableSnapshot {
    /// Its game.
    pub record: Record,
    /// Who may sit where.
    pub guests: GuestList,
    /// The lines of the log that the record has no room for.
    pub seat_log: Vec<SeatLogLine>,
}

/// A change of seat, after so many actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatLogLine(usize, Colour, SeatChange);

impl TableSnapshot {
    /// Whether nothing has happened to the table between the `earlier` snapshot and this.
    pub fn is_unchanged_since(&self, earlier: &Self) -> bool {
        self.record.is_unchanged_since(&earlier.record)
            && self.guests == earlier.guests
            && self.seat_log == earlier.seat_log
    }
}

impl Driver {
    /// Runs `host`, with no guests yet.
    pub fn new(host: Host) -> Self {
        Self { table_settings: host.table_settings(), host, party: None, trained: None, news: Vec::new(), revision: 0 }
            .published()
    }

    /// What is run.
    pub fn host(&self) -> &Host {
        &self.host
    }

    /// It is another number whenever anything may look different.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Puts another game on the table. Any guests keep their seats.
    pub fn change_game(&mut self, next: Host) {
        self.table_settings = next.table_settings();
        self.news.clear();
        match &mut self.party {
            Some(party) => party.change_game(&mut self.host, next),
            None => self.host = next,
        }
        self.publish();
    }

    /// Changes how the table is run.
    pub fn set_table_settings(&mut self, table_settings: TableSettings) {
        if std::mem::replace(&mut self.table_settings, table_settings) != table_settings {
            self.publish();
        }
    }

    /// Sets what the computers have learned of these rules.
    pub fn set_trained(&mut self, trained: Option<Arc<Trained>>) {
        self.trained = trained;
    }

    /// What the coach at the host's screen may know now.
    pub fn briefing(&self) -> Briefing {
        let mut briefing = self.host.briefing();
        briefing.trained.clone_from(&self.trained);
        briefing
    }

    /// Lets `elapsed` pass, and takes every step that is then due.
    pub fn pass_time(&mut self, elapsed: Duration) {
        // Most calls change nothing, and making every guest's state to learn that would be most of a server's work.
        let is_anything_due = self.next_wake().is_some_and(|wake| wake <= elapsed);
        self.host.tick(if self.is_holding() { Duration::ZERO } else { elapsed });
        if let Some(party) = &mut self.party {
            party.pass_time(&mut self.host, elapsed);
        }
        if is_anything_due {
            self.publish();
        }
    }

    /// How soon time alone changes something.
    pub fn next_wake(&self) -> Option<Duration> {
        let play = self.host.next_wake().filter(|wake| wake.is_zero() || !self.is_holding());
        play.into_iter().chain(self.party.as_ref().and_then(Party::next_wake)).min()
    }

    fn is_holding(&self) -> bool {
        self.party.as_ref().is_some_and(|party| party.is_holding(&self.host))
    }

    /// Throws the die, or takes the step, that is due at once. Tells whether there was one.
    pub fn take_due_step(&mut self) -> bool {
        if let Some(pending_chance) = self.host.pending_chance() {
            return self.chance(pending_chance.ticket, pending_chance.decide()).is_ok();
        }
        let is_due = self.next_wake() == Some(Duration::ZERO);
        self.pass_time(Duration::ZERO);
        is_due
    }

    /// The computers that have not yet been set to think about the decision at hand.
    pub fn take_thoughts(&mut self) -> Vec<Thought> {
        let mut thoughts = self.host.take_thoughts();
        thoughts.iter_mut().for_each(|thought| thought.trained.clone_from(&self.trained));
        thoughts
    }

    /// See [`Host::chance`].
    pub fn chance(&mut self, ticket: Ticket, action: Action) -> Result<(), Refusal> {
        self.with_host(|host| host.chance(ticket, action))
    }

    /// See [`Host::computer_chose`]. It shows nothing, but a step may be due sooner.
    pub fn computer_chose(&mut self, ticket: Ticket, seat: Colour, action: Action) -> Result<(), Refusal> {
        self.revision += 1;
        self.host.computer_chose(ticket, seat, action)
    }

    /// Carries out a `command` from the host's own screen.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.with_host(|host| host.command(Screen::Table, command))
    }

    /// See [`Host::order`].
    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        if let (Some(party), Order::Reseat(colour, seat)) = (&self.party, &order) {
            party.log_handover(&mut self.host, *colour, seat.player);
        }
        self.with_host(|host| host.order(order))
    }

    /// What has happened since this was last asked, as the host's own screen may know it.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn with_host<T>(&mut self, change: impl FnOnce(&mut Host) -> T) -> T {
        let outcome = change(&mut self.host);
        self.publish();
        outcome
    }

    fn with_party(&mut self, change: impl FnOnce(&mut Party, &mut Host)) {
        if let Some(party) = &mut self.party {
            change(party, &mut self.host);
            self.publish();
        }
    }

    fn published(mut self) -> Self {
        self.publish();
        self
    }

    fn publish(&mut self) {
        self.revision += 1;
        match &mut self.party {
            Some(party) => party.settle(&mut self.host, self.table_settings),
            None if self.host.table_settings() != self.table_settings => {
                self.host.set_table_settings(self.table_settings)
            }
            None => {}
        }
        let news = self.host.take_news();
        if let Some(party) = &mut self.party {
            party.tell(&self.host, &news);
        }
        if self.party.as_ref().is_none_or(|party| party.venue == Venue::Window) {
            self.news.extend(news.for_screen(Screen::Table));
        }
    }
}

/// The guests. With none, these do nothing.
impl Driver {
    /// Opens the table to guests under a new `list`, and offers them every human's seat.
    pub fn invite(&mut self, list: GuestList, settings: GuestSettings, rng: StdRng) {
        self.party = Some(Party::new(list, settings, Duration::ZERO, rng));
        self.with_party(|party, host| host.record().seats().humans().iter().for_each(|seat| party.offer(host, seat)));
    }

    /// Opens the table again to the guests of `earlier`, of whom none has been connected for `deserted`. They
    /// have been sent no ticket later than `last`.
    pub fn invite_back(
        &mut self,
        earlier: &TableSnapshot,
        last: Ticket,
        settings: GuestSettings,
        deserted: Duration,
        rng: StdRng,
    ) {
        self.party = Some(Party::new(earlier.guests.clone(), settings, deserted, rng));
        self.with_party(|party, host| {
            party.seat_guests_at(host);
            let lines = earlier.seat_log.iter();
            host.recall(lines.map(|&SeatLogLine(after, seat, change)| (after, Remark::Seat(seat, change))), last);
            party.resumed_at = Some(host.ticket());
        });
    }

    /// Sends every guest away for good, and gives the last frames for them.
    pub fn dismiss_guests(&mut self) -> Vec<(GuestId, Frame)> {
        let Some(mut party) = self.party.take() else { return Vec::new() };
        party.connections.dismiss(&Reply::Closed, |_, _| true);
        self.host.guests().iter().for_each(|seat| party.withdraw(&mut self.host, seat));
        // Whoever ran the table for the guests takes any unfinished thoughts with it.
        self.host.think_again();
        self.publish();
        self.with_host(show_lone_hand);
        party.connections.outgoing
    }

    /// Does what guest `id` asks, or tells it why not.
    pub fn hear(&mut self, id: GuestId, request: &Request) {
        self.with_party(|party, host| party.hear(host, id, request));
    }

    /// Guest `id` has fallen silent, or answers again.
    pub fn set_awake(&mut self, id: GuestId, is_awake: bool) {
        self.with_party(|party, host| party.set_awake(host, id, is_awake));
    }

    /// The connection of guest `id` has ended. Its seat is kept.
    pub fn hang_up(&mut self, id: GuestId) {
        self.with_party(|party, _| _ = party.connections.guests.remove(&id));
    }

    /// Carries out an `order` from the table's owner.
    pub fn obey(&mut self, order: SeatOrder) {
        self.with_party(|party, host| party.obey(host, order));
    }

    /// Sets the faces that phones show in place of the usual ones.
    pub fn set_faces(&mut self, faces: PerColour<Character>) {
        if self.party.as_ref().is_some_and(|party| party.faces != Some(faces)) {
            self.with_party(|party, _| party.faces = Some(faces));
        }
    }

    /// Sets the pictures and the theme that guests are shown.
    pub fn set_guest_art(&mut self, guest_art: Arc<GuestArt>) {
        self.with_party(|party, _| party.guest_art = guest_art);
    }

    /// Who is there.
    pub fn company(&self) -> Company {
        self.party.as_ref().map(|party| party.company(&self.host)).unwrap_or_default()
    }

    /// How many look on without a seat.
    pub fn watchers(&self) -> usize {
        self.party.as_ref().map_or(0, |party| party.connections.watchers().count())
    }

    /// The link for `seat` alone, if it is free and the table's invite is not enough to take it.
    pub fn seat_link(&self, seat: Colour) -> Option<SeatLink> {
        let party = self.party.as_ref()?;
        let is_barred = party.has_secrets(&self.host, seat) || party.list.is_closed;
        if is_barred { party.list.link(seat) } else { None }
    }

    /// Who may sit where.
    pub fn guest_list(&self) -> Option<&GuestList> {
        self.party.as_ref().map(|party| &party.list)
    }

    /// The frames that have been made since this was last asked, and the table as it must be stored before they go.
    pub fn take_frames(&mut self) -> Option<(TableSnapshot, Vec<(GuestId, Frame)>)> {
        let party = self.party.as_mut()?;
        let line = |&(after, remark): &(usize, Remark)| match remark {
            // A restart sends everybody away and brings them back anyway.
            Remark::Seat(_, SeatChange::WentAway | SeatChange::CameBack) => None,
            Remark::Seat(seat, change) => Some(SeatLogLine(after, seat, change)),
            _ => None,
        };
        let mut seat_log: Vec<_> = self.host.remarks().iter().rev().filter_map(line).take(SEAT_LOG_LINES).collect();
        seat_log.reverse();
        let snapshot = TableSnapshot { record: self.host.record().clone(), guests: party.list.clone(), seat_log };
        Some((snapshot, std::mem::take(&mut party.connections.outgoing)))
    }
}
