//! A game with its whole history.

mod commands;
mod compare;
mod timeline;
mod turn;
mod undo;

use std::sync::Arc;

use ludo_ai::Dice;
use ludo_rules::{
    Action, Colour, ColourSet, Decider, EventSink, Game, IllegalAction, Position, PositionError, Problems, Ranking,
    RuleSet,
};
use thiserror::Error;

pub use self::{
    commands::EngineCommands,
    timeline::TimelineStep,
    turn::Turn,
    undo::{NoUndo, Undo, UndoMode},
};
use self::{turn::TurnEntry, undo::UndoRole};
use crate::{Cup, Occasion, Seat, Seats};

/// A game with its whole history. A clone shares the past turns, so it is cheap.
///
/// ```
/// use std::sync::Arc;
///
/// use ludo_rules::{Action, Colour, Position, RuleSet};
/// use ludo_table::{Player, Record, Seat, Seats, UndoMode, NoUndo};
///
/// let rules = Arc::new(RuleSet::classic());
/// let start = Position::parse("red yard yard T3 T17 / yellow yard yard yard T8 / turn red", &rules)?;
/// let mut seats = Seats::default();
/// start.seats.iter().for_each(|colour| seats.0[colour] = Some(Seat::new(Player::Human)));
///
/// let mut record = Record::new(rules.clone(), seats, 7, Some(start), UndoMode::Fair)?;
/// for action in ["roll", "die 5", "move T3 T8"] {
///     record.apply(Action::parse(action, &rules)?, &mut ())?;
/// }
/// assert_eq!(record.undo(), Ok(Colour::Red));
/// assert_eq!(record.undo(), Err(NoUndo::Die));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    id: u64,
    rules: Arc<RuleSet>,
    seats: Seats,
    seed: u64,
    undo_mode: UndoMode,
    occasion: Option<Occasion>,
    /// The turns that are over. The opening is one.
    past: Vec<Arc<Turn>>,
    turn: Turn,
    game: Game,
    dice: Dice,
    undos: Vec<Undo>,
    finished_early: bool,
    /// The seats that humans have handed to computers.
    former_humans: ColourSet,
    /// The seats that have had more than one kind of player since the game began.
    changed_hands: ColourSet,
    /// After how many actions a hidden hand last buzzed.
    buzzed_after: Option<usize>,
}

/// What a record holds beside its rules, its seats and its turns, for storing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordNotes {
    /// Every undo so far, in order.
    pub undos: Vec<Undo>,
    /// The players have ended the game with the standings.
    pub finished_early: bool,
    /// The seats that humans have handed to computers.
    pub former_humans: ColourSet,
    /// The seats that have had more than one kind of player since the game began.
    pub changed_hands: ColourSet,
    /// After how many actions a hidden hand last buzzed.
    pub buzzed_after: Option<usize>,
}

/// Why a game cannot begin.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum StartError {
    /// The rule set cannot hold the position, or the seats are too few.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The board cannot be given an arm for every seat.
    #[error("these rules cannot seat so many: {0}")]
    TooManySeats(#[from] Problems),
    /// The position and the seats disagree on who plays.
    #[error("the position has other colours than the seats")]
    OtherColours,
}

impl Record {
    /// The most actions in a record that is stored or sent.
    pub const MAX_ACTIONS: usize = 250_000;

    /// A game that begins at `start`, or else with the opening rolls and the deal. The board grows if `seats` need
    /// more arms than it has.
    pub fn new(
        rules: Arc<RuleSet>,
        seats: Seats,
        seed: u64,
        start: Option<Position>,
        undo: UndoMode,
    ) -> Result<Self, StartError> {
        let rules = rules.shared_for_seats(seats.colours())?;
        let game = match start {
            Some(position) => seated_game(&rules, &seats, &position)?,
            None => Game::with_head_starts(&rules, seats.colours(), seats.head_starts())?,
        };
        let dice = Dice::new(seed);
        Ok(Self {
            id: seed,
            rules,
            seats,
            seed,
            undo_mode: undo,
            occasion: None,
            past: Vec::new(),
            turn: Turn::new(0, game, dice),
            game,
            dice,
            undos: Vec::new(),
            finished_early: false,
            former_humans: ColourSet::default(),
            changed_hands: ColourSet::default(),
            buzzed_after: None,
        })
    }

    /// Gives it an id of its own. Otherwise it has its seed's, which tells games apart unless a player chose the seed.
    #[must_use]
    pub fn with_id(self, id: u64) -> Self {
        Self { id, ..self }
    }

    /// Makes it a game of a cup or of the campaign.
    #[must_use]
    pub fn with_occasion(self, occasion: Option<Occasion>) -> Self {
        Self { occasion, ..self }
    }

    /// What it is played for.
    pub fn occasion(&self) -> Option<&Occasion> {
        self.occasion.as_ref()
    }

    /// The cup that it is a game of.
    pub fn cup(&self) -> Option<&Cup> {
        self.occasion()?.cup()
    }

    /// Whether there is more to play: the game itself, or the rest of its cup.
    pub fn goes_on(&self) -> bool {
        self.result().is_none() || self.cup().is_some_and(|cup| !cup.is_at_final())
    }

    /// Tells this game from all others, so that the statistics count it once.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// What must be stored beside its rules, its seats and its turns.
    pub fn notes(&self) -> RecordNotes {
        RecordNotes {
            undos: self.undos.clone(),
            finished_early: self.finished_early,
            former_humans: self.former_humans,
            changed_hands: self.changed_hands,
            buzzed_after: self.buzzed_after,
        }
    }

    /// Takes back its stored `notes`, as far as they fit the turns that could be played again.
    pub fn restore(&mut self, notes: RecordNotes) {
        if notes.finished_early {
            self.finish_now();
        }
        let seated = self.seats.colours();
        let length = self.len();
        self.undos = notes.undos;
        self.undos.retain(|undo| undo.after <= length && seated.contains(undo.colour));
        self.undos.sort_by_key(|undo| undo.after);
        self.former_humans = notes.former_humans.iter().filter(|&colour| seated.contains(colour)).collect();
        self.changed_hands = notes.changed_hands.iter().filter(|&colour| seated.contains(colour)).collect();
        self.buzzed_after = notes.buzzed_after.map(|after| after.min(length));
    }

    /// The game that its rules and seats give at `position`.
    pub fn game_from(&self, position: &Position) -> Result<Game, StartError> {
        seated_game(&self.rules, &self.seats, position)
    }

    /// The rule set.
    pub fn rules(&self) -> &Arc<RuleSet> {
        &self.rules
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who plays.
    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// Gives `colour` to another player or name. A colour that does not play stays empty.
    ///
    /// Once the game has begun, the seat keeps its help. So nobody's hand can be laid open by it, and a save begins
    /// with the head starts that its seats have.
    pub fn set_seat(&mut self, colour: Colour, mut seat: Seat) {
        let people = self.people();
        let has_begun = !self.is_empty();
        if let Some(taken) = &mut self.seats.0[colour] {
            if has_begun && (taken.player, taken.creature()) != (seat.player, seat.creature()) {
                self.changed_hands = self.changed_hands.with(colour);
            }
            if has_begun {
                seat.help = taken.help;
            }
            *taken = seat;
        }
        if !has_begun && self.turn.is_opening() {
            let opening = Game::with_head_starts(&self.rules, self.seats.colours(), self.seats.head_starts());
            self.game = opening.expect("the same colours have begun before");
            self.turn.start = self.game;
        }
        self.former_humans = people.minus(self.seats.humans());
    }

    /// Every seat that a human plays, or has played in this game.
    pub fn people(&self) -> ColourSet {
        self.seats.humans().iter().chain(self.former_humans.iter()).collect()
    }

    /// The seed of all chance to come.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The dice, ready for the next throw, draw or theft.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// How many actions there have been.
    pub fn len(&self) -> usize {
        self.turn.end()
    }

    /// Whether there has been no action yet.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Applies and records `action`, or refuses it with the reason and changes nothing.
    pub fn apply(&mut self, action: Action, events: &mut impl EventSink) -> Result<(), IllegalAction> {
        if self.finished_early {
            return Err(IllegalAction::GameOver);
        }
        let before = self.game;
        self.game.apply(&self.rules, action, events)?;
        if let Decider::Chance(chance) = before.decider() {
            self.dice.advance(chance);
        }
        self.turn.entries.push(TurnEntry { action, undo_role: UndoRole::of(&self.rules, &before, action) });
        if self.turn.is_over_in(&self.game) {
            self.begin_turn();
        }
        Ok(())
    }

    /// Has the turn that is about to begin [played with the old steps](Game::use_old_steps). Call it before each action
    /// that was stored beside a save of a version before 4.
    pub fn use_old_steps(&mut self) {
        if self.rules.has_steps() && self.is_at_turn_start() {
            self.game.use_old_steps();
            self.turn.start = self.game;
        }
    }

    /// Ends the game here, with the standings as its result.
    pub fn finish_now(&mut self) {
        self.finished_early = self.game.result().is_none();
    }

    /// The game's result, or the standings at an early finish. In teams it holds the two winners.
    pub fn result(&self) -> Option<Ranking> {
        let table = self.game.table();
        match (self.finished_early, table.has_teams()) {
            (true, true) => Some(table.leaders().iter().collect()),
            (true, false) => Some(table.standings()),
            (false, _) => self.game.result(),
        }
    }

    /// Every turn, the one under way last.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &Turn> {
        self.past.iter().map(Arc::as_ref).chain([&self.turn])
    }

    /// How many turns have begun, counting the opening.
    pub fn turn_count(&self) -> usize {
        self.past.len() + 1
    }

    /// Whether a turn is about to begin, other than the opening.
    pub fn is_at_turn_start(&self) -> bool {
        self.turn.entries.is_empty() && !self.turn.is_opening()
    }

    /// Whether the opening rolls and the deal are all that has happened.
    pub(crate) fn is_just_dealt(&self) -> bool {
        matches!(&self.past[..], [opening] if opening.is_opening()) && self.is_at_turn_start()
    }

    /// Leaves the turn with this `index`, the last that has any action, and goes on at `next`.
    /// `unplayed` is what remains of the turn's actions in a save.
    pub fn step_over(&mut self, index: usize, unplayed: &str, next: Game) {
        self.reopen(|record| record.past.len() > index);
        self.turn.unplayed = Some(unplayed.to_owned());
        self.turn.spend_unplayed(&mut self.dice);
        self.game = next;
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        let next = Turn::new(self.len(), self.game, self.dice);
        self.past.push(Arc::new(std::mem::replace(&mut self.turn, next)));
    }

    /// Makes an earlier turn the one under way, going back for as long as `is_too_late`.
    fn reopen(&mut self, is_too_late: impl Fn(&Self) -> bool) {
        while is_too_late(self)
            && let Some(earlier) = self.past.pop()
        {
            self.turn = Arc::unwrap_or_clone(earlier);
        }
    }

    /// Forgets all but the first `len` actions.
    fn truncate(&mut self, len: usize) {
        self.reopen(|record| record.turn.first > len);
        self.turn.unplayed = None;
        self.turn.entries.truncate(len - self.turn.first);
        (self.game, self.dice) = self.turn.replay(&self.rules, len);
        self.finished_early = false;
        self.buzzed_after = self.buzzed_after.map(|after| after.min(len));
    }
}

fn seated_game(rules: &RuleSet, seats: &Seats, position: &Position) -> Result<Game, StartError> {
    if position.seats != seats.colours() {
        return Err(StartError::OtherColours);
    }
    Ok(Game::from_position(rules, position)?)
}
