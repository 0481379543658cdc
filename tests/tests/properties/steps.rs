//! Whatever a modder composes, it ends, and it can be written down.

use std::collections::HashSet;

use ludo_rules::{Action, Decider, Game, RuleSet, Verb};
use ludo_tests::random;

#[test]
fn a_turn_ends_though_its_player_plays_every_card() {
    let mut verbs = HashSet::new();
    for mut random in random::cases(300) {
        let rules = random::composed_rules(&mut random);
        let mut game = Game::from_position(&rules, &random::position(&rules, &mut random)).unwrap();
        verbs.extend(rules.all_steps().map(|step| step.verb));
        let (mut events, mut in_this_turn) = (Vec::new(), 0);
        for _ in 0..2000 {
            let play = game.actions(&rules).iter().copied().find(|action| matches!(action, Action::Play(_)));
            let play = play.filter(|_| game.decider() == Decider::Player(game.table().turn()));
            let Some(action) = play.or_else(|| random::action(&rules, &game, &mut random)) else { break };
            game.apply(&rules, action, &mut events).unwrap();
            let is_new_turn = events.drain(..).any(|event| matches!(event, ludo_rules::Event::TurnBegan { .. }));
            in_this_turn = if is_new_turn { 0 } else { in_this_turn + 1 };
            assert!(in_this_turn < 1000, "{}", rules.rules().in_full());
        }
    }
    assert_eq!(verbs.len(), Verb::ALL.len());
}

#[test]
fn composed_rules_survive_a_rule_file_and_a_save() {
    for mut random in random::cases(200) {
        let rules = random::composed_rules(&mut random);
        let again = RuleSet::parse(&rules.rules().in_full()).unwrap();
        assert_eq!((again.options(), &again.rules().cards), (rules.options(), &rules.rules().cards));
        assert_eq!(
            serde_json::from_value(serde_json::to_value(rules.rules()).unwrap()).ok().as_ref(),
            Some(rules.rules())
        );
    }
}
