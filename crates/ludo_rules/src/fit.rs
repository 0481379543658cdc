//! Checking what another program says of a game, before it is shown.

use crate::{Action, Card, Cards, Event, Home, Move, Place, Play, Round, RuleSet, Subject, Target, Trade};

/// A value that may have come from outside.
pub trait Fit {
    /// Whether `rules` have every card and place that it names. It may still be a lie, but one that can be shown.
    fn fits(&self, rules: &RuleSet) -> bool;
}

impl<T: Fit> Fit for Option<T> {
    fn fits(&self, rules: &RuleSet) -> bool {
        self.as_ref().is_none_or(|value| value.fits(rules))
    }
}

impl<T: Fit> Fit for [T] {
    fn fits(&self, rules: &RuleSet) -> bool {
        self.iter().all(|value| value.fits(rules))
    }
}

impl Fit for Card {
    fn fits(&self, rules: &RuleSet) -> bool {
        rules.deck().contains(*self)
    }
}

impl Fit for Cards {
    fn fits(&self, rules: &RuleSet) -> bool {
        self.minus(&rules.deck()).is_empty()
    }
}

impl Fit for Place {
    fn fits(&self, rules: &RuleSet) -> bool {
        if self.is_home() {
            (*self == Self::YARD) == (rules.options().home == Home::Yard)
        } else {
            rules.board().has(*self)
        }
    }
}

impl Fit for Move {
    fn fits(&self, rules: &RuleSet) -> bool {
        [self.from, self.to].fits(rules)
    }
}

impl Fit for Trade {
    fn fits(&self, rules: &RuleSet) -> bool {
        self.cards().fits(rules)
    }
}

impl Fit for Play {
    fn fits(&self, rules: &RuleSet) -> bool {
        self.card.fits(rules)
            && match self.target {
                Target::Own { place, .. } | Target::Theirs(_, place) => place.fits(rules),
                Target::Both(own, _, theirs) => [own, theirs].fits(rules),
                Target::OwnAndNumber(place, _) => place.fits(rules),
                Target::None | Target::Player(_) => true,
            }
    }
}

impl Fit for Round {
    fn fits(&self, rules: &RuleSet) -> bool {
        usize::from(self.nopes) <= rules.deck().len()
            && match self.subject {
                Subject::Card(play) => play.fits(rules),
                Subject::Throw(step) => step.fits(rules),
                Subject::Die | Subject::Draw => true,
            }
    }
}

impl Fit for Action {
    fn fits(&self, rules: &RuleSet) -> bool {
        match self {
            Self::Card(card) | Self::Discard(card) => card.fits(rules),
            Self::Move(step) | Self::MoveBy { step, .. } => step.fits(rules),
            Self::Play(play) => play.fits(rules),
            Self::Trade(trade) => trade.fits(rules),
            Self::Bed { bedroom: place, .. } | Self::Cup { place, .. } => place.fits(rules),
            Self::Roll(_) | Self::Die(_) | Self::Pass | Self::Again | Self::Draw | Self::End => true,
        }
    }
}

impl Fit for Event {
    fn fits(&self, rules: &RuleSet) -> bool {
        const PIECES: u8 = 4;
        match *self {
            Self::Dealt { card, .. }
            | Self::DrawAnnounced { card, .. }
            | Self::Drew { card, .. }
            | Self::Stole { card, .. } => card.fits(rules),
            Self::Answered { card, .. } | Self::Discarded { card, .. } | Self::DrawCancelled { card, .. } => {
                card.fits(rules)
            }
            Self::HandLost { cards, .. } => cards.fits(rules),
            Self::Traded { trade, .. } => trade.fits(rules),
            Self::CardAnnounced { play, .. } | Self::CardSettled { play, .. } => play.fits(rules),
            Self::ThrowAnnounced { route, count, .. } => route.fits(rules) && count <= PIECES,
            Self::Moved { route, count } => route.fits(rules) && count <= PIECES,
            Self::Hit { place, count, .. } => place.fits(rules) && count <= PIECES,
            Self::SentHome { from, to, count, .. } => [from, to].fits(rules) && count <= PIECES,
            Self::Exploded { place, .. }
            | Self::SquareFired { place, .. }
            | Self::Shielded { place, .. }
            | Self::ShieldHeld { place, .. }
            | Self::Cupped { place, .. } => place.fits(rules),
            Self::Finished { place, .. } => (1..=4).contains(&place),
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
            | Self::MustSkip { .. }
            | Self::TurnSkipped { .. }
            | Self::HandsPassed { .. }
            | Self::RolledTwo { .. }
            | Self::BothLost { .. }
            | Self::StepsOwed { .. }
            | Self::StepsLost { .. }
            | Self::NothingToSteal { .. } => true,
        }
    }
}
