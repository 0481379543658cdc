//! Whole games between computers.

use ludo_rules::{Colour, ColourSet, Decider, Event, EventSink, Game, PerColour, PositionError, Ranking, RuleSet};

use crate::{Dice, Level, computer_seed};

/// A simulated game is given up after this many turns, counting every player's.
pub const TURN_CAP: u32 = 5_000;

/// Computers at a table, ready to play any number of games.
///
/// ```
/// use ludo_ai::{Level, Simulation};
/// use ludo_rules::{PerColour, RuleSet};
///
/// let rules = RuleSet::classic();
/// let duel = Simulation::new(&rules, PerColour([Some(Level::Medium), None, Some(Level::Easy), None]))?;
/// let ranking = duel.play(7, &mut ()).expect("the game finishes");
/// assert_eq!(duel.play(7, &mut ()), Some(ranking));
/// # Ok::<(), ludo_rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Simulation<'a> {
    rules: &'a RuleSet,
    seats: PerColour<Option<Level>>,
    start: Game,
}

impl<'a> Simulation<'a> {
    /// Seats a computer at each colour that has a level. It needs two or more.
    pub fn new(rules: &'a RuleSet, seats: PerColour<Option<Level>>) -> Result<Self, PositionError> {
        let colours: ColourSet = Colour::ALL.into_iter().filter(|&colour| seats[colour].is_some()).collect();
        Ok(Self { rules, seats, start: Game::new(rules, colours)? })
    }

    /// Plays the game of this `seed` to its end, unless it reaches [`TURN_CAP`].
    pub fn play(&self, seed: u64, events: &mut impl EventSink) -> Option<Ranking> {
        self.play_until(seed, events, Game::result)
    }

    /// Plays the game of this `seed` only as far as its first winner, unless it reaches [`TURN_CAP`].
    pub fn winner(&self, seed: u64) -> Option<Colour> {
        self.play_until(seed, &mut (), |game| game.table().finished().winner())
    }

    /// The colours that play, and who plays them.
    pub(crate) fn players(&self) -> impl Iterator<Item = (Colour, Level)> + Clone {
        Colour::ALL.into_iter().filter_map(|colour| Some((colour, self.seats[colour]?)))
    }

    /// The same table, with every player moved `places` seats on.
    pub(crate) fn rotated(mut self, places: usize) -> Self {
        let moved: Vec<_> = self.players().map(|(colour, level)| (self.seat_after(colour, places), level)).collect();
        moved.into_iter().for_each(|(colour, level)| self.seats[colour] = Some(level));
        self
    }

    /// The seat that is `places` on from `colour`.
    pub(crate) fn seat_after(&self, colour: Colour, places: usize) -> Colour {
        (0..places).fold(colour, |colour, _| self.start.table().seats().after(colour))
    }

    fn play_until<T>(&self, seed: u64, events: &mut impl EventSink, result: impl Fn(&Game) -> Option<T>) -> Option<T> {
        let (rules, mut game, mut dice) = (self.rules, self.start, Dice::new(seed));
        let mut counter = TurnCounter { turns: 0, events };
        let mut actions = 0;
        while result(&game).is_none() && counter.turns <= TURN_CAP {
            let action = match game.decider() {
                Decider::Player(colour) => game.actions(rules).only().or_else(|| {
                    self.seats[colour]?.choose(rules, &game.view(rules, colour), computer_seed(seed, actions))
                }),
                _ => dice.decide(rules, &game),
            };
            game.apply_offered(rules, action?, &mut counter);
            actions += 1;
        }
        result(&game)
    }
}

/// Counts turns, and passes every event on.
struct TurnCounter<'a, S> {
    turns: u32,
    events: &'a mut S,
}

impl<S: EventSink> EventSink for TurnCounter<'_, S> {
    fn emit(&mut self, event: Event) {
        self.turns += u32::from(matches!(event, Event::TurnBegan { .. }));
        self.events.emit(event);
    }
}
