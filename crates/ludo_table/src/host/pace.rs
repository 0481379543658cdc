//! How fast what happens is shown. Time goes to the humans, and depends only on what all can see.

use ludo_rules::{ColourSet, Event};

use super::{Host, plan::is_opening};
use crate::{
    Activity, Harm,
    timing::{Circumstances, Tempo},
};

impl Host {
    /// Whether every person has finished, so that the computers settle the last places at once. A game with no person
    /// in it was set up to be watched, and keeps its pace.
    pub fn is_playing_out(&self) -> bool {
        self.tempo() == Tempo::Instant && self.timeline.is_live()
    }

    /// The tempo of the action at hand, unless it turns out to harm a human.
    pub(super) fn tempo(&self) -> Tempo {
        let table = self.game().table();
        let humans = self.humans();
        if humans.is_empty() || self.timeline.activity() != Activity::Play || is_opening(table.phase()) {
            Tempo::Usual
        } else if table.players().iter().all(|seat| !humans.contains(seat) && !self.settings.connected.contains(seat)) {
            Tempo::Instant
        } else if humans.contains(table.turn()) {
            Tempo::Usual
        } else {
            Tempo::Brisk
        }
    }

    /// Queues the `events` of the action that has just been applied.
    pub(super) fn put_on_stage(&mut self, events: &[Event], tempo: Tempo) {
        let humans = self.humans();
        let table = self.game().table();
        let cared_for: ColourSet = humans.iter().flat_map(|human| [human, table.pieces_played_by(human)]).collect();
        let harms_human = |event: &Event| Harm::victim_of(*event).is_some_and(|victim| cared_for.contains(victim));
        let pending = || self.game().public_view(self.rules()).pending(self.rules());
        let is_slowed = tempo == Tempo::Brisk && (events.iter().any(harms_human) || pending().iter().any(harms_human));
        let circumstances = Circumstances {
            rehearsed: false,
            was_awaited: self.is_roll_served || self.answer_time().is_some_and(|time| time.length().is_some()),
            tempo: if is_slowed { Tempo::Usual } else { tempo },
            humans,
            cared_for,
        };
        self.stage.add(events, circumstances);
    }
}
