//! The rules that are in force, with every card, and the keys.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};
use ludo_look::{
    RuleParagraph, RuleSection,
    art::{Picture, RuleFigure},
};
use ludo_rules::RuleSet;

use super::Chosen;
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Widgets},
        schedule::{Overlay, Paint, WayBack},
        settings::Settings,
    },
    play::referee::CurrentSeen,
    say,
    table::card::{CARD, CardPose, paint_card},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Overlay::Rules)).in_set(Paint::Menus));
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum RulesTab {
    #[default]
    Rules,
    Cards,
    Keys,
}

fn show(
    gui: Gui,
    seen: Option<Res<CurrentSeen>>,
    chosen: Res<Chosen>,
    settings: Res<Settings>,
    mut way_back: WayBack,
    mut tab: Local<RulesTab>,
) {
    let words = &gui.words;
    let rules = &seen.as_ref().map_or_else(|| chosen.as_set_up(&settings), |seen| seen.rules.clone());
    let tabs = [
        (RulesTab::Rules, say!(words, "tool-rules")),
        (RulesTab::Cards, say!(words, "group-cards")),
        (RulesTab::Keys, say!(words, "keys")),
    ];
    let tabs = tabs.into_iter().filter(|&(tab, _)| tab != RulesTab::Cards || rules.has_cards());
    let closed = gui.tabbed_dialog(
        &words.title_of(rules.rules()),
        (820.0, 680),
        &Footer::only((), say!(words, "close")),
        (&mut *tab, tabs.collect()),
        |ui, tab| match tab {
            RulesTab::Rules => text(&gui, ui, rules),
            RulesTab::Cards => cards(&gui, ui, rules),
            RulesTab::Keys => keys(&gui, ui),
        },
    );
    if closed.is_some() {
        way_back.take();
    }
}

fn text(gui: &Gui, ui: &mut Ui, rules: &RuleSet) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for RuleSection { heading, paragraphs } in gui.words.rules_in_force(rules) {
        ui.heading_rule(&heading);
        for RuleParagraph { text, figure } in paragraphs {
            ui.horizontal(|ui| {
                // Text with no picture keeps to the same column.
                let width = (ui.available_width() * 0.28).min(230.0);
                match figure {
                    Some(figure) => {
                        _ = ui.picture(Picture::Rule(figure), egui::vec2(width, width / RuleFigure::ASPECT))
                    }
                    None => _ = ui.allocate_space(egui::vec2(width, 0.0)),
                }
                ui.add(egui::Label::new(text).wrap());
            });
        }
        ui.add_space(10.0);
    }
    if rules.has_cards() {
        ui.note(say!(gui.words, "rules-credit"));
    }
}

fn cards(gui: &Gui, ui: &mut Ui, rules: &RuleSet) {
    let kinds: Vec<_> = rules.deck().kinds().map(|card| rules.card(card)).collect();
    let columns = if ui.available_width() > ui.row_height() * 18.0 { 2 } else { 1 };
    for row in kinds.chunks(columns) {
        ui.columns(columns, |columns| {
            for (ui, kind) in columns.iter_mut().zip(row) {
                ui.horizontal_top(|ui| {
                    let (rect, _) = ui.allocate_exact_size(CARD + egui::vec2(4.0, 6.0), egui::Sense::hover());
                    paint_card(gui, ui.painter(), Some(kind), CardPose::at(rect.center(), 1.0));
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        ui.bold(say!(gui.words, "rules-copies", name = gui.words.card_name(kind), count = kind.copies));
                        ui.note(gui.words.timing(kind.effect));
                        ui.add(egui::Label::new(egui::RichText::new(gui.words.card_rule(kind)).small()).wrap());
                    });
                });
            }
        });
    }
}

fn keys(gui: &Gui, ui: &mut Ui) {
    let words = &gui.words;
    let topics = [
        (say!(words, "keys-confirm"), say!(words, "keys-confirm-about")),
        (say!(words, "keys-arrows"), say!(words, "keys-arrows-about")),
        (say!(words, "keys-digits"), say!(words, "keys-digits-about")),
        (say!(words, "keys-backward"), say!(words, "keys-backward-about")),
        (say!(words, "keys-escape"), say!(words, "keys-escape-about")),
        (say!(words, "keys-buzzers"), say!(words, "keys-buzzers-about")),
        (say!(words, "keys-look"), say!(words, "keys-look-about")),
        (say!(words, "keys-tools"), say!(words, "keys-tools-about")),
        (say!(words, "keys-gamepad"), say!(words, "keys-gamepad-about")),
    ];
    for (keys, about) in topics {
        ui.setting(&keys, &about, 0.0, |_| ());
    }
}
