//! What the page sounds. A phone is heard by those who sit near it, so it follows only what an onlooker may know.

use ludo_rules::{Colour, Event, Route, RuleSet, Way};
use ludo_table::{News, Reaction, Seen, TimedEvent};
use serde::Serialize;

/// A long move has no more knocks than this.
const MOST_STEPS: u8 = 12;

/// The page knows how to make each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Sound {
    Die,
    Step,
    Goal,
    Capture,
    Card,
    Nope,
    YourTurn,
    Win,
    Laugh,
    Groan,
    Applause,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageSound {
    sound: Sound,
    /// From now.
    after_ms: u32,
}

impl From<Reaction> for Sound {
    fn from(reaction: Reaction) -> Self {
        match reaction {
            Reaction::Laugh => Self::Laugh,
            Reaction::Groan => Self::Groan,
            Reaction::Applause => Self::Applause,
        }
    }
}

/// The sounds of `news`. Like sounds at one moment are one, or they would add up.
pub fn sounds(seen: &Seen, news: &[News]) -> Vec<PageSound> {
    let mut sounds = Vec::new();
    for &news in news {
        let News::Happened(timed) = news else { continue };
        for sound in of_event(timed, &seen.rules, seen.me()) {
            if !sounds.contains(&sound) {
                sounds.push(sound);
            }
        }
    }
    sounds
}

fn of_event(
    TimedEvent { event, seconds, rehearsed }: TimedEvent,
    rules: &RuleSet,
    me: Option<Colour>,
) -> Vec<PageSound> {
    let at = |share: f32, sound| PageSound { sound, after_ms: (share * seconds * 1000.0) as u32 };
    let steps = |route: Route| {
        let is_one_leap = matches!(route.way, Way::Entry | Way::Rocket | Way::Swapped);
        let count = if is_one_leap { 1 } else { route.distance.clamp(1, MOST_STEPS) };
        (1..=count).map(move |nth| at(f32::from(nth) / f32::from(count), Sound::Step))
    };
    let sound = match event.seen_by(rules, None) {
        Event::ThrowAnnounced { route: Some(route), .. } => return steps(route).collect(),
        Event::Moved { route, .. } => {
            let mut sounds = if rehearsed { Vec::new() } else { steps(route).collect() };
            sounds.extend(route.arrives().then(|| at(1.0, Sound::Goal)));
            return sounds;
        }
        Event::OpeningRolled { .. } | Event::Rolled { .. } | Event::RolledTwo { .. } | Event::DieTurned { .. } => {
            Sound::Die
        }
        Event::Hit { .. } | Event::Exploded { .. } => Sound::Capture,
        Event::CardAnnounced { .. }
        | Event::Drew { .. }
        | Event::Stole { .. }
        | Event::Traded { .. }
        | Event::Discarded { .. } => Sound::Card,
        Event::CoinsChanged { before, after, .. } if after > before => Sound::Goal,
        Event::Answered { .. } => Sound::Nope,
        Event::TurnBegan { colour } if me == Some(colour) => Sound::YourTurn,
        Event::GameOver { .. } => Sound::Win,
        _ => return Vec::new(),
    };
    vec![at(0.0, sound)]
}
