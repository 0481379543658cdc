//! How often a seat may react.

use std::time::Duration;

use ludo_rules::{Colour, PerColour};

/// In the long run a seat reacts once in this time.
const INTERVAL: Duration = Duration::from_secs(4);
/// So many may follow each other at once.
const BURST: u32 = 3;

#[derive(Default)]
pub(super) struct ReactionThrottle {
    /// How long it is until each seat has a whole burst again.
    owed: PerColour<Duration>,
}

impl ReactionThrottle {
    /// Counts a reaction from `seat`, unless it is one too many.
    pub fn admits(&mut self, seat: Colour) -> bool {
        let owed = self.owed[seat] + INTERVAL;
        let is_admitted = owed <= INTERVAL * BURST;
        if is_admitted {
            self.owed[seat] = owed;
        }
        is_admitted
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.owed = PerColour::from_fn(|seat| self.owed[seat].saturating_sub(elapsed));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_seat_has_a_burst_and_then_one_at_a_time() {
        let mut throttle = ReactionThrottle::default();
        throttle.pass_time(INTERVAL * 100);
        assert_eq!([(); 4].map(|()| throttle.admits(Colour::Red)), [true, true, true, false]);
        assert!(throttle.admits(Colour::Blue));
        throttle.pass_time(INTERVAL);
        assert_eq!([(); 2].map(|()| throttle.admits(Colour::Red)), [true, false]);
    }
}
