//! Rule sets in a player's words.

use ludo_rules::{Card, Problem, RuleOption, RuleSet, Rules, StepsError};

use super::{Words, plain};
use crate::say;

impl Words {
    /// A rule set's name. A shipped set's is translated.
    pub fn rules_name(&self, name: &str) -> String {
        let shipped = shipped_id(name, |rules| &rules.name).and_then(|id| self.shipped_set(id));
        shipped.map_or_else(|| plain(name, 40), |(name, _)| name)
    }

    /// The name of `rules`, in this language if they have it in that.
    pub fn title_of(&self, rules: &Rules) -> String {
        self.rules_name(rules.names.of(&rules.name, self.language.code()))
    }

    /// The line about a rule set. A shipped set's is translated.
    pub fn rules_about(&self, rules: &Rules) -> String {
        let about = rules.abouts.of(&rules.about, self.language.code());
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
            "german" => (say!(self, "set-german"), say!(self, "set-german-about")),
            "parchis" => (say!(self, "set-parchis"), say!(self, "set-parchis-about")),
            "american" => (say!(self, "set-american"), say!(self, "set-american-about")),
            "two-dice" => (say!(self, "set-two-dice"), say!(self, "set-two-dice-about")),
            "teams" => (say!(self, "set-teams"), say!(self, "set-teams-about")),
            "mischief" => (say!(self, "set-mischief"), say!(self, "set-mischief-about")),
            "gold-rush" => (say!(self, "set-gold-rush"), say!(self, "set-gold-rush-about")),
            _ => return None,
        })
    }

    /// What is wrong with a rule set.
    pub fn problem(&self, problem: &Problem) -> String {
        let title = |option| self.option(option).0;
        match *problem {
            Problem::NoEntryFace => say!(self, "problem-no-entry-face"),
            Problem::CrowdedStart { .. } => say!(self, "problem-crowded-start"),
            Problem::SafeGlobe(square) => say!(self, "problem-safe-globe", square = square.to_string()),
            Problem::JumpInPlace(square) | Problem::ForkedJump(square) => {
                say!(self, "problem-jump", square = square.to_string())
            }
            Problem::Stranded { square, .. } => say!(self, "problem-stranded", square = square.to_string()),
            Problem::DealOverHandLimit { .. } => say!(self, "problem-deal-over-limit"),
            Problem::DeckTooSmall { deal, players, deck } => {
                say!(self, "problem-deck-too-small", needed = deal * players, deck = deck)
            }
            Problem::TeamsNeedEvenArms => say!(self, "problem-teams-even"),
            Problem::Uneven { option, .. } => say!(self, "problem-uneven", option = title(option)),
            Problem::CrossoverWithoutBedrooms { .. } => say!(self, "problem-crossover"),
            Problem::TooManyKinds { .. } => say!(self, "problem-too-many-kinds", most = Card::MAX_KINDS),
            Problem::NeedsGoal { option } => say!(self, "problem-needs-goal", option = title(option)),
            Problem::NotWithCards { option: RuleOption::Board } => say!(self, "problem-cards-board"),
            Problem::NotWithCards { option: RuleOption::Dice } => say!(self, "problem-cards-dice"),
            Problem::NotWithCards { option } => say!(self, "problem-not-with-cards", option = title(option)),
            Problem::BedroomsNeedClassicBoard => say!(self, "problem-bedrooms"),
            Problem::OffBoard { square, .. } => say!(self, "problem-off-board", square = square.to_string()),
            Problem::OverfullStart { pieces } => say!(self, "problem-overfull-start", pieces = pieces),
            Problem::NoCapturePossible => say!(self, "problem-no-capture"),
            Problem::SquaresNeedOneMove => say!(self, "problem-squares"),
            Problem::ListedTwice { option: RuleOption::Events | RuleOption::Squares, .. } => {
                say!(self, "problem-twice")
            }
            Problem::WonAtStart => say!(self, "problem-won-at-start"),
            Problem::TooManyChoices { .. } => say!(self, "problem-too-many-choices"),
            Problem::CardSteps { error, .. }
            | Problem::SquareSteps { error, .. }
            | Problem::EventSteps { error, .. } => match error {
                StepsError::NothingFollows(verb) => say!(self, "problem-nothing-follows", verb = self.verb(verb)),
                StepsError::LeavesTwice => say!(self, "problem-leaves-twice"),
                StepsError::NotOwnTurn => say!(self, "problem-not-own-turn"),
                StepsError::NeedsOneMove(_) => say!(self, "problem-needs-one-move"),
                StepsError::NoDeck(_) => say!(self, "problem-no-deck"),
                StepsError::NoPrison => say!(self, "problem-no-prison"),
                StepsError::NoGoal(step) => say!(self, "problem-step-no-goal", verb = self.verb(step.verb)),
                StepsError::NoSquare(_) => say!(self, "problem-step-no-square"),
                StepsError::NeedsEvent(step, event) => {
                    say!(self, "problem-needs-event", verb = self.verb(step.verb), event = self.trigger(event))
                }
                StepsError::Count => say!(self, "problem-no-steps"),
                StepsError::Malformed(_)
                | StepsError::NotChosen(_)
                | StepsError::NotOnSquare(_)
                | StepsError::NotInEvent(_)
                | StepsError::Choice(_)
                | StepsError::Trigger(_)
                | StepsError::Mismatch => {
                    say!(self, "problem-not-chosen")
                }
            },
            // Only a hand-written file can have the other problems, and faults in files are told in English.
            _ => problem.to_string(),
        }
    }
}

/// The shipped set whose `field` is `text`.
fn shipped_id(text: &str, field: impl Fn(&Rules) -> &String) -> Option<&'static str> {
    RuleSet::all_shipped().iter().find(|(_, set)| field(set.rules()) == text).map(|&(id, _)| id)
}

#[cfg(test)]
mod tests {
    use ludo_rules::{Board, Colour};

    use super::*;
    use crate::Language;

    #[test]
    fn what_a_menu_can_get_wrong_is_told_in_the_players_language() {
        let square = Board::SPANISH.gate(Colour::Red);
        let problems = [
            Problem::NeedsGoal { option: RuleOption::Bounce },
            Problem::NotWithCards { option: RuleOption::Board },
            Problem::NotWithCards { option: RuleOption::Dice },
            Problem::NotWithCards { option: RuleOption::GoalMove },
            Problem::BedroomsNeedClassicBoard,
            Problem::OffBoard { option: RuleOption::Globes, square },
            Problem::OverfullStart { pieces: 3 },
            Problem::NoCapturePossible,
            Problem::TooManyKinds { kinds: 99 },
        ];
        let [english, turkish] = [Language::English, Language::Turkish].map(Words::new);
        for problem in problems {
            assert_ne!(english.problem(&problem), turkish.problem(&problem));
            assert!(!english.problem(&problem).contains(['_', '`']), "{problem}");
        }
    }
}
