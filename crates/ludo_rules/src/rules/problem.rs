//! Why rules are not fit to play.

use std::{fmt, ops::Deref};

use thiserror::Error;

use super::{CardRules, Choose, EventRule, Known, RuleOption, StepsError, Verb};
use crate::{Card, Colour, Square};

/// One reason why rules are not fit to play. A `card` is a card's id, and a `key` a field's name in rule files.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each variant's message is its doc")]
pub enum Problem {
    #[error("`{key}` must be {min} to {max}, not {value}")]
    OutOfRange { card: Option<String>, key: &'static str, value: u8, min: u8, max: u8 },
    #[error("`{key}` is longer than {max} letters")]
    TextTooLong { card: Option<String>, key: &'static str, max: usize },
    #[error("`{key}` has a control character, which cannot be shown")]
    Unprintable { card: Option<String>, key: &'static str },
    #[error("no face brings a piece out")]
    NoEntryFace,
    #[error("`{option}` lists {item} twice")]
    ListedTwice { option: RuleOption, item: String },
    #[error("{pieces} pieces begin on the start square, but pieces may not share a square")]
    CrowdedStart { pieces: u8 },
    #[error("{0} is both a safe square and a globe")]
    SafeGlobe(Square),
    #[error("{0} jumps to itself")]
    JumpInPlace(Square),
    #[error("two jumps start on {0}")]
    ForkedJump(Square),
    #[error("with these jumps a {colour} piece on {square} can never reach the goal")]
    Stranded { colour: Colour, square: Square },
    #[error("a deal of {deal} cards does not fit in a hand of {hand_limit}")]
    DealOverHandLimit { deal: u8, hand_limit: u8 },
    #[error("dealing {deal} to each of {players} players takes {} cards, but the deck has {deck}", deal * players)]
    DeckTooSmall { deal: usize, players: usize, deck: usize },
    #[error("partners sit opposite, so teams need four or six arms")]
    TeamsNeedEvenArms,
    #[error("`{option}` is not alike on every arm, so it cannot be repeated on a board of {arms} arms")]
    Uneven { option: RuleOption, arms: u8 },
    #[error("the deck has {kinds} kinds of card, but {} is the most", Card::MAX_KINDS)]
    TooManyKinds { kinds: usize },
    #[error("`{}` cannot be a card's id", super::file::excerpt(card))]
    BadCardId { card: String },
    #[error("there are two cards with the id `{}`", super::file::excerpt(card))]
    CardTwice { card: String },
    #[error(
        "the card `{}` moves along the diagonal of a home with bedrooms, but homes are yards",
        super::file::excerpt(card)
    )]
    CrossoverWithoutBedrooms { card: String },
    #[error("`{option}` needs a goal, but on this board pieces finish in the lane")]
    NeedsGoal { option: RuleOption },
    #[error("cards are played with {}", only_way_with_cards(*option).0)]
    NotWithCards { option: RuleOption },
    #[error("only the classic board has room for bedrooms")]
    BedroomsNeedClassicBoard,
    #[error("`{option}` lists {square}, which this board does not have")]
    OffBoard { option: RuleOption, square: Square },
    #[error("{pieces} pieces begin on the start square, but a square holds two at most")]
    OverfullStart { pieces: u8 },
    #[error("the lane opens with a capture, but there is no square on which a piece can be captured")]
    NoCapturePossible,
    #[error("in the card `{}`, {error}", super::file::excerpt(card))]
    CardSteps { card: String, error: StepsError },
    #[error("on {square}, {error}")]
    SquareSteps { square: Square, error: StepsError },
    #[error("in the event `{event}`, {error}")]
    EventSteps { event: String, error: StepsError },
    #[error("there can be {} events at most", EventRule::MOST)]
    TooManyEvents,
    #[error("the coins at the start already win the game")]
    WonAtStart,
    #[error("squares do things only where a roll is one move")]
    SquaresNeedOneMove,
    #[error("a full hand could be played in {choices} ways, but {most} is the most")]
    TooManyChoices { choices: usize, most: usize },
    #[error("`{key}` must be the name of a file beside this one, and no path")]
    NotAFileName { card: Option<String>, key: &'static str },
    #[error("`{key}` may have {} languages, each with a code of 2 or 3 small letters", super::Translations::MOST)]
    Languages { card: Option<String>, key: &'static str },
}

fn help_with(error: StepsError) -> String {
    match error {
        StepsError::Count => "write a list such as `[Draw(2), Discard(1)]`".into(),
        StepsError::Malformed(step) => {
            format!("write it as in `{}`, with the lower face first", super::Step::new(step.verb))
        }
        StepsError::NotChosen(step) => match Choose::needed_by(&[step], Known::NOTHING) {
            Some(choose) => format!("it needs `choose: {choose}`"),
            None => "a chosen number goes with one's own piece, and not with an opponent's".into(),
        },
        StepsError::NotOnSquare(_) => "the piece that lands there is `Mine`, and its player is `Me`; after `May` the player chooses what else is needed".into(),
        StepsError::NeedsEvent(step, event) => {
            format!("write `events: {{{event}: [{step}]}}`, or give its card `when: {event}`")
        }
        StepsError::NoGoal(_) => "write `Forward(Mine, 30)`, which goes as far as it can".into(),
        StepsError::NoSquare(_) => "name a square of the track, which begins at `T0`".into(),
        StepsError::NotInEvent(step) if Known::OWN_PIECE.serves(step) => {
            "put `May` before it to let the player choose `Mine`; `MyLeader`, `MyLast` and `MyPieces` serve in any event"
                .into()
        }
        StepsError::NotInEvent(_) => {
            "put `May` before it to let the player choose; `TheirLeaders`, `TheirPieces`, `Opponents` and `RaceLeader` \
             serve in any event"
                .into()
        }
        StepsError::Choice(_) => "`within` is 0 to 14, and `up_to` 1 to 6".into(),
        StepsError::NoDeck(_) => "write `base: \"extreme\"`, or list some `cards`".into(),
        StepsError::NoPrison => "set `home: Bedrooms`, or write `BringOut`".into(),
        StepsError::Mismatch => "give the card either an `effect` or `steps`".into(),
        StepsError::NothingFollows(Verb::Pay) => {
            "list what is bought, as in `[May, Pay(3), Draw(1)]`; a fine is written `Lose(Me, 3)`".into()
        }
        StepsError::NothingFollows(Verb::May | Verb::Then | Verb::Else) => "write it as in `[May, BringOut, Else, ThrowAgain]`".into(),
        StepsError::NothingFollows(_) | StepsError::LeavesTwice => {
            "write it as in `Leave(Mine, [Back(Mine, 5)])`".into()
        }
        StepsError::NotOwnTurn => "give the player something else, such as `BringOut`".into(),
        StepsError::NeedsOneMove(_) => {
            "dice, traps, the monster and events of a throw need `dice: 1`, `capture_move: 0` and `goal_move: 0`".into()
        }
        StepsError::Trigger(_) => "`Round` takes 1 to 50".into(),
    }
}

/// What cards need of `option`, in words and as a rule file writes it.
fn only_way_with_cards(option: RuleOption) -> (&'static str, &'static str) {
    match option {
        RuleOption::Board => ("the classic board only", "Classic"),
        RuleOption::Dice => ("one die only", "1"),
        _ => ("no extra move for a capture or the goal", "0"),
    }
}

impl Problem {
    /// The options that it concerns.
    pub fn options(&self) -> Vec<RuleOption> {
        use RuleOption::*;
        match *self {
            Self::OutOfRange { card: None, key, .. } => RuleOption::from_key(key).into_iter().collect(),
            Self::ListedTwice { option, .. } | Self::OffBoard { option, .. } | Self::NotWithCards { option } => {
                vec![option]
            }
            Self::TeamsNeedEvenArms => vec![Teams, Arms],
            Self::Uneven { option, .. } => vec![Arms, option],
            Self::NeedsGoal { option } => vec![option, Board],
            Self::BedroomsNeedClassicBoard => vec![Home, Board],
            Self::OverfullStart { .. } => vec![PiecesOutAtStart, TwoToASquare],
            Self::NoCapturePossible => vec![CaptureBeforeLane, SafeSquares, Globes],
            Self::SquareSteps { .. } => vec![Squares],
            Self::EventSteps { .. } | Self::TooManyEvents => vec![Events],
            Self::WonAtStart => vec![CoinsToWin, CoinsAtStart],
            Self::SquaresNeedOneMove => vec![Squares, Dice, CaptureMove, GoalMove],
            Self::TooManyChoices { .. } => vec![HandLimit, Arms],
            Self::NoEntryFace => vec![EntryFaces],
            Self::CrowdedStart { .. } => vec![PiecesOutAtStart, Sharing],
            Self::SafeGlobe(_) => vec![SafeSquares, Globes],
            Self::JumpInPlace(_) | Self::ForkedJump(_) | Self::Stranded { .. } => vec![Jumps],
            Self::DealOverHandLimit { .. } => vec![Deal, HandLimit],
            Self::DeckTooSmall { .. } => vec![Deal, Arms],
            Self::CrossoverWithoutBedrooms { .. } => vec![Home],
            _ => Vec::new(),
        }
    }

    /// The id of the card that it concerns.
    pub fn card(&self) -> Option<&str> {
        match self {
            Self::OutOfRange { card, .. }
            | Self::TextTooLong { card, .. }
            | Self::Unprintable { card, .. }
            | Self::NotAFileName { card, .. }
            | Self::Languages { card, .. } => card.as_deref(),
            Self::BadCardId { card }
            | Self::CardSteps { card, .. }
            | Self::CardTwice { card }
            | Self::CrossoverWithoutBedrooms { card } => Some(card),
            _ => None,
        }
    }

    /// What to do about it in a rule file.
    pub fn help(&self) -> String {
        match self {
            Self::OutOfRange { min, max, .. } => format!("write a number from {min} to {max}"),
            Self::TextTooLong { .. } => "shorten it".into(),
            Self::Unprintable { .. } => "take it out; a backslash is written `\\\\`".into(),
            Self::NoEntryFace => "list at least one, as in `entry_faces: [6]`".into(),
            Self::ListedTwice { .. } | Self::ForkedJump(_) => "take one of them out".into(),
            Self::CrowdedStart { .. } => "set `sharing: true`, or `pieces_out_at_start: 1`".into(),
            Self::SafeGlobe(square) => format!("take {square} out of `safe_squares` or out of `globes`"),
            Self::JumpInPlace(_) => "let the jump lead to another square, or take it out".into(),
            Self::Stranded { .. } => "every way on from there leads back: take out one of the jumps ahead of it".into(),
            Self::DealOverHandLimit { deal, hand_limit } => {
                format!("set `deal: {hand_limit}`, or `hand_limit: {deal}`")
            }
            Self::DeckTooSmall { deck, players, .. } => {
                format!("add copies to the deck, or set `deal: {}`", deck / players)
            }
            Self::TeamsNeedEvenArms => "set `arms: 6`, or `teams: false`".into(),
            Self::Uneven { option, arms } => {
                format!("in a file with `arms: {arms}`, list `{option}` anew for that board")
            }
            Self::TooManyKinds { kinds } => {
                format!("give {} of them `copies: 0`", kinds.saturating_sub(Card::MAX_KINDS))
            }
            Self::BadCardId { .. } => format!(
                "an id is like \"mega_bomb\": a small letter a to z, then such letters, digits or `_`, {} at most; \
                 the card's `name` may be anything",
                CardRules::MAX_ID
            ),
            Self::CardTwice { .. } => "give one of them another id".into(),
            Self::CrossoverWithoutBedrooms { card } => format!(
                "set `home: Bedrooms`, or take the card out with `cards: {{\"{}\": (copies: 0)}}`",
                super::file::excerpt(card)
            ),
            Self::NeedsGoal { option } => {
                let off = if *option == RuleOption::GoalMove { "0" } else { "false" };
                format!("set `{option}: {off}`, or choose a board with a goal")
            }
            Self::NotWithCards { option } => {
                format!("set `{option}: {}`, or choose a base with no cards", only_way_with_cards(*option).1)
            }
            Self::BedroomsNeedClassicBoard => "set `home: Yard`, or `board: Classic`".into(),
            Self::OffBoard { square, .. } => format!("take {square} out, or choose a larger board"),
            Self::OverfullStart { .. } => "set `pieces_out_at_start: 2`, or `two_to_a_square: false`".into(),
            Self::NoCapturePossible => "set `capture_before_lane: false`, or protect fewer squares".into(),
            Self::CardSteps { error, .. } | Self::SquareSteps { error, .. } | Self::EventSteps { error, .. } => {
                help_with(*error)
            }
            Self::TooManyEvents => "take some out".into(),
            Self::WonAtStart => "raise `coins_to_win`, or lower `coins_at_start`".into(),
            Self::SquaresNeedOneMove => "set `dice: 1`, `capture_move: 0` and `goal_move: 0`, or `squares: {}`".into(),
            Self::TooManyChoices { .. } => "lower `hand_limit`, or have fewer kinds of card that choose `Both`".into(),
            Self::NotAFileName { .. } => "put the file in the same folder, and give just its name".into(),
            Self::Languages { .. } => "write it as in `{\"en\": \"Swap\", \"nb\": \"Bytte\"}`".into(),
        }
    }

    /// The fields at the top of a rule file that it concerns.
    pub(super) fn fields(&self) -> Vec<&'static str> {
        let other_field = match *self {
            Self::TextTooLong { card: None, key, .. }
            | Self::Unprintable { card: None, key }
            | Self::NotAFileName { card: None, key }
            | Self::Languages { card: None, key } => Some(key),
            Self::NotWithCards { .. }
            | Self::TooManyChoices { .. }
            | Self::DeckTooSmall { .. }
            | Self::TooManyKinds { .. } => Some("cards"),
            _ => None,
        };
        self.options().into_iter().map(RuleOption::key).chain(other_field).collect()
    }
}

/// All that is wrong with some rules: one [`Problem`] or more.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct Problems(pub(super) Vec<Problem>);

impl Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.0
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Problem::to_string).collect::<Vec<_>>().join("; "))
    }
}
