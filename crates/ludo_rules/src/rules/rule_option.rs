//! One table of all options, so that files, checks and menus need no code for any single one.

use std::fmt;

use super::{OptionChoice, OptionKind, OptionValue, Options};
use crate::{Board, Pieces, Table};

/// What an option is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OptionGroup {
    /// How a game begins and ends.
    Race,
    /// Leaving home.
    Entering,
    /// What earns another roll, and runs of sixes.
    Rolls,
    /// Which ways a piece may go.
    Moving,
    /// Pieces that share a place.
    Towers,
    /// Special squares.
    Squares,
    /// Events, and the coins that their steps give.
    Events,
    /// Hands, trades and answers.
    Cards,
    /// Playing in pairs.
    Teams,
    /// Moves that must be chosen over others.
    Duties,
}

impl OptionGroup {
    /// Every group, in the order of [`RuleOption::ALL`].
    pub const ALL: &[Self] = &[
        Self::Race,
        Self::Teams,
        Self::Entering,
        Self::Rolls,
        Self::Moving,
        Self::Duties,
        Self::Towers,
        Self::Squares,
        Self::Events,
        Self::Cards,
    ];
}

/// Where `options` keep the option with this key.
macro_rules! field {
    ($options:ident.arms) => {
        $options.board.arms
    };
    ($options:ident.$key:ident) => {
        $options.$key
    };
}

/// A row is `Variant: field of Options, OptionGroup, OptionKind;`.
macro_rules! options {
    ($($variant:ident: $field:ident, $group:ident, $kind:ident $(($values:expr))?;)+) => {
        /// One field of [`Options`]. It displays as its key in rule files.
        ///
        /// ```
        /// # use ludo_rules::{OptionValue, Options, RuleOption};
        /// let mut options = Options::default();
        /// assert!(RuleOption::Tries.set(&mut options, OptionValue::Number(3)));
        /// assert_eq!(options.tries, 3);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum RuleOption {
            $(#[doc = concat!("The option `", stringify!($field), "`.")] $variant,)+
        }

        impl RuleOption {
            /// Every option, group by group.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name, in rule files and in [`Options`].
            pub const fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($field),)+
                }
            }

            /// What it is about.
            pub const fn group(self) -> OptionGroup {
                match self {
                    $(Self::$variant => OptionGroup::$group,)+
                }
            }

            /// The values that it takes.
            pub const fn kind(self) -> OptionKind {
                match self {
                    $(Self::$variant => OptionKind::$kind $(($values))?,)+
                }
            }

            fn read_field(self, options: &Options) -> OptionValue {
                match self {
                    $(Self::$variant => OptionValue::$kind(field!(options.$field).to_owned().into()),)+
                }
            }

            fn write_field(self, options: &mut Options, value: OptionValue) -> Option<()> {
                match (self, value) {
                    $((Self::$variant, OptionValue::$kind(value)) => field!(options.$field) = value.try_into().ok()?,)+
                    _ => return None,
                }
                Some(())
            }
        }
    };
}

options! {
    Board: board, Race, Board;
    Arms: arms, Race, Number(Board::ARMS);
    Home: home, Race, Choice(OptionChoice::HOMES);
    Pieces: pieces, Race, Number(1..=Pieces::MOST as u8);
    PiecesOutAtStart: pieces_out_at_start, Race, Number(0..=Pieces::MOST as u8);
    PiecesToFinish: pieces_to_finish, Race, Number(1..=Pieces::MOST as u8);
    PlayOn: play_on, Race, Switch;
    Rounds: rounds, Race, Number(0..=99);
    Teams: teams, Teams, Switch;
    PartnersCapture: partners_capture, Teams, Switch;
    EntryFaces: entry_faces, Entering, Faces;
    Tries: tries, Entering, Number(1..=9);
    EntryCapturesAll: entry_captures_all, Entering, Switch;
    EntryCapturesLast: entry_captures_last, Entering, Switch;
    EntryBySum: entry_by_sum, Entering, Switch;
    Dice: dice, Rolls, Number(1..=2);
    AnyDouble: any_double, Rolls, Switch;
    BonusForEitherSix: bonus_for_either_six, Rolls, Switch;
    Undersides: undersides, Rolls, Switch;
    BonusForEntering: bonus_for_entering, Rolls, Switch;
    BonusForCapture: bonus_for_capture, Rolls, Switch;
    BonusForGoal: bonus_for_goal, Rolls, Switch;
    ThirdSix: third_six, Rolls, Choice(OptionChoice::THIRD_SIXES);
    SixesCarryOver: sixes_carry_over, Rolls, Switch;
    Bounce: bounce, Moving, Switch;
    BackwardRolls: backward_rolls, Moving, Switch;
    NewLap: new_lap, Moving, Switch;
    LanePassing: lane_passing, Moving, Switch;
    SixMovesSeven: six_moves_seven, Moving, Switch;
    CaptureMove: capture_move, Moving, Number(0..=30);
    GoalMove: goal_move, Moving, Number(0..=30);
    CaptureBeforeLane: capture_before_lane, Moving, Switch;
    CapturerFinishes: capturer_finishes, Moving, Switch;
    MustClearStart: must_clear_start, Duties, Switch;
    MustEnter: must_enter, Duties, Switch;
    MustOpenBlock: must_open_block, Duties, Switch;
    MustCapture: must_capture, Duties, Switch;
    Sharing: sharing, Towers, Switch;
    TowersMove: towers_move, Towers, Switch;
    Towers: towers, Towers, Choice(OptionChoice::TOWERS);
    BlocksStopOwner: blocks_stop_owner, Towers, Switch;
    BlocksInLane: blocks_in_lane, Towers, Switch;
    BlocksMustPart: blocks_must_part, Towers, Switch;
    TwoToASquare: two_to_a_square, Squares, Switch;
    OwnStartSafe: own_start_safe, Squares, Switch;
    SafeSquares: safe_squares, Squares, Squares;
    SafeSquaresClose: safe_squares_close, Squares, Switch;
    Globes: globes, Squares, Squares;
    Jumps: jumps, Squares, Jumps;
    Squares: squares, Squares, Steps;
    Events: events, Events, Events;
    CoinsAtStart: coins_at_start, Events, Number(0..=Table::MOST_COINS);
    CoinsToWin: coins_to_win, Events, Number(0..=Table::MOST_COINS);
    RankByCoins: rank_by_coins, Events, Switch;
    Deal: deal, Cards, Number(0..=9);
    HandLimit: hand_limit, Cards, Number(1..=9);
    TradePrice: trade_price, Cards, Number(2..=4);
    AceBeforeMove: ace_before_move, Cards, Switch;
    CancelledCardLosesThrow: cancelled_card_loses_throw, Cards, Switch;
    CardForSix: card_for_six, Cards, Switch;
}

impl RuleOption {
    /// The option with this key.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|option| option.key() == key)
    }

    /// Its value in `options`. Lists are sorted, so that values which mean the same are equal.
    pub fn get(self, options: &Options) -> OptionValue {
        match self.read_field(options) {
            OptionValue::Board(board) => OptionValue::Board(board.with_usual_arms()),
            value => value.sorted(),
        }
    }

    /// Sets it, and tells whether `value` was of its kind. Ranges are for [`RuleSet::new`](super::RuleSet::new) to check.
    pub fn set(self, options: &mut Options, value: OptionValue) -> bool {
        match (self, value) {
            (Self::Board, OptionValue::Board(board)) => options.set_board(board),
            (Self::Arms, OptionValue::Number(arms)) if Board::ARMS.contains(&arms) => options.set_arms(arms),
            (Self::Arms, _) => return false,
            (_, value) => return self.write_field(options, value.sorted()).is_some(),
        }
        true
    }
}

impl fmt::Display for RuleOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}
