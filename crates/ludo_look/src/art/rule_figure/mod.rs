//! The diagrams of the rules page. They have no words, so each serves every language.

mod drawings;
mod strip;

use ludo_rules::{Face, Home, Verb};

use self::strip::Strip;
use crate::palette::Palette;

/// How a figure shows a piece's home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FigureHome {
    /// As a round dish.
    Yard,
    /// As a bed.
    Bed,
}

impl From<Home> for FigureHome {
    fn from(home: Home) -> Self {
        match home {
            Home::Yard => Self::Yard,
            Home::Bedrooms => Self::Bed,
        }
    }
}

/// A diagram of one rule, in which the reader plays red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleFigure {
    /// Up the lane and into the goal.
    Goal,
    /// Four pieces, parked in a lane that has no goal.
    FullLane,
    /// Red and yellow against green and blue.
    Teams,
    /// As many squares as the die shows.
    Move,
    /// A move for each die.
    TwoDice,
    /// This face brings a piece out.
    Enter(FigureHome, Face),
    /// The goal needs an exact roll.
    ExactRoll,
    /// Into the goal, and back out by the rest.
    Bounce,
    /// A backward roll.
    Backward,
    /// From star to star.
    Jump,
    /// The piece on the start square moves first.
    MustClearStart,
    /// Bringing a piece out comes first.
    MustEnter,
    /// A 6 parts a block.
    MustOpenBlock,
    /// A capture comes first.
    MustCapture,
    /// The victim goes to its yard, or to bed.
    Capture(FigureHome),
    /// From prison to bed, and then out.
    Prison,
    /// No piece ends on one of its own.
    NoSharing,
    /// A piece joins one of its own.
    Tower,
    /// A tower shares its square.
    TowerIsSafe,
    /// A tower sends its attacker home.
    TowerRepels(FigureHome),
    /// A tower cannot be passed.
    TowerBlocks,
    /// A tower is captured whole.
    TowerIsCaptured(FigureHome),
    /// Two colours share a shield.
    SafeSquare,
    /// A piece on a globe sends its attacker home.
    Globe,
    /// A square with the picture of this verb.
    Square(Verb),
    /// A 6 earns another roll.
    Six,
    /// A double 6 earns another roll.
    DoubleSix,
    /// A 6 earns a roll or a card.
    SixOrCard,
    /// The third 6 in a row is lost.
    ThirdSix {
        /// Whether it takes two dice.
        is_double: bool,
        /// Whether it also costs a piece.
        sends_home: bool,
    },
    /// One's own cards, and the backs of another's.
    Hand,
    /// So many cards for one from the deck.
    Trade(u8),
    /// A Nope cancels a card.
    Nope,
}

impl RuleFigure {
    /// The width of every figure, divided by its height.
    pub const ASPECT: f32 = strip::SIZE.x / strip::SIZE.y;

    /// Every figure that a rules page can have.
    pub const ALL: &[Self] = &{
        const FACES: usize = Face::ALL.len();
        let mut all = [Self::Goal; Self::LISTED.len() + 2 * FACES + Verb::ALL.len()];
        let mut nth = 0;
        while nth < all.len() {
            all[nth] = match nth.checked_sub(Self::LISTED.len()) {
                None => Self::LISTED[nth],
                Some(rest) if rest < FACES => Self::Enter(FigureHome::Yard, Face::ALL[rest]),
                Some(rest) if rest < 2 * FACES => Self::Enter(FigureHome::Bed, Face::ALL[rest - FACES]),
                Some(rest) => Self::Square(Verb::ALL[rest - 2 * FACES]),
            };
            nth += 1;
        }
        all
    };

    /// All but those of a face or a verb.
    const LISTED: &[Self] = &[
        Self::Goal,
        Self::FullLane,
        Self::Teams,
        Self::Move,
        Self::TwoDice,
        Self::ExactRoll,
        Self::Bounce,
        Self::Backward,
        Self::Jump,
        Self::MustClearStart,
        Self::MustEnter,
        Self::MustOpenBlock,
        Self::MustCapture,
        Self::Capture(FigureHome::Yard),
        Self::Capture(FigureHome::Bed),
        Self::Prison,
        Self::NoSharing,
        Self::Tower,
        Self::TowerIsSafe,
        Self::TowerRepels(FigureHome::Yard),
        Self::TowerRepels(FigureHome::Bed),
        Self::TowerBlocks,
        Self::TowerIsCaptured(FigureHome::Yard),
        Self::TowerIsCaptured(FigureHome::Bed),
        Self::SafeSquare,
        Self::Globe,
        Self::Six,
        Self::DoubleSix,
        Self::SixOrCard,
        Self::ThirdSix { is_double: false, sends_home: false },
        Self::ThirdSix { is_double: false, sends_home: true },
        Self::ThirdSix { is_double: true, sends_home: false },
        Self::ThirdSix { is_double: true, sends_home: true },
        Self::Hand,
        Self::Trade(2),
        Self::Trade(3),
        Self::Trade(4),
        Self::Nope,
    ];

    pub(super) fn svg(self, palette: &Palette) -> String {
        let mut strip = Strip::new(palette);
        drawings::draw(self, &mut strip);
        strip.finish()
    }
}
