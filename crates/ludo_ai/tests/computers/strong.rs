//! Whole games of `hard` and `expert`.

use ludo_ai::{Level, Simulation};
use ludo_rules::{ColourSet, Decider, PerColour, RuleSet};

use crate::shipped;

fn table(rules: &RuleSet, first: Level, others: Level, seats: usize) -> Simulation<'_> {
    let level = |index| (index < seats).then_some(if index == 0 { first } else { others });
    Simulation::new(rules, PerColour::from_fn(|colour| level(colour.index()))).unwrap()
}

#[test]
fn hard_beats_medium() {
    for (name, games, least) in [("classic", 1_000, 0.26), ("extreme", 120, 0.33), ("parchis", 400, 0.25)] {
        let share = table(&shipped(name), Level::Hard, Level::Medium, 4).arena(1, games, || ()).players[0].share;
        assert!(share.low > least, "{name}: {share:?}");
    }
}

#[test]
fn tables_of_two_to_six_hard_players_finish_under_every_shipped_set() {
    for name in RuleSet::shipped_names() {
        for seats in (2..=6).filter(|seats| !shipped(name).options().teams || [4, 6].contains(seats)) {
            let rules = shipped(name).for_seats(ColourSet::first(seats)).unwrap();
            assert!(table(&rules, Level::Hard, Level::Hard, seats).play(1, &mut ()).is_some(), "{name}");
        }
    }
}

#[test]
fn four_hard_players_finish_extreme_ludo_in_good_time() {
    let rules = shipped("extreme");
    let throws = |level| (0..24).map(|seed| table(&rules, level, level, 4).throws(seed)).sum::<u32>();
    // So few games leave a fifth to chance. Players who pay nothing for time take fifteen times as long.
    assert!(throws(Level::Hard) < 2 * throws(Level::Medium));
}

/// Rule sets that no network has learned.
const MODS: [&str; 4] = [
    include_str!("../../../../mods/snakes-and-ladders.ron"),
    include_str!("../../../../mods/demolition-derby.ron"),
    "(base: \"extreme-short\", deal: 9, hand_limit: 9, trade_price: 4, ace_before_move: true, play_on: true)",
    "(base: \"quick\", cards: {\"mega\": (copies: 20, effect: Bomb(reach: 14)), \"thief\": (copies: 20)})",
];

#[test]
fn both_make_legal_choices_under_mods() {
    for (text, seats) in MODS.into_iter().zip([4, 3, 2, 4]) {
        let rules = RuleSet::parse(text).unwrap();
        let mut choices = 0;
        table(&rules, Level::Hard, Level::Medium, seats).watch(1, |game, _| {
            let (Decider::Player(seat), None) = (game.decider(), game.actions(&rules).only()) else { return };
            choices += 1;
            if choices % 4 == 0 && choices < 100 {
                let choice = Level::Expert.choose(&rules, &game.view(&rules, seat), 1);
                assert!(choice.is_some_and(|choice| game.actions(&rules).contains(&choice)), "{text}");
            }
        });
        assert!(choices > 20, "{text}");
    }
}
