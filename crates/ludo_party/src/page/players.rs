//! Who sits at the table, and how they finished.

use ludo_look::{
    Award, Words,
    art::{Avatar, Character},
    say,
};
use ludo_rules::{Colour, PerColour};
use ludo_scene::Scene;
use ludo_table::{CupStanding, Seats, Seen};
use serde::Serialize;

use super::art;
use crate::protocol::Named;

pub type Faces = PerColour<Avatar>;

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PagePlayer {
    colour: Named,
    name: String,
    about: String,
    portrait: String,
    is_turn: bool,
    cards: usize,
    /// Those of the cards that are face up.
    shown: Vec<String>,
    in_goal: u8,
    /// None under rules without coins.
    coins: Option<u8>,
    partner: Option<Named>,
    /// That they will lose a turn, if so.
    skips: Option<String>,
    /// The help that they get, if any.
    help: Option<String>,
    role: String,
    sit: String,
    taken: String,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageStanding {
    colour: Named,
    place: String,
    name: String,
    portrait: String,
    about: String,
    prize: Option<String>,
}

pub fn players(seen: &Seen, scene: &Scene, faces: &Faces, words: &Words) -> Vec<PagePlayer> {
    let player = |colour: Colour| {
        let hand = seen.hands[colour];
        let name = words.name(&seen.seats, colour);
        let shown = hand.known.iter().filter(|&card| seen.me() != Some(colour) || seen.rules.is_face_up(card));
        let role = words.player(seen.seats.0[colour].as_ref().map(|seat| seat.player));
        let partner = seen.table.partner(colour);
        let skips = (scene.skips[colour] > 0).then(|| say!(words, "plate-skips", count = scene.skips[colour]));
        let help = words.help(seen.seats.help(colour));
        let facts = [
            Some(words.colour(colour)).filter(|colour| *colour != name),
            (!seen.is_human(colour)).then(|| role.clone()),
            partner.map(|partner| say!(words, "partner-of", name = words.name(&seen.seats, partner))),
            Some(words.holdings(seen, colour)),
            skips.clone(),
            help.clone(),
            seen.rules.has_cards().then(|| say!(words, "phone-cards", count = hand.size)),
        ];
        let facts = facts.into_iter().flatten().chain(shown.clone().map(|card| words.card(&seen.rules, card)));
        PagePlayer {
            colour: Named(colour),
            about: facts.collect::<Vec<_>>().join(" · "),
            portrait: art::portrait(faces[colour], colour, scene.faces[colour]),
            is_turn: seen.is_live && seen.showing.turn == colour,
            cards: hand.size,
            shown: shown.map(|card| seen.rules.card(card).id.clone()).collect(),
            in_goal: seen.table.arrived(colour),
            coins: seen.rules.has_coins().then_some(scene.coins[colour]),
            partner: partner.map(Named),
            skips,
            help,
            role,
            sit: say!(words, "phone-sit", name = name.as_str()),
            taken: say!(words, "phone-taken", colour = words.colour(colour)),
            name,
        }
    };
    seen.table.seats().iter().map(player).collect()
}

/// The ranking, once the last move has been shown. Those whom it leaves out follow, with no place. In a cup it is the
/// cup's standings.
pub fn standings(seen: &Seen, scene: &Scene, faces: &Faces, words: &Words) -> Option<Vec<PageStanding>> {
    if !seen.showing.is_idle {
        return None;
    }
    let ranking = seen.result?;
    let awards = Award::all(&seen.tally, seen.seats.humans());
    let standing = |colour: Colour, place: String, fact: String| {
        let award = awards.iter().find(|award| award.colour == colour).map(|&award| words.award(award));
        PageStanding {
            colour: Named(colour),
            place,
            name: words.name(&seen.seats, colour),
            portrait: art::portrait(faces[colour], colour, scene.faces[colour]),
            about: fact,
            prize: award
                .map(|(name, reason)| if seen.me() == Some(colour) { format!("{name}: {reason}") } else { name }),
        }
    };
    let places = seen.table.standings();
    if let Some(cup) = seen.cup() {
        let in_cup = |line: CupStanding| {
            let place = places.place_of(line.colour).map(|place| words.place(place)).unwrap_or_default();
            let gain = line.points.last().copied().unwrap_or_default();
            let points = say!(words, "cup-points", count = line.total());
            standing(line.colour, points, say!(words, "phone-cup-gain", place = place, points = gain))
        };
        return Some(cup.standings(places).into_iter().map(in_cup).collect());
    }
    let in_game = |colour: Colour| {
        let place = ranking.place_of(colour).map(|place| words.place(if seen.table.has_teams() { 1 } else { place }));
        standing(colour, place.unwrap_or_default(), words.holdings(seen, colour))
    };
    Some(ranking.iter().chain(places.iter().filter(|&colour| !ranking.contains(colour))).map(in_game).collect())
}

/// Everybody's face, under their hat. Those that the host's screen has not `chosen` are the usual ones.
pub fn faces(seats: &Seats, chosen: Option<PerColour<Character>>) -> Faces {
    PerColour::from_fn(|seat| Avatar {
        character: chosen.map_or_else(|| Character::usual(seats, seat), |chosen| chosen[seat]),
        hat: seats.cosmetics(seat).hat,
    })
}
