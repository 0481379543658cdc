//! Where each piece stands, with what face, and all of that in words.

use ludo_look::{Words, art::Mood, geometry::Geometry, say};
use ludo_rules::{Colour, Event, Obstacle, Piece, Place, Subject};
use ludo_table::{Seen, Topic};
use serde::Serialize;

use super::{art, marks::Point};

#[derive(PartialEq, Serialize)]
pub struct Pawn {
    colour: &'static str,
    place: String,
    at: Point,
    size: f32,
    picture: String,
    stuck: u8,
    is_struck: bool,
    is_shielded: bool,
    about: String,
}

pub fn pawns(seen: &Seen, words: &Words) -> Vec<Pawn> {
    let (geometry, all) = (Geometry::of(&seen.rules), as_shown(seen));
    let pawn = |(index, &(colour, piece)): (usize, &(Colour, Piece))| {
        let place = piece.place;
        let is_here =
            |other: &&(Colour, Piece)| other.1.place == place && (other.0 == colour || place.square().is_some());
        let (nth, count) = (all[..index].iter().filter(is_here).count(), all.iter().filter(is_here).count());
        let (at, size) = geometry.stand(colour, place, nth, count);
        let is_struck = seen.table.victims().any(|(victim, hit)| (victim, hit.place) == (colour, place));
        let mood = if is_struck { Mood::Sad } else { mood(seen, colour, piece) };
        let is_tucked = mood == Mood::Sleeping && place.is_bedroom() && count == 1;
        Pawn {
            colour: colour.name(),
            place: place.to_string(),
            at: Point::new(at),
            size,
            picture: if is_tucked { art::tucked(colour) } else { art::pawn(colour, mood) },
            stuck: piece.stuck,
            is_struck,
            is_shielded: seen.table.is_shielded(colour, place),
            about: about(seen, words, colour, piece),
        }
    };
    all.iter().enumerate().map(pawn).collect()
}

/// A move that waits for answers has been shown already, so its pieces stand at its end.
fn as_shown(seen: &Seen) -> Vec<(Colour, Piece)> {
    let table = &seen.table;
    let of = |colour| table.pieces(colour).iter().map(move |piece| (colour, piece));
    let mut all: Vec<_> = table.seats().iter().flat_map(of).collect();
    if let Some(Subject::Throw(Some(step))) = table.round().map(|round| round.subject) {
        let movers =
            all.iter_mut().filter(|(colour, piece)| (*colour, *piece) == (table.mover(), Piece::free(step.from)));
        movers.take(if step.all { usize::MAX } else { 1 }).for_each(|(_, piece)| piece.place = step.to);
    }
    all
}

fn mood(seen: &Seen, colour: Colour, piece: Piece) -> Mood {
    let is_its_end = |event: &Event| matches!(*event, Event::Hit { colour: hit, place, .. } if (hit, place) == (colour, piece.place));
    match piece.place {
        _ if seen.pending.iter().any(is_its_end) => Mood::Panic,
        place if seen.table.board().has_arrived(place) => Mood::Happy,
        place if place == Place::PRISON || !piece.is_free() => Mood::Sad,
        place if place == Place::YARD || place.is_bedroom() => Mood::Sleeping,
        _ => Mood::Calm,
    }
}

fn about(seen: &Seen, words: &Words, colour: Colour, piece: Piece) -> String {
    let is_asked = matches!(seen.question.topic, Topic::Turn(_) | Topic::LostRoll(_)) && seen.table.mover() == colour;
    let obstacle = seen.table.obstacle(&seen.rules, piece.place).filter(|_| is_asked && piece.place != Place::GOAL);
    let (name, place) = (words.name(&seen.seats, colour), whereabouts(seen, words, colour, piece.place));
    let place =
        if seen.table.is_shielded(colour, piece.place) { say!(words, "phone-shielded", place = place) } else { place };
    match (!piece.is_free()).then_some(Obstacle::Stuck(piece.stuck)).or(obstacle) {
        Some(why) => say!(words, "phone-piece-why", name = name, place = place, why = words.obstacle(&seen.rules, why)),
        None => say!(words, "phone-piece", name = name, place = place),
    }
}

/// Where a piece of `colour` on `place` is, in a few words.
pub fn whereabouts(seen: &Seen, words: &Words, colour: Colour, place: Place) -> String {
    match Geometry::of(&seen.rules).steps_left(colour, place).filter(|_| place != Place::GOAL) {
        Some(steps) if seen.table.board().has_goal() => say!(words, "phone-from-goal", steps = steps),
        Some(steps) => say!(words, "phone-from-end", steps = steps),
        None => say!(words, "phone-place", place = place.to_string()),
    }
}
