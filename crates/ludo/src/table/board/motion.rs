//! How pieces hop, fly and land. Everything follows the clock, never the count of frames.

use std::f32::consts::PI;

use bevy::prelude::*;
use ludo_rules::{Colour, Place, Way};

use super::{
    depth,
    geometry::local,
    pieces::{Pending, Rest, Token},
};
use crate::{
    kit::{
        art::{Drawn, Picture},
        settings::Settings,
    },
    play::input::{Question, Spot},
};

/// A piece's diameter with its picture's margin, in cells.
pub const PIECE_SIZE: f32 = 1.0;
/// How much higher each piece of a tower lies.
pub const LEVEL_HEIGHT: f32 = 0.13;

/// A token is on its way to its [`Rest`].
#[derive(Component)]
pub struct Journey {
    from: Option<Vec2>,
    stops: Vec<Vec2>,
    /// How high each hop goes, in cells.
    height: f32,
    began: f64,
    seconds: f32,
    is_rocket: bool,
}

impl Journey {
    pub fn new(stops: Vec<Vec2>, height: f32, began: f64, cue_seconds: f32) -> Self {
        Self {
            from: None,
            stops,
            height,
            began,
            seconds: cue_seconds * crate::play::stage::TRAVEL_SHARE,
            is_rocket: false,
        }
    }

    pub fn by(self, way: Way) -> Self {
        Self { is_rocket: way == Way::Rocket, ..self }
    }
}

/// How a token looks in this frame.
#[derive(Component, Clone, Copy, Default)]
pub struct Pose {
    pub at: Vec2,
    height: f32,
    /// Zero until the token has been placed.
    size: f32,
    /// How flat its last landing has pressed it.
    squash: f32,
    heading: Vec2,
}

/// The sprites that make up a token.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Shadow,
    Body,
    Cup,
    Bars,
    Rocket,
}

pub fn parts(colour: Colour) -> impl Bundle {
    children![
        (Part::Shadow, Drawn::cells(Picture::Shadow, 1.15)),
        (Part::Body, Drawn::cells(Picture::Piece(colour), PIECE_SIZE)),
        (Part::Cup, Drawn::cells(Picture::File("effects/cup"), 0.8)),
        (Part::Bars, Drawn::cells(Picture::File("effects/bars"), 1.05)),
        (Part::Rocket, Drawn::cells(Picture::File("effects/rocket"), 2.4)),
    ]
}

pub fn travel(
    mut tokens: Query<(Entity, &mut Journey, &mut Pose, &Rest)>,
    time: Res<Time<Virtual>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for (entity, mut journey, mut pose, rest) in &mut tokens {
        let from = *journey.from.get_or_insert(pose.at);
        let done = (time.elapsed_secs_f64() - journey.began) as f32 / journey.seconds;
        if !(0.0..1.0).contains(&done) {
            let squash = if settings.reduced_motion || journey.seconds == 0.0 { 0.0 } else { 0.22 };
            *pose = Pose { at: rest.at, height: 0.0, size: rest.size, squash, ..*pose };
            commands.entity(entity).remove::<Journey>();
            continue;
        }
        let hops = done * (journey.stops.len() + 1) as f32;
        let (hop, share) = (hops as usize, hops.fract());
        let start = hop.checked_sub(1).map_or(from, |last| journey.stops[last]);
        let end = journey.stops.get(hop).copied().unwrap_or(rest.at);
        let height = if settings.reduced_motion { 0.0 } else { journey.height };
        pose.at = start.lerp(end, EaseFunction::SineInOut.sample_clamped(share));
        pose.height = height * (share * PI).sin();
        pose.size = 1.0;
        pose.squash = height.min(0.4) * (0.25 - share).max(0.0) * f32::from(u8::from(hop > 0));
        pose.heading = end - start;
    }
}

/// Tokens at rest ease into their places, and rise while they are pending or have the focus.
pub fn pose(
    mut tokens: Query<(&Token, &Rest, &mut Pose, Has<Pending>), Without<Journey>>,
    question: Res<Question>,
    time: Res<Time<Real>>,
) {
    let ease = 1.0 - (-16.0 * time.delta_secs()).exp();
    for (token, rest, mut pose, is_pending) in &mut tokens {
        let spot = Spot::Piece(token.colour, token.piece.place);
        let is_chosen = token.piece.is_free() && (question.has_focus(spot) || question.picks().contains(&spot));
        let height = if is_pending { 0.24 } else { 0.1 * f32::from(u8::from(is_chosen)) };
        let ease = if pose.size == 0.0 { 1.0 } else { ease };
        pose.at = pose.at.lerp(rest.at, ease);
        pose.size = pose.size.lerp(rest.size, ease);
        pose.height = pose.height.lerp(height, ease);
        pose.squash *= 1.0 - ease * 0.7;
    }
}

pub fn dress(
    mut tokens: Query<(&Token, &Pose, &Rest, Option<&Journey>, &Children, &mut Transform)>,
    mut parts: Query<(&Part, &mut Transform, &mut Visibility, &mut Sprite), Without<Token>>,
) {
    for (token, pose, rest, journey, children, mut transform) in &mut tokens {
        let layer = if journey.is_some() { depth::IN_THE_AIR } else { depth::PIECES };
        transform.translation =
            local(pose.at).extend(layer + pose.at.y * 2.0 + f32::from(rest.level) * 0.2 + pose.height);
        transform.scale = Vec3::new(pose.size, pose.size, 1.0);
        let lift = pose.height + f32::from(rest.level) * LEVEL_HEIGHT;
        let is_top = rest.level + 1 == rest.tower;
        let mut parts = parts.iter_many_mut(children);
        while let Some((part, mut transform, mut visibility, mut sprite)) = parts.fetch_next() {
            let (is_shown, x, y, z) = match part {
                Part::Shadow => (rest.level == 0, 0.03, -0.1, -0.1),
                Part::Rocket => (journey.is_some_and(|journey| journey.is_rocket), 0.0, lift, -0.05),
                Part::Body => (true, 0.0, lift + 0.02 - pose.squash * 0.2, 0.0),
                Part::Cup => (is_top && !token.piece.is_free(), 0.0, lift + 0.36, 0.05),
                Part::Bars => (is_top && token.piece.place == Place::PRISON && journey.is_none(), 0.0, lift, 0.1),
            };
            visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
            transform.translation = Vec3::new(x, y, z);
            let nearness = 1.0 + pose.height * 0.22;
            match part {
                Part::Shadow => sprite.color.set_alpha(1.0 / (1.0 + pose.height * 1.5)),
                Part::Body => transform.scale = Vec3::new(1.0 + pose.squash * 0.7, 1.0 - pose.squash, 1.0) * nearness,
                Part::Rocket => transform.rotation = Quat::from_rotation_z(-pose.heading.to_angle()),
                Part::Cup | Part::Bars => {}
            }
        }
    }
}
