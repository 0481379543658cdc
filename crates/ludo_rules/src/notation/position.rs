//! Positions as text: `red yard yard T3 T17 / yellow yard yard yard T8 / turn red`.

use super::{A_CARD, A_COLOUR, NotationError, card, colours, items, number, unexpected};
use crate::{
    Board, Cards, Colour, ColourSet, Piece, Position, PositionError, RoundCount, RuleSet, Shield, StepsSource, Trap,
    Traps,
};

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
                "traps" if rules.has_steps() => position.traps = traps(rest, rules)?,
                "monster" if rules.monster_at_start().is_some() => {
                    let square = rules.board().place(rest)?.square();
                    position.monster = Some(square.ok_or_else(|| unexpected(rest, "a square of the track"))?);
                }
                "round" if rules.counts_rounds() => position.round_count = Some(round_count(rest)?),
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
                "coins" if rules.has_coins() => {
                    self.coins[colour] = number(value).ok_or_else(|| unexpected(word, "coins such as `coins:3`"))?
                }
                "coins" => return Err(unexpected(word, "possible under rules in which no step handles coins")),
                "boost" if rules.has_steps() => {
                    self.boosts[colour] = value.parse().map_err(|_| unexpected(word, "a boost such as `boost:-2`"))?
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
            words.extend((self.coins[colour] > 0).then(|| format!("coins:{}", self.coins[colour])));
            words.extend((self.boosts[colour] != 0).then(|| format!("boost:{}", self.boosts[colour])));
            let late_arrivals = rules.board().colours().iter().filter(|&owner| self.latecomers[owner] == Some(colour));
            let starts: Vec<_> = late_arrivals.map(|owner| rules.board().start(owner).to_string()).collect();
            words.extend((!starts.is_empty()).then(|| format!("last:{}", starts.join(","))));
            let has_captured = rules.options().capture_before_lane && self.captured.contains(colour);
            words.extend(has_captured.then(|| CAPTURED.into()));
            words.join(" ")
        };
        let mut parts: Vec<_> = self.seats.iter().map(player).collect();
        parts.push(format!("turn {}", self.turn));
        parts.extend(self.round_count.map(|RoundCount { number, opener, is_new }| {
            format!("round {number} {opener}{}", if is_new { " new" } else { "" })
        }));
        parts.extend(self.monster.map(|square| format!("monster {square}")));
        let traps: Vec<_> = self.traps.iter().map(|trap| trap_notation(trap, rules)).collect();
        parts.extend((!traps.is_empty()).then(|| format!("traps {}", traps.join(","))));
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

/// Reads `3 green`, or `3 green new`.
fn round_count(text: &str) -> Result<RoundCount, NotationError> {
    let fault = || unexpected(text, "a round such as `3 green`, or `3 green new`");
    let words: Vec<_> = text.split_whitespace().collect();
    let ([number, opener] | [number, opener, "new"]) = words[..] else { return Err(fault()) };
    Ok(RoundCount { number: number.parse().map_err(|_| fault())?, opener: opener.parse()?, is_new: words.len() > 2 })
}

/// Reads `T5:banana,T9:T18,T20:2`: each square with the card, the square or the number of the event that left its trap.
fn traps(list: &str, rules: &RuleSet) -> Result<Traps, NotationError> {
    const A_TRAP: &str = "a trap such as `T5:banana`";
    let square = |word| rules.board().place(word).ok()?.square();
    let source = |word| {
        let event = || Some(StepsSource::Event(number(word)?.checked_sub(1)?));
        rules.card_by_id(word).map(StepsSource::Card).or_else(|| square(word).map(StepsSource::Square)).or_else(event)
    };
    let trap = |item| {
        let mut parts = str::splitn(item, 3, ':');
        let square = square(parts.next()?)?;
        let source = source(parts.next()?)?;
        Some(Trap { square, source, owner: parts.next().map(str::parse).transpose().ok()? })
    };
    let mut traps = Traps::default();
    for item in items(list, A_TRAP) {
        let item = item?;
        let trap = trap(item).ok_or_else(|| unexpected(item, A_TRAP))?;
        if traps.on(trap.square).is_some() {
            return Err(NotationError::Twice(trap.square.to_string()));
        } else if traps.iter().count() == Traps::MOST {
            return Err(unexpected(item, "within the eight traps that a board can have"));
        }
        traps.add(trap);
    }
    Ok(traps)
}

fn trap_notation(Trap { square, source, owner }: Trap, rules: &RuleSet) -> String {
    let owner = owner.map(|owner| format!(":{owner}")).unwrap_or_default();
    match source {
        StepsSource::Card(card) => format!("{square}:{}{owner}", rules.card(card).id),
        StepsSource::Square(origin) => format!("{square}:{origin}{owner}"),
        StepsSource::Event(index) => format!("{square}:{}{owner}", index + 1),
    }
}
