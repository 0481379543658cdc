//! Keeps pictures that have been drawn, up to a bound.

use std::collections::HashMap;

use bevy::math::UVec2;
use ludo_look::art::Picture;

/// 24 MB. Past it, all that is not in use is dropped.
const MOST_PIXELS: u32 = 6_000_000;

pub struct Store<T> {
    /// Each with the frame in which it was last asked for.
    pictures: HashMap<(Picture, UVec2), (T, u64)>,
}

impl<T> Default for Store<T> {
    fn default() -> Self {
        Self { pictures: HashMap::new() }
    }
}

impl<T> Store<T> {
    pub fn get_or_draw(&mut self, picture: &Picture, size: UVec2, frame: u64, draw: impl FnOnce() -> T) -> &T {
        let key = (picture.clone(), size);
        if !self.pictures.contains_key(&key) && self.pixels() > MOST_PIXELS {
            self.pictures.retain(|_, (_, used)| *used + 1 >= frame);
        }
        let (kept, used) = self.pictures.entry(key).or_insert_with(|| (draw(), frame));
        *used = frame;
        kept
    }

    fn pixels(&self) -> u32 {
        self.pictures.keys().map(|(_, size)| size.element_product()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(nth: u32) -> UVec2 {
        UVec2::new(1000, 1000 + nth)
    }

    #[test]
    fn what_is_no_longer_shown_does_not_pile_up() {
        let mut store = Store::default();
        for frame in 0..100 {
            store.get_or_draw(&Picture::Dot, size(frame), frame.into(), || ());
            assert!(store.pixels() <= MOST_PIXELS + size(frame).element_product());
        }
    }

    #[test]
    fn what_is_shown_in_every_frame_is_drawn_once_however_large() {
        let mut store = Store::default();
        let mut drawn = 0;
        for frame in 0..5 {
            (0..20).for_each(|nth| *store.get_or_draw(&Picture::Dot, size(nth), frame, || drawn += 1));
        }
        assert_eq!(drawn, 20);
    }
}
