//! Positions as text: `red yard yard T3 T17 / yellow yard yard yard T8 / turn red`.

use super::{A_CARD, A_COLOUR, NotationError, card, colours, items, number, unexpected};
use crate::{Board, Cards, Colour, ColourSet, Piece, Position, PositionError, RuleSet, Shield};

const A_PART: &str = "the start of a part of a position (a colour, turn, discard or finished)";
const A_START: &str = "a start square";
const CAPTURED: &str = "captured";

impl Position {
    /// Reads a position. Whether the rules can hold it is for [`Game::from_position`](crate::Game::from_position) to say.
    pub fn parse(text: &str, rules: &RuleSet) -> Result<Self, NotationError> {
        if text.trim().is_empty() {
            return Err(NotationError::Missing("the position"));
        }
        let mut position = Self::empty(ColourSet::default());
        let mut heads = Vec::new();
        for part in text.split('/').map(str::trim) {
            let (head, rest) = part.split_once(char::is_whitespace).unwrap_or((part, ""));
            let rest = rest.trim();
            once(&mut heads, head)?;
            match head {
                "" => return Err(NotationError::Missing("a part beside a `/`")),
                "turn" if rest.is_empty() => return Err(NotationError::Missing(A_COLOUR)),
                "turn" => position.turn = rest.parse()?,
                "discard" => position.discard = cards(rest, rules)?,
                "finished" => position.finished = colours(rest)?.into_iter().collect(),
                _ => position.read_player(head.parse().map_err(|_| unexpected(head, A_PART))?, rest, rules)?,
            }
        }
        if heads.contains(&"turn") { Ok(position) } else { Err(NotationError::Missing("the part `turn COLOUR`")) }
    }

    /// The colours that a position in notation has parts for, so that a board can be chosen before it is read.
    pub fn seats_in(text: &str) -> ColourSet {
        text.split('/').filter_map(|part| part.split_whitespace().next()?.parse::<Colour>().ok()).collect()
    }

    fn read_player(&mut self, colour: Colour, text: &str, rules: &RuleSet) -> Result<(), NotationError> {
        let mut pieces = Vec::new();
        let mut labels = Vec::new();
        for word in text.split_whitespace() {
            if word == CAPTURED && rules.options().capture_before_lane {
                once(&mut labels, word)?;
                self.captured = self.captured.with(colour);
                continue;
            }
            let Some((label, value)) = word.split_once(':') else {
                pieces.push(piece(word, rules.board())?);
                continue;
            };
            once(&mut labels, label)?;
            match label {
                "hand" => self.hands[colour] = cards(value, rules)?,
                "sixes" => {
                    self.sixes[colour] = number(value).ok_or_else(|| unexpected(word, "a run such as `sixes:1`"))?
                }
                "skips" if rules.has_steps() => {
                    self.skips[colour] =
                        number(value).ok_or_else(|| unexpected(word, "lost turns such as `skips:1`"))?
                }
                "shield" if rules.has_steps() => {
                    let Piece { place, stuck: turns } = piece(value, rules.board())?;
                    self.shields[colour] = Some(Shield { place, turns });
                }
                "last" if rules.options().entry_captures_last => {
                    self.read_late_arrivals(colour, value, rules.board())?
                }
                _ => return Err(unexpected(word, "a piece, `hand:` or `sixes:`")),
            }
        }
        let needed = rules.options().pieces;
        if pieces.len() != needed.into() {
            return Err(PositionError::PieceCount { colour, needed, count: pieces.len() }.into());
        }
        self.pieces[colour] = pieces.into_iter().collect();
        self.seats = self.seats.with(colour);
        Ok(())
    }

    /// Reads the `list` of start squares to which `colour` came last.
    fn read_late_arrivals(&mut self, colour: Colour, list: &str, board: Board) -> Result<(), NotationError> {
        for word in items(list, A_START) {
            let word = word?;
            let place = board.place(word)?;
            let owner = board.colours().iter().find(|&owner| place == board.start(owner).into());
            if self.latecomers[owner.ok_or_else(|| unexpected(word, A_START))?].replace(colour).is_some() {
                return Err(NotationError::Twice(format!("last:{word}")));
            }
        }
        Ok(())
    }

    /// Writes the position, with pieces and cards in their order.
    pub fn notation(&self, rules: &RuleSet) -> String {
        let list = |cards: Cards| cards.iter().map(|card| rules.card(card).id.as_str()).collect::<Vec<_>>().join(",");
        let player = |colour: Colour| {
            let mut words = vec![colour.to_string()];
            words.extend(self.pieces[colour].iter().map(|Piece { place, stuck }| match stuck {
                0 => place.to_string(),
                _ => format!("{place}*{stuck}"),
            }));
            words.extend((!self.hands[colour].is_empty()).then(|| format!("hand:{}", list(self.hands[colour]))));
            words.extend((self.sixes[colour] > 0).then(|| format!("sixes:{}", self.sixes[colour])));
            words.extend(self.shields[colour].map(|Shield { place, turns }| format!("shield:{place}*{turns}")));
            words.extend((self.skips[colour] > 0).then(|| format!("skips:{}", self.skips[colour])));
            let late_arrivals = rules.board().colours().iter().filter(|&owner| self.latecomers[owner] == Some(colour));
            let starts: Vec<_> = late_arrivals.map(|owner| rules.board().start(owner).to_string()).collect();
            words.extend((!starts.is_empty()).then(|| format!("last:{}", starts.join(","))));
            let has_captured = rules.options().capture_before_lane && self.captured.contains(colour);
            words.extend(has_captured.then(|| CAPTURED.into()));
            words.join(" ")
        };
        let mut parts: Vec<_> = self.seats.iter().map(player).collect();
        parts.push(format!("turn {}", self.turn));
        parts.extend((!self.discard.is_empty()).then(|| format!("discard {}", list(self.discard))));
        parts.extend(
            (!self.finished.is_empty()).then(|| format!("finished {}", self.finished.to_string().replace(' ', ","))),
        );
        parts.join(" / ")
    }
}

fn once<'a>(seen: &mut Vec<&'a str>, word: &'a str) -> Result<(), NotationError> {
    if seen.contains(&word) {
        return Err(NotationError::Twice(word.into()));
    }
    seen.push(word);
    Ok(())
}

fn piece(word: &str, board: Board) -> Result<Piece, NotationError> {
    let Some((place, turns)) = word.split_once('*') else { return Ok(Piece::free(board.place(word)?)) };
    let stuck =
        number(turns).filter(|&turns| turns > 0).ok_or_else(|| unexpected(word, "a stuck piece such as `T3*2`"))?;
    Ok(Piece { place: board.place(place)?, stuck })
}

fn cards(list: &str, rules: &RuleSet) -> Result<Cards, NotationError> {
    items(list, A_CARD).map(|word| card(word?, rules)).collect()
}
