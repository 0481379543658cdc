//! Why something cannot be chosen, and what would come of something that can.

use ludo_rules::{Cause, Colour, Effect, Event, Obstacle, Place, Route, RuleSet, Unplayable, Way};
use ludo_table::{NoUndo, Seats};

use super::Words;
use crate::{geometry::Geometry, say};

impl Words {
    /// The faces that bring a piece out, as in "1 or 6".
    pub fn entry_faces(&self, rules: &RuleSet) -> String {
        let mut faces: Vec<_> = rules.options().entry_faces.iter().map(ToString::to_string).collect();
        match faces.pop() {
            Some(last) if !faces.is_empty() => say!(self, "list-or", first = faces.join(", "), last = last),
            last => last.unwrap_or_default(),
        }
    }

    /// Why a piece cannot move. A duty is a whole sentence, but for its full stop.
    pub fn obstacle(&self, rules: &RuleSet, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::InGoal => say!(self, "why-in-goal"),
            Obstacle::ThirdSix if rules.options().any_double => say!(self, "why-third-double"),
            Obstacle::PassesInLane => say!(self, "why-passes-in-lane"),
            Obstacle::SafeSquareHeld => say!(self, "why-safe-square-held"),
            Obstacle::BlockMustPart => say!(self, "why-block-must-part"),
            Obstacle::MustUseBoth if rules.options().undersides => say!(self, "why-must-use-most"),
            Obstacle::ThirdSix => say!(self, "why-third-six"),
            Obstacle::OffDiagonal => say!(self, "why-off-diagonal"),
            Obstacle::BackwardFromHome => say!(self, "why-backward-from-home"),
            Obstacle::NeedsEntryFace => say!(self, "why-needs-entry", faces = self.entry_faces(rules)),
            Obstacle::Stuck(turns) => say!(self, "why-stuck", turns = turns),
            Obstacle::BehindStart => say!(self, "why-behind-start"),
            Obstacle::NeedsExactly(steps) => say!(self, "why-needs-exactly", steps = steps),
            Obstacle::OwnPiece => say!(self, "why-own-piece"),
            Obstacle::Blocked => say!(self, "why-blocked"),
            Obstacle::NotOut => say!(self, "why-not-out"),
            Obstacle::BeyondLane => say!(self, "why-beyond-lane"),
            Obstacle::Full => say!(self, "why-full"),
            Obstacle::MustClearStart => say!(self, "why-must-clear-start"),
            Obstacle::MustEnter => say!(self, "why-must-enter"),
            Obstacle::MustOpenBlock => say!(self, "why-must-open-block"),
            Obstacle::MustCapture => say!(self, "why-must-capture"),
            Obstacle::MustUseBoth => say!(self, "why-must-use-both"),
            Obstacle::NoPiece => say!(self, "why-no-move"),
        }
    }

    /// Why a card cannot be played.
    pub fn unplayable(&self, effect: Effect, reason: Unplayable) -> String {
        match reason {
            Unplayable::NeverPlayed => say!(self, "why-never-played"),
            Unplayable::NotYourTurn => say!(self, "why-not-your-turn"),
            Unplayable::NothingToAnswer => say!(self, "why-nothing-to-answer"),
            Unplayable::TurnIsFull => say!(self, "why-turn-is-full"),
            Unplayable::ThrowHasCard => say!(self, "why-throw-has-card"),
            Unplayable::SameFace => say!(self, "why-same-face"),
            Unplayable::AfterCrossover => say!(self, "why-after-crossover"),
            Unplayable::NoTarget => self.no_target(effect),
            Unplayable::NotHeld | Unplayable::WrongMoment => {
                say!(self, "why-wrong-moment", timing = self.timing(effect))
            }
        }
    }

    fn no_target(&self, effect: Effect) -> String {
        use Effect::*;
        match effect {
            Crossover => say!(self, "why-no-diagonal"),
            Arrest { .. } => say!(self, "why-nobody-near"),
            Thief => say!(self, "why-nothing-to-steal"),
            Shoulder => say!(self, "why-nobody-to-push"),
            Hop => say!(self, "why-not-beside-lane"),
            Bomb { .. } | Rocket { .. } => say!(self, "why-no-piece-out"),
            Composed { .. } | Triggered { .. } => say!(self, "why-no-effect"),
            // These never lack a target.
            RollAgain | Speedboost { .. } | Six { .. } | Suction { .. } | Queen { .. } | Nope | ExtremeNope => {
                self.timing(effect)
            }
        }
    }

    /// Why nothing can be taken back.
    pub fn no_undo(&self, reason: NoUndo) -> String {
        match reason {
            NoUndo::Off => say!(self, "undo-is-off"),
            NoUndo::Die => say!(self, "undo-past-die"),
            NoUndo::Card => say!(self, "undo-past-card"),
            NoUndo::Answer => say!(self, "undo-past-answer"),
            NoUndo::NoChoice | NoUndo::GameOver => say!(self, "undo-nothing"),
        }
    }

    /// What is worth knowing of `events`, which are yet to happen, for the reader `me`.
    pub fn outcome(&self, seats: &Seats, me: Option<Colour>, events: &[Event]) -> String {
        // Who wins when the rounds are over is not the doing of one choice.
        let events = merged_hits(events.split(|event| *event == Event::RoundsEnded).next().unwrap_or_default());
        let victims: Vec<_> = events.iter().filter_map(|&event| self.victim(seats, me, event)).collect();
        // Several victims share one sentence, which comes last.
        let has_several = victims.len() > 1;
        let mut sentences = Vec::new();
        for event in events {
            let is_shared = has_several && self.victim(seats, me, event).is_some();
            if !is_shared {
                sentences.extend(self.event_outcome(seats, me, event));
            }
        }
        if has_several {
            sentences.push(say!(self, "would-capture-several", names = self.list(victims)));
        }
        sentences.join(" ")
    }

    /// Whose pieces `event` would capture, unless they are the reader's.
    fn victim(&self, seats: &Seats, me: Option<Colour>, event: Event) -> Option<String> {
        match event {
            Event::Hit { cause: Cause::Arrested, .. } => None,
            Event::Hit { colour, .. } if Some(colour) == me => None,
            Event::Hit { colour, count: 1, .. } => Some(self.name(seats, colour)),
            Event::Hit { colour, count, .. } => {
                Some(say!(self, "several-pieces", name = self.name(seats, colour), count = count))
            }
            _ => None,
        }
    }

    fn event_outcome(&self, seats: &Seats, me: Option<Colour>, event: Event) -> Option<String> {
        Some(match event {
            Event::Moved { route, .. } => self.move_outcome(seats, me, route)?,
            Event::Finished { .. } => say!(self, "would-finish"),
            Event::SquareFired { .. } => say!(self, "would-fire"),
            Event::TrapSprung { stays: true, .. } => say!(self, "would-meet-claim"),
            Event::TrapSprung { .. } => say!(self, "would-spring"),
            Event::CoinsChanged { colour, before, after, .. } => {
                let voice = self.of(me, colour);
                let name = self.name(seats, colour);
                let coins = self.coins(before.abs_diff(after));
                if after > before {
                    say!(voice, "would-gain-coins", name = name, coins = coins)
                } else {
                    say!(voice, "would-lose-coins", name = name, coins = coins)
                }
            }
            Event::Shielded { .. } => say!(self, "would-shield"),
            Event::ShieldHeld { .. } => say!(self, "would-be-shielded"),
            Event::HandsPassed { .. } => say!(self, "step-pass-hands"),
            Event::MustSkip { colour } => say!(self.of(me, colour), "would-skip", name = self.name(seats, colour)),
            Event::StepsOwed { steps, .. } => say!(self, "would-owe", steps = steps),
            Event::Hit { colour, cause: Cause::Arrested, .. } => {
                say!(self.of(me, colour), "would-arrest", name = self.name(seats, colour))
            }
            Event::Hit { colour, count, .. } if Some(colour) == me => say!(self, "would-lose", count = count),
            Event::Hit { colour, count, .. } => {
                say!(self, "would-capture", name = self.name(seats, colour), count = count)
            }
            _ => return None,
        })
    }

    /// An ordinary move gets no sentence.
    fn move_outcome(&self, seats: &Seats, me: Option<Colour>, route: Route) -> Option<String> {
        let voice = self.of(me, route.colour);
        let name = self.name(seats, route.colour);
        Some(match route.way {
            Way::Pushed => say!(voice, "would-go-back", name = name, steps = route.distance),
            Way::Swapped => {
                let geometry = Geometry::new(route.board);
                let before = geometry.steps_left(route.colour, route.from)?;
                let after = geometry.steps_left(route.colour, route.to)?;
                let steps = before.abs_diff(after);
                if after < before {
                    say!(voice, "would-gain", name = name, steps = steps)
                } else {
                    say!(voice, "would-go-back", name = name, steps = steps)
                }
            }
            Way::Promotion => say!(self, "would-promote"),
            _ if route.to == Place::GOAL => say!(self, "would-reach-goal"),
            _ if route.bounces() => say!(self, "would-bounce"),
            _ if route.jumps() => say!(self, "would-jump"),
            Way::Lap => say!(self, "would-lap"),
            Way::Entry if !route.to.is_home() => say!(self, "would-enter"),
            Way::Shouldered => say!(voice, "would-push", name = name),
            _ if route.from.square().is_some() && route.to.lane_step().is_some() => say!(self, "would-enter-lane"),
            _ => return None,
        })
    }
}

/// A bomb hits a colour once for each square, but is told of once for each colour.
fn merged_hits(events: &[Event]) -> Vec<Event> {
    let mut merged: Vec<Event> =
        events.iter().copied().filter(|event| !matches!(event, Event::SentHome { .. })).collect();
    merged.dedup_by(|later, earlier| match (later, earlier) {
        (Event::Hit { colour, count: more, .. }, Event::Hit { colour: same, count, .. }) if colour == same => {
            *count += *more;
            true
        }
        _ => false,
    });
    merged
}
