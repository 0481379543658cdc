//! The dice are fair, and never change.

use ludo_ai::{Dice, computer_seed};
use ludo_rules::{Action, Board, Cards, Chance, Colour};

use crate::shipped;

fn outcomes(mut dice: Dice, chance: Chance, cards: Cards) -> impl Iterator<Item = Action> {
    std::iter::from_fn(move || dice.peek(chance, &cards).inspect(|_| dice.advance(chance)))
}

/// Each throw's face, from 0 to 5.
fn throws(dice: Dice, colour: Colour) -> impl Iterator<Item = usize> {
    outcomes(dice, Chance::Die(colour), Cards::default()).map(|action| match action {
        Action::Die(face) => usize::from(face.pips() - 1),
        other => panic!("{other:?} is no face"),
    })
}

/// Pearson's statistic for 72,000 samples, where each outcome should come as often as its weight says.
fn chi_squared(samples: impl Iterator<Item = usize>, weights: &[f64]) -> f64 {
    const SAMPLES: usize = 72_000;
    let mut counts = vec![0.0; weights.len()];
    samples.take(SAMPLES).for_each(|sample| counts[sample] += 1.0);
    let expected = weights.iter().map(|weight| SAMPLES as f64 * weight / weights.iter().sum::<f64>());
    counts.iter().zip(expected).map(|(count, expected)| (count - expected).powi(2) / expected).sum()
}

/// All 36 pairs of faces are as likely. Fair dice pass this limit 999 times in 1,000.
#[track_caller]
fn assert_fair(first: impl Iterator<Item = usize>, second: impl Iterator<Item = usize>) {
    let statistic = chi_squared(first.zip(second).map(|(first, second)| 6 * first + second), &[1.0; 36]);
    assert!(statistic < 66.6, "chi squared is {statistic}");
}

#[test]
fn no_throw_tells_anything_of_the_next_of_a_neighbours_or_of_another_games() {
    let dice = Dice::new(1);
    for colour in Colour::ALL {
        assert_fair(throws(dice, colour).step_by(2), throws(dice, colour).skip(1).step_by(2));
        assert_fair(throws(dice, colour), throws(dice, Board::CLASSIC.with_arms(6).colour_after(colour, 1)));
    }
    let first_throws = |first| (first..).step_by(2).flat_map(|seed| throws(Dice::new(seed), Colour::Red).take(1));
    assert_fair(first_throws(0_u64), first_throws(1));
}

#[test]
fn a_card_comes_as_often_as_it_has_copies() {
    let deck = shipped("extreme").deck();
    let copies: Vec<_> = deck.kinds().map(|card| deck.count(card).into()).collect();
    for chance in [Chance::Draw, Chance::Theft] {
        let drawn = outcomes(Dice::new(1), chance, deck).map(|action| match action {
            Action::Card(card) => card.index(),
            other => panic!("{other:?} is no card"),
        });
        let statistic = chi_squared(drawn, &copies);
        assert!(statistic < 34.5, "chi squared is {statistic}");
    }
}

#[test]
fn what_others_roll_or_draw_does_not_change_a_seats_dice() {
    let mut later = Dice::new(5);
    [Chance::Die(Colour::Green), Chance::Draw, Chance::Theft].into_iter().for_each(|chance| later.advance(chance));
    assert!(throws(later, Colour::Red).take(50).eq(throws(Dice::new(5), Colour::Red).take(50)));
}

/// Saved games go on from their seed, so this sample must never change.
#[test]
fn the_sequence_is_frozen() {
    let rules = shipped("extreme");
    let dice = Dice::new(2024);
    let faces = |colour| throws(dice, colour).take(20).map(|face| (face + 1).to_string()).collect::<String>();
    let cards = |chance| outcomes(dice, chance, rules.deck()).take(3).map(|card| card.notation(&rules));
    assert_eq!(
        Colour::ALL.map(faces),
        [
            "43665424343216342523",
            "51615565142242163364",
            "63531625136242253536",
            "66634352144232455163",
            "34232654621615156436",
            "53535624134515461245"
        ]
    );
    assert_eq!(cards(Chance::Draw).collect::<Vec<_>>(), ["card nope", "card shoulder", "card nope"]);
    assert_eq!(cards(Chance::Theft).collect::<Vec<_>>(), ["card nope", "card six", "card extreme_nope"]);
    assert_eq!(computer_seed(2024, 3), 15_854_055_272_419_250_180);
}
