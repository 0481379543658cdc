//! The deck, card by card.

use std::{collections::HashSet, path::Path};

use bevy_egui::egui::{self, Ui};
use ludo_rules::{Board, CardRules, RuleError, Rules};
use ludo_store::{Folder, RuleLibrary};

use super::{options::marked, picture};
use crate::{
    kit::{
        art::Picture,
        gui::{Gui, Props, Tone, Widgets},
    },
    say,
};

/// The side of a card's picture in its row.
const PICTURE: f32 = 46.0;

/// What a press in the deck asks of the editor.
pub enum DeckRequest {
    /// The card with this id is to be opened in the workshop.
    Edit(String),
    /// This card of the library's `set` is to be added.
    Take { set: String, card: Box<CardRules> },
}

/// The rule set's own cards, and then the standard ones, in the deck or not.
fn kinds(rules: &Rules) -> Vec<CardRules> {
    let standard: Vec<_> = CardRules::standard().filter_map(|card| rules.card(&card.id)).collect();
    let own = rules.cards.iter().filter(|card| !standard.contains(card)).cloned().collect();
    [own, standard].concat()
}

/// Whether there are cards, or the options would allow some.
pub fn is_worth_offering(rules: &Rules) -> bool {
    let options = &rules.options;
    let allows_cards = options.board.with_usual_arms() == Board::CLASSIC && !options.has_several_moves();
    allows_cards || rules.cards.iter().any(|card| card.copies > 0)
}

pub fn differs(rules: &Rules, base: &Rules) -> bool {
    kinds(rules) != kinds(base)
}

/// Shows the deck, and then the cards that other sets of the `library` have.
pub fn show(gui: &Gui, ui: &mut Ui, rules: &mut Rules, base: &Rules, library: &RuleLibrary) -> Option<DeckRequest> {
    let mut wanted = None;
    if ui.wide_action(&say!(gui.words, "workshop-new"), Tone::Coloured(gui.print().accent)).clicked() {
        wanted = Some(super::workshop::invent(rules));
    }
    ui.note(say!(
        gui.words,
        "editor-deck-size",
        count = rules.cards.iter().map(|card| usize::from(card.copies)).sum::<usize>()
    ));
    for before in kinds(rules) {
        let mut card = before.clone();
        let usual = base.card(&before.id);
        let is_changed = usual.as_ref().is_some_and(|usual| *usual != card);
        let contents = |ui: &mut Ui| {
            row(gui, ui, &mut card);
            if card.recipe.is_some() && ui.action(&say!(gui.words, "variants-edit"), Tone::Plain).clicked() {
                wanted = Some(card.id.clone());
            }
        };
        let is_reset = ui.push_id(&before.id, |ui| marked(gui, ui, is_changed, contents)).inner;
        if is_reset && let Some(usual) = usual {
            card = usual;
        }
        if card != before {
            rules.set_card(card);
        }
    }
    wanted.map(DeckRequest::Edit).or(show_others(gui, ui, rules, library))
}

/// Each card of the `library` that does what none of `rules` does, under the first set that has it.
fn show_others(gui: &Gui, ui: &mut Ui, rules: &Rules, library: &RuleLibrary) -> Option<DeckRequest> {
    let words = &gui.words;
    let own = kinds(rules);
    let mut listed: HashSet<_> = own.iter().map(|card| (card.effect, &card.recipe)).collect();
    let mut request = None;
    for entry in library.entries() {
        let Ok(set) = &entry.rules else { continue };
        let is_new = |card: &&CardRules| card.copies > 0 && !CardRules::standard().any(|it| it.id == card.id);
        let cards = set.rules().cards.iter().filter(is_new);
        for (nth, card) in cards.filter(|card| listed.insert((card.effect, &card.recipe))).enumerate() {
            if nth == 0 {
                ui.heading_rule(&say!(words, "editor-cards-of", name = words.title_of(set.rules())));
            }
            let name = words.card_name(card);
            let add = |ui: &mut Ui| ui.action(&say!(words, "editor-add"), Tone::Plain).clicked();
            let row = |ui: &mut Ui| {
                ui.picture(Picture::of_card(card), egui::Vec2::splat(PICTURE));
                ui.vertical(|ui| ui.setting(&name, &words.card_line(card), 100.0, add)).inner
            };
            if ui.push_id((&entry.id, &card.id), |ui| ui.horizontal_top(row).inner).inner {
                request = Some(DeckRequest::Take { set: entry.id.clone(), card: Box::new(card.clone()) });
            }
        }
    }
    request
}

/// Adds `card` to `rules`, under an id that is free, and copies its picture `from` its set's folder `to` theirs. If that
/// fails, the card is added without it.
pub fn take_card(
    rules: &mut Rules,
    mut card: CardRules,
    from: &Path,
    to: &Path,
    home: &Folder,
) -> Result<(), RuleError> {
    let numbered = (2..).map(|nth| format!("{:.28}_{nth}", card.id));
    let mut ids = std::iter::once(card.id.clone()).chain(numbered);
    card.id = ids.find(|id| rules.card(id).is_none()).expect("the ids never end");
    let copied = card.picture.take().map(|name| picture::adopt(&from.join(name), to, home)).transpose();
    card.picture = copied.clone().unwrap_or_default();
    rules.set_card(card);
    copied.map(drop)
}

fn row(gui: &Gui, ui: &mut Ui, card: &mut CardRules) {
    let words = &gui.words;
    ui.horizontal_top(|ui| {
        ui.picture(gui.mod_art.card(card), egui::Vec2::splat(PICTURE));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let name = words.card_name(card);
            let copies = format!("× {}", card.copies);
            ui.setting(&name, &words.card_line(card), 140.0, |ui| {
                ui.number(&name, &mut card.copies, 0..=CardRules::MAX_COPIES, 1, &copies)
            });
            if card.copies > 0
                && let Some(mut parameter) = card.effect.parameter()
            {
                let title = words.parameter(&parameter);
                let label = parameter.value.to_string();
                ui.setting("", &title, 140.0, |ui| {
                    ui.number(&format!("{name} {title}"), &mut parameter.value, parameter.range, 1, &label)
                });
                card.effect = card.effect.with_parameter(parameter.value).unwrap_or(card.effect);
            }
        });
    });
}
