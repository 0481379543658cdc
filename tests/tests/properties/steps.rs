//! Whatever a modder composes, it ends, does what it says, and can be written down.

use std::collections::HashSet;

use ludo_rules::{Action, Amount, Cause, Decider, Event, Game, Phase, Place, Play, Recipe, RuleSet, Step, Verb, Whom};
use ludo_tests::random;

#[test]
fn a_turn_ends_though_its_player_plays_every_card() {
    let mut verbs = HashSet::new();
    for mut random in random::cases(300) {
        let rules = random::composed_rules(&mut random);
        let mut game = Game::from_position(&rules, &random::position(&rules, &mut random)).unwrap();
        verbs.extend(rules.all_steps().map(|step| step.verb));
        let mut events = Vec::new();
        let mut in_this_turn = 0;
        for _ in 0..2000 {
            let play = game.actions(&rules).iter().copied().find(|action| matches!(action, Action::Play(_)));
            let play = play.filter(|_| game.decider() == Decider::Player(game.table().turn()));
            let Some(action) = play.or_else(|| random::action(&rules, &game, &mut random)) else { break };
            game.apply(&rules, action, &mut events).unwrap();
            let is_new_turn = events.drain(..).any(|event| matches!(event, Event::TurnBegan { .. }));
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

/// The game once `action` has been taken and nobody has answered, and what happened.
fn unanswered(rules: &RuleSet, mut game: Game, action: Action) -> (Game, Vec<Event>) {
    let mut events = Vec::new();
    game.apply(rules, action, &mut events).unwrap();
    game.let_stand(rules, &mut events);
    (game, events)
}

/// Hands `check` each play of a composed card that is offered in random games.
fn for_each_composed_play(mut check: impl FnMut(&RuleSet, &Game, Play)) {
    for mut random in random::cases(2000) {
        let mut rules = random::composed_rules(&mut random).rules().clone();
        // Later steps would hide what the first has done.
        for card in rules.cards.iter_mut().filter(|card| card.recipe.is_some()) {
            // What a die would do is not known beforehand.
            let amount = card.steps()[0].amount.map(|it| if it == Amount::Die { Amount::Fixed(2) } else { it });
            let mut steps = vec![Step { on: None, amount, ..card.steps()[0] }];
            steps.extend(random::needs_sequel(steps[0].verb).then(|| Step::new(Verb::BringOut)));
            card.recipe = Some(Recipe::new(steps, card.effect.known()));
        }
        rules.options.events.clear();
        let rules = RuleSet::new(rules).unwrap();
        let mut game = Game::from_position(&rules, &random::position(&rules, &mut random)).unwrap();
        for _ in 0..1000 {
            for action in &game.actions(&rules) {
                if let Action::Play(play) = action
                    && rules.card(play.card).recipe.is_some()
                {
                    check(&rules, &game, play);
                }
            }
            let Some(action) = random::action(&rules, &game, &mut random) else { break };
            game.apply(&rules, action, &mut ()).unwrap();
        }
    }
}

#[test]
fn every_card_that_is_offered_does_something() {
    let mut verbs = HashSet::new();
    for_each_composed_play(|rules, game, play| {
        let (after, events) = unanswered(rules, *game, Action::Play(play));
        let mut unchanged = game.position();
        unchanged.hands[game.table().turn()].remove(play.card);
        unchanged.discard.add(play.card);
        let holds_cards = unchanged.hands.0.iter().any(|hand| !hand.is_empty());
        let has_acted = events.iter().any(|event| match event {
            Event::Hit { .. } | Event::Moved { .. } | Event::ThrowEarned { .. } | Event::DieTurned { .. } => true,
            // Hands that are alike may change places.
            Event::HandsPassed { .. } => holds_cards,
            _ => false,
        });
        let is_asking =
            matches!(after.table().phase(), Phase::Draw | Phase::Discard | Phase::Theft { .. } | Phase::Proposal);
        let steps = rules.card(play.card).steps();
        assert!(has_acted || is_asking || after.position() != unchanged, "{steps:?} in {}", unchanged.notation(rules));
        verbs.insert(steps[0].verb);
    });
    assert_eq!(verbs.len(), Verb::ALL.len());
}

#[test]
fn a_step_for_leaders_moves_only_those_that_led_when_it_began() {
    let mut captures = 0;
    for_each_composed_play(|rules, game, play| {
        if !matches!(rules.card(play.card).steps()[0].whom, Some(Whom::Leaders | Whom::TheirLeaders)) {
            return;
        }
        let board = rules.board();
        let leader = |colour| {
            let squares = game.table().pieces(colour).places().filter_map(Place::square);
            squares.min_by_key(|&square| board.steps(square, board.gate(colour))).map(Place::from)
        };
        let (mut after, mut events) = unanswered(rules, *game, Action::Play(play));
        while after.table().phase() == Phase::Bed {
            after.apply(rules, after.actions(rules)[0], &mut events).unwrap();
        }
        for event in events {
            match event {
                Event::Moved { route, .. } => {
                    assert_eq!(Some(route.from), leader(route.colour), "{}", game.position().notation(rules));
                }
                Event::Hit { colour, place, cause: Cause::Captured, .. } if Some(place) == leader(colour) => {
                    captures += 1
                }
                _ => {}
            }
        }
    });
    assert!(captures > 20, "only {captures} leaders were captured");
}
