//! Looks at the hidden hands on the host's screen: the one that is under way, and what each player has seen so far.

use std::time::Duration;

use ludo_rules::{Card, Cards, Colour, ColourSet, Event, Game, PerColour};

use crate::Look;

/// The others' time to look away.
const LOOK_AWAY: Duration = Duration::from_millis(700);
/// The same after a single click, which gives less warning than a held key or two clicks.
const LOOK_AWAY_AFTER_CLICK: Duration = Duration::from_millis(1100);

pub struct Looks {
    current: Option<CurrentLook>,
    /// What each seat held when it last looked, and holds still.
    looked_at: PerColour<Cards>,
    /// Who has gained a card since they last looked.
    have_news: ColourSet,
    /// The players have chosen to begin, whoever has not seen the deal.
    is_deal_waived: bool,
}

#[derive(Clone, Copy)]
struct CurrentLook {
    look: Look,
    elapsed: Duration,
    grip: Grip,
}

/// What keeps a look going.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    /// A buzzer that is down.
    Held,
    /// Nothing. It began with a button, and the cards stay down until they are asked for.
    Asked,
    /// The cards have been asked for, and stay up until they are hidden.
    Confirmed,
    /// The table waits for this player, whose one press both asks and confirms.
    Expected,
}

impl Looks {
    /// None of the `humans` has seen their cards.
    pub fn new(humans: ColourSet) -> Self {
        Self { current: None, looked_at: PerColour::default(), have_news: humans, is_deal_waived: false }
    }

    pub fn current(&self) -> Option<Look> {
        self.current.map(|current| current.look)
    }

    /// For whom the others look away, if for anybody.
    pub fn looker(&self) -> Option<Colour> {
        match self.current()? {
            Look::Warning(seat) | Look::Showing(seat) => Some(seat),
            Look::Aiming(..) => None,
        }
    }

    /// Whether `seat` can begin a look: nobody looks, or it only aims a card itself.
    pub fn is_free_for(&self, seat: Colour) -> bool {
        self.current().is_none_or(|look| matches!(look, Look::Aiming(aimer, _) if aimer == seat))
    }

    /// Whether the look of `seat` ends when its buzzer comes up.
    pub fn is_held_by(&self, seat: Colour) -> bool {
        self.current.is_some_and(|current| current.look.seat() == seat && current.grip == Grip::Held)
    }

    pub fn has_news(&self, seat: Colour) -> bool {
        self.have_news.contains(seat)
    }

    /// Whether play waits for `seat` to look, if the cards have just been dealt.
    pub fn awaits_deal(&self, seat: Colour) -> bool {
        self.has_news(seat) && !self.is_deal_waived
    }

    pub fn waive_deal(&mut self) {
        self.is_deal_waived = true;
    }

    /// The cards of `hand` that `seat` has not looked at before.
    pub fn fresh(&self, seat: Colour, hand: &Cards) -> Cards {
        hand.minus(&self.looked_at[seat])
    }

    pub fn begin(&mut self, seat: Colour, grip: Grip) {
        self.current = Some(CurrentLook { look: Look::Warning(seat), elapsed: Duration::ZERO, grip });
    }

    /// Brings the cards up, as soon as the others have had their time to look away.
    pub fn confirm(&mut self) {
        if let Some(current) = self.current.as_mut().filter(|current| current.grip == Grip::Asked) {
            current.grip = Grip::Confirmed;
        }
        self.pass_time(Duration::ZERO);
    }

    /// Hides the hand that is up, but for `card`. Tells whether one was up.
    pub fn aim(&mut self, card: Card, game: &Game) -> bool {
        let Some(Look::Showing(seat)) = self.current() else { return false };
        self.end(game);
        let look = Look::Aiming(seat, card);
        self.current = Some(CurrentLook { look, elapsed: Duration::ZERO, grip: Grip::Confirmed });
        true
    }

    pub fn end(&mut self, game: &Game) {
        if let Some(Look::Showing(seat)) = self.current.take().map(|current| current.look) {
            self.looked_at[seat] = game.hand(seat);
            self.have_news = self.have_news.without(seat);
        }
    }

    /// Keeps track of the hands through the `events` that have led to `game`.
    pub fn follow(&mut self, events: &[Event], game: &Game) {
        for event in events {
            if let Event::Dealt { colour, .. } | Event::Drew { colour, .. } | Event::Stole { colour, .. } = *event {
                self.have_news = self.have_news.with(colour);
            } else if let Event::HandsPassed { .. } = event {
                self.have_news = Colour::ALL.into_iter().collect();
                self.looked_at = PerColour::default();
            }
        }
        for seat in Colour::ALL {
            // A card that has left the hand is new when it comes again.
            let gone = self.looked_at[seat].minus(&game.hand(seat));
            self.looked_at[seat] = self.looked_at[seat].minus(&gone);
        }
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        let Some(current) = &mut self.current else { return };
        current.elapsed += elapsed;
        if current.shows_in() == Some(Duration::ZERO) {
            current.look = Look::Showing(current.look.seat());
        }
    }

    /// How soon cards come up.
    pub fn next_wake(&self) -> Option<Duration> {
        self.current?.shows_in()
    }
}

impl CurrentLook {
    fn shows_in(self) -> Option<Duration> {
        let is_wanted = matches!(self.look, Look::Warning(_)) && self.grip != Grip::Asked;
        let warning = if self.grip == Grip::Expected { LOOK_AWAY_AFTER_CLICK } else { LOOK_AWAY };
        is_wanted.then(|| warning.saturating_sub(self.elapsed))
    }
}
