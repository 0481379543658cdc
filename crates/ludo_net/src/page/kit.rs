//! What the page needs once for each rule set.

use ludo_look::{
    Words,
    art::{BoardLook, Picture},
    palette::Palette,
    say,
};
use ludo_rules::RuleSet;
use serde_json::{Map, Value, json};

use super::art;

pub fn kit(rules: &RuleSet, words: &Words) -> Value {
    let look = BoardLook::of(rules);
    let face = |card| {
        let card = rules.card(card);
        let face = json!({
            "name": breakable(words, words.card_name(card)),
            "rank": card.effect.spec().rank,
            "line": words.card_line(card),
            "rule": format!("{}. {}", words.timing(card.effect), words.card_rule(card)),
            "picture": art::card(card.effect),
        });
        (card.id.clone(), face)
    };
    json!({
        "name": words.rules_name(&rules.rules().name),
        "side": look.geometry.side(),
        "picture_side": look.picture_side(),
        "board": Picture::Board(look).svg(&Palette::default()),
        "cards": Map::from_iter(rules.deck().kinds().map(face)),
        "rules": words.rules_in_force(rules),
    })
}

/// `name` with a soft hyphen wherever it may break on a narrow card. Few browsers know that for Norwegian.
fn breakable(words: &Words, name: String) -> String {
    let soften = |name: String, word: &str| name.replace(&word.replace('-', ""), &word.replace('-', "\u{ad}"));
    say!(words, "phone-long-words").split(' ').fold(name, soften)
}
