//! Computers finish their games, also under rules with which it would pay to wait for ever.

use ludo_ai::{Computer, Creature, HURRY_AFTER_TURNS, Level, Simulation, TURN_CAP};
use ludo_rules::{Colour, Event, Game, Options, PerColour, RuleSet, Towers};
use ludo_tests::random;
use rand::RngExt;

/// The turns of a game among `players` copies of `computer`, if it ends.
fn turns(rules: &RuleSet, computer: Computer, players: usize, seed: u64) -> Option<usize> {
    let seats = PerColour::from_fn(|colour| (colour.index() < players).then_some(computer));
    let mut events = Vec::new();
    Simulation::of_computers(rules, seats).unwrap().play(seed, &mut events)?;
    Some(events.iter().filter(|event| matches!(event, Event::TurnBegan { .. })).count())
}

fn computers() -> impl Iterator<Item = Computer<'static>> {
    Level::ALL.iter().copied().map(Computer::from).chain(Creature::ALL.iter().copied().map(Computer::from))
}

/// Each of `computers` finishes a game under random rules, most of which have ways to wait.
fn assert_finish_under_house_rules(computers: &[Computer], cases: u64) {
    let ways_to_wait: [fn(&mut Options); 3] = [
        |options| options.backward_rolls = true,
        |options| options.new_lap = true,
        |options| {
            options.sharing = true;
            options.towers = Towers::Block;
        },
    ];
    let mut played = 0;
    for mut random in random::cases(cases) {
        let mut rules = random::house_rules(&mut random);
        for allow in ways_to_wait {
            if random.random() {
                let mut changed = rules.rules().clone();
                allow(&mut changed.options);
                rules = RuleSet::new(changed).unwrap_or(rules);
            }
        }
        let players = random.random_range(rules.fewest_players()..=rules.board().arms().into());
        let seed = random.random();
        // Some squares make a game so long for anybody that it may reach the cap by bad luck.
        if turns(&rules, Level::Random.into(), players, seed).is_none_or(|turns| turns > TURN_CAP as usize / 5) {
            continue;
        }
        played += 1;
        for &computer in computers {
            assert!(
                turns(&rules, computer, players, seed).is_some(),
                "{players} {computer}: {}",
                rules.rules().in_full()
            );
        }
    }
    assert!(played >= cases / 2, "only {played} rule sets were played");
}

#[test]
fn computers_with_habits_finish_under_random_house_rules() {
    let with_habits: Vec<_> =
        computers().filter(|computer| [Level::Easy, Level::Medium].contains(&computer.level())).collect();
    assert_finish_under_house_rules(&with_habits, 200);
}

#[test]
fn computers_that_search_finish_under_random_house_rules() {
    assert_finish_under_house_rules(&[Level::Hard.into()], 6);
}

#[test]
fn no_computer_rolls_backward_just_to_keep_its_block() {
    let rules = RuleSet::parse(r#"(base: "blocks", backward_rolls: true)"#).unwrap();
    for seed in 0..20 {
        assert!(turns(&rules, Level::Medium.into(), 4, seed).is_some(), "seed {seed}");
    }
    // In the second, a backward 1 reaches yellow, but a block cannot be captured.
    for position in ["red T0 T0 goal goal / yellow T49 T50 goal goal", "red yard yard T2 T2 / yellow T1 T1 goal goal"] {
        let game = Game::parse(&format!("{position} / turn red"), &rules).unwrap();
        let view = game.view(&rules, Colour::Red);
        for computer in computers() {
            assert_eq!(computer.choose(&rules, &view, 0).unwrap().notation(&rules), "roll", "{computer} at {position}");
        }
    }
}

#[test]
fn the_gentlest_computer_makes_the_capture_that_opens_its_lane() {
    let rules = RuleSet::parse(r#"(base: "two-dice", capture_before_lane: true)"#).unwrap();
    for seed in 0..10 {
        assert!(turns(&rules, Creature::Bear.into(), 3, seed).is_some(), "seed {seed}");
    }
}

#[test]
fn the_fiercest_computer_does_not_hunt_backward_for_ever() {
    let rules = RuleSet::parse(r#"(base: "german", backward_rolls: true, new_lap: true)"#).unwrap();
    for seed in 0..10 {
        assert!(turns(&rules, Creature::Cat.into(), 4, seed).is_some(), "seed {seed}");
    }
}

/// So many `players`, all copies of `creature`, get nowhere in some game under `rules`, and yet finish every game.
fn assert_hurry_ends_the_stall(rules: &str, creature: Creature, players: usize) {
    let rules = RuleSet::parse(rules).unwrap();
    let length = |seed| turns(&rules, creature.into(), players, seed).unwrap_or_else(|| panic!("seed {seed}"));
    let longest = (0..4).map(length).max().unwrap();
    assert!(longest > HURRY_AFTER_TURNS, "no game stalled: the longest had {longest} turns");
}

#[test]
fn computers_finish_though_a_card_keeps_sending_all_leaders_home() {
    assert_hurry_ends_the_stall(include_str!("stalls/leaders-sent-home.ron"), Creature::Cat, 4);
}

#[test]
fn computers_finish_though_a_card_keeps_the_rival_skipping() {
    assert_hurry_ends_the_stall(include_str!("stalls/rival-skips.ron"), Creature::Rabbit, 2);
}

#[test]
fn computers_finish_though_a_card_can_replace_every_throw() {
    assert_hurry_ends_the_stall(include_str!("stalls/nobody-throws.ron"), Creature::Bear, 4);
}

#[test]
fn a_computer_in_a_hurry_still_plays_the_card_that_it_cannot_finish_without() {
    // No throw takes a piece past red's last seven squares.
    let wall: Vec<_> = (44..=50).map(|square| format!("T{square}: [Back(Mine, 7)]")).collect();
    let cards = r#"{"leap": (copies: 12, steps: [Forward(Mine, 9)])}"#;
    let rules = RuleSet::parse(&format!("(squares: {{{}}}, cards: {cards})", wall.join(", "))).unwrap();
    let game = Game::parse("red T43 goal goal goal hand:leap / yellow yard yard yard yard / turn red", &rules).unwrap();
    let hurried = Computer::from(Level::Medium).after_turns(HURRY_AFTER_TURNS + 1);
    let choice = |seed| hurried.choose(&rules, &game.view(&rules, Colour::Red), seed).unwrap().notation(&rules);
    let plays = (0..400).filter(|&seed| choice(seed) == "play leap T43").count();
    assert!((5..50).contains(&plays), "{plays} of 400");
}
