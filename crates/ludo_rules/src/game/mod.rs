//! The state machine. [`offers`] lists the choices at each phase, and [`transition`] applies one.

mod conditions;
mod duties;
mod happenings;
mod moves;
mod obstacles;
mod offers;
mod parting;
mod phase;
mod plays;
mod proposal;
mod protection;
mod round;
mod route_cache;
mod script;
mod script_effects;
mod script_outlook;
mod table;
mod teams;
mod throw;
mod transition;
mod victims;

pub use phase::{Chance, Decider, Phase};
pub use proposal::Proposal;
pub use round::{Round, Subject};
pub(crate) use route_cache::RouteCache;
pub use table::Table;
pub use throw::Throw;

use self::transition::Transition;
use crate::{
    Action, Actions, Card, Cards, Colour, ColourSet, EventSink, IllegalAction, NotationError, PerColour, Position,
    PositionError, Ranking, RuleSet,
};

/// A game in progress, secrets and all. Every method takes the rule set that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) table: Table,
    pub(crate) hands: PerColour<Cards>,
    /// The card being drawn, while its answers last.
    pub(crate) drawn: Option<Card>,
    /// Who is being asked, in a round of answers.
    pub(crate) asked: Option<Colour>,
}

impl Game {
    /// A fresh game, before the opening rolls. It needs two seats or more.
    pub fn new(rules: &RuleSet, seats: ColourSet) -> Result<Self, PositionError> {
        Self::with_head_starts(rules, seats, ColourSet::default())
    }

    /// The same, but each of the `favoured` has one more piece out, an eighth of a lap past its start.
    pub fn with_head_starts(rules: &RuleSet, seats: ColourSet, favoured: ColourSet) -> Result<Self, PositionError> {
        let mut position = Position::start(rules, seats);
        favoured
            .iter()
            .filter(|&colour| seats.contains(colour))
            .for_each(|colour| position.give_head_start(rules, colour));
        let mut game = Self::from_position(rules, &position)?;
        game.table.opening.contenders = seats;
        game.table.phase = Phase::OpeningRoll;
        Ok(game)
    }

    /// The game at the start of the turn that `position` describes, if `rules` can hold it.
    pub fn from_position(rules: &RuleSet, position: &Position) -> Result<Self, PositionError> {
        position.check(rules)?;
        let hands =
            PerColour::from_fn(|c| if position.seats.contains(c) { position.hands[c] } else { Cards::default() });
        Ok(Self { table: Table::new(rules, position), hands, drawn: None, asked: None })
    }

    /// The game at a position in notation.
    pub fn parse(text: &str, rules: &RuleSet) -> Result<Self, NotationError> {
        Ok(Self::from_position(rules, &Position::parse(text, rules)?)?)
    }

    /// The pieces, cards and runs of sixes as they stand, without what the turn still owes.
    pub fn position(&self) -> Position {
        Position { hands: self.hands, ..self.table.position() }
    }

    /// Until it is another player's turn, plays as saves before version 4 were played: a step looks for a colour's
    /// leading piece only when it comes to that colour, and a card is offered though it would change nothing.
    pub fn use_old_steps(&mut self) {
        self.table.old_steps = true;
    }

    /// Whether this turn is [played that way](Game::use_old_steps).
    pub fn has_old_steps(&self) -> bool {
        self.table.old_steps
    }

    /// All that everybody can see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The cards that `colour` holds.
    pub fn hand(&self, colour: Colour) -> Cards {
        self.hands[colour]
    }

    /// The same game, if `colour` held just these `cards`. The rest of its hand goes back to the deck.
    #[must_use]
    pub fn with_hand(mut self, colour: Colour, cards: Cards) -> Self {
        self.hands[colour] = cards;
        self
    }

    /// The cards that are in no hand and not discarded.
    pub fn deck(&self, rules: &RuleSet) -> Cards {
        let unplayed = rules.deck().minus(&self.table.discard);
        self.table.seats.iter().fold(unplayed, |deck, colour| deck.minus(&self.hands[colour]))
    }

    /// Who must decide next.
    #[inline]
    pub fn decider(&self) -> Decider {
        match self.table.phase {
            Phase::OpeningDie | Phase::Die => Decider::Chance(Chance::Die(self.table.turn)),
            Phase::Deal { .. } | Phase::Draw => Decider::Chance(Chance::Draw),
            Phase::Theft { .. } => Decider::Chance(Chance::Theft),
            Phase::Over => Decider::Nobody,
            _ => Decider::Player(self.asked.unwrap_or(self.table.turn)),
        }
    }

    /// The cards that chance is picking from, each copy as likely as any other.
    #[inline]
    pub fn chance_cards(&self, rules: &RuleSet) -> Cards {
        match self.table.phase {
            Phase::Deal { .. } | Phase::Draw => self.deck(rules),
            Phase::Theft { victim } => rules.face_down(&self.hands[victim]),
            _ => Cards::default(),
        }
    }

    /// The result, once the game is over: only the winner where the game ends there, and in teams the two winners.
    pub fn result(&self) -> Option<Ranking> {
        (self.table.phase == Phase::Over).then_some(self.table.finished)
    }

    /// Applies `action`, or refuses it with the reason and changes nothing.
    pub fn apply(&mut self, rules: &RuleSet, action: Action, events: &mut impl EventSink) -> Result<(), IllegalAction> {
        if !self.actions(rules).contains(&action) {
            return Err(self.refusal(rules, action));
        }
        self.apply_offered(rules, action, events);
        Ok(())
    }

    /// Applies an action that [`Game::actions`] has just offered, without checking it again.
    ///
    /// Any other action may panic, or leave a game that breaks the rules.
    #[inline]
    pub fn apply_offered(&mut self, rules: &RuleSet, action: Action, events: &mut impl EventSink) {
        debug_assert!(self.actions(rules).contains(&action), "{action:?} is not offered");
        Transition { rules, game: self, events }.apply(action);
    }

    /// Takes every decision that has just one choice, and returns the choices at the next that has more.
    ///
    /// This shows who holds an answer, so it is for programs that may see all hands.
    pub fn take_forced(&mut self, rules: &RuleSet, events: &mut impl EventSink) -> Actions {
        loop {
            let actions = self.actions(rules);
            match actions.only() {
                Some(only) => self.apply_offered(rules, only, events),
                None => return actions,
            }
        }
    }

    /// Lets everybody pass in the open round of answers, if there is one, and in any that follows at once.
    ///
    /// Two rounds follow each other under `ace_before_move`: first one for a six card, and then one for its throw.
    pub fn let_stand(&mut self, rules: &RuleSet, events: &mut impl EventSink) {
        while let Phase::Answers(_) = self.table.phase {
            self.apply_offered(rules, Action::Pass, events);
        }
    }

    fn refusal(&self, rules: &RuleSet, action: Action) -> IllegalAction {
        let decider = self.decider();
        let reason = match (action, decider) {
            (_, Decider::Nobody) => Some(IllegalAction::GameOver),
            (Action::Move(_) | Action::MoveBy { .. }, _) => {
                self.table.obstacle_to(rules, action).map(IllegalAction::Obstacle)
            }
            (Action::Play(play), Decider::Player(colour)) => {
                self.unplayable(rules, colour, play.card).map(IllegalAction::Unplayable)
            }
            _ => None,
        };
        reason.unwrap_or(IllegalAction::NotOffered(decider))
    }
}
