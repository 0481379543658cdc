//! Each player's die. It is thrown from their corner, and lies there, smaller, until their next turn.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use ludo_look::art::{DIE_FRAMES, DiePose};
use ludo_rules::{Colour, Event, Face};

use crate::{
    kit::{
        art::{Drawn, Picture},
        gui::Gui,
        layout::Layout,
        schedule::{Frame, Paint, Screen},
        settings::Settings,
        theme::{GOLD, lighter, tint},
    },
    play::{
        input::{Button, Question, Spot},
        stage::{Cue, Scene, TRAVEL_SHARE},
    },
    table::pointer::Spots,
};

/// The side of the die's picture, which has room for it to turn, in points.
const SIDE: f32 = 108.0;
/// The size of a die whose turn is over.
const PUT_ASIDE: f32 = 0.56;
/// How far it is thrown towards the board, in points.
const THROW: f32 = 150.0;
/// The share of a throw after which it first strikes the table.
const FIRST_BOUNCE: f32 = 0.4;
/// Over everything on the board.
const DEPTH: f32 = 600.0;
const ROLL: Spot = Spot::Button(Button::Roll);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, (follow_play, place).chain().in_set(Frame::Show));
    app.add_systems(EguiPrimaryContextPass, offer.run_if(in_state(Screen::Table)).in_set(Paint::Board));
}

#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
struct Die {
    colour: Colour,
    /// What it last showed.
    face: Option<Face>,
    /// Whether it is the one that matters now.
    is_in_play: bool,
    size: f32,
    stir: Stir,
    /// When the stir began by the game's clock, and how long it lasts.
    began: f64,
    seconds: f32,
}

/// What last set a die in motion.
#[derive(Clone, Copy, PartialEq)]
enum Stir {
    Thrown,
    /// Turned by a card, where it lies.
    Turned,
    /// It shakes its head at a roll that cannot be used.
    Lost,
}

/// A die's sprites, from the farthest to the nearest.
#[derive(Component, Clone, Copy)]
enum Part {
    Glow,
    Shadow,
    Cube,
}

fn spawn(mut commands: Commands) {
    for colour in Colour::ALL {
        let die =
            Die { colour, face: None, is_in_play: false, size: 1.0, stir: Stir::Thrown, began: 0.0, seconds: 0.0 };
        let parts = children![
            (Part::Glow, Drawn::points(Picture::Glow, SIDE * 1.4)),
            (Part::Shadow, Drawn::points(Picture::Shadow, SIDE)),
            (Part::Cube, Drawn::points(Picture::Die(Face::SIX, DiePose::Ready), SIDE)),
        ];
        commands.spawn((Name::new(format!("{colour} die")), die, parts));
    }
}

fn follow_play(
    mut cues: MessageReader<Cue>,
    mut scenes: MessageReader<Scene>,
    mut dice: Query<&mut Die>,
    time: Res<Time<Virtual>>,
    settings: Res<Settings>,
) {
    if let Some(Scene { table, .. }) = scenes.read().last() {
        for mut die in &mut dice {
            die.is_in_play = die.colour == table.turn();
            (die.face, die.seconds) = (table.throw().face.filter(|_| die.is_in_play), 0.0);
        }
    }
    for cue in cues.read() {
        for mut die in &mut dice {
            let (colour, face, stir) = match cue.event {
                Event::OpeningRolled { colour, face } | Event::Rolled { colour, face, .. } => {
                    (colour, face, Stir::Thrown)
                }
                Event::DieTurned { colour, face } => (colour, face, Stir::Turned),
                Event::RollLost { colour, face, .. } => (colour, face, Stir::Lost),
                Event::TurnBegan { colour } => {
                    die.is_in_play = die.colour == colour;
                    die.face = die.face.filter(|_| die.colour != colour);
                    continue;
                }
                Event::OpeningTied { colours } => {
                    die.is_in_play = colours.contains(die.colour);
                    continue;
                }
                Event::Starts { colour } => {
                    die.is_in_play = die.colour == colour;
                    continue;
                }
                _ => continue,
            };
            if die.colour == colour {
                let seconds = if settings.reduced_motion { 0.0 } else { cue.seconds * TRAVEL_SHARE };
                *die =
                    Die { face: Some(face), is_in_play: true, stir, began: time.elapsed_secs_f64(), seconds, ..*die };
            }
        }
    }
}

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

fn place(
    mut dice: Query<(&mut Die, &mut Transform, &mut Visibility, &Children)>,
    mut parts: Query<(&Part, &mut Transform, &mut Sprite, &mut Drawn), Without<Die>>,
    question: Res<Question>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    clock: Res<Time<Virtual>>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
) {
    for (mut die, mut transform, mut visibility, children) in &mut dice {
        let is_offered = question.offers(ROLL) && question.topic().asked() == Some(die.colour);
        let is_shown = *screen.get() == Screen::Table && (die.face.is_some() || die.is_in_play || is_offered);
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });

        let age = (clock.elapsed_secs_f64() - die.began) as f32;
        let done = if age < die.seconds { age / die.seconds } else { 1.0 };
        let left = 1.0 - EaseFunction::QuadraticOut.sample_clamped(done);
        let spot = layout.in_world(layout.corners[die.colour].die.center());
        let inward = (layout.in_world(layout.origin) - spot).normalize_or_zero();
        let (at, height, unrolled) = match die.stir {
            Stir::Thrown => (spot + inward * THROW * reach(done), height(done), left),
            Stir::Turned => (spot, (done * PI).sin() * 0.6, left * 0.6),
            Stir::Lost => (spot + Vec2::X * 9.0 * left * (done * 3.0 * TAU).sin(), 0.0, 0.0),
        };
        let size = match (is_offered, die.is_in_play) {
            (true, _) if question.pointed() == Some(ROLL) => 1.08,
            (false, false) => PUT_ASIDE,
            _ => 1.0,
        };
        let ease = if settings.reduced_motion { 1.0 } else { 1.0 - (-14.0 * time.delta_secs()).exp() };
        die.size = die.size.lerp(size, ease);
        let depth = DEPTH + if die.is_in_play || is_offered { 10.0 } else { 0.0 };
        *transform = Transform::from_translation(at.extend(depth)).with_scale(Vec3::splat(die.size));

        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut transform, mut sprite, mut drawn)) = parts.fetch_next() {
            let z = f32::from(part as u8);
            *transform = match part {
                Part::Glow => {
                    sprite.color = tint(lighter(GOLD, 0.2));
                    Transform::from_xyz(0.0, 0.0, z).with_scale(Vec3::splat(f32::from(u8::from(is_offered))))
                }
                Part::Shadow => {
                    sprite.color.set_alpha(0.95 - height * 0.4);
                    Transform::from_xyz(9.0 + height * 14.0, -17.0, z).with_scale(Vec3::new(0.95, 0.8, 1.0))
                }
                Part::Cube => {
                    let frame = DiePose::Tumbling((unrolled * f32::from(DIE_FRAMES)).round() as u8);
                    let thrown = die.face.filter(|_| !is_offered).map(|face| Picture::Die(face, frame));
                    drawn.set_if_neq(Drawn::points(thrown.unwrap_or(Picture::Die(Face::SIX, DiePose::Ready)), SIDE));
                    Transform::from_xyz(0.0, height * 26.0, z).with_scale(Vec3::splat(1.0 + height * 0.3))
                }
            };
        }
    }
}

/// The die itself can be clicked to roll it.
fn offer(mut spots: ResMut<Spots>, gui: Gui, question: Res<Question>) {
    if let Some(colour) = question.topic().asked().filter(|_| question.offers(ROLL)) {
        spots.offer(&gui, ROLL, gui.layout.corners[colour].die);
    }
}
