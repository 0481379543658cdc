//! Rule sets in a player's words.

use ludo_rules::{Home, Problem, RuleSet, Rules, ThirdSix, Towers};

use super::{Words, plain};
use crate::say;

impl Words {
    /// A rule set's name. A shipped set's is translated.
    pub fn rules_name(&self, name: &str) -> String {
        let shipped = shipped_id(name, |rules| &rules.name).and_then(|id| self.shipped_set(id));
        shipped.map_or_else(|| plain(name, 40), |(name, _)| name)
    }

    /// The line about a rule set. A shipped set's is translated.
    pub fn rules_about(&self, about: &str) -> String {
        let shipped = shipped_id(about, |rules| &rules.about).and_then(|id| self.shipped_set(id));
        shipped.map_or_else(|| about.into(), |(_, about)| about)
    }

    /// The name of the shipped set with this id, and the line about it.
    pub(super) fn shipped_set(&self, id: &str) -> Option<(String, String)> {
        Some(match id {
            "classic" => (say!(self, "set-classic"), say!(self, "set-classic-about")),
            "extreme" => (say!(self, "set-extreme"), say!(self, "set-extreme-about")),
            "extreme-short" => (say!(self, "set-extreme-short"), say!(self, "set-extreme-short-about")),
            "extreme-party" => (say!(self, "set-extreme-party"), say!(self, "set-extreme-party-about")),
            "quick" => (say!(self, "set-quick"), say!(self, "set-quick-about")),
            "blocks" => (say!(self, "set-blocks"), say!(self, "set-blocks-about")),
            "indian" => (say!(self, "set-indian"), say!(self, "set-indian-about")),
            "norwegian" => (say!(self, "set-norwegian"), say!(self, "set-norwegian-about")),
            "danish" => (say!(self, "set-danish"), say!(self, "set-danish-about")),
            _ => return None,
        })
    }

    /// What is wrong with a rule set.
    pub fn problem(&self, problem: &Problem) -> String {
        match *problem {
            Problem::NoEntryFace => say!(self, "problem-no-entry-face"),
            Problem::CrowdedStart { .. } => say!(self, "problem-crowded-start"),
            Problem::SafeGlobe(square) => say!(self, "problem-safe-globe", square = square.to_string()),
            Problem::JumpInPlace(square) | Problem::ForkedJump(square) => {
                say!(self, "problem-jump", square = square.to_string())
            }
            Problem::Stranded { square, .. } => say!(self, "problem-stranded", square = square.to_string()),
            Problem::DealOverHandLimit { .. } => say!(self, "problem-deal-over-limit"),
            Problem::DeckTooSmall { deal, deck } => {
                say!(self, "problem-deck-too-small", needed = deal * 4, deck = deck)
            }
            Problem::CrossoverWithoutBedrooms { .. } => say!(self, "problem-crossover"),
            _ => problem.to_string(),
        }
    }

    /// The rules in force, as headings with their paragraphs.
    pub fn rules_in_force(&self, rules: &RuleSet) -> Vec<(String, Vec<String>)> {
        let options = rules.options();
        let has_bedrooms = options.home == Home::Bedrooms;
        let race = vec![
            Some(say!(self, "rule-aim", count = options.pieces_to_finish)),
            Some(if options.play_on { say!(self, "rule-play-on") } else { say!(self, "rule-first-wins") }),
            Some(say!(self, "rule-who-starts")),
            (options.pieces_out_at_start > 0)
                .then(|| say!(self, "rule-head-start", count = options.pieces_out_at_start)),
        ];
        let moving = vec![
            Some(say!(self, "rule-turn", faces = self.entry_faces(rules))),
            (options.tries > 1).then(|| say!(self, "rule-tries", count = options.tries)),
            Some(if options.bounce { say!(self, "rule-bounce") } else { say!(self, "rule-exact") }),
            options.new_lap.then(|| say!(self, "rule-new-lap")),
            options.backward_rolls.then(|| say!(self, "rule-backward")),
            (!options.jumps.is_empty()).then(|| say!(self, "rule-jumps")),
        ];
        let meeting = vec![
            Some(if has_bedrooms { say!(self, "rule-capture-bed") } else { say!(self, "rule-capture-yard") }),
            has_bedrooms.then(|| say!(self, "rule-prison")),
            Some(if options.sharing { say!(self, "rule-sharing") } else { say!(self, "rule-no-sharing") }),
            (options.sharing && options.towers_move).then(|| say!(self, "rule-towers-move")),
            options.sharing.then(|| match options.towers {
                Towers::Safe => say!(self, "rule-towers-safe"),
                Towers::Repel => say!(self, "rule-towers-repel"),
                Towers::Block => say!(self, "rule-towers-block"),
                _ => say!(self, "rule-towers-captured"),
            }),
            options.own_start_safe.then(|| say!(self, "rule-own-start")),
            (!options.safe_squares.is_empty()).then(|| say!(self, "rule-safe-squares")),
            (!options.globes.is_empty()).then(|| say!(self, "rule-globes")),
            options.entry_captures_all.then(|| say!(self, "rule-entry-captures")),
        ];
        let sixes = vec![
            Some(if rules.has_cards() { say!(self, "rule-six-or-card") } else { say!(self, "rule-six") }),
            (!options.bonus_for_entering).then(|| say!(self, "rule-no-entry-bonus")),
            options.bonus_for_capture.then(|| say!(self, "rule-capture-bonus")),
            options.bonus_for_goal.then(|| say!(self, "rule-goal-bonus")),
            (options.third_six == ThirdSix::EndsTurn).then(|| say!(self, "rule-third-six-ends")),
            (options.third_six == ThirdSix::SendsHome).then(|| say!(self, "rule-third-six-punishes")),
            (options.third_six != ThirdSix::Counts && options.sixes_carry_over).then(|| say!(self, "rule-sixes-carry")),
        ];
        let cards = vec![
            Some(say!(self, "rule-hand", deal = options.deal, limit = options.hand_limit)),
            Some(say!(self, "rule-trade", price = options.trade_price)),
            Some(if options.cancelled_card_loses_throw {
                say!(self, "rule-one-card-loses")
            } else {
                say!(self, "rule-one-card")
            }),
            Some(if options.ace_before_move { say!(self, "rule-ace-before") } else { say!(self, "rule-ace-after") }),
        ];
        let sections = [
            (say!(self, "group-race"), race),
            (say!(self, "group-moving"), moving),
            (say!(self, "rules-meeting"), meeting),
            (say!(self, "group-rolls"), sixes),
            (say!(self, "group-cards"), cards),
        ];
        let sections = sections.into_iter().take(if rules.has_cards() { 5 } else { 4 });
        sections.map(|(heading, lines)| (heading, lines.into_iter().flatten().collect())).collect()
    }
}

/// The shipped set whose `field` is `text`.
fn shipped_id(text: &str, field: impl Fn(&Rules) -> &String) -> Option<&'static str> {
    static SHIPPED: std::sync::LazyLock<Vec<(&str, RuleSet)>> = std::sync::LazyLock::new(|| {
        RuleSet::shipped_names().filter_map(|id| Some((id, RuleSet::shipped(id)?))).collect()
    });
    SHIPPED.iter().find(|(_, set)| field(set.rules()) == text).map(|&(id, _)| id)
}
