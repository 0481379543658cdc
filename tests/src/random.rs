//! Seeded randomness: positions and games.

use ludo_rules::{
    Action, Amount, Board, CardRules, Colour, ColourSet, Condition, Effect, EventRule, Face, Game, Known, OptionKind,
    OptionValue, Options, Piece, Pieces, Position, Recipe, RuleOption, RuleSet, Step, Trigger, Verb,
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The generator of all random tests.
pub type Random = Xoshiro256PlusPlus;

/// One generator for each case of a test: `usual` of them, times the environment's `LUDO_TEST_SCALE`.
pub fn cases(usual: u64) -> impl Iterator<Item = Random> {
    let scale = std::env::var("LUDO_TEST_SCALE").map_or(1, |text| text.parse().expect("LUDO_TEST_SCALE is a number"));
    (0..usual * scale).map(Random::seed_from_u64)
}

/// Rules with random composed cards, squares, events and coins, on top of random shipped ones.
pub fn composed_rules(random: &mut Random) -> RuleSet {
    loop {
        let base = RuleSet::shipped_names().chain(["extreme"; 6]).choose(random).and_then(RuleSet::shipped).unwrap();
        let base = resized(base, random);
        let mut rules = base.rules().clone();
        for nth in 0..random.random_range(0..8) {
            let effect = match random.random_range(0..3) {
                0 => Effect::Triggered { by: trigger(random) },
                kind => Effect::Composed { replaces_throw: kind == 1 },
            };
            let mut recipe = Recipe::new(steps(random, effect.known()), effect.known());
            recipe.choose.number_mut().into_iter().for_each(|(_, number, range)| *number = random.random_range(range));
            let card = CardRules::new(format!("own_{nth}"), random.random_range(1..=12), effect);
            rules.set_card(CardRules { recipe: Some(recipe), ..card });
        }
        let squares = base.board().squares().sample(random, 12);
        let options = &mut rules.options;
        options.squares = squares.into_iter().map(|square| (square, steps(random, Known::OWN_PIECE))).collect();
        options.squares.retain(|(_, steps)| RuleSet::new(with_square(base.rules(), steps)).is_ok());
        options.squares.sort_by_key(|(square, _)| *square);
        [options.teams, options.two_to_a_square, options.capture_before_lane] =
            [(); 3].map(|()| random.random_ratio(1, 4));
        if let Some(rules) = RuleSet::new(rules).ok().filter(RuleSet::has_steps) {
            return if random.random_ratio(2, 3) { with_events(rules, random) } else { rules };
        }
    }
}

/// `rules` with random events, and now and then with another way to win.
fn with_events(mut rules: RuleSet, random: &mut Random) -> RuleSet {
    let mut change = |edit: &mut dyn FnMut(&mut Options)| {
        let mut changed = rules.rules().clone();
        edit(&mut changed.options);
        changed.options.events.sort_by_key(|event| (event.colour, event.trigger));
        rules = RuleSet::new(changed).unwrap_or(rules.clone());
    };
    for _ in 0..random.random_range(4..40) {
        let colour = random.random_ratio(1, 4).then(|| *Colour::ALL.choose(random).unwrap());
        let trigger = trigger(random);
        let event = EventRule { colour, trigger, steps: steps(random, trigger.known()) };
        change(&mut |options| options.events.push(event.clone()));
    }
    change(&mut |options| options.coins_at_start = random.random_range(0..20));
    change(&mut |options| options.coins_to_win = random.random_range(0..150_u8).saturating_sub(50));
    change(&mut |options| options.rounds = random.random_range(0..60_u8).saturating_sub(40));
    change(&mut |options| options.rank_by_coins = random.random());
    rules
}

fn trigger(random: &mut Random) -> Trigger {
    Trigger::ALL.choose(random).unwrap().with_number(random.random_range(1..=6))
}

/// Random shipped or composed rules, with some of their switches, numbers and choices set at random.
pub fn house_rules(random: &mut Random) -> RuleSet {
    let shipped = RuleSet::shipped_names().choose(random).and_then(RuleSet::shipped).unwrap();
    let mut rules = if random.random_ratio(1, 5) { composed_rules(random) } else { resized(shipped, random) };
    for _ in 0..random.random_range(0..20) {
        let option = RuleOption::ALL.choose(random).unwrap();
        let value = match &option.kind() {
            OptionKind::Switch => OptionValue::Switch(random.random()),
            OptionKind::Number(range) => OptionValue::Number(random.random_range(range.clone())),
            OptionKind::Choice(choices) => OptionValue::Choice(*choices.choose(random).unwrap()),
            _ => continue,
        };
        let mut changed = rules.rules().clone();
        option.set(&mut changed.options, value);
        rules = RuleSet::new(changed).unwrap_or(rules);
    }
    rules
}

/// Half the time, `rules` with a random number of arms and of pieces.
pub fn resized(rules: RuleSet, random: &mut Random) -> RuleSet {
    if random.random() {
        return rules;
    }
    let mut changed = rules.rules().clone();
    changed.options.set_arms(random.random_range(Board::ARMS));
    changed.options.pieces = random.random_range(1..=Pieces::MOST as u8);
    RuleSet::new(changed).unwrap_or(rules)
}

fn with_square(rules: &ludo_rules::Rules, steps: &[Step]) -> ludo_rules::Rules {
    let mut rules = rules.clone();
    rules.options.squares = vec![(rules.options.board.start(Colour::Red), steps.into())];
    rules
}

/// Whether a step with `verb` does nothing unless another follows.
pub fn needs_sequel(verb: Verb) -> bool {
    verb.leaves_steps() || verb.only_steers() || verb == Verb::Pay
}

fn steps(random: &mut Random, known: Known) -> Vec<Step> {
    // A verb that needs this very event has few chances to come up, and so gets more.
    let verbs = Verb::ALL.iter().filter(|&&verb| known.has_event_for(verb));
    let verbs = Vec::from_iter(verbs.flat_map(|&verb| vec![verb; if verb.needs_event().is_some() { 8 } else { 1 }]));
    let step = |random: &mut Random| {
        let mut step = Step::new(*verbs.choose(random).unwrap());
        let spec = step.verb.spec();
        step.whom = spec.whom.choose(random).copied();
        let named = Amount::NAMED.choose(random).copied().filter(|&it| step.verb.takes(it) && random.random());
        step.amount = spec.amounts.map(|range| named.unwrap_or_else(|| Amount::Fixed(random.random_range(range))));
        let [one, other] = [(); 2].map(|()| *Face::ALL.choose(random).unwrap());
        step.on = random.random_ratio(1, 5).then_some((one.min(other), one.max(other)));
        step.only_if = random.random_ratio(1, 4).then(|| *Condition::ALL.choose(random).unwrap());
        step
    };
    let mut steps: Vec<_> = (0..random.random_range(1..=Step::MOST)).map(|_| step(random)).collect();
    // Lists that would be refused are mended, so that traps and prices are not rare.
    let left = steps.split_off(Step::split_at_trap(&steps).0.len());
    let in_trap = steps.last().map_or(Known::OWN_PIECE, |last| Known::of_trap(last.verb));
    steps.extend(left.into_iter().filter(|&step| !step.verb.leaves_steps() && in_trap.serves(step)));
    if steps.last().is_some_and(|last| needs_sequel(last.verb)) && steps.len() < Step::MOST {
        steps.push(Step::new(Verb::Back));
    }
    steps
}

/// A position that `rules` can hold, with its pieces close enough to meet.
pub fn position(rules: &RuleSet, random: &mut Random) -> Position {
    let colours = rules.board().colours();
    let count = random.random_range(rules.fewest_players()..=colours.len());
    let seats: ColourSet = colours.iter().sample(random, count).into_iter().collect();
    let mut position = Position::start(rules, seats);
    position.turn = seats.iter().choose(random).unwrap();
    for _ in 0..random.random_range(0..120) {
        let changed = change(rules, position, random);
        if Game::from_position(rules, &changed).is_ok() {
            position = changed;
        }
    }
    position
}

fn change(rules: &RuleSet, mut position: Position, random: &mut Random) -> Position {
    let board = rules.board();
    let [colour, other] = [(); 2].map(|()| position.seats.iter().choose(random).unwrap());
    let mut pieces: Vec<_> = position.pieces[colour].iter().collect();
    let piece = pieces.iter_mut().choose(random).unwrap();
    let neighbour = position.pieces[other].iter().choose(random).unwrap().place;
    match (random.random_range(0..10), rules.deck().iter().choose(random)) {
        (0 | 1, _) => *piece = Piece::free(board.places().choose(random).unwrap()),
        (2, _) => {
            *piece = Piece::free(board.at_progress(colour, board.end_progress() - 11 + random.random_range(0..15)))
        }
        (3, _) => {
            piece.place = neighbour.square().map_or(neighbour, |at| board.ahead(at, random.random_range(0..4)).into())
        }
        (4, _) if rules.has_coins() && random.random() => position.coins[colour] = random.random_range(0..40),
        (4, _) => piece.stuck = random.random_range(0..8u8).saturating_sub(4),
        (5, _) => position.sixes[colour] = random.random_range(0..3),
        (6 | 7, Some(card)) => position.hands[colour].add(card),
        (_, Some(card)) => (0..random.random_range(1..=4)).for_each(|_| position.discard.add(card)),
        (6, None) => position.captured = position.captured.with(colour),
        (7, None) if rules.options().teams => {
            pieces = (0..rules.options().pieces)
                .map(|back| {
                    Piece::free(board.at_progress(colour, board.end_progress() - back * u8::from(!board.has_goal())))
                })
                .collect();
            position.finished.push(colour);
        }
        (_, None) => {}
    }
    position.pieces[colour] = pieces.into_iter().collect();
    position
}

/// One of the game's choices, until it is over.
pub fn action(rules: &RuleSet, game: &Game, random: &mut Random) -> Option<Action> {
    game.actions(rules).choose(random).copied()
}
