//! The die as a cube of sprites, which tumbles in its tray.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use ludo_rules::{Event, Face};
use rand::RngExt;

use crate::{
    kit::{
        art::{Drawn, Picture},
        layout::Layout,
        schedule::{Frame, Screen},
        settings::Settings,
        theme::{Palette, tint},
    },
    play::{
        referee::{Jumped, Sitting},
        stage::{Cue, TRAVEL_SHARE},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tumble>().add_systems(OnEnter(Screen::Table), spawn);
    app.add_systems(Update, (throw, place).chain().run_if(resource_exists::<Sitting>).in_set(Frame::Show));
}

/// The die's side, in points.
const SIDE: f32 = 72.0;

#[derive(Component, Clone, Copy)]
enum Part {
    /// Seen through the hole that the turn panel leaves for the die.
    Tray,
    Shadow,
    /// The thickness that shows under the die where it lies flat.
    Edge,
    /// Fills the gaps between the rounded faces while it spins.
    Core(Face),
    Face(Face),
}

/// The last throw.
#[derive(Resource)]
struct Tumble {
    face: Face,
    began: f64,
    seconds: f32,
    axis: Vec3,
}

impl Default for Tumble {
    fn default() -> Self {
        Self { face: Face::SIX, began: 0.0, seconds: 0.0, axis: Vec3::X }
    }
}

fn spawn(mut commands: Commands) {
    let scope = DespawnOnExit(Screen::Table);
    commands.spawn((Part::Tray, Sprite::default(), scope.clone()));
    commands.spawn((Part::Shadow, Drawn::points(Picture::Shadow, SIDE * 1.3), scope.clone()));
    commands.spawn((Part::Edge, Drawn::points(Picture::DieFace(Face::ALL[0]), SIDE), scope.clone()));
    for face in Face::ALL {
        commands.spawn((Part::Core(face), Sprite::sized(Vec2::splat(SIDE * 0.8)), scope.clone()));
        commands.spawn((Part::Face(face), Drawn::points(Picture::DieFace(face), SIDE), scope.clone()));
    }
}

/// Turns a sprite from the front of the cube to `face`'s side. Opposite faces add up to 7.
fn side_of(face: Face) -> Quat {
    match face.pips() {
        1 => Quat::from_rotation_y(PI),
        2 => Quat::from_rotation_x(FRAC_PI_2),
        3 => Quat::from_rotation_y(FRAC_PI_2),
        4 => Quat::from_rotation_y(-FRAC_PI_2),
        5 => Quat::from_rotation_x(-FRAC_PI_2),
        _ => Quat::IDENTITY,
    }
}

fn face_of(event: Event) -> Option<Face> {
    match event {
        Event::OpeningRolled { face, .. } | Event::Rolled { face, .. } | Event::DieTurned { face, .. } => Some(face),
        _ => None,
    }
}

fn throw(
    (mut cues, mut jumped): (MessageReader<Cue>, MessageReader<Jumped>),
    mut tumble: ResMut<Tumble>,
    (time, settings, sitting): (Res<Time<Virtual>>, Res<Settings>, Res<Sitting>),
) {
    if jumped.read().count() > 0 {
        *tumble = Tumble { face: sitting.latest(face_of).unwrap_or(Face::SIX), ..default() };
    }
    for cue in cues.read() {
        if let Some(face) = face_of(cue.event) {
            let axis = Vec2::from_angle(rand::rng().random_range(0.4..1.2)).extend(0.45).normalize();
            let seconds = if settings.reduced_motion { 0.0 } else { cue.seconds * TRAVEL_SHARE };
            *tumble = Tumble { face, began: time.elapsed_secs_f64(), seconds, axis };
        }
    }
}

fn place(
    mut parts: Query<(&Part, &mut Transform, &mut Sprite, &mut Visibility)>,
    (tumble, time): (Res<Tumble>, Res<Time<Virtual>>),
    (layout, palette): (Res<Layout>, Res<Palette>),
) {
    let done = if tumble.seconds > 0.0 {
        ((time.elapsed_secs_f64() - tumble.began) as f32 / tumble.seconds).min(1.0)
    } else {
        1.0
    };
    let unturned = 1.0 - EaseFunction::QuadraticOut.sample_clamped(done);
    let turn = Quat::from_axis_angle(tumble.axis, -unturned * 3.5 * PI) * side_of(tumble.face).inverse();
    let bounce = (done * 3.0 * PI).sin().abs() * (1.0 - done);
    // Smaller while it spins, so that its corners stay in the tray.
    let flatness = 1.0 - (unturned * 14.0).min(1.0);
    let scale = 0.76.lerp(1.0, flatness);
    let tray = layout.in_world(layout.tray.center());
    let middle = tray + Vec2::Y * (bounce * 5.0 + 2.0);
    for (part, mut transform, mut sprite, mut visibility) in &mut parts {
        let (face, inset, depth, paper) = match *part {
            Part::Tray => {
                (sprite.color, sprite.custom_size) =
                    (tint(palette.panel), Some(Vec2::splat(layout.tray.width() + 4.0)));
                transform.translation = tray.extend(200.0);
                continue;
            }
            Part::Shadow => {
                sprite.color.set_alpha(0.7 - bounce * 0.4);
                transform.translation = (tray - Vec2::Y * 6.0).extend(201.0);
                continue;
            }
            Part::Edge => {
                sprite.color = Color::srgba(0.72, 0.7, 0.66, flatness.powi(4));
                transform.translation = (middle - Vec2::Y * 5.0).extend(201.5);
                transform.scale = Vec3::splat(scale);
                continue;
            }
            Part::Core(face) => (face, 0.4, 202.0, 0.82),
            Part::Face(face) => (face, 0.48, 203.0, 1.0),
        };
        let rotation = turn * side_of(face);
        let normal = rotation * Vec3::Z;
        visibility.set_if_neq(if normal.z > 0.01 { Visibility::Inherited } else { Visibility::Hidden });
        let light = paper * (0.62 + 0.4 * normal.dot(Vec3::new(-0.2, 0.25, 0.95))).clamp(0.55, 1.0);
        sprite.color = Color::srgb(light, light, light * 0.99);
        let translation = (middle + normal.truncate() * SIDE * inset * scale).extend(depth + normal.z * 0.5);
        *transform = Transform { translation, rotation, scale: Vec3::splat(scale) };
    }
}
