//! Rule files.

use ludo_rules::{Game, RuleFile, RuleSet};
use ludo_tests::Scenario;
use rand::{RngExt, seq::IndexedRandom};

use crate::{assert_is_a_short_line, assert_playable, damage, fuzz};

#[test]
fn a_damaged_rule_file_is_refused_with_its_place_or_can_be_played_and_written_again() {
    let mut samples = vec![
        include_str!("../../../mods/demolition-derby.ron").to_owned(),
        include_str!("../../../mods/snakes-and-ladders.ron").to_owned(),
        include_str!("../../../mods/winter/winter.ron").to_owned(),
    ];
    for name in RuleSet::shipped_names() {
        samples.push(RuleFile::shipped(name).unwrap().text().to_owned());
        samples.push(RuleSet::shipped(name).unwrap().rules().in_full().replace('\n', ""));
    }
    let short: Vec<_> = Scenario::all().iter().map(Scenario::rule_file).collect();
    fuzz(1500, |random| {
        let text = match random.random_range(0..4) {
            0 => String::from_utf8_lossy(&damage::line(short.choose(random).unwrap(), &short, random)).into_owned(),
            1 => damage::file(short.choose(random).unwrap(), random),
            _ => damage::file(samples.choose(random).unwrap(), random),
        };
        let file = RuleFile::new("ours.ron", "ours", &text);
        match file.load(&()) {
            Ok(rules) => {
                let again = RuleSet::parse(&rules.rules().in_full()).unwrap();
                assert_eq!((again.options(), again.deck()), (rules.options(), rules.deck()), "{text}");
                let renamed = RuleFile::new("copy.ron", "Copy", &file.renamed("Copy")).load(&()).unwrap();
                assert_eq!((renamed.rules().name.as_str(), renamed.options()), ("Copy", rules.options()), "{text}");
                assert_playable(&rules, Game::new(&rules, rules.board().colours()).unwrap(), 200, random);
                true
            }
            Err(error) => {
                assert_is_a_short_line(&error);
                let report = error.report();
                assert!(report.contains("--> ours.ron") && report.contains("= help: "), "{report}");
                assert!(!report.replace('\n', "").contains(char::is_control), "{report:?}");
                false
            }
        }
    });
}
