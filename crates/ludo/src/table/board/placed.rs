//! From a point of the board to a sprite's transform.

use bevy::prelude::*;

use crate::kit::layout::Layout;

/// The parent of all that is on the board. Its children are measured in cells.
#[derive(Component)]
pub struct BoardRoot;

/// What lies over what. The first few lie flat on the board, and the others stand upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Stains,
    Trails,
    Areas,
    PathEdges,
    Paths,
    Rings,
    DangerRings,
    /// The faint pawns that show where pieces would land.
    Ghosts,
    #[default]
    Pieces,
    InTheAir,
    Signs,
    Effects,
}

/// Where something is on the board.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform)]
pub struct Placed {
    pub at: Vec2,
    pub layer: Layer,
    /// How far it is drawn to the right of that point and above it, in cells.
    pub offset: Vec2,
    pub scale: f32,
    /// In radians, against the clock.
    pub turn: f32,
}

impl Placed {
    pub fn new(at: Vec2, layer: Layer) -> Self {
        Self { at, layer, offset: Vec2::ZERO, scale: 1.0, turn: 0.0 }
    }

    pub fn raised(self, height: f32) -> Self {
        Self { offset: Vec2::Y * height, ..self }
    }
}

impl Default for Placed {
    fn default() -> Self {
        Self::new(Vec2::ZERO, Layer::default())
    }
}

pub fn spawn_board(mut commands: Commands) {
    commands.spawn((Name::new("Board"), BoardRoot, Transform::default(), Visibility::default()));
}

pub fn project(
    mut board: Single<&mut Transform, With<BoardRoot>>,
    mut things: Query<(Ref<Placed>, &mut Transform), Without<BoardRoot>>,
    layout: Res<Layout>,
) {
    let scale = Vec3::new(layout.cell, layout.cell, 1.0);
    board.set_if_neq(Transform::from_translation(layout.in_world(layout.origin).extend(0.0)).with_scale(scale));
    let lens = layout.lens;
    for (placed, mut transform) in things.iter_mut().filter(|(placed, _)| placed.is_changed() || layout.is_changed()) {
        let nearness = lens.scale(placed.at);
        let size = if placed.layer < Layer::Ghosts { lens.footprint(placed.at) } else { Vec2::splat(nearness) };
        let point = lens.project(placed.at) * Vec2::new(1.0, -1.0) + placed.offset * nearness;
        // Within a layer, what is nearer covers what is farther.
        let depth = 40.0 * (f32::from(placed.layer as u8) + (placed.at.y / lens.geometry.side()).clamp(0.0, 0.99));
        *transform = Transform {
            translation: point.extend(depth + placed.at.x * 0.01),
            rotation: Quat::from_rotation_z(placed.turn),
            scale: (size * placed.scale).extend(0.001),
        };
    }
}
