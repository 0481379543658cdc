//! Laying a file's cards over the deck of its base, field by field.

use std::collections::BTreeSet;

use super::{
    error::Fault,
    fields::{find, repeated},
    syntax::{self, Field},
    values::{self, mismatch},
    words::{excerpt, suggestion},
};
use crate::{Card, CardRules, Effect, Rules};

const KEYS: [&str; 4] = ["name", "text", "copies", "effect"];

/// Enough to take out a whole deck and put in another.
const MOST_ENTRIES: usize = 2 * Card::MAX_KINDS;

pub(super) fn apply<'a>(deck: Field<'a>, rules: &mut Rules, faults: &mut Vec<Fault<'a>>) {
    let Some(entries) = syntax::map(deck.value) else {
        return faults.push(mismatch(deck, "cards in `{…}`", "write it as in `cards: {\"bomb\": (copies: 8)}`"));
    };
    if let Some(extra) = entries.get(MOST_ENTRIES) {
        let help = format!("a deck has at most {} kinds of card", Card::MAX_KINDS);
        return faults.push(Fault::new(extra.key, format!("a file can list at most {MOST_ENTRIES} cards"), help));
    }
    for &entry in &entries {
        match card(entry, rules) {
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

fn card<'a>(entry: Field<'a>, rules: &Rules) -> Result<CardRules, Fault<'a>> {
    let id: String = ron::from_str(entry.key).map_err(|_| {
        Fault::new(entry.key, "a card's id needs quotes", format!("write `\"{}\"`", excerpt(entry.key)))
    })?;
    let example = format!("`\"{}\": (copies: 4)`", excerpt(&id));
    let fields = syntax::record(entry.value)
        .ok_or_else(|| mismatch(entry, "a card's fields in `(…)`", format!("write it as in {example}")))?;
    repeated(&fields).map_or(Ok(()), Err)?;

    let stated_effect = find(&fields, "effect").map(effect).transpose()?;
    let mut card = match (rules.card(&id), stated_effect) {
        (Some(inherited), effect) => CardRules { effect: effect.unwrap_or(inherited.effect), ..inherited },
        (None, Some(effect)) => CardRules::new(id, 0, effect),
        (None, None) => return Err(unknown_card(entry.key, &id, rules)),
    };
    for &field in &fields {
        match field.key {
            "name" => card.name = values::words(field)?,
            "text" => card.text = values::words(field)?,
            "copies" => card.copies = values::number(field, &(0..=CardRules::MAX_COPIES))?,
            "effect" => {}
            _ => return Err(unknown_field(field, card.effect)),
        }
    }
    if find(&fields, "copies").is_none() && rules.cards.iter().all(|inherited| inherited.id != card.id) {
        let message = format!("the card `{}` is not in the base's deck, and has no `copies`", excerpt(&card.id));
        return Err(Fault::new(entry.key, message, "say how many the deck has, as in `copies: 4`"));
    }
    Ok(card)
}

fn unknown_card<'a>(place: &'a str, id: &str, rules: &Rules) -> Fault<'a> {
    let known: BTreeSet<_> = rules.cards.iter().cloned().chain(CardRules::standard()).map(|card| card.id).collect();
    let meant = suggestion(id, known.iter().map(String::as_str));
    let help = format!("{meant} (a new card needs an effect, as in `effect: Bomb(reach: 3)`)");
    Fault::new(place, format!("there is no card `{}`", excerpt(id)), help)
}

fn unknown_field(field: Field<'_>, effect: Effect) -> Fault<'_> {
    let help = if effect.parameter().is_some_and(|parameter| parameter.key == field.key) {
        format!("it belongs to the effect: `effect: {}({}: {})`", effect.name(), field.key, excerpt(field.value))
    } else {
        suggestion(field.key, KEYS)
    };
    Fault::new(field.key, format!("a card has no field `{}`", excerpt(field.key)), help)
}

/// Reads `Thief`, or `Bomb(reach: 2)`.
fn effect(field: Field<'_>) -> Result<Effect, Fault<'_>> {
    let word_end = field.value.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let (word, arguments) = field.value.split_at(word_end.unwrap_or(field.value.len()));
    let effects = CardRules::standard().map(|card| card.effect);
    let usual = effects.clone().find(|effect| effect.name() == word).ok_or_else(|| {
        let typed = if word.is_empty() { field.value } else { word };
        Fault::new(
            typed,
            format!("there is no effect `{}`", excerpt(typed)),
            suggestion(typed, effects.map(Effect::name)),
        )
    })?;

    let arguments = if arguments.is_empty() { Some(Vec::new()) } else { syntax::record(arguments) };
    let fault = |message: String| Fault::new(field.value, message, format!("write it as in `{usual}`"));
    match (usual.parameter(), arguments.as_deref()) {
        (None, Some([])) => Ok(usual),
        (None, _) => Err(fault(format!("`{word}` has no parameter"))),
        (Some(parameter), Some(&[argument])) if argument.key == parameter.key => {
            Ok(usual.with_parameter(values::number(argument, &parameter.range)?).unwrap_or(usual))
        }
        (Some(parameter), _) => Err(fault(format!("`{word}` needs its one parameter, `{}`", parameter.key))),
    }
}
