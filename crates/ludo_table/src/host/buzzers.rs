//! Hidden hands on the host's screen. Tapping a buzzer answers, holding it looks, and neither ever does the other.

use std::time::Duration;

use ludo_rules::{Card, Cards, Colour, ColourSet, Event, PerColour, Phase};

use super::{
    Host,
    wait::{Wait, is_opening},
};
use crate::{Asked, LogEntry, Look, News, Refusal, Remark, Screen, Ticket};

/// A press that lasts longer is no tap.
const HOLD: Duration = Duration::from_millis(400);
/// The others' time to look away.
const LOOK_AWAY: Duration = Duration::from_millis(700);
/// For so long after a window has closed, a tap was meant for that window.
const LATE: Duration = Duration::from_millis(500);
/// What a look leaves of a window, at the least.
const TIME_TO_ANSWER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Buzzers {
    presses: PerColour<Option<Press>>,
    glance: Option<Glance>,
    /// What each seat held when it last looked, and holds still.
    looked_at: PerColour<Cards>,
    pub has_news: ColourSet,
    late: ColourSet,
    late_for: Duration,
    /// Who has tried their buzzer before the deal.
    tried: ColourSet,
}

/// A buzzer that is down, and what it will mean if it comes up as a tap.
#[derive(Clone, Copy)]
struct Press {
    held: Duration,
    tap: Tap,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tap {
    /// Play stays stopped.
    Buzz,
    Nope(Ticket),
    TooLate,
    /// Only a sound, since there is nothing to answer.
    Idle,
    Nothing,
}

#[derive(Clone, Copy)]
struct Glance {
    look: Look,
    gone: Duration,
    grip: Grip,
}

/// What keeps a look going.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Grip {
    /// A buzzer that is down.
    Held,
    /// Nothing. It began with a button, and the cards stay down until they are asked for.
    Asked,
    /// The cards have been asked for, and stay up until they are hidden.
    Confirmed,
}

impl Buzzers {
    pub fn look(&self) -> Option<Look> {
        self.glance.map(|glance| glance.look)
    }

    /// The cards of `hand` that `seat` has not looked at before.
    pub fn fresh(&self, seat: Colour, hand: &Cards) -> Cards {
        hand.minus(&self.looked_at[seat])
    }

    /// Whether `seat` can begin a look: nobody looks, or it only aims a card itself.
    fn is_free_for(&self, seat: Colour) -> bool {
        self.look().is_none_or(|look| matches!(look, Look::Aiming(aimer, _) if aimer == seat))
    }

    pub fn expect_latecomers(&mut self, seats: ColourSet) {
        (self.late, self.late_for) = (seats, LATE);
    }
}

impl Host {
    /// For whom play stands still.
    pub(super) fn held_by(&self) -> Option<Colour> {
        let looker = self.buzzers.look().filter(|look| !matches!(look, Look::Aiming(..))).map(Look::seat);
        looker.or_else(|| Some(self.window()?.stopped.iter().find(|asked| asked.buzzed)?.colour))
    }

    /// The humans at the host's screen whose hands are hidden.
    fn hidden_seats(&self) -> ColourSet {
        let (secrecy, has_hands) = (self.exposed().to(Screen::Table), self.rules().has_cards() && self.is_live());
        self.table_humans().iter().filter(|&seat| has_hands && !secrecy.shows(seat)).collect()
    }

    /// Who is yet to try their buzzer, before the game begins.
    pub(super) fn roll_call(&self) -> ColourSet {
        let is_due = self.record.is_empty() && self.game().table().phase() == Phase::OpeningRoll;
        if is_due { self.hidden_seats().minus(self.buzzers.tried) } else { ColourSet::default() }
    }

    pub(super) fn skip_roll_call(&mut self) {
        self.buzzers.tried = self.table_humans();
    }

    /// Whether `seat`'s buzzer would stop play for an answer.
    pub(super) fn may_buzz(&self, seat: Colour) -> bool {
        self.open_window().is_some_and(|window| window.undecided.contains(seat) && window.lost_by != Some(seat))
    }

    pub(super) fn press(&mut self, seat: Colour) {
        // Before the deal there is nothing to see or say, so a buzzer is only tried.
        if is_opening(self.game().table().phase()) {
            self.buzzers.tried = self.buzzers.tried.with(seat);
            return self.announce(News::Buzzed(seat));
        }
        if self.is_looking(seat) {
            self.end_look();
        }
        let has_buzzed = |asked: &Asked| asked.colour == seat && asked.buzzed;
        let tap = if self.buzzers.late.contains(seat) {
            Tap::TooLate
        } else if self.window().is_some_and(|window| window.stopped.iter().any(has_buzzed)) {
            Tap::Nope(self.ticket())
        } else if self.may_buzz(seat) {
            self.buzz(seat);
            Tap::Buzz
        } else if self.window().is_some_and(|window| window.lost_by == Some(seat)) {
            self.hold_lost_roll(seat);
            Tap::Nothing
        } else {
            Tap::Idle
        };
        self.buzzers.presses[seat] = Some(Press { held: Duration::ZERO, tap });
    }

    pub(super) fn release(&mut self, seat: Colour) {
        if self.buzzers.glance.is_some_and(|glance| glance.look.seat() == seat && glance.grip == Grip::Held) {
            self.end_look();
        }
        match self.buzzers.presses[seat].take().map(|press| press.tap) {
            // Where only an ace can answer, that is what the second buzz says.
            Some(Tap::Nope(ticket)) if ticket == self.ticket() => _ = self.say_first_claim(seat),
            Some(Tap::TooLate) => {
                let is_told = self.history.last() == Some(&LogEntry::Remark(Remark::TooLate(seat)));
                if !is_told {
                    self.remark(Remark::TooLate(seat));
                }
            }
            Some(Tap::Idle) if self.held_by().is_none() => self.announce(News::Buzzed(seat)),
            Some(Tap::Nope(_) | Tap::Buzz | Tap::Idle | Tap::Nothing) | None => {}
        }
    }

    fn buzz(&mut self, seat: Colour) {
        if !self.common_knowledge().shows(seat) {
            self.record.note_buzz();
        }
        if let Some(window) = self.window_mut() {
            window.stopped.retain(|asked| asked.colour != seat);
            let place = window.stopped.iter().take_while(|asked| asked.buzzed).count();
            window.stopped.insert(place, Asked { colour: seat, buzzed: true });
        }
        self.announce(News::Buzzed(seat));
    }

    /// Whether the others have been told to look away for `seat`, or its cards are up.
    fn is_looking(&self, seat: Colour) -> bool {
        [Look::Warning(seat), Look::Showing(seat)].into_iter().any(|look| self.buzzers.look() == Some(look))
    }

    /// The button for those who cannot hold a buzzer. However often it is pressed, it shows nothing.
    pub(super) fn toggle_look(&mut self, seat: Colour) {
        if self.is_looking(seat) {
            self.end_look();
        } else if self.buzzers.is_free_for(seat) {
            self.begin_look(seat, Grip::Asked);
        }
    }

    /// Brings the cards up, as soon as the others have had their time to look away.
    pub(super) fn confirm_look(&mut self) {
        if let Some(glance) = self.buzzers.glance.as_mut().filter(|glance| glance.grip == Grip::Asked) {
            glance.grip = Grip::Confirmed;
        }
        self.tick_glance(Duration::ZERO);
    }

    fn begin_look(&mut self, seat: Colour, grip: Grip) {
        self.hold_lost_roll(seat);
        if !self.hidden_seats().contains(seat) {
            return;
        }
        self.buzzers.glance = Some(Glance { look: Look::Warning(seat), gone: Duration::ZERO, grip });
        if let Some(window) = self.window_mut() {
            let whole = window.length.and_then(|length| length.duration()).unwrap_or_default();
            window.gone = window.gone.min(whole.saturating_sub(TIME_TO_ANSWER));
        }
    }

    /// Takes the clock off `seat`'s own roll that moves nothing, if that is what is pending or about to be.
    pub(super) fn hold_lost_roll(&mut self, seat: Colour) {
        if self.window().is_some_and(|window| window.lost_by == Some(seat)) {
            (self.decision.wait, self.decision.is_held) = (Wait::Human(seat), true);
        }
    }

    pub(super) fn aim(&mut self, card: Card) -> Result<(), Refusal> {
        let Some(Look::Showing(seat)) = self.buzzers.look() else { return Err(Refusal::NotOffered) };
        self.end_look();
        let look = Look::Aiming(seat, card);
        self.buzzers.glance = Some(Glance { look, gone: Duration::ZERO, grip: Grip::Confirmed });
        Ok(())
    }

    pub(super) fn end_look(&mut self) {
        if let Some(Look::Showing(seat)) = self.buzzers.glance.take().map(|glance| glance.look) {
            self.buzzers.looked_at[seat] = self.game().hand(seat);
            self.buzzers.has_news = self.buzzers.has_news.without(seat);
        }
    }

    /// Forgets every press and look, since their ends may never be heard of.
    pub(super) fn drop_buzzers(&mut self) {
        self.end_look();
        self.buzzers.presses = PerColour::default();
    }

    pub(super) fn reset_buzzers(&mut self) {
        let tried = self.buzzers.tried;
        self.buzzers = Buzzers { tried, has_news: self.seats.humans(), ..Buzzers::default() };
    }

    /// Keeps track of the cards that a hand has gained since it was looked at.
    pub(super) fn note_hands(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Dealt { colour, .. } | Event::Drew { colour, .. } | Event::Stole { colour, .. } = *event {
                self.buzzers.has_news = self.buzzers.has_news.with(colour);
            } else if let Event::HandsPassed { .. } = event {
                (self.buzzers.has_news, self.buzzers.looked_at) = (ColourSet::ALL, PerColour::default());
            }
        }
        for seat in Colour::ALL {
            // A card that has left the hand is new when it comes again.
            let gone = self.buzzers.looked_at[seat].minus(&self.game().hand(seat));
            self.buzzers.looked_at[seat] = self.buzzers.looked_at[seat].minus(&gone);
        }
    }

    pub(super) fn tick_buzzers(&mut self, elapsed: Duration) {
        self.buzzers.late_for = self.buzzers.late_for.saturating_sub(elapsed);
        if self.buzzers.late_for.is_zero() {
            self.buzzers.late = ColourSet::default();
        }
        self.tick_glance(elapsed);
        for seat in Colour::ALL {
            let Some(press) = self.buzzers.presses[seat].as_mut() else { continue };
            press.held += elapsed;
            if press.held >= HOLD {
                let tap = std::mem::replace(&mut press.tap, Tap::Nothing);
                self.hold(seat, tap);
            }
        }
    }

    /// A press has turned out to be no tap. It looks, as soon as the one who looks now is done.
    fn hold(&mut self, seat: Colour, tap: Tap) {
        let takes_buzz_back = tap == Tap::Buzz && self.hidden_seats().contains(seat);
        if takes_buzz_back && let Some(window) = self.window_mut() {
            window.stopped.retain(|asked| asked.colour != seat);
        }
        if self.buzzers.is_free_for(seat) {
            self.buzzers.presses[seat] = None;
            self.begin_look(seat, Grip::Held);
        }
    }

    fn tick_glance(&mut self, elapsed: Duration) {
        if let Some(glance) = &mut self.buzzers.glance {
            glance.gone += elapsed;
            if let (Look::Warning(seat), Some(Duration::ZERO)) = (glance.look, glance.shows_in()) {
                glance.look = Look::Showing(seat);
            }
        }
    }

    pub(super) fn buzzers_wake(&self) -> Option<Duration> {
        let Buzzers { presses, glance, late, late_for, .. } = &self.buzzers;
        let becomes_hold_in = |seat: Colour| {
            let left = HOLD.saturating_sub(presses[seat]?.held);
            (!left.is_zero() || self.buzzers.is_free_for(seat)).then_some(left)
        };
        let holds = Colour::ALL.into_iter().filter_map(becomes_hold_in);
        let has_latecomers = !late.minus(self.audience.guests).is_empty();
        holds.chain(glance.and_then(Glance::shows_in)).chain(has_latecomers.then_some(*late_for)).min()
    }
}

impl Glance {
    fn shows_in(self) -> Option<Duration> {
        let is_wanted = matches!(self.look, Look::Warning(_)) && self.grip != Grip::Asked;
        is_wanted.then(|| LOOK_AWAY.saturating_sub(self.gone))
    }
}
