//! The sprites that make up a pawn.

use bevy::prelude::*;
use ludo_look::{
    art::{Mood, PAWN_MIDDLE, PAWN_SIDE, PRISON_SIDE},
    lens::Lens,
};
use ludo_rules::{Colour, Place};
use ludo_scene::{Attention, Pawn, Posture};

use super::{
    gait::Gait,
    motion::{AtRest, Journey, Pose},
    placed::{Layer, Placed},
};
use crate::kit::{
    art::{Drawn, Picture},
    layout::Layout,
    theme::{GOLD, lighter, tint},
};

/// A pawn's sprites, from the farthest to the nearest.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum PawnPart {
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

pub fn sprites(colour: Colour) -> impl Bundle {
    children![
        (PawnPart::Shadow, Drawn::cells(Picture::Shadow, 1.0)),
        (PawnPart::Outline, Drawn::cells(Picture::Outline(colour), PAWN_SIDE)),
        (PawnPart::Body, Drawn::cells(Picture::Pawn(colour, Mood::Calm), PAWN_SIDE)),
        (PawnPart::Rocket, Drawn::cells(Picture::File("effects/rocket"), 2.5)),
        (PawnPart::Crown, Drawn::cells(Picture::File("effects/crown"), 0.56)),
        (PawnPart::Cup, Drawn::cells(Picture::File("effects/cup"), 0.72)),
        (PawnPart::Bubble, Drawn::cells(Picture::File("effects/bubble"), 1.75)),
        (PawnPart::Cage, Drawn::cells(Picture::File("effects/cage"), 1.8)),
        (PawnPart::Bars, Drawn::cells(Picture::PrisonBars, PRISON_SIDE)),
    ]
}

pub fn update(
    mut pawns: Query<(&AtRest, &Pose, Option<&Journey>, &Children, &mut Placed)>,
    mut parts: Query<(&PawnPart, &mut Transform, &mut Visibility, &mut Sprite, &mut Drawn)>,
    layout: Res<Layout>,
) {
    for (pawn, pose, journey, children, mut placed) in &mut pawns {
        let layer = if pose.height > 0.6 { Layer::InTheAir } else { Layer::Pieces };
        placed.set_if_neq(Placed { scale: pose.size, ..Placed::new(pose.at, layer) });

        let figure = PawnInMotion { pawn, pose, gait: journey.map(|journey| journey.gait), lens: layout.lens };
        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut transform, mut visibility, mut sprite, mut drawn)) = parts.fetch_next() {
            let Some(mut wanted) = figure.transform(part) else {
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            };
            // A shadow falls behind the pawns beside its own.
            wanted.translation.z = if part == PawnPart::Shadow { -2000.0 } else { f32::from(part as u8) };
            transform.set_if_neq(wanted);
            visibility.set_if_neq(Visibility::Inherited);
            sprite.color = figure.tint(part);
            if part == PawnPart::Body {
                drawn.set_if_neq(Drawn::cells(figure.picture(), PAWN_SIDE));
            }
        }
    }
}

/// A pawn in this frame. It has a gait while it is on a journey.
struct PawnInMotion<'a> {
    pawn: &'a Pawn,
    pose: &'a Pose,
    gait: Option<Gait>,
    lens: Lens,
}

impl PawnInMotion<'_> {
    fn picture(&self) -> Picture {
        let mood = match self.gait {
            Some(Gait::Falling | Gait::Flying | Gait::Caught) => Mood::Panic,
            Some(Gait::Caged) => Mood::Sad,
            Some(Gait::Rocket | Gait::Soaring | Gait::Dashing | Gait::Hopping(_)) => Mood::Happy,
            None => return self.pawn.picture(),
        };
        Picture::Pawn(self.pawn.id.colour, mood)
    }

    fn tint(&self, part: PawnPart) -> Color {
        match (part, self.pawn.attention) {
            (PawnPart::Shadow, _) => Color::WHITE.with_alpha(0.95 / (1.0 + self.pose.height * 0.6)),
            (PawnPart::Outline, Attention::Offered) => tint(lighter(GOLD, 0.3)),
            (PawnPart::Body, Attention::InTheWay) if self.gait.is_none() => Color::WHITE.with_alpha(0.55),
            _ => Color::WHITE,
        }
    }

    /// Where `part` is, unless it is not shown.
    fn transform(&self, part: PawnPart) -> Option<Transform> {
        let Self { pawn, pose, gait, .. } = *self;
        let body = self.body();
        let is_at_rest = gait.is_none();
        match part {
            PawnPart::Shadow => (!is_at_rest || pawn.posture != Posture::Tucked).then(|| self.shadow()),
            PawnPart::Outline => matches!(pawn.attention, Attention::Offered | Attention::Focused).then_some(body),
            PawnPart::Body => Some(body),
            PawnPart::Rocket => (gait == Some(Gait::Rocket)).then(|| {
                let heading = Quat::from_rotation_z(pose.heading.to_angle());
                Transform::from_xyz(0.0, pose.height - 0.12, 0.0).with_rotation(heading)
            }),
            PawnPart::Crown => (pawn.is_crowned && is_at_rest).then(|| body * Transform::from_xyz(0.0, 0.64, 0.0)),
            PawnPart::Cup => (!pawn.piece.is_free()).then(|| body * Transform::from_xyz(0.0, 0.76, 0.0)),
            PawnPart::Bubble => pawn.is_shielded.then_some(body),
            PawnPart::Cage => (pawn.is_caged || gait == Some(Gait::Caged)).then(|| self.cage()),
            PawnPart::Bars => (pawn.piece.place == Place::PRISON && is_at_rest).then(|| self.bars()),
        }
    }

    /// A pawn is pressed down on its foot, and tips over it, but in flight it spins about its middle.
    fn body(&self) -> Transform {
        let pose = self.pose;
        let scale = Vec3::new(1.0 + pose.squash * 0.7, 1.0 - pose.squash, 1.0) * (1.0 + pose.height * 0.1);
        let rotation = Quat::from_rotation_z(pose.lean);
        let middle = Vec3::Y * PAWN_MIDDLE * scale.y;
        let from_foot =
            if matches!(self.gait, Some(Gait::Flying | Gait::Soaring)) { middle } else { rotation * middle };
        Transform { translation: Vec3::Y * pose.height + from_foot, rotation, scale }
    }

    fn shadow(&self) -> Transform {
        let cast = 0.15 + self.pose.height * 0.12 - self.pose.lean.sin() * 0.3;
        Transform::from_xyz(cast, -0.07, 0.0).with_scale(Vec3::new(1.12, 0.6, 1.0))
    }

    fn cage(&self) -> Transform {
        let drop = if self.gait == Some(Gait::Caught) { 4.0 * (1.0 - self.pose.done.powi(3)) } else { 0.0 };
        let hung =
            if self.gait == Some(Gait::Caged) { self.body() } else { Transform::from_xyz(0.0, PAWN_MIDDLE, 0.0) };
        hung * Transform::from_xyz(0.0, 0.14 + drop, 0.0)
    }

    /// The prison's bars are part of the board's picture, so they are drawn again over a prisoner.
    fn bars(&self) -> Transform {
        let lens = self.lens;
        let prison = lens.geometry.centre(self.pawn.id.colour, Place::PRISON);
        let scale = lens.scale(self.pose.at) * self.pose.size;
        let offset = (lens.project(prison) - lens.project(self.pose.at)) / scale;
        Transform::from_xyz(offset.x, -offset.y, 0.0)
            .with_scale(Vec3::splat(lens.geometry.furniture_scale() * lens.scale(prison) / scale))
    }
}
