//! How long a game is likely to take, for the set-up. What is not known of a shipped set is measured in the background.

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_ai::Length;
use ludo_rules::{Board, ColourSet, RuleSet, Rules};

use crate::kit::{background_task::BackgroundTask, wake::Waker};

/// Enough for a figure that is right within a tenth or so, and few enough to come at once.
const GAMES: u32 = 48;
/// A game that takes more minutes than this is long, and a shorter one is offered.
const LONG: u32 = 30;
/// The longest that the shorter one should take.
const SHORT: u32 = 25;

#[derive(SystemParam)]
pub struct Lengths<'w, 's> {
    waker: Res<'w, Waker>,
    measured: Local<'s, Vec<MeasuredLength>>,
    task: Local<'s, Option<BackgroundTask<MeasuredLength>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct GameSize {
    pieces: u8,
    players: usize,
    arms: usize,
}

pub struct MeasuredLength {
    rules: Rules,
    size: GameSize,
    /// None if the rules cannot seat so many.
    minutes: Option<u32>,
}

impl Lengths<'_, '_> {
    /// The minutes that those in `seats` need for a game of `rules` with at most so many `pieces`, once that is known.
    pub fn minutes(&mut self, rules: &RuleSet, pieces: u8, seats: ColourSet) -> Option<u32> {
        let pieces = pieces.min(rules.options().pieces);
        let players = seats.len().max(rules.fewest_players());
        let arms = usize::from(seats.arms_needed().max(rules.board().arms()));
        // Empty seats can leave the board larger than so many players usually have.
        let has_usual_board = arms <= players.max(Board::USUAL_ARMS.into());
        let is_these = |set: &RuleSet| set.rules() == rules.rules() && pieces == set.options().pieces;
        if has_usual_board && let Some((name, _)) = RuleSet::all_shipped().iter().find(|(_, set)| is_these(set)) {
            return Length::usual(name, players).map(|length| length.minutes);
        }
        self.measured.extend(BackgroundTask::finish(&mut self.task));
        let size = GameSize { pieces, players, arms };
        let is_wanted = |it: &&MeasuredLength| (&it.rules, it.size) == (rules.rules(), size);
        if let Some(measured) = self.measured.iter().find(is_wanted) {
            return measured.minutes;
        }
        if self.task.is_none() {
            let rules = rules.clone();
            *self.task = Some(BackgroundTask::on_own_thread(&self.waker, move || {
                let played = rules.with_at_most(pieces).for_seats(ColourSet::first(arms)).ok();
                let length = played.and_then(|played| Length::measure(&played, players, GAMES, 0));
                MeasuredLength { rules: rules.rules().clone(), size, minutes: length.map(|it| it.minutes) }
            }));
        }
        None
    }

    /// Whether a length that is not known may yet come.
    pub fn is_measuring(&self) -> bool {
        self.task.is_some()
    }

    /// If such a game is long: the most pieces with which it would be short, or else one, and its minutes then.
    pub fn shorter(&mut self, rules: &RuleSet, pieces: u8, seats: ColourSet) -> Option<(u8, u32)> {
        if self.minutes(rules, pieces, seats)? <= LONG {
            return None;
        }
        for fewer in (1..pieces.min(rules.options().pieces)).rev() {
            let minutes = self.minutes(rules, fewer, seats)?;
            if minutes <= SHORT || fewer == 1 {
                return Some((fewer, minutes));
            }
        }
        None
    }
}
