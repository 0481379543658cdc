//! The balance lab.

use ludo_ai::{Lab, Length, Report, Trials};
use ludo_rules::RuleSet;

use crate::{on_threads, shipped};

fn report(rules: &str, trials: u32) -> Report {
    let lab = Lab::new(shipped(rules), 1);
    lab.report(&lab.run_on_all_cores(0..trials, || ())).unwrap()
}

#[test]
fn batches_in_any_order_and_on_any_number_of_threads_make_the_same_trials() {
    let lab = Lab::new(shipped("extreme-short"), 2);
    let mut merged = Trials::default();
    [5..8, 0..3, 2..5].into_iter().for_each(|batch| merged.merge(lab.run(batch)));
    assert_eq!(merged.len(), 8);
    assert_eq!(merged, on_threads(3, || lab.run_on_all_cores(0..8, || ())));
}

#[test]
fn one_trial_is_too_few_for_a_report() {
    let lab = Lab::new(shipped("classic"), 1);
    assert_eq!([0, 1, 2].map(|trials| lab.report(&lab.run(0..trials)).is_some()), [false, false, true]);
}

#[test]
fn more_games_fill_the_histograms_and_narrow_the_intervals() {
    let few = report("classic", 20);
    let many = report("classic", 200);
    for (report, games) in [(&few, 20), (&many, 200)] {
        assert_eq!(report.throws.histogram.counts.iter().sum::<u32>(), games);
        assert_eq!(report.minutes.histogram.counts.iter().sum::<u32>(), games);
        assert_eq!((report.unfinished, report.cards.len()), (0, 0));
    }
    let width = |report: &Report| report.skill.wins.high - report.skill.wins.low;
    assert!(width(&many) < width(&few) / 2.0);
    assert!(many.skill.wins.low > 0.25);
}

#[test]
fn the_lab_sees_that_the_short_game_is_shorter_and_that_queens_are_never_played() {
    let short = report("extreme-short", 30);
    let long = report("extreme", 30);
    assert!(short.throws.mean.minus(long.throws.mean).high < 0.0);
    assert!(short.minutes.mean.minus(long.minutes.mean).high < 0.0);
    let plays = |id| long.cards.iter().find(|card| card.id == id).unwrap().plays.value;
    assert_eq!(plays("queen"), 0.0);
    assert!(plays("extreme_nope") > 1.0);
}

#[test]
fn the_party_game_has_more_captures_than_the_short_one_and_is_about_as_long() {
    let party = report("extreme-party", 200);
    let short = report("extreme-short", 200);
    assert!(party.captures.minus(short.captures).low > 0.0);
    assert!((party.throws.mean.value / short.throws.mean.value - 1.0).abs() < 0.1);
}

#[test]
fn every_shipped_set_has_a_usual_length_that_other_games_bear_out() {
    for (name, players) in RuleSet::shipped_names().flat_map(|name| (2..=6).map(move |players| (name, players))) {
        if shipped(name).options().teams && ![4, 6].contains(&players) {
            assert_eq!(Length::usual(name, players), None);
            continue;
        }
        let usual = Length::usual(name, players).expect(name);
        let measured = Length::measure(&shipped(name), players, 100, 1).unwrap();
        let is_near = |usual: u32, measured: u32| usual.abs_diff(measured) <= usual.div_ceil(8);
        assert!(
            is_near(usual.throws, measured.throws) && is_near(usual.minutes, measured.minutes),
            "{name} for {players}: {measured:?}; run the example usual_lengths"
        );
    }
    assert_eq!([Length::usual("classic", 1), Length::usual("classic", 7), Length::usual("ours", 4)], [None; 3]);
}

#[test]
fn six_can_play_a_party_game_in_25_minutes() {
    for change in ["pieces: 1", "pieces_to_finish: 1"] {
        let rules = RuleSet::parse(&format!(r#"(base: "extreme-party", {change})"#)).unwrap();
        assert!(Length::measure(&rules, 6, 60, 1).unwrap().minutes <= 25, "{change}");
    }
}
