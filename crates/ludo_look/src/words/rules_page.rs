//! The rules in force, told from the options, so that the page is true for any rule set.

use std::collections::BTreeMap;

use ludo_rules::{Board, Choose, EventRule, Face, Home, Pieces, Place, RuleSet, Step, ThirdSix, Towers, Trigger, Verb};

use super::Words;
use crate::{
    art::{FigureHome, RuleFigure, emblem},
    say,
};

/// A part of the rules page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSection {
    /// What it is about.
    pub heading: String,
    /// At least one.
    pub paragraphs: Vec<RuleParagraph>,
}

/// One rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleParagraph {
    /// The rule in words.
    pub text: String,
    /// The same as a diagram.
    pub figure: Option<RuleFigure>,
}

/// A section's paragraphs. Those that do not apply are none.
type Paragraphs = Vec<Option<RuleParagraph>>;

fn told(text: String) -> RuleParagraph {
    RuleParagraph { text, figure: None }
}

fn shown(text: String, figure: RuleFigure) -> RuleParagraph {
    RuleParagraph { text, figure: Some(figure) }
}

/// The figure of a square with the picture that the board gives to `steps`, if there is one.
fn square_figure(steps: &[Step]) -> Option<RuleFigure> {
    let looks_alike = |verb: &Verb| emblem(&[Step::new(*verb)]) == emblem(steps);
    let same_verb = steps.first().map(|step| step.verb).filter(|&verb| verb == Verb::Gain);
    Verb::ALL.iter().copied().find(looks_alike).or(same_verb).map(RuleFigure::Square)
}

impl Words {
    /// The rules in force, as headings with their paragraphs.
    pub fn rules_in_force(&self, rules: &RuleSet) -> Vec<RuleSection> {
        let sections = [
            (say!(self, "group-race"), self.on_the_race(rules)),
            (say!(self, "group-teams"), self.on_teams(rules)),
            (say!(self, "group-moving"), self.on_moving(rules)),
            (say!(self, "group-duties"), self.on_duties(rules)),
            (say!(self, "rules-meeting"), self.on_meeting(rules)),
            (say!(self, "option-squares"), self.on_squares(rules)),
            (say!(self, "group-events"), self.on_events(rules)),
            (say!(self, "group-rolls"), self.on_sixes(rules)),
            (say!(self, "group-cards"), self.on_cards(rules)),
        ];
        let sections =
            sections.map(|(heading, lines)| RuleSection { heading, paragraphs: lines.into_iter().flatten().collect() });
        sections.into_iter().filter(|section| !section.paragraphs.is_empty()).collect()
    }

    fn on_the_race(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let count = options.pieces_to_finish;
        let arms = rules.board().arms();
        let head_start = options.pieces_out_at_start;
        let is_ranked_by_coins = rules.has_coins() && options.rank_by_coins;
        vec![
            Some(if rules.board().has_goal() {
                shown(say!(self, "rule-aim", count = count), RuleFigure::Goal)
            } else {
                shown(say!(self, "rule-aim-lane", count = count), RuleFigure::FullLane)
            }),
            Some(match (options.teams, options.play_on) {
                (true, _) => told(say!(self, "rule-team-wins")),
                (false, true) => told(say!(self, "rule-play-on")),
                (false, false) => told(say!(self, "rule-first-wins")),
            }),
            rules.coins_to_win().map(|coins| {
                shown(say!(self, "rule-coins-win", coins = self.coins(coins)), RuleFigure::Square(Verb::Gain))
            }),
            (options.rounds > 0).then(|| {
                told(if is_ranked_by_coins {
                    say!(self, "rule-rounds-coins", count = options.rounds)
                } else {
                    say!(self, "rule-rounds", count = options.rounds)
                })
            }),
            is_ranked_by_coins.then(|| told(say!(self, "rule-rank-by-coins"))),
            (rules.has_coins() && options.coins_at_start > 0)
                .then(|| told(say!(self, "rule-coins-at-start", coins = self.coins(options.coins_at_start)))),
            (usize::from(options.pieces) < Pieces::MOST)
                .then(|| told(say!(self, "rule-pieces", count = options.pieces))),
            (arms > Board::USUAL_ARMS)
                .then(|| told(say!(self, "rule-arms", count = arms, squares = rules.board().track_length()))),
            (arms > Board::USUAL_ARMS && rules.has_cards()).then(|| told(say!(self, "rule-arms-reach"))),
            Some(told(say!(self, "rule-who-starts"))),
            (head_start > 0).then(|| told(say!(self, "rule-head-start", count = head_start))),
        ]
    }

    fn on_teams(&self, rules: &RuleSet) -> Paragraphs {
        if !rules.options().teams {
            return Vec::new();
        }
        vec![
            Some(shown(say!(self, "rule-teams"), RuleFigure::Teams)),
            Some(if rules.options().partners_capture {
                told(say!(self, "rule-partners-capture"))
            } else {
                told(say!(self, "rule-partners-share"))
            }),
            rules.has_cards().then(|| told(say!(self, "rule-partners-cards"))),
            Some(told(say!(self, "rule-partner-plays-on"))),
        ]
    }

    fn on_moving(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let board = rules.board();
        let faces = self.entry_faces(rules);
        let entering = if options.entry_by_sum {
            say!(self, "rule-enter-by-sum", faces = faces)
        } else if options.dice > 1 {
            say!(self, "rule-enter-two-dice", faces = faces)
        } else {
            say!(self, "rule-enter", faces = faces)
        };
        let jumps_to_goal = |colour| rules.jump(colour, board.gate(colour).into()) == Some(Place::GOAL);
        vec![
            Some(if options.dice > 1 {
                shown(say!(self, "rule-turn-two-dice"), RuleFigure::TwoDice)
            } else {
                shown(say!(self, "rule-turn"), RuleFigure::Move)
            }),
            Some(RuleParagraph {
                text: entering,
                figure: options.entry_faces.iter().max().map(|&face| RuleFigure::Enter(options.home.into(), face)),
            }),
            options.undersides.then(|| told(say!(self, "rule-undersides"))),
            (options.dice > 1).then(|| {
                told(if options.undersides { say!(self, "rule-most-numbers") } else { say!(self, "rule-both-numbers") })
            }),
            (options.tries > 1).then(|| told(say!(self, "rule-tries", count = options.tries))),
            (options.tries > 1 && !board.has_goal()).then(|| told(say!(self, "rule-tries-lane"))),
            options.six_moves_seven.then(|| told(say!(self, "rule-six-moves-seven"))),
            options.capture_before_lane.then(|| told(say!(self, "rule-capture-before-lane"))),
            Some(match (board.has_goal(), options.bounce) {
                (false, _) => told(say!(self, "rule-lane-end")),
                (true, true) => shown(say!(self, "rule-bounce"), RuleFigure::Bounce),
                (true, false) => shown(say!(self, "rule-exact"), RuleFigure::ExactRoll),
            }),
            match (options.lane_passing, board.has_goal()) {
                (false, _) => Some(told(say!(self, "rule-no-lane-passing"))),
                (true, false) => Some(told(say!(self, "rule-lane-passing"))),
                (true, true) => None,
            },
            (options.goal_move > 0).then(|| told(say!(self, "rule-goal-move", steps = options.goal_move))),
            options.new_lap.then(|| told(say!(self, "rule-new-lap"))),
            options.backward_rolls.then(|| shown(say!(self, "rule-backward"), RuleFigure::Backward)),
            (!options.jumps.is_empty()).then(|| shown(say!(self, "rule-jumps"), RuleFigure::Jump)),
            board.colours().iter().any(jumps_to_goal).then(|| told(say!(self, "rule-jump-to-goal"))),
        ]
    }

    /// Squares that do the same are told of once.
    fn on_squares(&self, rules: &RuleSet) -> Paragraphs {
        let squares = rules.options().squares.iter();
        let deeds: BTreeMap<_, _> =
            squares.map(|(_, steps)| (self.steps(Choose::Mine, steps), square_figure(steps))).collect();
        let paragraph =
            |(deed, figure): (String, _)| Some(RuleParagraph { text: say!(self, "rule-square", deed = deed), figure });
        deeds.into_iter().map(paragraph).collect()
    }

    fn on_events(&self, rules: &RuleSet) -> Paragraphs {
        let home = rules.options().home.into();
        let paragraph = |event: &EventRule| {
            let figure = match event.trigger {
                Trigger::Capture | Trigger::Captured => RuleFigure::Capture(home),
                Trigger::Enter => RuleFigure::Enter(home, *rules.options().entry_faces.iter().max()?),
                Trigger::Goal if rules.board().has_goal() => RuleFigure::Goal,
                Trigger::Goal => RuleFigure::FullLane,
                Trigger::Caught => RuleFigure::Square(Verb::Monster),
                _ => square_figure(&event.steps).unwrap_or(RuleFigure::Move),
            };
            let is_on_board = event.colour.is_none_or(|colour| rules.board().colours().contains(colour));
            is_on_board.then(|| shown(self.event_rule_for_whom(event), figure))
        };
        rules.options().events.iter().map(paragraph).collect()
    }

    /// The same as [`Words::event_rule`], after the colour that it is for if it is not for all.
    pub fn event_rule_for_whom(&self, event: &EventRule) -> String {
        let rule = self.event_rule(event);
        match event.colour {
            Some(colour) => say!(self, "rule-for-colour", colour = self.colour(colour), rule = rule),
            None => rule,
        }
    }

    fn on_duties(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let mut duties = vec![
            options.must_clear_start.then(|| shown(say!(self, "rule-must-clear-start"), RuleFigure::MustClearStart)),
            options.must_enter.then(|| shown(say!(self, "rule-must-enter"), RuleFigure::MustEnter)),
            options.must_open_block.then(|| shown(say!(self, "rule-must-open-block"), RuleFigure::MustOpenBlock)),
            options.must_capture.then(|| shown(say!(self, "rule-must-capture"), RuleFigure::MustCapture)),
        ];
        duties.push((duties.iter().flatten().count() > 1).then(|| told(say!(self, "rule-duties-order"))));
        duties
    }

    fn on_meeting(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let has_goal = rules.board().has_goal();
        let has_bedrooms = options.home == Home::Bedrooms;
        vec![
            Some(if has_bedrooms {
                shown(say!(self, "rule-capture-bed"), RuleFigure::Capture(FigureHome::Bed))
            } else {
                shown(say!(self, "rule-capture-yard"), RuleFigure::Capture(FigureHome::Yard))
            }),
            options.capturer_finishes.then(|| told(say!(self, "rule-capturer-finishes"))),
            (options.capture_move > 0).then(|| told(say!(self, "rule-capture-move", steps = options.capture_move))),
            has_bedrooms.then(|| shown(say!(self, "rule-prison"), RuleFigure::Prison)),
            Some(match (options.sharing, has_goal) {
                (false, _) => shown(say!(self, "rule-no-sharing"), RuleFigure::NoSharing),
                (true, true) => shown(say!(self, "rule-sharing"), RuleFigure::Tower),
                (true, false) => shown(say!(self, "rule-sharing-track"), RuleFigure::Tower),
            }),
            options.towers_move.then(|| told(say!(self, "rule-towers-move"))),
            options.sharing.then(|| match options.towers {
                Towers::Safe => shown(say!(self, "rule-towers-safe"), RuleFigure::TowerIsSafe),
                Towers::Repel => shown(say!(self, "rule-towers-repel"), RuleFigure::TowerRepels(options.home.into())),
                Towers::Block => shown(say!(self, "rule-towers-block"), RuleFigure::TowerBlocks),
                Towers::Captured => {
                    shown(say!(self, "rule-towers-captured"), RuleFigure::TowerIsCaptured(options.home.into()))
                }
            }),
            options.blocks_stop_owner.then(|| told(say!(self, "rule-blocks-stop-owner"))),
            (options.blocks_in_lane && has_goal).then(|| told(say!(self, "rule-blocks-in-lane"))),
            (options.blocks_must_part && rules.has_several_moves()).then(|| told(say!(self, "rule-blocks-must-part"))),
            options.own_start_safe.then(|| told(say!(self, "rule-own-start"))),
            (!options.safe_squares.is_empty() && !options.safe_squares_close)
                .then(|| shown(say!(self, "rule-safe-squares"), RuleFigure::SafeSquare)),
            options.safe_squares_close.then(|| told(say!(self, "rule-safe-squares-close"))),
            (!options.globes.is_empty()).then(|| shown(say!(self, "rule-globes"), RuleFigure::Globe)),
            options.two_to_a_square.then(|| told(say!(self, "rule-two-to-a-square"))),
            (options.two_to_a_square && options.entry_captures_last && !options.entry_captures_all)
                .then(|| told(say!(self, "rule-entry-captures-last"))),
            options.entry_captures_all.then(|| told(say!(self, "rule-entry-captures"))),
        ]
    }

    fn on_sixes(&self, rules: &RuleSet) -> Paragraphs {
        let options = rules.options();
        let dice = options.dice;
        let run = match dice {
            1 => say!(self, "run-of-sixes"),
            _ if options.any_double => say!(self, "run-of-doubles"),
            _ => say!(self, "run-of-double-sixes"),
        };
        let third_six = |sends_home| RuleFigure::ThirdSix { is_double: dice > 1, sends_home };
        let six_enters = options.entry_faces.contains(&Face::SIX);
        vec![
            Some(match dice {
                2 if options.any_double => shown(say!(self, "rule-any-double"), RuleFigure::DoubleSix),
                2 if options.bonus_for_either_six => shown(say!(self, "rule-either-six"), RuleFigure::Six),
                2 => shown(say!(self, "rule-double-six"), RuleFigure::DoubleSix),
                _ if rules.has_cards() && options.card_for_six => {
                    shown(say!(self, "rule-six-or-card"), RuleFigure::SixOrCard)
                }
                _ => shown(say!(self, "rule-six"), RuleFigure::Six),
            }),
            (options.bonus_for_either_six && options.any_double).then(|| told(say!(self, "rule-either-six"))),
            (six_enters && !options.bonus_for_entering).then(|| told(say!(self, "rule-no-entry-bonus"))),
            options.bonus_for_capture.then(|| told(say!(self, "rule-capture-bonus"))),
            options.bonus_for_goal.then(|| told(say!(self, "rule-goal-bonus"))),
            match options.third_six {
                ThirdSix::EndsTurn => Some(shown(say!(self, "rule-third-six-ends", third = run), third_six(false))),
                ThirdSix::SendsHome => Some(shown(say!(self, "rule-third-six-punishes", third = run), third_six(true))),
                ThirdSix::SendsLastHome => {
                    Some(shown(say!(self, "rule-third-six-takes-last", third = run), third_six(true)))
                }
                ThirdSix::SendsLeaderHome => {
                    Some(shown(say!(self, "rule-third-six-takes-leader", third = run), third_six(true)))
                }
                ThirdSix::Counts => None,
            },
            (options.third_six != ThirdSix::Counts && options.sixes_carry_over)
                .then(|| told(say!(self, "rule-sixes-carry"))),
        ]
    }

    fn on_cards(&self, rules: &RuleSet) -> Paragraphs {
        if !rules.has_cards() {
            return Vec::new();
        }
        let options = rules.options();
        vec![
            Some(shown(say!(self, "rule-hand", deal = options.deal, limit = options.hand_limit), RuleFigure::Hand)),
            Some(shown(say!(self, "rule-trade", price = options.trade_price), RuleFigure::Trade(options.trade_price))),
            Some(if options.cancelled_card_loses_throw {
                told(say!(self, "rule-one-card-loses"))
            } else {
                told(say!(self, "rule-one-card"))
            }),
            Some(if options.ace_before_move {
                shown(say!(self, "rule-ace-before"), RuleFigure::Nope)
            } else {
                shown(say!(self, "rule-ace-after"), RuleFigure::Nope)
            }),
        ]
    }
}

#[cfg(test)]
mod tests {
    use ludo_rules::{Colour, OptionKind, OptionValue, RuleOption};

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
                OptionKind::Number(range) => {
                    [*range.start(), range.start() + 1, *range.end()].map(OptionValue::Number).into()
                }
                OptionKind::Choice(choices) => choices.iter().copied().map(OptionValue::Choice).collect(),
                OptionKind::Faces => vec![OptionValue::Faces(Face::ALL.into())],
                OptionKind::Squares => vec![OptionValue::Squares(vec![gate])],
                OptionKind::Jumps => vec![OptionValue::Jumps(vec![(gate, start)])],
                OptionKind::Steps => vec![OptionValue::Steps(vec![(gate, vec![Step::new(Verb::ThrowAgain)])])],
                OptionKind::Events => {
                    let event =
                        EventRule { colour: None, trigger: Trigger::Capture, steps: vec![Step::new(Verb::Gain)] };
                    vec![OptionValue::Events(vec![event])]
                }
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
        for base in ["blocks", "extreme", "teams", "parchis", "american", "gold-rush"]
            .map(|name| RuleSet::shipped(name).unwrap())
        {
            for (key, rules) in neighbours(&base) {
                let shows = words.rules_in_force(&rules) != words.rules_in_force(&base);
                unseen.retain(|option| !(shows && option.key() == key));
            }
        }
        assert_eq!(Vec::from_iter(unseen.iter().map(|option| option.key())), [""; 0]);
    }

    #[test]
    fn every_section_has_a_figure_that_is_listed() {
        let words = Words::new(Language::English);
        let shipped = RuleSet::shipped_names().filter_map(RuleSet::shipped);
        let changed = neighbours(&RuleSet::shipped("extreme").unwrap()).into_iter().map(|(_, rules)| rules);
        for rules in shipped.chain(changed) {
            for RuleSection { heading, paragraphs } in words.rules_in_force(&rules) {
                let figures: Vec<_> = paragraphs.iter().filter_map(|paragraph| paragraph.figure).collect();
                assert!(!figures.is_empty(), "{heading} in {}", rules.rules().name);
                assert!(figures.iter().all(|figure| RuleFigure::ALL.contains(figure)), "{figures:?}");
            }
        }
    }

    #[test]
    fn the_figures_follow_the_rules() {
        let shows = |name, figure| {
            let sections = Words::new(Language::English).rules_in_force(&RuleSet::shipped(name).unwrap());
            sections.iter().flat_map(|section| &section.paragraphs).any(|paragraph| paragraph.figure == Some(figure))
        };
        for (figure, with, without) in [
            (RuleFigure::Enter(FigureHome::Yard, Face::new(5).unwrap()), "parchis", "classic"),
            (RuleFigure::Capture(FigureHome::Bed), "extreme", "classic"),
            (RuleFigure::Goal, "classic", "german"),
            (RuleFigure::Square(Verb::Draw), "mischief", "extreme"),
        ] {
            assert!(shows(with, figure) && !shows(without, figure), "{figure:?}");
        }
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
