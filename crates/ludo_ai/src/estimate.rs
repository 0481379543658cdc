//! Measured figures with their 95% intervals.

use serde::Serialize;

/// A normal variable lies within this many standard deviations of its mean 95% of the time.
const Z: f64 = 1.959_964;

/// A measured figure, and the interval that holds the true one with 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// What was measured.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Estimate {
    /// The share of `trials` that were `hits`, with Wilson's interval, which holds near 0 and 1 too.
    pub(crate) fn share(hits: usize, trials: usize) -> Self {
        if trials == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let hits = hits as f64;
        let trials = trials as f64;
        let value = hits / trials;
        let centre = (hits + Z * Z / 2.0) / (trials + Z * Z);
        let margin = Z * (hits * (1.0 - value) + Z * Z / 4.0).sqrt() / (trials + Z * Z);
        Self { value, low: (centre - margin).clamp(0.0, value), high: (centre + margin).clamp(value, 1.0) }
    }

    /// The mean of independent samples, with the normal interval. It needs two samples or more.
    pub(crate) fn mean(samples: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = samples.len() as f64;
        let value = samples.clone().sum::<f64>() / count;
        let variance = samples.map(|sample| (sample - value).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = Z * (variance / count).sqrt();
        Self { value, low: value - margin, high: value + margin }
    }

    /// The mean of six or more samples of a share, with Student's interval, which allows for their being few.
    pub(crate) fn mean_share(samples: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let freedom = (samples.len() - 1) as f64;
        // Student's quantile over the normal one, by the first terms of Fisher's series.
        let widening =
            1.0 + (Z * Z + 1.0) / (4.0 * freedom) + (5.0 * Z.powi(4) + 16.0 * Z * Z + 3.0) / (96.0 * freedom * freedom);
        let Self { value, high, .. } = Self::mean(samples);
        let [value, low, high] = [0.0, -widening, widening].map(|side| (value + side * (high - value)).clamp(0.0, 1.0));
        Self { value, low, high }
    }

    /// The same estimate, for a figure that cannot be negative.
    pub(crate) fn at_least_zero(self) -> Self {
        Self { low: self.low.max(0.0), ..self }
    }

    /// The figure and its interval, moved by an exact `amount`.
    pub(crate) fn shifted(self, amount: f64) -> Self {
        Self { value: self.value + amount, low: self.low + amount, high: self.high + amount }
    }

    /// How much greater this figure is than `other`, taking the two as independent.
    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        let value = self.value - other.value;
        let below = (self.value - self.low).hypot(other.high - other.value);
        let above = (self.high - self.value).hypot(other.value - other.low);
        Self { value, low: value - below, high: value + above }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(estimate: Estimate) -> String {
        format!("{:.4} {:.4} {:.4}", estimate.low, estimate.value, estimate.high)
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(rounded(Estimate::share(81, 263)), "0.2553 0.3080 0.3662");
        assert_eq!(rounded(Estimate::share(0, 20)), "0.0000 0.0000 0.1611");
        assert_eq!(rounded(Estimate::share(20, 20)), "0.8389 1.0000 1.0000");
        assert_eq!(rounded(Estimate::share(0, 0)), "0.0000 0.0000 1.0000");
    }

    #[test]
    fn a_mean_has_the_normal_interval() {
        assert_eq!(rounded(Estimate::mean([1.0, 2.0, 3.0, 4.0, 5.0].into_iter())), "1.6141 3.0000 4.3859");
    }

    #[test]
    fn a_mean_share_has_students_interval_within_what_a_share_can_be() {
        let of_ten = Estimate::mean_share((0..10).map(|nth| 0.2 + 0.02 * f64::from(nth)));
        assert_eq!(rounded(of_ten), "0.2468 0.2900 0.3332");
        assert_eq!(Estimate::mean_share([0.0, 0.0, 0.0, 0.0, 0.0, 0.9].into_iter()).low, 0.0);
    }

    #[test]
    fn a_difference_of_shares_has_newcombes_interval() {
        assert_eq!(rounded(Estimate::share(56, 70).minus(Estimate::share(48, 80))), "0.0524 0.2000 0.3339");
    }
}
