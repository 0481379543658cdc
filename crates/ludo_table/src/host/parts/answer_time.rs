//! The time in which humans may answer a card, a throw or a draw: its clock, and who has let it go or stopped it.

use std::time::Duration;

use ludo_rules::{Colour, ColourSet, Round};

use crate::{AnswerLength, Asked};

/// How long it stays open after its countdown, for an answer that is on its way from a guest.
const GRACE: Duration = Duration::from_millis(250);
/// What a look at one's cards leaves of it, at the least.
const LEFT_AFTER_LOOK: Duration = Duration::from_secs(1);

pub struct AnswerTime {
    round: Option<Round>,
    lost_by: Option<Colour>,
    length: Option<AnswerLength>,
    elapsed: Duration,
    undecided: ColourSet,
    /// They are not asked again when a seat changes hands.
    have_let_go: ColourSet,
    /// The first to buzz comes first.
    stopped_for: Vec<Asked>,
}

impl AnswerTime {
    /// For a `round` of answers. It waits for the `undecided`, and has no clock for those whom play is `stopped_for`.
    pub fn for_round(round: Round, length: Option<AnswerLength>, undecided: ColourSet, stopped_for: &[Colour]) -> Self {
        Self {
            round: Some(round),
            lost_by: None,
            length,
            elapsed: Duration::ZERO,
            undecided,
            have_let_go: ColourSet::default(),
            stopped_for: stopped_for.iter().map(|&colour| Asked { colour, buzzed: false }).collect(),
        }
    }

    /// For a roll of `mover` that moves nothing. It serves for their card, the others' aces and the end of the turn.
    pub fn for_lost_roll(mover: Colour, round: Option<Round>, length: AnswerLength, others: ColourSet) -> Self {
        Self {
            round,
            lost_by: Some(mover),
            length: Some(length),
            elapsed: Duration::ZERO,
            undecided: others.with(mover),
            have_let_go: ColourSet::default(),
            stopped_for: Vec::new(),
        }
    }

    /// The round that is open, or that follows the pass of a roll that moves nothing.
    pub fn round(&self) -> Option<Round> {
        self.round
    }

    /// Whose roll moves nothing, if it is for that.
    pub fn lost_by(&self) -> Option<Colour> {
        self.lost_by
    }

    /// None if nobody can interrupt.
    pub fn length(&self) -> Option<AnswerLength> {
        self.length
    }

    /// What is left of its countdown, and what that began with, if it has one.
    pub fn clock(&self) -> Option<(Duration, Duration)> {
        let whole = self.length?.duration()?;
        Some((whole.saturating_sub(self.elapsed), whole))
    }

    /// The humans who have not let it go, nor had their say.
    pub fn undecided(&self) -> ColourSet {
        self.undecided
    }

    /// The first of the humans for whom play has stopped.
    pub fn stopped_for(&self) -> Option<Asked> {
        self.stopped_for.first().copied()
    }

    /// Those who have stopped play themselves, in order.
    pub fn buzzers(&self) -> impl Iterator<Item = Colour> {
        self.stopped_for.iter().filter(|asked| asked.buzzed).map(|asked| asked.colour)
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.elapsed += elapsed;
    }

    /// How soon it closes by itself, if its clock `is_running` or it needs none.
    pub fn closes_in(&self, is_running: bool, has_guests: bool) -> Option<Duration> {
        if self.length.is_none() || self.undecided.is_empty() {
            return self.stopped_for.is_empty().then_some(Duration::ZERO);
        }
        // A roll that moves nothing is seen only when its time begins, so it has the grace too.
        let grace = if has_guests || self.lost_by.is_some() { GRACE } else { Duration::ZERO };
        let whole = self.length?.duration()? + grace;
        is_running.then(|| whole.saturating_sub(self.elapsed))
    }

    /// `seat` needs no more time.
    pub fn let_go(&mut self, seat: Colour) {
        self.undecided = self.undecided.without(seat);
        self.have_let_go = self.have_let_go.with(seat);
        self.play_on_for(seat);
    }

    /// Stops play for `seat`, after those who have buzzed before.
    pub fn buzz(&mut self, seat: Colour) {
        self.play_on_for(seat);
        let place = self.stopped_for.iter().take_while(|asked| asked.buzzed).count();
        self.stopped_for.insert(place, Asked { colour: seat, buzzed: true });
    }

    /// Play is no longer stopped for `seat`.
    pub fn play_on_for(&mut self, seat: Colour) {
        self.stopped_for.retain(|asked| asked.colour != seat);
    }

    /// Winds the clock back, if need be, so that somebody who looks at their cards can still answer.
    pub fn leave_time_after_look(&mut self) {
        let whole = self.length.and_then(AnswerLength::duration).unwrap_or_default();
        self.elapsed = self.elapsed.min(whole.saturating_sub(LEFT_AFTER_LOOK));
    }

    /// Having been planned anew, it keeps the clock and the passes of the `earlier` one, and the buzzes of those who
    /// still `have_buzzers`.
    pub fn carry_on(&mut self, earlier: &Self, have_buzzers: ColourSet) {
        if self.lost_by != earlier.lost_by {
            return;
        }
        self.elapsed = earlier.elapsed;
        // A countdown that is running keeps its length, so that its bar does not jump.
        if self.clock().is_some() && earlier.clock().is_some() {
            self.length = earlier.length;
        }
        earlier.buzzers().filter(|&seat| have_buzzers.contains(seat)).for_each(|seat| self.buzz(seat));
        earlier.have_let_go.iter().for_each(|seat| self.let_go(seat));
    }
}
