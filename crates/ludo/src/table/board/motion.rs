//! How pieces hop, fly and land. Everything follows the clock, never the count of frames.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use ludo_look::geometry::{FOOTHOLD, Geometry};
use ludo_rules::{Cause, Place, Route, Way};

use super::{
    crowd::Rest,
    marks::Attention,
    pieces::{Pending, Token},
    shows::CAGE_FALL,
};
use crate::{
    kit::{layout::Layout, settings::Settings},
    play::stage::TRAVEL_SHARE,
};

/// A jump at the end of a move takes as long as so many steps.
pub const JUMP_STEPS: f32 = 3.0;
/// The longest move that is hopped. A longer one is a dash.
const LONGEST_WALK: u8 = 9;
/// How far a piece that is knocked over lies from upright, in radians.
const TOPPLED: f32 = -1.25;
/// The cue that a fall would fill, in seconds.
const FALL: f32 = 0.45;
/// How long a piece wobbles after it has landed, in seconds.
const WOBBLE: f32 = 0.4;

/// The manner of a journey.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    /// Hops that are so many cells high.
    Hopping(f32),
    /// So many steps that it skims over them.
    Dashing,
    Rocket,
    /// Up to the goal, in triumph.
    Soaring,
    /// Knocked off its feet.
    Falling,
    /// Head over heels.
    Flying,
    /// Standing still while a cage comes down.
    Caught,
    /// Carried off in the cage.
    Caged,
}

impl Gait {
    pub fn of(route: Route) -> Self {
        match route.way {
            Way::Promotion | Way::Swapped => Self::Soaring,
            Way::Rocket => Self::Rocket,
            Way::Hop | Way::Entry => Self::Hopping(1.2),
            Way::Diagonal => Self::Hopping(0.8),
            Way::Shouldered | Way::Pushed => Self::Hopping(0.1),
            _ if route.distance > LONGEST_WALK => Self::Dashing,
            _ => Self::Hopping(0.5),
        }
    }

    /// How far a piece has come and how high it is, a `share` of the way through one leap.
    pub fn leap(self, share: f32) -> (f32, f32) {
        let arc = |share: f32| 4.0 * share * (1.0 - share);
        match self {
            Self::Hopping(height) => {
                (EaseFunction::SineInOut.sample_clamped(share).midpoint(share), height * arc(share))
            }
            Self::Rocket => {
                let way = EaseFunction::QuadraticIn.sample_clamped(share);
                (way, 2.4 * arc(way))
            }
            Self::Dashing => (share, 0.12 + 0.06 * arc(share)),
            Self::Soaring => (EaseFunction::CubicInOut.sample_clamped(share), 2.2 * arc(share).max(0.0).sqrt()),
            Self::Falling => (EaseFunction::CubicOut.sample_clamped(share), 0.9 * arc((share * 1.4).min(1.0))),
            Self::Flying => (share, 2.5 * arc(share)),
            Self::Caught => (1.0, 0.0),
            Self::Caged => (EaseFunction::CubicInOut.sample_clamped(share), 1.6 * (share * PI).sin().max(0.0).sqrt()),
        }
    }
}

/// A token is on its way to its [`Rest`].
#[derive(Component)]
pub struct Journey {
    pub gait: Gait,
    from: Option<Vec2>,
    /// The squares that it touches on the way.
    stops: Vec<Vec2>,
    ends_in_jump: bool,
    began: f64,
    seconds: f32,
}

impl Journey {
    fn leap(gait: Gait, began: f64, cue_seconds: f32) -> Self {
        Self { gait, from: None, stops: Vec::new(), ends_in_jump: false, began, seconds: cue_seconds * TRAVEL_SHARE }
    }

    pub fn along(route: Route, geometry: Geometry, began: f64, cue_seconds: f32) -> Self {
        let touched = usize::from(route.distance) - usize::from(!route.jumps());
        let stops = route.steps().take(touched).map(|place| geometry.centre(route.colour, place) + FOOTHOLD).collect();
        Self { stops, ends_in_jump: route.jumps(), ..Self::leap(Gait::of(route), began, cue_seconds) }
    }

    pub fn struck(cause: Cause, began: f64, cue_seconds: f32) -> Self {
        match cause {
            Cause::Arrested => Self::leap(Gait::Caught, began, cue_seconds * CAGE_FALL / TRAVEL_SHARE),
            // A longer cue is a longer look at the fallen, not a slower fall.
            _ => Self::leap(Gait::Falling, began, if cue_seconds > 0.0 { FALL } else { 0.0 }),
        }
    }

    pub fn home(cause: Option<Cause>, began: f64, cue_seconds: f32) -> Self {
        Self::leap(if cause == Some(Cause::Arrested) { Gait::Caged } else { Gait::Flying }, began, cue_seconds)
    }

    pub fn back(began: f64, cue_seconds: f32) -> Self {
        Self::leap(Gait::Hopping(0.9), began, cue_seconds)
    }

    /// Which leap it is in, and how far through it, when a share of its time is `done`.
    fn progress(&self, done: f32) -> (usize, f32) {
        let (steps, last) = (self.stops.len() as f32, if self.ends_in_jump { JUMP_STEPS } else { 1.0 });
        let leaps = done * (steps + last);
        if leaps < steps { (leaps as usize, leaps.fract()) } else { (self.stops.len(), (leaps - steps) / last) }
    }
}

/// How a token looks in this frame.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub height: f32,
    /// Zero until the token has been placed.
    pub size: f32,
    /// How flat it is pressed. Below zero it is stretched.
    pub squash: f32,
    /// In radians, against the clock.
    pub lean: f32,
    /// The way in which it moves on the screen, and how far through its journey it is.
    pub heading: Vec2,
    pub done: f32,
    /// Seconds of wobble that are left from its last landing.
    wobble: f32,
}

pub fn travel(
    mut tokens: Query<(Entity, &mut Journey, &mut Pose, &Rest)>,
    time: Res<Time<Virtual>>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for (entity, mut journey, mut pose, rest) in &mut tokens {
        let from = *journey.from.get_or_insert(pose.at);
        let done = (time.elapsed_secs_f64() - journey.began) as f32 / journey.seconds;
        if !(0.0..1.0).contains(&done) {
            let wobble = if settings.reduced_motion || journey.seconds == 0.0 { 0.0 } else { WOBBLE };
            let lean = if journey.gait == Gait::Falling { pose.lean } else { 0.0 };
            *pose = Pose { at: rest.at, size: rest.size, wobble, lean, ..default() };
            commands.entity(entity).remove::<Journey>();
            continue;
        }
        let (leap, share) = journey.progress(done);
        let start = leap.checked_sub(1).map_or(from, |last| journey.stops[last]);
        let end = journey.stops.get(leap).copied().unwrap_or(rest.at);
        let gait = if journey.ends_in_jump && leap == journey.stops.len() { Gait::Hopping(1.6) } else { journey.gait };
        let ((way, height), (next_way, next_height)) = (gait.leap(share), gait.leap(share + 0.02));
        let (at, size) =
            (start.lerp(end, way), if gait == Gait::Caught { rest.size } else { layout.geometry().piece_size() });
        if settings.reduced_motion {
            *pose = Pose { at, size, done: 1.0, heading: (end - start) * Vec2::new(1.0, -1.0), ..default() };
            continue;
        }
        let across = layout.lens.project(start.lerp(end, next_way)) - layout.lens.project(at);
        let heading = Vec2::new(across.x, next_height - height - across.y);
        let forward = (end.x - start.x).clamp(-1.0, 1.0);
        let (squash, lean) = match gait {
            // Pressed flat on the ground and stretched in the air, and leaning back before it leans into the landing.
            Gait::Hopping(_) => (0.2 - 0.32 * (share * PI).sin().max(0.0).sqrt(), 0.2 * forward * (share * TAU).sin()),
            Gait::Dashing => (-0.08, -0.3 * forward),
            Gait::Soaring => (-0.1, -TAU * EaseFunction::CubicInOut.sample_clamped(share)),
            Gait::Rocket => (0.0, 0.25 * forward),
            Gait::Falling => (0.0, TOPPLED * way),
            Gait::Flying => (0.0, TOPPLED.lerp(-2.0 * TAU, EaseFunction::SineOut.sample_clamped(share))),
            Gait::Caught => (0.0, 0.1 * (share * 4.0 * TAU).sin()),
            Gait::Caged => (0.0, 0.22 * (share * 1.5 * TAU).sin()),
        };
        *pose = Pose { at, height, size, squash, lean, heading, done, wobble: 0.0 };
    }
}

/// Tokens at rest ease into their places, and rise while they are pending or have the focus.
pub fn settle(
    mut tokens: Query<(&Token, &Rest, &mut Pose, Has<Pending>), Without<Journey>>,
    attention: Res<Attention>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    for (token, rest, mut pose, is_pending) in &mut tokens {
        let is_instant = pose.size == 0.0 || settings.reduced_motion;
        let ease = if is_instant { 1.0 } else { 1.0 - (-16.0 * time.delta_secs()).exp() };
        let is_chosen = attention.is_focused(token) && token.piece.place != Place::PRISON;
        let height = if is_pending { 0.26 } else { 0.12 * f32::from(u8::from(is_chosen)) };
        pose.at = pose.at.lerp(rest.at, ease);
        pose.size = pose.size.lerp(rest.size, ease);
        pose.height = pose.height.lerp(height, ease);
        pose.lean = pose.lean.lerp(if token.is_toppled() && !settings.reduced_motion { TOPPLED } else { 0.0 }, ease);
        let left = pose.wobble / WOBBLE;
        pose.squash = 0.26 * left * left * ((1.0 - left) * 1.6 * TAU).cos();
        pose.wobble = (pose.wobble - time.delta_secs()).max(0.0);
    }
}
