//! A network's file: a line that names the format, then each weight as a little-endian `f32`.

use super::Network;

const HEADER: &[u8] = b"ludo net 2\n";
/// Training gives no weight near this, and with none above it no sum can overflow.
const HEAVIEST: f32 = 1e3;

impl Network {
    /// The contents of the network's file in `assets/nets`.
    pub fn to_bytes(&self) -> Vec<u8> {
        HEADER.iter().copied().chain(self.weights().flat_map(f32::to_le_bytes)).collect()
    }

    /// The network in a file, unless it is of another format or shape.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (numbers, []) = bytes.strip_prefix(HEADER)?.as_chunks() else { return None };
        let mut numbers = numbers.iter().copied().map(f32::from_le_bytes);
        let mut network = Self::zero();
        for weight in network.rows_mut().flatten() {
            *weight = numbers.next().filter(|number| number.abs() < HEAVIEST)?;
        }
        numbers.next().is_none().then_some(network)
    }
}
