//! A game and the guests at its table. It has no socket, clock or file: messages and the time come in, and frames go out.

mod absences;
mod company;
mod connections;
mod driver;
mod frames;
mod greeting;
mod guest_list;
mod own_page;
mod reactions;
mod rematch;
mod seating;
mod summary;
mod turn_timer;

use std::{sync::Arc, time::Duration};

use ludo_look::art::Character;
use ludo_rules::{Action, Colour, ColourSet, PerColour};
use ludo_table::{Command, Host, Player, Screen, SeatChange, SeatState, TableSettings, Ticket, Topic};
use rand::rngs::StdRng;

use self::{absences::Absences, connections::Connections, reactions::ReactionThrottle, turn_timer::TurnTimer};
pub use self::{
    company::Company,
    connections::GuestId,
    driver::{Driver, SeatLogLine, TableSnapshot},
    guest_list::{GuestList, GuestSeat},
    own_page::OwnPage,
    seating::SeatOrder,
    summary::TableSummary,
};
use crate::{
    Denial, GuestArt,
    protocol::{Named, Request},
};

/// How a table treats its guests.
#[derive(Clone, Copy, Debug)]
pub struct GuestSettings {
    /// What kind of program hosts it.
    pub venue: Venue,
    /// Whoever is away for so long may be replaced by a computer, and is not waited for.
    pub patience: Duration,
    /// The time for one decision, after which a computer stands in.
    pub turn_timer: Option<Duration>,
}

/// What kind of program hosts a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// It has a screen, at which the next game is chosen.
    Window,
    /// It has none, so its guests ask for the next game.
    Server,
}

/// The guests of one table.
struct Party {
    list: GuestList,
    venue: Venue,
    connections: Connections,
    absences: Absences,
    timer: Option<TurnTimer>,
    reactions: ReactionThrottle,
    /// The decision that the table was opened again at.
    resumed_at: Option<Ticket>,
    /// The faces that the host's screen shows, if it has one.
    faces: Option<PerColour<Character>>,
    guest_art: Arc<GuestArt>,
    /// For tokens, and for the seed of a rematch.
    rng: StdRng,
}

impl Party {
    /// Nobody on `list` is connected, and nobody has been for `deserted`.
    fn new(list: GuestList, settings: GuestSettings, deserted: Duration, rng: StdRng) -> Self {
        Self {
            absences: Absences::new(settings.patience, list.taken(), deserted),
            list,
            venue: settings.venue,
            connections: Connections::default(),
            timer: settings.turn_timer.map(TurnTimer::new),
            reactions: ReactionThrottle::default(),
            resumed_at: None,
            faces: None,
            guest_art: Arc::default(),
            rng,
        }
    }

    /// Does what guest `id` asks, or tells it why not.
    fn hear(&mut self, host: &mut Host, id: GuestId, request: &Request) {
        let Err(denial) = self.carry_out(host, id, request) else { return };
        let language = match (request, self.connections.guests.get_mut(&id)) {
            (Request::Hello(hello), _) => hello.language(),
            (_, Some(guest)) => {
                guest.is_owed_state = true;
                guest.language
            }
            (_, None) => ludo_look::Language::English,
        };
        self.connections.outgoing.push((id, denial.frame(language)));
    }

    fn carry_out(&mut self, host: &mut Host, id: GuestId, request: &Request) -> Result<(), Denial> {
        if let Request::Hello(hello) = request {
            return self.greet(host, id, hello);
        }
        let guest = self.connections.guests.get_mut(&id).ok_or(Denial::NoHello)?;
        if let Request::Log { open } = *request {
            guest.reads_log = open;
            return Ok(());
        }
        let seat = guest.seat.ok_or(Denial::NotSeated)?;
        let screen = Screen::Guest(seat);
        match *request {
            Request::Act { ticket, ref action } => {
                let action = Action::parse(action, host.record().rules());
                let action = action.map_err(|error| Denial::Unreadable(error.to_string()))?;
                self.take_back(host, seat);
                host.command(screen, Command::Choose(Ticket(ticket), seat, action))?;
            }
            Request::Wait { ticket } => host.command(screen, Command::Wait(Ticket(ticket), seat))?,
            Request::BedAll { ticket } => host.command(screen, Command::BedAll(Ticket(ticket), seat))?,
            Request::Back => self.take_back(host, seat),
            Request::Sit { seat: Named(wanted), ref name } => self.change_seat(host, id, seat, wanted, name)?,
            Request::Stand => self.stand(host, id, seat)?,
            Request::Leave => self.leave(host, id, seat),
            Request::StandIn { seat: Named(absent) } => self.call_stand_in(host, absent)?,
            Request::React { reaction } if self.reactions.admits(seat) => host.react(seat, reaction),
            Request::React { .. } => return Err(Denial::TooManyReactions),
            Request::Rematch if self.company(host).rematch.is_some() => _ = self.list.rematch.insert(seat),
            Request::Rematch
            | Request::Hello(_)
            | Request::Log { .. }
            | Request::Pong
            | Request::Make { .. }
            | Request::List { .. }
            | Request::RuleBook { .. }
            | Request::Manage { .. } => return Err(Denial::NotOffered),
        }
        Ok(())
    }

    /// A phone that wakes has its seat back, as one that connects again does.
    fn set_awake(&mut self, host: &mut Host, id: GuestId, is_awake: bool) {
        let Some(guest) = self.connections.guests.get_mut(&id) else { return };
        guest.is_awake = is_awake;
        if let (Some(seat), true) = (guest.seat, is_awake) {
            self.take_back(host, seat);
        }
    }

    fn pass_time(&mut self, host: &mut Host, elapsed: Duration) {
        self.absences.pass_time(elapsed);
        self.reactions.pass_time(elapsed);
        if let Some(seat) = self.timer.as_mut().and_then(|timer| timer.pass_time(elapsed)) {
            self.set_player(host, seat, seating::STAND_IN);
        }
    }

    /// How soon time alone changes something for the guests.
    fn next_wake(&self) -> Option<Duration> {
        self.timer.as_ref().and_then(TurnTimer::next_wake).into_iter().chain(self.absences.next_wake()).min()
    }

    /// Whether no time may pass at the table, so that guests return to the countdown that they left.
    fn is_holding(&self, host: &Host) -> bool {
        self.resumed_at == Some(host.ticket())
            && host.countdown().is_some()
            && self.company(host).those(SeatState::Away).iter().any(|seat| !self.absences.is_gone(seat))
    }

    /// Draws the consequences of whatever has just changed, for a table that its owner runs by `table_settings`.
    fn settle(&mut self, host: &mut Host, table_settings: TableSettings) {
        self.follow_absences(host);
        self.play_again_if_all_want_to(host);
        self.offer_seats_that_were_given_up(host);
        self.list.has_begun |= self.company(host).stalled.is_empty();

        // Computers that stand in for everybody would finish the game with nobody there.
        let is_deserted = self.venue == Venue::Server
            && host.record().seats().humans().is_empty()
            && !self.connections.is_anybody_awake();
        let table_settings = TableSettings {
            is_paused: table_settings.is_paused || !self.list.has_begun || is_deserted,
            is_watched: table_settings.is_watched || !self.connections.is_empty(),
            connected: self.connections.awake_seats(),
            ..table_settings
        };
        if table_settings != host.table_settings() {
            host.set_table_settings(table_settings);
        }
        if let Some(timer) = &mut self.timer {
            let is_asked = |&seat: &Colour| {
                self.list.token(seat).is_some() && host.seen(Screen::Guest(seat)).question.topic == Topic::Turn(seat)
            };
            let timed = host.awaited().iter().find(is_asked).map(|seat| (host.ticket(), seat));
            timer.follow(timed, self.connections.is_anybody_awake());
        }
    }

    fn follow_absences(&mut self, host: &mut Host) {
        let company = self.company(host);
        self.absences.follow(company.asleep);
        let (went, came) = self.absences.take_changes();
        if !company.has_begun || host.record().result().is_some() {
            return;
        }
        let among = |seats: ColourSet, state| seats.iter().filter(move |&seat| company.seats[seat] == Some(state));
        among(went, SeatState::Away).for_each(|seat| host.note_seat(seat, SeatChange::WentAway));
        for seat in among(came, SeatState::Here) {
            let is_told = |&(_, remark): &(usize, ludo_table::Remark)| match remark {
                ludo_table::Remark::Seat(about, change) if about == seat => Some(change != SeatChange::WentAway),
                _ => None,
            };
            // One who has taken the seat back from a computer has had a line already.
            if host.remarks().iter().rev().find_map(is_told) == Some(false) {
                host.note_seat(seat, SeatChange::CameBack);
            }
        }
    }

    /// Sends the computer away that stands in for the owner of `seat`, if one does.
    fn take_back(&mut self, host: &mut Host, seat: Colour) {
        if host.record().result().is_none() {
            self.set_player(host, seat, Player::Human);
        }
    }
}
