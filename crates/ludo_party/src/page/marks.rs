//! What is drawn on the board: outcomes before they happen, and beats as they do.

use ludo_look::geometry::Geometry;
use ludo_rules::{Colour, Event, Place, Route, Way};
use ludo_table::TimedEvent;
use serde::Serialize;

use super::art;

/// In hundredths of a cell from the board's top left, so that it is short on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Point([f64; 2]);

impl Point {
    pub fn new(point: impl Into<[f32; 2]>) -> Self {
        Self(point.into().map(|cells| (f64::from(cells) * 100.0).round() / 100.0))
    }
}

/// What some events would do.
#[derive(Default, PartialEq, Serialize)]
pub struct Marks {
    paths: Vec<Path>,
    victims: Vec<Point>,
    area: Option<[Point; 2]>,
}

#[derive(PartialEq, Serialize)]
struct Path {
    colour: &'static str,
    points: Vec<Point>,
}

impl Marks {
    pub fn of(events: &[Event], geometry: Geometry) -> Self {
        let mut marks = Self::default();
        let centre = |colour, place| Point::new(geometry.centre(colour, place));
        for &event in events {
            match event {
                Event::Moved { route, .. } => {
                    let points = [centre(route.colour, route.from)].into_iter().chain(stops(route, geometry));
                    marks.paths.push(Path { colour: route.colour.name(), points: points.collect() });
                }
                Event::Hit { colour, place, .. } | Event::Cupped { colour, place, .. } => {
                    marks.victims.push(centre(colour, place));
                }
                Event::Exploded { colour, place, reach } => {
                    marks.area = Some(geometry.area(colour, place, reach).map(Point::new));
                }
                _ => {}
            }
        }
        marks
    }
}

fn stops(route: Route, geometry: Geometry) -> impl Iterator<Item = Point> {
    let places = route.steps().chain(route.jumps().then_some(route.to));
    places.map(move |place| Point::new(geometry.centre(route.colour, place)))
}

/// Something to animate, from now.
#[derive(PartialEq, Serialize)]
pub struct Beat {
    #[serde(flatten)]
    motion: Motion,
    seconds: f32,
}

#[derive(PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Motion {
    Travel { colour: &'static str, from: String, to: String, count: u8, points: Vec<Point>, is_flight: bool },
    Throw { from: Point, to: Point, picture: String },
    Burst { at: Point, size: u8, picture: &'static str },
}

impl Beat {
    pub fn of(TimedEvent { event, seconds, rehearsed }: TimedEvent, geometry: Geometry) -> Vec<Self> {
        let centre = |colour, place| Point::new(geometry.centre(colour, place));
        let travel = |colour: Colour, [from, to]: [Place; 2], count, points, is_flight| {
            let (colour, from, to) = (colour.name(), from.to_string(), to.to_string());
            Motion::Travel { colour, from, to, count, points, is_flight }
        };
        let throw = |colour, face, share, aside: f32| {
            let (home, middle) = (geometry.home(colour), geometry.middle());
            let aside = (home - middle).perp().normalize() * aside * geometry.side();
            let (from, to) = (Point::new(middle.lerp(home, 1.6)), Point::new(home.lerp(middle, share) + aside));
            Motion::Throw { from, to, picture: art::die(face) }
        };
        let motion = match event {
            Event::Moved { .. } if rehearsed => return Vec::new(),
            Event::Moved { route, count } | Event::ThrowAnnounced { route: Some(route), count, .. } => {
                let points = stops(route, geometry).collect();
                travel(
                    route.colour,
                    [route.from, route.to],
                    count,
                    points,
                    matches!(route.way, Way::Rocket | Way::Swapped),
                )
            }
            Event::SentHome { colour, from, to, count } => {
                travel(colour, [from, to], count, vec![centre(colour, to)], true)
            }
            // The dice for the start are thrown together, so each stays in its own corner.
            Event::OpeningRolled { colour, face } => throw(colour, face, 0.0, 0.0),
            Event::Rolled { colour, face, .. } | Event::DieTurned { colour, face } => throw(colour, face, 1.0, 0.0),
            Event::RolledTwo { colour, faces: [first, second], .. } => {
                let dice = [throw(colour, first, 1.0, -0.1), throw(colour, second, 1.0, 0.1)];
                return dice.map(|motion| Self { motion, seconds }).into();
            }
            Event::Hit { colour, place, .. } => {
                Motion::Burst { at: centre(colour, place), size: 2, picture: art::BLAST }
            }
            Event::Exploded { colour, place, reach } => Motion::Burst {
                at: centre(colour, place),
                size: reach.saturating_mul(2).saturating_add(2),
                picture: art::BLAST,
            },
            _ => return Vec::new(),
        };
        vec![Self { motion, seconds }]
    }
}
