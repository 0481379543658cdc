//! One table of all options, so that files, checks and menus need no code for any single one.

use std::{fmt, ops::RangeInclusive};

use super::{Home, Options, Step, ThirdSix, Towers, recipe::listed};
use crate::{Board, Face, Square};

/// The description of one field of [`Options`].
///
/// ```
/// # use ludo_rules::{OptionSpec, OptionValue, Options};
/// let mut options = Options::default();
/// let tries = OptionSpec::find("tries").unwrap();
/// assert!(tries.set(&mut options, OptionValue::Number(3)));
/// assert_eq!(options.tries, 3);
/// ```
#[derive(Debug)]
pub struct OptionSpec {
    /// Its name, in rule files and in [`Options`].
    pub key: &'static str,
    /// What it is about.
    pub group: OptionGroup,
    /// The values that it takes.
    pub kind: OptionKind,
    get: fn(&Options) -> OptionValue,
    set: fn(&mut Options, OptionValue) -> Option<()>,
}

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
    /// Hands, trades and answers.
    Cards,
    /// Playing two against two.
    Teams,
    /// Moves that must be chosen over others.
    Duties,
}

impl OptionGroup {
    /// Every group, in the order of [`OptionSpec::ALL`].
    pub const ALL: &[Self] = &[
        Self::Race,
        Self::Teams,
        Self::Entering,
        Self::Rolls,
        Self::Moving,
        Self::Duties,
        Self::Towers,
        Self::Squares,
        Self::Cards,
    ];
}

/// The values that an option takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// On or off.
    Switch,
    /// A number in this range.
    Number(RangeInclusive<u8>),
    /// One of these words.
    Choice(&'static [&'static str]),
    /// One or more faces of the die.
    Faces,
    /// Any squares of the track.
    Squares,
    /// Any jumps from one square to another.
    Jumps,
    /// A shipped board, or one's own measures.
    Board,
    /// Squares, each with its steps.
    Steps,
}

/// An option's value, with one variant for each [`OptionKind`]. It displays as a rule file writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    /// On or off.
    Switch(bool),
    /// A number.
    Number(u8),
    /// A word.
    Choice(&'static str),
    /// Faces of the die.
    Faces(Vec<Face>),
    /// Squares of the track.
    Squares(Vec<Square>),
    /// Jumps, each from one square to another.
    Jumps(Vec<(Square, Square)>),
    /// A board.
    Board(Board),
    /// Squares, each with its steps.
    Steps(Vec<(Square, Vec<Step>)>),
}

/// A row of the table.
macro_rules! option {
    ($group:ident, $field:ident, Choice($type:ident: $($word:ident),+)) => {
        OptionSpec {
            key: stringify!($field),
            group: OptionGroup::$group,
            kind: OptionKind::Choice(&[$(stringify!($word)),+]),
            get: |options| OptionValue::Choice(match options.$field { $($type::$word => stringify!($word)),+ }),
            set: |options, value| {
                options.$field = match value {
                    $(OptionValue::Choice(stringify!($word)) => $type::$word,)+
                    _ => return None,
                };
                Some(())
            },
        }
    };
    ($group:ident, $field:ident, $kind:ident $(($range:expr))?) => {
        OptionSpec {
            key: stringify!($field),
            group: OptionGroup::$group,
            kind: OptionKind::$kind $(($range))?,
            get: |options| OptionValue::$kind(options.$field.to_owned()),
            set: |options, value| {
                let OptionValue::$kind(value) = value else { return None };
                options.$field = value;
                Some(())
            },
        }
    };
}

impl OptionSpec {
    /// Every option, group by group.
    pub const ALL: &[Self] = &[
        Self {
            key: "board",
            group: OptionGroup::Race,
            kind: OptionKind::Board,
            get: |options| OptionValue::Board(options.board),
            set: |options, value| {
                let OptionValue::Board(board) = value else { return None };
                options.set_board(board);
                Some(())
            },
        },
        option!(Race, home, Choice(Home: Yard, Bedrooms)),
        option!(Race, pieces_out_at_start, Number(0..=4)),
        option!(Race, pieces_to_finish, Number(1..=4)),
        option!(Race, play_on, Switch),
        option!(Teams, teams, Switch),
        option!(Teams, partners_capture, Switch),
        option!(Entering, entry_faces, Faces),
        option!(Entering, tries, Number(1..=9)),
        option!(Entering, entry_captures_all, Switch),
        option!(Rolls, dice, Number(1..=2)),
        option!(Rolls, bonus_for_entering, Switch),
        option!(Rolls, bonus_for_capture, Switch),
        option!(Rolls, bonus_for_goal, Switch),
        option!(Rolls, third_six, Choice(ThirdSix: Counts, EndsTurn, SendsHome, SendsLastHome)),
        option!(Rolls, sixes_carry_over, Switch),
        option!(Moving, bounce, Switch),
        option!(Moving, backward_rolls, Switch),
        option!(Moving, new_lap, Switch),
        option!(Moving, six_moves_seven, Switch),
        option!(Moving, capture_move, Number(0..=30)),
        option!(Moving, goal_move, Number(0..=30)),
        option!(Moving, capture_before_lane, Switch),
        option!(Moving, capturer_finishes, Switch),
        option!(Duties, must_clear_start, Switch),
        option!(Duties, must_enter, Switch),
        option!(Duties, must_open_block, Switch),
        option!(Duties, must_capture, Switch),
        option!(Towers, sharing, Switch),
        option!(Towers, towers_move, Switch),
        option!(Towers, towers, Choice(Towers: Captured, Safe, Repel, Block)),
        option!(Towers, blocks_stop_owner, Switch),
        option!(Towers, blocks_in_lane, Switch),
        option!(Squares, two_to_a_square, Switch),
        option!(Squares, own_start_safe, Switch),
        option!(Squares, safe_squares, Squares),
        option!(Squares, globes, Squares),
        option!(Squares, jumps, Jumps),
        option!(Squares, squares, Steps),
        option!(Cards, deal, Number(0..=9)),
        option!(Cards, hand_limit, Number(1..=9)),
        option!(Cards, trade_price, Number(2..=4)),
        option!(Cards, ace_before_move, Switch),
        option!(Cards, cancelled_card_loses_throw, Switch),
    ];

    /// The option with this key.
    pub fn find(key: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|spec| spec.key == key)
    }

    /// Its value in `options`. Lists are sorted, so that values which mean the same are equal.
    pub fn get(&self, options: &Options) -> OptionValue {
        (self.get)(options).sorted()
    }

    /// Sets it, and tells whether `value` was of its kind. Ranges are for [`RuleSet::new`](super::RuleSet::new) to check.
    pub fn set(&self, options: &mut Options, value: OptionValue) -> bool {
        (self.set)(options, value.sorted()).is_some()
    }
}

impl OptionValue {
    fn sorted(mut self) -> Self {
        match &mut self {
            Self::Faces(faces) => faces.sort_unstable(),
            Self::Squares(squares) => squares.sort_unstable(),
            Self::Jumps(jumps) => jumps.sort_unstable(),
            Self::Steps(squares) => squares.sort_by_key(|&(square, _)| square),
            Self::Switch(_) | Self::Number(_) | Self::Choice(_) | Self::Board(_) => {}
        }
        self
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<_> = match self {
            Self::Switch(on) => return on.fmt(f),
            Self::Number(number) => return number.fmt(f),
            Self::Choice(word) => return word.fmt(f),
            Self::Board(board) => return board.fmt(f),
            Self::Steps(squares) => {
                let entries: Vec<_> =
                    squares.iter().map(|(square, steps)| format!("{square}: {}", listed(steps))).collect();
                return write!(f, "{{{}}}", entries.join(", "));
            }
            Self::Faces(faces) => faces.iter().map(Face::to_string).collect(),
            Self::Squares(squares) => squares.iter().map(Square::to_string).collect(),
            Self::Jumps(jumps) => jumps.iter().map(|(from, to)| format!("({from}, {to})")).collect(),
        };
        write!(f, "[{}]", items.join(", "))
    }
}
