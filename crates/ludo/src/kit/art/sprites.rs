//! Sprites that show pictures.

use bevy::{
    asset::RenderAssetUsages,
    diagnostic::FrameCount,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use ludo_look::{art::Picture, palette::Palette};

use super::{Resizing, store::Store};
use crate::kit::{
    layout::Layout,
    schedule::FrameSet,
    theme::{CurrentModArt, CurrentPalette},
};

/// Pictures on the board get this many more pixels each way, because perspective enlarges the nearest row so much.
const NEAREST_ROW_SCALE: f32 = 1.15;

pub fn plugin(app: &mut App) {
    app.init_resource::<SpriteCache>().add_systems(Update, draw.after(FrameSet::Show));
}

/// A sprite that shows a picture.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Sprite)]
pub struct Drawn {
    pub picture: Picture,
    pub size: Vec2,
    pub unit: SizeUnit,
}

/// What the size of a sprite is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeUnit {
    Cells,
    Points,
}

impl Drawn {
    /// A square picture on the board.
    pub fn cells(picture: Picture, side: f32) -> Self {
        Self { picture, size: Vec2::splat(side), unit: SizeUnit::Cells }
    }

    pub fn points(picture: Picture, side: f32) -> Self {
        Self { picture, size: Vec2::splat(side), unit: SizeUnit::Points }
    }
}

/// The pictures drawn so far, and what they were drawn for.
#[derive(Resource, Default)]
struct SpriteCache {
    store: Store<Handle<Image>>,
    drawn_for: Option<Conditions>,
}

#[derive(Clone, Copy, PartialEq)]
struct Conditions {
    cell: f32,
    pixels_per_point: f32,
    palette: Palette,
}

fn draw(
    mut sprites: Query<(Ref<Drawn>, &mut Sprite)>,
    mut cache: ResMut<SpriteCache>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    palette: Res<CurrentPalette>,
    mod_art: Res<CurrentModArt>,
    resizing: Res<Resizing>,
    frames: Res<FrameCount>,
) {
    let cell = layout.cell * layout.geometry().piece_size();
    let wanted = Conditions { cell, pixels_per_point: layout.pixels_per_point, palette: **palette };
    let conditions = if resizing.0 { cache.drawn_for.unwrap_or(wanted) } else { wanted };
    let is_outdated = cache.drawn_for != Some(conditions) || mod_art.is_changed();
    if is_outdated {
        *cache = SpriteCache { store: Store::default(), drawn_for: Some(conditions) };
    }
    for (drawn, mut sprite) in sprites.iter_mut().filter(|(drawn, _)| is_outdated || drawn.is_changed()) {
        let points =
            if drawn.unit == SizeUnit::Cells { drawn.size * conditions.cell * NEAREST_ROW_SCALE } else { drawn.size };
        let size = (points * conditions.pixels_per_point).round().as_uvec2().clamp(UVec2::ONE, UVec2::splat(2048));
        let picture = mod_art.picture_for(&drawn.picture);
        let draw = || images.add(image(size, picture.pixels(&conditions.palette, size).straight_alpha()));
        sprite.image = cache.store.get_or_draw(&picture, size, frames.0.into(), draw).clone();
        sprite.custom_size = Some(drawn.size);
    }
}

pub(super) fn image(size: UVec2, rgba: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(extent, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD)
}
