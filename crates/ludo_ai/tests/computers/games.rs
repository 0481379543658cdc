//! Whole seeded games.

use std::collections::BTreeSet;

use ludo_ai::{Dice, Level, Simulation};
use ludo_rules::{Action, Colour, ColourSet, Decider, Direction, Event, Game, PerColour, Play, RuleSet};

use crate::{on_threads, shipped};

fn one_against_three(rules: &RuleSet, one: Level, three: Level) -> Simulation<'_> {
    Simulation::new(rules, PerColour::from_iter([one, three, three, three].map(Some))).unwrap()
}

fn events_of_games(rules: &RuleSet, level: Level, games: u64) -> Vec<Event> {
    let mut events = Vec::new();
    for seed in 0..games {
        one_against_three(rules, level, level).play(seed, &mut events);
    }
    events
}

#[test]
fn games_finish_under_every_shipped_set_with_two_to_six_seats() {
    for name in RuleSet::shipped_names() {
        assert_games_finish(&shipped(name), name);
    }
}

#[test]
fn games_finish_under_mods_at_the_limits() {
    for changes in [
        "ace_before_move: true, cancelled_card_loses_throw: true, own_start_safe: false, bounce: false",
        "towers: Block, towers_move: false, play_on: true",
        "home: Yard, sharing: false, towers_move: false, new_lap: false, cards: {\"crossover\": (copies: 0)}",
        "entry_faces: [1, 2, 3, 4, 5, 6], third_six: Counts, bonus_for_capture: true, towers: Repel",
        "deal: 9, hand_limit: 9, trade_price: 4, cards: {\"queen\": (copies: 0)}",
        "cards: {\"speedboost\": (effect: Speedboost(factor: 5)), \"six\": (effect: Six(face: 1))}",
        "cards: {\"mega_bomb\": (copies: 2, effect: Bomb(reach: 14)), \"rocket\": (effect: Rocket(distance: 51))}",
        "cards: {\"suction\": (copies: 20, effect: Suction(turns: 9)), \"extreme_nope\": (copies: 0)}",
    ] {
        let rules = RuleSet::parse(&format!("(base: \"extreme-short\", {changes})")).unwrap();
        assert_games_finish(&rules, changes);
    }
}

fn assert_games_finish(rules: &RuleSet, label: &str) {
    for level in [Level::Easy, Level::Medium] {
        for (seed, seats) in (0..).zip([2, 3, 4, 2, 3, 4, 5, 6]) {
            let seats = ColourSet::first(if rules.options().teams { 4 + seats / 5 * 2 } else { seats });
            let rules = match rules.for_seats(seats) {
                Err(problems) if problems.to_string().contains("but the deck has") => continue,
                grown => grown.unwrap(),
            };
            let ranking = Simulation::of_equals(&rules, seats, level).unwrap().play(seed, &mut ());
            assert!(ranking.is_some(), "{label} with {seats:?} and seed {seed}");
        }
    }
}

#[test]
fn each_level_clearly_beats_the_one_below() {
    for (rules, games) in [(shipped("classic"), 400), (shipped("extreme"), 400)] {
        for (strong, weak) in [(Level::Easy, Level::Random), (Level::Medium, Level::Easy)] {
            let share = one_against_three(&rules, strong, weak).arena(1, games, || ()).players[0].share;
            assert!(share.low > 0.27, "{strong} against {weak} in {}: {share:?}", rules.rules().name);
        }
    }
}

#[test]
fn easy_and_medium_play_every_card_and_trade_and_roll_backward() {
    let rules = shipped("extreme");
    for level in [Level::Easy, Level::Medium] {
        let mut unplayed: BTreeSet<_> = rules.face_down(&rules.deck()).kinds().collect();
        let events = events_of_games(&rules, level, 40);
        for event in &events {
            if let Event::CardAnnounced { play: Play { card, .. }, .. } | Event::Answered { card, .. } = event {
                unplayed.remove(card);
            }
        }
        assert_eq!(unplayed.into_iter().map(|card| &rules.card(card).id).collect::<Vec<_>>(), [""; 0], "{level}");
        assert!(events.iter().any(|event| matches!(event, Event::Traded { .. })), "{level}");
        assert!(events.iter().any(is_backward), "{level}");
    }
}

fn is_backward(event: &Event) -> bool {
    matches!(event, Event::Rolled { direction: Direction::Backward, .. })
}

#[test]
fn random_never_rolls_backward_and_is_otherwise_uniform() {
    let rules = shipped("extreme");
    let position = "red rear front left T5 hand:roll_again,speedboost / green rear front left right / turn red";
    let view = Game::parse(position, &rules).unwrap().view(&rules, Colour::Red);
    let choices: Vec<_> = (0..4000).filter_map(|seed| Level::Random.choose(&rules, &view, seed)).collect();
    for action in &view.actions(&rules) {
        let expected = if action == Action::Roll(Direction::Backward) { 0..1 } else { 900..1100 };
        let count = choices.iter().filter(|&&choice| choice == action).count();
        assert!(expected.contains(&count), "{action:?} came {count} times");
    }
}

#[test]
fn every_choice_is_legal_and_hidden_cards_do_not_change_it() {
    let rules = shipped("extreme-short");
    let mut game = Game::new(&rules, rules.board().colours()).unwrap();
    let mut dice = Dice::new(3);
    let mut differing = 0;
    while game.result().is_none() {
        let action = dice.decide(&rules, &game).unwrap_or_else(|| {
            let Decider::Player(seat) = game.decider() else { unreachable!("chance has had its turn") };
            let view = game.view(&rules, seat);
            let twin = view.imagine(&rules, |cards| cards.len() / 2);
            differing += usize::from(twin != game);
            for level in Level::ALL {
                let choice = level.choose(&rules, &view, 9);
                assert!(choice.is_some_and(|choice| game.actions(&rules).contains(&choice)), "{level}");
                assert_eq!(level.choose(&rules, &twin.view(&rules, seat), 9), choice, "{level}");
                assert_eq!(
                    level.choose(&rules, &game.view(&rules, rules.board().colour_after(seat, 1)), 9),
                    None,
                    "{level}"
                );
            }
            Level::Medium.choose(&rules, &view, 9).unwrap()
        });
        game.apply(&rules, action, &mut ()).unwrap();
    }
    assert!(differing > 100, "only {differing} twins held other cards");
}

#[test]
fn an_arena_gives_the_same_result_on_any_number_of_threads() {
    let rules = shipped("classic");
    let arena = |threads, seed| {
        on_threads(threads, || one_against_three(&rules, Level::Medium, Level::Easy).arena(seed, 60, || ()))
    };
    assert_eq!(arena(1, 4), arena(3, 4));
    assert_ne!(arena(1, 4), arena(1, 5));
}

#[test]
fn equal_players_who_rotate_on_the_same_dice_win_equally_often() {
    let rules = shipped("classic");
    let medium = Some(Level::Medium);
    let standings =
        Simulation::new(&rules, PerColour::from_iter([medium, None, medium, medium])).unwrap().arena(1, 30, || ());
    assert_eq!(standings.players.iter().map(|player| player.wins).collect::<Vec<_>>(), [10; 3]);
}

#[test]
fn one_computer_is_no_game() {
    assert!(Simulation::new(&shipped("classic"), PerColour::from_iter([Some(Level::Easy)])).is_err());
}

#[test]
fn without_luck_a_share_has_the_same_mean_and_a_far_narrower_interval() {
    let rules = shipped("classic");
    let table = one_against_three(&rules, Level::Medium, Level::Easy);
    let long = table.arena(0, 4000, || ()).players[0].share;
    let short = table.measuring_luck().arena(1, 200, || ()).players[0];
    let calm = short.share_without_luck.unwrap();
    assert!(calm.low < long.high && long.low < calm.high, "{calm:?} {long:?}");
    assert!(calm.high - calm.low < 0.6 * (short.share.high - short.share.low), "{short:?}");
}
