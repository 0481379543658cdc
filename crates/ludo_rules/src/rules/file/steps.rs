//! Reading what a composed card chooses, and the steps of cards, squares and events.

use std::fmt::Display;

use super::{
    error::Diagnostic,
    fields::repeated,
    syntax::{self, Field},
    values::{self, mismatch},
    words::{excerpt, suggestion},
};
use crate::{Amount, Board, Choose, Colour, Condition, EventRule, Square, Step, Trigger, Verb};

const BOTH_HELP: &str =
    "`[If(Last, Then), If(Has(3), BringOut)]` needs both to hold, and `[If(Leading, Stop), BringOut]` needs one not to";
const ON_HELP: &str = "write it as in `On(4, 6, Forward(Mine, 10))`";

/// Reads `{T5: [Draw(1)], T18: [ThrowAgain]}`.
pub(super) fn squares(field: Field<'_>, board: Board) -> Result<Vec<(Square, Vec<Step>)>, Diagnostic<'_>> {
    let help = "write it as in `squares: {T5: [ThrowAgain], T18: [LoseTurn(Me)]}`";
    let entries = syntax::map(field.value).ok_or_else(|| mismatch(field, "squares in `{…}`", help))?;
    repeated(&entries).map_or(Ok(()), Err)?;
    entries.into_iter().map(|entry| Ok((values::square(entry.key, board)?, steps(entry)?))).collect()
}

/// Reads `{Capture: [Gain(1)], For(Red, Face(1)): [BringOut]}`.
pub(super) fn events(field: Field<'_>) -> Result<Vec<EventRule>, Diagnostic<'_>> {
    let help = "write it as in `events: {Capture: [Gain(1)], For(Red, Face(1)): [BringOut]}`";
    let entries = syntax::map(field.value).ok_or_else(|| mismatch(field, "events in `{…}`", help))?;
    if let Some(extra) = entries.get(EventRule::MOST) {
        let message = format!("there can be {} events at most", EventRule::MOST);
        return Err(Diagnostic::new(extra.key, message, "take some out"));
    }
    repeated(&entries).map_or(Ok(()), Err)?;
    entries.into_iter().map(event).collect()
}

fn event(entry: Field<'_>) -> Result<EventRule, Diagnostic<'_>> {
    let ("For", arguments) = syntax::word(entry.key) else {
        return Ok(EventRule { colour: None, trigger: trigger(entry.key, &[])?, steps: steps(entry)? });
    };
    let (colour, inner) = syntax::pair(arguments).ok_or_else(|| {
        Diagnostic::new(entry.key, "`For` needs a colour and an event", "write it as in `For(Red, Capture)`")
    })?;
    let colour = Some(one_of(colour, "colour", &Colour::ALL)?);
    Ok(EventRule { colour, trigger: trigger(inner, &[])?, steps: steps(entry)? })
}

/// Reads `Capture`, or `Face(1)`. `other_words` could also have stood there.
pub(super) fn trigger<'a>(text: &'a str, other_words: &[&'static str]) -> Result<Trigger, Diagnostic<'a>> {
    let (word, arguments) = syntax::word(text);
    let usual = Trigger::ALL.iter().copied().find(|trigger| trigger.name() == word).ok_or_else(|| {
        let known = other_words.iter().copied().chain(Trigger::ALL.iter().map(|trigger| trigger.name()));
        Diagnostic::new(text, format!("there is no event called `{}`", excerpt(text)), suggestion(text, known))
    })?;
    match (usual.number(), syntax::tuple(arguments).as_deref()) {
        (None, _) if arguments.is_empty() => Ok(usual),
        (Some((_, range)), Some(&[value])) => {
            Ok(usual.with_number(values::number(Field { key: word, value }, &range)?))
        }
        (number, _) => Err(wrong_brackets(text, word, number.is_some(), usual)),
    }
}

/// Reads `[Draw(2), Discard(1)]`. The steps that a `Leave` holds come to follow it.
pub(super) fn steps(field: Field<'_>) -> Result<Vec<Step>, Diagnostic<'_>> {
    let help = "write it as in `[Draw(2), Discard(1)]`";
    let items = syntax::list(field.value).ok_or_else(|| mismatch(field, "a list of steps", help))?;
    let mut steps: Vec<Step> = Vec::new();
    for item in items {
        if let Some(Step { verb, .. }) = steps.iter().find(|step| step.verb.leaves_steps()) {
            return Err(Diagnostic::new(item, format!("`{verb:?}` must be the last step"), "move this one before it"));
        }
        steps.extend(step(item)?);
        if steps.len() > Step::MOST {
            let help = "take some out; `May`, `Else` and the steps that a trap holds count too";
            return Err(Diagnostic::new(item, format!("there can be {} steps at most", Step::MOST), help));
        }
    }
    Ok(steps)
}

/// Where the `list` of steps has `wanted`.
pub(super) fn find_step(list: &str, wanted: Step) -> Option<&str> {
    syntax::list(list)?.into_iter().find(|item| step(item).is_ok_and(|steps| steps.contains(&wanted)))
}

/// One step, and after it those that it leaves.
fn step(text: &str) -> Result<Vec<Step>, Diagnostic<'_>> {
    let (word, arguments) = syntax::word(text);
    let twice = || Diagnostic::new(text, format!("a step can have only one `{word}`"), BOTH_HELP);
    match (word, syntax::tuple(arguments).as_deref()) {
        ("On" | "If", Some(&[.., inner])) if syntax::list(inner).is_some() => Err(Diagnostic::new(
            inner,
            format!("`{word}` holds one step, and no list"),
            "let `Then` stand for the steps that follow, as in `[If(Last, Then), BringOut, ThrowAgain]`",
        )),
        ("On", Some(&[lowest, highest, inner])) => {
            let faces = (values::face(lowest)?, values::face(highest)?);
            if faces.0 > faces.1 {
                return Err(Diagnostic::new(text, "the lower face comes first", ON_HELP));
            }
            let mut steps = step(inner)?;
            if steps[0].on.replace(faces).is_some() { Err(twice()) } else { Ok(steps) }
        }
        ("If", Some(&[wanted, inner])) => {
            let mut steps = step(inner)?;
            if steps[0].only_if.replace(condition(wanted)?).is_some() { Err(twice()) } else { Ok(steps) }
        }
        ("Leave" | "Ambush" | "Claim", Some(&[whom, value])) => {
            let verb = one_of(word, "step", Verb::ALL)?;
            let whom = Some(one_of(whom, &format!("piece for `{word}`"), verb.spec().whom)?);
            Ok([vec![Step { whom, ..Step::new(verb) }], steps(Field { key: word, value })?].concat())
        }
        ("On", _) => Err(Diagnostic::new(text, "`On` needs the lowest face, the highest face and a step", ON_HELP)),
        ("If", _) => {
            Err(Diagnostic::new(text, "`If` needs a condition and a step", "write it as in `If(Has(3), ThrowAgain)`"))
        }
        ("Leave" | "Ambush" | "Claim", _) => {
            let help = format!("write it as in `{word}(Mine, [Back(Mine, 5)])`");
            Err(Diagnostic::new(text, format!("`{word}` needs a piece and a list of steps"), help))
        }
        _ => Ok(vec![plain_step(text)?]),
    }
}

fn condition(text: &str) -> Result<Condition, Diagnostic<'_>> {
    let (word, arguments) = syntax::word(text);
    let usual = Condition::ALL.iter().copied().find(|condition| condition.name() == word).ok_or_else(|| {
        let help = match word {
            "Not" | "And" | "Or" => BOTH_HELP.into(),
            _ => suggestion(text, Condition::ALL.iter().map(|condition| condition.name())),
        };
        Diagnostic::new(text, format!("there is no condition called `{}`", excerpt(text)), help)
    })?;
    let mut condition = usual;
    match (condition.number_mut(), syntax::tuple(arguments).as_deref()) {
        (None, _) if arguments.is_empty() => {}
        (Some((number, _)), Some(&[value])) if usual.colour().is_some() => {
            *number = one_of(value, "colour", &Colour::ALL)?.index() as u8;
        }
        (Some((number, range)), Some(&[value])) => {
            let digits = if matches!(usual, Condition::At(_)) { value.trim_start_matches(['T', 't']) } else { value };
            *number = values::number(Field { key: word, value: digits }, &range)?;
        }
        (number, _) => return Err(wrong_brackets(text, word, number.is_some(), usual)),
    }
    Ok(condition)
}

fn wrong_brackets<'a>(text: &'a str, word: &str, has_number: bool, usual: impl Display) -> Diagnostic<'a> {
    let message = format!("`{word}` takes {} in brackets", if has_number { "a number" } else { "nothing" });
    Diagnostic::new(text, message, format!("write it as in `{usual}`"))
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
    let whom = usual
        .whom
        .and_then(|_| given.next())
        .map(|typed| one_of(typed, &format!("piece or player for `{word}`"), spec.whom));
    let amount = spec.amounts.zip(given.next()).map(|(range, value)| {
        let named: Vec<_> = Amount::NAMED.iter().copied().filter(|&amount| usual.verb.takes(amount)).collect();
        if value.starts_with(char::is_uppercase) && !named.is_empty() {
            one_of(value, &format!("number for `{word}`"), &named)
        } else {
            values::number(Field { key: word, value }, &range).map(Amount::Fixed)
        }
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
