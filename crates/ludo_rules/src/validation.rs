//! Checking what another program says of a game, before it is shown.

use crate::{Action, Card, Cards, Event, Home, Move, Place, Play, Round, RuleSet, StepsSource, Subject, Target, Trade};

/// A value that may have come from outside.
pub trait Validate {
    /// Whether `rules` have every card and place that it names. A valid value may still be untrue, but showing it
    /// cannot panic.
    fn is_valid(&self, rules: &RuleSet) -> bool;
}

impl<T: Validate> Validate for Option<T> {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.as_ref().is_none_or(|value| value.is_valid(rules))
    }
}

impl<T: Validate> Validate for [T] {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.iter().all(|value| value.is_valid(rules))
    }
}

impl Validate for Card {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        rules.deck().contains(*self)
    }
}

impl Validate for Cards {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.minus(&rules.deck()).is_empty()
    }
}

impl Validate for Place {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        if self.is_home() {
            (*self == Self::YARD) == (rules.options().home == Home::Yard)
        } else {
            rules.board().has(*self)
        }
    }
}

impl Validate for Move {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        [self.from, self.to].is_valid(rules)
    }
}

impl Validate for Trade {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.cards().is_valid(rules)
    }
}

impl Validate for Play {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.card.is_valid(rules) && self.target.is_valid(rules)
    }
}

impl Validate for Target {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        [self.own(), self.theirs().map(|(_, place)| place)].is_valid(rules)
    }
}

impl Validate for Round {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        usize::from(self.nopes) <= rules.deck().len()
            && match self.subject {
                Subject::Card(play) => play.is_valid(rules),
                Subject::Throw(step) => step.is_valid(rules),
                Subject::Die | Subject::Draw => true,
            }
    }
}

impl Validate for Action {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        match self {
            Self::Card(card) | Self::Discard(card) => card.is_valid(rules),
            Self::Move(step) | Self::MoveBy { step, .. } => step.is_valid(rules),
            Self::Play(play) => play.is_valid(rules),
            Self::Trade(trade) => trade.is_valid(rules),
            Self::Accept(target) => target.is_valid(rules),
            Self::Bed { bedroom: place, .. } | Self::Cup { place, .. } => place.is_valid(rules),
            Self::Roll(_) | Self::Die(_) | Self::Pass | Self::Again | Self::Draw | Self::GoOn | Self::End => true,
        }
    }
}

impl Validate for Event {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        let pieces = rules.options().pieces;
        match *self {
            Self::Dealt { card, .. }
            | Self::DrawAnnounced { card, .. }
            | Self::Drew { card, .. }
            | Self::Stole { card, .. } => card.is_valid(rules),
            Self::Answered { card, .. } | Self::Discarded { card, .. } | Self::DrawCancelled { card, .. } => {
                card.is_valid(rules)
            }
            Self::HandLost { cards, .. } => cards.is_valid(rules),
            Self::Traded { trade, .. } => trade.is_valid(rules),
            Self::CardAnnounced { play, .. } | Self::CardSettled { play, .. } => play.is_valid(rules),
            Self::ThrowAnnounced { route, count, .. } => route.is_valid(rules) && count <= pieces,
            Self::Moved { route, count } => route.is_valid(rules) && count <= pieces,
            Self::Hit { place, count, .. } => place.is_valid(rules) && count <= pieces,
            Self::SentHome { from, to, count, .. } => [from, to].is_valid(rules) && count <= pieces,
            Self::Exploded { place, .. }
            | Self::SquareFired { place, .. }
            | Self::Shielded { place, .. }
            | Self::ShieldHeld { place, .. }
            | Self::Cupped { place, .. } => place.is_valid(rules),
            Self::Finished { place, .. } => (1..=rules.board().arms()).contains(&place),
            Self::EventFired { index, .. } => StepsSource::Event(index).is_valid(rules),
            Self::TrapLeft { trap, .. } | Self::TrapSprung { trap, .. } => trap.is_valid(rules),
            Self::MonsterMoved { from, to } => [from, to].map(Place::from).is_valid(rules),
            Self::GameOver { ranking } => !ranking.is_empty(),
            Self::OpeningRolled { .. }
            | Self::OpeningTied { .. }
            | Self::Starts { .. }
            | Self::TurnBegan { .. }
            | Self::Rolled { .. }
            | Self::DieTurned { .. }
            | Self::ThrowCancelled { .. }
            | Self::RollLost { .. }
            | Self::ThirdSix { .. }
            | Self::ThrowEarned { .. }
            | Self::Reshuffled
            | Self::CoinsChanged { .. }
            | Self::RoundBegan { .. }
            | Self::RoundsEnded
            | Self::Boosted { .. }
            | Self::ThrowShown { .. }
            | Self::TurnHandedTo { .. }
            | Self::MustSkip { .. }
            | Self::TurnSkipped { .. }
            | Self::HandsPassed { .. }
            | Self::RolledTwo { .. }
            | Self::BothLost { .. }
            | Self::UndersidesGiven { .. }
            | Self::StepsOwed { .. }
            | Self::StepsLost { .. }
            | Self::NothingToSteal { .. } => true,
        }
    }
}
