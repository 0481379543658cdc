//! Which seats are played from guests' screens, and whose cards have been laid open.

use ludo_rules::{Colour, ColourSet};

use crate::{Exposure, Record, UndoMode, screen::sole};

pub struct Audience {
    guests: ColourSet,
    /// The hand that lies face up on the host's screen.
    open_seat: Option<Colour>,
    has_open_hands: bool,
    /// The players have agreed to show the past. It holds until the game goes on.
    is_past_shown: bool,
    /// What would show a secret, and waits to be agreed to.
    warning: Option<Exposure>,
    /// The game began at this table, so no other save shares its past.
    is_sole_copy: bool,
    /// Until time has passed, a new game has no secret that anybody has relied on.
    has_seen_anything: bool,
}

impl Audience {
    pub fn new(record: &Record) -> Self {
        let mut audience = Self {
            guests: ColourSet::default(),
            open_seat: None,
            has_open_hands: false,
            is_past_shown: false,
            warning: None,
            is_sole_copy: record.is_empty(),
            has_seen_anything: !record.is_empty(),
        };
        if let Some(only_human) = sole(record.seats().humans()) {
            // Somebody who has handed their seat to a computer may still be looking.
            if !audience.has_rivals_with_secrets(record) {
                audience.open_seat = Some(only_human);
            } else if record.result().is_none() {
                audience.warning = Some(Exposure::Hand(only_human));
            }
        }
        audience
    }

    pub fn guests(&self) -> ColourSet {
        self.guests
    }

    pub fn open_seat(&self) -> Option<Colour> {
        self.open_seat
    }

    pub fn has_open_hands(&self) -> bool {
        self.has_open_hands
    }

    pub fn warning(&self) -> Option<Exposure> {
        self.warning
    }

    /// Whether it could help a human to know the others' cards.
    pub fn has_rivals_with_secrets(&self, record: &Record) -> bool {
        record.rules().has_cards() && record.people().len() > 1 && !self.has_open_hands
    }

    /// Whether all that has happened in `record` may be studied.
    pub fn is_past_exposed(&self, record: &Record) -> bool {
        // A game that was cut short, branched off or can be undone may still be played on, here or from another save.
        let is_over_for_good =
            record.game().result().is_some() && self.is_sole_copy && record.undo_mode() != UndoMode::Free;
        let is_harmless = record.result().is_some() && !self.has_rivals_with_secrets(record);
        !record.rules().has_cards() || is_over_for_good || is_harmless || self.is_past_shown
    }

    /// Whether `exposure` could harm a human, and so must be warned of.
    pub fn needs_warning(&self, exposure: Exposure, record: &Record) -> bool {
        match exposure {
            Exposure::Hand(seat) => self.open_seat != Some(seat) && self.has_rivals_with_secrets(record),
            Exposure::OpenHands => self.has_seen_anything && self.has_rivals_with_secrets(record),
            Exposure::Past => true,
        }
    }

    pub fn warn(&mut self, exposure: Exposure) {
        self.warning = Some(exposure);
    }

    /// The warning has been answered.
    pub fn take_warning(&mut self) -> Option<Exposure> {
        self.warning.take()
    }

    /// Takes back the warning of `exposure`, which is no longer wanted.
    pub fn withdraw_warning(&mut self, exposure: Exposure) {
        self.warning.take_if(|warned| *warned == exposure);
    }

    pub fn expose(&mut self, exposure: Exposure) {
        match exposure {
            Exposure::Hand(seat) => self.open_seat = Some(seat),
            Exposure::OpenHands => self.has_open_hands = true,
            Exposure::Past => self.is_past_shown = true,
        }
    }

    /// Ends play with open hands, and tells whether there were any.
    pub fn close_hands(&mut self) -> bool {
        self.withdraw_warning(Exposure::OpenHands);
        std::mem::take(&mut self.has_open_hands)
    }

    /// The seats have changed. Only the hand of `only_human` may stay face up.
    pub fn hide_hands_but(&mut self, only_human: Option<Colour>) {
        self.open_seat.take_if(|&mut seat| only_human != Some(seat));
        self.warning.take_if(|exposure| matches!(exposure, Exposure::Hand(_)));
    }

    /// Moves `seat` to a guest's screen or back, and tells whether it was elsewhere.
    pub fn set_guest(&mut self, seat: Colour, is_guest: bool) -> bool {
        if self.guests.contains(seat) == is_guest {
            return false;
        }
        self.guests = if is_guest { self.guests.with(seat) } else { self.guests.without(seat) };
        // The host's screen may now be seen by somebody else, or be shared with them.
        self.hide_hands_but(None);
        true
    }

    pub fn note_time(&mut self) {
        self.has_seen_anything = true;
    }

    pub fn note_action(&mut self) {
        self.is_past_shown = false;
    }

    /// The game goes on from a point in its past, which another save has too.
    pub fn note_branch(&mut self) {
        self.is_sole_copy = false;
        self.is_past_shown = false;
    }
}
