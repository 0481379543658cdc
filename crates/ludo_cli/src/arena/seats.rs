//! Who plays, as `--seats` lists them.

use std::{error::Error, fmt};

use ludo_ai::{Computer, Level};
use ludo_rules::{Colour, PerColour};

type SeatsError = Box<dyn Error + Send + Sync>;

/// One of the arena's players.
#[derive(Clone)]
pub enum Contestant {
    Computer(Computer<'static>),
    Outside(Outsider),
}

/// A program that speaks the engine protocol.
#[derive(Clone)]
pub struct Outsider {
    /// The word that it gets after `best`.
    pub level: String,
    /// The program and its arguments, as they were written.
    pub command: String,
}

/// Seats go clockwise from red, but two alone sit opposite.
pub fn parse(text: &str) -> Result<PerColour<Option<Contestant>>, SeatsError> {
    let seat = |word: &str| Some(word.trim()).filter(|&word| word != "-").map(Contestant::parse).transpose();
    let mut seats = text.split(',').map(seat).collect::<Result<Vec<_>, _>>()?;
    match seats.len() {
        _ if seats.iter().flatten().count() < 2 => return Err("a game needs two players or more".into()),
        2 => seats.insert(1, None),
        3..=Colour::COUNT => {}
        count => return Err(format!("a table has {} seats at most, not {count}", Colour::COUNT).into()),
    }
    Ok(seats.into_iter().collect())
}

impl Contestant {
    fn parse(text: &str) -> Result<Self, SeatsError> {
        let Some((level, command)) = text.split_once('@') else {
            let hint = |error| format!("{error}; an outside program is written LEVEL@COMMAND").into();
            return text.parse().map(Self::Computer).map_err(hint);
        };
        let level = level.trim();
        let command = command.trim();
        if level.is_empty() || level.contains(char::is_whitespace) {
            Err(format!("`{text}` needs one word before the @, which the program gets after `best`").into())
        } else if command.is_empty() {
            Err(format!("`{text}` needs a command after the @").into())
        } else if !command.matches('"').count().is_multiple_of(2) {
            Err(format!("`{text}` has a quotation mark that is not closed").into())
        } else {
            Ok(Self::Outside(Outsider { level: level.into(), command: command.into() }))
        }
    }

    /// Whom the simulation seats. For an outside program that is the quickest level, whose choices are then replaced.
    pub fn computer(&self) -> Computer<'static> {
        if let Self::Computer(computer) = *self { computer } else { Level::Random.into() }
    }

    pub fn outsider(&self) -> Option<&Outsider> {
        if let Self::Outside(outsider) = self { Some(outsider) } else { None }
    }
}

impl Outsider {
    /// The program, and then its arguments. Spaces part them, except between quotation marks.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.command.split('"').enumerate().flat_map(|(index, part)| {
            let is_bare = index.is_multiple_of(2);
            part.split(move |letter: char| is_bare && letter.is_whitespace()).filter(|word| !word.is_empty())
        })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(computer) => computer.fmt(f),
            Self::Outside(Outsider { level, command }) => write!(f, "{level}@{command}"),
        }
    }
}
