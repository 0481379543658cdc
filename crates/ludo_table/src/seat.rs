//! Who sits at the table.

use std::str::FromStr;

use ludo_ai::{Computer, Creature, Level};
use ludo_rules::{Board, Colour, ColourSet, PerColour};
use serde::{Deserialize, Serialize};

use crate::{Cosmetics, Help};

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
    /// It is settled when a game begins, and counts only while a person plays the seat.
    #[serde(default, skip_serializing_if = "Help::is_none")]
    pub help: Help,
    /// What its player has won, and plays with.
    #[serde(default, skip_serializing_if = "Cosmetics::is_plain")]
    pub cosmetics: Cosmetics,
}

impl Seat {
    /// The most letters that can be typed in a name. A file may hold a longer one, which is stored whole.
    pub const MAX_NAME: usize = 200;

    /// A seat that goes by its colour.
    pub fn new(player: Player) -> Self {
        Self { player, name: String::new(), creature: None, help: Help::default(), cosmetics: Cosmetics::default() }
    }

    /// The seat of the person with this `name`.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::new(Player::Human) }
    }

    /// A computer's seat that goes by the name of `creature`.
    pub fn of(creature: Creature) -> Self {
        Self { creature: Some(creature), ..Self::new(Player::Computer(creature.level())) }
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

    /// The help that the person who plays `colour` gets.
    pub fn help(&self, colour: Colour) -> Help {
        self.0[colour].as_ref().filter(|seat| seat.player == Player::Human).map(|seat| seat.help).unwrap_or_default()
    }

    /// The hat and the die at `colour`'s seat. A rival has its own.
    pub fn cosmetics(&self, colour: Colour) -> Cosmetics {
        let of = |seat: &Seat| seat.creature().map_or(seat.cosmetics, Cosmetics::of);
        self.0[colour].as_ref().map(of).unwrap_or_default()
    }

    /// The seats that begin with a head start, whoever plays them by now.
    pub(crate) fn head_starts(&self) -> ColourSet {
        let has_one = |seat: &Option<Seat>| seat.as_ref().is_some_and(|seat| seat.help.head_start);
        self.0.iter().filter(|(_, seat)| has_one(seat)).map(|(colour, _)| colour).collect()
    }
}

/// Reads a list such as `human,easy,-,fox`, for red, green, yellow and blue, and for purple and orange if it goes on.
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
        if !(Board::USUAL_ARMS.into()..=Colour::COUNT).contains(&seats.len()) {
            let order = "red, green, yellow, blue, and then purple and orange; `-` for nobody";
            return Err(format!("four to six seats are needed ({order}), not {}", seats.len()));
        }
        Some(Self(seats.into_iter().collect()))
            .filter(|seats| seats.colours().len() > 1)
            .ok_or("a game needs at least two players".into())
    }
}
