//! The commands of the protocol, and what the engine remembers between them.

use std::sync::Arc;

use ludo_ai::{Computer, Trained};
use ludo_rules::{Action, Decider, Game, Position, RuleSet};
use ludo_store::{Folder, load_rules};

use super::{error::CommandError, view_seed::view_seed};
use crate::measure::trained_for;

/// What follows `ok`, if anything does, or why the command is refused.
type CommandResult = Result<Option<String>, CommandError>;

/// The engine's side of the protocol, free of input and output. A command that fails changes nothing.
pub struct Conversation {
    folder: Folder,
    uses_training: bool,
    next_rules: RuleSet,
    next_trained: Option<Arc<Trained>>,
    current: Option<CurrentGame>,
    seed: u64,
}

/// The game being played, with the rules that it began with.
struct CurrentGame {
    rules: RuleSet,
    trained: Option<Arc<Trained>>,
    game: Game,
}

impl Conversation {
    /// A conversation in which `rules` also knows the user's files in `folder`.
    pub fn new(folder: Folder, uses_training: bool) -> Self {
        Self { folder, uses_training, next_rules: RuleSet::classic(), next_trained: None, current: None, seed: 0 }
    }

    /// Carries out one line.
    pub fn answer(&mut self, line: &str) -> CommandResult {
        let line = line.trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (command, rest.trim_start()) {
            ("", _) => Err(CommandError::Blank),
            ("rules", "") => Err(CommandError::NoRulesNamed),
            ("rules", name) => {
                self.next_rules = load_rules(name, &self.folder)?;
                let trained = self.uses_training.then(|| trained_for(&self.next_rules, name, &self.folder));
                self.next_trained = trained.flatten().map(Arc::new);
                Ok(None)
            }
            ("seed", number) => {
                self.seed = number.parse().map_err(|_| CommandError::Seed)?;
                Ok(None)
            }
            ("new", colours) => {
                let seats = colours.parse()?;
                let rules = self.next_rules.for_seats(seats)?;
                self.begin(Game::new(&rules, seats)?, rules)
            }
            ("position", text) => {
                let rules = self.next_rules.for_seats(Position::seats_in(text))?;
                self.begin(Game::parse(text, &rules)?, rules)
            }
            ("do", action) => self.current()?.apply(action),
            ("actions", "") => self.current()?.prompt(),
            ("actions", _) => Err(CommandError::TakesNothing("actions")),
            ("show", "") => self.current()?.show(),
            ("show", _) => Err(CommandError::TakesNothing("show")),
            ("best", level) => {
                let seed = self.seed;
                self.current()?.best(level.parse()?, seed)
            }
            _ => Err(CommandError::Unknown(command.into())),
        }
    }

    fn begin(&mut self, game: Game, rules: RuleSet) -> CommandResult {
        self.current.insert(CurrentGame { rules, trained: self.next_trained.clone(), game }).prompt()
    }

    fn current(&mut self) -> Result<&mut CurrentGame, CommandError> {
        self.current.as_mut().ok_or(CommandError::NoGame)
    }
}

impl CurrentGame {
    fn apply(&mut self, text: &str) -> CommandResult {
        let Self { rules, game, .. } = self;
        let action = Action::parse(text, rules)?;
        game.apply(rules, action, &mut ()).map_err(|reason| CommandError::Illegal(action.notation(rules), reason))?;
        self.prompt()
    }

    /// Goes on to the next decision that has several choices, and lists them.
    fn prompt(&mut self) -> CommandResult {
        let Self { rules, game, .. } = self;
        let choices: Vec<_> = game.take_forced(rules, &mut ()).iter().map(|action| action.notation(rules)).collect();
        Ok(Some(match game.result() {
            Some(ranking) => format!("over: {ranking}"),
            None => format!("{}: {}", game.decider(), choices.join("; ")),
        }))
    }

    fn show(&self) -> CommandResult {
        Ok(Some(self.game.position().notation(&self.rules)))
    }

    fn best(&self, computer: Computer, seed: u64) -> CommandResult {
        let Self { rules, trained, game } = self;
        let Decider::Player(seat) = game.decider() else { return Err(CommandError::NoPlayerDecides) };
        let view = game.view(rules, seat);
        let action = computer.with(trained.as_deref()).choose(rules, &view, view_seed(seed, rules, seat, &view));
        Ok(Some(action.ok_or(CommandError::NoPlayerDecides)?.notation(rules)))
    }
}
