//! What the page needs once for each rule set.

use ludo_look::{
    Words,
    art::{BoardLook, Picture},
    mod_art::address_of,
    palette::Theme,
    say,
};
use ludo_rules::{Colour, RuleSet};
use serde_json::{Map, Value, json};

use super::art;
use crate::GuestArt;

/// A mod's pictures go as PNG files that the host has drawn anew, so none can hold a script or a link.
pub fn kit(rules: &RuleSet, GuestArt { mod_art, packed_art }: &GuestArt, words: &Words) -> Value {
    const PAWN_PIXELS: u32 = 96;
    let (look, palette) = (BoardLook::of(rules), mod_art.palette(Theme::default(), false));
    let piece_picture = mod_art.of_theme(|theme| &theme.piece);
    let pawn = |colour: Colour| {
        Some((colour.to_string(), address_of(&piece_picture?.painted(palette.of(colour)), PAWN_PIXELS).into()))
    };
    let face = |card| {
        let card = rules.card(card);
        let face = json!({
            "name": breakable(words, words.card_name(card)),
            "rank": card.effect.spec().rank,
            "line": words.card_line(card),
            "rule": format!("{}. {}", words.timing(card.effect), words.card_rule(card)),
            "picture": art::card(card),
            "file": card.picture,
        });
        (card.id.clone(), face)
    };
    // Each goes once, however many cards have it.
    let file = |card| {
        let name = rules.card(card).picture.as_ref()?;
        Some((name.clone(), packed_art.address(name)?.into()))
    };
    json!({
        "name": words.title_of(rules.rules()),
        "side": look.geometry.side(),
        "picture_side": look.picture_side(),
        "board": Picture::Board(look).svg(&palette),
        "overlay": mod_art.theme().and_then(|theme| packed_art.address(theme.board.as_ref()?)),
        "pawns": Map::from_iter(Colour::ALL.into_iter().filter_map(pawn)),
        "cards": Map::from_iter(rules.deck().kinds().map(face)),
        "files": Map::from_iter(rules.deck().kinds().filter_map(file)),
        "rules": words.rules_in_force(rules),
    })
}

/// `name` with a soft hyphen wherever it may break on a narrow card. Few browsers know that for Norwegian.
fn breakable(words: &Words, name: String) -> String {
    let soften = |name: String, word: &str| name.replace(&word.replace('-', ""), &word.replace('-', "\u{ad}"));
    say!(words, "phone-long-words").split(' ').fold(name, soften)
}
