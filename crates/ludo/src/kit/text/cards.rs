//! What is printed on cards.

use ludo_rules::{Card, CardRules, Effect, RuleSet, Timing};

use super::{Words, plain};
use crate::say;

/// The word by which an effect's messages and picture go, and the playing card that stands for it.
fn identity(effect: Effect) -> (&'static str, &'static str) {
    match effect {
        Effect::RollAgain => ("roll_again", "2"),
        Effect::Speedboost { .. } => ("speedboost", "3"),
        Effect::Crossover => ("crossover", "4"),
        Effect::Bomb { .. } => ("bomb", "5"),
        Effect::Six { .. } => ("six", "6"),
        Effect::Arrest { .. } => ("arrest", "7"),
        Effect::Thief => ("thief", "8"),
        Effect::Suction { .. } => ("suction", "9"),
        Effect::Shoulder => ("shoulder", "10"),
        Effect::Hop => ("hop", "J"),
        Effect::Queen { .. } => ("queen", "Q"),
        Effect::Nope => ("nope", "K"),
        Effect::ExtremeNope => ("extreme_nope", "A"),
        _ => ("rocket", "★"),
    }
}

pub fn effect_id(effect: Effect) -> &'static str {
    identity(effect).0
}

impl Words {
    pub fn rank(&self, effect: Effect) -> &'static str {
        identity(effect).1
    }

    fn about_effect(&self, effect: Effect, part: &str) -> String {
        let number = effect.parameter().map_or(0, |parameter| parameter.value);
        say!(self, &format!("card-{}{part}", effect_id(effect)), number = number)
    }

    pub fn card(&self, rules: &RuleSet, card: Card) -> String {
        self.card_name(rules.card(card))
    }

    pub fn card_name(&self, card: &CardRules) -> String {
        card.name.as_ref().map_or_else(|| self.about_effect(card.effect, ""), |name| plain(name, 24))
    }

    /// The one line on the card.
    pub fn card_line(&self, card: &CardRules) -> String {
        card.text.clone().unwrap_or_else(|| self.about_effect(card.effect, "-line"))
    }

    /// All that the card does.
    pub fn card_rule(&self, card: &CardRules) -> String {
        self.about_effect(card.effect, "-rule")
    }

    pub fn timing(&self, effect: Effect) -> String {
        match effect.timing() {
            Timing::BeforeThrow => say!(self, "timing-before"),
            Timing::InsteadOfThrow => say!(self, "timing-instead"),
            Timing::AfterDie => say!(self, "timing-after-die"),
            Timing::OwnTurn => say!(self, "timing-own-turn"),
            Timing::Answer => say!(self, "timing-answer"),
            _ => say!(self, "timing-never"),
        }
    }
}
