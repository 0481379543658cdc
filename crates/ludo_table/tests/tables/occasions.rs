//! The cup, the rivals' tables, and the best moment of a game.

use std::sync::Arc;

use ludo_ai::{Creature, Length};
use ludo_rules::{
    Colour::{self, Blue, Green, Red, Yellow},
    ColourSet, Ranking,
};
use ludo_table::{Activity, Cup, CupGame, Occasion, Order, Record, Screen, Seats, UndoMode, is_memorable};

use crate::rig::Rig;

fn places(order: [Colour; 4]) -> Ranking {
    order.into_iter().collect()
}

/// A game of computers at its end.
fn played(occasion: Occasion, seats: Seats, seed: u64) -> Rig {
    let record = Record::new(Arc::new(occasion.rules(seats.colours())), seats, seed, None, UndoMode::Off).unwrap();
    let mut rig = Rig::of(record.with_occasion(Some(occasion)));
    while rig.table().is_live || !rig.table().showing.is_idle {
        let elapsed = rig.next_wake().unwrap_or_default();
        rig.step(elapsed);
    }
    rig
}

#[test]
fn the_final_counts_double_and_wins_break_a_tie() {
    let cup = Cup::new(0, false);
    let cup = cup.after(places([Red, Green, Yellow, Blue])).unwrap().after(places([Red, Green, Blue, Yellow])).unwrap();
    let last = places([Green, Red, Yellow, Blue]);
    let totals: Vec<_> = cup.standings(last).iter().map(|standing| (standing.colour, standing.total())).collect();
    assert_eq!(totals, [(Red, 16), (Green, 16), (Yellow, 7), (Blue, 5)]);
    assert_eq!((cup.champion(last), cup.after(last)), (Some(Red), None));
    assert_eq!(Cup::new(0, false).champion(last), None);
}

#[test]
fn no_cup_has_a_rule_set_twice() {
    for id in 0..20 {
        let games = Cup::new(id, true).games().to_vec();
        assert!((1..games.len()).all(|index| !games[..index].contains(&games[index])), "{games:?}");
    }
}

#[test]
fn a_cup_takes_about_as_long_as_it_says() {
    for players in 2..=6 {
        let minutes = CupGame::ALL.map(|game| {
            Length::measure(&game.rules(ColourSet::first(players)), players, 40, 1).unwrap().minutes as usize
        });
        let said = Cup::new(0, false).minutes(players) / 3;
        assert!(minutes.iter().all(|minutes| minutes.abs_diff(said) <= said / 2), "{players}: {minutes:?}");
    }
}

#[test]
fn a_whole_cup_is_played_and_each_of_its_saves_knows_the_games_before() {
    let mut next = Some(Cup::new(7, true));
    let mut points = 0;
    while let Some(cup) = next {
        let rig = played(Occasion::Cup(cup.clone()), "easy,easy,-,medium".parse().unwrap(), 3).reopened();
        let places = rig.table().table.standings();
        assert_eq!((rig.table().cup(), rig.record().goes_on()), (Some(&cup), cup.number() < 5));
        points = cup.standings(places).iter().map(|standing| standing.total()).sum();
        next = cup.after(places);
    }
    assert_eq!(points, (5 + 3 + 2) * 6);
}

#[test]
fn every_rival_has_rules_of_its_own() {
    let names =
        Creature::ALL.iter().map(|&rival| Occasion::Rival(rival).rules(ColourSet::first(2)).rules().name.clone());
    assert_eq!(names.collect::<std::collections::BTreeSet<_>>().len(), Creature::ALL.len());
}

#[test]
fn the_best_moment_is_one_that_players_would_name_and_plays_by_itself_on_every_screen() {
    for seed in 0..6 {
        let occasion = Occasion::Rival([Creature::Cat, Creature::Fox][seed as usize % 2]);
        let mut rig = played(occasion, "cat,easy,easy,easy".parse().unwrap(), seed);
        let game = rig.briefing();
        let mut review = game.review_of_luck();
        assert!(game.judge(&mut review, 0..game.length()));
        let moment = game.best_moment(&review).unwrap();
        assert!(game.events(moment.clone()).into_iter().any(is_memorable), "seed {seed}");

        let before = rig.record().clone();
        rig.order(Order::ShowMoment(moment)).unwrap();
        rig.until(|rig| rig.seen(Screen::Onlooker).activity == Activity::BestMoment);
        rig.until(|rig| rig.table().latest(Some).is_some_and(is_memorable) && !rig.table().showing.is_idle);
        assert!(rig.until(|rig| rig.table().result.is_some()) < 15.0);
        assert_eq!(rig.record(), &before);
    }
}
