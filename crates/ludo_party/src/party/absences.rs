//! For how long the owner of each seat has been away.

use std::time::Duration;

use ludo_rules::{Colour, ColourSet, PerColour};

/// A reload is quicker than this, and so leaves no line in the log.
const WORTH_A_LINE: Duration = Duration::from_secs(3);

pub(super) struct Absences {
    /// Whoever is away for so long counts as gone, and is not waited for.
    patience: Duration,
    away_for: PerColour<Option<Duration>>,
    /// Those of whom the log last said that they are away.
    in_log: ColourSet,
}

impl Absences {
    /// The owners of the `away` seats have been so for `time`.
    pub fn new(patience: Duration, away: ColourSet, time: Duration) -> Self {
        let away_for = PerColour::from_fn(|seat| away.contains(seat).then_some(time));
        Self { patience, away_for, in_log: ColourSet::default() }
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.away_for.0.iter_mut().flatten().for_each(|time| *time += elapsed);
    }

    /// Takes note that just these are `away` now.
    pub fn follow(&mut self, away: ColourSet) {
        self.away_for = PerColour::from_fn(|seat| away.contains(seat).then(|| self.away_for[seat].unwrap_or_default()));
    }

    pub fn is_gone(&self, seat: Colour) -> bool {
        self.away_for[seat].is_some_and(|time| time >= self.patience)
    }

    /// Who has gone away, and who has come back, since this was last asked.
    pub fn take_changes(&mut self) -> (ColourSet, ColourSet) {
        let is_long = |&seat: &Colour| self.away_for[seat].is_some_and(|time| time >= WORTH_A_LINE);
        let now: ColourSet = Colour::ALL.into_iter().filter(is_long).collect();
        let before = std::mem::replace(&mut self.in_log, now);
        (now.minus(before), before.minus(now))
    }

    /// How soon an absence is long enough to change something.
    pub fn next_wake(&self) -> Option<Duration> {
        let times = self.away_for.0.iter().flatten();
        let waits = times.flat_map(|&time| [WORTH_A_LINE, self.patience].map(|limit| limit.saturating_sub(time)));
        waits.filter(|wait| !wait.is_zero()).min()
    }
}
