//! What happened, in a sentence.

use ludo_rules::{Bonus, Cause, Colour, Direction, Event, Place, Play, Route, RuleSet, Target, Way};
use ludo_store::Seats;

use super::Words;
use crate::say;

/// A line of the log.
pub struct Line {
    /// Whom it is about.
    pub colour: Option<Colour>,
    /// One sentence, with no full stop.
    pub text: String,
}

impl Words {
    /// The line for `event`, unless it is not worth one.
    pub fn event(&self, rules: &RuleSet, seats: &Seats, event: Event) -> Option<Line> {
        let name = |colour| self.name(seats, colour);
        let card = |card| self.card(rules, card);
        /// A message about a player, whose name is its argument `$name`.
        macro_rules! about {
            ($colour:expr, $id:literal $(, $key:ident = $value:expr)*) => {
                (Some($colour), say!(self, $id, name = name($colour) $(, $key = $value)*))
            };
        }
        let (colour, text) = match event {
            Event::OpeningRolled { colour, face } => about!(colour, "log-opening", face = face.pips()),
            Event::OpeningTied { colours } => {
                (colours.iter().next(), say!(self, "log-tie", names = self.list(colours.iter().map(name))))
            }
            Event::Starts { colour } => about!(colour, "log-starts"),
            Event::Rolled { colour, face, direction: Direction::Forward } => {
                about!(colour, "log-rolled", face = face.pips())
            }
            Event::Rolled { colour, face, .. } => about!(colour, "log-rolled-back", face = face.pips()),
            Event::DieTurned { colour, face } => about!(colour, "log-die-turned", face = face.pips()),
            Event::ThrowCancelled { colour, .. } => about!(colour, "log-throw-cancelled"),
            Event::RollLost { colour, face, obstacle } => {
                about!(colour, "log-roll-lost", face = face.pips(), why = self.obstacle(rules, obstacle))
            }
            Event::ThirdSix { colour } => about!(colour, "log-third-six"),
            Event::Moved { route, count } => (Some(route.colour), self.moved(name(route.colour), route, count)),
            Event::Hit { colour, count, by, cause, .. } => match cause {
                Cause::Captured => about!(by, "log-captured", victim = name(colour), count = count),
                Cause::Arrested => about!(by, "log-arrested", victim = name(colour), count = count),
                Cause::Bombed => about!(colour, "log-bombed", count = count),
                Cause::Repelled => about!(colour, "log-repelled", other = name(by)),
                _ => about!(colour, "log-punished", count = count),
            },
            Event::ThrowEarned { colour, bonus: Bonus::Capture | Bonus::Goal | Bonus::Card } => {
                about!(colour, "log-another-throw")
            }
            Event::CardAnnounced { colour, play: Play { card: played, target } } => match target {
                Target::Theirs(victim, _) | Target::Player(victim) => {
                    about!(colour, "log-played-on", card = card(played), victim = name(victim))
                }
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
                about!(colour, "log-stole", victim = name(victim), card = card(stolen))
            }
            Event::Stole { colour, victim, card: None } => about!(colour, "log-stole-hidden", victim = name(victim)),
            Event::NothingToSteal { victim, .. } => about!(victim, "log-nothing-to-steal"),
            Event::HandLost { colour, .. } => about!(colour, "log-hand-lost"),
            Event::Reshuffled => (None, say!(self, "log-reshuffled")),
            Event::Finished { colour, place: 1 } => about!(colour, "log-won"),
            Event::Finished { colour, place } => about!(colour, "log-finished", place = self.place(place.into())),
            _ => return None,
        };
        Some(Line { colour, text })
    }

    fn moved(&self, name: String, route: Route, count: u8) -> String {
        match route.way {
            _ if route.to == Place::GOAL => say!(self, "log-reached-goal", name = name),
            _ if route.jumps() => say!(self, "log-jumped", name = name),
            _ if route.bounces() => say!(self, "log-bounced", name = name),
            Way::Entry if route.to.is_home() => say!(self, "log-left-prison", name = name),
            Way::Entry => say!(self, "log-entered", name = name, count = count),
            Way::Lap => say!(self, "log-lapped", name = name),
            Way::Backward => say!(self, "log-moved-back", name = name, steps = route.distance),
            Way::Diagonal => say!(self, "log-crossed", name = name),
            Way::Hop => say!(self, "log-hopped", name = name),
            Way::Rocket => say!(self, "log-flew", name = name),
            Way::Shouldered => say!(self, "log-shouldered", name = name),
            _ => say!(self, "log-moved", name = name, count = count, steps = route.distance),
        }
    }
}
