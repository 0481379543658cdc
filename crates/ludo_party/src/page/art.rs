//! The addresses of the table's pictures, and what is found at each.

use std::{collections::HashMap, sync::LazyLock};

use ludo_ai::Creature;
use ludo_look::art::{Avatar, Character, DiePose, Mood, Picture, RuleFigure};
use ludo_rules::{CardRules, Colour, Face};
use ludo_table::Reaction;

pub const BLAST: &str = "art/effects/blast.svg";
pub const CARD_BACK: &str = "art/card_back.svg";

pub fn pawn(colour: Colour, mood: Mood) -> String {
    format!("art/pawn/{colour}/{mood:?}.svg")
}

pub fn tucked(colour: Colour) -> String {
    format!("art/tucked/{colour}.svg")
}

pub fn portrait(Avatar { character, hat }: Avatar, colour: Colour, mood: Mood) -> String {
    format!("art/portrait/{character:?}/{colour}/{mood:?}{}.svg", won_from(hat))
}

/// A portrait in no seat's colour.
pub fn face(Avatar { character, hat }: Avatar) -> String {
    format!("art/face/{character:?}{}.svg", won_from(hat))
}

pub fn hat(rival: Creature) -> String {
    format!("art/hat/{}.svg", rival.name())
}

pub fn rival_board(rival: Creature) -> String {
    format!("art/board/{}.svg", rival.name())
}

/// The die that has been won from `rival`, or else the ivory one. With no `face` it is yet to be thrown.
pub fn die(rival: Option<Creature>, face: Option<Face>) -> String {
    format!("art/die/{}{}.svg", face.map_or("ready".into(), |face| face.to_string()), won_from(rival))
}

fn won_from(rival: Option<Creature>) -> String {
    rival.map(|rival| format!("-{}", rival.name())).unwrap_or_default()
}

pub fn figure(figure: RuleFigure) -> Option<String> {
    Some(format!("art/rule/{}.svg", RuleFigure::ALL.iter().position(|&other| other == figure)?))
}

pub fn reaction(reaction: Reaction) -> String {
    sign(&Picture::of_reaction(reaction)).unwrap_or_default()
}

/// The game's own picture for `card`.
pub fn card(card: &CardRules) -> String {
    match Picture::of_card(card) {
        Picture::Die(face, _) => die(None, Some(face)),
        Picture::Card(name) => format!("art/card/{name}.svg"),
        _ => CARD_BACK.into(),
    }
}

/// The address of what floats over the board.
pub fn sign(picture: &Picture) -> Option<String> {
    match picture {
        Picture::Pointer => Some("art/pointer.svg".into()),
        Picture::Piece(colour) => Some(format!("art/badge/{colour}.svg")),
        Picture::HintPin => Some("art/hint.svg".into()),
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
            "menus/arrow_back",
            "menus/book",
            "menus/box",
            "menus/gear",
            "menus/help",
            "menus/hourglass",
            "menus/house",
            "menus/lap",
            "menus/logo",
            "menus/map",
            "menus/robot",
            "menus/star",
            "menus/tick",
            "menus/trophy",
            "tools/hint",
            "tools/undo",
        ];
        let mut all = HashMap::from(files.map(|name| (format!("art/{name}.svg"), Picture::File(name))));
        let prizes = || [None].into_iter().chain(Creature::ALL.iter().copied().map(Some));
        for rival in prizes() {
            all.insert(die(rival, None), Picture::die(rival, Face::SIX, DiePose::Ready));
            all.extend(Face::ALL.map(|face| (die(rival, Some(face)), Picture::die(rival, face, DiePose::AT_REST))));
            let characters = Character::PEOPLE.into_iter().chain(Character::CREATURES);
            let avatars = characters.map(|character| Avatar { character, hat: rival });
            all.extend(avatars.map(|avatar| (face(avatar), Picture::Portrait(avatar, None, Mood::Happy))));
        }
        for &rival in Creature::ALL {
            all.extend([(hat(rival), Picture::Hat(rival)), (rival_board(rival), Picture::RivalBoard(rival))]);
        }
        all.extend(RuleFigure::ALL.iter().filter_map(|&it| Some((figure(it)?, Picture::Rule(it)))));
        all.extend(Picture::cards().map(|name| (format!("art/card/{name}.svg"), Picture::Card(name))));
        all.extend(Reaction::ALL.map(|it| (reaction(it), Picture::of_reaction(it))));
        let signs = Face::ALL.map(Picture::DieFace).into_iter().chain([Picture::Pointer, Picture::HintPin]);
        all.extend(signs.filter_map(|picture| Some((sign(&picture)?, picture))));
        for colour in Colour::ALL {
            all.insert(format!("art/badge/{colour}.svg"), Picture::Piece(colour));
            all.insert(tucked(colour), Picture::Tucked(colour, Mood::Sleeping));
            for mood in Mood::ALL {
                all.insert(pawn(colour, mood), Picture::Pawn(colour, mood));
                for character in Character::PEOPLE.into_iter().chain(Character::CREATURES) {
                    let avatars = prizes().map(|hat| Avatar { character, hat });
                    all.extend(
                        avatars.map(|it| (portrait(it, colour, mood), Picture::Portrait(it, Some(colour), mood))),
                    );
                }
            }
        }
        all
    });
    PICTURES.get(address)
}
