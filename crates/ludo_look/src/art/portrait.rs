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

/// A character as it is dressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Avatar {
    /// Whose face it is.
    pub character: Character,
    /// The rival whose hat it wears.
    pub hat: Option<Creature>,
}

impl Avatar {
    /// A rival, in its own hat.
    pub fn of(rival: Creature) -> Self {
        Self { character: Character::of(rival), hat: Some(rival) }
    }
}

impl From<Character> for Avatar {
    fn from(character: Character) -> Self {
        Self { character, hat: None }
    }
}

/// The name of the file of a rival's hat.
pub fn hat_file(creature: Creature) -> String {
    format!("hats/{}", creature.name())
}

/// A character's file marks where the eyes, the mouth and a hat go, and what is drawn only with or without a hat. Its
/// clothes use SVG's `currentColor`.
fn drawing(character: Character) -> &'static str {
    part(&format!("portraits/{character:?}").to_lowercase())
}

fn figure(Avatar { character, hat }: Avatar, mood: Mood) -> String {
    let figure =
        drawing(character).replace("<!--eyes-->", &face::eyes(mood)).replace("<!--mouth-->", &face::mouth(mood));
    let Some(creature) = hat else { return figure };
    figure
        .replace(r#"class="hatted" display="none""#, "")
        .replace(r#"class="bareheaded""#, r#"display="none""#)
        .replace("<!--hat-->", part(&hat_file(creature)))
}

pub fn portrait(avatar: Avatar, colour: Option<Colour>, mood: Mood, palette: &Palette) -> String {
    let paint = colour.map_or(PURPLE, |colour| palette.of(colour));
    let sky = ball("sky", &[(0.0, lighter(paint, 0.62)), (1.0, lighter(paint, 0.12))]);
    let figure = figure(avatar, mood);
    // A hat needs room, so its wearer sits lower and further back, and may reach over the top of the ring.
    let (window, stance) = match avatar.hat {
        Some(_) => (r#"<path d="M-92-92H92V0H80.5a80.5 80.5 0 0 1-161 0H-92z"/>"#, "translate(0 12) scale(.97)"),
        None => (r#"<circle r="80.5"/>"#, "translate(0 4) scale(1.04)"),
    };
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
            r##"{sky}<clipPath id="window">{window}</clipPath><circle r="91" fill="{edge}"/><circle r="82" fill="url(#sky)"/>
            <circle r="84.5" fill="none" stroke="{paper}" stroke-width="8"/>
            <g clip-path="url(#window)" color="{fill}"><g transform="{stance}">
            <path d="M-56 96C-56 56-30 50 0 50S56 56 56 96z" fill="{fill}" stroke="#2a1518" stroke-width="3"/>{figure}</g></g>{badge}"##
        ),
    )
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::*;
    use crate::art::Pixels;

    const SIDE: usize = 184;

    fn avatars() -> impl Iterator<Item = (Character, Creature)> {
        let characters = Character::PEOPLE.into_iter().chain(Character::CREATURES);
        characters.flat_map(|character| Creature::ALL.iter().map(move |&hat| (character, hat)))
    }

    /// For each pixel, whether `svg` covers it.
    fn covered(svg: &str) -> Vec<bool> {
        Pixels::render(svg, UVec2::splat(SIDE as u32)).rgba.chunks(4).map(|pixel| pixel[3] > 127).collect()
    }

    #[test]
    fn no_hat_reaches_the_top_of_the_frame() {
        for (character, hat) in avatars() {
            let svg = portrait(Avatar { character, hat: Some(hat) }, None, Mood::Calm, &Palette::default());
            assert!(!covered(&svg)[..SIDE].contains(&true), "{hat:?} on {character:?}");
        }
    }

    #[test]
    fn no_hat_hides_the_eyes() {
        for (character, hat) in avatars() {
            let alone = |marker: &str, body: &str| {
                let line = drawing(character).lines().find(|line| line.contains(marker)).unwrap();
                covered(&square(SIDE as f32, &line.replace(marker, body)))
            };
            let eyes = alone("<!--eyes-->", &face::eyes(Mood::Calm));
            let hat_pixels = alone("<!--hat-->", part(&hat_file(hat)));
            assert!(!eyes.into_iter().zip(hat_pixels).any(|(eye, hat)| eye && hat), "{hat:?} on {character:?}");
        }
    }
}
