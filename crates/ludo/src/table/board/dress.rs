//! The sprites that make up a piece, and the face that it makes.

use bevy::prelude::*;
use ludo_look::art::{Mood, PAWN_MIDDLE, PAWN_SIDE, PRISON_SIDE};
use ludo_rules::{Cause, Colour, Event, PerColour, Place};

use super::{
    marks::Attention,
    motion::{Gait, Journey, Pose},
    pieces::Token,
    placed::{Layer, Placed},
};
use crate::{
    kit::{
        art::{Drawn, Picture},
        layout::Layout,
        theme::{GOLD, lighter, tint},
    },
    play::{
        referee::CurrentSeen,
        stage::{Cue, Scene},
    },
};

/// A token's sprites, from the farthest to the nearest.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Shadow,
    Outline,
    Rocket,
    Body,
    Crown,
    Cup,
    Bubble,
    Cage,
    Bars,
}

/// How each colour's pieces feel about the last capture, until their next throw.
#[derive(Resource, Default)]
pub struct Spirits {
    moods: PerColour<Mood>,
    /// The reach of a bomb whose fuse is burning.
    alarm: Option<Rect>,
    /// Where each colour's shield is, as far as the game has been shown.
    shields: PerColour<Option<Place>>,
}

pub fn parts(colour: Colour) -> impl Bundle {
    children![
        (Part::Shadow, Drawn::cells(Picture::Shadow, 1.0)),
        (Part::Outline, Drawn::cells(Picture::Outline(colour), PAWN_SIDE)),
        (Part::Body, Drawn::cells(Picture::Pawn(colour, Mood::Calm), PAWN_SIDE)),
        (Part::Rocket, Drawn::cells(Picture::File("effects/rocket"), 2.5)),
        (Part::Crown, Drawn::cells(Picture::File("effects/crown"), 0.56)),
        (Part::Cup, Drawn::cells(Picture::File("effects/cup"), 0.72)),
        (Part::Bubble, Drawn::cells(Picture::File("effects/bubble"), 1.75)),
        (Part::Cage, Drawn::cells(Picture::File("effects/cage"), 1.8)),
        (Part::Bars, Drawn::cells(Picture::PrisonBars, PRISON_SIDE)),
    ]
}

pub fn follow_fortunes(
    mut cues: MessageReader<Cue>,
    mut scenes: MessageReader<Scene>,
    layout: Res<Layout>,
    seen: Option<Res<CurrentSeen>>,
    mut spirits: ResMut<Spirits>,
) {
    if scenes.read().count() > 0 {
        *spirits = Spirits::default();
    }
    for cue in cues.read() {
        spirits.alarm = None;
        if let Event::Moved { route, .. } = cue.event
            && spirits.shields[route.colour] == Some(route.from)
        {
            spirits.shields[route.colour] = Some(route.to);
        }
        match cue.event {
            Event::Shielded { colour, place, .. } => spirits.shields[colour] = Some(place),
            Event::Exploded { colour, place, reach } => {
                let [min, max] = layout.geometry().area(colour, place, reach);
                spirits.alarm = Some(Rect { min, max });
            }
            Event::Hit { colour, by, .. } => (spirits.moods[by], spirits.moods[colour]) = (Mood::Gloat, Mood::Sad),
            Event::Moved { route, .. } if route.board.has_arrived(route.to) => {
                spirits.moods[route.colour] = Mood::Happy
            }
            Event::TurnBegan { colour } => spirits.moods[colour] = Mood::Calm,
            _ => {}
        }
    }
    // Shields wear off without an event.
    if let Some(seen) = seen.filter(|seen| seen.showing.is_idle) {
        spirits.shields = PerColour::from_fn(|colour| seen.table.shield(colour).map(|shield| shield.place));
    }
}

fn mood(
    token: &Token,
    at: Vec2,
    gait: Option<Gait>,
    has_arrived: bool,
    attention: &Attention,
    spirits: &Spirits,
) -> Mood {
    let place = token.piece.place;
    match gait {
        Some(Gait::Falling | Gait::Flying | Gait::Caught) => Mood::Panic,
        Some(Gait::Caged) => Mood::Sad,
        Some(Gait::Rocket | Gait::Soaring | Gait::Dashing | Gait::Hopping(_)) => Mood::Happy,
        None if token.struck.is_some() => Mood::Sad,
        None if place.is_out() && spirits.alarm.is_some_and(|reach| reach.contains(at)) => Mood::Panic,
        None if attention.is_threatened(token) => Mood::Panic,
        None if attention.is_focused(token) || has_arrived => Mood::Happy,
        None if attention.is_offered(token) => Mood::Calm,
        None if place == Place::PRISON || !token.piece.is_free() => Mood::Sad,
        None if place == Place::YARD || place.is_bedroom() => Mood::Sleeping,
        None => spirits.moods[token.colour],
    }
}

pub fn dress(
    mut tokens: Query<(&Token, &Pose, Option<&Journey>, &Children, &mut Placed)>,
    mut parts: Query<(&Part, &mut Transform, &mut Visibility, &mut Sprite, &mut Drawn)>,
    attention: Res<Attention>,
    spirits: Res<Spirits>,
    layout: Res<Layout>,
) {
    for (token, pose, journey, children, mut placed) in &mut tokens {
        let gait = journey.map(|journey| journey.gait);
        let layer = if pose.height > 0.6 { Layer::InTheAir } else { Layer::Pieces };
        placed.set_if_neq(Placed { scale: pose.size, ..Placed::new(pose.at, layer) });

        let has_arrived = layout.geometry().board().has_arrived(token.piece.place);
        let mood = mood(token, pose.at, gait, has_arrived, &attention, &spirits);
        // In a lane, only a crown tells a piece that has finished from one that is on its way.
        let is_crowned = has_arrived && token.piece.place != Place::GOAL && gait.is_none();
        // One that shares its bed sits up, so that each is seen.
        let is_tucked = mood == Mood::Sleeping && token.piece.place.is_bedroom() && pose.size > 0.95;
        let is_caged = token.struck == Some(Cause::Arrested) || gait == Some(Gait::Caged);
        let is_jailed = token.piece.place == Place::PRISON && gait.is_none();
        let opacity = if gait.is_none() && attention.is_in_the_way(token, pose.at) { 0.55 } else { 1.0 };
        let body = body_transform(pose, gait);

        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut transform, mut visibility, mut sprite, mut drawn)) = parts.fetch_next() {
            let shown = match part {
                Part::Shadow => {
                    sprite.color.set_alpha(0.95 / (1.0 + pose.height * 0.6));
                    let cast = Vec3::new(0.15 + pose.height * 0.12 - pose.lean.sin() * 0.3, -0.07, 0.0);
                    (!is_tucked).then(|| Transform::from_translation(cast).with_scale(Vec3::new(1.12, 0.6, 1.0)))
                }
                Part::Outline => {
                    sprite.color = if attention.is_focused(token) { Color::WHITE } else { tint(lighter(GOLD, 0.3)) };
                    attention.is_offered(token).then_some(body)
                }
                Part::Body => {
                    let picture = if is_tucked { Picture::Tucked } else { Picture::Pawn };
                    drawn.set_if_neq(Drawn::cells(picture(token.colour, mood), PAWN_SIDE));
                    sprite.color.set_alpha(opacity);
                    Some(body)
                }
                Part::Rocket => (gait == Some(Gait::Rocket)).then(|| {
                    Transform::from_xyz(0.0, pose.height - 0.12, 0.0)
                        .with_rotation(Quat::from_rotation_z(pose.heading.to_angle()))
                }),
                Part::Crown => is_crowned.then(|| body * Transform::from_xyz(0.0, 0.64, 0.0)),
                Part::Cup => (!token.piece.is_free()).then(|| body * Transform::from_xyz(0.0, 0.76, 0.0)),
                Part::Bubble => (spirits.shields[token.colour] == Some(token.piece.place)).then_some(body),
                Part::Cage => is_caged.then(|| {
                    let drop = if gait == Some(Gait::Caught) { 4.0 * (1.0 - pose.done.powi(3)) } else { 0.0 };
                    let hung =
                        if gait == Some(Gait::Caged) { body } else { Transform::from_xyz(0.0, PAWN_MIDDLE, 0.0) };
                    hung * Transform::from_xyz(0.0, 0.14 + drop, 0.0)
                }),
                // The bars of the baked cell are drawn again, over its prisoner.
                Part::Bars => is_jailed.then(|| {
                    let (lens, cell) = (layout.lens, layout.geometry().centre(token.colour, Place::PRISON));
                    let scale = lens.scale(pose.at) * pose.size;
                    let offset = (lens.project(cell) - lens.project(pose.at)) / scale;
                    Transform::from_xyz(offset.x, -offset.y, 0.0).with_scale(Vec3::splat(lens.scale(cell) / scale))
                }),
            };
            visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
            if let Some(mut shown) = shown {
                // A shadow falls behind the pieces beside its own.
                shown.translation.z = if part == Part::Shadow { -2000.0 } else { f32::from(part as u8) };
                transform.set_if_neq(shown);
            }
        }
    }
}

/// A piece is pressed down on its foot, and tips over it, but in flight it spins about its middle.
fn body_transform(pose: &Pose, gait: Option<Gait>) -> Transform {
    let scale = Vec3::new(1.0 + pose.squash * 0.7, 1.0 - pose.squash, 1.0) * (1.0 + pose.height * 0.1);
    let (rotation, middle) = (Quat::from_rotation_z(pose.lean), Vec3::Y * PAWN_MIDDLE * scale.y);
    let from_foot = if matches!(gait, Some(Gait::Flying | Gait::Soaring)) { middle } else { rotation * middle };
    Transform { translation: Vec3::Y * pose.height + from_foot, rotation, scale }
}
