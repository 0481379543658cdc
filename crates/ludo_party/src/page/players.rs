//! Who sits at the table, and how they finished.

use ludo_look::{
    Words,
    art::{Character, Mood},
    say,
};
use ludo_rules::{Colour, Event, PerColour, Place, Subject, Target};
use ludo_table::{Harm, Seats, Seen};
use serde::Serialize;

use super::art;

pub type Faces = PerColour<Character>;

#[derive(PartialEq, Serialize)]
pub struct Player {
    colour: &'static str,
    name: String,
    about: String,
    portrait: String,
    is_turn: bool,
    cards: usize,
    shown: Vec<String>,
    in_goal: u8,
    partner: Option<&'static str>,
    role: String,
    sit: String,
    taken: String,
}

#[derive(PartialEq, Serialize)]
pub struct Standing {
    colour: &'static str,
    place: String,
    name: String,
    portrait: String,
    about: String,
}

pub fn players(seen: &Seen, faces: &Faces, words: &Words) -> Vec<Player> {
    let player = |colour: Colour| {
        let (hand, name) = (seen.hands[colour], words.name(&seen.seats, colour));
        let shown = hand.known.iter().filter(|&card| seen.me() != Some(colour) || seen.rules.is_face_up(card));
        let role = words.player(seen.seats.0[colour].as_ref().map(|seat| seat.player));
        let facts = [
            Some(words.colour(colour)),
            (!seen.is_human(colour)).then(|| role.clone()),
            seen.table
                .partner(colour)
                .map(|partner| say!(words, "partner-of", name = words.name(&seen.seats, partner))),
            Some(words.arrived(&seen.table, colour)),
            (seen.table.skips(colour) > 0).then(|| say!(words, "would-skip", name = name.as_str())),
            seen.rules.has_cards().then(|| say!(words, "phone-cards", count = hand.size)),
        ];
        let facts = facts.into_iter().flatten().chain(shown.clone().map(|card| words.card(&seen.rules, card)));
        Player {
            colour: colour.name(),
            about: facts.collect::<Vec<_>>().join(" · "),
            portrait: art::portrait(faces[colour], colour, mood(seen, colour)),
            is_turn: seen.is_live && seen.showing.turn == colour,
            cards: hand.size,
            shown: shown.map(|card| seen.rules.card(card).id.clone()).collect(),
            in_goal: seen.table.arrived(colour),
            partner: seen.table.partner(colour).map(Colour::name),
            role,
            sit: say!(words, "phone-sit", name = name.as_str()),
            taken: say!(words, "phone-taken", colour = words.colour(colour)),
            name,
        }
    };
    seen.table.seats().iter().map(player).collect()
}

/// The ranking, once the last move has been shown. Those whom it leaves out follow, with no place.
pub fn standings(seen: &Seen, faces: &Faces, words: &Words) -> Option<Vec<Standing>> {
    let ranking = seen.result.filter(|_| seen.showing.is_idle)?;
    let rest = seen.table.standings().iter().filter(|&colour| !ranking.contains(colour));
    let place = |colour| ranking.place_of(colour).map(|place| if seen.table.has_teams() { 1 } else { place });
    let standing = |colour: Colour| Standing {
        colour: colour.name(),
        place: place(colour).map(|place| words.place(place)).unwrap_or_default(),
        name: words.name(&seen.seats, colour),
        portrait: art::portrait(faces[colour], colour, mood(seen, colour)),
        about: words.arrived(&seen.table, colour),
    };
    Some(ranking.iter().chain(rest).map(standing).collect())
}

/// The faces of those who have no profile.
pub fn usual_faces(seats: &Seats) -> Faces {
    PerColour::from_fn(|seat| Character::usual(seats, seat))
}

/// How what is pending would harm `colour`, if it would.
pub fn threat(seen: &Seen, colour: Colour) -> Option<Event> {
    let theft = seen.table.round().filter(|round| round.stands() && seen.showing.is_up_to_date).and_then(|round| {
        let is_robbed = matches!(round.subject, Subject::Card(play) if play.target == Target::Player(colour));
        is_robbed.then_some(Event::Stole { colour: seen.table.turn(), victim: colour, card: None })
    });
    seen.pending.iter().copied().find(|&event| Harm::victim_of(event) == Some(colour)).or(theft)
}

fn mood(seen: &Seen, colour: Colour) -> Mood {
    let felt = |event| match event {
        Event::TurnBegan { colour: mover } if mover == colour => Some(Mood::Calm),
        Event::Finished { colour: finisher, .. } if finisher == colour => Some(Mood::Happy),
        Event::Moved { route, .. } if (route.colour, route.to) == (colour, Place::GOAL) => Some(Mood::Happy),
        _ if Harm::victim_of(event) == Some(colour) => Some(Mood::Sad),
        Event::Hit { by, .. } | Event::Stole { colour: by, .. } if by == colour => Some(Mood::Gloat),
        _ => None,
    };
    if threat(seen, colour).is_some() { Mood::Panic } else { seen.latest(felt).unwrap_or_default() }
}
