//! Pictures. All art is SVG, drawn at exactly the pixels that it covers, so it is crisp at any size.

mod board;
mod picture;
mod shapes;
mod svg;

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui;
pub use board::BoardLook;
pub use picture::Picture;

use crate::kit::{layout::Layout, schedule::Frame, theme::Palette};

pub fn plugin(app: &mut App) {
    app.init_resource::<Gallery>().add_systems(Update, draw_sprites.after(Frame::Show));
}

/// A sprite that shows a picture.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Sprite)]
pub struct Drawn {
    pub picture: Picture,
    pub size: Vec2,
    pub unit: Unit,
}

/// What the size of a sprite is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Cells,
    Points,
}

impl Drawn {
    /// A square picture on the board.
    pub fn cells(picture: Picture, side: f32) -> Self {
        Self { picture, size: Vec2::splat(side), unit: Unit::Cells }
    }

    pub fn points(picture: Picture, side: f32) -> Self {
        Self { picture, size: Vec2::splat(side), unit: Unit::Points }
    }
}

/// The pictures drawn so far, and what they were drawn for.
#[derive(Resource, Default)]
struct Gallery {
    images: HashMap<(Picture, UVec2), Handle<Image>>,
    drawn_for: Option<(f32, f32, Palette)>,
    drawn_at: f64,
}

fn draw_sprites(
    mut sprites: Query<(Ref<Drawn>, &mut Sprite)>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    (layout, palette, time): (Res<Layout>, Res<Palette>, Res<Time<Real>>),
) {
    /// While a window is dragged to a new size, the old pictures are stretched for this long.
    const PATIENCE: f64 = 0.25;
    let wanted = (layout.cell, layout.pixels_per_point, *palette);
    let now = time.elapsed_secs_f64();
    let is_outdated = gallery.drawn_for.is_none_or(|old| old != wanted && now > gallery.drawn_at + PATIENCE);
    if is_outdated {
        *gallery = Gallery { images: HashMap::new(), drawn_for: Some(wanted), drawn_at: now };
    }
    for (drawn, mut sprite) in sprites.iter_mut().filter(|(drawn, _)| is_outdated || drawn.is_changed()) {
        let points = if drawn.unit == Unit::Cells { drawn.size * layout.cell } else { drawn.size };
        let size = (points * layout.pixels_per_point).round().as_uvec2().clamp(UVec2::ONE, UVec2::splat(4096));
        // Editing a rule set would otherwise keep a board for every step.
        if matches!(drawn.picture, Picture::Board(_)) {
            gallery.images.retain(|(picture, _), _| !matches!(picture, Picture::Board(_)) || *picture == drawn.picture);
        }
        let image = gallery.images.entry((drawn.picture.clone(), size)).or_insert_with(|| {
            let pixels = pixels(&drawn.picture, &palette, size);
            let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
            let format = TextureFormat::Rgba8UnormSrgb;
            images.add(Image::new(extent, TextureDimension::D2, pixels, format, RenderAssetUsages::RENDER_WORLD))
        });
        sprite.image = image.clone();
        sprite.custom_size = Some(drawn.size);
    }
}

/// `picture` as RGBA with straight alpha.
pub fn pixels(picture: &Picture, palette: &Palette, size: UVec2) -> Vec<u8> {
    svg::straight_alpha(svg::render(&picture.svg(palette), size))
}

/// egui's textures, and the scale and palette that they were drawn for.
#[derive(Clone, Default)]
struct Textures(Option<(f32, Palette)>, HashMap<(Picture, UVec2), egui::TextureHandle>);

/// `picture` for egui to paint at `size` points.
pub fn texture(ctx: &egui::Context, palette: &Palette, picture: Picture, size: egui::Vec2) -> egui::TextureId {
    let wanted = Some((ctx.pixels_per_point(), *palette));
    let size = (Vec2::new(size.x, size.y) * ctx.pixels_per_point()).round().as_uvec2().max(UVec2::ONE);
    let key = (picture, size);
    let known = ctx.data_mut(|data| {
        let textures = data.get_temp_mut_or_default::<Textures>(egui::Id::NULL);
        if textures.0 != wanted {
            *textures = Textures(wanted, HashMap::new());
        }
        textures.1.get(&key).map(egui::TextureHandle::id)
    });
    known.unwrap_or_else(|| {
        let pixels = svg::render(&key.0.svg(palette), size);
        let image = egui::ColorImage::from_rgba_premultiplied([size.x as usize, size.y as usize], &pixels);
        let handle = ctx.load_texture("picture", image, egui::TextureOptions::LINEAR);
        let id = handle.id();
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Textures>(egui::Id::NULL).1.insert(key, handle));
        id
    })
}
