//! A picture from a mod. It is turned into pixels as it is read, so no other code ever handles the untrusted file.

use std::{
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    io::Cursor,
    sync::Arc,
};

use glam::{UVec2, Vec2, Vec4};
use image::{Rgba, RgbaImage, codecs::png::PngEncoder, imageops};
use ludo_rules::RuleError;

use super::{photo::Photo, raster::Pixels, untrusted_svg};
use crate::palette::Color32;

/// A square picture, cheap to copy and to compare.
#[derive(Clone)]
pub struct Image {
    /// With each colour multiplied by its alpha.
    pixels: Arc<RgbaImage>,
    digest: u64,
}

impl Image {
    /// Reads an SVG, a PNG or a JPEG, which errors call `name`, into the middle of a square of `side` pixels.
    pub fn read(name: &str, bytes: &[u8], side: u32) -> Result<Self, RuleError> {
        let picture = match Photo::open(name, bytes)? {
            Some(opened) => photo(opened, side)?,
            None => svg(name, bytes, side)?,
        };
        let mut square = RgbaImage::new(side, side);
        let margin = |length: u32| i64::from((side - length) / 2);
        imageops::replace(&mut square, &picture, margin(picture.width()), margin(picture.height()));
        Ok(Self::of(square))
    }

    fn of(pixels: RgbaImage) -> Self {
        let mut hasher = DefaultHasher::new();
        pixels.as_raw().hash(&mut hasher);
        Self { digest: hasher.finish(), pixels: Arc::new(pixels) }
    }

    /// The picture with `paint` wherever it is magenta, in the same light and shade.
    pub fn painted(&self, paint: Color32) -> Self {
        let mut pixels = RgbaImage::clone(&self.pixels);
        for Rgba([red, green, blue, _]) in pixels.pixels_mut() {
            let magenta = (*red).min(*blue).saturating_sub(*green);
            let share = |channel: u8| (u16::from(channel) * u16::from(magenta) / 255) as u8;
            *red = *red - magenta + share(paint.r());
            *blue = *blue - magenta + share(paint.b());
            *green += share(paint.g());
        }
        Self::of(pixels)
    }

    /// The picture, stretched to `size`.
    pub fn pixels(&self, size: UVec2) -> Pixels {
        Pixels { size, rgba: imageops::resize(&*self.pixels, size.x, size.y, imageops::Triangle).into_raw() }
    }

    /// The colour at `point`, with channels up to 255. (0, 0) is the top left corner and (1, 1) the bottom right, and
    /// outside them the picture is clear.
    pub(crate) fn at(&self, point: Vec2) -> Vec4 {
        imageops::sample_bilinear(&*self.pixels, point.x, point.y)
            .map_or(Vec4::ZERO, |pixel| pixel.0.map(f32::from).into())
    }

    /// The picture as a PNG of at most `side` pixels each way.
    pub fn png(&self, side: u32) -> Vec<u8> {
        let side = side.min(self.pixels.width());
        let mut file = Cursor::new(Vec::new());
        let straight = RgbaImage::from_raw(side, side, self.pixels(UVec2::splat(side)).straight_alpha());
        straight
            .expect("it has that size")
            .write_with_encoder(PngEncoder::new(&mut file))
            .expect("memory can be written to");
        file.into_inner()
    }
}

/// The largest size with the proportions of `size` that fits in a square.
pub(super) fn fitted(size: Vec2, side: u32) -> UVec2 {
    (size / size.max_element() * side as f32).round().as_uvec2().clamp(UVec2::ONE, UVec2::splat(side))
}

fn photo(photo: Photo, side: u32) -> Result<RgbaImage, RuleError> {
    // The first, rough step of scaling leaves enough for the fine one.
    let mut picture = photo.decode(2 * side)?;
    for Rgba([colour @ .., alpha]) in picture.pixels_mut() {
        colour.iter_mut().for_each(|channel| *channel = (u16::from(*channel) * u16::from(*alpha) / 255) as u8);
    }
    let size = fitted(UVec2::from(picture.dimensions()).as_vec2(), side);
    Ok(imageops::resize(&picture, size.x, size.y, imageops::Triangle))
}

fn svg(name: &str, bytes: &[u8], side: u32) -> Result<RgbaImage, RuleError> {
    let tree = untrusted_svg::parse(name, bytes)?;
    let pixels = Pixels::of_tree(&tree, fitted(Vec2::new(tree.size().width(), tree.size().height()), side));
    Ok(RgbaImage::from_raw(pixels.size.x, pixels.size.y, pixels.rgba).expect("it has that size"))
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Image {}

impl Hash for Image {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({:x})", self.digest)
    }
}
