//! The addresses of the table's pictures, and what is found at each.

use std::{collections::HashMap, sync::LazyLock};

use ludo_look::art::{Character, DiePose, Mood, Picture};
use ludo_rules::{CardRules, Colour, Face};
use ludo_table::Reaction;

pub const BLAST: &str = "art/effects/blast.svg";
pub const CARD_BACK: &str = "art/card_back.svg";
pub const DIE_IN_HAND: &str = "art/die/ready.svg";

pub fn pawn(colour: Colour, mood: Mood) -> String {
    format!("art/pawn/{colour}/{mood:?}.svg")
}

pub fn tucked(colour: Colour) -> String {
    format!("art/tucked/{colour}.svg")
}

pub fn portrait(character: Character, colour: Colour, mood: Mood) -> String {
    format!("art/portrait/{character:?}/{colour}/{mood:?}.svg")
}

pub fn die(face: Face) -> String {
    format!("art/die/{}.svg", face.pips())
}

pub fn reaction(reaction: Reaction) -> String {
    sign(&Picture::of_reaction(reaction)).unwrap_or_default()
}

/// The game's own picture for `card`.
pub fn card(card: &CardRules) -> String {
    match Picture::of_card(card) {
        Picture::Die(face, _) => die(face),
        Picture::Card(name) => format!("art/card/{name}.svg"),
        _ => CARD_BACK.into(),
    }
}

/// The address of what floats over the board. The coach's pin has none, as a phone has no coach.
pub fn sign(picture: &Picture) -> Option<String> {
    match picture {
        Picture::Pointer => Some("art/pointer.svg".into()),
        Picture::DieFace(face) => Some(format!("art/die_face/{}.svg", face.pips())),
        Picture::Card(name) => Some(format!("art/card/{name}.svg")),
        Picture::File(name) => Some(format!("art/{name}.svg")),
        _ => None,
    }
}

/// The picture at `address`. Only those that are listed here can be asked for.
pub fn at(address: &str) -> Option<&'static Picture> {
    static PICTURES: LazyLock<HashMap<String, Picture>> = LazyLock::new(|| {
        let files = [
            "icon",
            "card_back",
            "effects/blast",
            "effects/bubble",
            "effects/cup",
            "effects/crown",
            "board/lock",
            "menus/hourglass",
        ];
        let mut all = HashMap::from(files.map(|name| (format!("art/{name}.svg"), Picture::File(name))));
        all.insert(DIE_IN_HAND.into(), Picture::Die(Face::ALL[5], DiePose::Ready));
        all.extend(Face::ALL.map(|face| (die(face), Picture::Die(face, DiePose::AT_REST))));
        all.extend(Picture::cards().map(|name| (format!("art/card/{name}.svg"), Picture::Card(name))));
        all.extend(Reaction::ALL.map(|it| (reaction(it), Picture::of_reaction(it))));
        let signs = Face::ALL.map(Picture::DieFace).into_iter().chain([Picture::Pointer]);
        all.extend(signs.filter_map(|picture| Some((sign(&picture)?, picture))));
        for colour in Colour::ALL {
            all.insert(format!("art/badge/{colour}.svg"), Picture::Piece(colour));
            all.insert(tucked(colour), Picture::Tucked(colour, Mood::Sleeping));
            for mood in Mood::ALL {
                all.insert(pawn(colour, mood), Picture::Pawn(colour, mood));
                for who in Character::PEOPLE.into_iter().chain(Character::CREATURES) {
                    all.insert(portrait(who, colour, mood), Picture::Portrait(who.into(), Some(colour), mood));
                }
            }
        }
        all
    });
    PICTURES.get(address)
}
