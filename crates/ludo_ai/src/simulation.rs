//! Whole games between computers.

use ludo_rules::{
    Action, Actions, Chance, Colour, ColourSet, Decider, Event, EventSink, Game, PerColour, PositionError, Ranking,
    RuleSet,
};

use crate::{Computer, Dice, Level, Trained, computer_seed, sides::winners};

/// A simulated game is given up after this many turns, counting every player's.
pub const TURN_CAP: u32 = 5_000;

/// Computers at a table, ready to play any number of games.
///
/// ```
/// use ludo_ai::{Level, Simulation};
/// use ludo_rules::{PerColour, RuleSet};
///
/// let rules = RuleSet::classic();
/// let duel = Simulation::new(&rules, PerColour::from_iter([Some(Level::Medium), None, Some(Level::Easy)]))?;
/// let ranking = duel.play(7, &mut ()).expect("the game finishes");
/// assert_eq!(duel.play(7, &mut ()), Some(ranking));
/// # Ok::<(), ludo_rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Simulation<'a> {
    rules: &'a RuleSet,
    seats: PerColour<Option<Computer<'a>>>,
    start: Game,
    measures_luck: bool,
}

impl<'a> Simulation<'a> {
    /// Seats a computer at each colour that has a level. It needs two or more, and all in teams.
    pub fn new(rules: &'a RuleSet, seats: PerColour<Option<Level>>) -> Result<Self, PositionError> {
        Self::of_computers(rules, PerColour(seats.0.map(|level| level.map(Computer::from))))
    }

    /// Seats a computer of one `level` at every arm of the board.
    pub fn full_table(rules: &'a RuleSet, level: Level) -> Self {
        Self::of_equals(rules, rules.board().colours(), level)
            .expect("any rule set can be played with every seat taken")
    }

    /// Seats a computer of one `level` at each of `seats`.
    pub fn of_equals(rules: &'a RuleSet, seats: ColourSet, level: Level) -> Result<Self, PositionError> {
        Self::new(rules, PerColour::from_fn(|colour| seats.contains(colour).then_some(level)))
    }

    /// As [`Simulation::new`], with creatures, or players who have been trained.
    pub fn of_computers(rules: &'a RuleSet, seats: PerColour<Option<Computer<'a>>>) -> Result<Self, PositionError> {
        let colours: ColourSet = Colour::ALL.into_iter().filter(|&colour| seats[colour].is_some()).collect();
        Ok(Self { rules, seats, start: Game::new(rules, colours)?, measures_luck: false })
    }

    /// The same table, whose [arena](Simulation::arena) also gives each player's share without luck. That takes about
    /// as long again as a game among `hard` players.
    #[must_use]
    pub fn measuring_luck(self) -> Self {
        Self { measures_luck: true, ..self }
    }

    /// Plays the game of this `seed` to its end, unless it reaches [`TURN_CAP`].
    pub fn play(&self, seed: u64, events: &mut impl EventSink) -> Option<Ranking> {
        self.play_until(seed, events, Game::result, |_, action| Some(action))
    }

    /// Plays the game of this `seed` only as far as its first winner, unless it reaches [`TURN_CAP`].
    ///
    /// In teams that is the end, and the answer is the first colour of the team.
    pub fn winner(&self, seed: u64) -> Option<Colour> {
        self.winner_with(seed, |_, action| Some(action))
    }

    /// Plays as [`Simulation::winner`] does, and shows `watch` each position with the action that is taken in it.
    pub fn watch(&self, seed: u64, mut watch: impl FnMut(&Game, Action)) -> Option<Colour> {
        self.winner_with(seed, |game, action| {
            watch(game, action);
            Some(action)
        })
    }

    /// Plays as [`Simulation::winner`] does, and counts the rolls after the opening. Two dice are one roll.
    pub fn throws(&self, seed: u64) -> u32 {
        let mut throws = RollCounter(0);
        self.play_until(seed, &mut throws, first_winner, |_, action| Some(action));
        throws.0
    }

    /// Plays as [`Simulation::winner`] does, but `overrule` has the last word on each action, or gives up the game.
    pub(crate) fn winner_with(
        &self,
        seed: u64,
        overrule: impl FnMut(&Game, Action) -> Option<Action>,
    ) -> Option<Colour> {
        self.play_until(seed, &mut (), first_winner, overrule)
    }

    pub(crate) fn rules(&self) -> &'a RuleSet {
        self.rules
    }

    pub(crate) fn measures_luck(&self) -> bool {
        self.measures_luck
    }

    /// What any of the players has learned of these rules.
    pub(crate) fn trained(&self) -> Option<&'a Trained> {
        self.seats.0.iter().flatten().find_map(|computer| computer.trained())
    }

    /// The colours that win if `colour` does.
    pub(crate) fn side(&self, colour: Colour) -> ColourSet {
        self.start.table().side(colour)
    }

    /// The colours that play, and who plays them.
    pub(crate) fn players(&self) -> impl Iterator<Item = (Colour, Level)> + Clone {
        Colour::ALL.into_iter().filter_map(|colour| Some((colour, self.seats[colour]?.level())))
    }

    /// The same table, with every player moved `places` seats on.
    pub(crate) fn rotated(mut self, places: usize) -> Self {
        let old = self;
        old.players().for_each(|(colour, _)| self.seats[old.seat_after(colour, places)] = old.seats[colour]);
        self
    }

    /// The seat that is `places` on from `colour`.
    pub(crate) fn seat_after(&self, colour: Colour, places: usize) -> Colour {
        (0..places).fold(colour, |colour, _| self.start.table().seats().after(colour))
    }

    fn play_until<T>(
        &self,
        seed: u64,
        events: &mut impl EventSink,
        result: impl Fn(&Game) -> Option<T>,
        mut overrule: impl FnMut(&Game, Action) -> Option<Action>,
    ) -> Option<T> {
        let rules = self.rules;
        let mut game = self.start;
        let mut dice = Dice::new(seed);
        let mut counter = TurnCounter { turns: 0, events };
        let mut actions = Actions::default();
        let mut decisions = 0;
        while result(&game).is_none() && counter.turns <= TURN_CAP {
            // Each arm applies its own action, so that the compiler knows what kind of action that is.
            match game.decider() {
                Decider::Player(seat) => {
                    game.list_actions(rules, &mut actions);
                    let seed = || computer_seed(seed, decisions);
                    let turns = counter.turns as usize;
                    let choose = || self.seats[seat]?.choose_in(rules, &game, seat, &actions, turns, seed());
                    game.apply_offered(rules, overrule(&game, actions.only().or_else(choose)?)?, &mut counter);
                }
                Decider::Chance(Chance::Die(seat)) => {
                    game.apply_offered(rules, overrule(&game, Action::Die(dice.throw(seat)))?, &mut counter);
                }
                _ => game.apply_offered(rules, overrule(&game, dice.decide(rules, &game)?)?, &mut counter),
            }
            decisions += 1;
        }
        result(&game)
    }
}

#[inline]
fn first_winner(game: &Game) -> Option<Colour> {
    let first = game.table().finished().winner()?;
    // In teams, the first to finish has not won until the partner has finished too.
    winners(game.table()).and(Some(first))
}

/// Counts turns, and passes every event on.
struct TurnCounter<'a, S> {
    turns: u32,
    events: &'a mut S,
}

impl<S: EventSink> EventSink for TurnCounter<'_, S> {
    const LISTENS: bool = S::LISTENS;

    #[inline]
    fn emit(&mut self, event: Event) {
        self.turns += u32::from(matches!(event, Event::TurnBegan { .. }));
        self.events.emit(event);
    }
}

/// Counts rolls.
struct RollCounter(u32);

impl EventSink for RollCounter {
    const LISTENS: bool = false;

    #[inline]
    fn emit(&mut self, event: Event) {
        self.0 += u32::from(matches!(event, Event::Rolled { .. } | Event::RolledTwo { .. }));
    }
}
