//! Keeps pictures that have been drawn, up to a bound.

use std::collections::HashMap;

use bevy::math::UVec2;
use ludo_look::art::Picture;

/// 32 MB. What is in use is soon drawn again, and what is not would otherwise pile up.
const MOST_PIXELS: u32 = 8_000_000;

pub struct Store<T> {
    pictures: HashMap<(Picture, UVec2), T>,
    pixels: u32,
}

impl<T> Default for Store<T> {
    fn default() -> Self {
        Self { pictures: HashMap::new(), pixels: 0 }
    }
}

impl<T> Store<T> {
    pub fn get_or_draw(&mut self, picture: &Picture, size: UVec2, draw: impl FnOnce() -> T) -> &T {
        self.pictures.entry((picture.clone(), size)).or_insert_with(|| {
            self.pixels += size.element_product();
            draw()
        })
    }

    pub fn is_full(&self) -> bool {
        self.pixels > MOST_PIXELS
    }
}
