//! The life of one of a server's tables. It is in memory only while somebody visits it, and expires when nobody does.

use std::{
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use ludo_party::{Driver, GuestList, TableId, TableSummary};
use ludo_store::tables::{TableEntry, TableLabel};
use ludo_table::{Host, Record, Ticket};
use tokio::sync::mpsc::Receiver;

use super::ServerContext;
use crate::{
    SharedDriver,
    door::{Arrival, Listed},
    runner::{Runner, ticket_for_reopening},
};

/// A game that could not be made a save is tried again after so long.
const RETRY_SAVING_AFTER: Duration = Duration::from_hours(1);

pub struct ServerTable {
    context: Arc<ServerContext>,
    /// How it stood when it was last put away.
    pub entry: TableEntry,
    /// It is the server's own, and never expires.
    pub is_kept: bool,
    /// Since when nobody has been connected, in this run of the server.
    deserted_since: Instant,
    arrivals: Receiver<Arrival>,
    _listed: Listed,
}

impl ServerTable {
    /// Lets guests find the table. Its game is read when the first of them comes.
    pub(super) fn list(context: &Arc<ServerContext>, entry: TableEntry) -> Self {
        let GuestList { table, invite, code, .. } = entry.guests;
        let (listed, arrivals) = context.directory.list(invite, Some((table, code)));
        context.catalogue.put(&entry.guests, &entry.label);
        Self {
            context: context.clone(),
            entry,
            is_kept: false,
            deserted_since: Instant::now(),
            arrivals,
            _listed: listed,
        }
    }

    /// Opens a new table for `record`. It is on the disk before anybody can be given its link.
    pub(super) async fn make(context: &Arc<ServerContext>, record: Record, label: TableLabel) -> (Self, Runner) {
        let guests = context.directory.fresh_list();
        let made_at = SystemTime::UNIX_EPOCH.elapsed().ok().map(|since| since.as_secs());
        let label = TableLabel { made_at, ..label };
        let table = Self::list(context, TableEntry { guests: guests.clone(), label: label.clone(), is_over: false });
        let mut driver = Driver::new(Host::new(record, context.table_settings(), Ticket::default()));
        driver.invite(guests, context.guest_settings(&label), rand::make_rng());
        let mut runner = table.runner(driver, label);
        table.work(&mut runner).await;
        (table, runner)
    }

    /// Reads its game, unless that cannot be had.
    pub(super) async fn open(&self) -> Option<Runner> {
        let stored = self.context.storage.read(self.id()).await?;
        let label = TableLabel {
            first_ticket: ticket_for_reopening(&self.entry.label),
            put_away_at: None,
            ..self.entry.label.clone()
        };
        let host = Host::new(stored.snapshot.record.clone(), self.context.table_settings(), Ticket::default());
        let mut driver = Driver::new(host);
        let settings = self.context.guest_settings(&label);
        driver.invite_back(
            &stored.snapshot,
            label.first_ticket,
            settings,
            self.deserted_since.elapsed(),
            rand::make_rng(),
        );
        Some(self.runner(driver, label))
    }

    fn runner(&self, mut driver: Driver, label: TableLabel) -> Runner {
        let rules = driver.host().record().rules().clone();
        driver.set_guest_art(self.context.guest_art(&rules));
        // `ludo-cli check` tells why one is not used.
        driver.set_trained(self.context.extras.trained(&rules).ok().flatten().map(Arc::new));
        Runner::new(SharedDriver::new(driver), label, self.context.storage.clone(), Arc::new(|| ()))
    }

    /// Does [`Runner::work`], with the table's summary brought up to date before, to be stored with it, and after.
    async fn work(&self, runner: &mut Runner) -> Option<Duration> {
        self.summarise(runner);
        let wake = runner.work().await;
        self.summarise(runner);
        wake
    }

    fn summarise(&self, runner: &mut Runner) {
        let summary = TableSummary::of(&runner.driver.lock());
        if summary != runner.label.summary {
            runner.label.summary = summary;
            self.context.catalogue.put(&self.entry.guests, &runner.label);
        }
    }

    fn id(&self) -> TableId {
        self.entry.guests.table
    }

    /// Runs until the table expires. It begins with the `runner` that it has been opened with, if any.
    pub(super) async fn run(mut self, runner: Option<Runner>) {
        if let Some(runner) = runner {
            self.run_while_visited(runner).await;
        }
        loop {
            let life_left = self.life_left();
            tokio::select! {
                Some(arrival) = self.arrivals.recv() => {
                    // A table that cannot be read hangs up, and the guest tries again with the token that it has.
                    if matches!(arrival, Arrival::Came(..) | Arrival::Managed(_))
                        && let Some(mut runner) = self.open().await
                    {
                        runner.receive([arrival]);
                        self.run_while_visited(runner).await;
                    }
                }
                () = tokio::time::sleep(life_left), if !self.is_kept => {
                    if self.expire().await {
                        return;
                    }
                }
            }
        }
    }

    async fn run_while_visited(&mut self, mut runner: Runner) {
        let mut visited = Instant::now();
        loop {
            let wake = self.work(&mut runner).await;
            let time_left = self.context.limits.kept_in_memory.saturating_sub(visited.elapsed());
            if !runner.is_deserted() {
                runner.wait(&mut self.arrivals, wake).await;
                visited = Instant::now();
            } else if time_left.is_zero() {
                break;
            } else {
                runner.wait(&mut self.arrivals, Some(wake.map_or(time_left, |wake| wake.min(time_left)))).await;
            }
        }
        let driver = runner.driver.lock();
        self.entry = TableEntry {
            guests: driver.guest_list().expect("a server never sends its guests away").clone(),
            label: TableLabel { put_away_at: Some(self.context.uptime()), ..runner.label.clone() },
            is_over: driver.host().record().result().is_some(),
        };
        self.deserted_since = visited;
        self.context.storage.relabel(self.id(), self.entry.label.clone());
    }

    fn life_left(&self) -> Duration {
        let limits = &self.context.limits;
        let is_in_play = self.entry.guests.has_begun && !self.entry.is_over;
        let kept = if is_in_play { limits.kept_in_play } else { limits.kept_otherwise };
        (self.entry.label.put_away_at.unwrap_or_default() + kept).saturating_sub(self.context.uptime())
    }

    /// Deletes the table, unless its game has begun and cannot be made a save first. Tells whether it did.
    async fn expire(&mut self) -> bool {
        let is_saved = !self.entry.guests.has_begun || self.save().await;
        if is_saved {
            self.context.storage.delete(self.id());
            self.context.catalogue.remove(self.id());
        } else {
            let put_away_at = &mut self.entry.label.put_away_at;
            *put_away_at = Some(put_away_at.unwrap_or_default() + RETRY_SAVING_AFTER);
        }
        is_saved
    }

    async fn save(&self) -> bool {
        let Some(stored) = self.context.storage.read(self.id()).await else { return false };
        let saves = self.context.saves.clone();
        match tokio::task::spawn_blocking(move || saves.keep(&stored.snapshot.record)).await {
            Ok(outcome) => outcome.map_err(|fault| (self.context.warn)(fault)).is_ok(),
            Err(_) => false,
        }
    }
}
