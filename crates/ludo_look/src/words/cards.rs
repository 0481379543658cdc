//! What is printed on cards.

use ludo_rules::{Card, CardRules, Effect, EffectKind, RuleSet, Timing};

use super::{Message, Words, plain};
use crate::{message, say};

/// The words of an effect.
struct EffectText {
    name: Message,
    line: Message,
    rule: Message,
}

fn text(effect: Effect) -> EffectText {
    macro_rules! text {
        ($name:literal, $line:literal, $rule:literal) => {
            EffectText { name: message!($name, number), line: message!($line, number), rule: message!($rule, number) }
        };
    }
    match effect.kind() {
        EffectKind::RollAgain => text!("card-roll_again", "card-roll_again-line", "card-roll_again-rule"),
        EffectKind::Speedboost => text!("card-speedboost", "card-speedboost-line", "card-speedboost-rule"),
        EffectKind::Crossover => text!("card-crossover", "card-crossover-line", "card-crossover-rule"),
        EffectKind::Bomb => text!("card-bomb", "card-bomb-line", "card-bomb-rule"),
        EffectKind::Six => text!("card-six", "card-six-line", "card-six-rule"),
        EffectKind::Arrest => text!("card-arrest", "card-arrest-line", "card-arrest-rule"),
        EffectKind::Thief => text!("card-thief", "card-thief-line", "card-thief-rule"),
        EffectKind::Suction => text!("card-suction", "card-suction-line", "card-suction-rule"),
        EffectKind::Shoulder => text!("card-shoulder", "card-shoulder-line", "card-shoulder-rule"),
        EffectKind::Hop => text!("card-hop", "card-hop-line", "card-hop-rule"),
        EffectKind::Queen => text!("card-queen", "card-queen-line", "card-queen-rule"),
        EffectKind::Nope => text!("card-nope", "card-nope-line", "card-nope-rule"),
        EffectKind::ExtremeNope => text!("card-extreme_nope", "card-extreme_nope-line", "card-extreme_nope-rule"),
        EffectKind::Rocket => text!("card-rocket", "card-rocket-line", "card-rocket-rule"),
    }
}

/// The word by which an effect's picture goes.
pub fn effect_id(effect: Effect) -> &'static str {
    effect.spec().id
}

impl Words {
    /// The playing card that stands for an effect.
    pub fn rank(&self, effect: Effect) -> &'static str {
        effect.spec().rank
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
