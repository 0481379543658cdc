//! Laying a file's cards over the deck of its base, field by field.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    error::Diagnostic,
    fields::{find, repeated},
    steps,
    syntax::{self, Field},
    values::{self, mismatch},
    words::{excerpt, suggestion},
};
use crate::{Card, CardRules, Effect, Recipe, RuleSet, Rules};

const KEYS: [&str; 9] = ["from", "name", "text", "picture", "copies", "effect", "when", "choose", "steps"];
/// The values of a composed card's `when`, indexed by `replaces_throw`.
pub(super) const WHEN: [&str; 2] = ["BeforeThrow", "InsteadOfThrow"];

/// Enough to take out a whole deck and put in another.
const MOST_ENTRIES: usize = 2 * Card::MAX_KINDS;

/// The rule sets that a file takes cards from, by their names as it writes them.
pub(super) type CardSources<'a> = BTreeMap<&'a str, RuleSet>;

/// The `from` of each card in `deck` that has one.
pub(super) fn source_fields(deck: Field<'_>) -> Vec<Field<'_>> {
    let entries = syntax::map(deck.value).unwrap_or_default().into_iter().take(MOST_ENTRIES);
    entries.filter_map(|entry| find(&syntax::record(entry.value)?, "from")).collect()
}

pub(super) fn apply<'a>(deck: Field<'a>, rules: &mut Rules, sources: &CardSources, faults: &mut Vec<Diagnostic<'a>>) {
    let Some(entries) = syntax::map(deck.value) else {
        return faults.push(mismatch(deck, "cards in `{…}`", "write it as in `cards: {\"bomb\": (copies: 8)}`"));
    };
    if let Some(extra) = entries.get(MOST_ENTRIES) {
        let help = format!("a deck has at most {} kinds of card", Card::MAX_KINDS);
        return faults.push(Diagnostic::new(extra.key, format!("a file can list at most {MOST_ENTRIES} cards"), help));
    }
    for &entry in &entries {
        match card(entry, rules, sources) {
            Ok(card) => rules.set_card(card),
            Err(fault) => faults.push(fault),
        }
    }
    faults.extend(repeated(&entries));
}

/// Where `deck` names the card `id`.
pub(super) fn find_id<'a>(deck: Field<'a>, id: &str) -> Option<&'a str> {
    let mut keys = syntax::map(deck.value)?.into_iter().map(|entry| entry.key);
    keys.find(|key| ron::from_str::<String>(key).is_ok_and(|key| key == id))
}

/// The card that `entry` makes of the one with its id in `rules`, or a new one.
fn card<'a>(entry: Field<'a>, rules: &Rules, sources: &CardSources) -> Result<CardRules, Diagnostic<'a>> {
    let id: String = ron::from_str(entry.key).map_err(|_| {
        Diagnostic::new(entry.key, "a card's id needs quotes", format!("write `\"{}\"`", excerpt(entry.key)))
    })?;
    let example = format!("`\"{}\": (copies: 4)`", excerpt(&id));
    let fields = syntax::record(entry.value)
        .ok_or_else(|| mismatch(entry, "a card's fields in `(…)`", format!("write it as in {example}")))?;
    repeated(&fields).map_or(Ok(()), Err)?;

    let source = find(&fields, "from").and_then(|from| Some((from, sources.get(from.value)?.rules())));
    let inherited = match source {
        Some((from, source)) => Some(taken_card(entry, &id, from, source)?),
        None => rules.card(&id),
    };
    let mut card = with_effect_and_steps(entry, id, inherited, &fields, rules)?;
    for &field in &fields {
        apply_field(field, &mut card)?;
    }
    let is_inherited = source.is_some() || rules.cards.iter().any(|inherited| inherited.id == card.id);
    if !is_inherited && find(&fields, "copies").is_none() {
        let message = format!("the card `{}` is not in the base's deck, and has no `copies`", excerpt(&card.id));
        return Err(Diagnostic::new(entry.key, message, "say how many the deck has, as in `copies: 4`"));
    }
    Ok(card)
}

/// The card `id` of the `source` that `from` names.
fn taken_card<'a>(entry: Field<'a>, id: &str, from: Field<'a>, source: &Rules) -> Result<CardRules, Diagnostic<'a>> {
    let deck = source.cards.iter().filter(|card| card.copies > 0);
    deck.clone().find(|card| card.id == id).cloned().ok_or_else(|| {
        let message = format!("{} has no card `{}`", excerpt(from.value), excerpt(id));
        let help = match deck.clone().next() {
            Some(_) => suggestion(id, deck.map(|card| card.id.as_str())),
            None => "name a rule set that has cards, such as \"mischief\"".into(),
        };
        Diagnostic::new(entry.key, message, help)
    })
}

/// The card with what it does settled. That comes first, since it decides which other fields the card may have.
fn with_effect_and_steps<'a>(
    entry: Field<'a>,
    id: String,
    inherited: Option<CardRules>,
    fields: &[Field<'a>],
    rules: &Rules,
) -> Result<CardRules, Diagnostic<'a>> {
    let stated_effect = find(fields, "effect").map(effect).transpose()?;
    let stated_steps = find(fields, "steps");
    let mut card = match (inherited, stated_effect) {
        (Some(inherited), None) => inherited,
        (Some(inherited), Some(effect)) => CardRules { effect, recipe: None, ..inherited },
        (None, None) if stated_steps.is_none() => return Err(unknown_card(entry.key, &id, rules)),
        (None, effect) => CardRules::new(id, 0, effect.unwrap_or(Effect::Composed { replaces_throw: false })),
    };
    if stated_steps.is_some() && stated_effect.is_none() && !card.effect.is_composed() {
        card.effect = Effect::Composed { replaces_throw: false };
    }
    let known_before = card.effect.known();
    if let Some(field) = find(fields, "when").filter(|_| card.effect.is_composed()) {
        card.effect = when(field)?;
    }
    // At another moment, inherited steps may need another choice.
    let inherited_steps = (card.effect.known() != known_before).then(|| card.steps().to_vec());
    if let Some(steps) = stated_steps.map(steps::steps).transpose()?.or(inherited_steps) {
        let mut recipe = Recipe::new(steps, card.effect.known());
        // Where the new steps ask for the same kind of choice, its inherited reach or number stays.
        if let Some(inherited) = &card.recipe
            && inherited.choose.name() == recipe.choose.name()
        {
            recipe.choose = inherited.choose;
        }
        card.recipe = Some(recipe);
    }
    Ok(card)
}

/// Reads `BeforeThrow`, `InsteadOfThrow`, or an event.
fn when(field: Field<'_>) -> Result<Effect, Diagnostic<'_>> {
    Ok(match WHEN.iter().position(|&word| word == field.value) {
        Some(index) => Effect::Composed { replaces_throw: index == 1 },
        None => Effect::Triggered { by: steps::trigger(field.value, &WHEN)? },
    })
}

fn apply_field<'a>(field: Field<'a>, card: &mut CardRules) -> Result<(), Diagnostic<'a>> {
    let words =
        |field| values::translated(field).map(|(text, others)| (Some(text).filter(|it| !it.is_empty()), others));
    match (field.key, &mut card.recipe) {
        ("name", _) => (card.name, card.names) = words(field)?,
        ("text", _) => (card.text, card.texts) = words(field)?,
        ("picture", _) => card.picture = values::words(field)?,
        ("copies", _) => card.copies = values::number(field, &(0..=CardRules::MAX_COPIES))?,
        ("from" | "effect" | "steps", _) | ("when", Some(_)) => {}
        ("choose", Some(recipe)) => recipe.choose = steps::choose(field)?,
        ("when" | "choose", None) => {
            let message = format!("only a card with `steps` has `{}`", field.key);
            return Err(Diagnostic::new(field.key, message, "give it steps, or take this out"));
        }
        _ => return Err(unknown_field(field, card.effect)),
    }
    Ok(())
}

fn unknown_card<'a>(place: &'a str, id: &str, rules: &Rules) -> Diagnostic<'a> {
    let known: BTreeSet<_> = rules.cards.iter().cloned().chain(CardRules::standard()).map(|card| card.id).collect();
    let has_it = |name: &&str| RuleSet::shipped(name).is_some_and(|set| set.card_by_id(id).is_some());
    if let Some(name) = RuleSet::shipped_names().find(has_it) {
        let help = format!("take it from the set that has it: `\"{id}\": (from: \"{name}\")`");
        return Diagnostic::new(place, format!("the base has no card `{id}`"), help);
    }
    let meant = suggestion(id, known.iter().map(String::as_str));
    let help = format!("{meant} (a new card needs an effect, as in `effect: Bomb(reach: 3)`, or `steps`)");
    Diagnostic::new(place, format!("there is no card `{}`", excerpt(id)), help)
}

fn unknown_field(field: Field<'_>, effect: Effect) -> Diagnostic<'_> {
    let help = if effect.parameter().is_some_and(|parameter| parameter.kind.key() == field.key) {
        format!("it belongs to the effect: `effect: {}({}: {})`", effect.name(), field.key, excerpt(field.value))
    } else {
        suggestion(field.key, KEYS)
    };
    Diagnostic::new(field.key, format!("a card has no field `{}`", excerpt(field.key)), help)
}

/// Reads `Thief`, or `Bomb(reach: 2)`.
fn effect(field: Field<'_>) -> Result<Effect, Diagnostic<'_>> {
    let (word, arguments) = syntax::word(field.value);
    let effects = CardRules::standard().map(|card| card.effect);
    let usual = effects.clone().find(|effect| effect.name() == word).ok_or_else(|| {
        let typed = if word.is_empty() { field.value } else { word };
        Diagnostic::new(
            typed,
            format!("there is no effect `{}`", excerpt(typed)),
            suggestion(typed, effects.map(Effect::name)),
        )
    })?;

    let arguments = if arguments.is_empty() { Some(Vec::new()) } else { syntax::record(arguments) };
    let fault = |message: String| Diagnostic::new(field.value, message, format!("write it as in `{usual}`"));
    match (usual.parameter(), arguments.as_deref()) {
        (None, Some([])) => Ok(usual),
        (None, _) => Err(fault(format!("`{word}` has no parameter"))),
        (Some(parameter), Some(&[argument])) if argument.key == parameter.kind.key() => {
            Ok(usual.with_parameter(values::number(argument, &parameter.range)?).unwrap_or(usual))
        }
        (Some(parameter), _) => Err(fault(format!("`{word}` needs its one parameter, `{}`", parameter.kind.key()))),
    }
}
