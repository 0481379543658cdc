//! The deck, card by card.

use bevy_egui::egui::{self, Ui};
use ludo_rules::{Board, CardRules, Rules};

use super::options::marked;
use crate::{
    kit::gui::{Gui, Tone, Widgets},
    say,
};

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

/// Shows the deck. Returns the id of a card that is to be opened in the workshop.
pub fn show(gui: &Gui, ui: &mut Ui, rules: &mut Rules, base: &Rules) -> Option<String> {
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
    wanted
}

fn row(gui: &Gui, ui: &mut Ui, card: &mut CardRules) {
    let words = &gui.words;
    ui.horizontal_top(|ui| {
        ui.picture(gui.mod_art.card(card), egui::Vec2::splat(46.0));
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
