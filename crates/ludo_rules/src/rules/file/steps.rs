//! Reading what a composed card chooses, and the steps of cards and squares.

use super::{
    error::Diagnostic,
    fields::repeated,
    syntax::{self, Field},
    values::{self, mismatch},
    words::{excerpt, suggestion},
};
use crate::{Amount, Board, Choose, Square, Step, Verb};

/// Reads `{T5: [Draw(1)], T18: [ThrowAgain]}`.
pub(super) fn squares(field: Field<'_>, board: Board) -> Result<Vec<(Square, Vec<Step>)>, Diagnostic<'_>> {
    let help = "write it as in `squares: {T5: [ThrowAgain], T18: [LoseTurn(Me)]}`";
    let entries = syntax::map(field.value).ok_or_else(|| mismatch(field, "squares in `{…}`", help))?;
    repeated(&entries).map_or(Ok(()), Err)?;
    entries.into_iter().map(|entry| Ok((values::square(entry.key, board)?, steps(entry)?))).collect()
}

/// Reads `[Draw(2), Discard(1)]`.
pub(super) fn steps(field: Field<'_>) -> Result<Vec<Step>, Diagnostic<'_>> {
    let help = "write it as in `[Draw(2), Discard(1)]`";
    let items = syntax::list(field.value).ok_or_else(|| mismatch(field, "a list of steps", help))?;
    if let Some(extra) = items.get(Step::MOST) {
        return Err(Diagnostic::new(extra, format!("there can be {} steps at most", Step::MOST), "take some out"));
    }
    items.into_iter().map(step).collect()
}

fn step(text: &str) -> Result<Step, Diagnostic<'_>> {
    let ("On", arguments) = syntax::word(text) else { return plain_step(text) };
    let help = "write it as in `On(4, 6, Forward(Mine, 10))`";
    let Some(&[lowest, highest, inner]) = syntax::tuple(arguments).as_deref() else {
        return Err(Diagnostic::new(text, "`On` needs the lowest face, the highest face and a step", help));
    };
    match (values::face(lowest)?, values::face(highest)?) {
        (lowest, highest) if lowest > highest => Err(Diagnostic::new(text, "the lower face comes first", help)),
        faces => Ok(Step { on: Some(faces), ..plain_step(inner)? }),
    }
}

fn plain_step(text: &str) -> Result<Step, Diagnostic<'_>> {
    let (word, arguments) = syntax::word(text);
    let usual = Step::new(one_of(if word.is_empty() { text } else { word }, "step", Verb::ALL)?);
    let given = if arguments.is_empty() { Some(Vec::new()) } else { syntax::tuple(arguments) };
    let spec = usual.verb.spec();
    let wanted = usual.whom.iter().len() + usual.amount.iter().len();
    let mut given = given.filter(|given| given.len() == wanted).map(Vec::into_iter).ok_or_else(|| {
        let count = ["nothing", "one thing", "two things"][wanted];
        Diagnostic::new(text, format!("`{word}` takes {count} in brackets"), format!("write it as in `{usual}`"))
    })?;
    let whom =
        usual.whom.and_then(|_| given.next()).map(|typed| one_of(typed, &format!("target of `{word}`"), spec.whom));
    let amount = spec.amounts.zip(given.next()).map(|(range, value)| match value {
        "Chosen" if usual.verb.lets_choose() => Ok(Amount::Chosen),
        _ => values::number(Field { key: word, value }, &range).map(Amount::Fixed),
    });
    Ok(Step { whom: whom.transpose()?, amount: amount.transpose()?, ..usual })
}

/// The one of `known` that is written as `typed`.
fn one_of<'a, T: Copy + std::fmt::Debug>(typed: &'a str, kind: &str, known: &[T]) -> Result<T, Diagnostic<'a>> {
    let words: Vec<_> = known.iter().map(|one| format!("{one:?}")).collect();
    words.iter().position(|word| word == typed).map(|index| known[index]).ok_or_else(|| {
        let help = suggestion(typed, words.iter().map(String::as_str));
        Diagnostic::new(typed, format!("there is no {kind} called `{}`", excerpt(typed)), help)
    })
}

/// Reads `Mine`, `Theirs`, or `Theirs(within: 3)`.
pub(super) fn choose(field: Field<'_>) -> Result<Choose, Diagnostic<'_>> {
    let (word, arguments) = syntax::word(field.value);
    let usual = Choose::ALL.iter().copied().find(|choose| choose.name() == word).ok_or_else(|| {
        mismatch(field, "something to choose", suggestion(word, Choose::ALL.iter().map(|choose| choose.name())))
    })?;
    let mut choose = usual;
    match (choose.number_mut(), syntax::record(arguments).as_deref()) {
        _ if arguments.is_empty() => {}
        (Some((key, number, range)), Some(&[given])) if given.key == key => *number = values::number(given, &range)?,
        _ => return Err(mismatch(field, "something to choose", format!("write it as in `{usual}`"))),
    }
    Ok(choose)
}
