//! Rule sets in a player's words.

use ludo_rules::{Home, Problem, RuleSet, Rules, ThirdSix, Towers};

use super::{Words, plain};
use crate::say;

impl Words {
    /// A rule set's name. A shipped set's is translated.
    pub fn rules_name(&self, name: &str) -> String {
        shipped_id(name, |rules| &rules.name).map_or_else(|| plain(name, 40), |id| say!(self, &format!("set-{id}")))
    }

    /// The line about a rule set. A shipped set's is translated.
    pub fn rules_about(&self, about: &str) -> String {
        shipped_id(about, |rules| &rules.about)
            .map_or_else(|| about.into(), |id| say!(self, &format!("set-{id}-about")))
    }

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
        let when = |holds: bool, id: &str| holds.then(|| say!(self, id));
        let either = |holds: bool, yes: &str, no: &str| Some(say!(self, if holds { yes } else { no }));
        let race = vec![
            Some(say!(self, "rule-aim", count = options.pieces_to_finish)),
            either(options.play_on, "rule-play-on", "rule-first-wins"),
            Some(say!(self, "rule-who-starts")),
            (options.pieces_out_at_start > 0)
                .then(|| say!(self, "rule-head-start", count = options.pieces_out_at_start)),
        ];
        let moving = vec![
            Some(say!(self, "rule-turn", faces = self.entry_faces(rules))),
            (options.tries > 1).then(|| say!(self, "rule-tries", count = options.tries)),
            either(options.bounce, "rule-bounce", "rule-exact"),
            when(options.new_lap, "rule-new-lap"),
            when(options.backward_rolls, "rule-backward"),
            when(!options.jumps.is_empty(), "rule-jumps"),
        ];
        let meeting = vec![
            either(has_bedrooms, "rule-capture-bed", "rule-capture-yard"),
            when(has_bedrooms, "rule-prison"),
            either(options.sharing, "rule-sharing", "rule-no-sharing"),
            when(options.sharing && options.towers_move, "rule-towers-move"),
            options.sharing.then(|| match options.towers {
                Towers::Safe => say!(self, "rule-towers-safe"),
                Towers::Repel => say!(self, "rule-towers-repel"),
                Towers::Block => say!(self, "rule-towers-block"),
                _ => say!(self, "rule-towers-captured"),
            }),
            when(options.own_start_safe, "rule-own-start"),
            when(!options.safe_squares.is_empty(), "rule-safe-squares"),
            when(!options.globes.is_empty(), "rule-globes"),
            when(options.entry_captures_all, "rule-entry-captures"),
        ];
        let sixes = vec![
            either(rules.has_cards(), "rule-six-or-card", "rule-six"),
            when(!options.bonus_for_entering, "rule-no-entry-bonus"),
            when(options.bonus_for_capture, "rule-capture-bonus"),
            when(options.bonus_for_goal, "rule-goal-bonus"),
            when(options.third_six == ThirdSix::EndsTurn, "rule-third-six-ends"),
            when(options.third_six == ThirdSix::SendsHome, "rule-third-six-punishes"),
            when(options.third_six != ThirdSix::Counts && options.sixes_carry_over, "rule-sixes-carry"),
        ];
        let cards = vec![
            Some(say!(self, "rule-hand", deal = options.deal, limit = options.hand_limit)),
            Some(say!(self, "rule-trade", price = options.trade_price)),
            either(options.cancelled_card_loses_throw, "rule-one-card-loses", "rule-one-card"),
            either(options.ace_before_move, "rule-ace-before", "rule-ace-after"),
        ];
        let sections = [
            ("group-race", race),
            ("group-moving", moving),
            ("rules-meeting", meeting),
            ("group-rolls", sixes),
            ("group-cards", cards),
        ];
        let sections = sections.into_iter().take(if rules.has_cards() { 5 } else { 4 });
        sections.map(|(id, lines)| (say!(self, id), lines.into_iter().flatten().collect())).collect()
    }
}

/// The shipped set whose `field` is `text`.
fn shipped_id(text: &str, field: impl Fn(&Rules) -> &String) -> Option<&'static str> {
    static SHIPPED: std::sync::LazyLock<Vec<(&str, RuleSet)>> = std::sync::LazyLock::new(|| {
        RuleSet::shipped_names().filter_map(|id| Some((id, RuleSet::shipped(id)?))).collect()
    });
    SHIPPED.iter().find(|(_, set)| field(set.rules()) == text).map(|&(id, _)| id)
}
