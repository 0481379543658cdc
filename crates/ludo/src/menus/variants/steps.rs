//! The steps of a card, a square or an event, each picked from lists.

use bevy_egui::egui::Ui;
use ludo_rules::{Amount, Choose, Condition, Face, Known, Recipe, Step, Verb, Whom};

use crate::{
    kit::gui::{Gui, Props, Tone, Widgets},
    say,
};

/// Whom a list of steps can be about.
#[derive(Clone, Copy)]
pub enum Scope {
    /// Those whom the moment of a card or a proposal names, and anybody whom its player can choose.
    Card(Known, Choose),
    /// Those whom an event names.
    Event(Known),
    /// The piece that has landed on a square or a trap, and the trap's owner if it has one.
    Square(Known),
}

#[derive(Clone, Copy)]
enum StepButton {
    Earlier,
    Later,
    Remove,
}

impl Scope {
    fn allows(self, step: Step) -> bool {
        match self {
            Self::Card(known, _) => known.has_event_for(step.verb),
            Self::Event(known) | Self::Square(known) => known.serves(step),
        }
    }

    /// The scope of a step that comes after those `before` it.
    fn after(self, before: &[Step]) -> Self {
        let trap = before.iter().find(|step| step.verb.leaves_steps());
        let scope = trap.map_or(self, |step| Self::Square(Known::of_trap(step.verb)));
        let start = before.iter().rfind(|step| step.verb.begins_branch() || step.verb.leaves_steps());
        match (scope, start.map(|step| step.verb)) {
            (Self::Event(known) | Self::Square(known), Some(Verb::May)) => Self::Card(known, Choose::Nothing),
            _ => scope,
        }
    }

    /// A new step with `verb`, if there can be one. Harm is aimed at an opponent, or at whoever lands on a square.
    fn new_step(self, verb: Verb) -> Option<Step> {
        let usual = Step::new(verb);
        let preferred: &[Whom] = match self {
            _ if !verb.harms() => &[],
            Self::Square(_) => &[Whom::Mine, Whom::Me],
            Self::Card(..) | Self::Event(_) => &[Whom::Theirs, Whom::Opponent, Whom::TheirLeaders, Whom::RaceLeader],
        };
        let possible = verb.spec().whom;
        let whoms = preferred.iter().filter(|whom| possible.contains(whom)).chain(possible);
        whoms.map(|&whom| Step { whom: Some(whom), ..usual }).chain([usual]).find(|&step| self.allows(step))
    }

    fn sentence(self, gui: &Gui, step: Step) -> String {
        match self {
            Self::Card(known, choose) => gui.words.steps_knowing(known, choose, &[step]),
            Self::Event(known) => gui.words.steps_knowing(known, Choose::Nothing, &[step]),
            Self::Square(_) => gui.words.steps(Choose::Mine, &[step]),
        }
    }
}

/// A card's steps, and how far its choice reaches. Its moment names those who are `known`.
pub fn show_recipe(gui: &Gui, ui: &mut Ui, recipe: &mut Recipe, known: Known, is_moment_new: bool) {
    let words = &gui.words;
    let before = recipe.steps.clone();
    show(gui, ui, &mut recipe.steps, Scope::Card(known, recipe.choose));
    // What is chosen follows from the steps, and keeps its number while it is of the same kind.
    let needed = Choose::needed_by(&recipe.steps, known).filter(|needed| needed.name() != recipe.choose.name());
    if (is_moment_new || recipe.steps != before)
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

pub fn show(gui: &Gui, ui: &mut Ui, steps: &mut Vec<Step>, scope: Scope) {
    let count = steps.len();
    let mut pressed = None;
    for index in 0..count {
        let scope = scope.after(&steps[..index]);
        let edit = |ui: &mut Ui| edit_step(gui, ui, &mut steps[index], scope, [index > 0, index + 1 < count]);
        let button = ui.push_id(index, |ui| ui.panel(gui.print().sunken, edit).inner).inner;
        pressed = pressed.or(button.map(|button| (button, index)));
    }
    match pressed {
        Some((StepButton::Earlier, index)) => steps.swap(index - 1, index),
        Some((StepButton::Later, index)) => steps.swap(index, index + 1),
        Some((StepButton::Remove, index)) => _ = steps.remove(index),
        None => {}
    }
    if steps.len() < Step::MOST {
        let scope = scope.after(steps);
        ui.heading_rule(&say!(gui.words, "workshop-add"));
        ui.horizontal_wrapped(|ui| {
            let possible = Verb::ALL.iter().filter_map(|&verb| scope.new_step(verb));
            steps.extend(possible.filter(|step| ui.action(&gui.words.verb(step.verb), Tone::Plain).clicked()));
        });
    }
}

/// Lets `step` be changed. `can_move` tells whether there is a step before it, and one after it.
fn edit_step(gui: &Gui, ui: &mut Ui, step: &mut Step, scope: Scope, can_move: [bool; 2]) -> Option<StepButton> {
    let words = &gui.words;
    let spec = step.verb.spec();
    ui.bold(scope.sentence(gui, *step));
    let whoms: Vec<_> = spec.whom.iter().filter(|&&it| scope.allows(Step { whom: Some(it), ..bare(*step) })).collect();
    if whoms.len() > 1 || !scope.allows(*step) {
        let label = |whom| words.whom(whom).trim_end_matches(',').to_owned();
        ui.choice(&mut step.whom, whoms.into_iter().map(|&whom| (Some(whom), label(whom))));
    }
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        if let (Some(Amount::Fixed(number)), Some(range)) = (&mut step.amount, spec.amounts) {
            let label = number.to_string();
            ui.number(&words.verb(step.verb), number, range, 1, &label);
        }
        if let Some(first) = named_amounts(*step, scope).next()
            && toggle(ui, &say!(words, "workshop-varying"), has_named_amount(*step))
        {
            step.amount = Some(if has_named_amount(*step) { Amount::Fixed(1) } else { first });
        }
        edit_die_and_if(gui, ui, step);
        let buttons = [
            (StepButton::Earlier, say!(words, "workshop-earlier"), can_move[0]),
            (StepButton::Later, say!(words, "workshop-later"), can_move[1]),
            (StepButton::Remove, say!(words, "workshop-remove"), true),
        ];
        for (button, label, is_offered) in buttons {
            if is_offered && ui.action(&label, Tone::Plain).clicked() {
                pressed = Some(button);
            }
        }
    });
    if has_named_amount(*step) {
        let amounts = named_amounts(*step, scope).map(|amount| (Some(amount), words.amount(amount)));
        ui.choice(&mut step.amount, amounts);
    }
    edit_condition(gui, ui, step, scope);
    pressed
}

/// The verb of `step` alone, so that each part of a step that no longer fits its event can be mended by itself.
fn bare(step: Step) -> Step {
    Step { whom: None, amount: None, only_if: None, ..step }
}

/// What can stand in place of the number of `step`.
fn named_amounts(step: Step, scope: Scope) -> impl Iterator<Item = Amount> {
    let fits = move |&amount: &Amount| scope.allows(Step { amount: Some(amount), ..bare(step) });
    Amount::NAMED.iter().copied().filter(move |&amount| step.verb.takes(amount)).filter(fits)
}

fn has_named_amount(step: Step) -> bool {
    step.amount.is_some_and(|amount| !matches!(amount, Amount::Fixed(_)))
}

fn edit_condition(gui: &Gui, ui: &mut Ui, step: &mut Step, scope: Scope) {
    let verb_only = bare(*step);
    let Some(condition) = &mut step.only_if else { return };
    let kinds = Condition::ALL.iter().map(|&kind| if kind.name() == condition.name() { *condition } else { kind });
    let kinds = kinds.filter(|&kind| scope.allows(Step { only_if: Some(kind), ..verb_only }));
    let kinds: Vec<_> = kinds.map(|kind| (kind, gui.words.condition(kind))).collect();
    ui.choice(condition, kinds);
    let name = condition.name();
    let colour = condition.colour();
    if let Some((number, range)) = condition.number_mut() {
        let label = colour.map_or_else(|| number.to_string(), |colour| gui.words.colour(colour));
        ui.number(name, number, range, 1, &label);
    }
}

fn edit_die_and_if(gui: &Gui, ui: &mut Ui, step: &mut Step) {
    if toggle(ui, &say!(gui.words, "workshop-on-die"), step.on.is_some()) {
        step.on = step.on.xor(Some((Face::ALL[3], Face::SIX)));
    }
    if let Some((lowest, highest)) = &mut step.on {
        face(ui, "lowest", lowest, 1..=highest.pips());
        face(ui, "highest", highest, lowest.pips()..=6);
    }
    if toggle(ui, &say!(gui.words, "workshop-only-if"), step.only_if.is_some()) {
        step.only_if = step.only_if.xor(Condition::ALL.first().copied());
    }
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

#[cfg(test)]
mod tests {
    use ludo_rules::Trigger;

    use super::*;

    #[test]
    fn new_harm_is_aimed_at_an_opponent_but_on_a_square_at_whoever_lands() {
        let new = |scope: Scope, verb| scope.new_step(verb).map(|step| step.to_string());
        let card = Scope::Card(Known::NOTHING, Choose::Nothing);
        assert_eq!(new(card, Verb::Back).unwrap(), "Back(Theirs, 1)");
        assert_eq!(new(card, Verb::Forward).unwrap(), "Forward(Mine, 1)");
        assert_eq!(new(card.after(&[Step::new(Verb::Leave)]), Verb::SendHome).unwrap(), "SendHome(Mine)");
        assert_eq!(new(Scope::Event(Trigger::TurnStart.known()), Verb::Forward).unwrap(), "Forward(MyLeader, 1)");
        assert_eq!(new(Scope::Square(Known::OWN_PIECE), Verb::LoseTurn).unwrap(), "LoseTurn(Me)");
        assert_eq!(new(Scope::Square(Known::OWN_PIECE), Verb::Swap), None);
        assert_eq!(new(Scope::Square(Known::OWN_PIECE).after(&[Step::new(Verb::May)]), Verb::Swap).unwrap(), "Swap");
        assert_eq!(new(card, Verb::TurnDie), None);
    }
}
