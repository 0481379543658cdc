//! Pictures for egui to paint.

use bevy::math::{UVec2, Vec2};
use bevy_egui::egui;
use ludo_look::{art::Picture, palette::Palette};

use super::store::Store;

/// egui's textures, and the palette that they were drawn in.
#[derive(Default)]
struct Textures {
    palette: Palette,
    store: Store<egui::TextureHandle>,
}

impl egui::Plugin for Textures {
    fn debug_name(&self) -> &'static str {
        "textures"
    }
}

/// `picture` for egui to paint at `size` points.
pub fn texture(ctx: &egui::Context, palette: &Palette, picture: Picture, size: egui::Vec2) -> egui::TextureId {
    let size = (Vec2::new(size.x, size.y) * ctx.pixels_per_point()).round().as_uvec2().max(UVec2::ONE);
    let textures = ctx.plugin_or_default::<Textures>();
    let mut textures = textures.lock();
    if textures.palette != *palette {
        *textures = Textures { palette: *palette, store: Store::default() };
    }
    let draw = || {
        let pixels = picture.pixels(palette, size);
        let image = egui::ColorImage::from_rgba_premultiplied([size.x as usize, size.y as usize], &pixels.rgba);
        ctx.load_texture("picture", image, egui::TextureOptions::LINEAR)
    };
    textures.store.get_or_draw(&picture, size, ctx.cumulative_pass_nr(), draw).id()
}
