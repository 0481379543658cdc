//! What is won from a rival, and where a profile notes that it is played with.

use ludo_ai::Creature;
use ludo_look::{
    Words,
    art::{DiePose, Picture},
    say,
};
use ludo_rules::Face;

use crate::Profile;

/// One of the three things that each rival gives.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say all")]
pub enum Prize {
    Hat,
    Die,
    Board,
}

impl Prize {
    /// In the order that they are shown.
    pub const ALL: [Self; 3] = [Self::Hat, Self::Die, Self::Board];

    /// What `rival`'s looks like.
    pub fn picture(self, rival: Creature) -> Picture {
        match self {
            Self::Hat => Picture::Hat(rival),
            Self::Die => Picture::die(Some(rival), Face::SIX, DiePose::AT_REST),
            Self::Board => Picture::RivalBoard(rival),
        }
    }

    /// What `rival`'s is called.
    pub fn name(self, words: &Words, rival: Creature) -> String {
        match self {
            Self::Hat => words.hat(rival),
            Self::Die => words.rival_die(rival),
            Self::Board => words.rival_board(rival),
        }
    }

    /// Whose prize of this kind `profile` plays with.
    pub fn choice(self, profile: &mut Profile) -> &mut Option<Creature> {
        match self {
            Self::Hat => &mut profile.cosmetics.hat,
            Self::Die => &mut profile.cosmetics.die,
            Self::Board => &mut profile.board,
        }
    }

    /// What all of its kind are called.
    pub fn heading(self, words: &Words) -> String {
        match self {
            Self::Hat => say!(words, "profile-hat"),
            Self::Die => say!(words, "profile-die"),
            Self::Board => say!(words, "profile-board"),
        }
    }
}
