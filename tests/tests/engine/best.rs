//! `best` and `seed`.

use ludo_ai::Level;
use ludo_tests::{Engine, random};
use rand::seq::IndexedRandom;

use crate::{assert_error, engine_at_a_choice};

#[test]
fn best_does_not_move_and_answers_alike_when_asked_again() {
    let mut engine = engine_at_a_choice();
    let prompt = engine.ask("actions");
    for level in Level::ALL {
        let answer = engine.ask(format!("best {level}"));
        assert!(["ok move T3 T8", "ok move T17 T22"].contains(&answer.as_str()), "{answer}");
        assert_eq!(engine.ask(format!("best {level}")), answer);
        assert_eq!(engine.ask("actions"), prompt);
    }
    engine.ask("do move T3 T8");
    assert_error(&engine.ask("best random"), "no player is to decide");
}

/// What `best random` says under each of 200 seeds.
fn answers_by_seed(engine: &mut Engine) -> Vec<String> {
    let answer = |seed| {
        assert_eq!(engine.ask(format!("seed {seed}")), "ok");
        engine.ask("best random")
    };
    (0..200).map(answer).collect()
}

#[test]
fn random_is_even_over_seeds_and_alike_in_every_process() {
    let answers = answers_by_seed(&mut engine_at_a_choice());
    let captures = answers.iter().filter(|&answer| answer == "ok move T3 T8").count();
    assert!((70..=130).contains(&captures), "{captures} of 200");
    assert_eq!(answers_by_seed(&mut engine_at_a_choice()), answers);
}

#[test]
fn random_is_even_over_positions_with_one_seed() {
    let mut engine = Engine::start();
    let mut rear_moves = 0;
    for (rear, front) in (0..10).flat_map(|rear| (20..40).map(move |front| (rear, front))) {
        engine.ask(format!("position red yard yard T{rear} T{front} / blue yard yard yard yard / turn red"));
        engine.ask("do die 1");
        rear_moves += u32::from(engine.ask("best random").starts_with(&format!("ok move T{rear} ")));
    }
    assert!((70..=130).contains(&rear_moves), "{rear_moves} of 200");
}

#[test]
fn a_hidden_card_has_no_say() {
    let [one, other] = ["bomb", "extreme_nope"].map(|card| {
        let mut engine = Engine::start();
        engine.ask("rules extreme");
        engine.ask(format!(
            "position red rear T3 T9 T20 hand:hop,rocket / blue rear front left T5 hand:{card} / turn red"
        ));
        answers_by_seed(&mut engine)
    });
    assert!(one.iter().all(|answer| answer.starts_with("ok ") && answer != "ok roll back"));
    assert_eq!(one, other);
}

#[test]
fn whole_games_are_played_by_best_alone() {
    let mut engine = Engine::start();
    for (rules, places) in [("classic", 3), ("danish", 3), ("extreme-short", 1)] {
        for mut random in random::cases(1) {
            engine.ask(format!("rules {rules}"));
            let mut prompt = engine.ask("new red,green,blue");
            for _ in 0..50_000 {
                let (decider, choices) = prompt.split_once(": ").expect(&prompt);
                let choices: Vec<_> = choices.split("; ").collect();
                let action = match decider {
                    "ok over" => break,
                    "ok chance" => choices.choose(&mut random).unwrap().to_string(),
                    _ => engine.ask("best medium").replacen("ok ", "", 1),
                };
                assert!(choices.len() > 1 && choices.contains(&action.as_str()), "{action} at {prompt}");
                prompt = engine.ask(format!("do {action}"));
            }
            assert_eq!(prompt.strip_prefix("ok over: ").map(|ranking| ranking.split(' ').count()), Some(places));
        }
    }
}
