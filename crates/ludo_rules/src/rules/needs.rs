//! What each option needs of the others.

use super::{OptionGroup, Options, Problem, RuleOption, Rules, ThirdSix, Towers};
use crate::Board;

/// What an option needs in order to have any effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Cards,
    Sharing,
    Blocks,
    Teams,
    NoTeams,
    LimitOnSixes,
    TwoDice,
    SeveralMoves,
    FullSquares,
    SafeSquares,
    Coins,
}

impl Need {
    /// Why the option has no effect, and what to write in a rule file to give it one.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Cards => ("there are no cards", "write `base: \"extreme\"`, or list some `cards`"),
            Self::Sharing => ("is a rule for towers, but pieces may not share a square", "set `sharing: true`"),
            Self::Blocks => ("is a rule for blocks, but there are none", "set `sharing: true` and `towers: Block`"),
            Self::Teams => ("is a rule for partners, but there are no teams", "set `teams: true`"),
            Self::NoTeams => ("a game in teams ends with the first team to finish", "take this option out"),
            Self::TwoDice => ("is a rule for two dice, but there is one", "set `dice: 2`"),
            Self::SeveralMoves => ("a roll is one move", "set `dice: 2`, or take this option out"),
            Self::FullSquares => {
                ("no start square is ever full", "set `two_to_a_square: true` and `entry_captures_all: false`")
            }
            Self::SafeSquares => ("no square is safe", "list some `safe_squares`, or take this option out"),
            Self::Coins => ("no step handles coins", "give some, as in `events: {Capture: [Gain(1)]}`"),
            Self::LimitOnSixes => {
                ("a third 6 counts like any other", "set `third_six: EndsTurn`, or take this option out")
            }
        }
    }
}

impl RuleOption {
    /// Whether the rest of `rules` leave this option without effect, whatever its value.
    pub fn is_moot(self, rules: &Rules) -> bool {
        self.unmet_need(rules).is_some()
    }

    /// Whether a menu should offer it: it has an effect, and the board and the deck allow it. One that is
    /// set though they do not is offered, so that it can be taken back.
    pub fn is_worth_offering(self, rules: &Rules) -> bool {
        !self.is_moot(rules) && (self.conflict(rules).is_none() || self.is_set(&rules.options))
    }

    pub(super) fn unmet_need(self, rules: &Rules) -> Option<Need> {
        let options = &rules.options;
        let has_blocks = options.sharing && options.towers == Towers::Block;
        let (need, is_met) = match self {
            _ if self.group() == OptionGroup::Cards => (Need::Cards, rules.deck_size() > 0),
            Self::Towers | Self::TowersMove => (Need::Sharing, options.sharing),
            Self::BlocksMustPart if has_blocks => (Need::SeveralMoves, options.has_several_moves()),
            Self::BlocksStopOwner | Self::BlocksInLane | Self::MustOpenBlock | Self::BlocksMustPart => {
                (Need::Blocks, has_blocks)
            }
            Self::EntryBySum | Self::AnyDouble | Self::BonusForEitherSix | Self::Undersides => {
                (Need::TwoDice, options.dice > 1)
            }
            Self::EntryCapturesLast => (Need::FullSquares, options.two_to_a_square && !options.entry_captures_all),
            Self::SafeSquaresClose => (Need::SafeSquares, options.own_start_safe || !options.safe_squares.is_empty()),
            Self::CoinsAtStart | Self::CoinsToWin | Self::RankByCoins => (Need::Coins, rules.has_coins()),
            Self::PartnersCapture => (Need::Teams, options.teams),
            Self::PlayOn => (Need::NoTeams, !options.teams),
            Self::SixesCarryOver => (Need::LimitOnSixes, options.third_six != ThirdSix::Counts),
            _ => return None,
        };
        (!is_met).then_some(need)
    }

    /// The problem that any value but its default would be, given the board and the deck of `rules`.
    pub(super) fn conflict(self, rules: &Rules) -> Option<Problem> {
        let board = rules.options.board;
        let has_cards = rules.deck_size() > 0;
        match self {
            Self::Bounce | Self::BonusForGoal | Self::CapturerFinishes | Self::GoalMove if !board.has_goal() => {
                Some(Problem::NeedsGoal { option: self })
            }
            Self::Board | Self::Dice | Self::CaptureMove | Self::GoalMove if has_cards => {
                Some(Problem::NotWithCards { option: self })
            }
            Self::Squares if rules.options.has_several_moves() => Some(Problem::SquaresNeedOneMove),
            Self::Teams if !board.arms().is_multiple_of(2) => Some(Problem::TeamsNeedEvenArms),
            Self::Home if board.with_usual_arms() != Board::CLASSIC => Some(Problem::BedroomsNeedClassicBoard),
            _ => None,
        }
    }

    /// Whether `options` give it another value than classic Ludo does.
    pub(super) fn is_set(self, options: &Options) -> bool {
        self.get(options) != self.get(&Options::default())
    }

    /// Whether `options` set it, though it is about towers, blocks, partners or two dice and they have no such thing.
    pub(super) fn is_overruled(self, options: &Options) -> bool {
        !self.counts_pieces() && self.get(options) != self.get(&options.in_force())
    }

    /// Whether it is a number of pieces, which counts as no more than each player has.
    pub fn counts_pieces(self) -> bool {
        matches!(self, Self::PiecesOutAtStart | Self::PiecesToFinish)
    }
}
