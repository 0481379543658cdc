//! What the coach may know.

use std::{ops::Range, sync::Arc};

use ludo_ai::{Review, Trained, TurningPoint};
use ludo_rules::{Event, Table, View, Way};

use crate::{EngineCommands, Record, Secrecy};

/// A game's past, for the coach at the host's screen. It answers only with what that screen may show.
#[derive(Clone, PartialEq, Eq)]
pub struct Briefing {
    /// What the computers have learned of these rules, for whoever has the files to fill in.
    pub trained: Option<Arc<Trained>>,
    pub(crate) record: Record,
    pub(crate) secrecy: Secrecy,
    pub(crate) is_past_exposed: bool,
    pub(crate) choice: Option<View>,
}

impl Briefing {
    /// The choice on the table as its player sees it, unless a hint on it would give a hidden hand away.
    pub fn choice(&self) -> Option<View> {
        self.choice
    }

    /// How many actions the whole game has.
    pub fn length(&self) -> usize {
        self.record.len()
    }

    /// Whether `other` tells of the same game, as far as it has come.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.record == other.record
    }

    /// The game after so many actions. With open hands it is still an onlooker's view, which favours nobody.
    pub fn view_at(&self, moment: usize) -> View {
        let game = self.record.game_at(moment);
        let rules = self.record.rules();
        match self.secrecy {
            Secrecy::Solo(seat) => game.view(rules, seat),
            Secrecy::Open | Secrecy::Shared => game.public_view(rules),
        }
    }

    /// The board and the turn after so many actions.
    pub fn table_at(&self, moment: usize) -> Table {
        *self.record.game_at(moment).table()
    }

    /// What these actions did.
    pub fn events(&self, actions: Range<usize>) -> Vec<Event> {
        let rules = self.record.rules();
        let mut game = self.record.game_at(actions.start);
        let mut events = Vec::new();
        let mut actions = self.record.actions().take(actions.end).skip(actions.start);
        // It stops at a turn that was stepped over on loading.
        let _ = actions.try_for_each(|action| game.apply(rules, action, &mut events));
        let secrecy = if self.is_past_exposed { Secrecy::Open } else { self.secrecy };
        events.into_iter().map(|event| secrecy.filter(rules, event)).collect()
    }

    /// An empty review of the chances and the luck, which are an onlooker's.
    pub fn review_of_luck(&self) -> Review {
        Review::of_luck(self.record.rules(), self.record.game_at(0)).with(self.trained.clone())
    }

    /// An empty review that judges the choices too, and so tells what cards there were to choose from.
    pub fn review_of_choices(&self) -> Option<Review> {
        self.is_past_exposed
            .then(|| Review::new(self.record.rules(), self.record.game_at(0)).with(self.trained.clone()))
    }

    /// Lets `review` judge these actions, and tells whether it could follow them all.
    pub fn judge(&self, review: &mut Review, actions: Range<usize>) -> bool {
        self.record.actions().take(actions.end).skip(actions.start).all(|action| review.push(action).is_ok())
    }

    /// The greatest swing of `review` in which something [memorable](is_memorable) happened. What helped the winner
    /// counts for more, since that is how the game is told afterwards.
    pub fn turning_point(&self, review: &Review) -> Option<TurningPoint> {
        let winner = self.record.result()?.winner()?;
        let weight = |point: &TurningPoint| {
            let winners_gain = point.after.chances[winner] - point.before.chances[winner];
            point.swing.abs().max(winners_gain * 1.5)
        };
        let has_story = |point: &TurningPoint| self.events(point.actions()).into_iter().any(is_memorable);
        review.swings().filter(has_story).max_by(|a, b| weight(a).total_cmp(&weight(b)))
    }

    /// The actions of that turning point. A game with none has nothing that is worth seeing again.
    pub fn best_moment(&self, review: &Review) -> Option<Range<usize>> {
        self.turning_point(review).map(|point| point.actions())
    }

    /// The engine's commands for the game up to `moment`, unless they hold secrets that may not be shown.
    pub fn engine_commands(&self, moment: usize, rules_id: Option<&str>) -> Option<EngineCommands> {
        Some(self.record.engine_commands(moment, rules_id)).filter(|text| self.is_past_exposed || !text.shows_secrets)
    }
}

/// Whether players would speak of `event` afterwards, as they do not of a good roll, however much that changed.
pub fn is_memorable(event: Event) -> bool {
    match event {
        Event::Hit { .. } | Event::ThrowCancelled { .. } | Event::CardSettled { stands: false, .. } => true,
        Event::Moved { route, .. } => {
            matches!(route.way, Way::Rocket | Way::Promotion | Way::Swapped | Way::Shouldered | Way::Pushed)
        }
        _ => false,
    }
}
