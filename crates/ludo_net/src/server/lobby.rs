//! Where whoever has the server's link makes tables, and where their owners look after them.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use ludo_ai::Level;
use ludo_look::{Language, Words, plain, say};
use ludo_party::{
    Denial, GuestId, Invite, OwnerKey, SeatOrder,
    page::{PageLobby, PageRules},
    protocol::{Credential, Frame, ListedTable, Made, Reply, Request, Roster, RulesOnOffer, TableAddress, words},
};
use ludo_rules::RuleSet;
use ludo_store::tables::TableLabel;
use ludo_table::{Record, Seats, UndoMode};
use tokio::sync::oneshot;

use super::{ServerContext, ServerTable, catalogue::CatalogueEntry};
use crate::door::{Arrival, Authority, Management, Outbox, lock};

/// The rule sets that tables can be made with, by their ids.
type RuleSets = Vec<(String, Arc<RuleSet>)>;

/// The seed of the next table that any lobby of the server makes, if it is not left to chance.
type NextSeed = Arc<Mutex<Option<u64>>>;

pub struct Lobby {
    context: Arc<ServerContext>,
    invite: Invite,
    /// The server's own table, if it has one and this is its owner's lobby.
    own: Option<TableAddress>,
    rules: RuleSets,
    seed: NextSeed,
}

impl Lobby {
    /// The lobby for everybody who has the server's link.
    pub(super) fn for_makers(context: &Arc<ServerContext>, rules: RuleSets, seed: NextSeed) -> Self {
        Self { context: context.clone(), invite: context.row.lobby, own: None, rules, seed }
    }

    /// The lobby that lists every table, and may manage each.
    pub(super) fn for_owner(
        context: &Arc<ServerContext>,
        rules: RuleSets,
        seed: NextSeed,
        own: Option<TableAddress>,
    ) -> Self {
        Self { context: context.clone(), invite: context.row.owner, own, rules, seed }
    }

    fn is_for_owner(&self) -> bool {
        self.invite == self.context.row.owner
    }

    /// It is listed at once, and not only when its task first runs.
    pub fn run(self) -> impl Future<Output = ()> {
        let (listed, mut arrivals) = self.context.directory.list(self.invite, None);
        async move {
            let _listed = listed;
            let mut visitors = BTreeMap::<GuestId, (Outbox, Language)>::new();
            while let Some(arrival) = arrivals.recv().await {
                match arrival {
                    Arrival::Came(id, outbox) => _ = visitors.insert(id, (outbox, Language::English)),
                    Arrival::Left(id) => _ = visitors.remove(&id),
                    Arrival::Said(id, request) => {
                        let Some((outbox, language)) = visitors.get_mut(&id) else { continue };
                        let answer = self.answer(request, language).await;
                        if !outbox.post(answer.unwrap_or_else(|denial| denial.frame(*language))) {
                            visitors.remove(&id);
                        }
                    }
                    Arrival::Awake(..) | Arrival::Managed(_) => {}
                }
            }
        }
    }

    /// The door lets only those through who have shown the lobby's invite.
    async fn answer(&self, request: Request, language: &mut Language) -> Result<Frame, Denial> {
        match request {
            Request::Hello(hello) if hello.key()? == Credential::Invite(self.invite) => {
                *language = hello.language();
                Ok(self.menu(*language, None))
            }
            Request::Hello(_) => Err(Denial::UnknownInvite),
            Request::Make { rules, seats, timer } => self.make(&rules, &seats, timer, words(*language)).await,
            Request::List { owners } => Ok(self.list(&owners, words(*language))),
            Request::RuleBook { rules } => {
                let page = PageRules::new(self.rule_set(&rules).ok_or(Denial::NotOffered)?, words(*language));
                Ok(Reply::RuleBook { rules, page }.frame())
            }
            Request::Manage { invite, owner, release, closed } => {
                let orders =
                    release.map(|seat| SeatOrder::Free(seat.0)).into_iter().chain(closed.map(SeatOrder::SetClosed));
                let roster = self.manage(invite, owner.as_deref(), orders.collect()).await?;
                Ok(self.menu(*language, Some(roster)))
            }
            _ => Err(Denial::NotOffered),
        }
    }

    async fn manage(&self, invite: Invite, owner: Option<&str>, orders: Vec<SeatOrder>) -> Result<Roster, Denial> {
        let is_lobby = [self.context.row.lobby, self.context.row.owner].contains(&invite);
        let table = if is_lobby { None } else { self.context.directory.find(Credential::Invite(invite)) };
        let table = table.ok_or(Denial::UnknownInvite)?;
        let authority = match owner.and_then(|key| key.parse().ok()) {
            key if self.is_for_owner() || key == Some(self.context.row.owner) => Authority::ServersOwner,
            Some(key) => Authority::Maker(OwnerKey(key)),
            None => return Err(Denial::NotOwner),
        };
        let (answer, roster) = oneshot::channel();
        table.send(Arrival::Managed(Management { authority, orders, answer })).await;
        roster.await.map_err(|_| Denial::UnknownInvite)?.ok_or(Denial::NotOwner)
    }

    fn rule_set(&self, id: &str) -> Option<&Arc<RuleSet>> {
        self.rules.iter().find(|(known, _)| known == id).map(|(_, set)| set)
    }

    fn menu(&self, language: Language, table: Option<Roster>) -> Frame {
        let words = words(language);
        let timer = self.context.settings.timer.unwrap_or(0);
        let every_table = || self.context.catalogue.made_by(|_| true).iter().map(|entry| entry.address).collect();
        let lobby = Reply::Lobby {
            rules: self.rules.iter().map(|(id, set)| RulesOnOffer::new(id, set, words)).collect(),
            levels: Level::ALL.iter().map(|level| level.name()).collect(),
            timer,
            page: PageLobby::new(timer, self.context.settings.ring, words),
            own: self.own,
            tables: self.is_for_owner().then(every_table),
            table,
        };
        lobby.frame()
    }

    /// The tables that were made with these keys, or all for the server's owner.
    fn list(&self, owners: &[String], words: &Words) -> Frame {
        let keys = Vec::from_iter(owners.iter().filter_map(|key| key.parse().ok().map(OwnerKey)));
        let entries = self.context.catalogue.made_by(|owner| self.is_for_owner() || keys.contains(&owner));
        let title = |name: &str| match self.rules.iter().find(|(_, set)| set.rules().name == name) {
            Some((_, set)) => words.title_of(set.rules()),
            None => words.rules_name(name),
        };
        let listed = |CatalogueEntry { address, made_at, summary, .. }: CatalogueEntry| {
            let rules = summary.as_ref().map(|summary| title(&summary.rules));
            ListedTable::new(address, made_at, summary.as_ref(), rules, words)
        };
        Reply::Tables { tables: entries.into_iter().map(listed).collect() }.frame()
    }

    fn take_seed(&self) -> u64 {
        let mut next = lock(&self.seed);
        let seed = *next;
        *next = seed.map(|seed| seed.wrapping_add(1));
        seed.unwrap_or_else(rand::random)
    }

    async fn make(&self, id: &str, seats: &str, timer: Option<u16>, words: &Words) -> Result<Frame, Denial> {
        let bad = |cause: String| Denial::BadTable(plain(&cause, 160));
        if self.context.directory.table_count() >= self.context.limits.tables {
            return Err(Denial::NoRoom);
        }
        let rules = self.rule_set(id).ok_or_else(|| bad(say!(words, "denial-no-such-rules")))?;
        let too_few = |rules: &RuleSet| bad(say!(words, "phone-needs-players", count = rules.fewest_players()));
        // The parser and the record would refuse these as well, but only in English.
        if seats.split(',').filter(|word| word.trim() != "-").count() < rules.fewest_players() {
            return Err(too_few(rules));
        }
        let seats: Seats = seats.parse().map_err(bad)?;
        let rules = rules.for_seats(seats.colours()).map_err(|problems| bad(words.problem(&problems[0])))?;
        if seats.colours().len() < rules.fewest_players() {
            return Err(too_few(&rules));
        }
        if seats.humans().is_empty() {
            return Err(bad(say!(words, "phone-needs-person")));
        }
        let record = Record::new(Arc::new(rules), seats, self.take_seed(), None, UndoMode::Off);
        let record = record.map_err(|error| bad(error.to_string()))?.with_id(rand::random());
        let (table, runner) =
            ServerTable::make(&self.context, record, TableLabel { timer, ..TableLabel::default() }).await;
        let made = Made { address: TableAddress::of(&table.entry.guests), owner: table.entry.guests.owner };
        tokio::spawn(table.run(Some(runner)));
        Ok(Reply::Made(made).frame())
    }
}
