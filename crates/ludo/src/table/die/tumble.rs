//! Where each die is drawn, as it is thrown, lies, and is put aside.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use ludo_look::art::{DIE_FRAMES, DiePose};
use ludo_rules::Face;

use super::{Die, DieMotion, DiePart, DieSlot, ROLL, SIDE, beside};
use crate::{
    kit::{
        art::{Drawn, Picture},
        layout::Layout,
        schedule::AppState,
        settings::Settings,
        theme::{GOLD, lighter, tint},
    },
    play::{input::Selection, referee::CurrentSeen},
};

/// The size of a die whose turn is over.
const PUT_ASIDE: f32 = 0.56;
/// The size of one whose number is used, and how it is dimmed.
const SPENT: f32 = 0.72;
const DIMMED: Color = Color::srgba(0.62, 0.6, 0.6, 0.6);
/// How far it is thrown towards the board, in points.
const THROW: f32 = 150.0;
/// The share of a throw after which it first strikes the table.
const FIRST_BOUNCE: f32 = 0.4;
/// Over everything on the board.
const DEPTH: f32 = 600.0;

/// How high a thrown die is, from 0 to 1: one arc from the hand, and two bounces that die away.
fn height(done: f32) -> f32 {
    let arcs = [(0.0, FIRST_BOUNCE, 1.0), (FIRST_BOUNCE, 0.75, 0.45), (0.75, 0.92, 0.1)];
    let arc = arcs.into_iter().find(|&(from, to, _)| (from..to).contains(&done));
    arc.map_or(0.0, |(from, to, top)| top * ((done - from) / (to - from) * PI).sin())
}

/// How far out a thrown die is, from 0 to 1. It rebounds to where it lay, and so never ends on a square.
fn reach(done: f32) -> f32 {
    if done < FIRST_BOUNCE { done / FIRST_BOUNCE } else { ((1.0 - done) / (1.0 - FIRST_BOUNCE)).powf(1.7) }
}

pub fn place(
    mut dice: Query<(&mut Die, &mut Transform, &mut Visibility, &Children)>,
    mut parts: Query<(&DiePart, &mut Transform, &mut Sprite, &mut Drawn), Without<Die>>,
    selection: Res<Selection>,
    seen: Option<Res<CurrentSeen>>,
    screen: Res<State<AppState>>,
    layout: Res<Layout>,
    clock: Res<Time<Virtual>>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
) {
    for (mut die, mut transform, mut visibility, children) in &mut dice {
        let is_offered = die.is_in_play && selection.offers(ROLL) && selection.topic().asked() == Some(die.colour);
        let is_spent = die.is_spent && !is_offered;
        let is_shown = *screen.get() == AppState::Table && (die.face.is_some() || die.is_in_play);
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });

        let age = (clock.elapsed_secs_f64() - die.began) as f32;
        let done = if age < die.seconds { age / die.seconds } else { 1.0 };
        let left = 1.0 - EaseFunction::QuadraticOut.sample_clamped(done);
        let mut spot = layout.in_world(layout.corners[die.colour].die.center());
        let mut inward = (layout.in_world(layout.origin) - spot).normalize_or_zero();
        if die.slot == DieSlot::Beside {
            // Two that are put aside lie closer together, and two that are thrown part in the air.
            spot.x += beside(&layout, die.colour) * if die.is_spent { 1.0 } else { die.size.min(1.0) };
            inward = Vec2::from_angle(0.3 * (inward.x * inward.y).signum()).rotate(inward);
        }
        let (at, height, unrolled) = match die.motion {
            DieMotion::Thrown => (spot + inward * THROW * reach(done), height(done), left),
            DieMotion::Turned => (spot, (done * PI).sin() * 0.6, left * 0.6),
            DieMotion::Lost => (spot + Vec2::X * 9.0 * left * (done * 3.0 * TAU).sin(), 0.0, 0.0),
        };
        let size = match (is_offered, die.is_in_play) {
            (true, _) if selection.pointed() == Some(ROLL) => 1.08,
            (false, false) => PUT_ASIDE,
            _ if is_spent => SPENT,
            _ => 1.0,
        };
        let ease = if settings.reduced_motion { 1.0 } else { 1.0 - (-14.0 * time.delta_secs()).exp() };
        die.size = die.size.lerp(size, ease);
        let depth = DEPTH + if die.is_in_play { 10.0 } else { 0.0 } + f32::from(die.slot as u8) * 0.1;
        *transform = Transform::from_translation(at.extend(depth))
            .with_scale(Vec3::splat(die.size * layout.corners[die.colour].scale));

        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut transform, mut sprite, mut drawn)) = parts.fetch_next() {
            let z = f32::from(part as u8);
            *transform = match part {
                DiePart::Glow => {
                    sprite.color = tint(lighter(GOLD, 0.2));
                    Transform::from_xyz(0.0, 0.0, z).with_scale(Vec3::splat(f32::from(u8::from(is_offered))))
                }
                DiePart::Shadow => {
                    sprite.color.set_alpha(if is_spent { 0.3 } else { 0.95 - height * 0.4 });
                    Transform::from_xyz(9.0 + height * 14.0, -17.0, z).with_scale(Vec3::new(0.95, 0.8, 1.0))
                }
                DiePart::Cube => {
                    sprite.color = if is_spent { DIMMED } else { Color::WHITE };
                    let frame = DiePose::Tumbling((unrolled * f32::from(DIE_FRAMES)).round() as u8);
                    let won_from = seen.as_ref().and_then(|seen| seen.seats.cosmetics(die.colour).die);
                    let picture = match die.face {
                        Some(face) if !is_offered => Picture::die(won_from, face, frame),
                        _ => Picture::die(won_from, Face::SIX, DiePose::Ready),
                    };
                    drawn.set_if_neq(Drawn::points(picture, SIDE));
                    Transform::from_xyz(0.0, height * 26.0, z).with_scale(Vec3::splat(1.0 + height * 0.3))
                }
            };
        }
    }
}
