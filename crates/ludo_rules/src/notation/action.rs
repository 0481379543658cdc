//! Actions as text: `move T3 T8`, `play arrest green T21`.

use std::{iter::Peekable, str::SplitWhitespace};

use super::{A_CARD, A_COLOUR, NotationError, card, number, unexpected};
use crate::{Action, Card, Choose, Colour, Direction, Face, Move, Place, Play, RuleSet, Target, TargetKind, Trade};

const AN_ACTION: &str =
    "an action (roll, die, card, move, pass, play, trade, again, draw, bed, cup, discard, accept, go or end)";
const A_FACE: &str = "a face of the die (1 to 6)";

impl Action {
    /// Reads an action. Whether it is legal is for the game to say.
    pub fn parse(text: &str, rules: &RuleSet) -> Result<Self, NotationError> {
        let mut words = ActionParser { words: text.split_whitespace().peekable(), rules };
        let action = match words.next(AN_ACTION)? {
            "roll" => Self::Roll(if words.has("back") { Direction::Backward } else { Direction::Forward }),
            "die" => Self::Die(words.face()?),
            "card" => Self::Card(words.card()?),
            "move" => {
                let step = Move { from: words.place()?, to: words.place()?, all: words.has("all") };
                let names_die = rules.options().dice > 1 && words.has("by");
                if names_die { Self::MoveBy { step, face: words.face()? } } else { Self::Move(step) }
            }
            "pass" => Self::Pass,
            "play" => Self::Play(words.play()?),
            "trade" => Self::Trade(words.trade()?),
            "again" => Self::Again,
            "draw" => Self::Draw,
            "bed" => Self::Bed { colour: words.colour()?, bedroom: words.place()?, all: words.has("all") },
            "cup" => Self::Cup { colour: words.colour()?, place: words.place()? },
            "discard" => Self::Discard(words.card()?),
            "accept" => Self::Accept(words.any_target()?),
            "go" => Self::GoOn,
            "end" => Self::End,
            other => return Err(unexpected(other, AN_ACTION)),
        };
        words.words.next().map_or(Ok(action), |extra| Err(unexpected(extra, "part of this action")))
    }

    /// Writes the action.
    pub fn notation(self, rules: &RuleSet) -> String {
        let id = |card| rules.card(card).id.as_str();
        match self {
            Self::Roll(Direction::Forward) => "roll".into(),
            Self::Roll(Direction::Backward) => "roll back".into(),
            Self::Die(face) => format!("die {face}"),
            Self::Card(card) => format!("card {}", id(card)),
            Self::Move(Move { from, to, all }) => format!("move {from} {to}{}", suffix(all)),
            Self::MoveBy { step, face } => format!("{} by {face}", Self::Move(step).notation(rules)),
            Self::Pass => "pass".into(),
            Self::Play(Play { card, target }) => format!("play {}{}", id(card), target_notation(target)),
            Self::Accept(target) => format!("accept{}", target_notation(target)),
            Self::Trade(trade) => trade.cards().iter().fold("trade".into(), |text, &card| text + " " + id(card)),
            Self::Again => "again".into(),
            Self::Draw => "draw".into(),
            Self::Bed { colour, bedroom, all } => format!("bed {colour} {bedroom}{}", suffix(all)),
            Self::Cup { colour, place } => format!("cup {colour} {place}"),
            Self::Discard(card) => format!("discard {}", id(card)),
            Self::GoOn => "go".into(),
            Self::End => "end".into(),
        }
    }
}

fn suffix(all: bool) -> &'static str {
    if all { " all" } else { "" }
}

/// It begins with a space, unless it is empty.
fn target_notation(target: Target) -> String {
    match target {
        Target::None => String::new(),
        Target::Own { place, all } => format!(" {place}{}", suffix(all)),
        Target::Theirs(colour, place) => format!(" {colour} {place}"),
        Target::Player(colour) => format!(" {colour}"),
        Target::Both(own, colour, theirs) => format!(" {own} {colour} {theirs}"),
        Target::OwnAndNumber(place, number) => format!(" {place} {number}"),
    }
}

struct ActionParser<'a> {
    words: Peekable<SplitWhitespace<'a>>,
    rules: &'a RuleSet,
}

impl<'a> ActionParser<'a> {
    fn next(&mut self, expected: &'static str) -> Result<&'a str, NotationError> {
        self.words.next().ok_or(NotationError::Missing(expected))
    }

    fn has(&mut self, word: &str) -> bool {
        self.words.next_if_eq(&word).is_some()
    }

    fn colour(&mut self) -> Result<Colour, NotationError> {
        self.next(A_COLOUR)?.parse()
    }

    fn place(&mut self) -> Result<Place, NotationError> {
        let board = self.rules.board();
        board.place(self.next(board.a_place())?)
    }

    fn card(&mut self) -> Result<Card, NotationError> {
        card(self.next(A_CARD)?, self.rules)
    }

    fn face(&mut self) -> Result<Face, NotationError> {
        let word = self.next(A_FACE)?;
        number(word).and_then(Face::new).ok_or_else(|| unexpected(word, A_FACE))
    }

    fn play(&mut self) -> Result<Play, NotationError> {
        let card = self.card()?;
        if let Some(recipe) = &self.rules.card(card).recipe {
            return Ok(Play { card, target: self.chosen(recipe.choose)? });
        }
        let target = match self.rules.effect(card).spec().target {
            TargetKind::Nothing => Target::None,
            TargetKind::OwnPiece => Target::Own { place: self.place()?, all: false },
            TargetKind::OwnPieceOrTower => Target::Own { place: self.place()?, all: self.has("all") },
            TargetKind::TheirPieces => Target::Theirs(self.colour()?, self.place()?),
            TargetKind::Opponent => Target::Player(self.colour()?),
        };
        Ok(Play { card, target })
    }

    fn chosen(&mut self, choose: Choose) -> Result<Target, NotationError> {
        Ok(match choose {
            Choose::Nothing => Target::None,
            Choose::Mine => Target::Own { place: self.place()?, all: false },
            Choose::Opponent => Target::Player(self.colour()?),
            Choose::Theirs { .. } => Target::Theirs(self.colour()?, self.place()?),
            Choose::Both { .. } => Target::Both(self.place()?, self.colour()?, self.place()?),
            Choose::MineAndNumber { .. } => Target::OwnAndNumber(self.place()?, self.face()?.pips()),
        })
    }

    /// What a proposal lets the player choose depends on the game, so the words themselves must tell.
    fn any_target(&mut self) -> Result<Target, NotationError> {
        let is_colour = |word: &str| word.parse::<Colour>().is_ok();
        let choose = match self.words.clone().take(3).map(is_colour).collect::<Vec<_>>()[..] {
            [] => Choose::Nothing,
            [false] => Choose::Mine,
            [true] => Choose::Opponent,
            [true, ..] => Choose::Theirs { within: Choose::ANYWHERE },
            [false, true, ..] => Choose::Both { within: Choose::ANYWHERE },
            [false, false, ..] => Choose::MineAndNumber { up_to: 6 },
        };
        self.chosen(choose)
    }

    fn trade(&mut self) -> Result<Trade, NotationError> {
        let cards: Vec<_> = (0..self.rules.options().trade_price).map(|_| self.card()).collect::<Result<_, _>>()?;
        Trade::new(&cards).ok_or(NotationError::Missing(A_CARD))
    }
}
