//! Sprites that live for a moment, and the quake of a blow.

use bevy::prelude::*;

use super::placed::{Layer, Placed};
use crate::kit::{layout::Layout, wake::Awake};

#[derive(Component, Clone, Copy)]
#[require(Placed)]
pub struct Particle {
    /// When it appears, by the real clock.
    pub began: f64,
    pub seconds: f32,
    pub layer: Layer,
    pub from: Vec2,
    /// How far along the board it has flown at the end of its life.
    pub flight: Vec2,
    /// Its height at birth and at its end, and how far it is tossed up between them.
    pub heights: [f32; 2],
    pub toss: f32,
    /// Its scale at birth and at its end.
    pub growth: [f32; 2],
    /// In radians over its life.
    pub spin: f32,
    /// The share of its life in which it fades.
    pub fade: f32,
}

impl Particle {
    /// One that hangs where it is.
    pub fn still(from: Vec2, began: f64, seconds: f32) -> Self {
        let layer = Layer::Effects;
        let flight = Vec2::ZERO;
        let heights = [0.5; 2];
        let growth = [1.0; 2];
        Self { began, seconds, layer, from, flight, heights, toss: 0.0, growth, spin: 0.0, fade: 0.4 }
    }

    /// The same without motion, as it would end.
    pub fn calmed(self) -> Self {
        let Self { began, seconds, layer, fade, .. } = self;
        Self { layer, fade, heights: [self.heights[1]; 2], ..Self::still(self.from + self.flight, began, seconds) }
    }
}

/// The last blow to the table.
#[derive(Resource, Default)]
pub struct Quake {
    pub began: f64,
    /// How far the table first swings, in cells.
    pub strength: f32,
}

pub fn animate(
    mut particles: Query<(Entity, &Particle, &mut Placed, &mut Sprite, &mut Visibility)>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if !particles.is_empty() {
        awake.keep_for(0.1);
    }
    for (entity, particle, mut placed, mut sprite, mut visibility) in &mut particles {
        let age = (time.elapsed_secs_f64() - particle.began) as f32 / particle.seconds;
        if age >= 1.0 {
            commands.entity(entity).despawn();
        } else if age >= 0.0 {
            let eased = EaseFunction::QuarticOut.sample_clamped(age);
            let height = particle.heights[0].lerp(particle.heights[1], eased) + particle.toss * 4.0 * age * (1.0 - age);
            *placed = Placed {
                scale: particle.growth[0].lerp(particle.growth[1], eased),
                turn: particle.spin * age,
                ..Placed::new(particle.from + particle.flight * eased, particle.layer).raised(height)
            };
            sprite.color.set_alpha(((1.0 - age) / particle.fade).min(1.0));
            *visibility = Visibility::Inherited;
        }
    }
}

pub fn shake(
    mut camera: Single<&mut Transform, With<Camera>>,
    quake: Res<Quake>,
    time: Res<Time<Real>>,
    layout: Res<Layout>,
) {
    const SECONDS: f32 = 0.45;
    let age = (time.elapsed_secs_f64() - quake.began) as f32 / SECONDS;
    let swing = if (0.0..1.0).contains(&age) { quake.strength * layout.cell * (1.0 - age).powi(2) } else { 0.0 };
    camera.set_if_neq(Transform::from_xyz(swing * (age * 23.0).sin(), swing * (age * 31.0).cos(), 0.0));
}
