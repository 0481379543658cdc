//! Plays every scenario in `scenarios/`.

use std::collections::{BTreeMap, BTreeSet};

use ludo_tests::Scenario;

#[test]
fn every_scenario_holds() {
    let scenarios = Scenario::all();
    let failures: Vec<_> = scenarios.iter().filter_map(|scenario| scenario.play().err()).collect();
    assert!(failures.is_empty(), "{} of {} fail:\n\n{}", failures.len(), scenarios.len(), failures.join("\n\n"));
}

#[test]
fn every_option_is_played_both_ways() {
    let mut values: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for rules in Scenario::all_rule_sets() {
        for (option, value) in serde_json::to_value(rules.options()).unwrap().as_object().unwrap() {
            values.entry(option.clone()).or_default().insert(value.to_string());
        }
    }
    assert!(values.contains_key("bounce"));
    values.retain(|_, values| values.len() < 2);
    assert!(values.is_empty(), "no scenario changes these: {values:?}");
}

#[test]
fn a_wrong_expectation_fails_and_names_its_line() {
    let start = "== Wrong\nrules classic\ngiven red yard yard T3 T9 / blue yard yard yard yard / turn red\ndo die 1";
    for wrong in [
        "asks red: move T3 T4",
        "asks blue: move T3 T4; move T9 T10",
        "then turn blue",
        "then red yard yard T3 T10",
        "refuses move T3 T4 because choices",
        "refuses pass because the moon",
        "broken rules",
        "expects nothing",
    ] {
        let failure = Scenario::parse("wrong.txt", &format!("{start}\n{wrong}"))[0].play().expect_err(wrong);
        assert!(failure.starts_with("wrong.txt:5: Wrong"), "{failure}");
    }
}
