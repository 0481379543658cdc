//! Choices that are compared sample by sample. One that is out of doubt gets no more, so the others get its share.

/// The most choices that are searched.
pub(super) const CANDIDATES: usize = 8;
/// No choice is given up on fewer samples.
const FEWEST_SAMPLES: usize = 6;
/// A choice is in doubt while it is within so many standard errors of the best.
const DOUBT: f32 = 1.5;

pub(super) struct Contest {
    /// What the evaluator thinks of each choice, and for how many samples that counts.
    first_look: Vec<f32>,
    trust: f32,
    /// See [`SearchBudget::surprise`](super::budget::SearchBudget::surprise).
    surprise: f32,
    values: Vec<f32>,
    /// The choices that are still in doubt, in order.
    open: Vec<usize>,
    /// Each has a result for every choice that was open then.
    samples: Vec<[f32; CANDIDATES]>,
}

impl Contest {
    pub fn new(first_look: Vec<f32>, trust: f32, surprise: f32) -> Self {
        Self {
            values: first_look.clone(),
            open: (0..first_look.len()).collect(),
            first_look,
            trust,
            surprise,
            samples: Vec::new(),
        }
    }

    pub fn is_decided(&self) -> bool {
        self.open.len() < 2
    }

    pub fn samples(&self) -> usize {
        self.samples.len()
    }

    /// What each choice is worth, going by all that is known.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// Adds a sample, in which `result` tells what each open choice comes to.
    pub fn add_sample(&mut self, mut result: impl FnMut(usize) -> f32) {
        let mut sample = [0.0; CANDIDATES];
        self.open.iter().for_each(|&choice| sample[choice] = result(choice));
        self.samples.push(sample);
        // The first keeps its value, and the samples only tell how much better or worse the others are. So they can still
        // be compared with choices that are searched no longer, or never were.
        let first = self.open[0];
        for &choice in &self.open[1..] {
            self.values[choice] = self.values[first] + self.lead(choice, first).0;
        }
        if self.samples.len() >= FEWEST_SAMPLES {
            let best =
                self.open.iter().fold(first, |best, &it| if self.values[it] > self.values[best] { it } else { best });
            let is_in_doubt = |&choice: &usize| {
                let (lead, error) = self.lead(choice, best);
                lead + DOUBT * error > 0.0
            };
            self.open = self.open.iter().copied().filter(is_in_doubt).collect();
        }
    }

    /// How much better one open choice is than another, and the standard error of that.
    fn lead(&self, one: usize, other: usize) -> (f32, f32) {
        let differences = self.samples.iter().map(|sample| sample[one] - sample[other]);
        let count = self.samples.len() as f32;
        let sum: f32 = differences.clone().sum();
        let spread: f32 = differences.map(|difference| (difference - sum / count) * (difference - sum / count)).sum();
        let at_first_look = self.first_look[one] - self.first_look[other];
        (
            (sum + self.trust * at_first_look) / (count + self.trust),
            (spread + self.surprise * self.surprise).sqrt() / (count + self.trust),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clearly_worse_choice_gets_few_samples_and_the_best_comes_from_behind() {
        let mut contest = Contest::new(vec![0.30, 0.29, 0.28], 4.0, 0.02);
        let mut sampled = [0; 3];
        while !contest.is_decided() {
            let noise = if contest.samples().is_multiple_of(2) { 0.05 } else { -0.05 };
            contest.add_sample(|choice| {
                sampled[choice] += 1;
                [0.30, 0.10, 0.31 + noise][choice]
            });
        }
        assert!(sampled[1] == FEWEST_SAMPLES && sampled[2] > 5 * FEWEST_SAMPLES, "{sampled:?}");
        let values = contest.values();
        assert!(values[2] > values[0] && values[0] > values[1], "{values:?}");
    }
}
