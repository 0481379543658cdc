//! A card's steps, each picked from lists.

use bevy_egui::egui::Ui;
use ludo_rules::{Amount, Choose, Face, Recipe, Step, Verb};

use crate::{
    kit::gui::{Gui, Props, Tone, Widgets},
    say,
};

pub fn show(gui: &Gui, ui: &mut Ui, recipe: &mut Recipe) {
    let words = &gui.words;
    let before = recipe.steps.clone();
    let mut nth = 0;
    recipe.steps.retain_mut(|step| {
        nth += 1;
        ui.push_id(nth, |ui| ui.panel(gui.print().sunken, |ui| edit_step(gui, ui, step, recipe.choose)).inner).inner
    });
    if recipe.steps.len() < Step::MOST {
        ui.heading_rule(&say!(words, "workshop-add"));
        ui.horizontal_wrapped(|ui| {
            let wanted = Verb::ALL.iter().filter(|&&verb| ui.action(&words.verb(verb), Tone::Plain).clicked());
            recipe.steps.extend(wanted.map(|&verb| Step::new(verb)));
        });
    }
    // What is chosen follows from the steps, and keeps its number while it is of the same kind.
    let needed = Choose::needed_by(&recipe.steps).filter(|needed| needed.name() != recipe.choose.name());
    if recipe.steps != before
        && let Some(needed) = needed
    {
        recipe.choose = needed;
    }
    if let Some((key, number, range)) = recipe.choose.number_mut() {
        let title = if key == "within" { say!(words, "workshop-within") } else { say!(words, "workshop-up-to") };
        let label = if *number == Choose::ANYWHERE { "∞".into() } else { number.to_string() };
        ui.setting(&title, "", 140.0, |ui| ui.number(&title, number, range, 1, &label));
    }
}

/// Lets `step` be changed, and tells whether it is to stay.
fn edit_step(gui: &Gui, ui: &mut Ui, step: &mut Step, choose: Choose) -> bool {
    let words = &gui.words;
    let spec = step.verb.spec();
    let sentence = words.steps(choose, &[*step]);
    let is_removed =
        ui.setting(&sentence, "", 90.0, |ui| ui.action(&say!(words, "workshop-remove"), Tone::Plain).clicked());
    if spec.whom.len() > 1 {
        ui.choice(&mut step.whom, spec.whom.iter().map(|&whom| (Some(whom), words.whom(whom))));
    }
    ui.horizontal_wrapped(|ui| {
        if let (Some(Amount::Fixed(number)), Some(range)) = (&mut step.amount, spec.amounts) {
            let label = number.to_string();
            ui.number(&words.verb(step.verb), number, range, 1, &label);
        }
        let is_chosen = step.amount == Some(Amount::Chosen);
        if step.verb.lets_choose() && toggle(ui, &say!(words, "workshop-chosen"), is_chosen) {
            step.amount = Some(if is_chosen { Amount::Fixed(1) } else { Amount::Chosen });
        }
        if toggle(ui, &say!(words, "workshop-on-die"), step.on.is_some()) {
            step.on = step.on.xor(Some((Face::ALL[3], Face::SIX)));
        }
        if let Some((lowest, highest)) = &mut step.on {
            face(ui, "lowest", lowest, 1..=highest.pips());
            face(ui, "highest", highest, lowest.pips()..=6);
        }
    });
    !is_removed
}

fn toggle(ui: &mut Ui, label: &str, is_on: bool) -> bool {
    let tone = if is_on { Tone::Coloured(ui.palette().accent) } else { Tone::Plain };
    ui.action(label, tone).clicked()
}

fn face(ui: &mut Ui, name: &str, face: &mut Face, range: std::ops::RangeInclusive<u8>) {
    let mut pips = face.pips();
    ui.number(name, &mut pips, range, 1, &face.to_string());
    *face = Face::new(pips).unwrap_or(*face);
}
