//! What a move leaves on the board until that player's next turn, for whoever looked away.

use bevy::prelude::*;
use ludo_rules::{Colour, Event, Route};

use super::{
    gait::FUSE,
    placed::{BoardRoot, Layer, Placed},
};
use crate::{
    kit::{
        art::{Drawn, Picture},
        layout::Layout,
        theme::{CurrentPalette, darker, tint},
    },
    play::stage::{Cue, TRAVEL_SHARE},
    table::scene::BoardReplaced,
};

const DOTS_TO_A_CELL: f32 = 3.0;

#[derive(Component)]
pub struct Trail {
    colour: Colour,
    /// When the piece has passed, by the game's clock.
    due: f64,
}

pub fn lay(
    mut cues: MessageReader<Cue>,
    mut replaced: MessageReader<BoardReplaced>,
    trails: Query<(Entity, &Trail)>,
    board: Single<Entity, With<BoardRoot>>,
    layout: Res<Layout>,
    time: Res<Time<Virtual>>,
    mut commands: Commands,
) {
    // At instant speed a frame has many turns, and only the last of each player is worth laying.
    let mut fresh = Vec::new();
    let mut ended = Vec::new();
    let is_replaced = replaced.read().count() > 0;
    for cue in cues.read() {
        let mut add = |colour, share: f32, picture, size, placed| {
            let due = time.elapsed_secs_f64() + f64::from(cue.seconds * share);
            fresh.push((Trail { colour, due }, Drawn::cells(picture, size), placed));
        };
        match cue.event {
            Event::TurnBegan { colour } => {
                ended.push(colour);
                fresh.retain(|(trail, ..)| trail.colour != colour);
            }
            Event::Moved { route, .. } => {
                let points = dots(route, &layout);
                for (nth, &at) in points.iter().enumerate().filter(|&(nth, _)| nth != 1) {
                    let (picture, size) = if nth == 0 { (Picture::Ripple, 0.5) } else { (Picture::Dot, 0.19) };
                    let share = if cue.rehearsed { 0.0 } else { TRAVEL_SHARE * (nth + 1) as f32 / points.len() as f32 };
                    add(route.colour, share, picture, size, Placed::new(at, Layer::Trails));
                }
            }
            Event::Exploded { colour, place, .. } => {
                let placed = Placed::new(layout.geometry().centre(colour, place), Layer::Stains);
                add(colour, FUSE, Picture::File("effects/scorch"), 2.2, placed);
            }
            _ => {}
        }
    }
    for (entity, _) in trails.iter().filter(|(_, trail)| is_replaced || ended.contains(&trail.colour)) {
        commands.entity(entity).despawn();
    }
    for trail in fresh {
        commands.spawn((trail, Visibility::Hidden, ChildOf(*board)));
    }
}

/// Evenly spaced points along a route. One from home begins on the start square.
fn dots(route: Route, layout: &Layout) -> Vec<Vec2> {
    let from = (!route.from.is_home()).then_some(route.from);
    let places = from.into_iter().chain(route.steps()).chain(route.jumps().then_some(route.to));
    let stops: Vec<_> = places.map(|place| layout.geometry().centre(route.colour, place)).collect();
    let between = |pair: &[Vec2]| {
        let from = pair[0];
        let to = pair[1];
        let count = (pair[0].distance(pair[1]) * DOTS_TO_A_CELL).round();
        (0..count as u8).map(move |nth| from.lerp(to, f32::from(nth) / count))
    };
    stops.windows(2).flat_map(between).collect()
}

pub fn reveal(
    mut trails: Query<(&Trail, &Placed, &mut Visibility, &mut Sprite)>,
    time: Res<Time<Virtual>>,
    palette: Res<CurrentPalette>,
) {
    for (trail, placed, mut visibility, mut sprite) in &mut trails {
        if trail.due <= time.elapsed_secs_f64()
            && (visibility.set_if_neq(Visibility::Inherited) || palette.is_changed())
            && placed.layer == Layer::Trails
        {
            sprite.color = tint(darker(palette.of(trail.colour), 0.12));
        }
    }
}
