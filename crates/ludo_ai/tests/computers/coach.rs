//! Hints, chances and reviews. The example `calibration` tests the chances and the luck over many games.

use ludo_ai::{Level, Reason, Review, Simulation, chances, hint};
use ludo_rules::{Action, Colour, ColourSet, Decider, Game, RuleSet};

use crate::shipped;

pub fn game_after(rules: &RuleSet, position: &str, actions: &[&str]) -> Game {
    let mut game = Game::parse(position, rules).unwrap();
    for action in actions {
        game.apply(rules, Action::parse(action, rules).unwrap(), &mut ()).unwrap();
    }
    game
}

#[test]
fn a_hint_names_the_best_move_its_gain_and_a_true_reason() {
    let rules = shipped("classic");
    for (pieces, best, reason) in [
        ("T3 T17 / green yard yard yard T8", "move T3 T8", Reason::Captures { colour: Colour::Green }),
        ("T3 T40 / green yard yard T36 T38", "move T40 T45", Reason::Escapes { from: Colour::Green, faces: 2 }),
    ] {
        let game = game_after(&rules, &format!("red yard yard {pieces} / turn red"), &["roll", "die 5"]);
        let found = hint(&rules, &game.view(&rules, Colour::Red)).unwrap();
        assert_eq!((found.action.notation(&rules).as_str(), found.reason), (best, reason));
        assert!((0.005..0.5).contains(&found.gain), "{found:?}");
        assert_eq!(hint(&rules, &game.view(&rules, Colour::Green)), None);
    }
}

#[test]
fn chances_add_up_to_one_and_an_onlookers_ignore_the_hands() {
    let derby = RuleSet::parse(include_str!("../../../../mods/demolition-derby.ron")).unwrap();
    for rules in [shipped("extreme"), derby] {
        let with = |card| {
            let position = format!("red rear left T20 T20 hand:{card} / blue rear front left T45 hand:hop / turn red");
            game_after(&rules, &position, &[])
        };
        let [one, other] = [with("rocket"), with("shoulder")];
        let public = chances(&rules, &one.public_view(&rules));
        assert_eq!(public, chances(&rules, &other.public_view(&rules)));
        assert!((public[Colour::Red] + public[Colour::Blue] - 1.0).abs() < 1e-5, "{public:?}");
        let own = |game: Game| chances(&rules, &game.view(&rules, Colour::Red))[Colour::Red];
        assert_ne!(own(one), own(other));
    }
}

#[test]
fn following_every_hint_gives_nothing_away_and_random_play_does() {
    let rules = shipped("classic");
    let seats: ColourSet = [Colour::Red, Colour::Yellow].into_iter().collect();
    let mut game = Game::new(&rules, seats).unwrap();
    let mut dice = ludo_ai::Dice::new(6);
    let mut review = Review::new(&rules, game);
    let mut actions = Vec::new();
    while game.result().is_none() {
        let action = match game.decider() {
            Decider::Player(Colour::Red) => hint(&rules, &game.view(&rules, Colour::Red)).map(|hint| hint.action),
            Decider::Player(seat) => Level::Random.choose(&rules, &game.view(&rules, seat), actions.len() as u64),
            _ => dice.decide(&rules, &game),
        };
        let action = action.unwrap();
        game.apply(&rules, action, &mut ()).unwrap();
        review.push(action).unwrap();
        actions.push(action);
    }
    assert_eq!((review.skill(Colour::Red), review.mistakes(Colour::Red)), (0.0, &[][..]));
    assert!(review.choices(Colour::Red) > 0 && review.best_choices(Colour::Red) == review.choices(Colour::Red));
    assert!(review.best_choices(Colour::Yellow) + 3 <= review.choices(Colour::Yellow));
    let mistakes = review.mistakes(Colour::Yellow);
    assert!(mistakes.len() == 3 && mistakes.is_sorted_by(|worse, less| worse.loss >= less.loss), "{mistakes:?}");
    assert!(
        mistakes.iter().all(|mistake| actions[mistake.index] == mistake.played && mistake.played != mistake.better)
    );
    assert!(review.skill(Colour::Yellow) >= mistakes.iter().map(|mistake| mistake.loss).sum::<f32>() - 1e-6);
    assert_eq!(review.points().last().unwrap().chances[game.result().unwrap().winner().unwrap()], 1.0);
    assert!(review.turning_points().iter().all(|point| point.swing.abs() >= 0.05));

    let mut quick = Review::of_luck(&rules, Game::new(&rules, seats).unwrap());
    actions.iter().for_each(|&action| quick.push(action).unwrap());
    assert_eq!((quick.points(), quick.luck(Colour::Red)), (review.points(), review.luck(Colour::Red)));
    assert_eq!(quick.mistakes(Colour::Yellow), []);
}

#[test]
fn a_miss_turns_the_game_and_the_winning_move_does_not() {
    let rules = shipped("classic");
    let turns_after = |die| {
        let mut game = game_after(&rules, "red L5 goal goal goal / yellow L5 goal goal goal / turn red", &["roll"]);
        let mut review = Review::of_luck(&rules, game);
        let mut action = Action::parse(die, &rules).unwrap();
        loop {
            game.apply(&rules, action, &mut ()).unwrap();
            review.push(action).unwrap();
            if review.points().len() == 2 {
                return (game.result().is_some(), review.turning_points().len());
            }
            action = game.actions(&rules)[0];
        }
    };
    assert_eq!(turns_after("die 1"), (true, 0));
    assert_eq!(turns_after("die 4"), (false, 1));
}

#[test]
fn the_luck_of_all_that_could_have_come_adds_up_to_zero() {
    let rules = shipped("extreme-short");
    let mut greatest = 0.0_f32;
    Simulation::full_table(&rules, Level::Medium).watch(1, |game, _| {
        let Decider::Chance(_) = game.decider() else { return };
        let luck = |action| {
            let mut review = Review::new(&rules, *game);
            review.push(action).unwrap();
            let luck: f32 = Colour::ALL.into_iter().map(|seat| review.luck(seat)).sum();
            greatest = greatest.max(luck);
            if let Action::Card(card) = action { luck * f32::from(game.chance_cards(&rules).count(card)) } else { luck }
        };
        let sum: f32 = game.actions(&rules).into_iter().map(luck).sum();
        assert!(sum.abs() < 1e-4, "{sum} at {}", game.position().notation(&rules));
    });
    assert!(greatest > 0.05);
}
