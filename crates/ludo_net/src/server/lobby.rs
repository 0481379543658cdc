//! Where whoever has the server's link makes tables, and looks after them.

use std::{collections::BTreeMap, sync::Arc};

use ludo_ai::Level;
use ludo_look::{Language, plain};
use ludo_rules::RuleSet;
use ludo_store::{Record, Seats, UndoMode};
use tokio::sync::oneshot;

use super::{House, Terms, new_table};
use crate::{
    Denial, Directory, GuestId, Invite, Limits,
    door::{Arrival, Outbox},
    protocol::{Frame, Key, Made, Reply, Request, Roster, RulesOnOffer, words},
};

pub struct Lobby {
    pub directory: Arc<Directory>,
    pub(super) house: Arc<House>,
    pub invite: Invite,
    /// The server's own table, if it has one.
    pub own: Option<Made>,
    /// What tables can be made with.
    pub rules: Vec<(String, Arc<RuleSet>)>,
    pub seed: Option<u64>,
    pub terms: Terms,
    pub limits: Limits,
}

impl Lobby {
    /// It is listed at once, and not only when its task first runs.
    pub fn run(mut self) -> impl Future<Output = ()> {
        let (listed, mut arrivals) = self.directory.list(self.invite, None, Arc::new(|| ()));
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
                    Arrival::Awake(..) | Arrival::Managed { .. } => {}
                }
            }
        }
    }

    /// The door lets only those through who have shown the lobby's invite.
    async fn answer(&mut self, request: Request, language: &mut Language) -> Result<Frame, Denial> {
        match request {
            Request::Hello(hello) if hello.key()? == Key::Invite(self.invite) => {
                *language = hello.language();
                Ok(self.menu(*language, None))
            }
            Request::Hello(_) => Err(Denial::UnknownInvite),
            Request::Make { rules, seats, timer } => self.make(&rules, &seats, timer),
            Request::Manage { invite, release, closed } => {
                let table = self.directory.find(Key::Invite(invite)).filter(|_| invite != self.invite);
                let (answer, roster) = oneshot::channel();
                let order = Arrival::Managed { release: release.map(|seat| seat.0), is_closed: closed, answer };
                table.ok_or(Denial::UnknownInvite)?.send(order).await;
                Ok(self.menu(*language, Some(roster.await.map_err(|_| Denial::UnknownInvite)?)))
            }
            _ => Err(Denial::NotOffered),
        }
    }

    fn menu(&self, language: Language, table: Option<Roster>) -> Frame {
        let words = words(language);
        let offer = |(id, set): &(String, Arc<RuleSet>)| RulesOnOffer {
            id: id.clone(),
            name: words.title_of(set.rules()),
            about: words.rules_about(set.rules()),
        };
        let levels = Level::ALL.iter().map(|level| level.name()).collect();
        Reply::Lobby { rules: self.rules.iter().map(offer).collect(), levels, own: self.own, table }.frame()
    }

    fn make(&mut self, id: &str, seats: &str, timer: Option<u16>) -> Result<Frame, Denial> {
        let bad = |cause: String| Denial::BadTable(plain(&cause, 160));
        if self.directory.table_count() >= self.limits.tables {
            return Err(Denial::NoRoom);
        }
        let rules = self.rules.iter().find(|(known, _)| known == id);
        let (_, rules) = rules.ok_or_else(|| bad(format!("there is no rule set `{id}`")))?;
        let seats: Seats = seats.parse().map_err(bad)?;
        if seats.humans().is_empty() {
            return Err(bad("a table needs a human seat".into()));
        }
        let record = Record::new(rules.clone(), seats, self.seed.unwrap_or_else(rand::random), None, UndoMode::Off);
        let timer = timer.or(self.terms.timer).filter(|&seconds| seconds > 0);
        let terms = Terms { timer, ..self.terms.clone() };
        let table = new_table(&self.directory, &self.house, record.map_err(|error| bad(error.to_string()))?, terms);
        self.seed = self.seed.map(|seed| seed.wrapping_add(1));
        let made = Reply::Made(table.made()).frame();
        tokio::spawn(table.run());
        Ok(made)
    }
}
