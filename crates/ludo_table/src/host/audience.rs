//! Who is at which screen, and whose cards may be shown to them.

use ludo_rules::{Colour, ColourSet, View};

use super::{Host, mode::Mode};
use crate::{Exposure, Record, Refusal, Remark, Screen, Secrecy, UndoMode, screen::Exposed};

pub(super) struct Audience {
    pub guests: ColourSet,
    /// The hand that lies face up on the host's screen.
    pub open_seat: Option<Colour>,
    pub has_open_hands: bool,
    /// It holds until the game goes on.
    pub is_past_exposed: bool,
    pub warning: Option<Exposure>,
    /// The game began at this table, so no other save shares its past.
    pub is_sole_copy: bool,
    /// Until time has passed, a new game has no secret that anybody has relied on.
    pub has_seen_anything: bool,
}

impl Audience {
    pub fn new(record: &Record, hides_hand: bool) -> Self {
        // Somebody who has handed their seat to a computer may still be looking.
        let is_harmless = !record.rules().has_cards() || record.people().len() == 1;
        let only_human = sole(record.seats().humans()).filter(|_| !hides_hand);
        Self {
            guests: ColourSet::default(),
            open_seat: only_human.filter(|_| is_harmless),
            has_open_hands: false,
            is_past_exposed: false,
            warning: only_human.filter(|_| !is_harmless && record.result().is_none()).map(Exposure::Hand),
            is_sole_copy: record.is_empty(),
            has_seen_anything: !record.is_empty(),
        }
    }
}

pub(crate) fn sole(seats: ColourSet) -> Option<Colour> {
    seats.iter().next().filter(|_| seats.len() == 1)
}

impl Host {
    /// The seats that are played from guests' screens.
    pub fn guests(&self) -> ColourSet {
        self.audience.guests
    }

    /// The humans at the host's screen.
    pub(super) fn table_humans(&self) -> ColourSet {
        self.humans_at(Screen::Table)
    }

    /// The humans at `screen`.
    pub(super) fn humans_at(&self, screen: Screen) -> ColourSet {
        screen.humans(&self.seats, self.audience.guests)
    }

    /// Whether the host's is the only screen.
    pub(super) fn is_alone(&self) -> bool {
        self.audience.guests.is_empty() && !self.settings.is_watched
    }

    pub(super) fn exposed(&self) -> Exposed {
        let is_laid_bare =
            matches!(self.mode, Mode::Replay(_)) && self.record.result().is_some() && self.is_past_exposed();
        Exposed {
            every_hand: self.audience.has_open_hands || is_laid_bare,
            at_table: self.audience.open_seat,
            guests: self.audience.guests,
        }
    }

    /// Whose cards everybody who watches may know. The table's timing may depend on those.
    pub(super) fn common_knowledge(&self) -> Secrecy {
        match sole(self.seats.humans()) {
            Some(learner) if self.is_lesson() => Secrecy::Solo(learner),
            _ if self.is_alone() => self.exposed().to(Screen::Table),
            _ => self.exposed().to(Screen::Onlooker),
        }
    }

    /// All that everybody who watches may know of `seat`'s hand.
    pub(super) fn common_view(&self, seat: Colour) -> View {
        self.common_knowledge().view(self.game(), self.rules(), seat)
    }

    /// Whether it could help a human to know the others' cards.
    pub(super) fn has_rivals_with_secrets(&self) -> bool {
        self.rules().has_cards() && self.record.people().len() > 1 && !self.audience.has_open_hands
    }

    pub(super) fn is_past_exposed(&self) -> bool {
        // A game that was cut short, branched off or can be undone may still be played on, here or from another save.
        let is_over_for_good = self.record.game().result().is_some()
            && self.audience.is_sole_copy
            && self.record.undo_mode() != UndoMode::Free;
        let is_harmless = self.record.result().is_some() && !self.has_rivals_with_secrets();
        !self.rules().has_cards() || is_over_for_good || is_harmless || self.audience.is_past_exposed
    }

    /// Shows cards, or only warns of it if that could harm a human.
    pub(super) fn propose(&mut self, exposure: Exposure) -> Result<(), Refusal> {
        let is_harmful = match exposure {
            Exposure::Hand(seat) if sole(self.table_humans()) != Some(seat) => return Err(Refusal::NotOffered),
            Exposure::OpenHands if self.is_lesson() => return Err(Refusal::NotOffered),
            Exposure::Hand(seat) => self.audience.open_seat != Some(seat) && self.has_rivals_with_secrets(),
            Exposure::OpenHands => self.audience.has_seen_anything && self.has_rivals_with_secrets(),
            Exposure::Past if self.is_past_exposed() => return Ok(()),
            Exposure::Past => true,
        };
        if is_harmful {
            self.drop_buzzers();
            self.audience.warning = Some(exposure);
        } else {
            self.expose(exposure);
        }
        Ok(())
    }

    pub(super) fn agree(&mut self) -> Result<(), Refusal> {
        let exposure = self.audience.warning.take().ok_or(Refusal::NotOffered)?;
        self.expose(exposure);
        self.remark(Remark::Exposed(exposure));
        Ok(())
    }

    fn expose(&mut self, exposure: Exposure) {
        match exposure {
            Exposure::Hand(seat) => self.audience.open_seat = Some(seat),
            Exposure::OpenHands => self.audience.has_open_hands = true,
            Exposure::Past => return self.audience.is_past_exposed = true,
        }
        self.jump();
    }
}
