//! Turning SVG into pixels.

use glam::UVec2;
use resvg::{tiny_skia, usvg};

/// A picture as rows of RGBA, with each colour multiplied by its alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// The width and the height.
    pub size: UVec2,
    /// Four bytes for each pixel.
    pub rgba: Vec<u8>,
}

impl Pixels {
    /// One of our own pictures, stretched to `size`. Tests see to it that each can be read.
    pub(super) fn render(svg: &str, size: UVec2) -> Self {
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &Default::default());
        tree.map_or_else(|_| Self::clear(size), |tree| Self::of_tree(&tree, size))
    }

    fn clear(size: UVec2) -> Self {
        Self { size, rgba: vec![0; size.element_product() as usize * 4] }
    }

    pub(crate) fn of_tree(tree: &usvg::Tree, size: UVec2) -> Self {
        let mut pixels = Self::clear(size);
        if let Some(mut pixmap) = tiny_skia::PixmapMut::from_bytes(&mut pixels.rgba, size.x, size.y) {
            let x = size.x as f32 / tree.size().width();
            let y = size.y as f32 / tree.size().height();
            resvg::render(tree, tiny_skia::Transform::from_scale(x, y), &mut pixmap);
        }
        pixels
    }

    /// The bytes with straight alpha. Clear pixels get the colour of the picture's edge, or filtering would darken it.
    pub fn straight_alpha(self) -> Vec<u8> {
        let mut pixels = self.rgba;
        let mut edge = [0_u64; 4];
        for pixel in pixels.chunks_exact_mut(4).filter(|pixel| (1..u8::MAX).contains(&pixel[3])) {
            edge.iter_mut().zip(&*pixel).for_each(|(sum, &channel)| *sum += u64::from(channel));
            let alpha = u32::from(pixel[3]);
            pixel[..3].iter_mut().for_each(|channel| *channel = (u32::from(*channel) * 255 / alpha).min(255) as u8);
        }
        let edge = [0, 1, 2].map(|channel| (edge[channel] * 255 / edge[3].max(1)).min(255) as u8);
        pixels.chunks_exact_mut(4).filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel[..3].copy_from_slice(&edge));
        pixels
    }
}
