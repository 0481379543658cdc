//! Learning networks.

use ludo_ai::{Network, Trained, Training};
use ludo_rules::RuleSet;

use crate::on_threads;

#[test]
fn the_weights_depend_on_the_seed_and_not_on_the_threads() {
    for mut plan in Training::SHIPPED.iter().copied().filter(|plan| plan.parent.is_none()) {
        plan.games = 3;
        let train = |threads, seed| on_threads(threads, || plan.run(seed, None, || ()));
        let network = train(1, 0);
        assert!(network == train(3, 0) && network != train(1, 1), "{}", plan.rules);
        assert!(Network::from_bytes(&network.to_bytes()) == Some(network), "{}", plan.rules);
    }
}

#[test]
fn every_race_has_a_network_of_its_own_and_all_stay_under_four_megabytes() {
    // No network plays where coins win.
    let is_race = |name: &&str| RuleSet::shipped(name).unwrap().options().coins_to_win == 0;
    let names = Vec::from_iter(RuleSet::shipped_names().filter(is_race));
    let read = |name| std::fs::read(format!("{}/../../assets/nets/{name}.net", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let files: Vec<_> = names.iter().copied().map(read).collect();
    assert!(files.iter().map(Vec::len).sum::<usize>() < 4_000_000);
    for (index, name) in names.into_iter().enumerate() {
        assert!(Training::SHIPPED.iter().any(|plan| plan.rules == name), "{name} is not trained");
        assert!(!files[..index].contains(&files[index]), "{name} is a copy");
        assert!(Network::from_bytes(&files[index][..files[index].len() - 4]).is_none());
    }
}

/// The sample is never edited.
#[test]
fn a_computer_that_was_trained_with_a_release_still_loads() {
    let bytes = include_bytes!("frozen/computer-1.net");
    let rules = RuleSet::parse(r#"(base: "quick", tries: 2)"#).unwrap();
    assert_eq!(Trained::from_bytes(bytes, &rules).err(), None);
}
