//! What is refused, where the message points, and what it says to do.

use ludo_rules::{CardRules, Effect, Problem, RuleOption, RuleSet};

use crate::{parse, shipped};

/// Each `text` is refused where it has a `▶`, with an error that has these words.
#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    for (marked, words) in cases {
        let (before, after) = marked.split_once('▶').unwrap();
        let line = before.split('\n').count();
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        let error = RuleSet::parse(&format!("{before}{after}")).expect_err(marked).to_string();
        assert!(error.starts_with(&format!("<rules>:{line}:{column}: ")) && error.contains(words), "{marked}\n{error}");
    }
}

#[test]
fn a_report_shows_every_fault_as_a_compiler_would() {
    let error = RuleSet::parse("(\n    hand_limt: 7,\n    name: \"æøå\", deal: 300,\n)").unwrap_err();
    let expected = "\
error: there is no option `hand_limt`
 --> <rules>:2:5
  |
2 |     hand_limt: 7,
  |     ^^^^^^^^^
  |
  = help: did you mean `hand_limit`?

error: `deal` must be 0 to 9, not `300`
 --> <rules>:3:24
  |
3 |     name: \"æøå\", deal: 300,
  |                        ^^^
  |
  = help: write a whole number from 0 to 9";
    assert_eq!(error.report(), expected);
}

#[test]
fn a_misspelling_gets_the_nearest_right_word() {
    assert_refused(&[
        ("(▶HandLimit: 7)", "did you mean `hand_limit`?"),
        ("(▶backward: true)", "did you mean `backward_rolls`?"),
        ("(▶bomb: 8)", r#"cards: {"bomb": (copies: 8)}"#),
        ("(towers: ▶block)", "did you mean `Block`?"),
        ("(globes: [T1, ▶8])", "did you mean `T8`?"),
        (r#"(base: ▶"extrem")"#, "did you mean `extreme`?"),
        (r#"(cards: {▶"theif": (copies: 8)})"#, "did you mean `thief`?"),
        (r#"(cards: {▶"king": (copies: 0)})"#, "`hop`, `nope`, `queen`"),
        ("(version: 1, ▶game: (seed: 1), turns: [])", "a saved game"),
        (r#"(cards: {"hop": (▶copys: 8)})"#, "did you mean `copies`?"),
        (r#"(cards: {"x": (effect: ▶Rockit(distance: 2))})"#, "did you mean `Rocket`?"),
        (r#"(cards: {"bomb": (▶reach: 8)})"#, "`effect: Bomb(reach: 8)`"),
    ]);
}

#[test]
fn a_wrong_value_gets_its_range_or_an_example() {
    assert_refused(&[
        ("(trade_price: ▶1)", "2 to 4"),
        ("(tries: ▶-1)", "1 to 9"),
        ("(tries: ▶2.5)", "whole number"),
        ("(bounce: ▶yes)", "true or false"),
        ("(entry_faces: [1, ▶7])", "1 to 6"),
        ("(entry_faces: ▶6)", "[1, 6]"),
        ("(globes: [▶T52])", "T0 to T51"),
        ("(jumps: [▶T5, T11])", "(T5, T11)"),
        ("(name: ▶Ours)", r#"`name: "Ours"`"#),
        (r#"(about: ▶"\u{1b}[31m")"#, "control character"),
        (r#"(base: ▶"../ours")"#, "cannot be a path"),
        ("(version: ▶2, from_the_future: [)", "newer Ludo"),
        ("(version: ▶0)", "`version: 1`"),
        (r#"(cards: {"hop": (copies: ▶21)})"#, "0 to 20"),
        (r#"(cards: {"x": (copies: 1, effect: Bomb(reach: ▶15))})"#, "0 to 14"),
        (r#"(cards: {"x": (copies: 1, effect: ▶Bomb)})"#, "`Bomb(reach: 2)`"),
        (r#"(cards: {"x": (copies: 1, effect: ▶Hop(reach: 1))})"#, "no parameter"),
        (r#"(cards: {▶"x": (effect: Hop)})"#, "no `copies`"),
        (r#"(cards: {▶"Big one": (copies: 12, effect: Hop)})"#, "cannot be a card's id"),
        ("(cards: {▶hop: (copies: 12)})", r#"write `"hop"`"#),
        ("(tries: 1, ▶tries: 2)", "given twice"),
        (r#"(cards: {"hop": (copies: 12), ▶"hop": (copies: 13)})"#, "given twice"),
    ]);
}

#[test]
fn a_contradiction_says_what_to_do() {
    assert_refused(&[
        ("(towers: ▶Block)", "set `sharing: true`"),
        (r#"(base: "extreme", sharing: false, towers_move: ▶true)"#, "take `towers_move` out"),
        ("(pieces_out_at_start: ▶2)", "set `sharing: true`"),
        ("(entry_faces: ▶[])", "no face brings a piece out"),
        ("(globes: [T8, T9, ▶T8])", "lists T8 twice"),
        (r#"(base: "danish", safe_squares: [T1, ▶T8])"#, "both a safe square and a globe"),
        ("(jumps: [▶(T3, T3), (T1, T2)])", "jumps to itself"),
        ("(jumps: [(T1, T2), ▶(T1, T3)])", "two jumps start on T1"),
        (r#"(base: "extreme", hand_limit: ▶2)"#, "set `deal: 2`, or `hand_limit: 3`"),
        (r#"(cards: ▶{"hop": (copies: 11)})"#, "takes 12 cards, but the deck has 11"),
        (r#"(base: "extreme", home: ▶Yard)"#, r#"{"crossover": (copies: 0)}"#),
        (r#"(cards: {▶"crossover": (copies: 12)})"#, "set `home: Bedrooms`"),
    ]);
}

#[test]
fn six_snakes_in_a_row_are_a_wall_but_five_or_a_ladder_leave_a_way() {
    let five = "(T5, T1), (T6, T1), (T7, T1), (T8, T1), (T9, T1)";
    assert_refused(&[(&format!("(jumps: ▶[{five}, (T10, T1)])"), "a red piece on T4 can never reach the goal")]);
    assert_eq!(parse(&format!("(jumps: [{five}])")).options().jumps.len(), 5);
    assert_eq!(parse(&format!("(jumps: [{five}, (T10, T11)])")).options().jumps.len(), 6);
    // This ladder always carries green past its gate.
    assert_refused(&[(&format!("(jumps: ▶[{five}, (T10, T20)])"), "a green piece on T4")]);
}

#[test]
fn a_slip_of_syntax_is_named() {
    assert_refused(&[
        ("▶", "the file is empty"),
        ("(name: ▶“Ours”)", "curly quote"),
        ("(name: \"Ours▶”,\n base: \"classic\")", "curly quote"),
        ("(name: \"Ours▶”)", "curly quote"),
        ("(name: ▶\"Ours,\n base: \"classic\")", "no closing quote"),
        ("(name: ▶'Ours')", "double quotes"),
        (r#"(about: "C:▶\dir")"#, "backslash"),
        ("(\n▶\u{a0}bounce: true)", "U+00A0"),
        ("(bounce ▶= true)", "write `:`"),
        ("(bounce: true\n ▶tries: 2)", "comma is missing"),
        ("(bounce: true,▶\n\n", "ends before"),
        ("(globes: [T8▶)", "does not match"),
        ("(bounce: true)▶, tries: 2)", "closes the file"),
        ("▶# Ours\n()", "write `//`"),
        ("(▶/* bounce: true)", "never ends"),
        ("▶{\"bounce\": true}", "begins with `(`"),
        ("bounce▶: true", "begins with `(`"),
    ]);
}

#[test]
fn what_is_past_a_limit_is_refused_in_a_short_report() {
    let cards = |kinds: usize| (0..kinds).map(|n| format!("\"c{n}\": (copies: 1, effect: Hop),")).collect::<String>();
    assert_eq!(parse(&format!("(cards: {{{}}})", cards(32))).deck().len(), 32);
    for (text, words) in [
        (format!("(cards: {{{}}})", cards(33)), "33 kinds of card"),
        (format!("(cards: {{{}}})", cards(1000)), "at most 64 cards"),
        (format!("(globes: {}", "[".repeat(100_000)), "nested too deeply"),
        (format!("(globes: [{}])", "T1,".repeat(10_000)), "more than 52"),
        (format!("(name: \"{}\")", "æ".repeat(100_000)), "longer than 80"),
        (format!("({})", (0..10_000).map(|n| format!("x{n}: 1,")).collect::<String>()), "no option `x0`"),
    ] {
        let report = RuleSet::parse(&text).unwrap_err().report();
        assert!(report.contains(words) && report.len() < 5000, "{words}: {} bytes", report.len());
    }
}

#[test]
fn edited_rules_get_typed_problems_that_name_their_options_and_cards() {
    let mut rules = shipped("extreme").rules().clone();
    rules.options.deal = 6;
    rules.set_card(CardRules::new("speedboost", 4, Effect::Speedboost { factor: 200 }));
    let problems = RuleSet::new(rules).unwrap_err();
    assert!(matches!(problems[..], [Problem::OutOfRange { max: 5, .. }, Problem::DealOverHandLimit { .. }]));
    assert_eq!(
        (problems[0].card(), problems[1].options()),
        (Some("speedboost"), vec![RuleOption::Deal, RuleOption::HandLimit])
    );
}
