//! How far the computers have come with one decision.

use std::time::Duration;

use ludo_rules::{Action, Colour, ColourSet, PerColour};

/// Where anybody but a lone human watches, a computer has this long to think, or as long as an animation or the time for
/// answers lasts anyway. It acts neither sooner nor later, since the length of a thought depends on the hand.
const TIME_TO_THINK: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Computers {
    /// Those that have not chosen.
    thinking: ColourSet,
    /// Of those, the ones whose thoughts have not been handed out.
    unstarted: ColourSet,
    /// What the others have chosen. Nothing of it is played before its time.
    chosen: PerColour<Option<Action>>,
    /// For how long play has run since they were set to think.
    waited: Duration,
    /// How long after that they act, at the earliest.
    act_after: Duration,
}

impl Computers {
    pub fn ask(&mut self, seat: Colour) {
        self.thinking = self.thinking.with(seat);
        self.unstarted = self.unstarted.with(seat);
        self.waited = Duration::ZERO;
    }

    /// Forgets `seat`, which somebody else now plays.
    pub fn dismiss(&mut self, seat: Colour) {
        self.thinking = self.thinking.without(seat);
        self.unstarted = self.unstarted.without(seat);
        self.chosen[seat] = None;
    }

    /// Makes them wait out their time to think, however quick they are.
    pub fn act_at_fixed_time(&mut self) {
        self.act_after = TIME_TO_THINK;
    }

    /// Those whose thoughts are to be handed out now.
    pub fn start(&mut self) -> ColourSet {
        std::mem::take(&mut self.unstarted)
    }

    /// The thoughts that were handed out will never be finished.
    pub fn start_again(&mut self) {
        self.unstarted = self.thinking;
    }

    pub fn thinking(&self) -> ColourSet {
        self.thinking
    }

    pub fn choose(&mut self, seat: Colour, action: Action) {
        self.thinking = self.thinking.without(seat);
        self.chosen[seat] = Some(action);
    }

    pub fn choices(&self) -> PerColour<Option<Action>> {
        self.chosen
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        if self.unstarted.is_empty() {
            self.waited += elapsed;
        }
    }

    /// How soon they act, if that is known. At a fixed time they act whether or not they have finished thinking.
    pub fn act_in(&self, is_time_fixed: bool) -> Option<Duration> {
        let awaited = if is_time_fixed { self.unstarted } else { self.thinking };
        awaited.is_empty().then(|| self.act_after.saturating_sub(self.waited))
    }
}
