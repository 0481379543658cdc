//! Who is at which screen, and whose cards may be shown to them.

use ludo_rules::{Colour, ColourSet, View};

use super::Host;
use crate::{
    Exposure, Refusal, Remark, Screen, Secrecy,
    screen::{Exposed, sole},
};

impl Host {
    /// The seats that are played from guests' screens.
    pub fn guests(&self) -> ColourSet {
        self.audience.guests()
    }

    /// What would show a secret, and waits to be agreed to.
    pub fn warning(&self) -> Option<Exposure> {
        self.audience.warning()
    }

    /// The humans at the host's screen.
    pub(super) fn table_humans(&self) -> ColourSet {
        self.humans_at(Screen::Table)
    }

    pub(super) fn humans_at(&self, screen: Screen) -> ColourSet {
        screen.humans(self.timeline.seats(), self.guests())
    }

    /// Whether the host's is the only screen.
    pub(super) fn is_alone(&self) -> bool {
        self.guests().is_empty() && !self.settings.is_watched
    }

    pub(super) fn exposed(&self) -> Exposed {
        let is_finished_replay = self.timeline.is_replay() && self.record().result().is_some();
        Exposed {
            every_hand: self.audience.has_open_hands() || (is_finished_replay && self.is_past_exposed()),
            at_table: self.audience.open_seat(),
            guests: self.guests(),
        }
    }

    /// Whether `seat` is played at the host's screen, which is not theirs alone to see.
    pub(super) fn shares_screen(&self, seat: Colour) -> bool {
        self.table_humans().contains(seat) && !self.exposed().to(Screen::Table).shows(seat)
    }

    /// Whether such a `seat` must look to see its cards.
    pub(super) fn hides_hand(&self, seat: Colour) -> bool {
        self.shares_screen(seat) && !self.timeline.seats().help(seat).open_hand
    }

    /// Whose cards everybody who watches may know. The table's timing may depend on those.
    pub(super) fn common_knowledge(&self) -> Secrecy {
        self.exposed().to(if self.is_alone() { Screen::Table } else { Screen::Onlooker })
    }

    /// All that everybody who watches may know of `seat`'s hand.
    pub(super) fn common_view(&self, seat: Colour) -> View {
        self.common_knowledge().view(self.game(), self.rules(), seat)
    }

    pub(super) fn is_past_exposed(&self) -> bool {
        self.audience.is_past_exposed(self.record())
    }

    /// Shows cards, or only warns of it if that could harm a human.
    pub(super) fn propose(&mut self, exposure: Exposure) -> Result<(), Refusal> {
        match exposure {
            Exposure::Hand(seat) if sole(self.table_humans()) != Some(seat) => return Err(Refusal::NotOffered),
            Exposure::OpenHands if self.timeline.is_lesson() => return Err(Refusal::NotOffered),
            Exposure::Past if self.is_past_exposed() => {}
            _ if self.audience.needs_warning(exposure, self.record()) => {
                self.drop_buzzers();
                self.audience.warn(exposure);
            }
            _ => self.expose(exposure),
        }
        Ok(())
    }

    /// Does what was warned of.
    pub(super) fn agree(&mut self) -> Result<(), Refusal> {
        let exposure = self.audience.take_warning().ok_or(Refusal::NotOffered)?;
        self.expose(exposure);
        self.remark(Remark::Exposed(exposure));
        Ok(())
    }

    fn expose(&mut self, exposure: Exposure) {
        self.audience.expose(exposure);
        if exposure != Exposure::Past {
            self.jump();
        }
    }
}
