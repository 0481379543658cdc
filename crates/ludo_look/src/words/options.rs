//! What the options of a rule set are called. One that has no words yet goes by its key, and fails a test.

use ludo_rules::{Board, OptionGroup, OptionSpec, Parameter};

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
            OptionGroup::Cards => say!(self, "group-cards"),
        }
    }

    /// An option's title, and a line about it.
    pub fn option(&self, spec: &OptionSpec) -> (String, String) {
        match spec.key {
            "board" => (say!(self, "option-board"), say!(self, "option-board-about")),
            "home" => (say!(self, "option-home"), say!(self, "option-home-about")),
            "pieces_out_at_start" => {
                (say!(self, "option-pieces_out_at_start"), say!(self, "option-pieces_out_at_start-about"))
            }
            "pieces_to_finish" => (say!(self, "option-pieces_to_finish"), say!(self, "option-pieces_to_finish-about")),
            "play_on" => (say!(self, "option-play_on"), say!(self, "option-play_on-about")),
            "teams" => (say!(self, "option-teams"), say!(self, "option-teams-about")),
            "partners_capture" => (say!(self, "option-partners_capture"), say!(self, "option-partners_capture-about")),
            "entry_faces" => (say!(self, "option-entry_faces"), say!(self, "option-entry_faces-about")),
            "tries" => (say!(self, "option-tries"), say!(self, "option-tries-about")),
            "entry_captures_all" => {
                (say!(self, "option-entry_captures_all"), say!(self, "option-entry_captures_all-about"))
            }
            "dice" => (say!(self, "option-dice"), say!(self, "option-dice-about")),
            "bonus_for_entering" => {
                (say!(self, "option-bonus_for_entering"), say!(self, "option-bonus_for_entering-about"))
            }
            "bonus_for_capture" => {
                (say!(self, "option-bonus_for_capture"), say!(self, "option-bonus_for_capture-about"))
            }
            "bonus_for_goal" => (say!(self, "option-bonus_for_goal"), say!(self, "option-bonus_for_goal-about")),
            "third_six" => (say!(self, "option-third_six"), say!(self, "option-third_six-about")),
            "sixes_carry_over" => (say!(self, "option-sixes_carry_over"), say!(self, "option-sixes_carry_over-about")),
            "bounce" => (say!(self, "option-bounce"), say!(self, "option-bounce-about")),
            "backward_rolls" => (say!(self, "option-backward_rolls"), say!(self, "option-backward_rolls-about")),
            "new_lap" => (say!(self, "option-new_lap"), say!(self, "option-new_lap-about")),
            "six_moves_seven" => (say!(self, "option-six_moves_seven"), say!(self, "option-six_moves_seven-about")),
            "capture_move" => (say!(self, "option-capture_move"), say!(self, "option-capture_move-about")),
            "goal_move" => (say!(self, "option-goal_move"), say!(self, "option-goal_move-about")),
            "capture_before_lane" => {
                (say!(self, "option-capture_before_lane"), say!(self, "option-capture_before_lane-about"))
            }
            "capturer_finishes" => {
                (say!(self, "option-capturer_finishes"), say!(self, "option-capturer_finishes-about"))
            }
            "must_clear_start" => (say!(self, "option-must_clear_start"), say!(self, "option-must_clear_start-about")),
            "must_enter" => (say!(self, "option-must_enter"), say!(self, "option-must_enter-about")),
            "must_open_block" => (say!(self, "option-must_open_block"), say!(self, "option-must_open_block-about")),
            "must_capture" => (say!(self, "option-must_capture"), say!(self, "option-must_capture-about")),
            "sharing" => (say!(self, "option-sharing"), say!(self, "option-sharing-about")),
            "towers_move" => (say!(self, "option-towers_move"), say!(self, "option-towers_move-about")),
            "towers" => (say!(self, "option-towers"), say!(self, "option-towers-about")),
            "blocks_stop_owner" => {
                (say!(self, "option-blocks_stop_owner"), say!(self, "option-blocks_stop_owner-about"))
            }
            "blocks_in_lane" => (say!(self, "option-blocks_in_lane"), say!(self, "option-blocks_in_lane-about")),
            "two_to_a_square" => (say!(self, "option-two_to_a_square"), say!(self, "option-two_to_a_square-about")),
            "own_start_safe" => (say!(self, "option-own_start_safe"), say!(self, "option-own_start_safe-about")),
            "safe_squares" => (say!(self, "option-safe_squares"), say!(self, "option-safe_squares-about")),
            "globes" => (say!(self, "option-globes"), say!(self, "option-globes-about")),
            "jumps" => (say!(self, "option-jumps"), say!(self, "option-jumps-about")),
            "squares" => (say!(self, "option-squares"), say!(self, "option-squares-about")),
            "deal" => (say!(self, "option-deal"), say!(self, "option-deal-about")),
            "hand_limit" => (say!(self, "option-hand_limit"), say!(self, "option-hand_limit-about")),
            "trade_price" => (say!(self, "option-trade_price"), say!(self, "option-trade_price-about")),
            "ace_before_move" => (say!(self, "option-ace_before_move"), say!(self, "option-ace_before_move-about")),
            "cancelled_card_loses_throw" => {
                (say!(self, "option-cancelled_card_loses_throw"), say!(self, "option-cancelled_card_loses_throw-about"))
            }
            key => (key.into(), String::new()),
        }
    }

    /// One of the values that an option offers.
    pub fn option_choice(&self, spec: &OptionSpec, choice: &str) -> String {
        match (spec.key, choice) {
            ("home", "Yard") => say!(self, "option-home-Yard"),
            ("home", "Bedrooms") => say!(self, "option-home-Bedrooms"),
            ("third_six", "Counts") => say!(self, "option-third_six-Counts"),
            ("third_six", "EndsTurn") => say!(self, "option-third_six-EndsTurn"),
            ("third_six", "SendsHome") => say!(self, "option-third_six-SendsHome"),
            ("third_six", "SendsLastHome") => say!(self, "option-third_six-SendsLastHome"),
            ("towers", "Captured") => say!(self, "option-towers-Captured"),
            ("towers", "Safe") => say!(self, "option-towers-Safe"),
            ("towers", "Repel") => say!(self, "option-towers-Repel"),
            ("towers", "Block") => say!(self, "option-towers-Block"),
            (key, _) => format!("{key}: {choice}"),
        }
    }

    /// A board's name.
    pub fn board(&self, board: Board) -> String {
        match board {
            Board::CLASSIC => say!(self, "board-classic"),
            Board::GERMAN => say!(self, "board-german"),
            Board::SPANISH => say!(self, "board-spanish"),
            _ => say!(self, "board-measures"),
        }
    }

    /// What the number on a card means.
    pub fn parameter(&self, parameter: &Parameter) -> String {
        match parameter.key {
            "factor" => say!(self, "parameter-factor"),
            "reach" => say!(self, "parameter-reach"),
            "face" => say!(self, "parameter-face"),
            "turns" => say!(self, "parameter-turns"),
            "limit" => say!(self, "parameter-limit"),
            "distance" => say!(self, "parameter-distance"),
            key => key.into(),
        }
    }
}
