//! What has happened in a turn, and has yet to set off its events and cards.

use serde::{Deserialize, Serialize};

use super::{Table, script::Script};
use crate::{Colour, Effect, Place, RuleSet, Trigger, Validate};

/// Events could set each other off for ever, so only so many do their steps in one turn.
pub(super) const MOST_EVENTS_IN_A_TURN: u8 = 24;

/// Something that has happened to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Happening {
    /// It is never a [`Trigger::Round`], which is one kind of a turn's start.
    pub trigger: Trigger,
    pub player: Colour,
    /// The other side of a capture, or who has been overtaken.
    pub opponent: Option<Colour>,
    /// Where the player's piece stands by now. If it was captured, this is where that was, until it is revived.
    pub mine: Option<Place>,
    /// Where the opponent's piece stands by now.
    pub theirs: Option<Place>,
}

impl Happening {
    /// One that is about nobody but `player`.
    pub fn new(trigger: Trigger, player: Colour, mine: Option<Place>) -> Self {
        Self { trigger, player, opponent: None, mine, theirs: None }
    }

    /// Gives `script` the pieces and the opponent that its own choice has left open.
    pub fn fill(self, script: &mut Script) {
        if self.trigger != Trigger::Captured {
            script.mine = script.mine.or(self.mine);
        }
        if script.opponent.is_none() {
            script.opponent = self.opponent;
            script.theirs = self.theirs;
        }
    }
}

/// A queue of them. The first stays until all that it sets off is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Happenings {
    queue: [Option<Happening>; 8],
    /// How many of the rule set's events have been tried on the first. Its chance for a card counts as one more.
    pub tried: u8,
}

impl Happenings {
    #[inline]
    pub fn first(&self) -> Option<Happening> {
        self.queue[0]
    }

    /// Adds `happening`, unless the queue is full.
    pub fn push(&mut self, happening: Happening) {
        if let Some(free) = self.queue.iter_mut().find(|place| place.is_none()) {
            *free = Some(happening);
        }
    }

    /// The captured piece that the first is about has come back, and cannot do so twice.
    pub fn note_revival(&mut self) {
        self.queue[0].iter_mut().for_each(|happening| happening.mine = None);
    }

    pub fn remove_first(&mut self) {
        self.queue[0] = None;
        self.queue.rotate_left(1);
        self.tried = 0;
    }
}

impl Validate for Happenings {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.queue.iter().flatten().all(|happening| [happening.mine, happening.theirs].is_valid(rules))
    }
}

impl Table {
    /// What has happened to the player who now does an event's steps, or may play a card for it.
    pub fn happening(&self) -> Option<Trigger> {
        self.happenings.first().map(|happening| happening.trigger)
    }

    /// The other side of that, if it has one.
    pub fn opponent_in_happening(&self) -> Option<Colour> {
        self.happenings.first()?.opponent
    }

    /// Whether an event or a card that waits for `wanted` is set off by what has `happened`.
    pub(super) fn sets_off(&self, happened: Trigger, wanted: Trigger) -> bool {
        match (happened, wanted) {
            (Trigger::TurnStart, Trigger::Round(every)) => {
                self.round_count.is_some_and(|round| round.number.is_multiple_of(every.into()))
            }
            _ => happened == wanted,
        }
    }

    /// Whether a card of `rules` is played after what has `happened`.
    pub(super) fn has_card_for(&self, rules: &RuleSet, happened: Trigger) -> bool {
        rules.effects().any(|effect| matches!(effect, Effect::Triggered { by } if self.sets_off(happened, by)))
    }

    /// Whether anything in `rules` waits for this to have `happened` to `player`.
    #[cold]
    pub(super) fn is_awaited(&self, rules: &RuleSet, happened: Trigger, player: Colour) -> bool {
        let mut events = rules.options().events.iter();
        events.any(|event| event.is_for(player) && self.sets_off(happened, event.trigger))
            || self.has_card_for(rules, happened)
    }

    /// Keeps track of the pieces that steps name, as one of `colour` leaves `from`: for another place, or for home.
    pub(super) fn follow_piece(&mut self, colour: Colour, from: Place, to: Option<Place>) {
        let mover = self.mover();
        self.script.iter_mut().for_each(|script| script.follow(mover, colour, from, to));
        let mut happenings = self.happenings;
        for happening in happenings.queue.iter_mut().flatten() {
            let is_own = self.pieces_played_by(happening.player) == colour && happening.trigger != Trigger::Captured;
            if is_own && happening.mine == Some(from) {
                happening.mine = to;
            } else if (happening.opponent, happening.theirs) == (Some(colour), Some(from)) {
                happening.theirs = to;
            }
        }
        self.happenings = happenings;
    }
}
