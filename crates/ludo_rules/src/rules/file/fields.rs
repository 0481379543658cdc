//! Laying a file's fields over the rules of its base.

use std::collections::HashMap;

use super::{
    RuleFile, cards,
    error::{Diagnostic, MOST_FAULTS},
    steps,
    syntax::{self, Field},
    values,
    words::{excerpt, nearest, suggestion},
};
use crate::{CardRules, Problem, RuleOption, RuleSet, Rules};

const OTHER_KEYS: [&str; 8] = ["version", "name", "about", "author", "mod_version", "base", "cards", "theme"];

/// The rule set that `fields` make of `rules`, or all their faults. `text` is the whole file.
pub(super) fn apply<'a>(
    text: &'a str,
    fields: &[Field<'a>],
    mut rules: Rules,
    sources: &cards::CardSources,
) -> Result<RuleSet, Vec<Diagnostic<'a>>> {
    if let Some(fault) = repeated(fields) {
        return Err(vec![fault]);
    }
    let mut faults = Vec::new();
    // The board and its arms come first, wherever they are written: they change the inherited squares, and say which
    // there are.
    let first = [RuleOption::Board.key(), RuleOption::Arms.key()];
    let others = fields.iter().copied().filter(|field| !first.contains(&field.key));
    let base = rules.options.clone();
    for field in first.into_iter().filter_map(|key| find(fields, key)).chain(others) {
        if faults.len() >= MOST_FAULTS {
            break;
        } else if field.key == "cards" {
            cards::apply(field, &mut rules, sources, &mut faults);
        } else {
            faults.extend(apply_field(field, &mut rules).err());
        }
    }
    // A faulty field keeps its inherited value, so checking the rules now could report contradictions that the file
    // does not have.
    if !faults.is_empty() {
        return Err(faults);
    }
    faults.extend(fields.iter().filter_map(|&field| overruled_option(field, fields, &rules)));
    faults.extend(fields.iter().filter_map(|&field| too_many_pieces(field, &rules)));
    let unstated =
        rules.options.lists_to_state(&base).into_iter().filter(|option| find(fields, option.key()).is_none());
    let arms = rules.options.board.arms();
    faults.extend(unstated.map(|option| locate(&Problem::Uneven { option, arms }, text, fields)));
    match RuleSet::new(rules) {
        Ok(rule_set) if faults.is_empty() => return Ok(rule_set),
        Ok(_) => {}
        Err(problems) => faults.extend(problems.iter().map(|problem| locate(problem, text, fields))),
    }
    Err(faults)
}

fn apply_field<'a>(field: Field<'a>, rules: &mut Rules) -> Result<(), Diagnostic<'a>> {
    match field.key {
        "version" | "base" => {}
        "name" => {
            let (name, translations) = values::translated(field)?;
            if !name.is_empty() {
                rules.name = name;
                rules.names = translations;
            }
        }
        "about" => (rules.about, rules.abouts) = values::translated(field)?,
        "author" => rules.author = values::text(field)?,
        "mod_version" => rules.mod_version = values::text(field)?,
        "theme" => rules.theme = values::words(field)?,
        key => {
            let option = RuleOption::from_key(key).ok_or_else(|| unknown_key(key))?;
            let value = values::option(field, &option.kind(), rules.options.board)?;
            option.set(&mut rules.options, value);
        }
    }
    Ok(())
}

fn unknown_key(key: &str) -> Diagnostic<'_> {
    let known = OTHER_KEYS.into_iter().chain(RuleOption::ALL.iter().map(|option| option.key()));
    let help = if CardRules::standard().any(|card| card.id == key) {
        format!("a card is changed as in `cards: {{\"{key}\": (copies: 8)}}`")
    } else if ["game", "turns"].contains(&key) {
        "this looks like a saved game, which `ludo FILE` opens and `ludo-cli replay FILE` checks".into()
    } else if nearest(key, known.clone()).is_some() {
        suggestion(key, known)
    } else {
        "a copy of the rule set `classic` shows every option: `ludo-cli rules classic`".into()
    };
    Diagnostic::new(key, format!("there is no option `{}`", excerpt(key)), help)
}

/// Refuses a file of a later format, before its fields are mistaken for misspellings.
pub(super) fn check_version<'a>(fields: &[Field<'a>]) -> Result<(), Diagnostic<'a>> {
    let Some(field) = find(fields, "version") else { return Ok(()) };
    match ron::from_str::<u64>(field.value) {
        Ok(version) if version > RuleFile::VERSION.into() => Err(Diagnostic::new(
            field.value,
            format!("this file is of format version {version}, but this Ludo reads up to {}", RuleFile::VERSION),
            "get a newer Ludo; or, if that number counts your own edits, write it as `mod_version: \"2\"`",
        )),
        Ok(1..) => Ok(()),
        _ => Err(values::mismatch(
            field,
            "the version of the file format",
            "write `version: 1`, or leave it out; your own is `mod_version: \"1.2\"`",
        )),
    }
}

pub(super) fn find<'a>(fields: &[Field<'a>], key: &str) -> Option<Field<'a>> {
    fields.iter().copied().find(|field| field.key == key)
}

/// The fault, if a key is given twice.
pub(super) fn repeated<'a>(fields: &[Field<'a>]) -> Option<Diagnostic<'a>> {
    let mut seen = HashMap::new();
    fields.iter().find_map(|&Field { key, .. }| {
        let first = seen.insert(key, key)?;
        let fault = Diagnostic::new(key, format!("`{}` is given twice", excerpt(key)), "keep one of them");
        Some(Diagnostic { places: vec![key, first], ..fault })
    })
}

/// The fault, if `field` sets an option for towers, blocks, partners or two dice where there are none. Inheriting such an option
/// is no fault.
fn overruled_option<'a>(field: Field<'a>, fields: &[Field<'a>], rules: &Rules) -> Option<Diagnostic<'a>> {
    let option = RuleOption::from_key(field.key).filter(|option| option.is_overruled(&rules.options))?;
    let (reason, help) = option.unmet_need(rules)?.words();
    let sharing = if rules.options.sharing { None } else { find(fields, RuleOption::Sharing.key()) };
    Some(Diagnostic {
        places: [field].into_iter().chain(sharing).map(|field| field.value).collect(),
        message: format!("`{}: {}` {reason}", field.key, field.value),
        help: format!("{help}, or take `{}` out", field.key),
    })
}

/// The fault, if `field` asks for more pieces than each player has. Inheriting such a number is no fault.
fn too_many_pieces<'a>(field: Field<'a>, rules: &Rules) -> Option<Diagnostic<'a>> {
    let pieces = rules.options.pieces;
    let option = RuleOption::from_key(field.key).filter(|option| option.counts_pieces())?;
    (option.get(&rules.options) != option.get(&rules.options.in_force())).then(|| {
        let message = format!("`{}` is {}, but `pieces` is only {pieces}", field.key, field.value);
        Diagnostic::new(field.value, message, format!("write {pieces} or less, or raise `pieces`"))
    })
}

/// A remark on `field`, if it sets an option that the rest of `rules` leave without effect.
pub(super) fn idle_option<'a>(field: Field<'a>, rules: &Rules) -> Option<Diagnostic<'a>> {
    let option = RuleOption::from_key(field.key).filter(|option| option.is_set(&rules.options))?;
    let (reason, help) = option.unmet_need(rules)?.words();
    Some(Diagnostic::new(field.key, format!("`{}` has no effect, because {reason}", field.key), help))
}

/// Points at what the file says about `problem`. The base has passed its checks, so the cause is in this file.
fn locate<'a>(problem: &Problem, text: &'a str, fields: &[Field<'a>]) -> Diagnostic<'a> {
    let item = item_of(problem);
    let stated = problem.fields().into_iter().filter_map(|key| find(fields, key));
    let mut places: Vec<_> = stated.map(|field| find_item(field, &item).unwrap_or(field.value)).collect();
    if let Some(id) = problem.card()
        && let Some(deck) = find(fields, "cards")
    {
        places.extend(cards::find_id(deck, id));
    }
    if let Some(step) = faulty_step(problem, fields) {
        places = vec![step];
    }
    if places.is_empty() {
        places.push(&text[..0]);
    }
    Diagnostic { places, message: problem.to_string(), help: problem.help() }
}

/// The step that `problem` is about, if this file writes it.
fn faulty_step<'a>(problem: &Problem, fields: &[Field<'a>]) -> Option<&'a str> {
    let value_in = |key, item: &str| Some(find(&syntax::map(find(fields, key)?.value)?, item)?.value);
    let (list, error) = match problem {
        Problem::SquareSteps { error, .. } => (value_in("squares", &item_of(problem))?, error),
        Problem::EventSteps { error, event } => (value_in("events", event)?, error),
        Problem::CardSteps { error, card } => {
            (find(&syntax::record(value_in("cards", &format!("{card:?}"))?)?, "steps")?.value, error)
        }
        _ => return None,
    };
    steps::find_step(list, error.step()?)
}

/// The item of a list that `problem` is about, as a file writes it. It is empty if there is none.
fn item_of(problem: &Problem) -> String {
    match problem {
        Problem::SafeGlobe(square) | Problem::JumpInPlace(square) | Problem::ForkedJump(square) => square.to_string(),
        Problem::SquareSteps { square, .. } => square.to_string(),
        Problem::ListedTwice { item, .. } | Problem::EventSteps { event: item, .. } => item.clone(),
        _ => String::new(),
    }
}

/// The last place where `field` has `item`: in a list, as the start of a jump, or as the key of a map.
fn find_item<'a>(field: Field<'a>, item: &str) -> Option<&'a str> {
    let keys = || Some(syntax::map(field.value)?.into_iter().map(|entry| entry.key).collect());
    let items = syntax::list(field.value).or_else(keys)?;
    items.into_iter().rfind(|&text| text == item || syntax::pair(text).is_some_and(|(from, _)| from == item))
}
