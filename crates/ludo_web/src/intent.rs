//! What a press on an [`Item`](crate::item::Item) asks for.

use std::sync::Arc;

use ludo_ai::Creature;
use ludo_files::Profile;
use ludo_rules::Colour;
use ludo_table::{Seat, Speed, UndoMode};

use crate::mods::Variant;

#[derive(Clone)]
pub enum Intent {
    /// Opens a menu over this one.
    Go(Place),
    /// Leaves the table and every menu, for this one.
    Leave(Place),
    Back,

    /// Opens the set-up, with the rule set of this id.
    SetUp(String),
    /// Changes the set-up, and goes back to it.
    Sit(Colour, Option<Seat>),
    SetPieces(u8),
    SetUndo(UndoMode),
    AddSeat,
    DeleteMod(String),

    /// Begins the game of the set-up.
    Start,
    /// The person with this name plays a rival.
    Challenge(String, Creature),
    Teach(usize),
    /// Begins a game by the rules of this lesson.
    PlayForReal(usize),
    /// Puts the game in this file on the table.
    Resume(String),
    Export(String),
    DeleteGame(String),

    /// Changes the profile that is being edited.
    Edit(Box<Profile>),
    SaveProfile,
    ForgetProfile(String),
    /// The person with this name plays with all that a rival gives.
    Wear(String, Creature),

    AtTable(TableIntent),
    SetSpeed(Speed),
    /// Begins the next game of a cup, or else the same once more.
    PlayAgain,
}

#[derive(Clone, Copy)]
pub enum TableIntent {
    Hint,
    Undo,
    /// Needs no more time for an answer.
    GoOn,
    /// Stops play, so that this seat can answer.
    Buzz(Colour),
    /// Shows the cards that have been warned of.
    Agree,
}

/// A menu, with what it is about.
#[derive(Clone)]
pub enum Place {
    Front,
    Setup(Arc<Variant>),
    RuleSets,
    RuleBook(Arc<Variant>),
    Sitters(Colour),
    Pieces(u8),
    UndoModes,
    Lessons,
    /// For the person with this name, and with this rival chosen.
    Rivals(String, Option<Creature>),
    People,
    Person(Box<ProfileDraft>),
    /// So many of the latest.
    Games(usize),
    Game(String),
    /// Asks before something is deleted.
    Confirm {
        title: String,
        about: String,
        agreed: Box<Intent>,
    },
    /// Tells why something cannot be done.
    Problem {
        about: String,
        report: String,
    },
}

#[derive(Clone)]
pub struct ProfileDraft {
    /// Empty for a new person.
    pub old_name: String,
    pub profile: Profile,
    pub purpose: ProfilePurpose,
}

/// What follows when a profile has been saved.
#[derive(Clone, Copy)]
pub enum ProfilePurpose {
    Nothing,
    Seat(Colour),
    /// They go on with the campaign.
    Campaign,
    Challenge(Creature),
}
