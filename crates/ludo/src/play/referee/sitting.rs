//! The game on the table, as other plugins may read it.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;
use ludo_ai::Level;
use ludo_rules::{Action, Chance, Colour, Decider, Event, Game, Ranking, Round, RuleSet, Table, View};
use ludo_store::{Player, Record, Seats, Step};

use super::Ticket;

/// The game on the table. Only the referee changes it.
#[derive(Resource)]
pub struct Sitting {
    pub(super) record: Record,
    pub(super) ticket: Ticket,
    pub(super) open_hands: bool,
    pub(super) replay: Option<Replay>,
    /// In a lesson, the actions that are yet to come.
    pub(super) script: Option<VecDeque<Action>>,
}

/// A game that is being looked through, not played.
pub struct Replay {
    pub(super) steps: Vec<Step>,
    pub(super) at: usize,
    /// How many actions are looked back on: those of the step, and perhaps silent ones after it.
    pub(super) moment: usize,
}

impl Replay {
    /// The step on the table.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    /// The last step by which the game has had no more than `actions`.
    pub fn step_of(&self, actions: usize) -> usize {
        self.steps.partition_point(|step| step.actions.end <= actions).saturating_sub(1)
    }
}

/// A line of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Told {
    Event(Event),
    /// This player's choice was taken back.
    Undone(Colour),
    /// The rest of a turn could not be loaded.
    SteppedOver,
}

/// Whose cards the screen may show without being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrecy {
    /// Everybody's.
    Open,
    /// Those of the only human.
    Solo(Colour),
    /// Nobody's.
    Shared,
}

impl Sitting {
    fn game(&self) -> &Game {
        self.replay.as_ref().map_or(self.record.game(), |replay| &replay.steps[replay.at].game)
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// Whether anybody has anything left to decide.
    pub fn is_live(&self) -> bool {
        let has_run_out = self.script_left() == Some(0) && self.table().round().is_none();
        self.replay.is_none() && self.record.result().is_none() && !has_run_out
    }

    pub fn is_lesson(&self) -> bool {
        self.script.is_some()
    }

    /// How many actions of a lesson are yet to come.
    pub fn script_left(&self) -> Option<usize> {
        self.script.as_ref().map(VecDeque::len)
    }

    /// The action that a lesson waits for.
    pub fn scripted(&self) -> Option<Action> {
        self.script.as_ref()?.front().copied()
    }

    /// The choices of `seat`. A lesson leaves one: its own, or else the plain one.
    pub fn actions(&self, seat: Colour) -> Vec<Action> {
        let actions = self.view(seat).actions(self.rules()).to_vec();
        match self.script {
            None => actions,
            Some(_) => self
                .scripted()
                .filter(|action| actions.contains(action))
                .or(actions.first().copied())
                .into_iter()
                .collect(),
        }
    }

    /// The game after so many actions, as everybody at the screen may know it.
    pub fn past_view(&self, actions: usize) -> View {
        let game = self.record.game_at(actions);
        self.only_human().map_or_else(|| game.public_view(self.rules()), |human| game.view(self.rules(), human))
    }

    /// How many actions have led to what is on the table.
    pub fn actions_so_far(&self) -> usize {
        self.replay.as_ref().map_or(self.record.len(), |replay| replay.steps[replay.at].actions.end)
    }

    /// All that has happened, as everybody at the screen may know it.
    pub fn history(&self) -> Vec<Told> {
        let tell = |step: &Step| {
            let events = step.events.iter().map(|&event| Told::Event(self.for_screen(event)));
            let undos = step.undone.iter().copied().map(Told::Undone);
            step.is_jump.then_some(Told::SteppedOver).into_iter().chain(events).chain(undos).collect::<Vec<_>>()
        };
        match &self.replay {
            Some(replay) => replay.steps[..=replay.at].iter().flat_map(tell).collect(),
            None => self.record.timeline().iter().flat_map(tell).collect(),
        }
    }

    /// What `find` makes of the latest event that it makes anything of.
    pub fn latest<T>(&self, find: impl Fn(Event) -> Option<T>) -> Option<T> {
        self.history().into_iter().rev().find_map(|told| if let Told::Event(event) = told { find(event) } else { None })
    }

    pub fn rules(&self) -> &Arc<RuleSet> {
        self.record.rules()
    }

    pub fn seats(&self) -> &Seats {
        self.record.seats()
    }

    pub fn table(&self) -> &Table {
        self.game().table()
    }

    /// The whole history, secrets and all: for storing, never for showing.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The ticket of the decision at hand. A whole round of answers has one.
    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub fn result(&self) -> Option<Ranking> {
        self.record.result().filter(|_| self.replay.as_ref().is_none_or(|replay| replay.at == replay.last()))
    }

    /// What `seat` knows, with its choices if it is to decide or to answer.
    pub fn view(&self, seat: Colour) -> View {
        self.game().view(self.rules(), seat).when_asked()
    }

    /// What everybody at the screen may know of `colour`'s hand.
    pub fn screen_view(&self, colour: Colour) -> View {
        match self.secrecy() {
            Secrecy::Open => self.view(colour),
            Secrecy::Solo(human) => self.view(human),
            Secrecy::Shared => self.game().public_view(self.rules()),
        }
    }

    /// The player who must decide, outside a round of answers.
    pub fn player_to_decide(&self) -> Option<Colour> {
        let is_waiting = self.is_live() && self.table().round().is_none();
        if let (Decider::Player(colour), true) = (self.game().decider(), is_waiting) { Some(colour) } else { None }
    }

    /// The next real choice at this step of a replay, as its player saw it, if the screen may show that.
    pub fn choice_in_replay(&self) -> Option<View> {
        let (replay, rules) = (self.replay.as_ref()?, self.rules());
        (replay.moment..replay.steps.get(replay.at + 1)?.actions.end).find_map(|actions| {
            let game = self.record.game_at(actions);
            let Decider::Player(colour) = game.decider() else { return None };
            let is_open = !rules.has_cards() || self.shows_hand(colour);
            (is_open && game.actions(rules).len() > 1).then(|| game.view(rules, colour))
        })
    }

    /// The players in the race, in the order in which `round` reaches them.
    pub fn clockwise(&self, round: Round) -> impl Iterator<Item = Colour> + use<> {
        let racers = self.table().racers();
        let first = if round.asks(round.last) { round.last } else { racers.after(round.last) };
        std::iter::successors(Some(first), move |&colour| Some(racers.after(colour))).take(racers.len())
    }

    /// Whether the decision at hand is one that has just been taken back.
    pub fn is_undone(&self) -> bool {
        self.record.undos().last().is_some_and(|undo| undo.after == self.record.len())
    }

    /// What chance must decide, if the game waits for it.
    pub fn chance(&self) -> Option<Chance> {
        if let (Decider::Chance(chance), true) = (self.game().decider(), self.is_live()) { Some(chance) } else { None }
    }

    /// What the seed, or a lesson, has in store for [`Sitting::chance`].
    pub fn fate(&self) -> Option<Action> {
        let chance = self.chance()?;
        self.scripted().or_else(|| self.record.dice().peek(chance, &self.game().chance_cards(self.rules())))
    }

    /// The seed for the choice of the computer in `seat`, which tells nothing of the dice.
    pub fn computer_seed(&self, seat: Colour) -> u64 {
        ludo_ai::computer_seed(self.record.seed(), (self.record.len() * 4 + seat.index()) as u32)
    }

    pub fn level(&self, colour: Colour) -> Option<Level> {
        if let Player::Computer(level) = self.seats().0[colour].as_ref()?.player { Some(level) } else { None }
    }

    pub fn is_human(&self, colour: Colour) -> bool {
        self.seats().humans().contains(colour)
    }

    /// The only human at the table, if there is just one.
    pub fn only_human(&self) -> Option<Colour> {
        let humans = self.seats().humans();
        humans.iter().next().filter(|_| humans.len() == 1)
    }

    pub fn secrecy(&self) -> Secrecy {
        let has_no_secrets =
            (self.open_hands && self.script.is_none()) || (self.replay.is_some() && self.record.result().is_some());
        if has_no_secrets { Secrecy::Open } else { self.only_human().map_or(Secrecy::Shared, Secrecy::Solo) }
    }

    /// Whether the screen shows `colour`'s cards all the time.
    pub fn shows_hand(&self, colour: Colour) -> bool {
        [Secrecy::Open, Secrecy::Solo(colour)].contains(&self.secrecy())
    }

    /// `event` as everybody at the screen may know it.
    pub fn for_screen(&self, event: Event) -> Event {
        match self.secrecy() {
            Secrecy::Open => event,
            Secrecy::Solo(human) => event.seen_by(self.rules(), Some(human)),
            Secrecy::Shared => event.seen_by(self.rules(), None),
        }
    }
}
