//! The seed that a computer player gets for `best`.

use std::hash::{Hash, Hasher};

use ludo_rules::View;

/// Mixes `seed` with what the seat sees. Asking twice then gives one answer, while the decisions of a
/// game are still independent of each other, and nothing that the seat cannot see has a say.
pub fn view_seed(seed: u64, view: &View) -> u64 {
    let mut hasher = Fnv(0xcbf2_9ce4_8422_2325);
    (seed, view).hash(&mut hasher);
    hasher.finish()
}

/// FNV-1a, because the standard library's hasher is free to change between its releases.
struct Fnv(u64);

impl Hasher for Fnv {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
