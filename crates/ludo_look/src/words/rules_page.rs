//! The rules in force, told from the options, so that the page is true for any rule set.

use ludo_rules::{Choose, Colour, Face, Home, Place, RuleSet, ThirdSix, Towers};

use super::Words;
use crate::say;

/// A section's paragraphs. Those that do not apply are none.
type Paragraphs = Vec<Option<String>>;

impl Words {
    /// The rules in force, as headings with their paragraphs.
    pub fn rules_in_force(&self, rules: &RuleSet) -> Vec<(String, Vec<String>)> {
        let sections = [
            (say!(self, "group-race"), self.on_the_race(rules)),
            (say!(self, "group-teams"), self.on_teams(rules)),
            (say!(self, "group-moving"), self.on_moving(rules)),
            (say!(self, "group-duties"), self.on_duties(rules)),
            (say!(self, "rules-meeting"), self.on_meeting(rules)),
            (say!(self, "option-squares"), self.on_squares(rules)),
            (say!(self, "group-rolls"), self.on_sixes(rules)),
            (say!(self, "group-cards"), self.on_cards(rules)),
        ];
        let sections = sections.map(|(heading, lines)| (heading, Vec::from_iter(lines.into_iter().flatten())));
        sections.into_iter().filter(|(_, lines)| !lines.is_empty()).collect()
    }

    fn on_the_race(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let count = options.pieces_to_finish;
        let head_start = options.pieces_out_at_start;
        vec![
            Some(if rules.board().has_goal() {
                say!(self, "rule-aim", count = count)
            } else {
                say!(self, "rule-aim-lane", count = count)
            }),
            Some(match (options.teams, options.play_on) {
                (true, _) => say!(self, "rule-team-wins"),
                (false, true) => say!(self, "rule-play-on"),
                (false, false) => say!(self, "rule-first-wins"),
            }),
            Some(say!(self, "rule-who-starts")),
            (head_start > 0).then(|| say!(self, "rule-head-start", count = head_start)),
        ]
    }

    fn on_teams(&self, rules: &RuleSet) -> Paragraphs {
        if !rules.options().teams {
            return Vec::new();
        }
        vec![
            Some(say!(self, "rule-teams")),
            Some(if rules.options().partners_capture {
                say!(self, "rule-partners-capture")
            } else {
                say!(self, "rule-partners-share")
            }),
            rules.has_cards().then(|| say!(self, "rule-partners-cards")),
            Some(say!(self, "rule-partner-plays-on")),
        ]
    }

    fn on_moving(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let board = rules.board();
        let faces = self.entry_faces(rules);
        let jumps_to_goal = |colour| rules.jump(colour, board.gate(colour).into()) == Some(Place::GOAL);
        vec![
            Some(if options.dice > 1 {
                say!(self, "rule-turn-two-dice", faces = faces)
            } else {
                say!(self, "rule-turn", faces = faces)
            }),
            (options.dice > 1).then(|| say!(self, "rule-both-numbers")),
            (options.tries > 1).then(|| say!(self, "rule-tries", count = options.tries)),
            (options.tries > 1 && !board.has_goal()).then(|| say!(self, "rule-tries-lane")),
            options.six_moves_seven.then(|| say!(self, "rule-six-moves-seven")),
            options.capture_before_lane.then(|| say!(self, "rule-capture-before-lane")),
            Some(match (board.has_goal(), options.bounce) {
                (false, _) => say!(self, "rule-lane-end"),
                (true, true) => say!(self, "rule-bounce"),
                (true, false) => say!(self, "rule-exact"),
            }),
            (options.goal_move > 0).then(|| say!(self, "rule-goal-move", steps = options.goal_move)),
            options.new_lap.then(|| say!(self, "rule-new-lap")),
            options.backward_rolls.then(|| say!(self, "rule-backward")),
            (!options.jumps.is_empty()).then(|| say!(self, "rule-jumps")),
            Colour::ALL.into_iter().any(jumps_to_goal).then(|| say!(self, "rule-jump-to-goal")),
        ]
    }

    /// Squares that do the same are told of once.
    fn on_squares(&self, rules: &RuleSet) -> Paragraphs {
        let mut deeds: Vec<_> =
            rules.options().squares.iter().map(|(_, steps)| self.steps(Choose::Mine, steps)).collect();
        deeds.sort();
        deeds.dedup();
        deeds.into_iter().map(|deed| Some(say!(self, "rule-square", deed = deed))).collect()
    }

    fn on_duties(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let mut duties = vec![
            options.must_clear_start.then(|| say!(self, "rule-must-clear-start")),
            options.must_enter.then(|| say!(self, "rule-must-enter")),
            options.must_open_block.then(|| say!(self, "rule-must-open-block")),
            options.must_capture.then(|| say!(self, "rule-must-capture")),
        ];
        duties.push((duties.iter().flatten().count() > 1).then(|| say!(self, "rule-duties-order")));
        duties
    }

    fn on_meeting(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let has_goal = rules.board().has_goal();
        let has_bedrooms = options.home == Home::Bedrooms;
        vec![
            Some(if has_bedrooms { say!(self, "rule-capture-bed") } else { say!(self, "rule-capture-yard") }),
            options.capturer_finishes.then(|| say!(self, "rule-capturer-finishes")),
            (options.capture_move > 0).then(|| say!(self, "rule-capture-move", steps = options.capture_move)),
            has_bedrooms.then(|| say!(self, "rule-prison")),
            Some(match (options.sharing, has_goal) {
                (false, _) => say!(self, "rule-no-sharing"),
                (true, true) => say!(self, "rule-sharing"),
                (true, false) => say!(self, "rule-sharing-track"),
            }),
            options.towers_move.then(|| say!(self, "rule-towers-move")),
            options.sharing.then(|| match options.towers {
                Towers::Safe => say!(self, "rule-towers-safe"),
                Towers::Repel => say!(self, "rule-towers-repel"),
                Towers::Block => say!(self, "rule-towers-block"),
                Towers::Captured => say!(self, "rule-towers-captured"),
            }),
            options.blocks_stop_owner.then(|| say!(self, "rule-blocks-stop-owner")),
            (options.blocks_in_lane && has_goal).then(|| say!(self, "rule-blocks-in-lane")),
            options.own_start_safe.then(|| say!(self, "rule-own-start")),
            (!options.safe_squares.is_empty()).then(|| say!(self, "rule-safe-squares")),
            (!options.globes.is_empty()).then(|| say!(self, "rule-globes")),
            options.two_to_a_square.then(|| say!(self, "rule-two-to-a-square")),
            options.entry_captures_all.then(|| say!(self, "rule-entry-captures")),
        ]
    }

    fn on_sixes(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let dice = rules.options().dice;
        let six_enters = options.entry_faces.contains(&Face::SIX);
        vec![
            Some(match dice {
                2 => say!(self, "rule-double-six"),
                _ if rules.has_cards() => say!(self, "rule-six-or-card"),
                _ => say!(self, "rule-six"),
            }),
            (six_enters && !options.bonus_for_entering).then(|| say!(self, "rule-no-entry-bonus")),
            options.bonus_for_capture.then(|| say!(self, "rule-capture-bonus")),
            options.bonus_for_goal.then(|| say!(self, "rule-goal-bonus")),
            match options.third_six {
                ThirdSix::EndsTurn => Some(say!(self, "rule-third-six-ends", dice = dice)),
                ThirdSix::SendsHome => Some(say!(self, "rule-third-six-punishes", dice = dice)),
                ThirdSix::SendsLastHome => Some(say!(self, "rule-third-six-takes-last", dice = dice)),
                ThirdSix::Counts => None,
            },
            (options.third_six != ThirdSix::Counts && options.sixes_carry_over).then(|| say!(self, "rule-sixes-carry")),
        ]
    }

    fn on_cards(&self, rules: &RuleSet) -> Paragraphs {
        if !rules.has_cards() {
            return Vec::new();
        }
        let options = rules.options();
        vec![
            Some(say!(self, "rule-hand", deal = options.deal, limit = options.hand_limit)),
            Some(say!(self, "rule-trade", price = options.trade_price)),
            Some(if options.cancelled_card_loses_throw {
                say!(self, "rule-one-card-loses")
            } else {
                say!(self, "rule-one-card")
            }),
            Some(if options.ace_before_move { say!(self, "rule-ace-before") } else { say!(self, "rule-ace-after") }),
        ]
    }
}

#[cfg(test)]
mod tests {
    use ludo_rules::{Board, OptionKind, OptionValue, RuleOption, Step, Verb};

    use super::*;
    use crate::Language;

    /// `base` with one option changed, in each way that can be played and has an effect.
    fn neighbours(base: &RuleSet) -> Vec<(&'static str, RuleSet)> {
        let board = base.board();
        let mut found = Vec::new();
        let gate = board.gate(Colour::Red);
        let start = board.start(Colour::Green);
        for option in RuleOption::ALL.iter().filter(|option| option.is_worth_offering(base.rules())) {
            let values = match &option.kind() {
                OptionKind::Switch => [false, true].map(OptionValue::Switch).into(),
                OptionKind::Number(range) => [*range.start(), *range.end()].map(OptionValue::Number).into(),
                OptionKind::Choice(choices) => choices.iter().copied().map(OptionValue::Choice).collect(),
                OptionKind::Faces => vec![OptionValue::Faces(Face::ALL.into())],
                OptionKind::Squares => vec![OptionValue::Squares(vec![gate])],
                OptionKind::Jumps => vec![OptionValue::Jumps(vec![(gate, start)])],
                OptionKind::Steps => vec![OptionValue::Steps(vec![(gate, vec![Step::new(Verb::ThrowAgain)])])],
                OptionKind::Board => Vec::new(),
            };
            for value in values.into_iter().filter(|value| *value != option.get(base.options())) {
                let mut rules = base.rules().clone();
                option.set(&mut rules.options, value);
                found.extend(RuleSet::new(rules).ok().map(|rules| (option.key(), rules)));
            }
        }
        found
    }

    #[test]
    fn every_option_shows_on_the_page() {
        let words = Words::new(Language::English);
        let mut unseen = Vec::from_iter(RuleOption::ALL.iter().skip(1));
        for base in ["blocks", "extreme", "teams"].map(|name| RuleSet::shipped(name).unwrap()) {
            for (key, rules) in neighbours(&base) {
                let shows = words.rules_in_force(&rules) != words.rules_in_force(&base);
                unseen.retain(|option| !(shows && option.key() == key));
            }
        }
        assert_eq!(Vec::from_iter(unseen.iter().map(|option| option.key())), [""; 0]);
    }

    #[test]
    fn no_goal_is_spoken_of_where_there_is_none() {
        let base = RuleSet::parse(r#"(base: "german", sharing: true, towers: Block, tries: 3)"#).unwrap();
        assert_eq!(base.board(), Board::GERMAN);
        for (language, goal) in [(Language::English, "goal"), (Language::Norwegian, "mål"), (Language::Turkish, "hede")]
        {
            let words = Words::new(language);
            let speaks_of_goal = |rules| format!("{:?}", words.rules_in_force(&rules)).to_lowercase().contains(goal);
            assert!(speaks_of_goal(RuleSet::classic()));
            for (key, rules) in neighbours(&base) {
                assert!(!speaks_of_goal(rules), "{language:?} with {key}");
            }
        }
    }
}
