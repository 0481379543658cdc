//! Writing SVG, and turning it into pixels.

use bevy::{log::error, math::UVec2};
use bevy_egui::egui::Color32;
use resvg::{tiny_skia, usvg};

/// A whole picture, whose `body` is drawn within `view_box`.
pub fn document(view_box: [f32; 4], body: &str) -> String {
    let [x, y, width, height] = view_box;
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}">{body}</svg>"#)
}

pub fn css(colour: Color32) -> String {
    format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b())
}

/// A gradient from the top of a shape to its bottom.
pub fn gradient(id: &str, top: Color32, bottom: Color32) -> String {
    let (top, bottom) = (css(top), css(bottom));
    format!(
        r#"<linearGradient id="{id}" x2="0" y2="1"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>"#
    )
}

/// `svg` stretched to `size`, as RGBA with premultiplied alpha.
pub fn render(svg: &str, size: UVec2) -> Vec<u8> {
    let mut pixels = vec![0; size.element_product() as usize * 4];
    match usvg::Tree::from_str(svg, &usvg::Options::default(), &Default::default()) {
        Ok(tree) => {
            let stretch = tiny_skia::Transform::from_scale(
                size.x as f32 / tree.size().width(),
                size.y as f32 / tree.size().height(),
            );
            if let Some(mut pixmap) = tiny_skia::PixmapMut::from_bytes(&mut pixels, size.x, size.y) {
                resvg::render(&tree, stretch, &mut pixmap);
            }
        }
        Err(fault) => error!("a built-in picture is broken: {fault}"),
    }
    pixels
}

/// Sprites want straight alpha. Clear pixels get the colour of the picture's edge, or filtering would darken it.
pub fn straight_alpha(mut pixels: Vec<u8>) -> Vec<u8> {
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
