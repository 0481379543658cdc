//! How a figure varies from game to game.

use serde::Serialize;

use crate::Estimate;

/// The most bars that a histogram has.
const MOST_BARS: usize = 40;

/// How a figure varies from game to game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Distribution {
    /// Its mean.
    pub mean: Estimate,
    /// One game in ten has this or less.
    pub short: f64,
    /// Half of the games have this or less.
    pub median: f64,
    /// Nine games in ten have this or less.
    pub long: f64,
    /// All the games.
    pub histogram: Histogram,
}

/// Games counted in at most 40 bars of equal width, from 0 up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Histogram {
    /// The width of a bar. It is a round number, so that a chart keeps its scale as games are added.
    pub width: u32,
    /// Bar `n` counts the games from `n * width` up to, but not including, `(n + 1) * width`.
    pub counts: Vec<u32>,
}

impl Distribution {
    /// The spread of two or more samples, none of them negative.
    pub(super) fn new(samples: impl Iterator<Item = f64>) -> Self {
        let mut sorted: Vec<_> = samples.collect();
        sorted.sort_unstable_by(f64::total_cmp);
        let tenths = |tenths: usize| sorted[(sorted.len() * tenths).div_ceil(10) - 1];
        let histogram = Histogram::new(&sorted, tenths(10));
        let mean = Estimate::mean(sorted.iter().copied()).at_least_zero();
        Self { mean, short: tenths(1), median: tenths(5), long: tenths(9), histogram }
    }
}

impl Histogram {
    fn new(samples: &[f64], greatest: f64) -> Self {
        let bar = |sample: f64, width: u32| (sample / f64::from(width)) as usize;
        let mut round_widths = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let width = round_widths.find(|&width| bar(greatest, width) < MOST_BARS).unwrap_or(u32::MAX);
        let mut counts = vec![0; bar(greatest, width) + 1];
        samples.iter().for_each(|&sample| counts[bar(sample, width)] += 1);
        Self { width, counts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_games_fall_into_tenths_and_round_bars() {
        let spread = Distribution::new((1..=100).rev().map(f64::from));
        assert_eq!((spread.mean.value, spread.short, spread.median, spread.long), (50.5, 10.0, 50.0, 90.0));
        assert_eq!(spread.histogram.width, 5);
        assert_eq!(spread.histogram.counts, [&[4][..], &[5; 19], &[1]].concat());
    }
}
