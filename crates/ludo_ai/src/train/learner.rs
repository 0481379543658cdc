//! Gradient descent on the cross-entropy of the network's chances, by the Adam method.

use fearless_simd::Simd;
use ludo_rules::PerColour;
use rand_xoshiro::rand_core::Rng;
use rayon::prelude::*;

use super::{lineup::Rivals, revival, self_play::TrainingSample};
use crate::{
    Network,
    net::{
        Activations, Features, INPUTS, Inputs, NARROW, RACE_INPUT, Row, RuleLookup, SCHOOL_INPUTS, WIDE, chances,
        vectorised,
    },
};

/// Samples in one step of gradient descent.
pub(super) const BATCH: usize = 512;
/// A batch is shared out in this many parts, however many threads there are.
const PARTS: usize = 2;
/// How much of the running means of the gradient, and of its square, each step keeps.
const KEEPS: f32 = 0.9;
const KEEPS_SQUARE: f32 = 0.995;
/// Weight decay. Without it the weights of rare inputs wander, and rare positions are misjudged.
const DECAY: f32 = 0.01;

/// Small random weights, but for one path that favours whoever has come furthest, so that the first
/// games come to an end. The inputs that school leaves out have none.
pub(super) fn untaught(rng: &mut impl Rng) -> Network {
    let mut network = Network::zero();
    let unused = SCHOOL_INPUTS..INPUTS;
    for weight in network.rows_mut().enumerate().filter(|(row, _)| !unused.contains(row)).flat_map(|(_, row)| row) {
        *weight = 0.3 * (rng.next_u32() as f32 / u32::MAX as f32 - 0.5);
    }
    network.first.iter_mut().for_each(|row| row.0[0] = 0.0);
    network.first[RACE_INPUT].0[0] = 2.0;
    network.second[0].0[0] = 2.0;
    network.last.0[0] = 1.0;
    network
}

pub(super) struct Learner {
    network: Network,
    /// How many of the inputs it learns the weights of.
    inputs: usize,
    /// How strongly weights are drawn to zero, beside the rate.
    decay: f32,
    gradients: [Network; PARTS],
    mean: Network,
    mean_square: Network,
    /// How much of `mean_square` is still the zero that it began as.
    unfilled: f32,
}

impl Learner {
    pub fn new(network: Network, rivals: Rivals) -> Self {
        let (inputs, decay) = if rivals == Rivals::School { (SCHOOL_INPUTS, 0.0) } else { (INPUTS, DECAY) };
        let gradients = std::array::from_fn(|_| Network::zero());
        Self { network, inputs, decay, gradients, mean: Network::zero(), mean_square: Network::zero(), unfilled: 1.0 }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// See [`revival`].
    pub fn revive(&mut self, lookup: &RuleLookup, samples: &[TrainingSample], rng: &mut impl Rng) {
        revival::revive(&mut self.network, lookup, samples, rng);
    }

    /// Moves each weight by about `rate`, towards the targets of `batch`.
    pub fn step(&mut self, lookup: &RuleLookup, batch: &[TrainingSample], rate: f32) {
        let network = &self.network;
        let inputs = self.inputs;
        let back = std::array::from_fn(|unit| Row(std::array::from_fn(|wide| network.second[wide].0[unit])));
        self.gradients.par_iter_mut().zip(batch.par_chunks(BATCH / PARTS)).for_each(|(gradient, samples)| {
            for sample in samples {
                vectorised!(simd => add_gradient(simd, network, &back, lookup, sample, gradient));
            }
            gradient.first[inputs..].fill(Row::ZERO);
        });
        self.unfilled *= KEEPS_SQUARE;
        let rate = rate * (1.0 - self.unfilled).sqrt();
        vectorised!(_ => self.descend(rate));
    }

    /// Uses up the gradients.
    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        let [one, other] = &mut self.gradients;
        let kept = 1.0 - rate * self.decay;
        let gradients = one.rows_mut().zip(other.rows_mut());
        let means = self.mean.rows_mut();
        let rows = self.network.rows_mut().zip(gradients).zip(means.zip(self.mean_square.rows_mut()));
        for ((weights, (one, other)), (means, squares)) in rows {
            let numbers = weights.iter_mut().zip(one.iter_mut().zip(other)).zip(means.iter_mut().zip(squares));
            for ((weight, (one, other)), (mean, square)) in numbers {
                let gradient = std::mem::take(one) + std::mem::take(other);
                *mean = KEEPS * *mean + (1.0 - KEEPS) * gradient;
                *square = KEEPS_SQUARE * *square + (1.0 - KEEPS_SQUARE) * gradient * gradient;
                *weight = kept * *weight - rate * *mean / (square.sqrt() + 1e-4);
            }
        }
    }
}

/// Backpropagation. `back` is the network's second layer, transposed.
#[inline(always)]
fn add_gradient(
    simd: impl Simd,
    network: &Network,
    back: &[Row<WIDE>; NARROW],
    lookup: &RuleLookup,
    sample: &TrainingSample,
    sum: &mut Network,
) {
    let features = Features::new(lookup, &sample.game, sample.viewer);
    let racers = sample.game.table().players();
    let mut inputs = PerColour::all(Inputs::EMPTY);
    let mut by_seat = PerColour::all(Activations { wide: Row::ZERO, narrow: Row::ZERO, score: 0.0 });
    for seat in racers.iter() {
        features.describe(seat, &mut inputs[seat]);
        by_seat[seat] = network.activations(simd, &inputs[seat]);
    }
    let errors = chances(PerColour::from_fn(|seat| by_seat[seat].score), sample.game.table()) - sample.target;
    for seat in racers.iter() {
        let Activations { wide, narrow, .. } = &by_seat[seat];
        sum.last.add_scaled(simd, narrow, errors[seat]);
        let mut narrow_errors = Row::ZERO;
        narrow_errors.add_scaled(simd, &network.last.gated(simd, narrow), errors[seat]);
        sum.second_bias.add_scaled(simd, &narrow_errors, 1.0);
        for (row, &activations) in sum.second.iter_mut().zip(&wide.0) {
            row.add_scaled(simd, &narrow_errors, activations);
        }
        let wide_errors = narrow_errors.times(simd, back).gated(simd, wide);
        for (input, value) in inputs[seat].iter() {
            sum.first[input].add_scaled(simd, &wide_errors, value);
        }
    }
}
