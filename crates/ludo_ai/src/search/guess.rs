//! Guessing at the hands that a seat cannot see.

use ludo_rules::{Effect, Game, RuleSet, View};
use rand_xoshiro::rand_core::Rng;

use crate::dice::below;

/// A game that fits `view`. Cards that players keep are likelier in its hands than cards that they play at once.
pub(super) fn game(rules: &RuleSet, view: &View, rng: &mut impl Rng) -> Game {
    view.imagine(rules, |pool| {
        let tickets = || pool.iter().enumerate().flat_map(|pick| std::iter::repeat_n(pick, kept(rules.effect(pick.1))));
        tickets().nth(below(tickets().count(), rng.next_u64())).map_or(0, |(index, _)| index)
    })
}

/// How long a card stays in a hand, beside the others. The figures follow what `medium` is found to hold.
fn kept(effect: Effect) -> usize {
    use Effect::*;
    match effect {
        RollAgain | Thief => 1,
        Six { .. } | Rocket { .. } => 6,
        Speedboost { .. } | Bomb { .. } | Suction { .. } | Hop | Queen { .. } | Composed { .. } => 10,
        Crossover | Arrest { .. } | Shoulder | Nope | ExtremeNope | Triggered { .. } => 15,
    }
}

#[cfg(test)]
mod tests {
    use ludo_rules::Colour;
    use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

    use super::*;

    #[test]
    fn a_guess_fits_the_view_and_favours_cards_that_are_kept() {
        let rules = RuleSet::shipped("extreme").unwrap();
        let position = "red rear front left T3 hand:bomb / yellow rear front left T30 hand:thief,six,hop / turn red";
        let view = Game::parse(position, &rules).unwrap().view(&rules, Colour::Red);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let guesses: Vec<_> = (0..500).map(|_| game(&rules, &view, &mut rng)).collect();
        assert!(guesses.iter().all(|guess| guess.view(&rules, Colour::Red) == view));

        let held = |effect| {
            let cards = guesses.iter().flat_map(|guess| guess.hand(Colour::Yellow).iter());
            cards.filter(|&card| rules.effect(card) == effect).count()
        };
        assert!(held(Effect::Thief) > 0 && held(Effect::Nope) > 5 * held(Effect::Thief));
    }
}
