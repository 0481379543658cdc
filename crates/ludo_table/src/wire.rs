//! A [`Seen`] that travels to another desktop, which trusts its host no more than a file.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use ludo_rules::{RuleSet, Validate};

use crate::{
    Activity, AnswerLength, Hand, Harm, LogEntry, News, Offer, Question, Record, Screen, Seen, StandInReport, Topic,
};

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

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::Seats;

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

fn is_valid_list<T: Validate>(list: &[T], rules: &RuleSet) -> bool {
    list.len() <= LONGEST_LIST && list.is_valid(rules)
}

impl Validate for Seen {
    /// It is also one that a guest could get.
    fn is_valid(&self, rules: &RuleSet) -> bool {
        let seated = self.table.seats();
        let is_valid_screen = match self.screen {
            Screen::Guest(seat) => seated.contains(seat),
            Screen::Onlooker => true,
            Screen::Table => false,
        };
        let is_valid_activity = match self.activity {
            Activity::Play | Activity::BestMoment => true,
            Activity::Replay { at, last, .. } => at <= last && last <= Record::MAX_ACTIONS,
            Activity::Lesson { .. } => false,
        };
        let mut named = [Some(self.showing.turn), self.hand_on_show, self.held_by].into_iter().flatten();
        is_valid_screen
            && is_valid_activity
            && (self.look, self.warning) == (None, None)
            && self.table.is_valid(rules)
            && self.seats.colours() == seated
            && named.all(|colour| seated.contains(colour))
            && self.result.is_none_or(|ranking| !ranking.is_empty() && ranking.iter().all(|it| seated.contains(it)))
            && self.moment <= Record::MAX_ACTIONS
            && self.deck_size <= rules.deck().len()
            && self.tally.is_valid(rules)
            && self.hands.0.is_valid(rules)
            && self.drawn.is_valid(rules)
            && self.question.is_valid(rules)
            && is_valid_list(&self.pending, rules)
            && is_valid_list(&self.log, rules)
            && is_valid_list(&self.recap, rules)
            && self.stand_in_report.is_valid(rules)
    }
}

impl Validate for StandInReport {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        [self.played, self.given_up, self.gained].is_valid(rules) && is_valid_list(&self.harms, rules)
    }
}

impl Validate for Hand {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        (self.known.len()..=rules.deck().len()).contains(&self.size) && [self.known, self.fresh].is_valid(rules)
    }
}

impl Validate for Question {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        let is_valid_topic = match self.topic {
            Topic::Answers(AnswerLength::Move(time) | AnswerLength::Ring(time)) => {
                (Duration::from_secs(1)..=Duration::from_secs(u16::MAX.into())).contains(&time)
            }
            Topic::Nothing | Topic::Turn(_) | Topic::Answer(_) | Topic::Answers(_) | Topic::LostRoll(_) => true,
            // Only the host's own screen is asked these.
            Topic::RollCall(_)
            | Topic::Deal(_)
            | Topic::RealDie(_)
            | Topic::LookAway(_)
            | Topic::Looking(_)
            | Topic::EverybodyLook => false,
        };
        is_valid_topic
            && is_valid_list(&self.offers, rules)
            && self.hint.is_valid(rules)
            && self.withheld.is_empty()
            && self.claims.len() <= crate::Claim::ALL.len()
            && self.unplayable.len() <= rules.deck().len()
            && self.unplayable.iter().all(|(card, _)| card.is_valid(rules))
    }
}

impl Validate for Offer {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.action.is_valid(rules) && is_valid_list(&self.outcome, rules)
    }
}

impl Validate for Harm {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.event.is_valid(rules)
    }
}

impl Validate for LogEntry {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.event().is_valid(rules)
    }
}

impl Validate for News {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        match self {
            Self::Jumped(table) => table.is_valid(rules),
            Self::Happened(happened) => {
                happened.event.is_valid(rules) && (0.0..=LONGEST_BEAT).contains(&happened.seconds)
            }
            Self::Remarked(_) | Self::Buzzed(_) | Self::Reacted(..) => true,
        }
    }
}
