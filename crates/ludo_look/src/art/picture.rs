//! The list of pictures.

use glam::UVec2;
use ludo_ai::Creature;
use ludo_rules::{Amount, CardRules, Colour, Effect, Face, Place, RuleSet, Step, Trap, Verb, Whom};
use ludo_table::Reaction;

use super::{
    Avatar, BoardLook, DiePose, Mood, Pixels, RuleFigure, board, die, die_finish::DieFinish, image::Image, marks, pawn,
    portrait, svg,
};
use crate::{lens::Lens, palette::Palette};

/// Something that can be drawn. All are square, but for an area, a rule and the files.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// The board from above, with its rim. Its view box is in hundredths of a cell from the board's middle.
    Board(BoardLook),
    /// A colour's badge: a disc that bears its shape.
    Piece(Colour),
    /// A standing piece: see [`PAWN_SIDE`](super::PAWN_SIDE).
    Pawn(Colour, Mood),
    /// A piece under its blanket, in the same frame.
    Tucked(Colour, Mood),
    /// A white edge for a standing piece, in the same frame, to be tinted.
    Outline(Colour),
    /// A round portrait, in a player's colour or in none.
    Portrait(Avatar, Option<Colour>, Mood),
    /// A rival's hat alone, as a prize.
    Hat(Creature),
    /// The bars of a prison: see [`PRISON_SIDE`](super::PRISON_SIDE).
    PrisonBars,
    /// One face of the die.
    DieFace(Face),
    /// The whole die, which lands on this face.
    Die(Face, DiePose),
    /// The same for a rival's own die.
    RivalDie(Creature, Face, DiePose),
    /// A rival's board on a patch of its table, in their own colours.
    RivalBoard(Creature),
    /// A soft round shadow.
    Shadow,
    /// A soft round light, to be tinted.
    Glow,
    /// White, to be tinted.
    Dot,
    /// A thin white ring, to be tinted.
    Ripple,
    /// Around what can be chosen.
    Ring,
    /// Around what has the focus.
    FocusRing,
    /// Around a victim.
    DangerRing,
    /// Over what has the focus.
    Pointer,
    /// Under a block, turned by so many degrees. Its frame is 1.5 cells wide.
    Wall(i8),
    /// Under a block on an oblong, turned by so many degrees. Its frame is 2.6 cells wide.
    Barrier(i8),
    /// Over the coach's choice.
    HintPin,
    /// All within so many cells of a place. It fills the box that [`Lens::enclose_area`] gives.
    Area(Lens, Colour, Place, u8),
    /// A diagram for the rules page: see [`RuleFigure::ASPECT`].
    Rule(RuleFigure),
    /// The illustration in `assets/art/cards` with this name.
    Card(&'static str),
    /// Any other file in `assets/art`, without its ending.
    File(&'static str),
    /// A modder's picture, with its magenta in a player's colour if one is given. It has no SVG.
    Own(Image, Option<Colour>),
    /// Nothing at all.
    Nothing,
}

/// The illustration in `assets/art/cards` that stands for `steps`.
pub fn emblem(steps: &[Step]) -> &'static str {
    let Some(first) = steps.iter().find(|step| !step.verb.only_steers()) else {
        return "tailwind";
    };
    match first.verb {
        _ if first.on.is_some() => "gamble",
        verb if verb.harms() && first.whom == Some(Whom::RaceLeader) => "shell",
        Verb::Forward if first.amount == Some(Amount::Chosen) => "tiptoe",
        Verb::Back
            if matches!(first.whom, Some(Whom::Leaders | Whom::TheirLeaders | Whom::TheirPieces | Whom::AllPieces)) =>
        {
            "quake"
        }
        Verb::Back | Verb::Slow => "push",
        Verb::Swap => "swap",
        Verb::SendHome => "banish",
        Verb::Shield => "shield",
        Verb::Stick => "suction",
        Verb::BringOut | Verb::Revive => "alarm",
        Verb::Jailbreak => "jailbreak",
        Verb::LoseTurn => "nap",
        Verb::ThrowAgain | Verb::TurnDie => "roll_again",
        Verb::Draw | Verb::Discard => "rummage",
        Verb::Steal => "thief",
        Verb::PassHands => "whirlwind",
        Verb::Forward | Verb::Boost | Verb::May | Verb::Then | Verb::Else | Verb::Stop => "tailwind",
        Verb::Finish => "rocket",
        Verb::Monster | Verb::MonsterBack => "monster",
        Verb::Gain if first.amount == Some(Amount::Fixed(1)) => "coin",
        Verb::Gain => "coins",
        Verb::Lose | Verb::Give => "pickpocket",
        Verb::Pay | Verb::Claim => "shop",
        Verb::Leave | Verb::Ambush => "banana",
    }
}

impl Picture {
    /// The monster that some rules have on the track.
    pub const MONSTER: Self = Self::Card("monster");

    /// The name of every illustration that [`Picture::Card`] can have.
    pub fn cards() -> impl Iterator<Item = &'static str> {
        svg::names_in("cards")
    }

    /// The die of `owner`, or else the ivory one.
    pub fn die(owner: Option<Creature>, face: Face, pose: DiePose) -> Self {
        owner.map_or(Self::Die(face, pose), |creature| Self::RivalDie(creature, face, pose))
    }

    /// The game's own picture for `card`, which never contradicts the card's numbers.
    pub fn of_card(card: &CardRules) -> Self {
        match card.effect {
            Effect::Six { face } if face != Face::SIX => Self::Die(face, DiePose::AT_REST),
            effect if effect.is_composed() => Self::Card(emblem(card.steps())),
            effect => Self::Card(effect.spec().id),
        }
    }

    /// A banana peel, unless `trap` is a gift, or a claim, which shows its owner.
    pub fn of_trap(rules: &RuleSet, trap: Trap) -> Self {
        if let Some(owner) = trap.owner.filter(|_| trap.is_claim(rules)) {
            return Self::Piece(owner);
        }
        let steps = trap.steps(rules);
        let is_gift = steps.iter().all(|step| !step.verb.harms());
        Self::Card(if is_gift { emblem(steps) } else { "banana" })
    }

    /// The picture that stands for `reaction`.
    pub fn of_reaction(reaction: Reaction) -> Self {
        Self::File(match reaction {
            Reaction::Laugh => "reactions/laugh",
            Reaction::Groan => "reactions/groan",
            Reaction::Applause => "reactions/applause",
        })
    }

    /// The picture as a whole SVG document, which links to nothing and needs no font.
    pub fn svg(&self, palette: &Palette) -> String {
        match *self {
            Self::Board(ref look) => board::flat(look, palette),
            Self::Piece(colour) => pawn::badge(colour, palette),
            Self::Pawn(colour, mood) => pawn::standing(colour, mood, palette),
            Self::Tucked(colour, mood) => pawn::tucked(colour, mood, palette),
            Self::Outline(colour) => pawn::outline(colour),
            Self::Portrait(avatar, colour, mood) => portrait::portrait(avatar, colour, mood, palette),
            Self::Hat(creature) => svg::file(&portrait::hat_file(creature)).into(),
            Self::PrisonBars => svg::file("board/bars").into(),
            Self::DieFace(face) => die::flat(face),
            Self::Die(face, pose) => die::cube(face, pose, &DieFinish::IVORY),
            Self::RivalDie(creature, face, pose) => die::cube(face, pose, &DieFinish::of(creature)),
            Self::RivalBoard(rival) => board::on_its_table(&Palette::of_rival(rival, false)),
            Self::Shadow => marks::shadow(),
            Self::Glow => marks::glow(),
            Self::Dot => marks::dot(),
            Self::Ripple => marks::ripple(),
            Self::Ring => marks::ring(),
            Self::FocusRing => marks::focus_ring(),
            Self::DangerRing => marks::danger_ring(),
            Self::Pointer => marks::pointer(),
            Self::Wall(degrees) => marks::wall(degrees),
            Self::Barrier(degrees) => marks::barrier(degrees),
            Self::HintPin => marks::hint_pin(),
            Self::Area(lens, colour, place, reach) => board::area(lens, colour, place, reach),
            Self::Rule(figure) => figure.svg(palette),
            Self::Card(name) => svg::file(&format!("cards/{name}")).into(),
            Self::File(name) => svg::file(name).into(),
            Self::Own(..) | Self::Nothing => svg::square(1.0, ""),
        }
    }

    /// The picture, stretched to `size`.
    pub fn pixels(&self, palette: &Palette, size: UVec2) -> Pixels {
        match self {
            Self::Own(image, Some(colour)) => image.painted(palette.of(*colour)).pixels(size),
            Self::Own(image, None) => image.pixels(size),
            _ => Pixels::render(&self.svg(palette), size),
        }
    }
}
