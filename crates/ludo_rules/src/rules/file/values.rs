//! Reading one value of each kind.

use std::ops::RangeInclusive;

use super::{
    error::Diagnostic,
    syntax::{self, Field},
    words::{excerpt, suggestion},
};
use crate::{Board, BoardError, Face, Measures, OptionKind, OptionValue, Place, Square, Translations};

pub(super) fn option<'a>(field: Field<'a>, kind: &OptionKind, board: Board) -> Result<OptionValue, Diagnostic<'a>> {
    Ok(match kind {
        OptionKind::Switch => OptionValue::Switch(switch(field)?),
        OptionKind::Number(range) => OptionValue::Number(number(field, range)?),
        OptionKind::Choice(choices) => {
            let words: Vec<_> = choices.iter().map(|choice| choice.word()).collect();
            OptionValue::Choice(choices[index_among(field, &words)?])
        }
        OptionKind::Faces => OptionValue::Faces(list(field, "[1, 6]", board, face)?),
        OptionKind::Squares => OptionValue::Squares(list(field, "[T8, T21]", board, |word| square(word, board))?),
        OptionKind::Jumps => {
            OptionValue::Jumps(list(field, "[(T5, T11), (T30, T20)]", board, |text| jump(text, board))?)
        }
        OptionKind::Steps => OptionValue::Steps(super::steps::squares(field, board)?),
        OptionKind::Events => OptionValue::Events(super::steps::events(field)?),
        OptionKind::Board => OptionValue::Board(self::board(field)?),
    })
}

/// The fault of a field whose value is not `expected`.
pub(super) fn mismatch<'a>(field: Field<'a>, expected: &str, help: impl Into<String>) -> Diagnostic<'a> {
    let message = format!("`{}` must be {expected}, not `{}`", excerpt(field.key), excerpt(field.value));
    Diagnostic::new(field.value, message, help)
}

fn switch(field: Field<'_>) -> Result<bool, Diagnostic<'_>> {
    field.value.parse().map_err(|_| mismatch(field, "true or false", "write `true` or `false`, with no quotes"))
}

pub(super) fn number<'a>(field: Field<'a>, range: &RangeInclusive<u8>) -> Result<u8, Diagnostic<'a>> {
    ron::from_str(field.value).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let range = format!("{} to {}", range.start(), range.end());
        mismatch(field, &range, format!("write a whole number from {range}"))
    })
}

/// Which of `words` the field's value is.
pub(super) fn index_among<'a>(field: Field<'a>, words: &[&str]) -> Result<usize, Diagnostic<'a>> {
    let found = words.iter().position(|&word| word == field.value);
    let expected = || format!("one of {}", words.join(", "));
    found.ok_or_else(|| mismatch(field, &expected(), suggestion(field.value, words.iter().copied())))
}

/// A text. It may be broken over several lines, and is read as one.
pub(super) fn text(field: Field<'_>) -> Result<String, Diagnostic<'_>> {
    let help = || format!("write `{}: \"{}\"`", field.key, excerpt(field.value.trim_matches('\'')));
    let text: String = ron::from_str(field.value).map_err(|_| mismatch(field, "a text in quotes", help()))?;
    Ok(text.trim().lines().map(str::trim).collect::<Vec<_>>().join(" "))
}

/// A text, or `{"en": "Swap", "nb": "Bytte"}`, whose first stands for every language that it lacks.
pub(super) fn translated(field: Field<'_>) -> Result<(String, Translations), Diagnostic<'_>> {
    let Some(entries) = syntax::map(field.value) else { return Ok((text(field)?, Translations::default())) };
    super::fields::repeated(&entries).map_or(Ok(()), Err)?;
    let read =
        |&Field { key, value }| Ok((text(Field { key: "language", value: key })?, text(Field { value, ..field })?));
    let texts: Vec<_> = entries.iter().map(read).collect::<Result<_, _>>()?;
    Ok((texts.first().map(|(_, text)| text.clone()).unwrap_or_default(), Translations(texts.into_iter().collect())))
}

/// A text, unless it is empty.
pub(super) fn words(field: Field<'_>) -> Result<Option<String>, Diagnostic<'_>> {
    Ok(Some(text(field)?).filter(|text| !text.is_empty()))
}

fn list<'a, T>(
    field: Field<'a>,
    example: &str,
    board: Board,
    item: impl Fn(&'a str) -> Result<T, Diagnostic<'a>>,
) -> Result<Vec<T>, Diagnostic<'a>> {
    let not_a_list = || mismatch(field, "a list", format!("write it as in `{}: {example}`", field.key));
    let items = syntax::list(field.value).ok_or_else(not_a_list)?;
    if let Some(extra) = items.get(usize::from(board.track_length())) {
        let message = format!("`{}` has more than {} items", field.key, board.track_length());
        return Err(Diagnostic::new(extra, message, "list nothing twice"));
    }
    items.into_iter().map(item).collect()
}

pub(super) fn face(word: &str) -> Result<Face, Diagnostic<'_>> {
    let fault =
        |_| Diagnostic::new(word, format!("a die has no face `{}`", excerpt(word)), "write a number from 1 to 6");
    ron::from_str(word).map_err(fault)
}

fn board(field: Field<'_>) -> Result<Board, Diagnostic<'_>> {
    let names = Board::SHIPPED.iter().map(|&(name, _)| name);
    if let Some(&(_, board)) = Board::SHIPPED.iter().find(|(name, _)| *name == field.value) {
        return Ok(board);
    }
    let Some(fields) = syntax::record(field.value) else {
        let expected = "Classic, German, Spanish, or measures such as (arm: 5, corners: true)";
        return Err(mismatch(field, expected, suggestion(field.value, names)));
    };
    super::fields::repeated(&fields).map_or(Ok(()), Err)?;
    let mut measures = Measures::default();
    for &field in &fields {
        match field.key {
            "arm" => measures.arm = number(field, &Measures::ARM_LENGTHS)?,
            "corners" => measures.corners = switch(field)?,
            "start" => measures.start = number(field, &(1..=*Measures::ARM_LENGTHS.end()))?,
            "goal" => measures.goal = switch(field)?,
            key => {
                let help = suggestion(key, ["arm", "corners", "start", "goal"]);
                return Err(Diagnostic::new(key, format!("a board has no measure `{}`", excerpt(key)), help));
            }
        }
    }
    Board::new(measures).map_err(|error| {
        let help = match error {
            BoardError::ShortLane(_) => "set `corners: true` or `goal: true`, or make the arm longer",
            _ => "move the start nearer to the gate, or make the arm longer",
        };
        Diagnostic::new(field.value, error.to_string(), help)
    })
}

pub(super) fn square(word: &str, board: Board) -> Result<Square, Diagnostic<'_>> {
    board.place(word).ok().and_then(Place::square).ok_or_else(|| {
        let meant = word.trim_matches(['"', 't', 'T']).parse().ok().and_then(|number| board.square(number));
        let range = format!("the track runs from T0 to T{}", board.track_length() - 1);
        let help = meant.map_or(range, |square| format!("did you mean `{square}`?"));
        Diagnostic::new(word, format!("`{}` is not a square of the track", excerpt(word)), help)
    })
}

fn jump(text: &str, board: Board) -> Result<(Square, Square), Diagnostic<'_>> {
    let help = "write from where to where, as in `(T5, T11)`";
    let fault = || Diagnostic::new(text, format!("`{}` is not a jump", excerpt(text)), help);
    let (from, to) = syntax::pair(text).ok_or_else(fault)?;
    Ok((square(from, board)?, square(to, board)?))
}
