//! A mod's pictures and theme, ready to be sent to guests, who need not install it.

use ludo_look::mod_art::{ModArt, PackedArt};

/// It shares one message with the rules, and a guest's queue holds 1 MB.
const MOST_BYTES: usize = 400 << 10;

/// A mod's art, and the same packed for sending.
#[derive(Default, PartialEq)]
pub struct GuestArt {
    pub(crate) mod_art: ModArt,
    pub(crate) packed_art: PackedArt,
}

impl GuestArt {
    /// Packs `mod_art`.
    pub fn new(mod_art: &ModArt) -> Self {
        Self { packed_art: mod_art.packed_art(MOST_BYTES), mod_art: mod_art.clone() }
    }
}
