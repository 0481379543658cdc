use ludo_rules::{Decider, Event, View};
use ludo_tests::random;
use rand::RngExt;

use super::*;

/// The game at which an engine stands after `commands`.
fn obey(rules: &RuleSet, commands: &[String]) -> Game {
    let mut game = Game::parse(commands[0].strip_prefix("position ").unwrap(), rules).unwrap();
    game.take_forced(rules, &mut ());
    for command in &commands[1..] {
        game.apply(rules, Action::parse(command.strip_prefix("do ").unwrap(), rules).unwrap(), &mut ()).unwrap();
        game.take_forced(rules, &mut ());
    }
    game
}

/// All that `seat` is shown while `actions` are taken in `game`, if they can be.
fn shown(rules: &RuleSet, mut game: Game, actions: &[Action], seat: Colour) -> Option<(Vec<View>, Vec<Event>)> {
    let mut views = Vec::new();
    let mut events = Vec::new();
    for &action in actions {
        game.apply(rules, action, &mut events).ok()?;
        views.push(game.view(rules, seat));
    }
    Some((views, events.into_iter().map(|event| event.seen_by(rules, Some(seat))).collect()))
}

#[test]
fn a_retold_turn_shows_the_seat_what_it_sees_and_nothing_of_the_hidden_cards() {
    let mut twins = 0;
    for mut random in random::cases(150) {
        let rules = &random::composed_rules(&mut random);
        let mut start = Game::from_position(rules, &random::position(rules, &mut random)).unwrap();
        let mut game = start;
        let mut actions = Vec::new();
        for _ in 0..600 {
            let Some(action) = random::action(rules, &game, &mut random) else { break };
            if let Decider::Player(seat) = game.decider()
                && game.actions(rules).len() > 1
            {
                let told = |start| retell(rules, &SeenTurn::new(rules, start, &actions, seat)).unwrap();
                let commands = told(start);
                assert_eq!(obey(rules, &commands).view(rules, seat), game.view(rules, seat), "{commands:?}");

                let twin = start.view(rules, seat).imagine(rules, |cards| random.random_range(0..cards.len()));
                if twin != start && shown(rules, twin, &actions, seat) == shown(rules, start, &actions, seat) {
                    assert_eq!(told(twin), commands);
                    twins += 1;
                }
            }
            let mut events = Vec::new();
            game.apply(rules, action, &mut events).unwrap();
            actions.push(action);
            if events.iter().any(|event| matches!(event, Event::TurnBegan { .. })) {
                start = game;
                actions.clear();
            }
        }
    }
    assert!(twins > 1000, "only {twins} twins held other cards");
}
