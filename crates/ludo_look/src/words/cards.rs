//! What is printed on cards.

use ludo_rules::{Card, CardRules, Effect, RuleSet, Timing};

use super::{Message, Words, plain};
use crate::{message, say};

/// The words of an effect.
struct EffectText {
    /// What its picture goes by.
    id: &'static str,
    /// The playing card that stands for it.
    rank: &'static str,
    name: Message,
    line: Message,
    rule: Message,
}

fn text(effect: Effect) -> EffectText {
    macro_rules! text {
        ($id:literal, $rank:literal, $name:literal, $line:literal, $rule:literal) => {
            EffectText {
                id: $id,
                rank: $rank,
                name: message!($name, number),
                line: message!($line, number),
                rule: message!($rule, number),
            }
        };
    }
    match effect {
        Effect::RollAgain => {
            text!("roll_again", "2", "card-roll_again", "card-roll_again-line", "card-roll_again-rule")
        }
        Effect::Speedboost { .. } => {
            text!("speedboost", "3", "card-speedboost", "card-speedboost-line", "card-speedboost-rule")
        }
        Effect::Crossover => text!("crossover", "4", "card-crossover", "card-crossover-line", "card-crossover-rule"),
        Effect::Bomb { .. } => text!("bomb", "5", "card-bomb", "card-bomb-line", "card-bomb-rule"),
        Effect::Six { .. } => text!("six", "6", "card-six", "card-six-line", "card-six-rule"),
        Effect::Arrest { .. } => text!("arrest", "7", "card-arrest", "card-arrest-line", "card-arrest-rule"),
        Effect::Thief => text!("thief", "8", "card-thief", "card-thief-line", "card-thief-rule"),
        Effect::Suction { .. } => text!("suction", "9", "card-suction", "card-suction-line", "card-suction-rule"),
        Effect::Shoulder => text!("shoulder", "10", "card-shoulder", "card-shoulder-line", "card-shoulder-rule"),
        Effect::Hop => text!("hop", "J", "card-hop", "card-hop-line", "card-hop-rule"),
        Effect::Queen { .. } => text!("queen", "Q", "card-queen", "card-queen-line", "card-queen-rule"),
        Effect::Nope => text!("nope", "K", "card-nope", "card-nope-line", "card-nope-rule"),
        Effect::ExtremeNope => {
            text!("extreme_nope", "A", "card-extreme_nope", "card-extreme_nope-line", "card-extreme_nope-rule")
        }
        _ => text!("rocket", "★", "card-rocket", "card-rocket-line", "card-rocket-rule"),
    }
}

/// The word by which an effect's picture goes.
pub fn effect_id(effect: Effect) -> &'static str {
    text(effect).id
}

impl Words {
    /// The playing card that stands for an effect.
    pub fn rank(&self, effect: Effect) -> &'static str {
        text(effect).rank
    }

    fn about_effect(&self, effect: Effect, message: Message) -> String {
        let number = effect.parameter().map_or(0, |parameter| parameter.value);
        self.format(message, [("number", number.into())])
    }

    /// The name of a card of `rules`.
    pub fn card(&self, rules: &RuleSet, card: Card) -> String {
        self.card_name(rules.card(card))
    }

    /// The name that its rule file gives a card, or else its effect's.
    pub fn card_name(&self, card: &CardRules) -> String {
        card.name
            .as_ref()
            .map_or_else(|| self.about_effect(card.effect, text(card.effect).name), |name| plain(name, 24))
    }

    /// The one line on the card.
    pub fn card_line(&self, card: &CardRules) -> String {
        card.text.clone().unwrap_or_else(|| self.about_effect(card.effect, text(card.effect).line))
    }

    /// All that the card does.
    pub fn card_rule(&self, card: &CardRules) -> String {
        self.about_effect(card.effect, text(card.effect).rule)
    }

    /// When a card with this effect is played.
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
