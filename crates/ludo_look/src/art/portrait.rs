//! The round portraits at the players' corners.

use ludo_ai::Creature;
use ludo_rules::Colour;
use ludo_table::{Seat, Seats};
use serde::{Deserialize, Serialize};

use super::{
    Mood, face,
    pawn::{emblem, print_on},
    svg::{ball, part, placed, square},
};
use crate::palette::{PAPER, PURPLE, Palette, css, lighter, shaded};

/// Who is in a portrait. Profiles store these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named for what it shows")]
pub enum Character {
    Curls,
    Cap,
    Plaits,
    Quiff,
    Bob,
    Beard,
    Scarf,
    Granny,
    Cat,
    Fox,
    Owl,
    Bear,
    Rabbit,
    Robot,
}

impl Character {
    /// For people's profiles.
    pub const PEOPLE: [Self; 8] =
        [Self::Curls, Self::Cap, Self::Plaits, Self::Quiff, Self::Bob, Self::Beard, Self::Scarf, Self::Granny];
    /// For computers.
    pub const CREATURES: [Self; 6] = [Self::Cat, Self::Fox, Self::Owl, Self::Bear, Self::Rabbit, Self::Robot];

    /// The face of a rival.
    pub fn of(creature: Creature) -> Self {
        match creature {
            Creature::Bear => Self::Bear,
            Creature::Rabbit => Self::Rabbit,
            Creature::Cat => Self::Cat,
            Creature::Fox => Self::Fox,
            Creature::Owl => Self::Owl,
            Creature::Robot => Self::Robot,
        }
    }

    /// The face at a seat that has no profile. A plain computer borrows one that no rival at the table has.
    pub fn usual(seats: &Seats, colour: Colour) -> Self {
        let own = |colour: Colour| seats.0[colour].as_ref().and_then(Seat::creature).map(Self::of);
        if seats.humans().contains(colour) {
            return Self::PEOPLE[colour.index()];
        }
        let mut spare =
            Self::CREATURES.into_iter().filter(|&face| Colour::ALL.into_iter().all(|it| own(it) != Some(face)));
        let earlier = Colour::ALL[..colour.index()].iter().filter(|&&other| own(other).is_none()).count();
        own(colour).or_else(|| spare.nth(earlier)).unwrap_or(Self::Robot)
    }
}

pub fn portrait(character: Character, colour: Option<Colour>, mood: Mood, palette: &Palette) -> String {
    let paint = colour.map_or(PURPLE, |colour| palette.of(colour));
    let sky = ball("sky", &[(0.0, lighter(paint, 0.62)), (1.0, lighter(paint, 0.12))]);
    // A character's file marks where the eyes and the mouth go. Its clothes use SVG's `currentColor`.
    let figure = part(&format!("portraits/{character:?}").to_lowercase())
        .replace("<!--eyes-->", &face::eyes(mood))
        .replace("<!--mouth-->", &face::mouth(mood));
    let fill = css(paint);
    let edge = css(shaded(paint, 0.7));
    let paper = css(PAPER);
    let badge = colour.map_or_else(String::new, |colour| {
        let disc = format!(r#"<circle r="22" fill="{fill}" stroke="{paper}" stroke-width="5"/>"#);
        placed(67.0, 67.0, 0.92, &(disc + &placed(0.0, 0.0, 0.9, &emblem(colour, print_on(paint)))))
    });
    square(
        184.0,
        &format!(
            r##"{sky}<clipPath id="disc"><circle r="82"/></clipPath><circle r="91" fill="{edge}"/><circle r="82" fill="url(#sky)"/>
            <g clip-path="url(#disc)" color="{fill}"><g transform="translate(0 4) scale(1.04)">
            <path d="M-56 96C-56 56-30 50 0 50S56 56 56 96z" fill="{fill}" stroke="#2a1518" stroke-width="3"/>{figure}</g></g>
            <circle r="84.5" fill="none" stroke="{paper}" stroke-width="8"/>{badge}"##
        ),
    )
}
