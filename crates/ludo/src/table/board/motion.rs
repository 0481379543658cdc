//! How pieces hop, fly and land. Everything follows the clock, never the count of frames.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use ludo_look::geometry::{FOOTHOLD, Geometry};
use ludo_rules::{Cause, Place, Route};
use ludo_scene::{Attention, Pawn, Posture, TOPPLED_LEAN};

use super::{
    gait::{CAGE_FALL, Gait, JUMP_STEPS},
    placed::Placed,
};
use crate::{
    kit::{layout::Layout, settings::Settings},
    play::stage::TRAVEL_SHARE,
};

/// The lean of a piece that is knocked over.
const TOPPLED: f32 = -TOPPLED_LEAN;
/// A fall takes as long as a move whose cue has so many seconds.
const FALL: f32 = 0.45;
/// How long a piece wobbles after it has landed, in seconds.
const WOBBLE: f32 = 0.4;

/// Where a pawn stands and how it looks when it is not on a journey.
#[derive(Component, Deref, PartialEq)]
#[require(Pose, Placed, Visibility)]
pub struct AtRest(pub Pawn);

/// A pawn is on its way to where it is [`AtRest`].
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
        let steps = self.stops.len() as f32;
        let last = if self.ends_in_jump { JUMP_STEPS } else { 1.0 };
        let leaps = done * (steps + last);
        if leaps < steps { (leaps as usize, leaps.fract()) } else { (self.stops.len(), (leaps - steps) / last) }
    }
}

/// How a pawn is held in this frame.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub height: f32,
    /// Zero until the pawn has been placed.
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
    mut pawns: Query<(Entity, &mut Journey, &mut Pose, &AtRest)>,
    time: Res<Time<Virtual>>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for (entity, mut journey, mut pose, rest) in &mut pawns {
        let from = *journey.from.get_or_insert(pose.at);
        let done = (time.elapsed_secs_f64() - journey.began) as f32 / journey.seconds;
        if !(0.0..1.0).contains(&done) {
            let wobble = if settings.reduced_motion || journey.seconds == 0.0 { 0.0 } else { WOBBLE };
            let lean = if journey.gait == Gait::Falling { pose.lean } else { 0.0 };
            *pose = Pose { at: rest.foot, size: rest.size, wobble, lean, ..default() };
            commands.entity(entity).remove::<Journey>();
            continue;
        }
        let (leap, share) = journey.progress(done);
        let start = leap.checked_sub(1).map_or(from, |last| journey.stops[last]);
        let end = journey.stops.get(leap).copied().unwrap_or(rest.foot);
        let gait = if journey.ends_in_jump && leap == journey.stops.len() { Gait::Hopping(1.6) } else { journey.gait };
        let (way, height) = gait.leap(share);
        let (next_way, next_height) = gait.leap(share + 0.02);
        let at = start.lerp(end, way);
        let size = if gait == Gait::Caught { rest.size } else { layout.geometry().piece_size() };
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

/// Pawns at rest ease into their places, and rise while they are pending or have the focus.
pub fn settle(
    mut pawns: Query<(&AtRest, &mut Pose), Without<Journey>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    for (rest, mut pose) in &mut pawns {
        let is_instant = pose.size == 0.0 || settings.reduced_motion;
        let ease = if is_instant { 1.0 } else { 1.0 - (-16.0 * time.delta_secs()).exp() };
        let is_chosen = rest.attention == Attention::Focused && rest.piece.place != Place::PRISON;
        let height = if rest.is_pending {
            0.26
        } else if is_chosen {
            0.12
        } else {
            0.0
        };
        pose.at = pose.at.lerp(rest.foot, ease);
        pose.size = pose.size.lerp(rest.size, ease);
        pose.height = pose.height.lerp(height, ease);
        let is_toppled = rest.posture == Posture::Toppled && !settings.reduced_motion;
        pose.lean = pose.lean.lerp(if is_toppled { TOPPLED } else { 0.0 }, ease);
        let left = pose.wobble / WOBBLE;
        pose.squash = 0.26 * left * left * ((1.0 - left) * 1.6 * TAU).cos();
        pose.wobble = (pose.wobble - time.delta_secs()).max(0.0);
    }
}
