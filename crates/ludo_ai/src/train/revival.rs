//! New weights for units that have stopped firing. Such a unit has no gradient, so it would never learn again.
//!
//! Left alone, two in three of the second layer's units end up so.

use rand_xoshiro::rand_core::Rng;

use super::self_play::TrainingSample;
use crate::{
    Network,
    net::{Activations, Features, Inputs, NARROW, Row, RuleLookup, WIDE, vectorised},
};

/// How many positions tell which units fire.
pub(super) const SAMPLE: usize = 2_000;

/// Revives each unit that fires for no seat in any of `samples`. Its output starts at no weight, so no judgement changes.
pub(super) fn revive(network: &mut Network, lookup: &RuleLookup, samples: &[TrainingSample], rng: &mut impl Rng) {
    let mut activations = Vec::<Activations>::new();
    let mut inputs = Inputs::EMPTY;
    let mut is_used = vec![false; network.first.len()];
    for sample in samples {
        let features = Features::new(lookup, &sample.game, sample.viewer);
        for seat in sample.game.table().players().iter() {
            features.describe(seat, &mut inputs);
            inputs.iter().for_each(|(input, _)| is_used[input] = true);
            activations.push(vectorised!(simd => network.activations(simd, &inputs)));
        }
    }
    let mut random = || rng.next_u32() as f32 / u32::MAX as f32 - 0.5;
    for unit in (0..NARROW).filter(|&unit| activations.iter().all(|it| it.narrow.0[unit] == 0.0)) {
        let weights: [f32; WIDE] = std::array::from_fn(|_| random());
        let sum: f32 = activations.iter().flat_map(|it| it.wide.0.iter().zip(&weights)).map(|(a, w)| a * w).sum();
        network.second.iter_mut().zip(weights).for_each(|(row, weight)| row.0[unit] = weight);
        // It fires about half of the time.
        network.second_bias.0[unit] = -sum / activations.len() as f32;
        network.last.0[unit] = 0.0;
    }
    for unit in (0..WIDE).filter(|&unit| activations.iter().all(|it| it.wide.0[unit] == 0.0)) {
        for (row, &is_used) in network.first.iter_mut().zip(&is_used) {
            row.0[unit] = if is_used { random() } else { 0.0 };
        }
        network.second[unit] = Row::ZERO;
    }
}
