//! Blasts, sparks, smoke and confetti: sprites that live for a moment.

use bevy::prelude::*;
use ludo_rules::{Cause, Colour, Event, Place};
use rand::RngExt;

use super::{
    Board, depth,
    geometry::{centre, local, turned},
};
use crate::{
    kit::{
        art::{Drawn, Picture},
        settings::Settings,
        theme::{GOLD, Palette, tint},
    },
    play::stage::{Cue, TRAVEL_SHARE},
};

#[derive(Component, Clone)]
pub struct Effect {
    began: f64,
    seconds: f32,
    from: Vec2,
    /// How far it has flown at the end of its life, and how far it has fallen besides.
    flight: Vec2,
    fall: f32,
    /// Its scale at birth and at its end.
    growth: [f32; 2],
    /// In radians over its life.
    spin: f32,
}

pub fn spawn(
    mut cues: MessageReader<Cue>,
    board: Single<Entity, With<Board>>,
    (time, settings, palette): (Res<Time<Real>>, Res<Settings>, Res<Palette>),
    mut commands: Commands,
) {
    let mut rng = rand::rng();
    for cue in cues.read().filter(|cue| cue.seconds > 0.0) {
        let still = |from, seconds| Effect {
            began: time.elapsed_secs_f64(),
            seconds,
            from,
            flight: Vec2::ZERO,
            fall: 0.0,
            growth: [1.0; 2],
            spin: 0.0,
        };
        let mut add = |drawn: Drawn, color: Color, effect: Effect| {
            let calm = Effect { began: effect.began, ..still(effect.from + effect.flight, effect.seconds) };
            let effect = if settings.reduced_motion { calm } else { effect };
            commands.spawn((drawn, Sprite { color, ..default() }, effect, Visibility::Hidden, ChildOf(*board)));
        };
        let file = |name, size| Drawn::cells(Picture::File(name), size);
        // What flies apart: its picture, colour, count and reach, and how each one begins.
        let shower = match cue.event {
            Event::Exploded { colour, place, reach } => {
                let (at, width) = (centre(colour, place), f32::from(reach.min(5)) * 2.0 + 1.6);
                add(
                    file("effects/blast", width),
                    Color::WHITE,
                    Effect { growth: [0.2, 1.1], spin: 0.3, ..still(at, 0.95) },
                );
                Some((file("effects/smoke", 1.3), Some(Color::srgb(0.4, 0.38, 0.4)), 12, width * 0.6, still(at, 1.3)))
            }
            Event::Hit { colour, place, cause: Cause::Arrested, .. } => {
                let drop =
                    Effect { flight: Vec2::Y * 1.5, ..still(centre(colour, place) - Vec2::Y * 1.5, cue.seconds + 0.2) };
                add(file("effects/bars", 1.4), Color::WHITE, drop);
                None
            }
            Event::Hit { colour, place, .. } => {
                add(
                    Drawn::cells(Picture::DangerRing, 1.6),
                    Color::WHITE,
                    Effect { growth: [0.6, 1.4], ..still(centre(colour, place), 0.5) },
                );
                Some((
                    file("effects/spark", 0.45),
                    Some(tint(palette.of(colour))),
                    9,
                    1.3,
                    still(centre(colour, place), 0.6),
                ))
            }
            Event::Cupped { colour, place, .. } => {
                let at = centre(colour, place) - Vec2::Y * 0.5;
                add(
                    file("effects/cup", 2.0),
                    Color::WHITE,
                    Effect { growth: [1.2, 0.4], flight: Vec2::Y, ..still(at - Vec2::Y, 0.6) },
                );
                None
            }
            Event::Moved { route, .. } if route.to == Place::GOAL => {
                let mut sparks = still(centre(route.colour, route.to), 0.9);
                sparks.began += f64::from(cue.seconds * TRAVEL_SHARE);
                Some((file("effects/spark", 0.6), Some(tint(GOLD)), 16, 2.4, sparks))
            }
            Event::Finished { colour, .. } => {
                let confetti = Effect { fall: 5.0, ..still(turned(Vec2::splat(6.0), colour), 3.2) };
                Some((Drawn::cells(Picture::Dot, 0.3), None, 160, 9.0, confetti))
            }
            _ => None,
        };
        let Some((drawn, colour, count, reach, effect)) = shower.filter(|_| !settings.reduced_motion) else { continue };
        for nth in 0..count {
            let colour = colour.unwrap_or(tint(palette.of(Colour::ALL[nth % 4])));
            let direction =
                Vec2::from_angle(std::f32::consts::TAU * nth as f32 / count as f32 + rng.random_range(0.0..0.5));
            let (flight, spin) = (direction * reach * rng.random_range(0.3..1.0), rng.random_range(-4.0..4.0));
            add(drawn.clone(), colour, Effect { flight, spin, growth: [1.2, 0.6], ..effect.clone() });
        }
    }
}

pub fn animate(
    mut effects: Query<(Entity, &Effect, &mut Transform, &mut Sprite, &mut Visibility)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for (entity, effect, mut transform, mut sprite, mut visibility) in &mut effects {
        let age = (time.elapsed_secs_f64() - effect.began) as f32 / effect.seconds;
        if age >= 1.0 {
            commands.entity(entity).despawn();
        } else if age >= 0.0 {
            let eased = EaseFunction::QuinticOut.sample_clamped(age);
            let at = effect.from + effect.flight * eased + Vec2::Y * effect.fall * age * age;
            *transform = Transform::from_translation(local(at).extend(depth::EFFECTS))
                .with_rotation(Quat::from_rotation_z(effect.spin * age))
                .with_scale(Vec3::splat(effect.growth[0].lerp(effect.growth[1], eased)));
            sprite.color.set_alpha(((1.0 - age) * 3.0).min(1.0));
            *visibility = Visibility::Inherited;
        }
    }
}
