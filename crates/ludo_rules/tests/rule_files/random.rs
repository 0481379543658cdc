//! Random rules, made from the table of options so that a new option is tried too.

use ludo_rules::{CardRules, Face, Home, OptionKind, OptionSpec, OptionValue, Rules, Square};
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
    let (rng_seed, max_global_rejects) = (RngSeed::Fixed(1), 10 * cases);
    ProptestConfig { cases, rng_seed, max_global_rejects, failure_persistence: None, ..ProptestConfig::default() }
}

/// Rules whose every value is in its range. Many contradict themselves.
pub fn rules() -> impl Strategy<Value = Rules> {
    let values: Vec<_> = OptionSpec::ALL.iter().map(|spec| value(&spec.kind)).collect();
    (values, prop_oneof![1 => Just(Vec::new()), 3 => vec(card(), 1..32)]).prop_map(|(values, cards)| {
        let mut rules = Rules::default();
        rules.name = "Random".into();
        for (spec, value) in OptionSpec::ALL.iter().zip(values) {
            assert!(spec.set(&mut rules.options, value));
        }
        // Hardly any large deck would pass in a yard otherwise.
        let is_too_common = |card: &CardRules| rules.options.home == Home::Yard && card.effect.name() == "Crossover";
        let kept: Vec<_> = cards.into_iter().filter(|card| !is_too_common(card) || card.copies > 15).collect();
        kept.into_iter().for_each(|card| rules.set_card(card));
        rules
    })
}

fn value(kind: &OptionKind) -> BoxedStrategy<OptionValue> {
    match kind {
        OptionKind::Switch => any::<bool>().prop_map(OptionValue::Switch).boxed(),
        OptionKind::Number(range) => range.clone().prop_map(OptionValue::Number).boxed(),
        OptionKind::Choice(words) => select(*words).prop_map(OptionValue::Choice).boxed(),
        OptionKind::Faces => subsequence(Face::ALL.to_vec(), 1..=6).prop_map(OptionValue::Faces).boxed(),
        OptionKind::Squares => {
            subsequence(Square::all().collect::<Vec<_>>(), 0..8).prop_map(OptionValue::Squares).boxed()
        }
        OptionKind::Jumps => jumps().prop_map(OptionValue::Jumps).boxed(),
        other => panic!("no random values for {other:?}"),
    }
}

/// Scattered jumps, and a row of backward ones, which is how a piece gets stranded.
fn jumps() -> impl Strategy<Value = Vec<(Square, Square)>> {
    let square = || select(Square::all().collect::<Vec<_>>());
    (btree_map(square(), square(), 0..12), square(), 0..8_u8).prop_map(|(mut jumps, back, row)| {
        jumps.extend((0..row).map(|step| (back.ahead(3 + step), back)));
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
