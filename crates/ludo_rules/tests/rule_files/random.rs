//! Random rules, made from the table of options so that a new option is tried too.

use ludo_rules::{
    Board, CardRules, Colour, EventRule, Face, Home, Measures, OptionKind, OptionValue, RuleOption, Rules, Square,
    Step, Trigger, Verb,
};
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::{select, subsequence},
    test_runner::RngSeed,
};

/// The `usual` number of cases, times the environment's `LUDO_TEST_SCALE`.
pub fn config(usual: u32) -> ProptestConfig {
    let scale = std::env::var("LUDO_TEST_SCALE").map_or(1, |text| text.parse().expect("LUDO_TEST_SCALE is a number"));
    let cases = usual * scale;
    let rng_seed = RngSeed::Fixed(1);
    let max_global_rejects = 10 * cases;
    ProptestConfig { cases, rng_seed, max_global_rejects, failure_persistence: None, ..ProptestConfig::default() }
}

/// Rules whose every value is in its range. Many contradict themselves.
pub fn rules() -> impl Strategy<Value = Rules> {
    let with_cards =
        Board::ARMS.prop_flat_map(|arms| on_board(Board::CLASSIC.with_arms(arms), vec(card(), 1..32).boxed()));
    let without =
        (board(), Board::ARMS).prop_flat_map(|(board, arms)| on_board(board.with_arms(arms), Just(Vec::new()).boxed()));
    prop_oneof![with_cards, without]
}

fn board() -> impl Strategy<Value = Board> {
    let own = (Measures::ARM_LENGTHS, any::<bool>(), 1..=9_u8, any::<bool>()).prop_filter_map("no board", |given| {
        let mut measures = Measures::default();
        (measures.arm, measures.corners, measures.start, measures.goal) = given;
        Board::new(measures).ok()
    });
    prop_oneof![select(Board::SHIPPED).prop_map(|(_, board)| board), own]
}

fn on_board(board: Board, cards: BoxedStrategy<Vec<CardRules>>) -> impl Strategy<Value = Rules> {
    let values: Vec<_> = RuleOption::ALL.iter().map(|option| value(&option.kind(), board)).collect();
    (values, cards).prop_map(move |(values, cards)| {
        let mut rules = Rules { name: "Random".into(), ..Rules::default() };
        rules.options.board = board;
        rules.cards.clone_from(&cards);
        // What the board or the deck rule out would have nearly all of them refused.
        let is_allowed = |option: RuleOption, rules: &Rules| option.is_worth_offering(rules) || option.is_moot(rules);
        // The squares have been chosen for the board's own arms.
        for (&option, value) in RuleOption::ALL.iter().zip(values).filter(|(option, _)| **option != RuleOption::Arms) {
            assert!(!is_allowed(option, &rules) || option.set(&mut rules.options, value));
        }
        rules.cards.clear();
        // Hardly any large deck would pass in a yard otherwise.
        let is_too_common = |card: &CardRules| rules.options.home == Home::Yard && card.effect.name() == "Crossover";
        let kept: Vec<_> = cards.into_iter().filter(|card| !is_too_common(card) || card.copies > 15).collect();
        kept.into_iter().for_each(|card| rules.set_card(card));
        rules
    })
}

fn value(kind: &OptionKind, board: Board) -> BoxedStrategy<OptionValue> {
    match kind {
        OptionKind::Switch => any::<bool>().prop_map(OptionValue::Switch).boxed(),
        OptionKind::Number(range) => range.clone().prop_map(OptionValue::Number).boxed(),
        OptionKind::Choice(choices) => select(*choices).prop_map(OptionValue::Choice).boxed(),
        OptionKind::Faces => subsequence(Face::ALL.to_vec(), 1..=6).prop_map(OptionValue::Faces).boxed(),
        OptionKind::Squares => {
            subsequence(board.squares().collect::<Vec<_>>(), 0..8).prop_map(OptionValue::Squares).boxed()
        }
        OptionKind::Jumps => jumps(board).prop_map(OptionValue::Jumps).boxed(),
        OptionKind::Board => Just(OptionValue::Board(board)).boxed(),
        OptionKind::Events => {
            let colour = proptest::option::of(select(&Colour::ALL[..]));
            let verb = select(&[Verb::Gain, Verb::BringOut][..]);
            let triggers = Vec::from_iter(Trigger::ALL.iter().copied().filter(|it| !it.needs_one_move()));
            let event = |((colour, trigger), verb)| EventRule { colour, trigger, steps: vec![Step::new(verb)] };
            let events = btree_map((colour, select(triggers)), verb, 0..3);
            events.prop_map(move |events| OptionValue::Events(events.into_iter().map(event).collect())).boxed()
        }
        OptionKind::Steps => {
            let square = (
                select(board.squares().collect::<Vec<_>>()),
                select(&[Verb::Forward, Verb::Shield, Verb::ThrowAgain][..]),
            );
            let squares =
                proptest::option::weighted(0.2, square.prop_map(|(square, verb)| (square, vec![Step::new(verb)])));
            squares.prop_map(|square| OptionValue::Steps(Vec::from_iter(square))).boxed()
        }
    }
}

/// Scattered jumps, and a row of backward ones, which is how a piece gets stranded.
fn jumps(board: Board) -> impl Strategy<Value = Vec<(Square, Square)>> {
    let square = || select(board.squares().collect::<Vec<_>>());
    (btree_map(square(), square(), 0..12), square(), 0..8_u8).prop_map(move |(mut jumps, back, row)| {
        jumps.extend((0..row).map(|step| (board.ahead(back, 3 + step), back)));
        jumps.into_iter().collect()
    })
}

fn card() -> impl Strategy<Value = CardRules> {
    let standard = select(CardRules::standard().collect::<Vec<_>>());
    let name = prop::option::of("[a-zæğ\"'\\\\😀]{1,6}");
    (standard, "(_[a-c])?", 0..=CardRules::MAX_COPIES, any::<u8>(), name).prop_map(
        |(card, suffix, copies, number, name)| {
            let value = card.effect.parameter().and_then(|parameter| parameter.range.cycle().nth(number.into()));
            let effect = value.and_then(|value| card.effect.with_parameter(value)).unwrap_or(card.effect);
            let mut card = CardRules::new(card.id + &suffix, copies, effect);
            card.name = name;
            card
        },
    )
}
