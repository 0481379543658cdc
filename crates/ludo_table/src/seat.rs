//! Who sits at the table.

use std::str::FromStr;

use ludo_ai::{Computer, Creature, Level};
use ludo_rules::{ColourSet, PerColour};
use serde::{Deserialize, Serialize};

/// Who decides for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    /// A person at this machine.
    Human,
    /// A computer.
    Computer(Level),
}

/// One colour's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    /// Who decides.
    pub player: Player,
    /// The name as it was typed. If it is empty, the seat goes by its colour.
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    creature: Option<Creature>,
}

impl Seat {
    /// The most letters that can be typed in a name. A file may hold a longer one, which is stored whole.
    pub const MAX_NAME: usize = 200;

    /// A seat that goes by its colour.
    pub const fn new(player: Player) -> Self {
        Self { player, name: String::new(), creature: None }
    }

    /// A computer's seat that goes by the name of `creature`.
    pub const fn of(creature: Creature) -> Self {
        Self { player: Player::Computer(creature.level()), name: String::new(), creature: Some(creature) }
    }

    /// The creature that sits here. It has left if the seat has been given to another player.
    pub fn creature(&self) -> Option<Creature> {
        self.creature.filter(|creature| self.player == Player::Computer(creature.level()))
    }

    /// Gives the seat to `player`, for good.
    pub fn hand_over(&mut self, player: Player) {
        self.player = player;
        self.creature = None;
    }

    /// Who thinks for it, if it is a computer's.
    pub fn computer(&self) -> Option<Computer<'static>> {
        let Player::Computer(level) = self.player else { return None };
        Some(self.creature().map_or(level.into(), Computer::from))
    }

    /// The name's first [`Seat::MAX_NAME`] letters, which are all that is ever shown of it.
    pub fn short_name(&self) -> &str {
        self.name.char_indices().nth(Self::MAX_NAME).map_or(&self.name, |(end, _)| &self.name[..end])
    }
}

/// Each colour's seat, unless it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seats(pub PerColour<Option<Seat>>);

impl Seats {
    /// The colours that play.
    pub fn colours(&self) -> ColourSet {
        self.0.iter().filter(|(_, seat)| seat.is_some()).map(|(colour, _)| colour).collect()
    }

    /// The colours that people play.
    pub fn humans(&self) -> ColourSet {
        let is_human = |seat: &Option<Seat>| seat.as_ref().is_some_and(|seat| seat.player == Player::Human);
        self.0.iter().filter(|(_, seat)| is_human(seat)).map(|(colour, _)| colour).collect()
    }
}

/// Reads a list such as `human,easy,-,fox`, for red, green, yellow and blue.
impl FromStr for Seats {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let seat = |word: &str| match word.trim() {
            "-" => Ok(None),
            "human" => Ok(Some(Seat::new(Player::Human))),
            word if let Some(creature) = Creature::named(word) => Ok(Some(Seat::of(creature))),
            level => match level.parse() {
                Ok(level) => Ok(Some(Seat::new(Player::Computer(level)))),
                Err(error) => Err(format!("{error}, nor `human` or `-`")),
            },
        };
        let seats: Vec<_> = text.split(',').map(seat).collect::<Result<_, _>>()?;
        let count = seats.len();
        let seats = seats
            .try_into()
            .map_err(|_| format!("four seats are needed (red, green, yellow, blue; `-` for nobody), not {count}"))?;
        Some(Self(PerColour(seats)))
            .filter(|seats| seats.colours().len() > 1)
            .ok_or("a game needs at least two players".into())
    }
}
