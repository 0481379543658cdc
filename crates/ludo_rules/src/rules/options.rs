//! Every point on which rule sets differ, but for the cards themselves.

use serde::{Deserialize, Serialize};

use crate::{Board, EventRule, Face, Pieces, Square, Step};

/// The options of a rule set. Each default is that of classic Ludo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The board, with its number of arms.
    pub board: Board,
    /// What a colour's corner is.
    pub home: Home,
    /// How many pieces each player has.
    pub pieces: u8,
    /// How many pieces of each player begin on the start square. It counts as no more than `pieces`.
    pub pieces_out_at_start: u8,
    /// How many pieces in the goal finish. It counts as no more than `pieces`.
    pub pieces_to_finish: u8,
    /// Whether the others play on for places after the first winner.
    pub play_on: bool,
    /// After how many rounds the game ends, with a win for whoever has come furthest; 0 for no limit.
    pub rounds: u8,

    /// Whether those who sit opposite are partners.
    pub teams: bool,
    /// Whether partners capture each other like anybody else.
    pub partners_capture: bool,

    /// The faces that bring a piece from home.
    pub entry_faces: Vec<Face>,
    /// How many tries a player has who begins the turn with no piece out.
    pub tries: u8,
    /// Whether a piece that enters captures everything on its start square, however protected.
    pub entry_captures_all: bool,
    /// Whether a piece that enters on a full start square captures the stranger that came last, rather than the one
    /// that has come less far.
    pub entry_captures_last: bool,
    /// Whether two dice that add up to an entry face bring a piece out together.
    pub entry_by_sum: bool,

    /// How many dice a roll has. Each number is a move of its own, and it takes a double 6 to earn a roll or add to a run.
    pub dice: u8,
    /// Whether any double earns a roll and adds to the run, as a double 6 does.
    pub any_double: bool,
    /// Whether a 6 on either of two dice earns another roll.
    pub bonus_for_either_six: bool,
    /// Whether a double that is thrown with no piece at home also gives the two undersides.
    pub undersides: bool,
    /// Whether a 6 that brings a piece out earns its bonus.
    pub bonus_for_entering: bool,
    /// Whether a capture earns another roll.
    pub bonus_for_capture: bool,
    /// Whether a piece reaching the goal earns another roll.
    pub bonus_for_goal: bool,
    /// What the third 6 in a row does.
    pub third_six: ThirdSix,
    /// Whether a run of sixes carries over from turn to turn.
    pub sixes_carry_over: bool,

    /// Whether a roll too high for the goal bounces back, rather than being useless.
    pub bounce: bool,
    /// Whether a player may roll backward.
    pub backward_rolls: bool,
    /// Whether a piece may pass its gate and go round again.
    pub new_lap: bool,
    /// Whether a piece may pass another in its lane.
    pub lane_passing: bool,
    /// Whether a 6 moves 7 for a player who has no piece at home.
    pub six_moves_seven: bool,
    /// The length of the move that a capture owes; 0 for none.
    pub capture_move: u8,
    /// The length of the move that a piece reaching the goal owes; 0 for none.
    pub goal_move: u8,
    /// Whether a colour's pieces pass their gate until it has captured a piece.
    pub capture_before_lane: bool,
    /// Whether a piece that captures by a throw goes straight to the goal.
    pub capturer_finishes: bool,

    /// Whether a piece on its start square must move if it can, while another is at home.
    pub must_clear_start: bool,
    /// Whether a roll that can bring a piece out must.
    pub must_enter: bool,
    /// Whether a 6 must move a piece of a block, if one can move.
    pub must_open_block: bool,
    /// Whether a move that captures an opponent must be chosen over one that does not.
    pub must_capture: bool,

    /// Whether a player's pieces may share a place, as a tower.
    pub sharing: bool,
    /// Whether a tower may move as one.
    pub towers_move: bool,
    /// What happens when another colour lands on a tower, or tries to.
    pub towers: Towers,
    /// Whether a block on the track bars its owner from passing.
    pub blocks_stop_owner: bool,
    /// Whether two pieces on a lane square are a block, which the others of their colour cannot pass.
    pub blocks_in_lane: bool,
    /// Whether the two pieces of a block may not come to rest together again during the roll that parts them.
    pub blocks_must_part: bool,

    /// Whether a track or lane square holds two pieces at most. A piece that enters on a full one captures an opponent there.
    pub two_to_a_square: bool,
    /// Whether pieces on their own start square are safe, except from cards.
    pub own_start_safe: bool,
    /// Squares where colours share, and nobody is captured.
    pub safe_squares: Vec<Square>,
    /// Whether a piece on a safe square closes it to opponents, except to one that enters there.
    pub safe_squares_close: bool,
    /// Squares where a piece sends home whoever lands on it.
    pub globes: Vec<Square>,
    /// From where to where a move jumps on. A jump from a piece's own gate leads to the goal.
    pub jumps: Vec<(Square, Square)>,
    /// Squares that do things to a piece that a throw brings there, each with its steps.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub squares: Vec<(Square, Vec<Step>)>,

    /// Steps that a player does whenever something happens to them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<EventRule>,
    /// How many coins each player begins with.
    pub coins_at_start: u8,
    /// How many coins win the game at once; 0 if none do. Partners count theirs together.
    pub coins_to_win: u8,
    /// Whether coins count before pieces, for who leads and for places that nobody has finished in.
    pub rank_by_coins: bool,

    /// How many cards each player is dealt.
    pub deal: u8,
    /// The most cards that a hand holds.
    pub hand_limit: u8,
    /// How many cards are traded for one.
    pub trade_price: u8,
    /// Whether the others may ace a throw before its move is chosen, rather than after.
    pub ace_before_move: bool,
    /// Whether an *instead of a throw* card that is cancelled loses the throw.
    pub cancelled_card_loses_throw: bool,
    /// The bonus for a 6 may be taken as a card.
    pub card_for_six: bool,
}

/// What a colour's corner is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Home {
    /// One place for all pieces.
    Yard,
    /// Four bedrooms, a hall and a prison.
    Bedrooms,
}

/// What the third 6 in a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThirdSix {
    /// It counts like any 6.
    Counts,
    /// It moves nothing, and ends the turn.
    EndsTurn,
    /// It ends the turn, and sends the player's pieces that are out or in the hall home.
    SendsHome,
    /// It ends the turn, and sends the piece that moved last in this turn home, if that is on the track.
    SendsLastHome,
    /// It ends the turn, and sends the player's piece that has come furthest home, unless that has arrived.
    SendsLeaderHome,
}

/// What two or more pieces of one colour on a track square do to other colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Towers {
    /// Nothing: they are captured whole.
    Captured,
    /// They stay, and share the square.
    Safe,
    /// They send home whoever lands on them.
    Repel,
    /// No other colour may pass them or end on them.
    Block,
}

impl Options {
    /// These options as they are played: there are no rules for towers, blocks, partners or two dice where there are none.
    pub(super) fn in_force(&self) -> Self {
        let towers = if self.sharing { self.towers } else { Towers::Captured };
        let has_blocks = towers == Towers::Block;
        Self {
            pieces_out_at_start: self.pieces_out_at_start.min(self.pieces),
            pieces_to_finish: self.pieces_to_finish.min(self.pieces),
            entry_by_sum: self.entry_by_sum && self.dice > 1,
            any_double: self.any_double && self.dice > 1,
            undersides: self.undersides && self.dice > 1,
            bonus_for_either_six: self.bonus_for_either_six && self.dice > 1,
            blocks_must_part: self.blocks_must_part && has_blocks,
            towers,
            towers_move: self.towers_move && self.sharing,
            blocks_stop_owner: self.blocks_stop_owner && has_blocks,
            blocks_in_lane: self.blocks_in_lane && has_blocks,
            must_open_block: self.must_open_block && has_blocks,
            partners_capture: self.partners_capture && self.teams,
            ..self.clone()
        }
    }

    /// Whether one roll can make more than one move.
    pub fn has_several_moves(&self) -> bool {
        self.dice > 1 || self.capture_move > 0 || self.goal_move > 0
    }

    /// Changes the board, but not its number of arms. The special squares and jumps of another board would mean nothing
    /// on it, and are dropped.
    pub fn set_board(&mut self, board: Board) {
        let board = board.with_arms(self.board.arms());
        if board != self.board {
            self.board = board;
            self.safe_squares = Vec::new();
            self.globes = Vec::new();
            self.jumps = Vec::new();
            self.squares.clear();
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            board: Board::CLASSIC,
            home: Home::Yard,
            pieces: Pieces::MOST as u8,
            pieces_out_at_start: 0,
            pieces_to_finish: Pieces::MOST as u8,
            play_on: true,
            rounds: 0,
            teams: false,
            partners_capture: false,
            entry_faces: vec![Face::SIX],
            tries: 1,
            entry_captures_all: false,
            entry_captures_last: false,
            entry_by_sum: false,
            dice: 1,
            any_double: false,
            bonus_for_either_six: false,
            undersides: false,
            bonus_for_entering: true,
            bonus_for_capture: false,
            bonus_for_goal: false,
            third_six: ThirdSix::EndsTurn,
            sixes_carry_over: false,
            bounce: false,
            backward_rolls: false,
            new_lap: false,
            lane_passing: true,
            six_moves_seven: false,
            capture_move: 0,
            goal_move: 0,
            capture_before_lane: false,
            capturer_finishes: false,
            must_clear_start: false,
            must_enter: false,
            must_open_block: false,
            must_capture: false,
            sharing: false,
            towers_move: false,
            towers: Towers::Captured,
            blocks_stop_owner: false,
            blocks_in_lane: false,
            blocks_must_part: false,
            two_to_a_square: false,
            own_start_safe: false,
            safe_squares: Vec::new(),
            safe_squares_close: false,
            globes: Vec::new(),
            jumps: Vec::new(),
            squares: Vec::new(),
            events: Vec::new(),
            coins_at_start: 0,
            coins_to_win: 0,
            rank_by_coins: false,
            deal: 3,
            hand_limit: 5,
            trade_price: 2,
            ace_before_move: false,
            cancelled_card_loses_throw: false,
            card_for_six: true,
        }
    }
}
