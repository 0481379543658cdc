//! How long each event has the stage, at normal speed. Nothing here depends on a secret.

use ludo_rules::{Bonus, Cause, ColourSet, Event, Route, Way};

use crate::Harm;

/// The public circumstances of an event.
#[derive(Clone, Copy, Default)]
pub(crate) struct Circumstances {
    /// It is a move that has been shown already.
    pub rehearsed: bool,
    /// It has been in plain sight during the time for answers.
    pub was_awaited: bool,
    pub tempo: Tempo,
    pub humans: ColourSet,
    /// The humans, and the partners whose pieces they play.
    pub cared_for: ColourSet,
}

/// How much of the humans' time an action is worth.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tempo {
    #[default]
    Usual,
    /// It is a computer's, and touches no human.
    Brisk,
    /// No human is left in the race.
    Instant,
}

/// The share of its animation in which a piece travels or the die tumbles. The rest is a pause to see where it lies.
pub const TRAVEL_SHARE: f32 = 0.8;
/// Harm to a human gets a beat of its own.
const HARM: f32 = 0.7;
/// A longer move is a dash.
const LONGEST_WALK: u8 = 12;

/// How long `event` is shown at normal speed, when nothing about it is special.
pub fn usual_seconds(event: Event) -> f32 {
    seconds(event, Circumstances::default())
}

pub(crate) fn seconds(event: Event, occasion: Circumstances) -> f32 {
    let harms_human = Harm::victim_of(event).is_some_and(|victim| occasion.cared_for.contains(victim));
    let beat = if harms_human && !matches!(event, Event::Moved { .. }) { HARM } else { 0.0 };
    let share = match occasion.tempo {
        Tempo::Instant if !matches!(event, Event::GameOver { .. }) => 0.0,
        Tempo::Brisk if !must_be_read(event, occasion.humans) => 0.5,
        Tempo::Instant | Tempo::Brisk | Tempo::Usual => 1.0,
    };
    (animation(event, occasion) + beat) * share
}

/// Whether `event` keeps its time in a computer's turn: it is a card or news for all, or it is about a human.
fn must_be_read(event: Event, humans: ColourSet) -> bool {
    match event {
        Event::SentHome { colour, .. } | Event::TurnSkipped { colour } => humans.contains(colour),
        Event::CardAnnounced { .. } | Event::Answered { .. } | Event::CardSettled { stands: false, .. } => true,
        Event::ThrowCancelled { .. } | Event::DrawCancelled { .. } | Event::HandsPassed { .. } => true,
        Event::Finished { .. } | Event::GameOver { .. } => true,
        _ => false,
    }
}

/// The share of its animation for which `event` keeps the `next` waiting.
pub(crate) fn share_held(event: Event, next: Option<Event>) -> f32 {
    match (event, next) {
        // All dice for the start are thrown together, and the last is waited for.
        (Event::OpeningRolled { .. }, None) => 0.0,
        // A bomb's victims fall as one.
        (Event::Hit { cause: Cause::Bombed, .. }, Some(Event::Hit { .. })) => 0.0,
        // And they fly to bed in a flock, when one press has chosen all their bedrooms.
        (Event::SentHome { .. }, Some(Event::SentHome { .. })) => 0.25,
        // Two pieces that swap fly at once.
        (Event::Moved { route: one, .. }, Some(Event::Moved { route: other, .. }))
            if one.way == Way::Swapped && one.to == other.from =>
        {
            0.0
        }
        // The blow comes as the piece lands.
        (Event::Moved { .. }, Some(Event::Hit { .. })) => TRAVEL_SHARE,
        _ => 1.0,
    }
}

fn animation(event: Event, Circumstances { rehearsed, was_awaited, humans, .. }: Circumstances) -> f32 {
    match event {
        Event::OpeningRolled { .. } => 0.85,
        Event::OpeningTied { .. } | Event::Starts { .. } | Event::GameOver { .. } => 1.0,
        Event::Dealt { .. } => 0.14,
        Event::TurnBegan { .. } => 0.12,
        // Long enough for a computer to make up its mind about an ace, so that no pause shows that it has one.
        Event::DrawAnnounced { .. } | Event::ThrowAnnounced { route: None, .. } => 0.25,
        Event::Rolled { .. } | Event::DieTurned { .. } => 0.68,
        Event::RolledTwo { .. } => 0.8,
        Event::StepsOwed { .. } => 0.6,
        Event::RollLost { .. } if was_awaited => 0.1,
        Event::RollLost { colour, .. } | Event::BothLost { colour, .. } | Event::StepsLost { colour, .. }
            if humans.contains(colour) =>
        {
            1.1
        }
        Event::RollLost { .. } | Event::BothLost { .. } | Event::StepsLost { .. } => 0.65,
        Event::ThirdSix { .. } | Event::HandLost { .. } | Event::Finished { .. } => 1.5,
        Event::ThrowAnnounced { route: Some(route), .. } => journey(route),
        Event::Moved { .. } if rehearsed => 0.1,
        Event::Moved { route, .. } => journey(route),
        Event::Hit { cause: Cause::Arrested, .. } => 1.1,
        Event::Hit { cause: Cause::Bombed, .. } => 0.9,
        Event::Hit { .. } => 0.35,
        Event::SentHome { .. } => 0.8,
        Event::ThrowEarned { bonus: Bonus::Six | Bonus::Double | Bonus::Try, .. } => 0.0,
        Event::CardAnnounced { .. } | Event::Answered { .. } => 1.1,
        Event::CardSettled { stands: true, .. } => 0.35,
        Event::Exploded { .. } => 0.85,
        Event::Cupped { .. } | Event::Stole { .. } => 0.8,
        Event::CardSettled { .. } | Event::ThrowCancelled { .. } | Event::DrawCancelled { .. } => 0.9,
        Event::NothingToSteal { .. } | Event::Shielded { .. } | Event::ShieldHeld { .. } | Event::MustSkip { .. } => {
            0.9
        }
        Event::HandsPassed { .. } | Event::TurnSkipped { .. } | Event::RoundsEnded => 1.2,
        Event::EventFired { .. } | Event::TrapLeft { .. } | Event::TrapSprung { .. } => 0.7,
        Event::MonsterMoved { .. } => 0.9,
        Event::RoundBegan { .. } | Event::TurnHandedTo { .. } => 0.0,
        _ => 0.5,
    }
}

fn journey(route: Route) -> f32 {
    let jump = if route.jumps() { 0.6 } else { 0.0 };
    jump + match route.way {
        Way::Rocket => 1.4,
        Way::Promotion | Way::Swapped => 1.1,
        Way::Diagonal => 0.3 * f32::from(route.distance),
        Way::Entry | Way::Hop | Way::Shouldered => 0.45,
        _ if route.distance > LONGEST_WALK => 1.7,
        _ => (0.19 * f32::from(route.distance)).clamp(0.28, 2.2),
    }
}
