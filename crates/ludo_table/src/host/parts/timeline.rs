//! The game on the table, and the point in it that is shown: its end, a step of a replay, or a step of a lesson.

use std::{collections::VecDeque, sync::Arc};

use ludo_rules::{Action, Colour, Decider, Event, Game, Ranking, RuleSet, View};

use crate::{Activity, NoUndo, Record, Refusal, Seat, Seats, Secrecy, TimelineStep};

pub struct Timeline {
    record: Record,
    /// The record's seats, in a form that is cheap to hand to every screen.
    seats: Arc<Seats>,
    mode: Mode,
}

enum Mode {
    Play,
    Replay(Replay),
    /// With the actions that are yet to come. Where the next is not on offer, the plain choice is taken.
    Lesson(VecDeque<Action>),
}

struct Replay {
    steps: Vec<TimelineStep>,
    at: usize,
    /// How many actions are looked back on: those of the step, and perhaps silent ones after it.
    looked_back_on: usize,
    /// It is a best moment, which runs by itself until the game has had so many actions.
    runs_until: Option<usize>,
}

impl Replay {
    fn step(&self) -> &TimelineStep {
        &self.steps[self.at]
    }

    fn last(&self) -> usize {
        self.steps.len() - 1
    }
}

impl Timeline {
    pub fn new(record: Record, lesson: Option<VecDeque<Action>>) -> Self {
        Self { seats: Arc::new(record.seats().clone()), record, mode: lesson.map_or(Mode::Play, Mode::Lesson) }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn rules(&self) -> &RuleSet {
        self.record.rules()
    }

    pub fn seats(&self) -> &Arc<Seats> {
        &self.seats
    }

    /// The game at the point that is shown.
    pub fn game(&self) -> &Game {
        if let Mode::Replay(replay) = &self.mode { &replay.step().game } else { self.record.game() }
    }

    /// How many actions have led to that point.
    pub fn moment(&self) -> usize {
        if let Mode::Replay(replay) = &self.mode { replay.step().actions.end } else { self.record.len() }
    }

    /// The result, once the game's end is shown.
    pub fn result(&self) -> Option<Ranking> {
        match &self.mode {
            Mode::Replay(replay) if replay.at < replay.last() || replay.runs_until.is_some() => None,
            _ => self.record.result(),
        }
    }

    pub fn activity(&self) -> Activity {
        match &self.mode {
            Mode::Play => Activity::Play,
            Mode::Replay(Replay { runs_until: Some(_), .. }) => Activity::BestMoment,
            Mode::Replay(replay) => {
                Activity::Replay { at: replay.at, last: replay.last(), has_ended: self.record.result().is_some() }
            }
            Mode::Lesson(script) => Activity::Lesson { left: script.len() },
        }
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.mode, Mode::Lesson(_))
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.mode, Mode::Replay(_))
    }

    /// Whether anybody has anything left to decide.
    pub fn is_live(&self) -> bool {
        self.record.result().is_none()
            && match &self.mode {
                Mode::Play => true,
                Mode::Replay(_) => false,
                Mode::Lesson(script) => !script.is_empty() || self.game().table().round().is_some(),
            }
    }

    /// The action that a lesson waits for.
    pub fn scripted(&self) -> Option<Action> {
        if let Mode::Lesson(script) = &self.mode { script.front().copied() } else { None }
    }

    /// Those of a seat's `actions` that it may take. A lesson leaves one: its own, or else the plain one.
    pub fn allowed(&self, actions: &[Action]) -> Vec<Action> {
        if !self.is_lesson() {
            return actions.to_vec();
        }
        let scripted = self.scripted().filter(|action| actions.contains(action));
        scripted.or(actions.first().copied()).into_iter().collect()
    }

    /// Applies `action`, and tells what happened.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        // A lesson's script leaves out the passes in a round of answers.
        let is_scripted = action != Action::Pass || self.game().table().round().is_none();
        let mut events = Vec::new();
        self.record.apply(action, &mut events).map_err(|_| Refusal::NotOffered)?;
        if let (Mode::Lesson(script), true) = (&mut self.mode, is_scripted) {
            script.pop_front_if(|next| *next == action);
        }
        Ok(events)
    }

    pub fn set_seat(&mut self, colour: Colour, seat: Seat) {
        self.record.set_seat(colour, seat);
        self.seats = Arc::new(self.record.seats().clone());
    }

    pub fn note_buzz(&mut self) {
        self.record.note_buzz();
    }

    pub fn undo(&mut self) -> Result<Colour, NoUndo> {
        self.record.undo()
    }

    pub fn finish_now(&mut self) {
        self.record.finish_now();
    }

    /// Makes the step of the replay the game's end, with chance to come from `seed`.
    pub fn branch_off(&mut self, seed: u64) {
        self.record = self.record.play_on_from(self.moment(), seed);
    }

    pub fn end_replay(&mut self) {
        self.mode = Mode::Play;
    }

    /// Looks through the game, from the last step by which it has had no more than `actions`.
    pub fn begin_replay(&mut self, actions: usize, runs_until: Option<usize>) {
        let steps = self.record.timeline();
        let at = steps.partition_point(|step| step.actions.end <= actions).saturating_sub(1);
        self.mode = Mode::Replay(Replay { steps, at, looked_back_on: actions, runs_until });
    }

    /// The next step of a best moment, unless that has run to its end.
    pub fn next_of_moment(&self) -> Option<usize> {
        let Mode::Replay(replay) = &self.mode else { return None };
        let next = replay.steps.get(replay.at + 1)?;
        (next.actions.start < replay.runs_until?).then_some(replay.at + 1)
    }

    /// Goes to a step of the replay. Gives its events if it follows on the last, and so can be animated.
    pub fn seek(&mut self, index: usize) -> Result<Option<Vec<Event>>, Refusal> {
        let Mode::Replay(replay) = &mut self.mode else { return Err(Refusal::NotOffered) };
        let step = replay.steps.get(index).ok_or(Refusal::NotOffered)?;
        let follows_on = index == replay.at + 1 && !step.is_jump;
        replay.at = index;
        replay.looked_back_on = step.actions.end;
        Ok(follows_on.then(|| step.events.clone()))
    }

    /// Calls `read` with every step up to the point that is shown.
    pub fn with_past<T>(&self, read: impl FnOnce(&[TimelineStep]) -> T) -> T {
        match &self.mode {
            Mode::Replay(replay) => read(&replay.steps[..=replay.at]),
            Mode::Play | Mode::Lesson(_) => read(&self.record.timeline()),
        }
    }

    /// The next real choice at this step of a replay, as its player saw it, if `secrecy` may show that.
    pub fn choice_in_replay(&self, secrecy: Secrecy) -> Option<View> {
        let Mode::Replay(replay) = &self.mode else { return None };
        let rules = self.rules();
        let may_show = |seat: Colour| !rules.has_cards() || secrecy.shows(seat);
        (replay.looked_back_on..replay.steps.get(replay.at + 1)?.actions.end).find_map(|actions| {
            let game = self.record.game_at(actions);
            let Decider::Player(seat) = game.decider() else { return None };
            (may_show(seat) && game.actions(rules).len() > 1).then(|| game.view(rules, seat))
        })
    }
}
