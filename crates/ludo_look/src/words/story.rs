//! What happened, in a sentence.

use ludo_rules::{Bonus, Cause, Colour, Direction, Event, Face, Place, Play, Route, RuleSet, Way};
use ludo_table::Seats;

use super::Words;
use crate::say;

/// A line of the log.
pub struct ColouredLine {
    /// Whom it is about.
    pub colour: Option<Colour>,
    /// One sentence, with no full stop.
    pub text: String,
}

impl Words {
    /// The line for `event`, unless it is not worth one.
    pub fn event(&self, rules: &RuleSet, seats: &Seats, event: Event) -> Option<ColouredLine> {
        self.event_for(None, rules, seats, event)
    }

    /// The same line, for the reader `me`.
    pub(super) fn event_for(
        &self,
        me: Option<Colour>,
        rules: &RuleSet,
        seats: &Seats,
        event: Event,
    ) -> Option<ColouredLine> {
        let name = |colour| self.name(seats, colour);
        let card = |card| self.card(rules, card);
        /// A message about a player, whose name is its argument `$name`, and what they do to another.
        macro_rules! about {
            ($colour:ident, $($rest:tt)*) => { about!($colour => $colour, $($rest)*) };
            ($colour:ident => $other:ident, $id:literal $(, $key:ident = $value:expr)*) => {
                (Some($colour), say!(self.between(me, $colour, $other), $id, name = name($colour) $(, $key = $value)*))
            };
        }
        let (colour, text) = match event {
            Event::OpeningRolled { colour, face } => about!(colour, "log-opening", face = face.pips()),
            Event::OpeningTied { colours } => {
                let names = self.list(colours.iter().filter(|&colour| Some(colour) != me).map(name));
                let reader = me.filter(|&me| colours.contains(me)).or(colours.iter().next())?;
                (Some(reader), say!(self.of(me, reader), "log-tie", names = names))
            }
            Event::Starts { colour } => about!(colour, "log-starts"),
            Event::Rolled { colour, face, direction: Direction::Forward } => {
                about!(colour, "log-rolled", face = face.pips())
            }
            Event::Rolled { colour, face, .. } => about!(colour, "log-rolled-back", face = face.pips()),
            Event::RolledTwo { colour, faces, direction: Direction::Forward } => {
                about!(colour, "log-rolled", face = self.faces(faces))
            }
            Event::RolledTwo { colour, faces, .. } => about!(colour, "log-rolled-back", face = self.faces(faces)),
            Event::DieTurned { colour, face } => about!(colour, "log-die-turned", face = face.pips()),
            Event::ThrowCancelled { colour, .. } => about!(colour, "log-throw-cancelled"),
            Event::RollLost { colour, face, obstacle } => {
                about!(colour, "log-roll-lost", face = face.pips(), why = self.obstacle(rules, obstacle))
            }
            Event::BothLost { colour, faces, obstacle } => {
                about!(colour, "log-both-lost", faces = self.faces(faces), why = self.obstacle(rules, obstacle))
            }
            Event::StepsOwed { colour, steps, bonus: Bonus::Goal } => about!(colour, "log-owed-goal", steps = steps),
            Event::StepsOwed { colour, steps, .. } => about!(colour, "log-owed-capture", steps = steps),
            Event::StepsLost { colour, steps, obstacle } => {
                about!(colour, "log-steps-lost", steps = steps, why = self.obstacle(rules, obstacle))
            }
            Event::UndersidesGiven { colour, face } => about!(colour, "log-undersides", face = face.pips()),
            Event::ThirdSix { colour } if rules.options().any_double => about!(colour, "log-third-double"),
            Event::ThirdSix { colour } if rules.options().dice > 1 => about!(colour, "log-third-double-six"),
            Event::ThirdSix { colour } => about!(colour, "log-third-six"),
            Event::Moved { route, count } => (Some(route.colour), self.moved(me, name(route.colour), route, count)),
            Event::Hit { colour, count, by, cause, .. } => match cause {
                Cause::Captured => about!(by => colour, "log-captured", victim = name(colour), count = count),
                Cause::Arrested => about!(by => colour, "log-arrested", victim = name(colour), count = count),
                Cause::Bombed => about!(colour, "log-bombed", count = count),
                Cause::Repelled => about!(colour => by, "log-repelled", other = name(by)),
                Cause::Banished => about!(colour, "log-banished"),
                Cause::Punished => about!(colour, "log-punished", count = count),
            },
            Event::ThrowEarned { colour, bonus: Bonus::Capture | Bonus::Goal | Bonus::Card } => {
                about!(colour, "log-another-throw")
            }
            Event::CardAnnounced { colour, play: Play { card: played, target } } => match target.opponent() {
                Some(victim) => about!(colour => victim, "log-played-on", card = card(played), victim = name(victim)),
                _ => about!(colour, "log-played", card = card(played)),
            },
            Event::Answered { colour, card: answer } => about!(colour, "log-answered", card = card(answer)),
            Event::CardSettled { colour, play, stands: false } => {
                (Some(colour), say!(self, "log-cancelled", card = card(play.card)))
            }
            Event::Cupped { colour, .. } => about!(colour, "log-cupped"),
            Event::Traded { colour, trade } => {
                about!(colour, "log-traded", cards = self.list(trade.cards().iter().copied().map(card)))
            }
            Event::DrawCancelled { colour, card: lost, .. } => about!(colour, "log-draw-cancelled", card = card(lost)),
            Event::Drew { colour, card: Some(drawn) } => about!(colour, "log-drew", card = card(drawn)),
            Event::Drew { colour, card: None } => about!(colour, "log-drew-hidden"),
            Event::Stole { colour, victim, card: Some(stolen) } => {
                about!(colour => victim, "log-stole", victim = name(victim), card = card(stolen))
            }
            Event::Stole { colour, victim, card: None } => {
                about!(colour => victim, "log-stole-hidden", victim = name(victim))
            }
            Event::NothingToSteal { victim, .. } => about!(victim, "log-nothing-to-steal"),
            Event::HandLost { colour, .. } => about!(colour, "log-hand-lost"),
            Event::SquareFired { colour, place } => {
                let deed = self.steps(ludo_rules::Choose::Mine, rules.steps_on(place.square()?));
                about!(colour, "log-square", deed = deed.trim_end_matches('.').to_owned())
            }
            Event::EventFired { colour, index } => {
                let rule = self.event_rule(rules.options().events.get(usize::from(index))?);
                about!(colour, "log-event", rule = rule.trim_end_matches('.').to_owned())
            }
            Event::CoinsChanged { colour, before, after, .. } if after > before => {
                about!(colour, "log-gained-coins", coins = self.coins(after - before))
            }
            Event::CoinsChanged { colour, before, after, .. } => {
                about!(colour, "log-lost-coins", coins = self.coins(before - after))
            }
            Event::Boosted { colour, squares, .. } => about!(colour, "log-boosted", boost = format!("{squares:+}")),
            Event::MonsterMoved { .. } => (None, say!(self, "log-monster")),
            Event::TrapLeft { colour, trap } if trap.is_claim(rules) => about!(colour, "log-claimed"),
            Event::TrapSprung { colour, stays: true, .. } => about!(colour, "log-on-claim"),
            Event::TrapLeft { colour, .. } => about!(colour, "log-trap-left"),
            Event::TrapSprung { colour, .. } => about!(colour, "log-trap-sprung"),
            Event::RoundBegan { number } => (None, self.round(rules, number)),
            Event::RoundsEnded => (None, say!(self, "log-rounds-ended")),
            Event::Shielded { colour, .. } => about!(colour, "log-shielded"),
            Event::ShieldHeld { colour, .. } => about!(colour, "log-shield-held"),
            Event::MustSkip { colour } => about!(colour, "log-must-skip"),
            Event::TurnSkipped { colour } => about!(colour, "log-skipped"),
            Event::HandsPassed { colour } => (Some(colour), say!(self, "log-hands-passed")),
            Event::Discarded { colour, card: lost } => about!(colour, "log-discarded", card = card(lost)),
            Event::Reshuffled => (None, say!(self, "log-reshuffled")),
            Event::Finished { colour, .. } if rules.options().teams => about!(colour, "log-finished-in-team"),
            Event::GameOver { ranking } if rules.options().teams => {
                let reader = me.filter(|&me| ranking.iter().any(|colour| colour == me)).or(ranking.winner())?;
                let names = self.list(ranking.iter().filter(|&colour| Some(colour) != me).map(name));
                (Some(reader), say!(self.of(me, reader), "log-team-won", names = names))
            }
            Event::Finished { colour, place: 1 } => about!(colour, "log-won"),
            Event::Finished { colour, place } => about!(colour, "log-finished", place = self.place(place.into())),
            Event::Dealt { .. }
            | Event::TurnBegan { .. }
            | Event::TurnHandedTo { .. }
            | Event::ThrowShown { .. }
            | Event::ThrowAnnounced { .. }
            | Event::SentHome { .. }
            | Event::ThrowEarned { .. }
            | Event::CardSettled { .. }
            | Event::Exploded { .. }
            | Event::DrawAnnounced { .. }
            | Event::GameOver { .. } => return None,
        };
        Some(ColouredLine { colour, text })
    }

    /// The round with this `number`, and how many there are if that is known.
    pub fn round(&self, rules: &RuleSet, number: u16) -> String {
        match rules.options().rounds {
            0 => say!(self, "round", number = number),
            count => say!(self, "round-of", number = number, count = count),
        }
    }

    /// Two dice, as in "3 and 5".
    pub fn faces(&self, faces: [Face; 2]) -> String {
        self.list(faces.map(|face| face.to_string()))
    }

    fn moved(&self, me: Option<Colour>, name: String, route: Route, count: u8) -> String {
        let voice = self.of(me, route.colour);
        match route.way {
            Way::Promotion => say!(voice, "log-promoted", name = name),
            _ if route.to == Place::GOAL => say!(voice, "log-reached-goal", name = name),
            _ if route.jumps() => say!(voice, "log-jumped", name = name),
            _ if route.bounces() => say!(voice, "log-bounced", name = name),
            Way::Entry if route.to.is_home() => say!(voice, "log-left-prison", name = name),
            Way::Entry => say!(voice, "log-entered", name = name, count = count),
            Way::Lap => say!(voice, "log-lapped", name = name),
            Way::Backward => say!(voice, "log-moved-back", name = name, steps = route.distance),
            Way::Pushed => say!(voice, "log-pushed", name = name, steps = route.distance),
            Way::Swapped => say!(voice, "log-swapped", name = name),
            Way::Diagonal => say!(voice, "log-crossed", name = name),
            Way::Hop => say!(voice, "log-hopped", name = name),
            Way::Rocket => say!(voice, "log-flew", name = name),
            Way::Shouldered => say!(voice, "log-shouldered", name = name),
            Way::Forward => say!(voice, "log-moved", name = name, count = count, steps = route.distance),
        }
    }
}
