//! Looking back on a game, for replays and for rebuilding its log.

use std::{ops::Range, sync::Arc};

use ludo_ai::Dice;
use ludo_rules::{Action, Colour, Event, Game, Tally};

use super::{Record, Turn};

/// One stop on a game's timeline: an action that shows, with the silent ones that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimelineStep {
    /// Which actions it covers.
    pub actions: Range<usize>,
    /// What happened, secrets and all: show them through [`Event::seen_by`].
    pub events: Vec<Event>,
    /// The game after it.
    pub game: Game,
    /// Whose choices were taken back after it, in order.
    pub undone: Vec<Colour>,
    /// Whether it is the jump over the rest of a turn that could not be loaded.
    pub is_jump: bool,
}

impl TimelineStep {
    fn new(actions: Range<usize>, events: Vec<Event>, game: Game) -> Self {
        Self { actions, events, game, undone: Vec::new(), is_jump: false }
    }
}

impl Record {
    /// Every action so far, chance's included.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.turns().flat_map(|turn| &turn.entries).map(|entry| entry.action)
    }

    /// The game after its first `len` actions, or after all if it has fewer. It replays at most one turn.
    pub fn game_at(&self, len: usize) -> Game {
        self.turn_at(len).replay(&self.rules, len).0
    }

    /// The whole game in steps. The first is its start, with no events, and the last is where it stands.
    pub fn timeline(&self) -> Vec<TimelineStep> {
        let mut steps = Vec::new();
        let mut last = TimelineStep::new(0..0, Vec::new(), self.turns().next().unwrap_or(&self.turn).start);
        let mut is_jump = false;
        for turn in self.turns() {
            let mut game = turn.start;
            let mut add = |end, events, game, is_jump| {
                let step = TimelineStep { is_jump, ..TimelineStep::new(last.actions.end..end, events, game) };
                steps.push(std::mem::replace(&mut last, step));
            };
            if is_jump {
                add(turn.first, vec![Event::TurnBegan { colour: game.table().turn() }], game, true);
            }
            for (end, entry) in (turn.first + 1..).zip(&turn.entries) {
                let mut events = Vec::new();
                game.apply_offered(&self.rules, entry.action, &mut events);
                if !events.is_empty() {
                    add(end, events, game, false);
                }
            }
            is_jump = turn.unplayed.is_some();
        }
        steps.push(TimelineStep { actions: last.actions.start..self.len(), game: self.game, ..last });
        for undo in &self.undos {
            let index = steps.partition_point(|step| step.actions.end <= undo.after);
            steps[index.saturating_sub(1)].undone.push(undo.colour);
        }
        steps
    }

    /// What each colour has done and suffered so far.
    pub fn tally(&self) -> Tally {
        self.timeline().into_iter().flat_map(|step| step.events).collect()
    }

    /// The game after its first `len` actions, with chance to come from `seed`.
    ///
    /// The statistics take the two for one game, and count whichever ends first.
    #[must_use]
    pub fn play_on_from(&self, len: usize, seed: u64) -> Self {
        let len = len.min(self.len());
        let mut branch = self.clone();
        branch.truncate(len);
        branch.undos.retain(|undo| undo.after <= len);
        // Or a lost game of a cup could be played again until it is won.
        branch.occasion = None;
        branch.reseed(seed);
        branch
    }

    /// The turn that is under way after `len` actions.
    pub(super) fn turn_at(&self, len: usize) -> &Turn {
        let begun = self.past.partition_point(|turn| turn.first <= len);
        if self.turn.first <= len { &self.turn } else { &self.past[begun - 1] }
    }

    fn reseed(&mut self, seed: u64) {
        let mut dice = Dice::new(seed);
        for turn in self.past.iter_mut().map(Arc::make_mut).chain([&mut self.turn]) {
            turn.dice = dice;
            dice = turn.replay(&self.rules, turn.end()).1;
            turn.spend_unplayed(&mut dice);
        }
        self.seed = seed;
        self.dice = dice;
    }
}
