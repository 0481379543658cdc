//! Why something cannot be done.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::Decider;

/// Why [`Game::apply`](crate::Game::apply) refused an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum IllegalAction {
    /// Nothing more can be done.
    #[error("the game is over")]
    GameOver,
    /// The piece cannot move.
    #[error("{0}")]
    Obstacle(Obstacle),
    /// The card cannot be played.
    #[error("{0}")]
    Unplayable(Unplayable),
    /// The action is none of the decider's choices.
    #[error("it is not among the choices of {0}")]
    NotOffered(Decider),
}

/// Why a piece cannot use the throw. The later in this order, the nearer it came to moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Error, Serialize, Deserialize)]
pub enum Obstacle {
    /// The player has no piece there.
    #[error("the player has no piece there")]
    NoPiece,
    /// It has arrived.
    #[error("the piece is in the goal")]
    InGoal,
    /// It is the third 6.
    #[error("a third 6 moves nothing")]
    ThirdSix,
    /// A Crossover moves only pieces on the diagonal.
    #[error("a crossover moves a piece on the diagonal")]
    OffDiagonal,
    /// The throw is backward, and the piece is at home.
    #[error("a backward roll brings no piece from home")]
    BackwardFromHome,
    /// The piece is at home, and the face is none that brings it out.
    #[error("this face brings no piece from home")]
    NeedsEntryFace,
    /// The move is one for a capture or the goal, and the piece is at home.
    #[error("only a piece that is out can take this move")]
    NotOut,
    /// A suction cup holds it for so many turns.
    #[error("the piece is stuck for {0} more of its turns")]
    Stuck(u8),
    /// It would go back beyond its start square.
    #[error("the piece cannot go back beyond its start square")]
    BehindStart,
    /// It is so many steps from the goal, and the throw is higher.
    #[error("the piece needs exactly {0} to reach the goal")]
    NeedsExactly(u8),
    /// The board has no goal, and it would go beyond the lane's last square.
    #[error("the piece would go beyond the end of its lane")]
    BeyondLane,
    /// It would end on a piece of its own colour.
    #[error("the piece would end on one of its own colour")]
    OwnPiece,
    /// A block is in the way.
    #[error("a block is in the way")]
    Blocked,
    /// It would pass a piece of its own in the lane.
    #[error("no piece passes another in its lane")]
    PassesInLane,
    /// It would end on a safe square where an opponent stands.
    #[error("an opponent holds that safe square")]
    SafeSquareHeld,
    /// It would end beside the piece with which it was a block when the dice were thrown.
    #[error("the two pieces of a block may not meet again in one roll")]
    BlockMustPart,
    /// It would end where two pieces stand, and a square holds no more.
    #[error("the square is full")]
    Full,
    /// It could move, but the piece on the start square must.
    #[error("the start square must be cleared first")]
    MustClearStart,
    /// It could move, but a piece must be brought out.
    #[error("a piece must be brought out")]
    MustEnter,
    /// It could move, but a piece of a block must.
    #[error("a 6 must open a block")]
    MustOpenBlock,
    /// It could move, but another move captures.
    #[error("a move that captures must be chosen")]
    MustCapture,
    /// It could move, but a number of the roll would be lost that another move lets be used.
    #[error("as many numbers as possible must be used")]
    MustUseBoth,
}

impl Obstacle {
    /// Whether the board allows the move, and only a duty to make another forbids it.
    pub fn is_duty(self) -> bool {
        self >= Self::MustClearStart
    }
}

/// Why a card cannot be played now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error, Serialize, Deserialize)]
pub enum Unplayable {
    /// The player does not hold it.
    #[error("the player does not hold that card")]
    NotHeld,
    /// It is a queen.
    #[error("that card is never played")]
    NeverPlayed,
    /// It is another player's turn.
    #[error("it is another player's turn")]
    NotYourTurn,
    /// It is played at another step of the turn.
    #[error("that card is not played at this step of a turn")]
    WrongMoment,
    /// It is an answer, and there is nothing that it can answer.
    #[error("there is nothing that this card can answer")]
    NothingToAnswer,
    /// This throw has had its card, or its one try with a six.
    #[error("this throw has had its card")]
    ThrowHasCard,
    /// The die already shows the card's face.
    #[error("the die already shows that face")]
    SameFace,
    /// No shoulder follows a Crossover.
    #[error("no shoulder may follow a crossover")]
    AfterCrossover,
    /// Nothing on the board, or in the hands, is there for it to act on.
    #[error("that card has no target")]
    NoTarget,
    /// The turn has had as many composed cards, squares and traps as one can have.
    #[error("this turn has had enough composed cards")]
    TurnIsFull,
}
