//! The arena's side of the engine protocol: outside programs follow each game, and are asked for `best`.
//!
//! With cards a program may not follow every action. It is told the turn anew before each of its choices.

use std::time::Duration;

use ludo_ai::OutsidePlayers;
use ludo_rules::{Action, Colour, ColourSet, Event, Game, RuleSet};

use super::{program::Program, retelling::retell, seats::Contestant, seen_turn::SeenTurn};

/// One running program for each player who is an outsider.
pub struct Outsiders<'a> {
    rules: &'a RuleSet,
    programs: Vec<Option<Program<'a>>>,
    game: u32,
    /// With cards, the start of the turn under way, and its actions.
    turn: Option<(Game, Vec<Action>)>,
}

impl<'a> Outsiders<'a> {
    /// Starts the programs among `players`, and tells them the rules by the `name` that the arena got.
    pub fn start(
        players: &[&'a Contestant],
        rules: &'a RuleSet,
        name: &str,
        timeout: Duration,
    ) -> Result<Self, String> {
        let start = |outsider| {
            let mut program = Program::start(outsider, timeout)?;
            program.ask(&format!("rules {name}")).map(|_| program)
        };
        let programs = players.iter().map(|player| player.outsider().map(start).transpose());
        Ok(Self { rules, programs: programs.collect::<Result<_, _>>()?, game: 0, turn: None })
    }

    fn tell_all(&mut self, command: &str) -> Result<(), String> {
        let told = self.programs.iter_mut().flatten().try_for_each(|program| program.ask(command).map(drop));
        told.map_err(|error| format!("in game {}, {error}", self.game))
    }

    fn note_for_retelling(&mut self, mut game: Game, action: Action) {
        let mut events = Vec::new();
        game.apply_offered(self.rules, action, &mut events);
        if events.iter().any(|event| matches!(event, Event::TurnBegan { .. })) {
            self.turn = Some((game, Vec::new()));
        } else if let Some((_, actions)) = &mut self.turn {
            actions.push(action);
        }
    }

    /// The choice of the program that plays for `player`, if one does.
    fn ask_for_choice(&mut self, player: usize, seat: Colour, offered: &[Action]) -> Result<Option<Action>, String> {
        let Some(program) = &mut self.programs[player] else { return Ok(None) };
        let rules = self.rules;
        if let Some((start, actions)) = &self.turn {
            let seen_turn = SeenTurn::new(rules, *start, actions, seat);
            for command in retell(rules, &seen_turn).ok_or("the arena could not hide the others' cards")? {
                program.ask(&command)?;
            }
        }
        let command = format!("best {}", program.outsider.level);
        let answer = program.ask(&command)?;
        match Action::parse(&answer, rules) {
            Ok(action) if offered.contains(&action) => Ok(Some(action)),
            _ => {
                let choices: Vec<_> = offered.iter().map(|action| action.notation(rules)).collect();
                let complaint = program.complaint(&command, format!("ok {answer}").trim_end());
                Err(format!("{complaint}, but the choices are: {}", choices.join("; ")))
            }
        }
    }
}

impl OutsidePlayers for Outsiders<'_> {
    type Error = String;

    fn begin(&mut self, number: u32, seats: ColourSet) -> Result<(), String> {
        self.game = number + 1;
        self.turn = None;
        // The game's number tells nothing of its dice.
        self.tell_all(&format!("seed {}", self.game))?;
        self.tell_all(&format!("new {}", seats.iter().map(Colour::name).collect::<Vec<_>>().join(",")))
    }

    fn choose(&mut self, player: usize, seat: Colour, offered: &[Action]) -> Result<Option<Action>, String> {
        self.ask_for_choice(player, seat, offered).map_err(|error| format!("in game {}, {error}", self.game))
    }

    fn follow(&mut self, game: &Game, action: Action) -> Result<(), String> {
        if self.rules.has_cards() {
            self.note_for_retelling(*game, action);
        } else if game.actions(self.rules).len() > 1 {
            self.tell_all(&format!("do {}", action.notation(self.rules)))?;
        }
        Ok(())
    }
}
