//! What the page animates as it happens.

use ludo_look::geometry::Geometry;
use ludo_rules::{Colour, Event, Way};
use ludo_scene::ShownPiece;
use ludo_table::{Seen, TimedEvent};
use serde::Serialize;

use super::{
    art,
    marks::{PagePoint, pawn_number},
};

/// Something to animate, from now.
#[derive(PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PageBeat {
    /// Pawns go to where they now stand, and touch the `stops` on their way.
    Travel {
        pawns: Vec<usize>,
        stops: Vec<PagePoint>,
        is_flight: bool,
        seconds: f32,
    },
    Throw {
        from: PagePoint,
        to: PagePoint,
        picture: String,
        seconds: f32,
    },
    Burst {
        at: PagePoint,
        size: u8,
        picture: &'static str,
        seconds: f32,
    },
}

impl PageBeat {
    /// The beats of an event that has `touched` these pieces.
    pub fn of(TimedEvent { event, seconds, .. }: TimedEvent, touched: &[ShownPiece], seen: &Seen) -> Vec<Self> {
        let geometry = Geometry::of(&seen.rules);
        let centre = |colour, place| PagePoint::new(geometry.centre(colour, place));
        let pawns = touched.iter().map(|piece| pawn_number(piece.id)).collect();
        let burst = |at, size| Self::Burst { at, size, picture: art::BLAST, seconds };
        let throw = |colour, face, share, aside| {
            let picture = art::die(seen.seats.cosmetics(colour).die, Some(face));
            Self::throw(geometry, colour, picture, [share, aside], seconds)
        };
        match event {
            _ if seconds == 0.0 => Vec::new(),
            Event::Moved { route, .. } | Event::ThrowAnnounced { route: Some(route), .. } if !touched.is_empty() => {
                let mut stops: Vec<_> = route.steps().map(|place| centre(route.colour, place)).collect();
                if !route.jumps() {
                    stops.pop();
                }
                vec![Self::Travel { pawns, stops, is_flight: matches!(route.way, Way::Rocket | Way::Swapped), seconds }]
            }
            Event::SentHome { .. } => vec![Self::Travel { pawns, stops: Vec::new(), is_flight: true, seconds }],
            // The dice for the start are thrown together, so each stays in its own corner.
            Event::OpeningRolled { colour, face } => vec![throw(colour, face, 0.0, 0.0)],
            Event::Rolled { colour, face, .. }
            | Event::DieTurned { colour, face }
            | Event::ThrowShown { colour, face } => {
                vec![throw(colour, face, 1.0, 0.0)]
            }
            Event::RolledTwo { colour, faces: [first, second], .. } => {
                vec![throw(colour, first, 1.0, -0.1), throw(colour, second, 1.0, 0.1)]
            }
            Event::Hit { colour, place, .. } => vec![burst(centre(colour, place), 2)],
            Event::Exploded { colour, place, reach } => {
                vec![burst(centre(colour, place), reach.saturating_add(1).saturating_mul(2))]
            }
            _ => Vec::new(),
        }
    }

    /// A die that lands a `share` of the way from its player's home to the middle, and a share of the board `aside`.
    fn throw(geometry: Geometry, colour: Colour, picture: String, [share, aside]: [f32; 2], seconds: f32) -> Self {
        let home = geometry.home(colour);
        let middle = geometry.middle();
        let sideways = (home - middle).perp().normalize() * aside * geometry.side();
        let from = PagePoint::new(middle.lerp(home, 1.6));
        let to = PagePoint::new(home.lerp(middle, share) + sideways);
        Self::Throw { from, to, picture, seconds }
    }
}
