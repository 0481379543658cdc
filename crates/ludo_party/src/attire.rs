//! A mod's pictures and theme, ready to be sent to guests, who need not install it.

use ludo_look::outfit::{Luggage, Outfit};

/// It shares one message with the rules, and a guest's queue holds 1 MB.
const MOST_BYTES: usize = 400 << 10;

/// An outfit, and the same packed.
#[derive(Default, PartialEq)]
pub struct Attire {
    pub(crate) outfit: Outfit,
    pub(crate) luggage: Luggage,
}

impl Attire {
    /// Packs `outfit`.
    pub fn new(outfit: &Outfit) -> Self {
        Self { luggage: outfit.luggage(MOST_BYTES), outfit: outfit.clone() }
    }
}
