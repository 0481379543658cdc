//! The creatures of the ladder: their names, their styles, and what they say.

use ludo_ai::Creature;
use ludo_rules::{Cause, Colour, Event};
use ludo_table::Seats;

use super::Words;
use crate::say;

impl Words {
    /// Its own name.
    pub fn creature(&self, creature: Creature) -> String {
        say!(self, "creature-name", who = creature.name())
    }

    /// How it plays, in a line.
    pub fn style(&self, creature: Creature) -> String {
        say!(self, "creature-style", who = creature.name())
    }

    /// The name of its hat.
    pub fn hat(&self, creature: Creature) -> String {
        say!(self, "creature-hat", who = creature.name())
    }

    /// The name of its die.
    pub fn rival_die(&self, creature: Creature) -> String {
        say!(self, "creature-die", who = creature.name())
    }

    /// The name of its board.
    pub fn rival_board(&self, creature: Creature) -> String {
        say!(self, "creature-board", who = creature.name())
    }

    /// What a creature at the table says of `event`. All could see the event, so the line gives nothing away.
    pub fn quip(&self, seats: &Seats, event: Event) -> impl Iterator<Item = (Colour, String)> {
        Colour::ALL.into_iter().filter_map(move |seat| {
            let who = seats.0[seat].as_ref()?.creature()?.name();
            let line = match event {
                Event::Starts { colour } if colour == seat => say!(self, "creature-starts", who = who),
                Event::Finished { colour, .. } if colour == seat => say!(self, "creature-finishes", who = who),
                Event::Hit { colour, by, cause, .. } if colour != by && cause != Cause::Punished => match seat {
                    _ if seat == by => say!(self, "creature-hits", who = who),
                    _ if seat == colour => say!(self, "creature-is-hit", who = who),
                    _ => return None,
                },
                _ => return None,
            };
            Some((seat, line))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ludo_rules::Place;

    use super::*;
    use crate::Language;

    #[test]
    fn each_has_words_of_its_own_in_every_language() {
        for words in Language::ALL.map(Words::new) {
            let hit = |by, colour| Event::Hit { colour, place: Place::YARD, count: 1, by, cause: Cause::Captured };
            let events = [
                Event::Starts { colour: Colour::Red },
                hit(Colour::Red, Colour::Green),
                hit(Colour::Green, Colour::Red),
            ];
            let said = Creature::ALL.iter().flat_map(|&creature| {
                let seats: Seats = format!("{},human,-,-", creature.name()).parse().unwrap();
                let quips = events.into_iter().flat_map(|event| words.quip(&seats, event)).map(|(_, line)| line);
                let prizes = [words.hat(creature), words.rival_die(creature), words.rival_board(creature)];
                Vec::from_iter(quips.chain([words.name(&seats, Colour::Red), words.style(creature)]).chain(prizes))
            });
            assert_eq!(BTreeSet::from_iter(said).len(), 8 * Creature::ALL.len());
        }
    }
}
