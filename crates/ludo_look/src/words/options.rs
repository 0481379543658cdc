//! What the options of a rule set are called.

use ludo_rules::{Board, Home, OptionChoice, OptionGroup, Parameter, ParameterKind, RuleOption, ThirdSix, Towers};

use super::Words;
use crate::say;

impl Words {
    /// The heading over a group of options.
    pub fn option_group(&self, group: OptionGroup) -> String {
        match group {
            OptionGroup::Race => say!(self, "group-race"),
            OptionGroup::Teams => say!(self, "group-teams"),
            OptionGroup::Entering => say!(self, "group-entering"),
            OptionGroup::Rolls => say!(self, "group-rolls"),
            OptionGroup::Moving => say!(self, "group-moving"),
            OptionGroup::Duties => say!(self, "group-duties"),
            OptionGroup::Towers => say!(self, "group-towers"),
            OptionGroup::Squares => say!(self, "group-squares"),
            OptionGroup::Events => say!(self, "group-events"),
            OptionGroup::Cards => say!(self, "group-cards"),
        }
    }

    /// An option's title, and a line about it.
    pub fn option(&self, option: RuleOption) -> (String, String) {
        match option {
            RuleOption::Board => (say!(self, "option-board"), say!(self, "option-board-about")),
            RuleOption::Arms => (say!(self, "option-arms"), say!(self, "option-arms-about")),
            RuleOption::Pieces => (say!(self, "option-pieces"), say!(self, "option-pieces-about")),
            RuleOption::EntryCapturesLast => {
                (say!(self, "option-entry_captures_last"), say!(self, "option-entry_captures_last-about"))
            }
            RuleOption::EntryBySum => (say!(self, "option-entry_by_sum"), say!(self, "option-entry_by_sum-about")),
            RuleOption::AnyDouble => (say!(self, "option-any_double"), say!(self, "option-any_double-about")),
            RuleOption::BonusForEitherSix => {
                (say!(self, "option-bonus_for_either_six"), say!(self, "option-bonus_for_either_six-about"))
            }
            RuleOption::Undersides => (say!(self, "option-undersides"), say!(self, "option-undersides-about")),
            RuleOption::LanePassing => (say!(self, "option-lane_passing"), say!(self, "option-lane_passing-about")),
            RuleOption::BlocksMustPart => {
                (say!(self, "option-blocks_must_part"), say!(self, "option-blocks_must_part-about"))
            }
            RuleOption::SafeSquaresClose => {
                (say!(self, "option-safe_squares_close"), say!(self, "option-safe_squares_close-about"))
            }
            RuleOption::Home => (say!(self, "option-home"), say!(self, "option-home-about")),
            RuleOption::PiecesOutAtStart => {
                (say!(self, "option-pieces_out_at_start"), say!(self, "option-pieces_out_at_start-about"))
            }
            RuleOption::PiecesToFinish => {
                (say!(self, "option-pieces_to_finish"), say!(self, "option-pieces_to_finish-about"))
            }
            RuleOption::PlayOn => (say!(self, "option-play_on"), say!(self, "option-play_on-about")),
            RuleOption::Teams => (say!(self, "option-teams"), say!(self, "option-teams-about")),
            RuleOption::PartnersCapture => {
                (say!(self, "option-partners_capture"), say!(self, "option-partners_capture-about"))
            }
            RuleOption::EntryFaces => (say!(self, "option-entry_faces"), say!(self, "option-entry_faces-about")),
            RuleOption::Tries => (say!(self, "option-tries"), say!(self, "option-tries-about")),
            RuleOption::EntryCapturesAll => {
                (say!(self, "option-entry_captures_all"), say!(self, "option-entry_captures_all-about"))
            }
            RuleOption::Dice => (say!(self, "option-dice"), say!(self, "option-dice-about")),
            RuleOption::BonusForEntering => {
                (say!(self, "option-bonus_for_entering"), say!(self, "option-bonus_for_entering-about"))
            }
            RuleOption::BonusForCapture => {
                (say!(self, "option-bonus_for_capture"), say!(self, "option-bonus_for_capture-about"))
            }
            RuleOption::BonusForGoal => {
                (say!(self, "option-bonus_for_goal"), say!(self, "option-bonus_for_goal-about"))
            }
            RuleOption::ThirdSix => (say!(self, "option-third_six"), say!(self, "option-third_six-about")),
            RuleOption::SixesCarryOver => {
                (say!(self, "option-sixes_carry_over"), say!(self, "option-sixes_carry_over-about"))
            }
            RuleOption::Bounce => (say!(self, "option-bounce"), say!(self, "option-bounce-about")),
            RuleOption::BackwardRolls => {
                (say!(self, "option-backward_rolls"), say!(self, "option-backward_rolls-about"))
            }
            RuleOption::NewLap => (say!(self, "option-new_lap"), say!(self, "option-new_lap-about")),
            RuleOption::SixMovesSeven => {
                (say!(self, "option-six_moves_seven"), say!(self, "option-six_moves_seven-about"))
            }
            RuleOption::CaptureMove => (say!(self, "option-capture_move"), say!(self, "option-capture_move-about")),
            RuleOption::GoalMove => (say!(self, "option-goal_move"), say!(self, "option-goal_move-about")),
            RuleOption::CaptureBeforeLane => {
                (say!(self, "option-capture_before_lane"), say!(self, "option-capture_before_lane-about"))
            }
            RuleOption::CapturerFinishes => {
                (say!(self, "option-capturer_finishes"), say!(self, "option-capturer_finishes-about"))
            }
            RuleOption::MustClearStart => {
                (say!(self, "option-must_clear_start"), say!(self, "option-must_clear_start-about"))
            }
            RuleOption::MustEnter => (say!(self, "option-must_enter"), say!(self, "option-must_enter-about")),
            RuleOption::MustOpenBlock => {
                (say!(self, "option-must_open_block"), say!(self, "option-must_open_block-about"))
            }
            RuleOption::MustCapture => (say!(self, "option-must_capture"), say!(self, "option-must_capture-about")),
            RuleOption::Sharing => (say!(self, "option-sharing"), say!(self, "option-sharing-about")),
            RuleOption::TowersMove => (say!(self, "option-towers_move"), say!(self, "option-towers_move-about")),
            RuleOption::Towers => (say!(self, "option-towers"), say!(self, "option-towers-about")),
            RuleOption::BlocksStopOwner => {
                (say!(self, "option-blocks_stop_owner"), say!(self, "option-blocks_stop_owner-about"))
            }
            RuleOption::BlocksInLane => {
                (say!(self, "option-blocks_in_lane"), say!(self, "option-blocks_in_lane-about"))
            }
            RuleOption::TwoToASquare => {
                (say!(self, "option-two_to_a_square"), say!(self, "option-two_to_a_square-about"))
            }
            RuleOption::OwnStartSafe => {
                (say!(self, "option-own_start_safe"), say!(self, "option-own_start_safe-about"))
            }
            RuleOption::SafeSquares => (say!(self, "option-safe_squares"), say!(self, "option-safe_squares-about")),
            RuleOption::Globes => (say!(self, "option-globes"), say!(self, "option-globes-about")),
            RuleOption::Jumps => (say!(self, "option-jumps"), say!(self, "option-jumps-about")),
            RuleOption::Squares => (say!(self, "option-squares"), say!(self, "option-squares-about")),
            RuleOption::Rounds => (say!(self, "option-rounds"), say!(self, "option-rounds-about")),
            RuleOption::Events => (say!(self, "option-events"), say!(self, "option-events-about")),
            RuleOption::CoinsAtStart => {
                (say!(self, "option-coins_at_start"), say!(self, "option-coins_at_start-about"))
            }
            RuleOption::CoinsToWin => (say!(self, "option-coins_to_win"), say!(self, "option-coins_to_win-about")),
            RuleOption::RankByCoins => (say!(self, "option-rank_by_coins"), say!(self, "option-rank_by_coins-about")),
            RuleOption::Deal => (say!(self, "option-deal"), say!(self, "option-deal-about")),
            RuleOption::HandLimit => (say!(self, "option-hand_limit"), say!(self, "option-hand_limit-about")),
            RuleOption::TradePrice => (say!(self, "option-trade_price"), say!(self, "option-trade_price-about")),
            RuleOption::AceBeforeMove => {
                (say!(self, "option-ace_before_move"), say!(self, "option-ace_before_move-about"))
            }
            RuleOption::CardForSix => (say!(self, "option-card_for_six"), say!(self, "option-card_for_six-about")),
            RuleOption::CancelledCardLosesThrow => {
                (say!(self, "option-cancelled_card_loses_throw"), say!(self, "option-cancelled_card_loses_throw-about"))
            }
        }
    }

    /// One of the values that an option offers.
    pub fn option_choice(&self, choice: OptionChoice) -> String {
        match choice {
            OptionChoice::Home(Home::Yard) => say!(self, "option-home-Yard"),
            OptionChoice::Home(Home::Bedrooms) => say!(self, "option-home-Bedrooms"),
            OptionChoice::ThirdSix(ThirdSix::Counts) => say!(self, "option-third_six-Counts"),
            OptionChoice::ThirdSix(ThirdSix::EndsTurn) => say!(self, "option-third_six-EndsTurn"),
            OptionChoice::ThirdSix(ThirdSix::SendsHome) => say!(self, "option-third_six-SendsHome"),
            OptionChoice::ThirdSix(ThirdSix::SendsLastHome) => say!(self, "option-third_six-SendsLastHome"),
            OptionChoice::ThirdSix(ThirdSix::SendsLeaderHome) => say!(self, "option-third_six-SendsLeaderHome"),
            OptionChoice::Towers(Towers::Captured) => say!(self, "option-towers-Captured"),
            OptionChoice::Towers(Towers::Safe) => say!(self, "option-towers-Safe"),
            OptionChoice::Towers(Towers::Repel) => say!(self, "option-towers-Repel"),
            OptionChoice::Towers(Towers::Block) => say!(self, "option-towers-Block"),
        }
    }

    /// A board's name.
    pub fn board(&self, board: Board) -> String {
        match board.with_usual_arms() {
            Board::CLASSIC => say!(self, "board-classic"),
            Board::GERMAN => say!(self, "board-german"),
            Board::SPANISH => say!(self, "board-spanish"),
            _ => say!(self, "board-measures"),
        }
    }

    /// What the number on a card means.
    pub fn parameter(&self, parameter: &Parameter) -> String {
        match parameter.kind {
            ParameterKind::Factor => say!(self, "parameter-factor"),
            ParameterKind::Reach => say!(self, "parameter-reach"),
            ParameterKind::Face => say!(self, "parameter-face"),
            ParameterKind::Turns => say!(self, "parameter-turns"),
            ParameterKind::Limit => say!(self, "parameter-limit"),
            ParameterKind::Distance => say!(self, "parameter-distance"),
        }
    }
}
