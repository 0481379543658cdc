//! The arena's side of the engine protocol: outside programs follow each game, and are asked for `best`.

use std::time::Duration;

use ludo_ai::Guests;
use ludo_rules::{Action, Colour, ColourSet, RuleSet};

use super::{program::Program, seats::Player};

/// One running program for each player who is an outsider.
pub struct Outsiders<'a> {
    rules: &'a RuleSet,
    programs: Vec<Option<Program<'a>>>,
    game: u32,
}

impl<'a> Outsiders<'a> {
    /// Starts the programs among `players`, and tells them the rules by the `name` that the arena got.
    pub fn start(players: &[&'a Player], rules: &'a RuleSet, name: &str, patience: Duration) -> Result<Self, String> {
        let start = |outsider| {
            let mut program = Program::start(outsider, patience)?;
            program.ask(&format!("rules {name}")).map(|_| program)
        };
        let programs = players.iter().map(|player| player.outsider().map(start).transpose());
        Ok(Self { rules, programs: programs.collect::<Result<_, _>>()?, game: 0 })
    }

    fn tell_all(&mut self, command: &str) -> Result<(), String> {
        let told = self.programs.iter_mut().flatten().try_for_each(|program| program.ask(command).map(drop));
        told.map_err(|error| format!("in game {}, {error}", self.game))
    }
}

impl Guests for Outsiders<'_> {
    type Error = String;

    fn begin(&mut self, number: u32, seats: ColourSet) -> Result<(), String> {
        self.game = number + 1;
        // The game's number tells nothing of its dice.
        self.tell_all(&format!("seed {}", self.game))?;
        self.tell_all(&format!("new {}", seats.iter().map(Colour::name).collect::<Vec<_>>().join(",")))
    }

    fn choose(&mut self, player: usize, offered: &[Action]) -> Result<Option<Action>, String> {
        let (Some(program), rules) = (&mut self.programs[player], self.rules) else { return Ok(None) };
        let command = format!("best {}", program.outsider.level);
        let choice = program.ask(&command).and_then(|answer| {
            Action::parse(&answer, rules).ok().filter(|action| offered.contains(action)).ok_or_else(|| {
                let choices: Vec<_> = offered.iter().map(|action| action.notation(rules)).collect();
                let complaint = program.complaint(&command, format!("ok {answer}").trim_end());
                format!("{complaint}, but the choices are: {}", choices.join("; "))
            })
        });
        choice.map(Some).map_err(|error| format!("in game {}, {error}", self.game))
    }

    fn follow(&mut self, action: Action) -> Result<(), String> {
        self.tell_all(&format!("do {}", action.notation(self.rules)))
    }
}
