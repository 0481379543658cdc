//! A [`Seen`] that travels to another desktop, which trusts its host no more than a file.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use ludo_rules::{Fit, RuleSet};
use ludo_store::SavedGame;

use crate::{Activity, Hand, Harm, Length, News, Offer, Question, Screen, Seen, Told, Topic};

/// No list of a `Seen` is longer.
const LONGEST_LIST: usize = 1000;
/// No animation is longer, in seconds.
const LONGEST_BEAT: f32 = 30.0;

pub fn stand_in_rules() -> Arc<RuleSet> {
    static CLASSIC: LazyLock<Arc<RuleSet>> = LazyLock::new(|| Arc::new(RuleSet::classic()));
    CLASSIC.clone()
}

/// Names are cut to what can be typed, both ways.
pub mod seats {
    use std::sync::Arc;

    use ludo_store::Seats;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(seats: &Arc<Seats>, serializer: S) -> Result<S::Ok, S::Error> {
        shortened(Seats::clone(seats)).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Seats>, D::Error> {
        Seats::deserialize(deserializer).map(shortened).map(Arc::new)
    }

    fn shortened(mut seats: Seats) -> Seats {
        seats.0.0.iter_mut().flatten().for_each(|seat| seat.name = seat.short_name().into());
        seats
    }
}

fn list_fits<T: Fit>(list: &[T], rules: &RuleSet) -> bool {
    list.len() <= LONGEST_LIST && list.fits(rules)
}

impl Fit for Seen {
    /// It is also one that a guest could get.
    fn fits(&self, rules: &RuleSet) -> bool {
        let seated = self.table.seats();
        let fits_screen = match self.screen {
            Screen::Guest(seat) => seated.contains(seat),
            Screen::Onlooker => true,
            Screen::Table => false,
        };
        let fits_activity = match self.activity {
            Activity::Play => true,
            Activity::Replay { at, last, .. } => at <= last && last <= SavedGame::MAX_ACTIONS,
            Activity::Lesson { .. } => false,
        };
        let mut named = [Some(self.showing.turn), self.hand_on_show, self.held_by].into_iter().flatten();
        fits_screen
            && fits_activity
            && (self.look, self.warning) == (None, None)
            && self.table.fits(rules)
            && self.seats.colours() == seated
            && named.all(|colour| seated.contains(colour))
            && self.result.is_none_or(|ranking| !ranking.is_empty() && ranking.iter().all(|it| seated.contains(it)))
            && self.moment <= SavedGame::MAX_ACTIONS
            && self.deck_size <= rules.deck().len()
            && self.tally.fits(rules)
            && self.hands.0.fits(rules)
            && self.drawn.fits(rules)
            && self.question.fits(rules)
            && list_fits(&self.pending, rules)
            && list_fits(&self.log, rules)
            && list_fits(&self.recap, rules)
    }
}

impl Fit for Hand {
    fn fits(&self, rules: &RuleSet) -> bool {
        (self.known.len()..=rules.deck().len()).contains(&self.size) && [self.known, self.fresh].fits(rules)
    }
}

impl Fit for Question {
    fn fits(&self, rules: &RuleSet) -> bool {
        let fits_topic = match self.topic {
            Topic::Window(Length::Move(time) | Length::Ring(time)) => {
                (Duration::from_secs(1)..=Duration::from_secs(u8::MAX.into())).contains(&time)
            }
            Topic::Nothing | Topic::Turn(_) | Topic::Answer(_) | Topic::Window(_) | Topic::LostRoll(_) => true,
            // Only the host's own screen is asked these.
            Topic::RollCall(_) | Topic::RealDie(_) | Topic::LookAway(_) | Topic::Looking(_) | Topic::EverybodyLook => {
                false
            }
        };
        fits_topic
            && list_fits(&self.offers, rules)
            && self.withheld.is_empty()
            && self.claims.len() <= crate::Claim::ALL.len()
            && self.unplayable.len() <= rules.deck().len()
            && self.unplayable.iter().all(|(card, _)| card.fits(rules))
    }
}

impl Fit for Offer {
    fn fits(&self, rules: &RuleSet) -> bool {
        self.action.fits(rules) && list_fits(&self.outcome, rules)
    }
}

impl Fit for Harm {
    fn fits(&self, rules: &RuleSet) -> bool {
        self.event.fits(rules)
    }
}

impl Fit for Told {
    fn fits(&self, rules: &RuleSet) -> bool {
        self.event().fits(rules)
    }
}

impl Fit for News {
    fn fits(&self, rules: &RuleSet) -> bool {
        match self {
            Self::Jumped(table) => table.fits(rules),
            Self::Happened(happened) => happened.event.fits(rules) && (0.0..=LONGEST_BEAT).contains(&happened.seconds),
            Self::Remarked(_) | Self::Buzzed(_) => true,
        }
    }
}
