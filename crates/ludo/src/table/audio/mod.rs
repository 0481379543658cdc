//! Sound. It follows the stage's cues, and is silent where there is no device.

mod sound;
mod synth;

use std::collections::HashMap;

use bevy::prelude::*;
use ludo_rules::{Cause, Event, Role, Route, Way};
use ludo_table::{Reaction, Seen};
use rand::RngExt;
use rodio::buffer::SamplesBuffer;

use self::sound::Sound;
use super::{
    board::{CAGE_FALL, FUSE, JUMP_STEPS},
    die::FIRST_OF_TWO,
};
use crate::{
    kit::{schedule::FrameSet, settings::Settings},
    play::{
        input::Feedback,
        referee::CurrentSeen,
        stage::{Buzzed, Cue, Reacted, TRAVEL_SHARE},
    },
    system::speaker::{SoundRequest, Speaker},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Score>();
    app.add_systems(
        Update,
        (follow_cues.run_if(resource_exists::<CurrentSeen>), follow_input, play).chain().in_set(FrameSet::Show),
    );
}

/// The sounds that are due, each with its time by the real clock and its pitch.
#[derive(Resource, Default)]
struct Score(Vec<(f64, Sound, f32)>);

/// A sound, the share of its cue after which it is heard, and its pitch.
type Note = (f32, Sound, f32);

fn follow_cues(mut cues: MessageReader<Cue>, seen: Res<CurrentSeen>, time: Res<Time<Real>>, mut score: ResMut<Score>) {
    for cue in cues.read().filter(|cue| cue.seconds > 0.0) {
        let when = |share: f32| time.elapsed_secs_f64() + f64::from(share * cue.seconds);
        score.0.extend(notes(cue, &seen).into_iter().map(|(share, sound, pitch)| (when(share), sound, pitch)));
    }
}

fn notes(cue: &Cue, seen: &Seen) -> Vec<Note> {
    let sound = match cue.event {
        Event::OpeningRolled { .. } | Event::Rolled { .. } | Event::DieTurned { .. } => {
            return vec![(0.0, Sound::DieTumble, 1.0), (TRAVEL_SHARE * 0.9, Sound::DieLand, 1.0)];
        }
        Event::RolledTwo { .. } => {
            let landings = [(FIRST_OF_TWO, 1.0), (1.0, 1.12)];
            let landings = landings.map(|(share, pitch)| (TRAVEL_SHARE * 0.9 * share, Sound::DieLand, pitch));
            return [(0.0, Sound::DieTumble, 1.0), (0.06, Sound::DieTumble, 1.12)]
                .into_iter()
                .chain(landings)
                .collect();
        }
        Event::StepsOwed { .. } => Sound::Boost,
        Event::ThrowAnnounced { route: Some(route), .. } => return journey(route),
        Event::Moved { route, .. } => {
            let arrival = route.arrives().then_some((TRAVEL_SHARE, Sound::Goal, 1.0));
            return (if cue.rehearsed { Vec::new() } else { journey(route) }).into_iter().chain(arrival).collect();
        }
        Event::TurnBegan { colour } if seen.is_human(colour) => Sound::YourTurn,
        Event::RollLost { .. } | Event::BothLost { .. } | Event::StepsLost { .. } | Event::NothingToSteal { .. } => {
            Sound::Lost
        }
        Event::ThirdSix { .. } => Sound::ThirdSix,
        Event::Hit { cause: Cause::Arrested, .. } => {
            return vec![(0.0, Sound::Siren, 1.0), (CAGE_FALL * 0.75, Sound::Bars, 1.0)];
        }
        Event::Hit { cause: Cause::Bombed, .. } => return Vec::new(),
        Event::Hit { .. } => Sound::Capture,
        Event::SentHome { .. } | Event::ThrowCancelled { .. } => Sound::FlyHome,
        Event::Dealt { .. } | Event::Drew { .. } => Sound::CardDeal,
        Event::CardAnnounced { .. } | Event::Traded { .. } | Event::Discarded { .. } => Sound::CardPlay,
        Event::Answered { card, .. } if seen.rules.effect(card).role() == Role::King => Sound::Nope,
        Event::Answered { .. } => Sound::ExtremeNope,
        Event::CardSettled { play, stands: true, .. } => match seen.rules.effect(play.card).role() {
            Role::AddsThrow | Role::ShapesThrow => Sound::Boost,
            // What these do has a sound of its own.
            Role::TurnsDie | Role::ReplacesThrow | Role::Strikes | Role::King | Role::Ace | Role::Burden => {
                return Vec::new();
            }
        },
        Event::Exploded { .. } => return vec![(0.0, Sound::Fuse, 1.0), (FUSE, Sound::Bomb, 1.0)],
        Event::Cupped { .. } => Sound::Cup,
        Event::Stole { .. } => Sound::Steal,
        Event::Reshuffled | Event::HandsPassed { .. } => Sound::Shuffle,
        Event::SquareFired { .. } | Event::EventFired { .. } | Event::Shielded { .. } => Sound::Shimmer,
        Event::CoinsChanged { before, after, .. } if after > before => Sound::Boost,
        Event::Boosted { squares: 1.., .. } => Sound::Boost,
        Event::MonsterMoved { .. } => Sound::Bars,
        Event::CoinsChanged { .. } | Event::Boosted { .. } => Sound::Steal,
        Event::TrapLeft { .. } | Event::TrapSprung { .. } => Sound::Cup,
        Event::ShieldHeld { .. } => Sound::Bars,
        Event::MustSkip { .. } | Event::TurnSkipped { .. } => Sound::Lost,
        Event::HandLost { .. } => Sound::Queens,
        Event::Finished { .. } => Sound::Win,
        _ => return Vec::new(),
    };
    vec![(0.0, sound, 1.0)]
}

/// A knock for each square, each a little higher than the last.
fn journey(route: Route) -> Vec<Note> {
    let hops = f32::from(route.distance) + if route.jumps() { JUMP_STEPS } else { 0.0 };
    let hop = |nth: u8| (TRAVEL_SHARE * f32::from(nth) / hops, Sound::Hop, 1.0 + 0.025 * f32::from(nth.min(12)));
    match route.way {
        Way::Entry => vec![(TRAVEL_SHARE * 0.8, Sound::Enter, 1.0)],
        Way::Rocket => vec![(0.0, Sound::Rocket, 1.0), (TRAVEL_SHARE, Sound::Shove, 1.0)],
        Way::Diagonal => (1..=route.distance).map(hop).chain([(0.0, Sound::Shimmer, 1.0)]).collect(),
        Way::Promotion | Way::Swapped => vec![(0.0, Sound::Shimmer, 1.0)],
        Way::Shouldered | Way::Pushed => vec![(0.0, Sound::Shove, 1.0)],
        Way::Hop => vec![(0.0, Sound::Jump, 1.0), hop(1)],
        _ => (1..=route.distance)
            .map(hop)
            .chain(route.jumps().then_some((hop(route.distance).0, Sound::Jump, 1.0)))
            .collect(),
    }
}

fn follow_input(
    mut feedback: MessageReader<Feedback>,
    mut buzzes: MessageReader<Buzzed>,
    mut reactions: MessageReader<Reacted>,
    mut score: ResMut<Score>,
) {
    let presses =
        feedback.read().map(|&feedback| if feedback == Feedback::Picked { Sound::Click } else { Sound::Refuse });
    let reactions = reactions.read().map(|Reacted(_, reaction)| match reaction {
        Reaction::Laugh => Sound::Laugh,
        Reaction::Groan => Sound::Groan,
        Reaction::Applause => Sound::Applause,
    });
    score.0.extend(presses.chain(buzzes.read().map(|_| Sound::Buzz)).chain(reactions).map(|sound| (0.0, sound, 1.0)));
}

fn play(
    mut score: ResMut<Score>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    speaker: Res<Speaker>,
    mut made: Local<HashMap<Sound, SamplesBuffer>>,
) {
    let due = score.0.extract_if(.., |&mut (when, ..)| when <= time.elapsed_secs_f64());
    for (_, sound, pitch) in due {
        if settings.muted || settings.volume == 0 {
            continue;
        }
        let samples = made.entry(sound).or_insert_with(|| sound.samples()).clone();
        // No two knocks of wood sound quite alike, but a tune must stay in tune.
        let is_knock =
            matches!(sound, Sound::DieTumble | Sound::DieLand | Sound::Hop | Sound::CardDeal | Sound::Capture);
        let variation = if is_knock { rand::rng().random_range(0.94..1.06) } else { 1.0 };
        let volume = (f32::from(settings.volume.min(100)) / 100.0).powi(2) * 1.5;
        speaker.play(SoundRequest { samples, pitch: pitch * variation, volume });
    }
}
