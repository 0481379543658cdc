//! What is printed on cards.

use ludo_rules::{Card, CardRules, Effect, Face, RuleSet, Timing};

use super::{Message, Words, plain};
use crate::{message, say};

/// The words of an effect.
struct EffectText {
    name: Message,
    line: Message,
    rule: Message,
}

/// None for a composed card, whose words are made from its steps.
fn text(effect: Effect) -> Option<EffectText> {
    macro_rules! text {
        ($name:literal, $line:literal, $rule:literal) => {
            EffectText { name: message!($name, number), line: message!($line, number), rule: message!($rule, number) }
        };
    }
    Some(match effect {
        Effect::RollAgain => text!("card-roll_again", "card-roll_again-line", "card-roll_again-rule"),
        Effect::Speedboost { .. } => text!("card-speedboost", "card-speedboost-line", "card-speedboost-rule"),
        Effect::Crossover => text!("card-crossover", "card-crossover-line", "card-crossover-rule"),
        Effect::Bomb { .. } => text!("card-bomb", "card-bomb-line", "card-bomb-rule"),
        Effect::Six { .. } => text!("card-six", "card-six-line", "card-six-rule"),
        Effect::Arrest { .. } => text!("card-arrest", "card-arrest-line", "card-arrest-rule"),
        Effect::Thief => text!("card-thief", "card-thief-line", "card-thief-rule"),
        Effect::Suction { .. } => text!("card-suction", "card-suction-line", "card-suction-rule"),
        Effect::Shoulder => text!("card-shoulder", "card-shoulder-line", "card-shoulder-rule"),
        Effect::Hop => text!("card-hop", "card-hop-line", "card-hop-rule"),
        Effect::Queen { .. } => text!("card-queen", "card-queen-line", "card-queen-rule"),
        Effect::Nope => text!("card-nope", "card-nope-line", "card-nope-rule"),
        Effect::ExtremeNope => text!("card-extreme_nope", "card-extreme_nope-line", "card-extreme_nope-rule"),
        Effect::Rocket { .. } => text!("card-rocket", "card-rocket-line", "card-rocket-rule"),
        Effect::Composed { .. } | Effect::Triggered { .. } => return None,
    })
}

impl Words {
    /// The playing card that stands for an effect.
    pub fn rank(&self, effect: Effect) -> &'static str {
        effect.spec().rank
    }

    fn about_effect(&self, effect: Effect, part: fn(EffectText) -> Message) -> Option<String> {
        let number = effect.parameter().map_or(0, |parameter| parameter.value);
        Some(self.format(part(text(effect)?), [("number", number.into())]))
    }

    /// The name of a card of `rules`.
    pub fn card(&self, rules: &RuleSet, card: Card) -> String {
        self.card_name(rules.card(card))
    }

    /// The name that its rule file gives a card, or else its effect's.
    pub fn card_name(&self, card: &CardRules) -> String {
        match (&card.name, card.effect) {
            (Some(name), _) => plain(card.names.of(name, self.language.code()), 24),
            (None, Effect::Six { face }) if face != Face::SIX => say!(self, "card-loaded-die"),
            (None, effect) => self.about_effect(effect, |text| text.name).unwrap_or_else(|| self.composed_name(card)),
        }
    }

    /// The one line on the card.
    pub fn card_line(&self, card: &CardRules) -> String {
        match (&card.text, &card.recipe) {
            (Some(text), _) => card.texts.of(text, self.language.code()).into(),
            (None, Some(recipe)) => self.composed_line(card.effect, recipe.choose, &recipe.steps),
            (None, None) => self.about_effect(card.effect, |text| text.line).unwrap_or_default(),
        }
    }

    /// All that the card does.
    pub fn card_rule(&self, card: &CardRules) -> String {
        let of_steps = card.recipe.as_ref().map(|recipe| self.recipe(card.effect, recipe));
        of_steps.or_else(|| self.about_effect(card.effect, |text| text.rule)).unwrap_or_default()
    }

    /// When a card with this effect is played.
    pub fn timing(&self, effect: Effect) -> String {
        match effect.timing() {
            Timing::BeforeThrow => say!(self, "timing-before"),
            Timing::InsteadOfThrow => say!(self, "timing-instead"),
            Timing::AfterDie => say!(self, "timing-after-die"),
            Timing::OwnTurn => say!(self, "timing-own-turn"),
            Timing::After(trigger) => self.trigger(trigger),
            Timing::Answer => say!(self, "timing-answer"),
            Timing::Never => say!(self, "timing-never"),
        }
    }
}
